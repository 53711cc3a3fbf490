"""Cuts a TOML text into its statements.

A TOML library refuses a whole file for one mistake. In such a file, a mistake here costs its own
line and no more.
"""

import contextlib
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

LONGEST = 12  # lines, for one statement
QUOTES = " \t\"'“”‘’«»\u00a0"
TABLE = re.compile(r"\s*\[+([^\]]*)\]+\s*(#.*)?")
PAIR = re.compile(r"([^=:#]+?)\s*[=:]\s*(.*)")
COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*+""")  # matches what comes before one


class Statement(NamedTuple):
    first: int  # its lines, from 0
    last: int
    table: str
    name: str  # "" for the heading of a table
    value: Any  # as TOML reads it, or else as it was typed; None if the line makes no sense
    comment: str = ""
    is_dotted: bool = False  # keys.fire = …, under no heading


def is_toml(lines: list[str]) -> bool:
    try:
        tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError):
        return False
    return True


def statements(lines: list[str]) -> Iterator[Statement]:
    """Valid TOML means what TOML says. Its lines are then looked at only for their numbers."""
    if not is_toml(lines):
        yield from typed_statements(lines)
        return
    rows = {(each.table, each.name): each.first for each in typed_statements(lines)}
    for key, value in tomllib.loads("\n".join(lines)).items():
        table, inside = (plain(key), value) if isinstance(value, dict) else ("", {key: value})
        for name in inside:
            row = rows.get((table, plain(name)), rows.get(("", table), 0))
            yield Statement(row, row, table, plain(name), inside[name])


def typed_statements(lines: list[str]) -> Iterator[Statement]:
    table, first = "", 0
    while first < len(lines):
        line, last = lines[first].strip(), first
        if heading := TABLE.fullmatch(line):
            table = plain(heading[1])
            yield Statement(first, last, table, "", "")
        elif pair := PAIR.fullmatch(line):
            value, more = value_in([pair[2], *lines[first + 1 : first + LONGEST]])
            last += more
            inner, _, name = plain(pair[1]).rpartition(".")  # keys.fire is fire, under [keys]
            comment = cut(lines[last])[1]
            yield Statement(
                first, last, table or inner, name, value, comment, bool(inner and not table)
            )
        elif line and not line.startswith("#"):
            yield Statement(first, last, table, "", None)
        first = last + 1


def value_in(lines: list[str]) -> tuple[Any, int]:
    """The value that these lines begin with, and how many lines it takes after the first."""
    may_go_on = lines[0].startswith(("[", '"""', "'''"))
    for more in range(len(lines) if may_go_on else 1):
        with contextlib.suppress(ValueError, RecursionError):
            return tomllib.loads("value = " + "\n".join(lines[: more + 1]))["value"], more
    return cut(lines[0])[0], 0


def cut(line: str) -> tuple[str, str]:
    """What a line says, and its comment with the spaces before it."""
    code = next(COMMENT.finditer(line))[0].rstrip()
    return code, line[len(code) :]


def plain(name: str) -> str:
    """`"Game Speed"` and `game-speed` are both game_speed."""
    return re.sub(r"[\s-]+", "_", name.strip(QUOTES).lower())
