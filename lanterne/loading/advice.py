"""What to write instead, for the errors that beginners make most. Python knows nothing of games."""

import difflib
import keyword
import re
import sys
import traceback
from pathlib import Path
from types import FrameType, ModuleType

from ursina import color

from lanterne.errors import Phrase, phrase
from lanterne.loading import sources
from lanterne.loading.spelling import (
    ARROWS,
    COLORS,
    SHAPES,
    color_meant,
    in_english,
    in_other_letters,
)

HABITS = {  # of other languages
    r"\belse\s+if\b": "elif",
    r"\w\+\+": "+= 1",
    r"\w--\s*$": "-= 1",
    r"&&": "and",
    r"\|\|": "or",
    r"!(?!=)\w": "not",
}
SLIPS = {  # of the fingers. The group is what to replace
    r"[{,]\s*(=)(?!=)": ":",
    r"\([^)]*(;)": ",",
    r"^\s*self\.add.*\w(:)": "=",
    r"(- +=)": "-=",
    r"(\+ +=)": "+=",
    r"^\s*self(,)\w": ".",
    r"\d (x) ": "*",
    r"([«»“”‘’])": '"',
}
ELSEWHERE = {"memory": "self.setup.memory", "nearest": "self.hero.nearest(…)"}  # not a game's own
UNKNOWN = {"no model called": SHAPES, "no action called": ARROWS, "assets/": COLORS}
TAKE_A_WORD = "held|pressed|emit|model|texture|color"  # which a beginner may forget to quote
METHOD_AS_LIST = r"(\w+\.\w+)\[(.*?)\]"
OF_URSINA = {"Entity": "Actor", "time": "TICK"}  # and what a Game has in their place
UPGRADE = phrase(
    "It has moved since 0.3.0: `lanterne upgrade GAME` rewrites such lines, and CHANGELOG.md has"
    " the table"
)
# Those of 0.3.0 that are now in the package. The pack keeps the rest of these two folders.
MOVED = re.compile(
    r"kit(\..+)?|audio\.(analysis|background|effects|files|kitchen|mixer|music|output|recipes"
    r"|speaker|synth|tape)|entities\.(actor\w*|background|collector|patrol|player|props|props_3d"
    r"|spawning|squad|text|tile\w*)"
)


def has_moved(module: str) -> bool:
    return bool(MOVED.fullmatch(module))


def module_wanted(error: ImportError) -> str:
    """`from audio import synth` wants audio.synth."""
    return ".".join(filter(None, [error.name, getattr(error, "name_from", None)]))


def with_advice(error: BaseException, detail: str) -> str:
    """Python's own guess at a misspelling gives way, when there is something better to say."""
    advice = ""
    if isinstance(error, SyntaxError):
        return about_the_grammar(error.text or "") or detail
    if better := about_a_value(error):
        return better
    if isinstance(error, ImportError) and has_moved(module_wanted(error)):
        advice = UPGRADE
    elif isinstance(error, NameError):
        advice = about_a_name(error, "Did you mean" in detail)
    elif isinstance(error, TypeError):
        advice = about_a_call(error)
    elif isinstance(error, AttributeError) and error.name and error.obj is color:
        advice = write(f"color.{meant}") if (meant := color_meant(error.name)) else ""
    elif isinstance(error, AttributeError) and "Game." in last_line_of(error)[1]:
        advice = in_a_game("game", *last_line_of(error))
    elif isinstance(error, AttributeError) and error.name and game_of(error.obj) is not None:
        advice = about_an_attribute(error.obj, error.name)
    return phrase("{cause}. {advice}", detail.split(". Did you")[0], advice) if advice else detail


def write(code: str) -> str:
    return phrase("Write {code}", code)


def did_you_mean(name: str) -> str:
    return phrase("Did you mean: {name!r}?", name) if name else ""


def last_line_of(error: BaseException) -> tuple[FrameType, str]:
    """Its text is known only if it is in a game's own file."""
    *_, (frame, number) = (sys._getframe(), 0), *traceback.walk_tb(error.__traceback__)
    path = Path(frame.f_code.co_filename)
    lines = sources.lines_of(path) if path in sources.LOADED else []
    return frame, "".join(lines[number - 1 : number])


def about_the_grammar(line: str) -> str:
    code = re.sub(r"\".*?\"|'.*?'|#.*", "", line)
    if decimal := re.search(r"\w=-?\d+,\d+", code):
        return write(decimal[0][2:].replace(",", "."))
    for pattern, sign in SLIPS.items():
        if slip := re.search(pattern, code):
            return phrase("Write `{right}` in place of `{wrong}`", sign, slip[1])
    first = "".join(code.split()[:1]).rstrip(":")
    habits = [new for old, new in HABITS.items() if re.search(old, code)]
    word = habits[0] if habits else in_other_letters(first, keyword.kwlist)
    return write(word) if word else ""


