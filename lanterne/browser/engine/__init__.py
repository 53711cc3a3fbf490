"""Each file here takes the place of the one of its name in lanterne/engine/."""
