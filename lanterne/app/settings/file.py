"""Reads `settings.toml` as people type it, and changes it one line at a time."""

import io
import json
import re
import textwrap
from collections.abc import Container, Iterator
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from lanterne.app.settings.lines import (
    QUOTES,
    Statement,
    is_toml,
    plain,
    statements,
    typed_statements,
)
from lanterne.controls.table import BINDINGS, PAD_LABELS, is_key, is_reserved
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.messages.words import Narrator
from lanterne.settings import ALLOWED, Choice, Settings, Span

FORMAT = 1
MOST_BYTES, MOST_LINES = 64 * 1024, 1000
TABLES = ("keys", "gamepad")
SPELLINGS: dict[str, Choice] = {
    **dict.fromkeys(("true", "yes", "on", "1", "oui", "vrai"), True),
    **dict.fromkeys(("false", "no", "off", "0", "non", "faux"), False),
    **dict.fromkeys(("french", "français", "francais"), "fr"),
    **dict.fromkeys(("english", "anglais"), "en"),
}
PAD_NAMES = {plain(label): name for name, label in PAD_LABELS.items()} | {n: n for n in PAD_LABELS}

type Changes = dict[tuple[str, str], Choice | tuple[str, ...] | None]  # by table and name


class BadLine(NamedTuple):
    sentence: str  # its name in the words
    line: int
    name: str = ""


def read(path: Path, own_actions: Container[str] = ()) -> tuple[Settings, list[BadLine]]:
    """What is wrong keeps its default. It raises a Mistake or an OSError if nothing can be read."""
    found: Changes = {}
    bad_lines = []
    for each in statements(lines_of(path)):
        line = each.first + 1
        if each.value is None:
            bad_lines.append(BadLine("bad_line", line))
        elif each.table in TABLES and each.name in BINDINGS and each.name not in ALLOWED:
            found[each.table, each.name] = names = as_names(each)
            bad_lines += [BadLine("bad_key", line, each.name)] * (names is None)
        elif (
            each.table in TABLES and each.name in BINDINGS and (names := as_names(each)) is not None
        ):
            found[each.table, each.name] = names  # its name is also a setting's
        elif each.table in ("", *TABLES) and each.name in ALLOWED:  # even if typed at the very end
            found["", each.name] = value = as_choice(each.name, each.value)
            bad_lines += [BadLine("bad_value", line, each.name)] * (value is None)
        elif each.name == "version" and isinstance(each.value, int) and each.value > FORMAT:
            bad_lines.append(BadLine("newer", line))
        elif each.name and each.table in ("", *TABLES):
            if each.table and (names := as_names(each)) is not None:  # any game may have actions
                found[each.table, each.name] = names
            meant = get_close_matches(each.name, [*(BINDINGS if each.table else ALLOWED)], 1, 0.75)
            if each.table and (each.name in own_actions or not meant):
                is_bad = each.name in own_actions and as_names(each) is None
                bad_lines += [BadLine("bad_key", line, each.name)] * is_bad
            else:
                bad_lines += [BadLine("misspelt", line, name) for name in meant]
    return with_changes(Settings(), found), bad_lines


def as_choice(name: str, typed: object) -> Choice | None:
    allowed = ALLOWED[name]
    if isinstance(allowed, Span):
        number = re.fullmatch(r"(\d{1,4}(?:[.,]\d+)?)\s*[%°]?", str(typed).strip(QUOTES))
        value = float(number[1].replace(",", ".")) if number else -1
        if number and allowed.unit == "%" and 0 < value <= 3 and not number[1].isdigit():
            value *= 100  # 0.8 means 80%
        return round(value) if allowed.least <= value <= allowed.most else None
    word = plain(str(typed))
    choice = SPELLINGS.get(word, word)
    return choice if choice in allowed else None


def as_names(each: Statement) -> tuple[str, ...] | None:
    """The keys or the buttons of one action."""
    typed = each.value
    if not isinstance(typed, list):
        typed = re.findall(r"[^\[\],]+", str(typed)) if len(str(typed)) > 1 else [typed]
    names = [str(name).lower() if len(str(name)) == 1 else plain(str(name)) for name in typed]
    if each.table == "gamepad":
        names = [PAD_NAMES.get(name, "") for name in names]
    are_known = all(names) if each.table == "gamepad" else all(map(is_key, names))
    are_free = each.name == "pause" or not any(map(is_reserved, names))
    return tuple(names) if are_known and are_free else None


