"""One small picture on a shelf, with its name under it. The large card has a picture too."""

from ursina import color

from lanterne.algorithms import Rect
from lanterne.catalog.entry import Entry
from lanterne.engine.discard import discard
from lanterne.engine.panda import NodePath
from lanterne.engine.pixels import Pixels
from lanterne.host.scene import MAKE, Services
from lanterne.looks import Box, Disc, Group, Label, Style, Theme, faded
from lanterne.looks.button import Hotspot
from lanterne.looks.picture import Picture
from lanterne.messages.words import Narrator

from .items import Invitation, Item, author_of

THEME = Theme()
ALARM = color.hex("#ff7d7d")
CORNER, CAPTION = 10, 26  # points
PLAIN = Style(THEME.panel, outline=faded(THEME.faint, 0.22), outline_width=1)
HOVERED = Style(THEME.panel, outline=THEME.text, outline_width=2)
SELECTED = Style(THEME.accent, glow=faded(THEME.accent, 0.55), glow_width=16)


class Pictured(Group):
    """It shows an item's picture in its `window`, once the projector has brought one."""

    def __init__(self, parent: NodePath, item: Item, window: Rect) -> None:
        super().__init__(parent)
        self.item, self.window = item, Rect(*map(round, window))  # sharpest on whole pixels
        self.frame = Box(self, self.window.grown(1), PLAIN, CORNER + 1)
        self.holder = Group(self)
        self.picture, self.has_still = Group(self.holder), False

    @property
    def picture_pixels(self) -> tuple[int, int]:
        zoom = self.pixels_per_unit
        return max(round(self.window.width * zoom), 4), max(round(self.window.height * zoom), 3)

    def show_still(self, image: Pixels) -> None:
        discard(self.picture)
        self.picture, self.has_still = Picture(self.holder, self.window, image, CORNER), True


class Tile(Pictured):
    def __init__(self, parent: NodePath, item: Item, width: float) -> None:
        super().__init__(parent, item, Rect(0, 0, width, width * 9 / 16))
        self.spot = Hotspot(self, self.window._replace(height=self.window.height + CAPTION), "")
        self.spot.action = f"tile {item.id}"
        self.caption: Label | None = None
        self.look: Style | None = None
        if isinstance(item, Invitation):
            veil = Style(faded(THEME.background, 0.45))
            Box(self, self.window, veil, CORNER)
            Disc(self, 19, Style(THEME.accent), self.window.center)
            sign = "+" if item.id == MAKE else "A"
            Label(self, sign, self.window.center, THEME.font(24, 800), THEME.on_accent)

    def write_caption(self, services: Services, say: Narrator) -> None:
        """A game has to be imported for this, so it is left for a frame of its own."""
        item, font, room = self.item, THEME.font(13.5, 600), self.window.width + 6
        text = say(item.id)
        if isinstance(item, Entry):
            text = author_of(item) or services.title_of(item, say.language)
        text = " ".join(text.split())[:80]
        while len(text) > 2 and font.width_of(text) > room * 13.5 / 12:
            text = f"{text[:-2].rstrip()}…"
        at = (self.window.center.x, self.window.bottom + CAPTION / 2 + 3)
        self.caption, self.look = Label(self, text, at, font, THEME.faint, fit=room), None
        if isinstance(item, Entry) and item.problem:
            Box(self, self.window, Style(faded(THEME.background, 0.7)), CORNER)
            Label(self, "!", self.window.center, THEME.font(34, 800), ALARM)

    def set_look(self, is_selected: bool, is_hovered: bool) -> None:
        look = SELECTED if is_selected else HOVERED if is_hovered else PLAIN
        if look is not self.look:
            self.frame.style = self.look = look
            self.frame.resize(*self.window.grown(1 if look is PLAIN else 3)[2:])
            if self.caption:
                self.caption.set_tint(THEME.text if is_selected else THEME.faint)
