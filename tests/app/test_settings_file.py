"""settings.toml, as people type it and as disks treat it."""

import errno
import tomllib
from dataclasses import replace
from random import Random

import pytest

from lanterne.app.settings import file
from lanterne.app.settings.words import WORDS
from lanterne.controls.table import BINDINGS
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.messages.words import Narrator
from lanterne.settings import ALLOWED, Settings

SAY = Narrator(WORDS, "en", lambda *_: "")
CLEAN = 'game_speed = 70\nlanguage = "fr"\nlarger_text = true\n[keys]\nfire = ["f", "enter"]\n'
MEANT = Settings(game_speed=70, language="fr", larger_text=True, keys={"fire": ("f", "enter")})


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("# été\n" + CLEAN).encode("cp1252"),
        CLEAN.upper().encode(),
        *(CLEAN.replace("70", speed).encode() for speed in ("70,0", "0,7", "0.7", '"70"', "70 %")),
        CLEAN.replace('"fr"', "Français  # sans guillemets").replace("true", "oui").encode(),
        CLEAN.replace('"fr"', "“fr”").replace("game_speed", "Game Speed").encode(),
        CLEAN.replace('["f", "enter"]', '[\n  "f",  # first\n  "enter",\n]').encode(),
        CLEAN.replace('["f", "enter"]', "F, Enter").encode(),
        CLEAN.replace("[keys]\n", "keys.").encode(),
        (CLEAN.replace("game_speed = 70\n", "") + "game_speed = 70").encode(),
    ],
)
def test_a_file_as_people_type_it_is_read_and_changed_like_a_clean_one(path, typed):
    path.write_bytes(typed)
    assert file.read(path) == (MEANT, [])
    wanted = replace(MEANT, game_speed=50, sprint="toggle", keys={"fire": ("g",), "sprint": ("x",)})
    file.write(path, file.changes_between(MEANT, wanted), SAY)
    assert file.read(path) == (wanted, [])


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        *(
            (f"music_volume = {value}", "bad_value")
            for value in (101, -5, "nan", "", "true", "[1]")
        ),
        ('quality = "ultra"', "bad_value"),
        ("what is this", "bad_line"),
        ('keys.dodge = ["banana"]', "bad_key"),
        ('keys.dodge = ["escape"]', "bad_key"),
        ('gamepad.dodge = "Start"', "bad_key"),
        ("version = 2", "newer"),
        ("game_sped = 50", "misspelt"),
    ],
)
def test_one_slip_names_its_line_and_costs_nothing_else(path, line, sentence):
    path.write_text(f"# mine\n{line}\n{CLEAN}")
    settings, (bad_line,) = file.read(path)
    assert (settings, bad_line.sentence, bad_line.line) == (MEANT, sentence, 2)
    file.write(path, {("", "sound"): False}, SAY)
    assert line in path.read_text()


@pytest.mark.parametrize("name", sorted(ALLOWED.keys() & BINDINGS.keys()))
def test_a_name_can_be_both_a_setting_and_an_action(path, name):
    wanted = Settings(keys={name: ("g",)}, **{name: ALLOWED[name][1]})
    file.write(path, file.changes_between(Settings(), wanted), SAY)
    assert file.read(path) == (wanted, [])


def test_a_change_keeps_comments_unknown_keys_and_other_tables(path):
    mine = 'pet = "cat # 1"\ngame_speed = 70   # for Zoé\n\n[other]\ngame_speed = 1\n'
    path.write_text(mine, "utf-8")
    file.write(path, {("", "game_speed"): 90, ("gamepad", "fire"): ("face_a",)}, SAY)
    assert path.read_text("utf-8") == mine.replace("70", "90") + '\n[gamepad]\nfire = ["face_a"]\n'


def test_a_new_file_is_true_toml_with_a_comment_over_every_setting(path):
    file.write(path, {("keys", "fire"): ("\\", "#")}, SAY)
    lines = path.read_text("utf-8").splitlines()
    content = tomllib.loads("\n".join(lines))
    assert content["version"] == 1 and content["keys"] == {"fire": ["\\", "#"]}
    for name in ALLOWED:
        above = lines[[line.partition(" ")[0] for line in lines].index(name) - 1]
        assert content[name] == getattr(Settings, name) and above.startswith("# ")


@pytest.mark.parametrize("content", ["#" * 70_000, "\n" * 1001], ids=["bytes", "lines"])
def test_a_file_past_the_limit_is_refused_and_left_alone(path, content):
    path.write_text(content)
    with pytest.raises(Mistake, match=r"settings\.toml"):
        file.write(path, {("", "sound"): False}, SAY)
    assert path.read_text() == content


def test_whatever_the_file_holds_a_change_can_be_read_back(path):
    rng, pieces = Random(1), [*CLEAN.split(), *"[]\"'#=,\n\n\n .\\{", "sprint", '"""', "[gamepad]"]
    for _ in range(400):
        path.write_text("".join(rng.choices(pieces, k=rng.randrange(40))))
        file.write(path, {("", "game_speed"): 60, ("keys", "fire"): ("x",)}, SAY)
        settings, _ = file.read(path)
        assert (settings.game_speed, settings.keys["fire"]) == (60, ("x",)), path.read_text()


def test_an_edit_by_hand_or_by_another_copy_applies_at_once_and_is_not_overwritten(pack, path):
    pack = pack("echo", size=(400, 400))
    path.write_text('language = "en"\nmusic_volume = loud\n')
    pack.frames(35)
    assert "LEVEL 1/3" in pack.texts()
    assert "line 2: music_volume takes 0–100, so it stays 100" in pack.services.notices.text
    file.write(path, {("", "game_speed"): 50}, SAY)
    pack.press("m")
    assert file.read(path)[0] == Settings(sound=False, language="en", game_speed=50)
    assert pack.services.settings.game_speed == 50


def test_an_option_beats_the_file_and_is_not_written_to_it(pack, path):
    path.write_text('language = "fr"\n')
    pack = pack("echo", size=(400, 400), language="en")
    pack.press("m")
    assert "LEVEL 1/3" in pack.texts() and file.read(path)[0].language == "fr"


def test_a_disk_that_refuses_stops_nothing(pack, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(storage, "write_atomically", refuse)
    pack = pack("echo", size=(400, 400), language="en")
    pack.choose(music_volume=30)
    assert (
        pack.services.speaker.levels["music"] == 0.3 and "Read-only" in pack.services.notices.text
    )


@pytest.mark.parametrize(
    "keys",
    [
        'keys = { fire = ["f", "enter"] }  # mine\n',
        "[keys]\nfire = [  # mine\n" + "  # and\n" * 14 + '  "f",\n  "enter",\n]\n',
        '["keys"]  # mine\n\'fire\' = ["""f""", "\\u0065nter"]\n',
    ],
)
def test_valid_toml_means_what_it_says_and_stays_valid_with_its_comments(path, keys):
    path.write_text(CLEAN.partition("[keys]")[0].replace("70", "0x46") + keys)
    assert file.read(path) == (MEANT, [])
    wanted = replace(MEANT, sprint="toggle", keys=MEANT.keys | {"sprint": ("x",)})
    file.write(path, file.changes_between(MEANT, wanted), SAY)
    assert file.read(path) == (wanted, []) and "# mine" in path.read_text()
    assert tomllib.loads(path.read_text())["keys"] == {"fire": ["f", "enter"], "sprint": ["x"]}
