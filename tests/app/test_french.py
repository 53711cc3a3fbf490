"""Mistakes are explained in French, in every command and in the panel."""

import re

import pytest
from helpers.command import lanterne

from lanterne.looks.theme import Theme

ENGLISH = re.compile(
    r"\b(the|is|not|no|has|of|to|and|with|must|cannot|can|object|there|takes|expected|should|see)\b",
    re.IGNORECASE,
)
PYTHONS = [
    "x = nowhere",
    "self.nothing",
    "None.x",
    "1 + 'a'",
    "'a' + 1",
    "[1][3]",
    "{}['k']",
    "1 / 0",
    "int('douze')",
    "a, b = 1, 2, 3",
    "a, b = 1",
    "len(3)",
    "3()",
    "3[0]",
    "[1]['a']",
    "(1, 2)[0] = 3",
    "range(1.5)",
    "1 < 'a'",
    "self.step(1, 2)",
    "[1].remove(2)",
    "[].pop()",
    "max([])",
    "import nowhere",
    "from math import nowhere",
    "open('absent.txt')",
    "self.step()",
    "for x in 3: pass",
    "if True print(1)",
    "print('a)",
    "print((1)",
    "x = 1\n            y = 2",
    "if True:",
]


def without_names(text):
    return re.sub(r"\S*[/\\]\S*|«.*?»|'.*?'|--\S+", "", text)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("line", PYTHONS)
def test_the_commonest_errors_of_python(tmp_path, line):
    file = tmp_path / "jeu.py"
    file.write_text(
        f"from lanterne import Game\nclass Jeu(Game):\n    def step(self):\n        {line}\n"
    )
    answer = lanterne("sim", file, "--language", "fr")
    assert answer.status == 2 and not ENGLISH.findall(without_names(answer.err)), answer.err


@pytest.mark.parametrize(
    "command",
    [
        "play nulle",
        "sim echo --level 99",
        "sim echo --set vitesse=3",
        "sim echo --inputs absent.txt",
        "sim echo --autopilot personne",
        "sim echo --ticks beaucoup",
        "sim",
        "play --size 3",
        "sim luciole --set cave.rock=0.9",
        "check nulle",
        "new 123 --from nulle",
        "new echo",
        "sounds nulle",
        "exercise nulle",
        "list --scenes absent",
    ],
)
def test_each_command_follows_the_option_or_else_the_settings(home, command):
    english, french = (lanterne(*command.split(), "--language", each) for each in ("en", "fr"))
    last_line = french.err.splitlines()[-1]
    assert english.status == french.status == 2 and french.err != english.err
    assert not ENGLISH.findall(without_names(last_line)), last_line
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('language = "fr"\n')
    assert lanterne(*command.split()).err == french.err


def test_the_panel(pack, tmp_path):
    game = "from lanterne import Game\nclass Jeu(Game):\n    def step(self):\n        [1][3]\n"
    (tmp_path / "jeu.py").write_text(game)
    pack = pack("jeu", scenes=[tmp_path], language="fr")
    pack.frames(3)
    shown = " ".join(pack.texts())
    assert "Cette liste n’a pas d’élément" in shown and not ENGLISH.findall(without_names(shown))


def test_no_line_starts_with_punctuation():
    font, sentence = (
        Theme().font(16),
        "Le cercle ; l’onde  : « vite ! », dit-il. Quoi ?! Non … 5 %.",
    )
    for width in range(40, 300, 3):
        lines = font.wrap(sentence, width)
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
        assert not any(line.lstrip()[0] in ":;!?»%…" for line in lines), lines


def test_a_line_never_breaks_inside_french_quotes():
    font, sentence = Theme().font(16), "la variable « score » n’a pas encore de valeur"
    for width in range(100, 300, 5):
        assert any("« score »" in line for line in font.wrap(sentence, width))
