"""All that changes in a game: for rewind, live edit and saved games.

attributes, variables           what is state
contents, kinds, number_kinds   how each thing is read, and put back
capture, snapshot               a moment of one game, to go back to in place
"""
