"""Making a sound with sliders."""

import random
import shutil

import numpy as np
import pytest
from helpers.crafts import Hand
from helpers.editing import changed_lines
from helpers.workshop import replace_in

from lanterne.app.commands.new.command import STARTERS
from lanterne.app.studio.crafts.blips import KINDS, LIMITS, a_try, blip_in
from lanterne.app.studio.crafts.giving import SoundsInFile
from lanterne.catalog.catalog import Catalog
from lanterne.controls.devices import Touch
from lanterne.sound.recipes import RECIPES
from lanterne.sound.synth import RATE

PLAIN = "from lanterne import Game\n{top}\n\n# The game\nclass Plain(Game):\n{body}\n"
STEP = '    def step(self):\n        self.emit("ré-tir")'


def pitch_of(sound):
    return np.abs(np.fft.rfft(sound * np.hanning(len(sound)), RATE)).argmax()


def test_a_new_jump_is_written_as_a_recipe_and_plays_at_the_next_jump(watched, folder):
    shutil.copytree(STARTERS / "platformer", folder / "hop")
    file, pack = folder / "hop" / "game.py", watched("hop")
    pack.frames(20)
    before, hand = file.read_bytes(), Hand(pack, "Sound")
    pack.click("Another try")
    pack.click(hand.on_slider("pitch", 0.5))
    heard = hand.bench.blip.recipe()()
    assert hand.bench.blip.pitch == pytest.approx(346, abs=8) and file.read_bytes() == before
    pack.click("Use this sound")
    hand.wait()
    gone, come = changed_lines(before, file.read_bytes())
    assert len(gone) == 1 and len(come) == 6 and '"jump": "jump_sound"' in come[-1]
    assert np.array_equal(RECIPES["jump_sound"](), heard) and pack.scene.timeline.is_frozen
    pack.sounds.clear()
    pack.press("space", frames=3)
    assert pack.sounds[0][0] == "jump_sound"

    blip = hand.bench.blip
    hand.press("close_bench")
    hand = Hand(pack, "Sound")
    assert hand.bench.blip == blip
    hand.press("kind_coin", "give")
    hand.wait()
    assert file.read_text().count("@recipe") == 1 and "mix(" in file.read_text()
    replace_in(file, "    first =", "    # mine\n    first =")
    hand.press("kind_hit", "give")
    hand.wait()
    assert "# mine" in file.read_text() and pack.game.sounds["jump"] == "jump_sound_2"

    content = file.read_bytes()
    file.chmod(0o444)
    hand.press("again", "give")
    assert file.read_bytes() == content and "is read-only" in hand.notice


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("", STEP),
        ("", f'    """Words."""\n\n    title = "Plain"  # its name\n\n{STEP}'),
        ("", f"    sounds = {{}}\n{STEP}"),
        ("", f'    sounds = {{\n        "won": "win"  # yes\n    }}\n{STEP}'),
        ('SOUNDS = {"won": "win"}', f"    sounds = SOUNDS\n{STEP}"),
        ("tone = 3\n\ndef mix(): ...", STEP),
        ("from ursina import *\nfrom lanterne.sound import bell", STEP),
    ],
)
def test_any_game_takes_a_sound_for_each_event(folder, top, body):
    (folder / "plain.py").write_text(PLAIN.format(top=top, body=body), "utf-8", newline="\r\n")
    blips = {"ré-tir": a_try("coin", random.Random(0)), "lost": a_try("hit", random.Random(0))}
    game = first = Catalog([folder]).find("plain").game_class()
    for event, blip in [*blips.items(), *blips.items()]:
        SoundsInFile(game).give(event, blip)
        game = Catalog([folder]).find("plain").game_class()
        assert np.array_equal(RECIPES[game.sounds[event]](), blip.recipe()())
    text = (folder / "plain.py").read_bytes().decode()
    assert game.sounds.items() >= first.sounds.items() and text.count("recipe\r\ndef") == 2
    assert "# The game\r\nclass" in text and "\n" not in text.replace("\r\n", "")


@pytest.mark.parametrize("kind", KINDS)
def test_every_try_sounds_like_its_kind_and_neither_clicks_nor_clips(kind):
    dice = random.Random(1)
    blips = [a_try(kind, dice) for _ in range(25)]
    assert len(set(blips)) == 25
    for blip in blips:
        sound = blip.recipe()()
        start, end = pitch_of(sound[:1500]), pitch_of(sound[-2000:-500])
        assert 0.1 < np.abs(sound).max() < 0.7 and max(abs(sound[0]), abs(sound[-1])) < 1e-3
        assert (len(sound) > RATE / 2) == (kind == "explosion")
        assert kind in ("hit", "explosion") or (end > start) == (kind != "shot")
        wild = blip.slid(dice.choice(list(LIMITS)), dice.choice([0, 1]))
        assert np.abs(wild.recipe()()).max() < 0.9 and blip_in(wild.lines(), "") == wild


def test_our_own_games_are_not_written_to(pack):
    hand = Hand(pack("taquin", size=(800, 600), language="en"), "Sound")
    hand.press("give")
    assert "Make a copy" in hand.notice


def test_a_click_that_is_over_within_one_frame_goes_from_one_bench_to_the_other(coins):
    hand, at = Hand(coins, "Draw"), coins.where("Sound")
    coins.services.devices._signals += [Touch("down", at), Touch("up", at)]
    coins.frames(1)
    assert "Another try" in coins.texts() and hand.pack.director.studio.problem is None


def test_a_recipe_with_a_number_too_long_for_python_is_taken_as_changed_by_hand():
    lines = ['wave = tone(900, 0.3, "saw")', f"first = envelope(tone({'9' * 400}, 0.07))"]
    assert blip_in(lines, "") is None
