"""The games in play: one to a picture, or a sheet of them with captions."""

from functools import partial

from lanterne.app import cli
from lanterne.engine.pillow import Image, ImageDraw, ImageFont
from lanterne.looks.typefaces import SANS, font_file
from tools.pictures.taking import Pictures, screenshot

TILE, GAP, CAPTION, COLUMNS = (480, 270), 12, 34, 4
NIGHT, CREAM = "#0d0b1a", "#fff6e6"
FARM = "zenith --seed 2 --inputs tools/pictures/zenith-pose.txt --frames 262"
DUEL = "cyclops --seed 0 --autopilot --frames 745"
# For each tile of a sheet, its caption and how it is played.
GAMES = {
    "Écho Lumineux": "echo --inputs tools/pictures/echo-pose.txt --frames 145",
    "Taquin 10×10": "taquin --seed 1 --autopilot --frames 2400",
    "Opération Zénith": FARM,
    "The Cyclops’ Island": DUEL,
    "Luciole": "luciole --seed 5 --level 3 --autopilot --frames 330",
    "Le Fil": "fil --seed 361 --autopilot --frames 400",
    "La Mare": "mare --seed 0 --autopilot --frames 250",
    "Yours, from “new”": "starter --level 2 --autopilot --frames 160",
}
STARTERS = {
    "pong": "scenes/_starters/pong --autopilot --frames 600",
    "platformer": "scenes/_starters/platformer --autopilot --frames 215",
    "adventure": "scenes/_starters/adventure --autopilot --frames 60",
    "puzzle": "scenes/_starters/puzzle --seed 0 --autopilot --frames 2230",
    "shooter": "scenes/_starters/shooter --autopilot --frames 2860",
    "jumper_3d": "scenes/_starters/jumper_3d --autopilot --frames 185",
    "blocks": "scenes/_starters/blocks --autopilot --frames 260",
    "kart": "scenes/_starters/kart --autopilot --frames 126",
}
EXAMPLES = {
    "new --3d": "starter_3d --level 2 --autopilot --frames 170",
    "snake.py": "snake --seed 1 --autopilot --frames 1000",
    "breakout.py": "breakout --seed 1 --autopilot --frames 700",
    "marble.py": "marble --autopilot --frames 200",
}


def played(how: str) -> Image.Image:
    return screenshot(f"play {how} --quality high")


def sheet_of(tiles: dict[str, str]) -> Image.Image:
    cli.run(["new", "starter"])
    cli.run(["new", "starter 3d", "--3d"])
    across, down = TILE[0] + GAP, TILE[1] + CAPTION + GAP
    rows = -(-len(tiles) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * across + GAP, rows * down + GAP), NIGHT)
    font = ImageFont.truetype(font_file(SANS), 24)
    font.set_variation_by_name("SemiBold")
    pen = ImageDraw.Draw(sheet)
    for number, (caption, how) in enumerate(tiles.items()):
        x, y = GAP + number % COLUMNS * across, GAP + number // COLUMNS * down
        tile = played(f"{how} --language en --scenes examples")
        sheet.paste(tile.resize(TILE, Image.Resampling.LANCZOS), (x, y))
        pen.rectangle((x, y, x + TILE[0] - 1, y + TILE[1] - 1), outline="#37305a")
        pen.text((x + TILE[0] / 2, y + TILE[1] + CAPTION * 0.6), caption, CREAM, font, "mm")
    return sheet


PICTURES: Pictures = {
    "docs/gallery.jpg": partial(sheet_of, GAMES),
    "docs/starters.jpg": partial(sheet_of, STARTERS),
    "docs/examples.jpg": partial(sheet_of, EXAMPLES),
    "docs/games/zenith.jpg": partial(played, FARM),
    "docs/games/cyclops.jpg": partial(played, DUEL),
    "docs/island.jpg": partial(played, "cyclops --frames 30 --size 1600x900"),
    "docs/hub.png": partial(screenshot, "--frames 450 --language en"),
}
