"""What is wrong with a game's files or keys is named at its line, in English and in French."""

import re

import pytest
from helpers.command import lanterne
from helpers.small_games import quarters, write_game, write_tone
from PIL import Image

MAP = '<map orientation="{}" width="{}" height="9999" tilewidth="8" tileheight="8">{}</map>'
ATLAS = '<TextureAtlas imagePath="{}"><SubTexture name="a" x="9" y="0" width="8" height="8"/>{}'
FRAMES = (
    '{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}%s}], "meta": {"image": "hero.png"%s}}'
)
FILES = {
    "outside.xml": ATLAS.format("hero.png", "</TextureAtlas>"),
    "lost.xml": ATLAS.format("gone.png", "</TextureAtlas>"),
    "cut.xml": ATLAS.format("hero.png", "\n<Sub"),
    "other.json": "[1, 2]",
    "vast.json": FRAMES % (', "sourceSize": {"w": 99999, "h": 99999}', ""),
    "tags.json": FRAMES % ("", ', "frameTags": [{"name": "run", "from": 0, "to": 1}]'),
    "broken.gif": "GIF89a\x08\0\x08\0",
    "opus.ogg": "OggS" + "\0" * 24 + "OpusHead",
    "aac.mp3": "\0\0\0\x1cftypM4A ",
    "memo.m4a": "\0\0\0\x1cftypM4A ",
    "broken.png": "\x89PNG",
    "broken.wav": "RIFF",
    "broken.glb": "glTF",
    "broken.tmx": "<map><layer",
    "level.txt": "##\r\n#  x\r\n",
    "huge.txt": "#" * 2000 + "\n#" * 2000,
    "iso.tmx": MAP.format("isometric", 1, ""),
    "huge.tmx": MAP.format("orthogonal", 9999, ""),
    "web.tmx": MAP.format("orthogonal", 1, '<tileset source="https://example.invalid/a.tsx"/>'),
    "lost.tmx": MAP.format("orthogonal", 1, '<tileset firstgid="1" source="gone.tsx"/>'),
}
IN_SET_UP = {
    'Actor(texture="heor.png")': "did you mean 'hero.png'",
    'Actor(texture="coim")': "did you mean 'coin'",
    'Actor(texture="broken.png")': "broken.png is not a whole PNG",
    'Actor(texture="wide.png")': "wide.png is over the limit of 4096 pixels",
    'Actor(texture="https://example.invalid/a.png")': "not a file but a link",
    'Actor(texture="level.txt")': "not of a kind",
    'Actor(texture="hero", animation="rnu")': "is not an animation",
    'Actor(texture=Sheet("hero.png", 8, run=[3, 4]))': "there is no frame 4",
    'Actor(texture=Sheet("hero.png", 64))': "does not fit",
    'Sheet("hero.png", 8, fsp=7.5)': "did you mean 'fps'",
    'Sheet("hero.png", 8, loop=False)': "an animation is a list of frames",
    'Sheet("hero.png", 8, margin=-1)': "margin is a whole number",
    "Sheet([])": "a list of pictures",
    'Actor(texture=Sheet("hero.png", 8, fsp=12))': "did you mean 'fps'",
    'Actor(texture=Sheet("hero.png", 7, spacng=2))': "did you mean 'spacing'",
    'Actor(texture=Sheet(["hero.png", "heor.png"]))': "did you mean 'hero.png'",
    'Actor(texture="outside.xml")': "'a' of outside.xml is outside its picture",
    'Actor(texture="lost.xml")': "lost.xml needs 'gone.png'",
    'Actor(texture="cut.xml")': "cut.xml is not a whole atlas: see line 2",
    'Actor(texture="other.json")': "other.json is not an atlas",
    'Actor(texture="vast.json")': "vast.json is over the limit",
    'Actor(texture="tags.json")': "the tag 'run' of tags.json",
    'Actor(texture="broken.gif")': "broken.gif is not a whole",
    'Actor(texture="long.gif")': "long.gif is over the limit",
    'Actor(model="robot.glb")': "canvas_size = None",
    'Actor(gravity="down")': "gravity must be a number",
    'Background("skye")': "did you mean 'sky'",
    'TileMap(["##", "#  x"], {"#": "red"})': "line 2, column 4",
    'TileMap(["#"], {"##": "red"})': "not one letter",
    'TileMap(["#"], {"#": "brik"})': "did you mean 'brick'",
    'TileMap("huge.txt", {"#": "red"})': "huge.txt has 2000×2001 cells",
    'TileMap("huge.tmx")': "huge.tmx has 9999×9999 cells",
    'TileMap("iso.tmx")': "iso.tmx is isometric",
    'TileMap("web.tmx")': "not a file but a link",
    'TileMap("lost.tmx")': "lost.tmx needs 'gone.tsx'",
    'TileMap("broken.tmx")': "broken.tmx is not a whole file",
}
IN_3D = {
    'Actor(model="broken.glb")': "broken.glb cannot be shown",
    'Actor(model="robot", animation="wlak")': "not a clip of robot.glb",
    'Actor(model="cueb")': "did you mean 'cube'",
}
IN_THE_CLASS = {
    'controls = {"jump": "spcae"}': "did you mean 'space'",
    'controls = ("move", "fire")': 'controls should look like {"jump": "space"}',
    'controls = {"jump": "escape"}': "Lanterne keeps 'escape'",
    'controls = {"jump": "F3"}': "Lanterne keeps 'F3'",
    'controls = {"2:jump": "x"}': "there is no seat 2",
    "players = 5": "from 1 to 4",
    'sounds = {"won": "bep.wav"}': "did you mean 'beep.wav'",
    'music = "broken.wav"': "broken.wav is not a whole WAV",
    'music = "opus.ogg"': "opus.ogg is Opus sound",
    'music = "aac.mp3"': "aac.mp3 is AAC (M4A) sound",
    'music = "memo.m4a"': "export it as Ogg Vorbis",
    'music = "empty.wav"': "empty.wav has no sound in it",
    'music = "long.wav"': "long.wav is over the limit of 10 minutes",
}
CASES = [
    *((f"self.add({code})", "levels = 1", 5, cause) for code, cause in IN_SET_UP.items()),
    *((f"self.add({code})", "canvas_size = None", 5, cause) for code, cause in IN_3D.items()),
    *(("pass", line, 3, cause) for line, cause in IN_THE_CLASS.items()),
]
ENGLISH = re.compile(r"\b(the|is|not|no|has|of|to|and|with|must|cannot|there|did)\b")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode("latin-1"))
    quarters().save(folder / "hero.png")
    Image.new("1", (5000, 2)).save(folder / "wide.png")
    Image.new("P", (4096, 4096)).save(folder / "long.gif")
    dot = b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0"  # a frame of one pixel
    (folder / "long.gif").write_bytes((folder / "long.gif").read_bytes()[:-1] + dot * 9999 + b";")
    write_tone(folder / "empty.wav", seconds=0)
    write_tone(folder / "beep.wav")
    write_tone(folder / "long.wav", rate=1000, width=1, seconds=700)
    return folder


@pytest.mark.parametrize(("set_up", "settings", "line", "cause"), CASES)
def test_it_is_named(folder, set_up, settings, line, cause):
    file = write_game(folder, set_up, settings=settings)
    english, french = (lanterne("sim", file, "--language", each) for each in ("en", "fr"))
    assert english.status == 2 and f"small.py:{line}: " in english.err and cause in english.err
    assert not ENGLISH.findall(french.err.partition("small.py")[2])


def test_an_unknown_letter_is_named_in_the_maps_own_file(folder):
    answer = lanterne("check", write_game(folder, 'self.add(TileMap("level.txt", {"#": "red"}))'))
    assert "level.txt:2: 'x' is not in the legend: it is at line 2, column 4" in answer.out
