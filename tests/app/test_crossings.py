"""Each feature, on each kind of game, in its usual mode and in another. Faults hide there."""

import zipfile

import pytest
from helpers import kinds
from helpers.command import lanterne, sim
from helpers.desktop import wait_for
from helpers.editing import Designer, files_in
from helpers.workshop import replace_in, until_noticed
from PIL import Image, ImageSequence

from lanterne.app.commands import export
from lanterne.app.course import hand_ins
from lanterne.app.course.class_folder import HandIn
from lanterne.app.course.words import narrator
from lanterne.app.export import layout
from lanterne.app.gif.clip import clip_of
from lanterne.app.gif.order import write_gif
from lanterne.app.scripts.process import Launch
from lanterne.app.scripts.supervisor import Supervisor
from lanterne.catalog.catalog import Catalog
from lanterne.rules.game import Setup


class Maker:
    """Someone with one game, and the pack to work on it."""

    def __init__(self, kind, mode, folder, request):
        self.folder, self.mode, self.is_script = folder, mode, kind is kinds.script
        self.game, self.fixture = kinds.made(kind, folder), request.getfixturevalue

    def hub(self):
        return self.fixture("pack")(size=(160, 120), scenes=[self.folder], quality="low")

    def playing(self):
        """It has been played for a moment."""
        pack = self.hub()
        pack.director.switch_to("mine")
        pack.scene.begin(Setup(seed=5, mode=self.mode))
        pack.frames(1)
        stride(pack)
        return pack

    def plays_the_same(self, path):
        """At the other end, with none of the maker's own files."""
        options = ["--ticks", 30, "--seed", 5, *["--mode", self.mode] * bool(self.mode)]
        before = None if self.is_script else sim(self.game.path, *options)
        self.folder.rename(self.folder.with_name("gone"))
        assert lanterne("check", path).status == 0
        assert self.is_script or sim(path, *options)["state"] == before["state"]


def stride(pack, key="s"):
    """How far the hero goes in a few ticks."""
    before = pack.state["player"][1]
    pack.press(key, frames=8)
    pack.frames(9)
    return abs(pack.state["player"][1] - before)


def live_edit(maker):
    file, slow, fast = maker.game.speed
    pack = maker.playing()
    pack.director.editor.watcher.start()
    usual, state, ticks = stride(pack, "w"), pack.state, pack.game.ticks
    replace_in(maker.folder / file, slow, fast)
    until_noticed(pack)
    assert (pack.state, pack.game.ticks, pack.game.setup.mode) == (state, ticks, maker.mode)
    assert stride(pack) > 1.5 * usual > 0


def live_edit_of_a_script(maker):
    path, (_, slow, fast) = maker.game.path, maker.game.speed
    replace_in(path, "hero.x +=", "open(f'{__file__}.{SPEED}.{id(hero)}', 'w'); hero.x +=")
    launch = Launch("mine", str(path), "en", offscreen=True, size=(64, 64))
    supervisor = Supervisor(Catalog().find(str(path)), launch)

    def hero_at(speed):
        def traces():
            supervisor.poll()
            return supervisor.playing and [*maker.folder.glob(f"mine.py.{speed}.*")]

        return wait_for(traces, "the script")[0].suffix

    try:
        first = hero_at(20)
        replace_in(path, slow, fast)
        assert hero_at(60) == first
    finally:
        supervisor.close()


def rewind(maker):
    pack, seen = maker.playing(), {}
    pack.key_down("w")
    for _ in range(30):
        pack.frames(1)
        seen[pack.game.ticks] = pack.state
    pack.scene.rewind(0.25)
    assert pack.game.ticks <= max(seen) - 15 and pack.game.setup.mode == maker.mode
    pack.scene.resume()
    while pack.game.ticks < max(seen):
        assert pack.state == seen[pack.game.ticks]
        pack.frames(1)


def save_and_continue(maker):
    undisturbed = maker.playing()
    stride(undisturbed, "w")
    later, state = undisturbed.state, maker.playing().state
    pack = maker.hub()
    assert "mine" in pack.state["unfinished"]
    pack.director.switch_to("mine")
    assert (pack.state, pack.game.setup.mode) == (state, maker.mode)
    pack.scene.resume()
    stride(pack, "w")
    assert pack.state == later != state


