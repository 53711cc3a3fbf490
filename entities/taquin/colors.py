"""Taquin's palette: midnight blue, ice and mint."""

from lanterne import color

NIGHT = color.hex("#0a1024")
SKY = color.hex("#1d2f66")
BOARD_TOP = color.hex("#1e2d5c")
BOARD_BOTTOM = color.hex("#111a3a")
PANEL = color.hex("#151f42")
HOLE = color.hex("#0b1229")
ICE_TOP = color.hex("#f6faff")
ICE_BOTTOM = color.hex("#c3d7f7")
NAVY = color.hex("#13244f")
WHITE = color.hex("#ffffff")
GREY_BLUE = color.hex("#9aaad0")
PALE_BLUE = color.hex("#a9d4ff")
MINT = color.hex("#7df5cf")
DEEP_MINT = color.hex("#22d6a0")
BLUE = color.hex("#2a6bf2")
GOLD = color.hex("#ffd76b")
BLACK = color.hex("#000000")
