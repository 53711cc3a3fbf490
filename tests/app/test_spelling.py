"""A name in the wrong letters, or a word in French, is answered with the right one."""

import pytest

from lanterne.loading import sources
from lanterne.loading.problems import explain

SCRIPT, GAME = "from ursina import *", "from lanterne import Actor, Game"


@pytest.mark.parametrize(
    ("top", "line", "advice"),
    [
        (SCRIPT, "entity(x=1)", "'Entity'"),
        (SCRIPT, "color.jaune", "Write color.yellow"),
        (SCRIPT, "color.Red", "Write color.red"),
        (SCRIPT, 'Entity(color="vert")', "like color.green"),
        (GAME, "alive = vrai", "Write True"),
        (GAME, "text('a')", "Write Text, and add it"),
        (GAME, "class Coin(Entity): pass", "Write Actor, and add it"),
        (GAME, "If 1: pass", "Write if"),
        (GAME, 'sounds = {"a" = "b"}', "`:` in place of `=`"),
        (GAME, "Actor(1; 2)", "`,` in place of `;`"),
        (GAME, "title = «a»", '`"` in place of `«`'),
    ],
)
def test_the_word_that_was_meant(tmp_path, monkeypatch, top, line, advice):
    (file := tmp_path / "game.py").write_text(f"{top}\n{line}\n", "utf-8")
    monkeypatch.setitem(sources.LOADED, file, file.read_bytes())
    with pytest.raises(Exception, match=r".+") as caught:
        exec(compile(file.read_bytes(), str(file), "exec"), {})
    problem = explain(caught.value, file)
    assert problem.line == 2 and advice in problem.cause()
