"""All that changes in a game: for rewind, live edit and saved games.

attributes, kinds, variables    what is state
capture, snapshot               a moment of one game, to go back to in place
tables, portable, names         that moment as plain data
matching, merging, carry_over   from that data into another game, perhaps an edited one
save_file, json_values          from that data to a file, and back
"""
