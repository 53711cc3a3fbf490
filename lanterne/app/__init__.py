"""The program around the games: the command line, the director and its loop."""
