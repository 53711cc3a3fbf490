"""What gives way, or is left out, in a narrow window."""

from lanterne.algorithms.geometry import Point
from lanterne.app.making.prose import Prose
from lanterne.app.studio.style import THEME
from lanterne.looks.flat import Group


def test_a_bench_goes_right_across_and_a_notice_keeps_off_the_game(pack):
    pack = pack("taquin", size=(390, 844), language="en")
    studio, notices = pack.director.studio, pack.services.notices
    studio.press("make_sound")
    notices.tell("Reloaded game.py")
    pack.frames(2)
    assert studio.bench.inside.width * studio.bench.sheet.pixels_per_unit > 340
    assert notices.notice.y - notices.height / 2 >= studio.room.bottom


def test_french_punctuation_never_starts_a_line_beside_code(pack):
    stage, text = pack(size=(360, 640)).scene.stage, "Où est `x` ? Il faut « un mot » : voilà !"
    for width in range(70, 200, 9):
        prose = Prose(Group(stage.front), text, Point(0, 0), THEME.font(14), THEME.text, width)
        labels = [e for e in prose.children if getattr(e, "text", "")]
        assert "".join(e.text for e in labels).replace(" ", "") == "Oùestx?Ilfaut«unmot»:voilà!"
        assert not [
            e.text for e in labels if e.text[-1] == "«" or (e.text[0] in "?»:!" and e.x < 9)
        ]
