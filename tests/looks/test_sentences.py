"""No screen of any game or mode, in either language, shows the key of a sentence."""

import os
import re
from dataclasses import replace

import pytest
from helpers.screens import painted_text

from lanterne.catalog import modes
from lanterne.catalog.catalog import Catalog
from lanterne.messages.words import LANGUAGES, Narrator
from lanterne.rules.game import Setup

IS_LONG = bool(os.environ.get("LANTERNE_LONG"))
SECONDS = 150 if IS_LONG else 0  # that the pilot plays of each mode
LIKE_A_KEY = re.compile(r"[a-z0-9]_[a-z0-9]|[{}]")
A_PATH = re.compile(r"\S*[./\\]\w\S*")
OWN_DIALOGS = {"taquin": "change_picture", "cyclops": "models", "fil": "calendar"}


@pytest.fixture
def missing(monkeypatch):
    """The names that were asked for, and have no sentence."""
    names = set()

    def watch(method):
        real = getattr(Narrator, method)

        def watched(say, name, /, **blanks):
            if name and name.rpartition(":")[2] not in say.sentences:
                names.add(name)
            return real(say, name, **blanks)

        monkeypatch.setattr(Narrator, method, watched)

    watch("__call__")
    watch("action")
    return names


def screens_of(pack, name):
    """It stops at each screen of the mode that is open."""
    playing = pack.scene
    yield
    playing.show("")
    for _ in range(SECONDS * 2):
        if playing.screen:
            break
        for _ in range(30):
            if not playing.screen:
                playing.tick()
        playing.draw()
        yield
    playing.show("")
    if name in OWN_DIALOGS:
        playing.steering._command(OWN_DIALOGS[name])
        pack.frames(1)
        yield
        if playing.view.dialog:
            playing.view.dialog.close()
    playing.show("help", at_once=True)
    yield
    if not pack.game.setup.mode:  # these are the same in every mode
        for screen in ("exercises", "pause"):
            playing.show(screen, at_once=True)
            yield
        if "modes" in playing.screen.page.buttons:
            playing.answer("modes")  # it words the line about each mode and level
            yield
    for pack.game.outcome in ("lost", "won"):
        playing.show("ending", at_once=True)
        yield


@pytest.mark.parametrize("name", list(Catalog().entries))
def test_no_screen_shows_the_key_of_a_sentence(pack, missing, name):
    game, seen = Catalog().find(name).game_class(), set()
    assert game.words["fr"].keys() == game.words["en"].keys()
    shown = pack(name, size=(320, 180), quality="low", pilot="")
    for index, mode in enumerate(modes.modes_of(game)):
        # Both languages have the same names, so the later modes take them in turn.
        for language in LANGUAGES if IS_LONG or not index else [LANGUAGES[index % 2]]:
            shown.services.settings = replace(shown.services.settings, language=language)
            shown.director.settings_sync.frame(0)
            shown.scene.choose(modes.start_of(Setup(), game, mode))
            for _ in screens_of(shown, name):
                seen |= {*shown.texts(), *(text for text, _ in painted_text(shown))}
    assert {"How to play", "Comment jouer"} <= seen
    assert not missing
    assert not [text for text in seen if LIKE_A_KEY.search(A_PATH.sub("", text))]
