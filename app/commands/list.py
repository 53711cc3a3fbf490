"""The `list` command."""

import json
from argparse import Namespace

from app.commands.terminal import print_table
from kit.loading.catalog import Catalog, Entry


def main(options: Namespace) -> int:
    games = [describe(entry) for entry in Catalog(options.scenes).entries.values()]
    if options.json:
        print(json.dumps(games))
    else:
        print_table(
            [[game["id"], game["title"], game.get("error", game["about"])] for game in games]
        )
    return 0


def describe(entry: Entry) -> dict[str, str]:
    game = {"id": entry.id, "title": entry.title, "about": ""}
    if entry.problem or entry.game is None:
        return game | {"error": str(entry.problem)}
    return game | {"about": entry.game.words.get("en", {}).get("tagline", "")}
