"""Painting a map that is written in Python changes those cells, and no other."""

from random import Random

import pytest
from helpers.editing import Designer
from helpers.small_games import write_game

LEGEND = r"""{"#": "red", "\\": "blue", "'": "gold", '"': "lime", "n": "gray", "o": Actor}"""
FORMS = [
    '"""\no   #\n  ##\n"""',
    "'''\n    o   #\n      ##\n    '''",
    '"""\\\n    o\n      ##"""',
    'r"""\no  \\#\n  ##\n"""',
    '"o   #\\n  ##"',
    "(\n    'o  \\\\#\\n'  # the 'top'\n    r'  #' \"#\\n\"\n)",
    '["o   #", \'  ##\', r"  \\#"]',
]


def cells_of(designer):
    letters = designer.document.run.game.cast[0]._kit_map.letters.tolist()
    cells = {(x, y): chr(code) for y, row in enumerate(letters) for x, code in enumerate(row)}
    return {cell: letter for cell, letter in cells.items() if letter not in " ."}


@pytest.mark.parametrize("form", FORMS)
def test_any_letter_is_painted_and_the_map_never_slides(tmp_path, form):
    file = write_game(tmp_path, f"self.add(TileMap(MAP, {LEGEND}, 20))", f"MAP = {form}")
    designer, dice, before = Designer(file), Random(form), file.read_bytes()
    wanted = cells_of(designer)
    designer.drag((10, 10), (70, 30))
    wanted[3, 1] = wanted.pop((0, 0))
    assert cells_of(designer) == wanted
    for _ in range(25):
        cell, letter = (dice.randrange(5), dice.randrange(4)), dice.choice("\\\\''\"\"n   ")
        designer.tool = f"paint {letter}"
        designer.drag((10 + 20 * cell[0], 10 + 20 * cell[1]))
        wanted = {at: each for at, each in (wanted | {cell: letter}).items() if each != " "}
        assert cells_of(designer) == wanted
    assert (b"# the 'top'" in file.read_bytes()) == (b"# the 'top'" in before)
    while designer.document.history.done:
        designer.document.undo()
    assert file.read_bytes() == before