def level_editor(maker):
    file, line = maker.game.levels[maker.mode]
    designer, before = Designer(maker.game.path, mode=maker.mode), files_in(maker.folder)
    things = designer.document.things
    thing = next(t for t in things if t.name == "start" or t.shape.points[0] == (16, 8))
    x, y = thing.shape.points[0]
    designer.choose([thing])
    designer.type_in("x", str(x + 1))
    after = files_in(maker.folder)
    assert [name for name in after if after[name] != before[name]] == [file]
    old, new = (text[file].decode().splitlines() for text in (before, after))
    [changed] = [now for was, now in zip(old, new, strict=True) if was != now]
    assert changed.strip().startswith(line) and f"({x + 1:g}, {y:g})" in changed


def exported(maker):
    """Nothing is downloaded. In the usual mode, this Python tries the packed files."""
    patch, out = maker.fixture("monkeypatch").setattr, maker.folder.with_name("out")
    patch(export, "runtime_for", lambda *_: {"stub": b""})
    patch(layout, "executable", lambda *_: b"program")
    patch(export.twice, "problems_in", lambda _: [])
    if maker.mode:
        patch(export.trial, "try_out", lambda *_: None)
    answer = lanterne("export", maker.game.path, "--for", "linux", "--out", out)
    assert answer.status == 0, answer.err
    with zipfile.ZipFile(out / "mine-linux.zip") as program:
        names = [name for name in program.namelist() if "/pack/game/" in name]
        program.extractall(out, names)
    assert {name.partition("/pack/game/")[2] for name in names} == maker.game.files
    maker.plays_the_same(next(out.glob("**/pack/game")) / maker.game.path.name)


def hand_in(maker):
    path, desk = maker.folder.with_name("Zoé.zip"), maker.folder.with_name("desk")
    path.write_bytes(hand_ins.zip_of(Catalog().find(str(maker.game.path))))
    assert set(zipfile.ZipFile(path).namelist()) == maker.game.files
    assert hand_ins.take_in(HandIn(path, []), desk / "in", narrator("en")) == []
    maker.plays_the_same(hand_ins.placed(hand_ins.games_in(desk / "in")[0], desk))


def gif(maker):
    path = maker.folder / "clip.gif"
    write_gif(clip_of(maker.playing().scene), path)
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(path))]
    assert frames[0].tobytes() != frames[-1].tobytes()
    if "mine/wild.png" in maker.game.files:
        colors = {color for _, color in frames[-1].getcolors()}
        assert any(blue > 200 > 50 > red for red, _, blue in colors) == bool(maker.mode)


def refusal_of(*options):
    """A script has no ticks to go back to, and no level to save, edit or play again."""

    def refusal(maker):
        answer = lanterne("play", maker.game.path, "--offscreen", *options)
        assert answer.status == 2 and "is an Ursina script" in answer.err

    return refusal


# Each feature, and what becomes of it with a script.
FEATURES = {
    live_edit: live_edit_of_a_script,
    rewind: refusal_of("--record", "run.txt"),
    save_and_continue: refusal_of("--level", 1),
    level_editor: refusal_of("--edit"),
    exported: exported,
    hand_in: hand_in,
    gif: refusal_of("--gif", "clip.gif"),
}
# Each kind of game, and its modes.
KINDS = {
    kinds.one_file: ["", "wild"],
    kinds.a_folder: ["", "wild"],
    kinds.three_d: ["", "wild"],
    kinds.generator: ["", "wild"],
    kinds.a_copy: ["", "rooms"],
    kinds.script: [""],
}


@pytest.mark.parametrize(("kind", "mode"), [(kind, mode) for kind in KINDS for mode in KINDS[kind]])
@pytest.mark.parametrize("feature", FEATURES)
def test_each_feature_on_each_kind_of_game(feature, kind, mode, tmp_path, request):
    maker = Maker(kind, mode, tmp_path.resolve() / "mes jeux d'été", request)
    (FEATURES[feature] if maker.is_script else feature)(maker)
