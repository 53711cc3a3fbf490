"""A program's icon: the game's icon.png, or else its card's picture, or else its initial."""

import io

from lanterne.catalog.entry import Entry
from lanterne.disk import files
from lanterne.engine.pillow import Image, ImageChops, ImageDraw, ImageFont, ImageOps
from lanterne.errors import Mistake
from lanterne.looks.theme import Theme
from lanterne.looks.typefaces import SANS, font_file

SIDE = 256
SIDES = (256, 64, 48, 32, 16)


def icon_of(entry: Entry) -> Image.Image:
    own = files.search("icon.png", entry.main_file, [".png"])
    path = own or next(filter(lambda each: each.is_file(), [entry.picture]), None)
    if path is None:
        return rounded(initial(entry.title, entry.game.theme if entry.game else Theme()))
    try:
        with Image.open(path) as file:
            picture = file.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Mistake(
            "{path} is not a picture that can be read, so it cannot be the icon.", path
        ) from None
    is_pixel_art = max(picture.size) <= SIDE // 4
    method = Image.Resampling.NEAREST if is_pixel_art else Image.Resampling.LANCZOS
    if own:
        return ImageOps.pad(picture, (SIDE, SIDE), method)
    return rounded(ImageOps.fit(picture, (SIDE, SIDE), method))


def initial(title: str, theme: Theme) -> Image.Image:
    back, front = (
        tuple(round(255 * part) for part in tint) for tint in (theme.accent, theme.on_accent)
    )
    picture = Image.new("RGBA", (SIDE, SIDE), back)
    font = ImageFont.truetype(font_file(SANS), SIDE * 0.72)
    font.set_variation_by_name("Black")
    letter = next(filter(str.isalnum, title), "?").upper()
    ImageDraw.Draw(picture).text((SIDE / 2, SIDE * 0.76), letter, front, font, "ms")
    return picture


def rounded(picture: Image.Image) -> Image.Image:
    mask, large = Image.new("L", (SIDE * 4, SIDE * 4)), SIDE * 4
    ImageDraw.Draw(mask).rounded_rectangle((32, 32, large - 32, large - 32), large // 5, 255)
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), mask.reduce(4)))
    return picture


def as_file(icon: Image.Image, kind: str) -> bytes:
    content = io.BytesIO()
    icon.save(content, kind, sizes=[(side, side) for side in SIDES])
    return content.getvalue()
