"""Every reader, on damaged copies of a good file: each copy works, or gets a sentence."""

import ast
import json
import re
import wave
from random import Random

import pytest
from helpers.command import ROOT, lanterne
from helpers.glb import packed, pillar
from helpers.rules import runs
from PIL import Image

from lanterne import tuning
from lanterne.app.play.saves import Saves
from lanterne.app.settings import file as settings_file
from lanterne.app.studio import write_back
from lanterne.assets import glb
from lanterne.assets.library import Library
from lanterne.catalog.catalog import Catalog
from lanterne.disk import storage
from lanterne.disk.records import Records, Result
from lanterne.errors import Mistake

STORED = ROOT / "tests" / "stored"
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1e308,
    -1e308,
    float("nan"),
    float("inf"),
    10**40,
    "",
    "x",
    "\ud800",
    [],
    {},
    [[]],
    0.5,
]
ODD_TEXT = [
    "",
    "-",
    "9" * 5000,
    "nan",
    "inf",
    "1e999",
    "-1e308",
    "0",
    "\0",
    "é",
    "²",
    "٣",
    "=",
    ",",
    "\n",
    ":",
    "#",
    '"',
    "[",
    "\ufeff",
    "\u2028",
]


def damaged_text(text, rng):
    words = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        words[rng.randrange(len(words))] = rng.choice([*ODD_TEXT, rng.choice(words)])
    return "".join(words)


def damaged_bytes(content, rng):
    at = rng.randrange(len(content))
    return rng.choice(
        [content[:at], content[:at] + rng.randbytes(3) + content[at + 3 :], b"\xff\xfe" + content]
    )


def damaged_json(text, rng):
    """Still JSON, with one part taken out or changed."""
    part = whole = json.loads(text)
    while True:
        key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (isinstance(part[key], dict | list) and part[key] and rng.random() < 0.88):
            break
        part = part[key]
    if rng.random() < 0.15:
        del part[key]
    else:
        part[key] = rng.choice(ODD_VALUES)
    return json.dumps(whole)


def copies_of(path, count):
    rng, text = Random(path.name), path.read_text("utf-8")
    for _ in count:
        roll = rng.random()
        if roll < 0.1:
            yield damaged_bytes(text.encode(), rng)
        else:
            damage = damaged_json if path.suffix == ".json" and roll > 0.2 else damaged_text
            yield damage(text, rng).encode()


def assert_answered(answer):
    assert answer.status in (0, 2) and "NaN" not in answer.out and "Infinity" not in answer.out
    assert answer.status == 0 or (len(answer.err) < 900 and "/entities/" not in answer.err), (
        answer.err
    )


def test_input_files_and_replays(tmp_path):
    path = tmp_path / "run.txt"
    for name in ("fil", "echo"):
        for content in copies_of(STORED / f"{name}.best.txt", runs(40, 1500)):
            path.write_bytes(content)
            assert_answered(lanterne("sim", name, "--inputs", path, "--ticks", 90, "--json"))


@pytest.mark.parametrize("name", Catalog().entries)
def test_set(name):
    rng, names = Random(name), list(tuning.values(Catalog().find(name).game.tuning))
    values = [*ODD_TEXT, "true", "1", "2", "0.001", "1e-300", "1e9", "99999", "-5", "50"]
    for _ in runs(6, 500):
        change = f"{rng.choice(names)}={rng.choice(values)}"
        answer = lanterne("sim", name, "--autopilot", "--set", change, "--ticks", 120, "--json")
        assert_answered(answer._replace(err=answer.err + change[:99] * bool(answer.status)))


def test_settings(home):
    home.mkdir()
    for content in copies_of(STORED / "settings.toml", runs(150, 5000)):
        (home / "settings.toml").write_bytes(content)
        try:
            settings, _ = settings_file.read(home / "settings.toml")
        except Mistake:
            continue
        assert 50 <= settings.game_speed <= 100 and settings.language in ("auto", "fr", "en")


def test_records_and_what_games_remember(pack, home):
    pack = pack(size=(64, 64))
    home.mkdir(exist_ok=True)
    for number, content in enumerate(copies_of(STORED / "records.json", runs(60, 2500))):
        (home / "records.json").write_bytes(content)
        pack.services.records = records = Records()
        if records.set_aside_as:
            assert (home / records.set_aside_as).read_bytes() == content
            (home / records.set_aside_as).unlink()
        elif number % 3 == 0:
            for name in ("fil", "mare", "hub"):
                pack.director.switch_to(name)
                pack.frames(2)
                assert pack.director.studio.problem is None and not (home / "logs").exists(), (
                    content
                )
        assert records.submit("new", Result(1))


@pytest.mark.parametrize("name", Catalog().entries)
def test_saves(pack, home, name):
    services = pack(size=(64, 64)).services
    (home / "saves").mkdir(parents=True)
    for content in copies_of(STORED / "saves" / f"{name}.json", runs(8, 400)):
        (path := home / "saves" / f"{name}.json").write_bytes(content)
        services.notices.text = ""
        if run := Saves(services).load(services.catalog.find(name)):
            for _ in range(20):
                run.tick()
            assert json.dumps(run.report(), allow_nan=False)
            run.close()
        if not path.exists():
            (aside,) = path.parent.iterdir()
            assert aside.read_bytes() == content and aside.name in services.notices.text
            aside.unlink()
        else:
            assert run


