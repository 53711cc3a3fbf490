"""Finds the characters that a game shows and that no font has."""

import ast
from collections.abc import Iterator
from pathlib import Path

from lanterne.loading import literals
from lanterne.loading.problems import Problem
from lanterne.looks.typefaces import font_faults
from lanterne.rules.game import Game

SHOWN = {"title", "words", "WORDS", "text", "Text", "Label", "Scoreboard"}


def problems_in(game: type[Game]) -> Iterator[Problem]:
    for module in literals.modules_of(game):
        for node in ast.walk(literals.tree_of(module)):
            names = [node.func] if isinstance(node, ast.Call) else getattr(node, "targets", [])
            is_shown = any(ast.unparse(name).rpartition(".")[2] in SHOWN for name in names)
            for text in ast.walk(node) if is_shown else ():
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    for cause in font_faults(text.value, game.theme.family):
                        yield Problem(Path(module.__file__ or ""), text.lineno, detail=cause)
