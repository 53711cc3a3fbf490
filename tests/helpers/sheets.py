"""Animations in each of the forms that people have them. Their frames are plain colours."""

import json

from PIL import Image

from helpers.small_games import BLUE, GREEN, RED

TINTS, MILLISECONDS = (RED, GREEN, BLUE), (100, 300, 50)


def write_gif(path, tints=TINTS):
    first, *others = (Image.new("RGB", (8, 8), tint) for tint in tints)
    first.save(path, save_all=True, append_images=others, duration=MILLISECONDS, lossless=True)


def write_strip(path, tints=TINTS):
    strip = Image.new("RGB", (8 * len(tints), 8))
    for number, tint in enumerate(tints):
        strip.paste(tint, (8 * number, 0, 8 * number + 8, 8))
    strip.save(path)


def write_aseprite(path, tints=TINTS, **tags):
    write_strip(path.with_name("drawn.png"), tints)
    frames = {
        f"hero {n}.aseprite": {"frame": {"x": 8 * n, "y": 0, "w": 8, "h": 8}, "duration": each}
        for n, each in enumerate(MILLISECONDS)
    }
    listed = [{"name": name, "from": 0, "to": 2, **more} for name, more in tags.items()]
    path.write_text(
        json.dumps({"frames": frames, "meta": {"image": "drawn.png", "frameTags": listed}})
    )


def write_xml(path, tints=TINTS, sizes=((8, 8),) * 3, names=("walk1", "walk2", "walk10")):
    write_strip(path.with_suffix(".png"), tints)
    rows = [
        f'<SubTexture name="{name}.png" x="{8 * n}" y="0" width="{width}" height="{height}"/>'
        for n, (name, (width, height)) in enumerate(zip(names, sizes, strict=True))
    ]
    path.write_text(f'<TextureAtlas imagePath="sheet.png">{"".join(sorted(rows))}</TextureAtlas>')


def write_folder(path, tints=TINTS):
    path.mkdir(exist_ok=True)
    (path / "._step1.png").write_text("what a Mac leaves behind")
    for number, tint in zip((1, 2, 10), tints, strict=False):
        Image.new("RGB", (8, 8), tint).save(path / f"step{number}.png")


# How to write each, the name to write it under, and the texture that shows it.
FORMS = {
    "gif": (write_gif, "a.gif", '"a.gif"'),
    "webp": (write_gif, "a.webp", 'Sheet("a.webp")'),
    "aseprite": (write_aseprite, "a.json", 'Sheet("a.json")'),
    "xml": (write_xml, "a.xml", 'Sheet("a.xml")'),
    "folder": (write_folder, "Coin", 'Sheet("coin")'),
    "list": (write_folder, "a", 'Sheet([f"a/step{n}.png" for n in (1, 2, 10)])'),
}