def test_models_and_their_choices(home):
    (home / "models").mkdir(parents=True)
    path, rng, whole = home / "model.glb", Random(0), pillar(["Walk"])
    length = int.from_bytes(whole[12:16], "little")
    for _ in runs(200, 10_000):
        path.write_bytes(
            packed(json.loads(damaged_json(whole[20 : 20 + length], rng)), whole[28 + length :])
        )
        try:
            assert 0 < glb.inspect(path) <= glb.MOST_TRIANGLES
        except glb.BadModel as bad:
            assert bad.cause
    for content in copies_of(STORED / "choices.json", runs(40, 1000)):
        (home / "models" / "choices.json").write_bytes(content)
        library = Library(["ship"], lambda *_, **__: None)
        library.poll()
        library.choose("ship", None)


def test_the_write_back_changes_one_number_and_nothing_else():
    rng = Random(0)
    files = sorted((ROOT / "scenes").glob("*/tuning.py"))
    for _ in runs(60, 3000):
        text = rng.choice(files).read_text("utf-8").replace("=", rng.choice(["=", " = ", "=\f"]), 9)
        text = text.replace("\n", rng.choice(["\n", "\r\n"]))
        content = text.encode(rng.choice(["utf-8", "utf-8-sig"]))
        try:
            tree = ast.parse(text)
        except SyntaxError:
            continue
        numbers = [
            n.value
            for n in ast.walk(tree)
            if isinstance(n, ast.keyword) and write_back.is_number(n.value)
        ]
        node, value = rng.choice(numbers), rng.choice([0, -3, 1e-7, 2.5e20, True, 0.1 + 0.2])
        after = storage.decode(write_back.edited(content, {node: value}))[0].lstrip("\ufeff")
        changed = [
            n
            for n, (a, b) in enumerate(zip(text.split("\n"), after.split("\n"), strict=True), 1)
            if a != b
        ]
        assert changed in ([], [node.lineno]) and ast.parse(after)


@pytest.mark.parametrize(
    "name", ["records.json", "saves/echo.json", "settings.toml", "run.txt", "models/choices.json"]
)
def test_a_huge_file_is_refused_without_being_read_whole(pack, home, name, monkeypatch):
    path, sizes = home / name, []
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        file.truncate(2**28)
    monkeypatch.setattr(
        storage,
        "decode",
        lambda content, real=storage.decode: sizes.append(len(content)) or real(content),
    )
    if name == "run.txt":
        assert "larger than" in lanterne("sim", "echo", "--inputs", path).err
    elif name.startswith("models"):
        told = []
        Library(["ship"], lambda *said, **_: told.append(said))
        assert told
    else:
        assert path.stem in pack(size=(400, 400)).services.notices.text
    assert max(sizes, default=0) < 2**20


TILED = """<map orientation="orthogonal" version="1.10" width="2" height="2" tilewidth="8"
tileheight="8" infinite="0" renderorder="right-down" nextobjectid="1" nextlayerid="2">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="a.png" width="16" height="16"/></tileset>
<layer id="1" name="walls" width="2" height="2"><data encoding="csv">1,0,2,3</data></layer></map>"""
USES = {
    "a.png": 'self.add(Actor(texture="a.png"))',
    "a.wav": 'self.emit("go")',
    "a.txt": 'self.add(TileMap("a.txt", {"#": "red", "o": Actor}))',
    "a.tmx": 'self.add(TileMap("a.tmx"))',
}


@pytest.mark.parametrize("name", USES)
def test_a_games_own_pictures_sounds_and_maps(tmp_path, name):
    Image.radial_gradient("L").resize((16, 16)).save(tmp_path / "a.png")
    with wave.open(str(tmp_path / "a.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(range(40)))
    (tmp_path / "a.txt").write_text("####\n#.o#\n####\n")
    (tmp_path / "a.tmx").write_text(TILED)
    (tmp_path / "mine.py").write_text(
        "from lanterne import Actor, Game, TileMap\nclass Mine(Game):\n"
        f'    sounds = {{"go": "a.wav"}}\n    def set_up(self):\n        {USES[name]}\n'
    )
    answer = lanterne("check", tmp_path / "mine.py")
    assert answer.status == 0, answer
    rng, good = Random(name), (tmp_path / name).read_bytes()
    for _ in runs(5, 300):
        is_text = name in ("a.txt", "a.tmx") and rng.random() < 0.8
        bad = damaged_text(good.decode(), rng).encode() if is_text else damaged_bytes(good, rng)
        (tmp_path / name).write_bytes(bad)
        status, out, err = lanterne("check", tmp_path / "mine.py")
        assert status == 0 or (status == 1 and re.search(r"\ba\.\w{3}", out)), (bad, out, err)
        assert len(out) < 900
