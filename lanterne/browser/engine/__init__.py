"""In a page, each of these takes the place of the one of its name in lanterne/engine/."""
