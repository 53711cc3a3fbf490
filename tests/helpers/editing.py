"""The level editor's tools with no window: a unit of the level is a point of the screen."""

from lanterne.algorithms.geometry import Point, Rect
from lanterne.app.editor.document import Document
from lanterne.app.editor.tools import Tools
from lanterne.app.editor.viewport import Viewport
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.modes import in_mode
from lanterne.rules.game import Setup


class Designer(Tools):
    def __init__(self, path, level=1, scale=1, mode=""):
        catalog, viewport = Catalog(), Viewport(None)
        viewport.room, viewport.scale = Rect(-2000, -2000, 4000, 4000), scale
        viewport.whole_scale = 5 * scale
        entry = catalog.find(str(path))
        setup = in_mode(Setup(level=level), entry.game_class(), mode)
        super().__init__(Document(catalog, entry, setup), viewport)

    def drag(self, start, end=None, shift=False, control=False):
        gesture = self.press(self.viewport.on_screen(Point(*start)), shift, control)
        gesture.is_a_drag = end is not None
        gesture.move_to(Point(*(end or start)))
        self.release(gesture)
        return gesture

    def use(self, name):
        names = [kind.name for kind in self.document.kinds()]
        self.tool = f"add {names.index(name)}" if name in names else f"paint {name}" * bool(name)

    def places(self, name):
        return [thing.shape.points[0] for thing in self.document.things if thing.name == name]


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.suffix in (".py", ".txt")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def changed_lines(before, after):
    """Those that went, and those that came."""
    old, new = ([line.strip() for line in text.decode().splitlines()] for text in (before, after))
    return [line for line in old if line not in new], [line for line in new if line not in old]
