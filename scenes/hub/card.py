"""One game's card: its picture, a line about it, its controls and the player's record."""

from dataclasses import replace

from panda3d.core import NodePath
from PIL import Image
from ursina import color

from kit.algorithms.geometry import Point, Rect, centered
from kit.host.scene import Services
from kit.loading.catalog import Entry
from kit.loading.scripts import ScriptEntry
from kit.render.discard import discard
from kit.render.flat import CLEAR, Group, blended, faded
from kit.render.picture import Picture
from kit.render.shapes import Box, Style
from kit.render.text import LEFT, TOP_LEFT, Font, Label
from kit.ui.button import Button, Hotspot
from kit.ui.keys import KeyHints, hints_for
from kit.ui.pages import boasts, record_text
from kit.ui.theme import Theme
from kit.words import Narrator

THEME = Theme()
PADDING = 12
PICTURE_CORNER = 11
TEXT_HEIGHT = 196  # points, under or beside the picture
PLAIN = Style(
    fill=blended(THEME.panel, THEME.background, 0.2),
    outline=faded(THEME.faint, 0.16),
    outline_width=1,
)
SELECTED = replace(
    PLAIN,
    fill=THEME.panel,
    outline=THEME.accent,
    outline_width=2,
    glow=faded(THEME.accent, 0.4),
    glow_width=26,
)
ALARM = color.hex("#ff7d7d")


def card_size(room: Rect, widest: float) -> tuple[float, float]:
    """The picture is 4:3. It goes above the text, or beside it when the room is low."""
    if room.height < 360 and room.width > room.height * 1.5:
        height = min(room.height, TEXT_HEIGHT + 30)
        return min(height * 4 / 3 + 320, widest), height
    picture_width = max(min((room.height - TEXT_HEIGHT - PADDING) * 4 / 3, 520), 60)
    width = min(max(picture_width + 2 * PADDING, 300), widest)
    return width, min((width - 2 * PADDING) * 3 / 4 + PADDING + TEXT_HEIGHT, room.height)


