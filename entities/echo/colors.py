"""Écho's palette: four neon colours, and the dark."""

from lanterne import color

CYAN = color.hex("#19f0ff")
MAGENTA = color.hex("#ff2bd6")
YELLOW = color.hex("#ffe81f")
RED = color.hex("#ff2447")
MINT = color.hex("#3dffb0")
GREEN = color.hex("#38f56e")
ORANGE = color.hex("#ff5a2b")
WHITE = color.hex("#ffffff")
PALE_YELLOW = color.hex("#fff6b8")
PALE_BLUE = color.hex("#8fc4ff")
GREY = color.hex("#8d8d94")
DIM_GREY = color.hex("#55555c")
DARK_GREY = color.hex("#2a2a2e")
PAGE = color.hex("#111111")
ALMOST_BLACK = color.hex("#08070c")
BLACK = color.hex("#000000")
