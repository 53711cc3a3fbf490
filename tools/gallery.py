"""Makes the README's gallery and the picture of the examples, by playing the real games."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import fontpkg
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
TILE, GAP, CAPTION = (480, 270), 12, 34  # pixels
NIGHT, CREAM = "#0d0b1a", "#fff6e6"
# Only the last frame is looked at, and the screenshot renders that one itself.
WITHOUT_RENDERING = """
import sys, lanterne.engine.start, lanterne.engine.window, lanterne.app.cli
lanterne.engine.window.Window.step = lambda window: None
sys.exit(lanterne.app.cli.run(sys.argv[1:]))
"""

# Each picture: how many tiles go in a row, and for each its caption and how it is played.
SHEETS = {
    "docs/gallery.jpg": (
        4,
        {
            "Écho Lumineux": "echo --inputs tools/echo-pose.txt --frames 145",
            "Taquin 10×10": "taquin --seed 1 --autopilot --frames 2400",
            "Opération Zénith": "zenith --seed 2 --inputs tools/zenith-pose.txt --frames 262",
            "The Cyclops’ Island": "cyclops --seed 0 --autopilot --frames 745",
            "Luciole": "luciole --seed 5 --level 3 --autopilot --frames 330",
            "Le Fil": "fil --seed 361 --autopilot --frames 400",
            "La Mare": "mare --seed 0 --autopilot --frames 250",
            "Yours, from “new”": "starter --level 2 --autopilot --frames 160",
        },
    ),
    "docs/starters.jpg": (
        4,
        {
            "pong": "scenes/_starters/pong --autopilot --frames 600",
            "platformer": "scenes/_starters/platformer --autopilot --frames 215",
            "adventure": "scenes/_starters/adventure --autopilot --frames 60",
            "puzzle": "scenes/_starters/puzzle --seed 0 --autopilot --frames 2230",
            "shooter": "scenes/_starters/shooter --autopilot --frames 2860",
            "jumper_3d": "scenes/_starters/jumper_3d --autopilot --frames 185",
            "blocks": "scenes/_starters/blocks --autopilot --frames 260",
            "kart": "scenes/_starters/kart --autopilot --frames 126",
        },
    ),
    "docs/examples.jpg": (
        4,
        {
            "new --3d": "starter_3d --level 2 --autopilot --frames 170",
            "snake.py": "snake --seed 1 --autopilot --frames 1000",
            "breakout.py": "breakout --seed 1 --autopilot --frames 700",
            "marble.py": "marble --autopilot --frames 200",
        },
    ),
}


def lanterne(*arguments: str) -> None:
    command = [sys.executable, "-c", WITHOUT_RENDERING, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode or "lanterne:" in done.stderr:  # or the picture would show the mistake
        sys.exit(done.stderr)


def screenshot(how: str, folder: Path) -> Image.Image:
    options = "--offscreen --size 1280x720 --quality high --language en --scenes examples"
    lanterne("play", *how.split(), *options.split(), "--screenshot", str(folder / "shot.png"))
    with Image.open(folder / "shot.png") as image:
        return image.convert("RGB").resize(TILE, Image.Resampling.LANCZOS)


def sheet_of(tiles: dict[str, Image.Image], columns: int) -> Image.Image:
    across, down = TILE[0] + GAP, TILE[1] + CAPTION + GAP
    rows = -(-len(tiles) // columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), NIGHT)
    font = ImageFont.truetype(fontpkg.path("DM Sans"), 24)
    font.set_variation_by_name("SemiBold")
    pen = ImageDraw.Draw(sheet)
    for number, (caption, tile) in enumerate(tiles.items()):
        x, y = GAP + number % columns * across, GAP + number // columns * down
        sheet.paste(tile, (x, y))
        pen.rectangle((x, y, x + TILE[0] - 1, y + TILE[1] - 1), outline="#37305a")
        pen.text((x + TILE[0] / 2, y + TILE[1] + CAPTION * 0.6), caption, CREAM, font, "mm")
    return sheet


with tempfile.TemporaryDirectory() as home:
    os.environ["LANTERNE_HOME"] = home
    lanterne("new", "starter")
    lanterne("new", "starter 3d", "--3d")
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""  # only the pictures with this in their name
    for name, (columns, games) in SHEETS.items():
        if wanted in name:
            tiles = {caption: screenshot(how, Path(home)) for caption, how in games.items()}
            sheet_of(tiles, columns).save(ROOT / name, quality=88, subsampling=0)
