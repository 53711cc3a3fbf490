"""Shows a game on a stage: the looks of its actors and maps, and the batches of a crowd."""
