"""The catalogues keep up with the source, and a teacher can add one."""

import ast
import json
import pickle
import re
from pathlib import Path

import polib
import pytest
from helpers.command import lanterne

from lanterne.errors import Mistake
from lanterne.loading.problems import Problem
from lanterne.messages import python, translated
from lanterne.messages.catalogue import LOCALE, blanks_of, catalogue
from lanterne.messages.words import Narrator
from tools.catalogue import calls, sentences

SPANISH = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"

msgid "there is no command {name}: {advice}"
msgstr "¡no hay orden {name}! {advice}"

msgctxt "common.paused"
msgid "Paused"
msgstr "En pausa"
"""


@pytest.fixture
def drop(home):
    def dropped(content, name="es.po"):
        (home / "locale" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "locale" / name).write_bytes(content)
        catalogue.cache_clear()

    yield dropped
    catalogue.cache_clear()


def test_the_template_and_the_french_have_every_sentence_with_its_blanks():
    wanted = {key for key in sentences() if key[1]}
    template = {(each.msgctxt, each.msgid) for each in polib.pofile(LOCALE / "lanterne.pot")}
    assert template == wanted, "run `python -m tools.catalogue`"
    assert catalogue("fr").keys() == wanted
    for (_, english), french in catalogue("fr").items():
        assert english in python.SHAPES or blanks_of(french) == blanks_of(english)


@pytest.mark.parametrize("name", ["es.po", "es/LC_MESSAGES/lanterne.po"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_dropped_file_is_spoken_with_english_for_the_rest(drop, encoding, name):
    drop(SPANISH.replace("\n", "\r\n").encode(encoding), name)
    assert "¡no hay orden 'lisst'! did you mean" in lanterne("lisst", "--language", "es").err
    say = Narrator({"en": {"goal": "Run"}, "fr": {"goal": "Courez"}}, "es")
    assert [say("paused"), say("resume"), say("goal")] == ["En pausa", "Resume", "Run"]
    assert Narrator({"es": {"paused": "Alto"}}, "es")("paused") == "Alto"


@pytest.mark.parametrize("wrong", ["{nombre}", "{name", "{}", "{name.upper}", "{name:d}"])
def test_a_wrong_blank_costs_only_its_sentence(drop, wrong):
    drop(SPANISH.replace("orden {name}", f"orden {wrong}").encode())
    err = lanterne("lisst", "--language", "es").err
    assert re.search(r"es\.po:5: .* its blanks", err) and "there is no command" in err
    assert Narrator({}, "es")("paused") == "En pausa"


def test_a_broken_file_is_named_with_its_line(drop):
    drop(SPANISH.replace("msgctxt", "msgcxt").encode())
    err = lanterne("lisst", "--language", "es").err
    assert re.search(r"es\.po is left out: .*line 8", err) and "there is no command" in err


def test_a_mistake_is_translated_after_crossing_to_another_process():
    mistake = Mistake("cannot read {path}: {cause}.", "{a}", "Permission denied")
    message = str(pickle.loads(pickle.dumps(mistake)))
    assert message == "cannot read {a}: Permission denied."
    assert re.fullmatch(r".* lire \{a\} : permission refusée\.", translated(message, "fr"))
    sent = json.dumps(Problem(Path("game.py"), 1, detail=message).as_list())
    assert Problem.from_list(json.loads(sent)).cause("fr") == translated(message, "fr")


def test_every_phrase_is_given_a_value_for_each_blank():
    for path, name, arguments in calls():
        if name in ("phrase", "Mistake", "BadFile") and isinstance(arguments[0], ast.Constant):
            assert len(blanks_of(arguments[0].value)) == len(arguments) - 1, (
                path,
                arguments[0].value,
            )


def test_a_part_of_the_french_is_what_the_whole_has_of_it():
    whole, part = catalogue("fr"), catalogue("fr", "common")
    assert part == {key: whole[key] for key in whole if (key[0] or "").startswith("common")} != {}
