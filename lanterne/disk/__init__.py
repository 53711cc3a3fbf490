"""What is kept on the disk: the data folder, records, settings, and the files of a game."""