def changes_between(old: Settings, new: Settings) -> Changes:
    changes: Changes = {
        ("", name): getattr(new, name)
        for name in ALLOWED
        if getattr(new, name) != getattr(old, name)
    }
    for table in TABLES:
        before, after = getattr(old, table), getattr(new, table)
        for name in before | after:
            if before.get(name) != after.get(name):
                changes[table, name] = after.get(name)
    return changes


def with_changes(settings: Settings, changes: Changes) -> Settings:
    """A change to None is back to the default."""
    values: dict[str, Any] = {table: dict(getattr(settings, table)) for table in TABLES}
    for (table, name), value in changes.items():
        if not table:
            values[name] = getattr(Settings, name) if value is None else value
        elif value is None:
            values[table].pop(name, None)
        else:
            values[table][name] = value
    return replace(settings, **values)


def write(path: Path, changes: Changes, say: Narrator) -> None:
    """Change these lines of the file, and no others. It may raise a Mistake or an OSError."""
    with storage.locked(path):
        lines = lines_of(path) or list(first_lines(say))
        if is_toml(lines):
            lines = changed_toml(lines, changes)
        else:
            for (table, name), value in changes.items():
                change(lines, table, name, value)
        storage.write_atomically(path, "\n".join([*lines, ""]).encode())


def changed_toml(lines: list[str], changes: Changes) -> list[str]:
    import tomlkit  # slow to import, and not needed to start

    document: Any = tomlkit.parse("\n".join([*lines, ""]))
    for (table, name), value in changes.items():
        tables = {
            plain(key): inside for key, inside in document.items() if isinstance(inside, dict)
        }
        # A setting that was typed at the very end has landed in a table.
        same = [
            (inside, key)
            for where, inside in {"": document, **tables}.items()
            for key in inside
            if plain(key) == name
            and table_of(Statement(0, 0, where, name, inside.unwrap()[key])) == table
        ]
        for inside, key in same:
            if value is None:
                del inside[key]
            else:
                inside[key] = value
        if not same and value is not None:
            if table and table not in tables:
                tables[table] = document[table] = tomlkit.table()
            (tables[table] if table else document)[name] = value
    return tomlkit.dumps(document).removesuffix("\n").split("\n")


def change(lines: list[str], table: str, name: str, value: object) -> None:
    """In a file that is not valid TOML."""
    everything = list(typed_statements(lines))
    same = [each for each in everything if each.name == name and table_of(each) == table]
    written = f"{name} = {json.dumps(value)}"
    for each in reversed(same):
        kept = [each.comment.strip()] if each.comment.strip() else []
        new = kept if value is None else [f"{table}." * each.is_dotted + written + each.comment]
        lines[each.first : each.last + 1] = new
    if same or value is None:
        return
    own = [each for each in everything if each.table == table]
    if own:
        lines.insert(own[-1].last + 1, f"{table}." * own[-1].is_dotted + written)
    elif table:
        lines += ["", f"[{table}]", written]
    else:
        lines.insert(0, written)


def table_of(each: Statement) -> str:
    """The table that a statement belongs in, wherever it was typed."""
    is_action = each.name not in ALLOWED or as_names(each) is not None
    return "" if each.table in TABLES and not is_action else each.table


def lines_of(path: Path) -> list[str]:
    text = storage.read_text(path, MOST_BYTES) if path.exists() else ""
    lines = [line.rstrip("\n") for line in io.StringIO(text, None)]
    if len(lines) > MOST_LINES:
        raise Mistake("{name} has more than {most} lines.", path.name, MOST_LINES)
    return lines


def first_lines(say: Narrator) -> Iterator[str]:
    def comment(text: str) -> list[str]:
        return textwrap.wrap(text, 90, initial_indent="# ", subsequent_indent="# ")

    yield from (*comment(say("file_heading")), f"version = {FORMAT}")
    for name in ALLOWED:
        yield from ("", *comment(f"{say(f'about_{name}')} ({choices(name)})"))
        yield f"{name} = {json.dumps(getattr(Settings, name))}"
    for table in TABLES:
        yield from ("", *comment(say(f"file_{table}")), f"[{table}]")


def choices(name: str) -> str:
    allowed = ALLOWED[name]
    if isinstance(allowed, Span):
        return f"{allowed.least}–{allowed.most}"
    return ", ".join(map(json.dumps, allowed))


def language_in_settings() -> str:
    """Or "" if the player has not chosen one."""
    typed = statements(lines_of(storage.home() / "settings.toml"))
    chosen = [as_choice(each.name, each.value) for each in typed if each.name == "language"]
    return str(chosen[-1]) if chosen and chosen[-1] not in (None, "auto") else ""
