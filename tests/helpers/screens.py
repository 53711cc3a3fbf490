"""A tour of every screen of the hub and of every game."""

import sys
from contextlib import ExitStack
from unittest.mock import patch

from lanterne.algorithms.geometry import Rect
from lanterne.catalog.catalog import Catalog
from lanterne.host.scene import CHANGE, COURSE, MAKE
from lanterne.pixel import font, heading
from lanterne.pixel.canvas import ALIGNS, Canvas


def every_screen(open_pack, size, language, is_larger=False):
    """Yields the name of each screen, and the pack as it shows it."""
    pack = open_pack(size=size, language=language, quality="low")
    pack.services.records.games["echo"] = {"best": {"score": 42.5, "detections": 1, "speed": 80}}
    pack.choose(larger_text=is_larger, keys={"hint": ("m",), "undo": ("page_down", "rcontrol")})
    for index, item in enumerate(pack.scene.items):
        pack.scene.select(index)
        pack.scene.write_captions(9)
        yield f"hub {item.id}", pack
    for dialog in ("ask", "records echo"):
        pack.scene.do(dialog)
        pack.scene.dialog.draw(1)
        yield f"hub {dialog}", pack
        pack.scene.do("close")
    pack.choose(keys={})
    for wish in (MAKE, COURSE, f"{CHANGE}echo"):
        pack.director.switch_to(wish)
        yield wish, pack
    for name in Catalog().entries:
        pack.director.switch_to(name)
        pack.director.darkness = 0
        pack.frames(14)
        yield f"{name} first", pack
        pack.scene.brief(False)
        pack.scene.show("")
        assert pack.director.studio.problem is None
        pack.frames(1)
        yield f"{name} play", pack
        if name == "cyclops":
            pack.press("c")
            yield f"{name} import", pack
            pack.press("escape")
        for screen in ("pause", "help", "exercises"):
            pack.scene.show(screen, at_once=True)
            yield f"{name} {screen}", pack
        pack.scene.answer("more_help")
        pack.scene.screen.draw(1)
        yield f"{name} more help", pack
        if name in ("echo", "zenith"):
            pack.scene.answer("modes")
            yield f"{name} modes", pack
            pack.scene.choose(None)
        yield from settings(pack, name)
        for outcome in ("lost", "won") if name in ("zenith", "cyclops") else ("won",):
            pack.game.outcome = outcome
            pack.scene.show("ending", at_once=True)
            yield f"{name} {outcome}", pack


def settings(pack, name):
    pack.services.wants_settings = True
    pack.choose(keys={"hint": ("m",), "undo": ("page_down", "rcontrol")})
    panel = pack.director.panel
    for tab in ("general", "comfort", "controls") if name in ("echo", "fil") else ("controls",):
        panel.do(f"tab {tab}")
        for page in range(panel.focus.pages):
            panel.focus.turn_page(page - panel.focus.page)
            yield f"{name} settings {tab} {page}", pack
    panel.do("close")
    pack.choose(keys={})


def labels_in_view(pack):
    """Less what a game's dialog dims."""
    labels, scene = pack.labels(), pack.scene
    if not hasattr(scene, "view"):
        return labels
    if dialog := scene.view.dialog:
        return [x for x in labels if dialog._dialog.stage.root.is_ancestor_of(x)]
    return [x for x in labels if x.text != "z"]  # the giant’s snores are drawings


def is_under_card(pack, label):
    briefing = getattr(pack.scene, "briefing", None)
    return bool(briefing) and not briefing.stage.root.is_ancestor_of(label)


def painted_text(pack):
    """Each text that a pixel game paints, and its place in the window. A dialog blurs them all."""
    game = pack.game if hasattr(pack.scene, "run") else None
    screen = getattr(pack.scene, "screen", None)
    if (
        not hasattr(game, "picture")
        or pack.director.panel
        or (screen and not screen.page.see_through)
    ):
        return []
    found, lettering = [], heading.write_heading

    def note(canvas, text, at, tint=None, align="center", opacity=1, wrap=None):
        align = ALIGNS[align]
        if text and opacity:
            rows, columns = font.printed(text, align).shape
            corner = at[0] - canvas.left - columns * align, at[1] - canvas.top
            found.append((text, Rect(*corner, columns, rows - font.ROWS_ABOVE - 2)))

    def note_heading(canvas, text, at, halo, doublings=1):
        rows, columns = (side * 2**doublings for side in font.printed(text).shape)
        height = rows - (font.ROWS_ABOVE + 2) * 2**doublings
        found.append((text, Rect(at[0] - columns / 2, at[1], columns, height)))

    with ExitStack() as patches:
        patches.enter_context(patch.object(Canvas, "write", note))
        for module in list(sys.modules.values()):
            if vars(module).get("write_heading") is lettering:
                patches.enter_context(patch.object(module, "write_heading", note_heading))
        pack.scene.draw()
    zoom = pack.scene.view.stage.zoom
    return [(text, Rect(*(part * zoom for part in game.in_points(at)))) for text, at in found]
