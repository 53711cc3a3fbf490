"""Limestone, sage, terracotta, bronze and parchment, on a teal sea."""

LIMESTONE, PALE_STONE, DARK_STONE, MOSS = "#b0976c", "#bfab82", "#84704f", "#66743a"
SAND, WET_SAND, PATH = "#bba06c", "#9a8256", "#c6ad7a"
GRASS, DRY_GRASS, DEEP_GRASS, EARTH = "#5d7232", "#8a8840", "#41592d", "#8c6f45"
SAGE, SILVER_SAGE, CYPRESS, BARK = "#556d48", "#86986a", "#2c4a2e", "#675847"
TERRACOTTA, CRIMSON, IVORY, BRONZE = "#b04a2c", "#a51f24", "#ddd2b6", "#8f6222"
WALNUT, WOOD, ROPE, LEATHER = "#4a3020", "#8a6a45", "#b9a273", "#573823"
SKIN, GIANT_SKIN, HAIR, FUR = "#c08a62", "#b5704a", "#221a17", "#5e4630"
DEEP_SEA, SEA, SHALLOWS, LAGOON = "#0b4656", "#10697a", "#25b0ab", "#8edbc4"
ORANGE, GOLD, CREAM, INK = "#ff6a1f", "#ffcf4a", "#f4ead2", "#17323a"
FAR_SEA = "#125f72"  # all of it, on the low preset
