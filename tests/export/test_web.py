"""What a game's page holds, and what is refused. tests/browser plays the pages."""

import http.client
import json
import threading
from html.parser import HTMLParser

import pytest
from helpers.command import lanterne
from helpers.pages import exported, unbundled

from lanterne.app.export.web import serving
from lanterne.app.export.web.refusals import ursinas_names_in
from lanterne.errors import Mistake

TITLE = "</title><script>alert('$title')</script>"
GAME = f"""\
from lanterne import Actor, Game, play
{{}}

class Tiny(Game):
    title = "{TITLE}"

    def set_up(self):
        self.words_read = open("words.txt").read()
        self.add(Actor(100, 100))

    def never(self):
        {{}}
"""


def game_with(folder, top="", inside="pass"):
    (folder := folder / "tiny").mkdir()
    (folder / "game.py").write_text(GAME.format(top, inside), "utf-8")
    (folder / "words.txt").write_text("lamp")
    return folder


class Titles(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.texts = {}
        self.feed(page.decode())

    def handle_data(self, data):
        self.texts[self.lasttag] = self.texts.get(self.lasttag, "") + data


def test_a_page_has_the_game_and_its_packages_and_nothing_private(installed, tmp_path):
    game = game_with(tmp_path, inside="import inflection, html")
    (game / "requirements.txt").write_text("inflection==0.5.1\n")
    (game / "diary.txt").write_text("my secret")
    (game / ".env").write_text("my secret")
    page = exported(installed, game, tmp_path)
    inside = unbundled(page)
    assert inside["pack/game/tiny/words.txt"] == b"lamp"
    assert "packages/inflection/__init__.pyc" in inside
    assert b"html/__init__.pyc" in inside["python_stdlib.zip"]
    assert b"xml/dom/minidom.pyc" not in inside["python_stdlib.zip"]
    for private in ("my secret", str(tmp_path), str(installed.folder)):
        assert not [name for name, each in (page | inside).items() if private.encode() in each]
    about = next(page[name] for name in page if name.endswith("/about.json"))
    assert json.loads(about)["title"] == TITLE
    texts = Titles(page["index.html"]).texts
    assert texts["title"].strip() == TITLE
    assert "alert" not in texts.get("script", "")
    assert next(tmp_path.glob("*.zip")).stat().st_size < 12_000_000


@pytest.mark.parametrize(
    ("top", "inside", "line", "named"),
    [
        ("from ursina import Slider", "pass", 2, "Slider"),
        ("from ursina.prefabs.health_bar import HealthBar", "pass", 2, "health_bar"),
        ("import ursina as u", "u.Sky()", 12, "Sky"),
        ("from ursina import *", "EditorCamera()", 12, "EditorCamera"),
        ("from ursina import Entity", "Entity(billboard=True)", 12, "billboard"),
        ("from ursina import Entity", "Entity().collider = 'box'", 12, "collider"),
        ("", "self.hero.billboard = True", 12, "billboard"),
        ("from ursina.shader import Shader", "self.shader = Shader()", 2, "shader"),
        ("import ursina.shaders as s", "self.shader = s.normals_shader", 2, "shaders"),
        ("", "import threading", 12, "threading"),
        ("from PIL import Image", "pass", 2, "PIL"),
    ],
)
def test_what_a_browser_lacks_is_told_at_its_line(tmp_path, home, top, inside, line, named):
    game = game_with(tmp_path, top, inside)
    status, _, said = lanterne("export", game, "--for", "web", "--out", tmp_path)
    assert status == 2 and f"game.py:{line}" in said and named in said
    assert not (home / "downloads").exists() and not [*tmp_path.glob("*.zip")]


def test_a_collider_that_is_not_ursinas_may_go(tmp_path):
    own = "class Ball:\n    def __init__(self):\n        self.collider = 3\nBall().collider = 4\n"
    (file := tmp_path / "game.py").write_text(own + "hero.billboard = False\n")
    assert not [*ursinas_names_in(file)]


def test_a_script_is_told_that_it_cannot_go(tmp_path):
    (script := tmp_path / "cube.py").write_text("from ursina import *\n\napp = Ursina()\napp.run()")
    status, _, said = lanterne("export", script, "--for", "web", "--out", tmp_path)
    assert status == 2 and "cube.py:3" in said


def test_a_package_with_no_wheel_for_the_browser_is_told_at_its_import(installed, tmp_path):
    game = game_with(tmp_path, inside="import pymunk")
    (game / "requirements.txt").write_text("pymunk\n")
    with pytest.raises(AssertionError, match=r"game\.py:12.*pymunk.*no wheel for the browser"):
        exported(installed, game, tmp_path)


def test_only_the_pages_own_files_are_served_and_only_to_this_computer():
    def get(path, host="127.0.0.1"):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", path, headers={"Host": host})
        answer = connection.getresponse()
        return answer.status, answer.getheader("Content-Type"), answer.read()

    with serving.server_of({"index.html": b"page", "a b.mjs": b"code"}, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        assert server.server_address[0] == "127.0.0.1"
        assert get("/?seed=3") == (200, "text/html", b"page")
        assert get("/a%20b.mjs") == (200, "text/javascript", b"code")
        assert get("/../README.md")[0] == get("/", host="elsewhere.test")[0] == 404
        with pytest.raises(Mistake, match="--port"):
            serving.server_of({}, server.server_port)
        server.shutdown()