def about_a_value(error: BaseException) -> str:
    """A whole new message, for a colour, a shape or a key that is not in English."""
    said = next(iter(error.args), None)
    if isinstance(said, str) and said.startswith("invalid literal for int() with base 16"):
        frames = traceback.walk_tb(error.__traceback__)  # Ursina has taken a name for "#ffcc00"
        meant = max(color_meant(str(frame.f_locals.get("value"))) for frame, _ in frames)
        return phrase("a colour is written in English, like {code}", f"color.{meant or 'yellow'}")
    if not isinstance(said, Phrase):
        return ""
    name = said.blanks.get("text", said.blanks.get("name", ""))
    if said.english.startswith("{text} is not a colour") and (meant := color_meant(name[1:-1])):
        return phrase("{cause}. {advice}", said, write(f'"{meant}"'))
    for words, choices in UNKNOWN.items():
        if words in said.english and (meant := in_english(name[1:-1])) in choices:
            return phrase(said.english, name, phrase("write {code}", f'"{meant}"'))
    return ""


def about_a_call(error: TypeError) -> str:
    frame, line = last_line_of(error)
    if "'method' object is not sub" in str(error) and (call := re.search(METHOD_AS_LIST, line)):
        return write(f"{call[1]}({call[2]})")
    if ".add() got an unexpected keyword" in str(error):
        return phrase("Put it inside the actor's own brackets, after its y")
    if "'module' object is not callable" in str(error):  # Ursina's `entity` is a file of its own
        called = re.findall(r"(\w+)\(", line)
        files = [name for name in called if isinstance(frame.f_globals.get(name), ModuleType)]
        return did_you_mean(in_other_letters("".join(files[:1]), frame.f_globals))
    return ""


def about_a_name(error: NameError, has_a_guess: bool) -> str:
    frame, line = last_line_of(error)
    name = error.name or "".join(str(error).split("'")[1:2])
    ours = getattr(sys.modules.get("lanterne"), "__all__", ())
    alike = in_other_letters(name, [*frame.f_locals, *frame.f_globals, *frame.f_builtins])
    is_a_word = re.search(rf"\b({TAKE_A_WORD})\s*[(=]\s*{name}\s*([,)]|$)", line)
    is_no_variable = alike.istitle() or in_english(name) or not (alike or has_a_guess)
    if is_a_word and is_no_variable and not name.isupper():
        return write(f'"{in_english(name) or name}"')
    if name in ours:
        return phrase("Add it to the line `from lanterne import`")
    if advice := in_a_game(name, frame, line) or did_you_mean(alike):
        return advice
    if own := in_other_letters(name, ours):
        return phrase("Write {name}, and add it to the line `from lanterne import`", own)
    is_in_a_legend = re.search(rf'"."\s*:\s*{name}\b', line) and not has_a_guess
    is_used_as_a_class = is_in_a_legend or re.search(rf"\b(add|all|touching)\({name}\b", line)
    if is_used_as_a_class and name[:1].isupper() and in_english(name) not in COLORS:
        is_missing = not (has_a_guess or name.isupper())
        return (
            phrase("Write its class first: {code}", f"class {name}(Actor):") if is_missing else ""
        )
    if is_in_a_legend or name in COLORS or (name := in_english(name)) in COLORS:
        return write(f'"{name}"')
    return write(name) if name.istitle() else ""  # True, or False


def in_a_game(name: str, frame: FrameType, line: str) -> str:
    """For a name that belongs to `self`, to the game, or to Ursina."""
    me = frame.f_locals.get("self")
    game = frame.f_locals.get("game", game_of(me))
    the_game = "game" if "game" in frame.f_locals else "self" if game is me else "self.game"
    if game is not None and name in ("game", "random"):
        return write(the_game) if name == "game" else write(f"{the_game}.rng")
    if game is not None and name == "held_keys":
        key = "".join(re.findall(r"held_keys\W+(\w+)", line)[:1])
        return write(f'{the_game}.held("{in_english(key) or "left"}")')
    if "Game" in frame.f_globals and name in OF_URSINA and re.search(r"Entity|time\.dt", line):
        return phrase(
            "Write {name}, and add it to the line `from lanterne import`", OF_URSINA[name]
        )
    if me is not None and name in dir(me) and name != "self":
        return write(f"self.{name}")
    return write(f"{the_game}.{name}") if game is not None and name in dir(game) else ""


def about_an_attribute(thing: object, name: str) -> str:
    if game_of(thing) is not thing and name in dir(game_of(thing)):
        return write(f"game.{name}")
    if game_of(thing) is thing and name in ELSEWHERE:
        return write(ELSEWHERE[name])
    kinds = [k for k in type(thing).__mro__ if not k.__module__.startswith(("ursina", "panda3d"))]
    known = {each for owner in (thing, *kinds) for each in vars(owner) if each[0] != "_"}
    same_start = sorted(each for each in known if each[:5] == name[:5])
    near = difflib.get_close_matches(name, sorted(known), n=1, cutoff=0.75) or same_start
    if meant := in_other_letters(name, sorted(known)) or "".join(near[:1]):
        return did_you_mean(meant)
    return phrase("Give it a value first, in the class: {code}", f"{name} = 0")


def game_of(thing: object) -> object:
    """A game is its own game. Anything that is not of the kit has none."""
    if not hasattr(type(thing), "_kit_names"):
        return None
    return thing if hasattr(type(thing), "load_level") else vars(thing).get("game")
