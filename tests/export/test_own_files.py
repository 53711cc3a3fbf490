"""Which files are a game: all that it can load, and none that it only mentions."""

import io
import json
import zipfile

import pytest
from PIL import Image

from lanterne.app.course import hand_ins
from lanterne.app.export.own_files import files_of
from lanterne.catalog.catalog import Catalog, entry_at

PRIVATE = ("password.txt", "gold.jpg", "gold2.jpg", "holiday.png", "jump.wav", "star.glb")
PRIVATE += ("Pictures/passport.jpg", "Music/memo.ogg", "old/cat.png", "notes.py", "my_pet.png")
PRIVATE += ("hero/me.jpg", "Teal/ring.jpg", "sheet.png", "coin/notes.txt")
GAME = "from lanterne import *\nclass Mine(Game):\n    def step(self):\n        {}\n"
SCRIPT = "from ursina import *\napp = Ursina()\n{}\napp.run()\n"
MAP = """<map tilewidth="8" tileheight="8" width="1" height="1">
<editorsettings><export target="password.txt"/></editorsettings>
<tileset firstgid="1" source="sets/t.tsx"/><objectgroup><object name="holiday.png"><properties>
<property name="texture" value="cat"/><property name="says" value="gold.jpg"/>
</properties></object></objectgroup></map>"""
CONTENTS = {
    "map.tmx": MAP,
    "sets/t.tsx": '<tileset><image source="../t.png"/></tileset>',
    "quiz.json": json.dumps([{"ask": "holiday", "picture": "cat"}, {"picture": "dog.png"}]),
    "list.txt": "a.txt\nb.txt\n",
    "cast.csv": "says,looks\nholiday,cat\n",
    "fox.gltf": json.dumps(
        {"asset": {"copyright": "password.txt"}, "images": [{"uri": "a%20b.png"}]}
    ),
    "sea.frag": '#include "wave.glsl"\n// "password.txt"',
    "ship.obj": "mtllib paint.mtl\n",
    "paint.mtl": "map_Kd -s 1 1 1 cat.png\n",
    "hero.json": json.dumps(
        {"frames": [{"frame": dict.fromkeys("xywh", 1)}], "meta": {"image": "C:\\Art\\cat.png"}}
    ),
    "pack.xml": '<a imagePath="sheet.png"><SubTexture name="holiday.png" {}/></a>'.format(
        'x="0" y="0" width="1" height="1"'
    ),
    "level2.py": "looks = dict(texture='cat')",
}

