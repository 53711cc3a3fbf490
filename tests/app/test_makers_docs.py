"""The steps of "Writing a game" and the examples of the reference, done as a reader does them."""

import ast
import json
import re
import textwrap

import pytest
from helpers.command import ROOT, lanterne, sim
from helpers.docs import MAKERS_PAGES, blocks_of
from helpers.workshop import until_noticed

import lanterne as front_door

REFERENCE = ROOT / "docs" / "reference.md"
EXAMPLES = [
    block
    for page in MAKERS_PAGES
    for block in blocks_of(ROOT / "docs" / page)
    if block.marker.startswith("example")
]
STEPS = [b for b in blocks_of(ROOT / "docs" / "writing-a-game.md") if b.marker.startswith("step")]
WORLD = {
    "defs": {"layers": [], "tilesets": [], "entities": [{"identifier": "Door"}]},
    "levels": [{"identifier": "Start", "pxWid": 320, "pxHei": 240, "layerInstances": []}],
}


def stages():
    """The whole file, after each block."""
    tree = ast.parse(STEPS[0].code)
    yield STEPS[0].code
    for block in STEPS[1:]:
        where, new = block.marker.split()[1], ast.parse(textwrap.dedent(block.code)).body
        if where == "top":
            tree.body[2:2] = new
        for node in (node for node in tree.body if getattr(node, "name", "") == where):
            replaced = {each.name for each in new if isinstance(each, ast.FunctionDef)}
            node.body = [old for old in node.body if getattr(old, "name", "") not in replaced] + new
        yield ast.unparse(tree)


def test_each_step_is_taken_in_by_the_running_game(pack, tmp_path):
    file, (first, *later) = tmp_path / "catch.py", stages()
    file.write_text(first)
    pack = pack(str(file), size=(400, 300), language="en")
    pack.director.editor.watcher.start()
    for text in later:
        file.write_text(text)
        until_noticed(pack)
        pack.frames(70)
        assert not pack.director.studio.problem and not pack.scene.run.restarted_because
    assert pack.game.ticks > 70 * len(later)
    assert {f"Lives: {pack.state['lives']}", f"Score: {pack.state['score']}"} <= set(pack.texts())


def test_each_step_passes_check_and_the_last_can_be_won_and_lost(tmp_path):
    file = tmp_path / "catch.py"
    for text in stages():
        file.write_text(text)
        assert lanterne("check", file).out == "No mistakes in catch.\n"
    assert sim(file)["outcome"] == "lost"
    pilot = "def chase(game):\n    while True:\n        [b], s = game.all(Basket), game.all(Star)\n"
    pilot += "        yield hold() if not s else hold('left' if s[0].x < b.x else 'right')\n"
    file.write_text(f"{text}\nfrom lanterne import hold\n{pilot}Catch.pilots = {{'chase': chase}}")
    assert sim(file, "--autopilot")["outcome"] == "won"


def test_each_name_of_the_front_door_has_an_entry_whose_example_uses_it():
    entries = dict(re.findall(r"(?s)\n### `(\w+)`(.*?)(?=\n##|$)", REFERENCE.read_text("utf-8")))
    assert sorted(entries) == sorted(front_door.__all__)
    for name, entry in entries.items():
        assert re.search(rf"(?s)```python.*\b{name}\b", entry), name


@pytest.mark.parametrize("block", EXAMPLES, ids=str)
def test_each_example_has_no_mistakes_and_is_drawn(pack, tmp_path, block):
    text, set_up = f"from lanterne import *\n{block.code}", "pass\n"
    if block.code.startswith("self."):
        text, set_up = "from lanterne import *\n", block.code
    if not re.search(r"(?m)^class \w+\(\w*Game\)", text):
        set_up += "".join(f"self.add({name}())\n" for name in re.findall(r"class (\w+)", text))
        text += "class Example(Game):\n" + "    canvas_size = None\n" * ("3d" in block.marker)
        text += "    def set_up(self):\n" + textwrap.indent(set_up, " " * 8)
    (tmp_path / "example.py").write_text(text, "utf-8")
    (tmp_path / "world.ldtk").write_text(json.dumps(WORLD))
    assert lanterne("check", tmp_path / "example.py").out == "No mistakes in example.\n"
    screen = "title" if "def dress_page" in text else ""
    pack = pack("example", size=(64, 64), scenes=[tmp_path], quality="low", screen=screen)
    pack.frames(2, drawn=True)
    if "def react" in text:
        pack.press("space", *pack.game.view_controls.values(), frames=31)
    if "def xray" in text:
        pack.press("f3")
    if "pen.offer" in text:
        pack.press("f2")
        assert pack.director.studio.film_choice.player
    assert not pack.director.studio.problem