class Card(Group):
    def __init__(
        self,
        parent: NodePath,
        size: tuple[float, float],
        entry: Entry,
        services: Services,
        say: Narrator,
        is_parked: bool,
    ) -> None:
        super().__init__(parent)
        self.entry = entry
        self.problem = entry.problem  # as it was when the card was made
        area = centered(Point(0, 0), *size)
        Hotspot(self, area, f"card {entry.id}")
        self.frame = Box(self, area, PLAIN, corner=20)

        inner = area.grown(-PADDING)
        if area.width > area.height * 1.5:
            self.window = Rect(inner.x, inner.y, inner.width - 290, inner.height).fit(4, 3)
            left = self.window.right + 18
            text = Rect(left, -TEXT_HEIGHT / 2 - 6, inner.right - left - 6, TEXT_HEIGHT)
        else:
            self.window = inner._replace(height=max(area.height - PADDING - TEXT_HEIGHT, 9)).fit(
                4, 3
            )
            text = Rect(inner.x + 8, area.bottom - TEXT_HEIGHT, inner.width - 16, TEXT_HEIGHT)
        self.window = Rect(*map(round, self.window))  # on whole pixels, the picture is sharpest
        self.picture: Group = Box(self, self.window, Style(THEME.background), PICTURE_CORNER)
        self.has_still = False
        self.hints: Group | None = None
        self.records: Button | None = None
        self.build_text(text, services, say)

        label = say("why" if entry.problem else "carry_on" if is_parked else "play")
        place = Rect(text.right - 112, text.bottom - 60, 112, 42)
        self.buttons = [
            Button(self, place, label, f"play {entry.id}", THEME, on) for on in (False, True)
        ]
        self.select(False)

    @property
    def picture_pixels(self) -> tuple[int, int]:
        zoom = self.pixels_per_unit
        return max(round(self.window.width * zoom), 4), max(round(self.window.height * zoom), 3)

    def line(self, text: str, area: Rect, y: float, font: Font, tint: color.Color) -> None:
        Label(self, text, (area.x, area.y + y), font, tint, LEFT, fit=area.width)

    def build_text(self, area: Rect, services: Services, say: Narrator) -> None:
        title = services.title_of(self.entry, say.language)
        self.line(title, area, 29, THEME.font(25, 800), THEME.text)
        if isinstance(self.entry, ScriptEntry) and not self.problem:
            self.build_script(self.entry, area, say)
            return
        if self.entry.game is None or self.entry.problem:
            self.build_problem(area, say)
            return
        self.its = services.narrator_of(self.entry.game, say.language)
        self.line(self.its("tagline"), area, 55, THEME.font(15), THEME.faint)
        self.hints, self.hints_width = Group(self, (area.x, area.y + 73)), area.width
        self.show_hints()
        self.build_record(area._replace(width=area.width - 122), services, say)

    def build_script(self, script: ScriptEntry, area: Rect, say: Narrator) -> None:
        font = THEME.font(15)
        lines = font.wrap(script.about, area.width)
        about = "\n".join(lines[:3]) + "…" * (len(lines) > 3)
        Label(self, about, (area.x, area.y + 45), font, THEME.faint, TOP_LEFT, fit=area.width)
        beside_button = area._replace(width=area.width - 122)
        self.line(say("script"), beside_button, 148, THEME.font(10.5, 700), THEME.faint)
        self.line(script.main_file.name, beside_button, 166, font, THEME.faint)
        tint = faded(THEME.faint, 0.7)  # a picture takes its place, once the script has been played
        Label(self.picture, say("no_picture"), (0, 0), font, tint, wrap=self.window.width - 40)

    def build_problem(self, area: Rect, say: Narrator) -> None:
        self.line(say("broken"), area, 56, THEME.font(15, 600), ALARM)
        if self.problem:
            place = f"{self.problem.path.name}:{self.problem.line}"
            self.line(place, area, 84, THEME.font(14), THEME.faint)
        Label(self, "!", self.window.center, THEME.font(self.window.height / 3, 800), ALARM)

    def build_record(self, area: Rect, services: Services, say: Narrator) -> None:
        its, heading = self.its, THEME.font(10.5, 700)
        records = record_lines(services, self.entry.id, its)
        if not records:  # a toy has no record to set, and says something else in its place
            none = its("no_record") if "no_record" in its.sentences else say("no_record")
            self.line(say("best"), area, 148, heading, THEME.faint)
            self.line(none, area, 166, THEME.font(15), THEME.faint)
            return
        place = Rect(area.x - 4, area.bottom - 60, area.width + 6, 42)
        self.records = Button(self, place, "", f"records {self.entry.id}", THEME)
        self.records.resting = replace(self.records.resting, fill=CLEAR, fill_bottom=None)
        self.records.set_look(False)
        area = area._replace(x=area.x + 6, width=area.width - 12)
        small = Font(12, 600, line_height=1.25)
        if small.width_of(records[0]) > area.width:  # it takes the heading's line too
            text = "\n".join(small.wrap(records[0], area.width)[:2])
            self.line(text, area, 157, small, THEME.accent)
        else:
            self.line(f"{say('best')}  →", area, 148, heading, THEME.faint)
            self.line(records[0], area, 165, THEME.font(15, 600), THEME.accent)

    def show_hints(self) -> None:
        """The controls, for the device in hand."""
        if self.hints is not None and (game := self.entry.game):
            for old in self.hints.children:
                discard(old)
            hints = hints_for(game._kit_scheme(), self.its)
            KeyHints(self.hints, (0, 0), hints, THEME, self.hints_width, align=0, most_rows=2)

    def select(self, is_selected: bool) -> None:
        self.frame.style = SELECTED if is_selected else PLAIN
        self.buttons[0].visible, self.buttons[1].visible = not is_selected, is_selected

    def show_still(self, image: Image.Image) -> None:
        discard(self.picture)
        self.has_still = True
        self.picture = Picture(self, self.window, image, PICTURE_CORNER)


def record_lines(services: Services, game_id: str, its: Narrator) -> list[str]:
    """Each of a game's records, the main one first."""
    records = dict(services.records.games.get(game_id, {}))
    best = records.pop("best", None)
    return [*([record_text(its, best)] if best else []), *boasts(its, records)]
