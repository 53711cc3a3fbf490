"""The editor's picture: the level, the marks over it, and the panels round it."""

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.app.editor import gestures, handles, marks, panels
from lanterne.app.editor.contents import Contents
from lanterne.app.editor.gestures import Gesture
from lanterne.app.editor.marks import Marks
from lanterne.app.editor.panels import FOOT, INSPECTOR, PALETTE, WIDE_PALETTE, Panel
from lanterne.app.editor.viewport import Viewport
from lanterne.app.studio.style import THEME
from lanterne.engine.buffers import photograph
from lanterne.engine.discard import discard
from lanterne.looks.button import Clicker
from lanterne.looks.flat import Group, faded
from lanterne.looks.picture import Picture
from lanterne.looks.shapes import Fill
from lanterne.looks.stage import SCREENS, Stage
from lanterne.looks.text import LEFT, Label

NARROW, ROOMY = 760, 1000  # points
ALWAYS_SHOWN = ("play", "leave", "level previous", "undo")  # groups of the bar, by their first key
FEW = 12  # things. In a world that is so bare, each has its name beside it
MOST_CARRIED = 40  # things whose own looks follow the pointer: the others have only an outline


class Display:
    def __init__(self, viewport: Viewport, contents: Contents) -> None:
        self.viewport, self.contents, self.tools = viewport, contents, contents.tools
        self.stage = stage = Stage(viewport.services.window.output, SCREENS)
        self.still = Group(stage.back)  # during a drag: a photograph, and the parts cut from it
        self.carried: Group | None = None
        self.marks, self.live = Marks(stage.canvas, viewport), Marks(stage.canvas, viewport)
        self.names = Group(stage.canvas)
        self.tag = Label(stage.canvas, "", font=THEME.font(13, 700), anchor=LEFT)
        self.tag.reparent_to(stage.canvas, 1)
        builds = (panels.build_palette, panels.build_inspector, panels.build_foot, panels.build_bar)
        self.palette, self.inspector, self.foot, self.bar = (Panel(stage.front, b) for b in builds)
        self.clicker = Clicker(stage.root)
        self.palette_row = 0
        self.is_asked = False  # in a narrow window: whether the level's name and par are shown
        self.is_unfolded = False  # on a phone: whether the bar has all its keys

        self.make_room()

    def make_room(self) -> None:
        """The bar has more keys in some modes than in others."""
        area, viewport = self.stage.area, self.viewport
        places = panels.places_in_bar(self.keys(True), area.width)
        top = max(place.bottom for place, _ in places) + 7
        left, right = (PALETTE, INSPECTOR) if area.width >= NARROW else (PALETTE * 0.62, 0)
        keys = self.contents.palette()
        is_long = panels.overflows(keys, area.height - top - FOOT)
        if is_long and area.width >= ROOMY and any(key.picture for key in keys):
            left = WIDE_PALETTE
        viewport.room = Rect(
            left, top, max(area.width - left - right, 9), max(area.height - top - FOOT, 9)
        )

    def keys(self, is_from_pointer: bool) -> list[list[panels.Key]]:
        groups = self.contents.bar(is_from_pointer)
        if self.stage.area.width < NARROW and self.contents.detail_rows(None):
            groups[-2].append(panels.Key(self.contents.say("details"), "details", self.is_asked))
        if self.stage.area.width < panels.PHONE:
            folded = [g for first in ALWAYS_SHOWN for g in groups if g and g[0].action == first]
            folded[1].insert(0, panels.Key(self.contents.say("unfold"), "unfold", self.is_unfolded))
            return folded + [group for group in groups if self.is_unfolded and group not in folded]
        return groups

    def covers(self, at: Point) -> bool:
        is_on_inspector = self.inspector.visible and self.inspector_area.contains(at)
        return is_on_inspector or not self.viewport.room.contains(at)

    @property
    def inspector_area(self) -> Rect:
        """In a narrow window it lies over the level, and only while something is selected."""
        area, room = self.stage.area, self.viewport.room
        height = room.height if room.right < area.right else min(room.height, 284)
        return Rect(area.right - INSPECTOR, room.bottom - height, INSPECTOR, height)

    def draw_panels(self, typing: tuple[str, str] | None, is_from_pointer: bool) -> None:
        area, room, contents = self.stage.area, self.viewport.room, self.contents
        self.inspector.visible = (
            room.right < area.right or bool(self.tools.selection) or self.is_asked
        )
        are_new = [
            self.bar.show_these(area._replace(height=room.y), self.keys(is_from_pointer)),
            self.palette.show_these(
                room._replace(x=0, width=room.x), contents.palette(), self.palette_row
            ),
            self.inspector.show_these(self.inspector_area, *contents.inspector(typing)),
        ]
        self.foot.show_these(Rect(0, room.bottom, area.width, FOOT), *contents.foot(bool(typing)))
        if any(are_new):
            self.clicker.forget_what_is_gone()

    def draw_marks(self) -> None:
        tools, contents, letters = self.tools, self.contents, self.tools.document.letters
        if letters or tools.grid != tools.grids[-1]:
            self.marks.grid(tools.cell or tools.grid, letters.map.area if letters else None)
        self.marks.things(tools.document.things)
        self.draw_names()
        self.marks.findings(contents.tester, 24 if tools.document.run.game.canvas_size else 1)
        for fault in contents.faults():
            for thing in contents.things_at_fault(fault):
                self.marks.fault(thing)
        self.marks.finish()

    def draw_names(self) -> None:
        """From above, a start and an objective are only two rings."""
        discard(self.names)
        self.names, document = Group(self.stage.canvas), self.tools.document
        things, taken = [thing for thing in document.things if thing.xy], list[Rect]()
        if document.run.game.canvas_size or len(things) > FEW:
            return
        for thing in (thing for thing in things if thing.kind != "area"):
            name, at = (
                self.contents.name(thing.name),
                self.viewport.on_screen(thing.shape.points[0]),
            )
            box = Rect(at.x + 14, at.y - 9, panels.FONT.width_of(name) + 10, 18)
            while any(map(box.overlaps, taken)):
                box = box._replace(y=box.y + 4)
            taken.append(box)
            Fill(self.names, box, faded(THEME.background, 0.7))
            Label(self.names, name, box.center, panels.FONT, THEME.text)

    def draw_live(self, gesture: Gesture | None, pointer: Point | None) -> None:
        """What follows the pointer. With no gesture, it is what a press there would do."""
        tools, viewport, live, tag = self.tools, self.viewport, self.live, ""
        if gesture is None and pointer and not self.covers(pointer):
            if tools.tool:
                gesture = tools.press(pointer, shift=False, control=False)
            elif thing := handles.thing_under(tools.document.things, pointer, viewport):
                live.thing(thing, thing.shape, marks.PLAIN, is_bold=True)
                tag = self.contents.name(thing.name)
        shapes = {thing: thing.shape for thing in tools.selection}
        held = gesture.shapes() if gesture else {}
        for thing, shape in (
            (*shapes.items(), *held.items()) if tools.tool else (shapes | held).items()
        ):
            live.thing(thing, shape, marks.CHOSEN, is_bold=True)
        if (only := tools.only) and not tools.tool:
            live.handles(only, held.get(only, only.shape), tools.stop)
        if isinstance(gesture, gestures.Surrounding):
            live.fill(viewport.box(gesture.area), faded(marks.CHOSEN, 0.12))
            live.frame(viewport.box(gesture.area), marks.CHOSEN, 1)
        elif isinstance(gesture, gestures.Painting):
            for cell in gesture.cells:
                box = viewport.box(
                    centered(gesture.letters.map.middle_of(cell), gesture.grid, gesture.grid)
                )
                live.fill(box.grown(-1), faded(marks.CHOSEN, 0.6))
        if self.carried and isinstance(gesture, gestures.Moving):
            self.carried.position = gesture.by * viewport.scale
        self.tag.text = tag
        if tag and pointer:
            self.tag.position = at = pointer + (18, -14)
            live.fill(
                Rect(at.x - 5, at.y - 10, self.tag.width + 10, 20), faded(THEME.background, 0.85)
            )
        live.finish()

    def hold_still(self, gesture: Gesture) -> None:
        """A world is slow to draw, and stands still under a drag: show a photograph of it."""
        viewport, stage = self.viewport, self.stage
        if viewport.view is None:
            return
        stage.set_visible(False)
        with viewport.services.notices.hidden():
            image = photograph(stage.output)
        stage.set_visible(True)
        viewport.view.stage.set_visible(False)
        self.carried = Group(self.still)
        Picture(self.still, stage.area, image).make_opaque()
        self.carried.reparent_to(self.still, 1)
        things = gesture.things if isinstance(gesture, gestures.Moving) else []
        for thing in [each for each in things if each.kind != "route"][:MOST_CARRIED]:
            box = handles.outline_of(thing, thing.shape, viewport).within(viewport.room)
            left, top, width, height = (round(part * stage.zoom) for part in box)
            if min(width, height) > 0:
                part = image.crop((left, top, left + width, top + height))
                is_round = thing.kind == "place" and not thing.cell
                Picture(self.carried, box, part, corner=min(box[2:]) / 2 * is_round)

    def let_go(self) -> None:
        discard(self.still)
        self.still, self.carried = Group(self.stage.back), None
        if self.viewport.view:
            self.viewport.view.stage.set_visible(True)
