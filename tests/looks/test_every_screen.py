import itertools

import numpy as np
import pytest
from helpers.rules import random_actions
from helpers.screens import every_screen, is_under_card, labels_in_view, painted_text

from lanterne.algorithms.geometry import Point, Rect, centered
from lanterne.app.making import choices
from lanterne.engine.discard import discard
from lanterne.host.scene import CHANGE, COURSE, MAKE, MARK
from lanterne.looks.camera import flat_root
from lanterne.looks.flat import Group
from lanterne.looks.shapes import Box

SIZES = [(360, 640), (800, 600), (1280, 720)]
CASES = [(size, language, False) for size in SIZES for language in ("fr", "en")]
CASES += [((1920, 1080), "en", False), ((3440, 1440), "fr", False), ((640, 360), "fr", False)]
CASES += [((360, 640), "fr", True), ((1280, 720), "fr", True)]


def on_screen(pack, label):
    left, top, right, bottom = pack.box_of(label)
    spare = (
        (bottom - top) / (label.text.count("\n") + 1) * 0.15
    )  # a line is taller than its letters
    return Rect(left, top + min(spare, 6), right - left, bottom - top - 2 * min(spare, 6))


def boxes_under(label):
    """Every solid box on the label's stage."""
    for node in label.get_top().find_all_matches("**"):
        box = node.get_python_tag("Entity")
        if type(box) is Box and not box.is_hidden() and box.style.fill[3] > 0.5:
            at, zoom = box.get_net_transform().get_pos(), box.pixels_per_unit
            yield centered(Point(at.x, -at.y), box.width * zoom, box.height * zoom)


def untidy(pack, size):
    labels = {label: on_screen(pack, label) for label in labels_in_view(pack)}
    boxes = {
        top: list(boxes_under(label)) for top, label in {x.get_top(): x for x in labels}.items()
    }
    for label, area in labels.items():
        holders = [box for box in boxes[label.get_top()] if box.contains(area.center)]
        for room in (Rect(0, 0, *size), *holders):
            if not all(map(room.grown(1).contains, area.corners)):
                yield f"{label.text!r} is outside its box"
    for (a, first), (b, second) in itertools.combinations(labels.items(), 2):
        if first.overlaps(second) and not (is_under_card(pack, a) or is_under_card(pack, b)):
            yield f"{a.text!r} is on {b.text!r}"


def buttons_in_view(pack):
    for top in {label.get_top() for label in labels_in_view(pack)}:
        for node in top.find_all_matches("**/=hotspot"):
            if not (button := node.get_python_tag("Entity")).is_hidden():
                yield button


def area_of(button):
    at, zoom = button.get_net_transform().get_pos(), button.pixels_per_unit
    return centered(Point(at.x, -at.y), button.area.width * zoom, button.area.height * zoom)


def too_small(pack):
    """Targets have 44 points, and text 12."""
    for label in labels_in_view(pack):
        lines = "\n".join(label.font.wrap(label.text, label.wrap))
        if label.font.shrunk_to_fit(lines, label.fit).size * label.pixels_per_unit < 11.95:
            yield f"{label.text!r} is too small"
    for button in buttons_in_view(pack):
        if min(area_of(button)[2:]) < 43.9:
            yield f"the button {button.action} is too small"


def covered(pack):
    """Words that are painted into a pixel picture are no labels, so they are noted as painted."""
    buttons = {f"the button {x.action}": area_of(x) for x in buttons_in_view(pack)}
    for (a, first), (b, second) in itertools.combinations(buttons.items(), 2):
        if first.grown(-1).overlaps(second):
            yield f"{a} is on {b}"
    if not (painted := painted_text(pack)):
        return
    covers = buttons | {repr(x.text): on_screen(pack, x) for x in labels_in_view(pack)}
    for label in labels_in_view(pack)[-1:]:
        covers |= {f"a box at {box}": box for box in boxes_under(label)}
    if briefing := getattr(pack.scene, "briefing", None):
        covers |= {f"the card at {box}": box for box in boxes_under(briefing.stage.root)}
    for text, area in painted:
        yield from (f"{a} is on {text!r}" for a in covers if covers[a].overlaps(area))


