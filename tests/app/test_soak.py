"""Random play in the whole pack. LANTERNE_LONG=1 makes it 20,000 drawn frames of each game."""

import os
from random import Random

import pytest
from helpers import all_words, sanity
from helpers.command import lanterne

from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.catalog.modes import in_mode
from lanterne.controls.table import BINDINGS, PAD_LABELS
from lanterne.disk import files
from lanterne.host.scene import SOUNDS, WATCH
from lanterne.looks.sprites import Bitmap
from lanterne.rules.game import Setup

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
KEYS = sorted(
    {key for binding in BINDINGS.values() for key in (*binding.keys, binding.letter) if key}
    - {"f12"}
)
STARTERS = ["platformer", "shooter", "pong", "adventure", "puzzle", "jumper_3d"]
STARTERS += ["blocks", "kart"] * IS_LONG
MODES = [(each.id, mode) for each in Catalog().read_all() for mode in [*each.game.modes][1:]]
CASES = [(name, "") for name in (*Catalog().entries, *STARTERS)]
CASES += [(name, "") for name in all_words.GAMES] * IS_LONG
CASES += MODES if IS_LONG else [("echo", "rooms"), ("cyclops", "rams")]
FRAMES = int(os.environ.get("LANTERNE_FRAMES", 20_000 if IS_LONG else 350))
PLAIN_KEYS = [key for key in KEYS if not (key[0] == "f" and key[1:].isdigit())]


def file_to_edit(entry):
    return entry.path / "tuning.py" if entry.is_ours else entry.main_file


def do_something(pack, rng, name):
    services, (width, height), roll = pack.services, pack.window.size, rng.random()
    at = (rng.uniform(-9, width + 9), rng.uniform(-9, height + 9))
    if roll < 0.004:
        pack.resize(*rng.choice([(1, 1), (rng.randint(200, 500), rng.randint(200, 500))]))
    elif roll < 0.008:
        services.wish = rng.choice([HUB, HUB, SOUNDS, WATCH + name, *services.catalog.entries])
    elif roll < 0.011:
        with pack.director.careful():
            pack.director.editor.apply({file_to_edit(services.catalog.entries[name])})
    elif roll < 0.02:
        services.devices._interrupt()
    elif roll < 0.03:
        pack.press("f8", frames=rng.randint(1, 20))
    elif roll < 0.12:  # or it would spend its time in menus, and frozen
        back_into(pack, name)
    elif roll < 0.35:
        pack.pointer = rng.choice(["mouse", "touch"])
        pack.click(at) if roll < 0.25 else pack.touch(rng.choice(["down", "move", "up"]), at)
    elif roll < 0.42:
        pack.pad(rng.choice(sorted(PAD_LABELS)))
    else:
        key = rng.choice(KEYS if roll < 0.6 else PLAIN_KEYS)
        rng.choice([pack.press, pack.press, pack.key_down])(key)


def back_into(pack, name):
    """As a person could: it fails if there is no way."""
    for key in list(pack.services.devices.down):
        pack.key_up(key)
    if pack.window.size == (1, 1):
        pack.resize(320, 240)
    if pack.director.panel and pack.services.wish:  # the scene is fading out, and hears no key
        pack.settle()
    for _ in range(3):
        if pack.director.panel or (isinstance(pack.scene, Playing) and pack.scene.view.dialog):
            pack.press("escape")
    assert pack.director.panel is None
    scene = pack.scene
    if not isinstance(scene, Playing) or scene.run.entry.id != name or scene.run.script:
        pack.services.wish = name
    elif pack.scene.screen:
        pack.press("enter")
    elif pack.scene.timeline.is_frozen:
        pack.press("f6")


def counts_in_the_hub(pack):
    pack.director.panel and pack.director.panel.do("close")
    pack.choose(**vars(type(pack.services.settings)(quality="low")))
    pack.resize(320, 240)
    pack.services.parked.clear()
    pack.services.records.games.clear()
    pack.services.devices.last_used = "keyboard"
    pack.director.switch_to("echo")
    pack.director.switcher.last_editor = None  # one is kept, for its undo. It is closed by now
    pack.director.switch_to(HUB)
    pack.services.notices.tell("counting")
    pack.frames(2)  # a last key or click may still move the selection
    pack.scene.select(0)
    pack.scene.finish_loading()
    for known in files._read.values():  # a file's picture is kept from whenever it is first drawn
        for _, content in known.values():
            if isinstance(content, Bitmap):
                content.texture.release_all()
                content.evened.texture.release_all()  # a map is drawn from this copy of it
    counts = pack.counts()
    # A closed panel still names a few discarded entities, so their number is only bounded.
    assert counts.pop("entities") < counts["nodes"]
    return counts


def resident_megabytes():
    with open("/proc/self/statm") as file:  # noqa: PTH123
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 2**20


@pytest.mark.parametrize(("name", "mode"), CASES)
def test_random_keys_clicks_resizes_and_reloads(pack, name, mode, home, capsys, monkeypatch):
    if name in STARTERS:
        lanterne("new", f"my_{name}", "--from", name)
        name = f"my_{name}"
    elif name in all_words.GAMES:
        (home / "scenes").mkdir(parents=True)
        (home / "scenes" / f"{name}.py").write_text(all_words.GAMES[name], "utf-8")
    monkeypatch.setattr(
        "lanterne.app.studio.write_back.write_back", lambda *_: []
    )  # Save would edit the pack
    monkeypatch.setattr(
        "lanterne.app.editor.scene.LevelEditor.commit", lambda *_: None
    )  # so would this
    rng, pack = Random(name + mode), pack(size=(320, 240), quality="low")
    frames, draw, drawn = FRAMES, pack.director.draw, []
    if IS_LONG:
        monkeypatch.setattr(
            pack, "frames", lambda count, drawn=True, go=pack.frames: go(count, True)
        )
    pack.director.draw = lambda: (drawn.append(isinstance(pack.scene, Playing)), draw())

    def begin():
        pack.director.switch_to(name)
        if mode:
            pack.scene.choose(in_mode(Setup(), type(pack.game), mode))

    begin()
    samples, played = [], 0
    while played < frames:
        do_something(pack, rng, name)
        pack.services.wish = pack.services.wish or None  # it may not quit
        pack.frames(rng.choice([1, 1, 12]))
        played, drawn[:] = played + sum(drawn), []
        problem = pack.director.studio.problem
        if problem and problem.path.name == "tuning.py" and not problem.kind:
            pack.director.studio.hide_problem()  # a slider went where the game rightly refuses to
        assert pack.director.studio.problem is None, capsys.readouterr().err
        assert not (logs := list(home.glob("logs/*.log"))), logs[0].read_text("utf-8")
        if isinstance(pack.scene, Playing) and not pack.scene.run.game.setup.changes:
            sanity.check(pack.scene.run)
        if IS_LONG and played > (len(samples) + 1) * frames / 4:
            samples.append((counts_in_the_hub(pack), resident_megabytes()))
            begin()
    print(name, *samples, sep="\n")
    if samples:
        assert samples[-1][0] == samples[0][0] and samples[-1][1] < samples[1][1] + 40
    assert not list(home.glob("**/*.damaged-*"))
