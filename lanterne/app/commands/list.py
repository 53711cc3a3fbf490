"""The `list` command."""

import json
from argparse import Namespace
from typing import Any

from lanterne import messages
from lanterne.app.commands.terminal import print_table
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import modes_of
from lanterne.catalog.scripts import ScriptEntry
from lanterne.host.demo import plain_narrator


def main(options: Namespace) -> int:
    games = [*map(describe, Catalog(options.scenes).entries.values())]
    if options.json:
        print(json.dumps(games))
    else:
        print_table([[one["id"], one["title"], one.get("error", one["about"])] for one in games])
    return 0


def describe(entry: Entry) -> dict[str, Any]:
    game: dict[str, Any] = {"id": entry.id, "title": entry.title, "about": "", "kind": entry.kind}
    game["modes"] = []
    if isinstance(entry, ScriptEntry) and not entry.problem:
        return game | {"about": entry.about}
    if entry.problem or entry.game is None:
        return game | {"error": messages.in_users_language(entry.problem)}
    say = plain_narrator(entry.game, messages.language)
    say.blanks = entry.game.blanks
    modes = [{"name": n, "levels": entry.game.levels_in(n)} for n in modes_of(entry.game)]
    return game | {"about": say("tagline"), "modes": modes}