# What is in `step`, what comes after the class, and the files that it needs.
GAMES = [
    ('Text("password.txt"), Text("Pictures"), Text("holiday"), Actor(color="gold")', "", ""),
    ('Actor(model="star"), print(Path(__file__).parent / "password.txt")', "", ""),
    (
        'self.name = "holiday"',
        "class A(Actor):\n name = 'cat'\n def f(self): self.texture = self.name",
        "cat.png",
    ),
    (
        "pass",
        'class B(Mine): sounds, music = {"holiday": "jump", "b": "boing"}, "song.ogg"',
        "boing.wav song.ogg",
    ),
    ('self.n += 1; self.pet.texture = f"{self.n}_pet.png"', "Mine.n = 1", "1_pet.png 12_pet.png"),
    (
        'Actor(texture=f"{self.setup.mode}_pet.png"), Actor(texture=f"{self.difficulty}_pet.png")',
        'class B(Mine): modes, difficulty = {"calm": Mode(), "wild": Mode()}, "easy"',
        "wild_pet.png easy_pet.png",
    ),
    ('Actor(texture="run%02d.png" % self.ticks)', "", "run01.png run02.png"),
    ('Actor(texture="{}_{n}".format(PET, n=2))', 'PET = "Cat".lower()', "assets/CAT_2.PNG"),
    (
        'Actor(texture=self.rng.choice(PETS) + ".png")',
        'PETS = ["cat"]\nPETS.append("dog")',
        "cat.png dog.png",
    ),
    (
        "for word, looks in ALL: Text(word), Actor(texture=looks)",
        'ALL = [("holiday", "cat")]',
        "cat.png",
    ),
    ("for word, looks in ALL.items(): Background(looks)", 'ALL = {"holiday": "cat"}', "cat.png"),
    (
        'Actor(texture=ALL[self.level]["looks"])',
        'ALL = [dict(looks="cat", word="holiday")]',
        "cat.png",
    ),
    ("Actor(**LOOKS)", 'LOOKS = {"texture": "cat", "word": "holiday"}', "cat.png"),
    ('Actor(**{**BASE, "x": 1})', 'BASE = {**BASE, "texture": "cat", "w": "holiday"}', "cat.png"),
    ('Actor(texture=f"{a()}_{b()}.png"), Text(f"{a()}.txt")', "", ""),
    ('n = "holiday"; Text(n); n = "cat"; Actor(texture=n)', "", "cat.png"),
    ("for n in A: Sprite(n[:-4])", 'A = ["cat.txt"]\nfor n in ["holiday"]: Text(n)', "cat.png"),
    ("for k in Kind: Actor(texture=k.name)", "class Kind(Enum): CAT = 1", "cat.png"),
    ('open(os.path.join("data", "_".join(["a", "b"])))', "", "data/a_b"),
    ("shuffle(P); Actor(texture=P[0])", 'P = ["cat", "dog"]', "cat.png dog.png"),
    (
        'Pet("holiday", "cat")',
        "class Pet(Actor):\n def __init__(self, word, kind): super().__init__(texture=kind)",
        "cat.png",
    ),
    (
        'Actor(texture=Kind("holiday", "cat").looks)',
        "class Kind(NamedTuple):\n word: str\n looks: str",
        "cat.png",
    ),
    ("pass", "class Cat(Actor):\n def f(self): self.texture = type(self).__name__", "cat.png"),
    (
        'self.after(9, self.wear, "cat")',
        "class A:\n def wear(self, hat): setattr(self, 'texture', hat)",
        "cat.png",
    ),
    (
        'Cave(f"level{self.level}", LEGEND)',
        'class Cave(TileMap): pass\nLEGEND = {"#": "cat", ".": [Floor("dog"), Sheet("t")]}',
        "level1.txt level2.txt cat.png dog.png t.png",
    ),
    (
        'TM(source="map.tmx")',
        "from lanterne import TileMap as TM",
        "map.tmx sets/t.tsx t.png cat.png",
    ),
    (
        'Actor(model="fox"), Theme(family="my.ttf"), self.view.loop("hum")',
        "",
        "fox.gltf my.ttf hum.ogg a?b.png",
    ),
    (
        'Quad(self, (0, 0), "shape.vert", Path(__file__).parent / "sea.frag")',
        "",
        "sea.frag wave.glsl",
    ),
    (
        'open(here("a.txt")), open(here("password.txt"), "a")',
        "def here(name): return os.path.join(os.path.dirname(__file__), name)",
        "a.txt",
    ),
    (
        'BEST.write_text(BEST.read_text() + "1")',
        'BEST = Path(__file__).with_name("best.txt")',
        "best.txt",
    ),
    (
        'np.load("data/a.npy"), Image.open("cat.png"), Path("a.txt").open()',
        "",
        "data/a.npy cat.png a.txt",
    ),
    (
        'for q in json.load(open("quiz.json")): Text(q["ask"]), Actor(texture=q["picture"])',
        "",
        "quiz.json cat.png dog.png",
    ),
    (
        'for row in csv.DictReader(open("cast.csv")): Actor(texture=row["looks"])',
        "",
        "cast.csv cat.png",
    ),
    ('for line in open("list.txt"): TileMap(line.strip())', "", "list.txt a.txt b.txt"),
    (
        'for p in Path("pets").glob("*.png"): Actor(texture=f"pets/{p.stem}")',
        "",
        "pets/a.png pets/b.png",
    ),
    ('[open(n) for n in os.listdir() if n.startswith("level")]', "", "level1.txt"),
    ('[open(n) for n in os.listdir(".") if is_wanted(n)]', "", ""),
    (
        'Actor(texture=f"{unknown()}.png"), Actor(texture=unknown()), open(unknown())',
        "",
        "assets/a.png",
    ),
    ('import_module(f".level{self.level}", __package__)', "", "level2.py cat.png"),
    ('Sheet([f"run{n}" for n in (1, 2)], holiday="gold")', "", "run1.png run2.png"),
    (
        'Sheet("art/hero.json"), Actor(texture="pack.xml")',
        "",
        "art/hero.json art/cat.png pack.xml pack.png",
    ),
    ('Sheet("coin"), Sheet(f"{unknown()}_walk"), Sheet(unknown())', "", "coin/1.png my_walk/1.png"),
    ('Actor(texture="hero"), Sheet("hero", 8), TileMap("a", {"#": "teal"})', "", ""),
    ('Actor(texture="cat")', "oops(\nimport level2", "cat.png level2.py"),
]
SCRIPTS = [
    ('Text("holiday"), Button("password.txt", color="gold"), Entity(name="Pictures")', ""),
    (
        'Entity(model="ship", texture="dog"), Audio("hum")',
        "art/ship.obj art/paint.mtl art/cat.png a/dog.png b/hum.ogg",
    ),
    (
        'Animation("run"), Sprite("cat"), Text.default_font; Text(font="my")',
        "run_1.png run_2.png cat.png fonts/my.ttf",
    ),
]


