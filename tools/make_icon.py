"""Draws the pack's icon, lanterne/engine/icon.ico: the hub's lantern on a night sky."""

from PIL import Image, ImageDraw, ImageFilter

import lanterne.engine.start  # noqa: F401
from lanterne.app.export import icons
from lanterne.engine.icon import ICON

SIDE = 1024


def main() -> None:
    picture = Image.new("RGBA", (SIDE, SIDE), "#12142b")
    ImageDraw.Draw(picture).ellipse((170, 230, 854, 914), "#c9661f")
    picture = picture.filter(ImageFilter.GaussianBlur(110))
    draw = ImageDraw.Draw(picture)
    draw.ellipse((432, 110, 592, 270), outline="#b9833a", width=32)
    draw.rounded_rectangle((322, 330, 702, 820), 120, "#ffc95e", "#b9833a", 26)
    for part in ((422, 236, 602, 330), (332, 300, 692, 390), (346, 780, 678, 866)):
        draw.rounded_rectangle(part, 40, "#b9833a")
    draw.polygon([(512, 440), (440, 612), (584, 612)], "#fffbe6")
    draw.ellipse((434, 566, 590, 722), "#fffbe6")
    ICON.write_bytes(icons.as_file(icons.rounded(picture.reduce(SIDE // icons.SIDE)), "ICO"))


if __name__ == "__main__":
    main()
