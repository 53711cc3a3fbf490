"""What the editor shows and tries: the right level, the right room, one player, turned props."""

import json

import pytest
from helpers.command import lanterne
from helpers.editing import Designer
from helpers.small_games import write_game

from lanterne.algorithms.geometry import Point
from lanterne.app.editor import level_file, sending
from lanterne.app.editor.source import Refusal


def copy_of(source, folder):
    assert lanterne("new", "mine", "--from", source, "--into", folder).status == 0
    return folder / "mine"


def edit(pack):
    pack.press("escape")
    pack.click("Edit the level")
    pack.settle()
    return pack.scene


def test_a_hero_who_is_first_asked_his_name_is_moved_and_never_doubled(tmp_path):
    designer = Designer(copy_of("adventure", tmp_path))
    designer.use("@")
    designer.drag((112, 240))
    assert designer.document.letters.cells_of("@") == [(3, 7)]
    level = json.loads(sending.sent(designer.document))
    level["map"][5] = level["map"][5].replace(".", "@", 1)
    with pytest.raises(Refusal, match="has_several"):
        sending.add(designer.document, level_file.level_in(json.dumps(level).encode()))


def test_a_player_may_start_on_a_letter_that_is_only_floor(tmp_path):
    top = """
from lanterne import Floor, TileMap
START = "P"
class Me(Actor):
    def step(self, game): self.velocity = game.actions.direction * 100
"""
    set_up = """
    level = self.add(TileMap(["P..", "..."], {"P": Floor("sand")}))
    self.add(Me(level.places_of(START)[0]))
"""
    designer = Designer(write_game(tmp_path, set_up, top))
    designer.use("P")
    designer.drag((80, 48))
    assert designer.document.letters.rows == ["...", "..P"]


def test_a_trial_stays_on_its_level(pack, tmp_path):
    copy_of("platformer", tmp_path)
    pack = pack("mine", size=(800, 450), language="en", scenes=[tmp_path])
    editor = edit(pack)
    for level in (1, 2):
        pack.press("tab")
        pack.settle()
        pack.game.win_level()
        pack.settle()
        pack.click("Play again")
        pack.press("tab")
        pack.settle()
        assert pack.scene is editor and editor.document.setup.level == level
        editor.do("level next")


def test_the_editor_opens_the_room_that_play_is_in_and_offers_the_others(pack, tmp_path):
    folder = copy_of("adventure", tmp_path)
    pack = pack("mine", size=(900, 500), language="en", scenes=[tmp_path])
    pack.game._kit_talks = ()
    pack.game.left_behind = next(e for e in pack.game.cast if type(e).__name__ == "Elder")
    pack.game.travel("crypt")
    pack.frames(3)
    editor = edit(pack)
    document, before = editor.document, (folder / "crypt.txt").read_text()
    assert "Elder" not in [type(each).__name__ for each in document.run.game.cast]
    editor.tools.choose([next(thing for thing in document.things if thing.name == "gem")])
    editor.do("delete")
    assert "G" in before and "G" not in (folder / "crypt.txt").read_text()
    pack.press("tab")
    pack.settle()
    assert (
        pack.game._kit_rooms[-1].name.arguments == ("crypt",) and pack.game.hero in pack.game.cast
    )
    pack.services.wants_tools = True
    pack.frames(2)
    pack.click("Hide")  # while the game asks for a name
    assert pack.scene.is_typing and not pack.services.wants_tools
    pack.press("tab")
    pack.settle()
    assert document.letters.source.path.name == "crypt.txt"
    editor.do("rooms")
    assert [*editor.question.page.buttons.values()] == ["village", "crypt", "Cancel"]
    editor.answer("room village")
    assert document.letters.source.path.name == "village.txt"


def test_a_new_mission_has_its_barn_which_turns_and_ends_with_the_extraction(tmp_path):
    designer = Designer(copy_of("zenith", tmp_path), scale=10)
    document = designer.document
    designer.change_levels("new")
    assert [prop.kind for prop in document.run.game.yard.things] == ["barn", "radio"]
    designer.use("train")
    designer.drag((-16, 14))
    assert [each.name for each in document.run.game.objectives][-2:] == ["train", "extraction"]

    for door in ((-4.8, 0), (0, -4.8), (4.8, 0), (0, 4.8)):
        designer.choose([t for t in document.things if (t.name, t.kind) == ("barn", "area")])
        designer.turn()
        yard, middle = document.run.game.yard, Point(14, -16)
        sides = [(-4.8, 0), (0, -4.8), (4.8, 0), (0, 4.8), (-5.8, 0), (0, -5.8), (5.8, 0), (0, 5.8)]
        walled = [s for s in sides if any(wall.contains(middle + s) for wall in yard.walls)]
        assert len(walled) == 3 and door not in walled and (-door[0], -door[1]) in walled


def test_a_mouse_alone_gets_a_stick_and_never_loses_the_toolbar(pack, tmp_path):
    copy_of("platformer", tmp_path)
    pack = pack("mine", size=(800, 450), language="en", scenes=[tmp_path])
    pack.frames(3)
    pack.click((400, 100))
    assert pack.scene.steering.touch_controls.visible
    for _ in range(2):
        pack.press("escape")
        pack.click("Toolbar")
        assert pack.services.wants_tools
    pack.click("Freeze")
    pack.click("Freeze")
    pack.click("Hide")
    pack.click((400, 100))
    assert not pack.scene.timeline.is_frozen


def test_a_notice_keeps_off_the_painter(pack, tmp_path):
    copy_of("platformer", tmp_path)
    pack = pack("mine", size=(680, 600), language="en", scenes=[tmp_path])
    studio, notices = pack.director.studio, pack.services.notices
    studio.press("draw_sprite")
    notices.tell("Reloaded coin.png")
    pack.frames(3)
    assert notices.notice.x + notices.width / 2 < studio.room.right < 400