def on_a_desktop(folder, text, names=()):
    for name in (*PRIVATE, *names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(CONTENTS.get(name.removeprefix("art/"), "#"))
    (folder / "mine.py").write_text(text, "utf-8")
    return folder / "mine.py"


def inside(paths, folder):
    return {path.relative_to(folder).as_posix() for path in paths}


@pytest.mark.parametrize(
    ("text", "needed"),
    [(GAME.format(step) + more, needed) for step, more, needed in GAMES]
    + [(SCRIPT.format(line), needed) for line, needed in SCRIPTS],
    ids=[row[0][:40] for row in GAMES + SCRIPTS],
)
def test_it_takes_what_can_be_loaded_and_nothing_else(tmp_path, text, needed):
    Catalog()  # for the stock's sounds
    needed = {name.replace("?", " ") for name in needed.split()}
    own = files_of(entry_at("mine", on_a_desktop(tmp_path, text, needed)), may_run=False)
    assert inside(own.carried, tmp_path) == needed | {"mine.py"}


def test_a_trial_finds_what_reading_cannot_and_changes_nothing(tmp_path):
    step = 'Actor(texture="tac"[::-1]), open("txt.a"[::-1]).read(), open("password.txt", "w")'
    file = on_a_desktop(tmp_path, GAME.format(step), ["a.txt"])
    Image.new("RGB", (4, 4)).save(tmp_path / "cat.png")
    archive = zipfile.ZipFile(io.BytesIO(hand_ins.zip_of(Catalog().find(str(file)))))
    assert archive.namelist() == ["a.txt", "cat.png", "mine.py"]
    assert (tmp_path / "password.txt").read_text() == "#"


def test_it_says_what_it_was_unsure_of_and_what_cannot_go(tmp_path):
    step = 'Actor(texture=unknown() + ".jpg"), open("../a.txt"), open(".best"), open(".best", "w")'
    file = on_a_desktop(tmp_path / "in", GAME.format(step), ["../a.txt", ".best"])
    own = files_of(entry_at("mine", file), may_run=False)
    assert own.carried == {file} and own.stranded == {tmp_path / "a.txt"}
    assert inside(own.left_out, file.parent) == {"gold.jpg", "gold2.jpg"}
