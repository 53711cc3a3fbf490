from helpers.workshop import line_of


def test_an_edit_that_makes_a_level_unplayable_says_so_and_the_game_goes_on(watched, echo_copy):
    pack, levels = watched("mine", size=(400, 300)), echo_copy / "levels.py"
    pack.edit("walls=[],", "walls=[(620, 240, 120, 120)],", levels)
    pack.frames(4)
    line = line_of(levels, "crystal=(680, 300)")
    assert f"levels.py, line {line}: level 1: the crystal cannot" in pack.services.notices.text
    assert len(pack.game.walls) == 1 and not pack.scene.is_halted
    pack.edit("(620, 240,", "(420, 40,", levels)
    pack.frames(4)
    assert "cannot" not in pack.services.notices.text
