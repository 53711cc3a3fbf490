"""A game's relative paths lead to its own folder, and a person's to theirs."""

from pathlib import Path

from helpers.command import lanterne, sim

GAME = """from pathlib import Path
from lanterne import Game

FIRST = open("words.txt").read()

class Words(Game):
    def step(self):
        self.words = FIRST + Path("words.txt").read_text()
        Path("log.txt").write_text("played")
"""


def test_a_game_finds_its_own_file_wherever_it_is_started_from(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "words.py").write_text(GAME)
    (tmp_path / "game" / "words.txt").write_text("own")
    (tmp_path / "words.txt").write_text("somebody else's")
    monkeypatch.chdir(tmp_path)
    assert sim("game/words.py", "--seconds", "1")["state"]["words"] == "ownown"
    assert lanterne("check", "game/words.py").status == 0
    assert Path.cwd() == tmp_path and [*tmp_path.rglob("log.txt")] == [tmp_path / "game/log.txt"]
