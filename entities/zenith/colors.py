"""Khaki, wood, blue-grey and gold."""

GOLD = "#f2c94c"
GRASS, DRY_GRASS, DEEP_GRASS = "#737c40", "#9c9552", "#55663a"
EARTH, MUD, DUST = "#9a8058", "#6b5840", "#c2ab84"
WOOD, DARK_WOOD, PALE_WOOD = "#7d5a3a", "#4a3626", "#a98757"
STONE, PLASTER, SACKING = "#8f8c83", "#c4ae88", "#a39468"
CONCRETE = "#8d9296"
HAY, STRAW = "#ab8f48", "#c4a856"
STEEL, BLUE_GREY, OLIVE, LEATHER = "#3c4046", "#5f7488", "#59633c", "#46301f"
RED_BROWN, SKIN, CREAM, RED = "#8c4332", "#c6916f", "#e8e0cc", "#b5342a"
LEAVES = ("#5d7340", "#72803f", "#4c6642", "#8d8a3f")
