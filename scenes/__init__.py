"""The hub, and one module for each game. A game put in this folder appears in the hub."""