def brightness(colours):
    """Relative luminance, as the WCAG define it, of colours from 0 to 1."""
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def too_faint(pack):
    """Text has a contrast of 4.5 against nineteen twentieths of what is drawn behind it."""
    labels = [x for x in labels_in_view(pack) if not is_under_card(pack, x)]
    for label in labels:
        label.card.stash()
    pixels = pack.pixels() / 255
    for label in labels:
        label.card.unstash()
        x, y, width, height = map(round, on_screen(pack, label))
        behind = pixels[y : y + height, x : x + width].reshape(-1, 3)
        *tint, opacity = label._tint
        ink = behind + (np.array(tint) - behind) * opacity
        dark, light = np.sort([brightness(ink), brightness(behind)], axis=0) + 0.05
        if (contrast := np.percentile(light / dark, 5)) < 4.5:
            yield f"{label.text!r} has a contrast of {contrast:.1f}"


@pytest.mark.parametrize(("size", "language", "is_larger"), CASES, ids=str)
def test_every_screen_is_tidy_and_can_be_read(pack, size, language, is_larger):
    checks = [lambda shown: untidy(shown, size)]
    if size in SIZES and (language, is_larger) == ("fr", False):
        checks += [covered, too_small, too_faint] if size == (1280, 720) else [covered]
    faults = []
    for name, shown in every_screen(pack, size, language, is_larger):
        faults += [f"{name}: {fault}" for check in checks for fault in check(shown)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [(360, 640), (640, 720), (800, 600)], ids=str)
def test_the_making_pages_can_be_used_beside_a_text_editor(pack, size):
    shown, faults = pack(size=size, language="fr"), []
    choices.Choices(solved=["B", "8"], editor="IDLE").save()

    def look(name):
        shown.director.switch_to(name)
        shown.director.darkness = 0
        shown.frames(1)
        checks = (untidy(shown, size), covered(shown), too_small(shown))
        faults.extend(f"{name}: {fault}" for check in checks for fault in check)

    for name in (MAKE, f"{CHANGE}echo", MARK, COURSE):
        look(name)
    shown.scene.do("D")
    look(shown.services.wish)
    shown.scene.take_lesson("")
    look(shown.services.wish)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (900, 40)], ids=str)
def test_absurd_windows_do_no_harm(pack, size):
    for name in (None, "echo", "taquin"):
        opened = pack(name, size=size)
        opened.scene.finish_loading()
        opened.press("escape", "f1")
        assert opened.image().size == size


@pytest.mark.parametrize("size", [(500, 700), (1400, 790)], ids=str)
def test_a_kept_picture_is_the_same_as_one_drawn_afresh(pack, size):
    pack = pack("taquin", size=size)
    for actions in random_actions(pack.game, 1, 600)[::10]:
        for name in sorted(actions.held):
            pack.scene.steering.inputs.click(name)
        pack.frames(2, drawn=True)
    patched = pack.pixels()
    pack.scene.view.stage.set_background(pack.game.theme.background)
    assert np.abs(pack.pixels() - patched).max() <= 8


@pytest.mark.parametrize("zoom", [2, 1e-6, 0])
def test_a_pointer_can_be_placed_on_something_however_small(engine, zoom):
    outer = Group(flat_root(), (10, 0))
    outer.set_scale(zoom, -zoom, zoom)
    inner = Group(outer, (1, 2))
    place = inner.from_pixels(Point(30, 8))
    discard(outer)
    assert np.isfinite(place).all()
    assert not zoom or place == pytest.approx((20 / zoom - 1, 8 / zoom - 2), rel=1e-3)


@pytest.mark.parametrize(("game", "ticks"), [("taquin", 1), ("cyclops", 600)])
def test_the_status_line_hides_none_of_a_games_words(pack, game, ticks):
    shown = pack(game, pilot="", quality="low", language="en")
    for _ in range(ticks):
        shown.scene.run.tick()
    shown.frames(45)
    assert any("The pilot is playing" in text for text in shown.texts())
    assert not [*untidy(shown, (1280, 720))]
