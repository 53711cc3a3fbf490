"""What is drawn round Taquin's tiles: the sky, the board, the counters and the buttons."""

from entities.taquin import colors
from lanterne import Box, Point, Rect, Style, Theme
from lanterne.looks import LEFT, Color, Font, Gradient, Label, faded
from lanterne.menus import Button, Photo
from lanterne.rules import clock_text

from . import layout, pictures
from .rules import TaquinRules

THEME = Theme(
    background=colors.NIGHT,
    panel=colors.PANEL,
    text=colors.WHITE,
    faint=colors.GREY_BLUE,
    accent=colors.BLUE,
    on_accent=colors.WHITE,
    success=colors.MINT,
)
BOARD = Style(
    fill=colors.BOARD_TOP,
    fill_bottom=colors.BOARD_BOTTOM,
    glow=faded(colors.BLACK, 0.6),
    glow_width=34,
    glow_drop=10,
    inset=faded(colors.PALE_BLUE, 0.35),
    inset_width=3,
)
CARD = Style(faded(colors.NIGHT, 0.7), outline=faded(colors.GREY_BLUE, 0.2), outline_width=1)


class Hud:
    def __init__(self, game: TaquinRules) -> None:
        self.game, self.stage = game, game.view.stage
        say, area = game.view.say, self.stage.area
        places, faint = layout.arrange(area), game.view.theme.faint
        game.view.by_pointer |= {"arrows", "change_picture"}
        self.picture: object = None

        self.is_bare = game.setup.demo == "card"
        board = layout.alone(area) if self.is_bare else places.board
        top = max(places.title.bottom, 58)  # under the pause button, and over the counters
        top = top if top < board.y - 80 else 4
        beside = Rect(16, board.y, board.x - 40, board.height)
        above = Rect(8, top, area.width - 16, board.y - 4 - top)
        game.view.briefing_room = beside if beside.width > 220 else above
        zenith = Point(area.center.x, 0)
        Gradient(
            self.stage.back, area, zenith, area.height * 1.3, colors.SKY, colors.NIGHT
        ).make_opaque()
        Box(self.stage.back, board, BOARD, corner=board.width * 0.04)
        if self.is_bare:
            return

        title = f"Taquin {game.size}×{game.size}" if game.setup.mode else game.title
        button = None
        if game.setup.mode == "picture" and places.tip.height >= 44:
            button = places.tip._replace(width=min(places.tip.width, 170))
        elif game.setup.mode == "picture":  # the tip's line is too low for a finger
            places.title = places.title._replace(width=places.title.width - 96)
            button = Rect(places.title.right + 8, places.title.bottom - 44, 88, 44)
        self.line(title, places.title, Font(places.title.height * 0.8, 800), colors.WHITE)
        if places.subtitle:
            self.line(say("subtitle"), places.subtitle, Font(13.5), faint)
        if button:
            Button(self.stage.front, button, say("picture"), "change_picture", THEME, text_size=14)
        if not (button and button.overlaps(places.tip)):
            self.line(say("tip"), places.tip, Font(13.5), faint)
        self.moves = self.card(say("moves"), places.cards[0], colors.MINT)
        self.time = self.card(say("time"), places.cards[1], colors.PALE_BLUE)
        for action, place in zip(layout.BUTTONS, places.buttons, strict=True):
            primary = action == "shuffle"
            Button(self.stage.front, place, say(action), action, THEME, primary, text_size=14)

    def line(self, text: str, place: Rect, font: Font, tint: Color) -> None:
        Label(self.stage.back, text, (place.x, place.center.y), font, tint, LEFT, fit=place.width)

    def card(self, name: str, place: Rect, tint: Color) -> Label:
        """A counter with its name above it. Returns the label that shows its value."""
        x, height = place.center.x, place.height
        Box(self.stage.back, place, CARD, corner=13)
        Label(self.stage.back, name, (x, place.y + height * 0.28), Font(12, 700), colors.GREY_BLUE)
        at, font = (x, place.y + height * 0.65), Font(height * 0.4, 800)
        return Label(self.stage.front, "", at, font, tint, fit=place.width - 12)

    def share_out(self, picture: Photo) -> None:
        if picture is not self.picture:
            self.picture = picture
            for tile in self.game.tiles:
                tile.wear(picture.part(Rect(*tile.home, 1, 1).grown(-0.07), of=self.game.size))

    def draw(self) -> None:
        if self.game.setup.mode == "picture":
            self.share_out(pictures.chosen(self.game.view))
        if self.is_bare:
            return
        self.moves.text = str(self.game.moves)
        self.time.text = clock_text(self.game.clock)
