"""A run, and the three things that must make no difference to it."""

import json

from helpers.rules import random_actions
from lanterne.catalog.catalog import Catalog
from lanterne.controls.actions import Actions
from lanterne.host import save_file
from lanterne.host.run import Run
from lanterne.rules.game import Setup


def start(file):
    return Run(Catalog().find(str(file)), Setup())


def played(run, actions):
    for each in [Actions()] * actions if isinstance(actions, int) else actions:
        run.tick(each)
    return run


def text_of(run):
    return "".join(save_file.Writer().pieces(run.entry.id, run.park()))


def continued(run, file=None):
    entry = Catalog().find(str(file or run.entry.path))
    return save_file.run_from(entry, json.loads(text_of(run)))


def edited(run, old="import", new="import"):
    parked, file = run.park(), run.entry.path
    file.write_text(file.read_text("utf-8").replace(old, new, 1) + "# more\n", "utf-8")
    return Run.resumed(Catalog().find(str(file)), parked)


def rewound(run):
    moment = run.save()
    played(run, random_actions(run.game, 1, 80)).go_to(moment)
    return run
