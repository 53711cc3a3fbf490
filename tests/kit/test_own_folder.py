"""A game's relative paths lead to its own folder, and a person's to theirs."""

from pathlib import Path

from helpers.command import lanterne, sim

GAME = """from pathlib import Path
from lanterne.disk import storage
from lanterne import Game

FIRST = open("words.txt").read()

class Words(Game):
    def step(self):
        self.words = FIRST + Path("words.txt").read_text()
        self.home = storage.home().absolute().parent.name
        Path("log.txt").write_text("played")
"""


def test_a_game_finds_its_own_file_wherever_it_is_started_from(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "words.py").write_text(GAME)
    (tmp_path / "game" / "words.txt").write_text("own")
    (tmp_path / "words.txt").write_text("somebody else's")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANTERNE_HOME", "a_relative_home")
    state = sim("game/words.py", "--ticks", "9")["state"]
    assert (state["words"], state["home"]) == ("ownown", tmp_path.name)
    assert lanterne("check", "game/words.py").status == 0
    assert Path.cwd() == tmp_path and [*tmp_path.rglob("log.txt")] == [tmp_path / "game/log.txt"]
