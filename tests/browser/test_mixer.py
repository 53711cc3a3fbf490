"""The page's mixer is the desktop's, written again. Given the same orders, both must agree."""

import json
from random import Random

import numpy as np
from helpers.chromium import Browser

from lanterne.disk.places import PACKAGE
from lanterne.sound.mixer import BLOCK, Mixer

IN_THE_PAGE = """async (blocks) => {
  const mixer = new (await import("/mixer.js")).Mixer();
  return JSON.stringify(JSON.parse(blocks).flatMap((orders) => {
    for (const [order, ...details] of orders) {
      if (order === "load") details[1] = details[1].map((side) => Float32Array.from(side));
      mixer[order](...details);
    }
    return mixer.next_block().map((side) => [...side]);
  }));
}"""
SIZES = {"short": (1, 900), "file": (2, 3000), "calm": (1, 5000), "tense": (1, 5000)}


def any_order(rng):
    name, level, pan = rng.choice([*SIZES]), rng.random(), rng.uniform(-1.2, 1.2)
    pitch, delay = rng.uniform(0.5, 2), rng.choice([0, 0.033])
    sound = np.random.default_rng(rng.randrange(99)).uniform(-0.6, 0.6, SIZES[name])
    usual = [
        ["load", name, sound.astype("float32").tolist()],
        ["play", name, level, pan, pitch, delay, rng.choice([0, 0, 0.5])],
        ["drone", name, level * rng.randrange(2), pan, pitch],
        ["play_music", rng.choice(["", "calm", "tense", "file"]), level],
    ]
    rare = [["hush"], ["unload", name], ["set_volume", level], ["set_tempo", 300 + level]]
    return rng.choice([*usual * 4, *rare, ["set_echo", 0.06, rng.choice([0, 0.5]), 3000]])


def on_the_desktop(blocks):
    mixer = Mixer()
    for orders in blocks:
        for order, *details in orders:
            if order == "load":
                details[1] = np.array(details[1]).T.squeeze()
            getattr(mixer, order)(*details)
        yield from mixer.next_block().T


def test_both_mixers_make_the_same_sound():
    rng = Random(1)
    blocks = [[any_order(rng) for _ in range(rng.randrange(3))] for _ in range(400)]
    blocks[200] += [["play", "file", 0.1, 0, 0.3, 0, 0]] * 60  # more than there is room for
    with Browser(PACKAGE / "browser" / "page") as browser:
        tab = browser.player().new_page()
        tab.goto("mixer.js")
        heard = np.array(json.loads(tab.evaluate(IN_THE_PAGE, json.dumps(blocks))))
    wanted = np.array([*on_the_desktop(blocks)])
    assert wanted.shape == (800, BLOCK) and wanted.std() > 0.05
    assert np.abs(heard - wanted).max() < 1e-4
