"""What to write instead, for the errors that beginners make most. Python knows nothing of games."""

import difflib
import re
import sys
import traceback

from ursina import color

from lanterne.errors import phrase

HABITS = {  # of other languages
    r"\belse\s+if\b": "elif",
    r"\w\+\+": "+= 1",
    r"\w--\s*$": "-= 1",
    r"&&": "and",
    r"\|\|": "or",
    r"!(?!=)\w": "not",
}
ELSEWHERE = {"memory": "self.setup.memory", "nearest": "self.hero.nearest(…)"}  # not a game's own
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
        code = re.sub(r"\".*?\"|'.*?'|#.*", "", error.text or "")
        advice = next((write(new) for old, new in HABITS.items() if re.search(old, code)), "")
        if decimal := re.search(r"\w=-?\d+,\d+", code):
            advice = write(decimal[0][2:].replace(",", "."))
    elif detail.startswith("invalid literal for int() with base 16"):  # Ursina reads "#ffcc00"
        return phrase("a colour is written in English, like color.yellow")
    elif isinstance(error, ImportError) and has_moved(module_wanted(error)):
        advice = UPGRADE
    elif isinstance(error, NameError):
        advice = about_a_name(error)
    elif isinstance(error, AttributeError) and error.name and game_of(error.obj) is not None:
        advice = about_an_attribute(error.obj, error.name)
    return phrase("{cause}. {advice}", detail.split(". Did you")[0], advice) if advice else detail


def write(code: str) -> str:
    return phrase("Write {code}", code)


def about_a_name(error: NameError) -> str:
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    name = error.name or "".join(str(error).split("'")[1:2])
    me = frame.f_locals.get("self")
    game = frame.f_locals.get("game", game_of(me))
    the_game = "game" if "game" in frame.f_locals else "self" if game is me else "self.game"
    if name in getattr(sys.modules.get("lanterne"), "__all__", ()):
        return phrase("Add it to the line `from lanterne import`")
    if game is not None and name in ("game", "random"):
        return write(the_game) if name == "game" else write(f"{the_game}.rng")
    if me is not None and name in dir(me) and name != "self":
        return write(f"self.{name}")
    if game is not None and name in dir(game):
        return write(f"{the_game}.{name}")
    if alike := [each for each in frame.f_globals if each.lower() == name.lower()]:
        return phrase("Did you mean: {name!r}?", alike[0])
    return write(f'"{name}"') if isinstance(getattr(color, name, None), color.Color) else ""


def about_an_attribute(thing: object, name: str) -> str:
    if game_of(thing) is not thing and name in dir(game_of(thing)):
        return write(f"game.{name}")
    if game_of(thing) is thing and name in ELSEWHERE:
        return write(ELSEWHERE[name])
    kinds = [k for k in type(thing).__mro__ if not k.__module__.startswith(("ursina", "panda3d"))]
    known = {each for owner in (thing, *kinds) for each in vars(owner) if each[0] != "_"}
    same_start = sorted(each for each in known if each[:5] == name[:5])
    if near := difflib.get_close_matches(name, sorted(known), n=1, cutoff=0.75) or same_start:
        return phrase("Did you mean: {name!r}?", near[0])
    return phrase("Give it a value first, in the class: {code}", f"{name} = 0")


def game_of(thing: object) -> object:
    """A game is its own game. Anything that is not of the kit has none."""
    if not hasattr(type(thing), "_kit_names"):
        return None
    return thing if hasattr(type(thing), "load_level") else vars(thing).get("game")
