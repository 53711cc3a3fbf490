"""The pages of docs/kit/ are held against the eight modules. test_makers_docs.py draws them."""

import ast
import dataclasses
import inspect
import re
from importlib import import_module

import pytest
from helpers.command import ROOT
from helpers.docs import MODULES, entries_of, pages_for, prose_of, tables_of

from lanterne.app.making import manual
from lanterne.messages.words import Narrator
from lanterne.rules.cast import Cast
from lanterne.rules.entity import URSINAS, GameEntity
from lanterne.rules.game import Game
from lanterne.showing.announcements import Announcements
from lanterne.showing.camera_rig import CameraRig
from lanterne.world.world import World

DOCS = ROOT / "docs"
PARTS_OF_A_VIEW = {
    "say": Narrator,
    "announcements": Announcements,
    "rig": CameraRig,
    "world": World,
}
CODE = r"`([A-Za-z_][\w.]*)(?:\(([^`]*)\))?`"
NOT_OURS = {"Vec3"}  # written in C, with no signature to read
ONLY_IF_SET = {"old_names"}
every_module = pytest.mark.parametrize("module", MODULES)


def public(name, module):
    """That of this module, or else of another."""
    homes = [import_module(f"lanterne.{each}") for each in (module, *MODULES)]
    return next((getattr(home, name) for home in homes if name in home.__all__), None)


def claims_of(module):
    """What the page says there is: an owner, the name of its attribute, and the parameters."""
    page, home = DOCS / "kit" / f"{module}.md", import_module(f"lanterne.{module}")
    for header, *rows in tables_of(page):
        named = re.search(r"`(?:view\.)?(\w+)`", header[0])
        owner = named and (PARTS_OF_A_VIEW.get(named[1]) or public(named[1], module))
        assert owner or not named, header
        for name, parameters in re.findall(CODE, "".join(row[0] for row in rows)):
            if owner or name in home.__all__:
                yield owner or home, name, parameters
    for name, parameters in re.findall(rf"(?m)^{CODE}", prose_of(page)):
        if parameters and (thing := public(name, module)) and name not in NOT_OURS:
            yield thing, "", parameters


def has(owner, name):
    """It may be given to each instance."""
    if hasattr(owner, name) or not inspect.isclass(owner):
        return hasattr(owner, name)
    ours = [kind for kind in owner.__mro__ if kind.__module__.startswith("lanterne")]
    given = rf"(self\.{name}\b[^\n(=]* = |\n    {name}: )"
    return any(re.search(given, inspect.getsource(kind)) for kind in ours)


def faults_in(shown, thing):
    """Where these parameters, as a page writes them, differ from the real ones."""
    thing = thing.__init__ if type(thing) is not type and inspect.isclass(thing) else thing
    real = {n: p for n, p in inspect.signature(thing).parameters.items() if n != "self"}
    written = ast.parse(f"f({re.sub(r'\*+', '', shown).replace('…', '...')})".replace("=", "=="))
    pairs = [ast.unparse(each).partition(" == ") for each in written.body[0].value.args]
    defaults = {name: default for name, _, default in pairs if name not in ("...", "self")}
    if [name for name in real if name in defaults] != list(defaults):
        yield f"its parameters are {list(real)}"
        return
    for name, parameter in real.items():
        is_needed = parameter.default is parameter.empty and str(parameter)[0] != "*"
        if is_needed and defaults.get(name) != "":
            yield f"{name} must be given"
        elif not is_needed and not is_the_default(defaults.get(name, ""), parameter.default):
            yield f"{name} is {parameter.default!r}"


def is_the_default(written, default):
    try:
        value = ast.literal_eval(written)
    except (ValueError, SyntaxError):  # a name, or nothing
        return True
    if default is dataclasses._HAS_DEFAULT_FACTORY:
        return not value
    return value is ... or value == default


@every_module
def test_each_public_name_has_an_entry_whose_example_uses_it(module):
    home, index = import_module(f"lanterne.{module}"), prose_of(DOCS / "kit.md")
    listed = index.split(f"**`lanterne.{module}`**")[1].split("**")[0]
    links = dict(re.findall(r"\[`(\w+)`\]\((.*?)\)", listed))
    assert sorted(links) == sorted(home.__all__)
    for name, link in links.items():
        file, anchor = link.removesuffix("-1").split("#")
        assert DOCS / file in pages_for(getattr(home, name), name, module), name
        [entry] = [e for e in entries_of(DOCS / file) if e.anchor == anchor and name in e.names]
        code = "".join(re.findall(r"(?s)```python(.*?)```", entry.text))
        used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
        assert name in used, f"the example of {name} does not use it"
        if inspect.isfunction(getattr(home, name)):
            assert re.search(rf"`@?{name}[(`]", entry.text), f"{name} has no signature"


@every_module
def test_all_that_a_page_shows_is_there_with_that_signature(module):
    faults = []
    for owner, name, parameters in claims_of(module):
        if name and name not in ONLY_IF_SET and not has(owner, name):
            faults.append(f"{owner.__name__} has no {name}")
        elif parameters and (thing := getattr(owner, name, None) if name else owner):
            faults += [f"{name or owner.__name__}: {each}" for each in faults_in(parameters, thing)]
    assert not faults, "\n".join(faults)


def test_a_signature_that_has_drifted_is_caught():
    def real(place, radius, tint="red", *others):
        pass

    for right in ("place, radius", 'place, radius, tint="red", *others', "place, radius, tint=…"):
        assert not list(faults_in(right, real))
    for wrong in (
        "radius, place",
        "place",
        "place, size",
        "place, radius=1",
        "place, radius, tint=0",
    ):
        assert list(faults_in(wrong, real))
    assert has(Game, "ended_at") and not has(Game, "ended")


def test_all_that_a_game_or_an_entity_offers_is_on_the_page_of_the_rules():
    listed = {(owner, name) for owner, name, _ in claims_of("rules")}
    for_the_frame = {"action_names", "require_level", "start"}
    for_ursina = {"hovered", "ignore", "ignore_input", "line_definition", "add_to_scene_entities"}
    for kind in (Game, GameEntity):
        names = [*vars(kind), *(vars(Cast) if kind is Game else ())]
        offered = {name for name in names if name[0] != "_"} - for_the_frame - for_ursina - URSINAS
        assert {(kind, name) for name in offered} <= listed


def test_the_hubs_manual_leads_to_each_page_and_each_entry():
    index = manual.as_web_page(DOCS / "kit.md")
    links = set(re.findall(r'href="(kit/\w+\.html)#(.*?)"', index.read_text("utf-8")))
    pages = {file: (index.parent / file).read_text("utf-8") for file, _ in links}
    assert len(pages) == len(MODULES)
    assert [anchor for file, anchor in links if f'id="{anchor}"' not in pages[file]] == []
    assert not [file for file, text in pages.items() if "&lt;!--" in text]
