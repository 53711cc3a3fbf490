"""From the options of `play` or `sim` to a game's setup, and from a run back to a recording."""

import itertools
import zlib
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lanterne import messages, tuning
from lanterne.app import files
from lanterne.catalog import modes
from lanterne.catalog.catalog import BUILT_IN
from lanterne.catalog.entry import Entry
from lanterne.controls import input_file
from lanterne.controls.input_file import Script
from lanterne.disk.files import named_in
from lanterne.disk.version import VERSION
from lanterne.errors import Mistake, phrase
from lanterne.loading.sources import LOADED
from lanterne.rules.game import Setup


def read_setup(
    entry: Entry, options: Namespace, usual_seed: int, old_id: str = ""
) -> tuple[Setup, Script | None]:
    """An option wins over the header of the input file, which wins over what is usual."""
    game = entry.game_class()
    script, header, game_id = None, {}, old_id or entry.id
    changes: dict[str, tuning.Value] = {}
    if options.inputs:
        most_levels = max(map(game.levels_in, modes.modes_of(game)))
        script = input_file.read(options.inputs, game_id, game.action_names(), most_levels)
        header = dict(script.header)
        usual_seed = 0  # so that a file plays the same in `play` as in `sim`
        if header.get("version", VERSION) != VERSION or header.get("rules") not in (
            None,
            rules_of(entry),
        ):
            warn(
                phrase(
                    "{path} was recorded under other rules, and may play out differently.",
                    options.inputs,
                )
            )
        for name in sorted(
            {n for _, each in script.lines for n in each.held} - game.action_names()
        ):
            warn(
                phrase(
                    "{path} holds {name}, which is no action of this game.",
                    options.inputs,
                    repr(name),
                )
            )
        for change in (value for name, value in script.header if name == "set"):
            try:
                changes.update([tuning.read_change(game.tuning, change)])
            except Mistake as mistake:
                warn(phrase("{path} may play out differently, as {cause}", options.inputs, mistake))

    seed = int(header.get("seed", usual_seed)) if options.seed is None else options.seed
    level = int(header.get("level", 1)) if options.level is None else options.level
    today = input_file.read_date(header["today"]) if "today" in header else None
    remembered = [value for name, value in script.header if name == "memory"] if script else []
    memory = dict(map(input_file.read_memory, remembered))
    setup = Setup(seed, level, {}, options.one_level, today, memory)
    mode = getattr(options, "mode", None) or header.get("mode", "")
    difficulty = getattr(options, "difficulty", None) or header.get("difficulty", "")
    setup = replace(setup, last_level=int(header.get("last", 0)))
    setup = modes.in_mode(setup, game, mode, difficulty) if mode or difficulty else setup
    if options.level is None and level > (most := game.levels_in(setup.mode)):
        input_file.read(options.inputs, game_id, game.action_names(), most)  # to name the line
    game.require_level(level, setup.mode)
    # A recording has what the rules were given, and any other file what a person presses.
    if script and "format" not in header and hasattr(game, "is_a_first_move"):
        script.wait_for(partial(game.is_a_first_move, setup))
    return replace(setup, changes=setup.changes | changes), script


def with_changes(setup: Setup, entry: Entry, texts: Iterable[str]) -> Setup:
    """Add what was typed after --set."""
    changes = dict(tuning.read_change(entry.game_class().tuning, text) for text in texts)
    return replace(setup, changes=setup.changes | changes)


def write_recordings(goes: list[tuple[Entry, Setup, Script]], path: Path) -> None:
    """The last go is written to the path, and any earlier ones beside it: run-1.txt, run-2.txt."""
    *earlier, last = [go for go in goes[:-1] if go[2].lines] + goes[-1:]
    names = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
    for go in earlier:
        write_recording(*go, next(name for name in names if not name.exists()))
    write_recording(*last, path)


def write_recording(entry: Entry, setup: Setup, recording: Script, path: Path) -> None:
    files.write(path, text_of(entry, setup, recording))


def text_of(entry: Entry, setup: Setup, recording: Script) -> bytes:
    chosen = {"mode": setup.mode, "difficulty": setup.difficulty, "last": setup.last_level}
    recording.header = [
        ("format", str(input_file.FORMAT)),
        ("version", VERSION),
        ("rules", "edited" if recording.is_edited else rules_of(entry)),
        ("game", entry.id),
        ("seed", str(setup.seed)),
        ("level", str(setup.level)),
        *((name, str(value)) for name, value in chosen.items() if value),
        *(("set", f"{name}={str(value).lower()}") for name, value in setup.changes.items()),
        *([("today", setup.today.isoformat())] if setup.today else []),
        *(("memory", input_file.memory_line(*each)) for each in setup.memory.items()),
    ]
    return recording.as_text().encode()


def rules_of(entry: Entry) -> str:
    """A checksum of the game's source and of the entities that it may use, as they were loaded."""
    entities = BUILT_IN.with_name("entities")
    with_maps = [text for text in entry.files.values() if b"TileMap" in text]
    own = sorted(entry.files) + named_in(with_maps, entry.main_file, "txt|tmx|tmj|json|ldtk")
    checksum = 0
    for path in [*own, *sorted(entities.glob("*.py")), *sorted((entities / entry.id).glob("*.py"))]:
        if path.is_file():
            content = LOADED.get(path) or path.read_bytes()
            checksum = zlib.crc32(b"\n".join(content.splitlines()), checksum)
    return f"{checksum:08x}"


def warn(message: str) -> None:
    messages.complain(phrase("warning: {cause}", message))
