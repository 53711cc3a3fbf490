"""Gives a first picture to an actor that is only a shape: a PNG, and a `texture` in its code."""

import ast
import inspect
import itertools
import math
import re
from pathlib import Path

import numpy as np

from lanterne.algorithms.geometry import Rect
from lanterne.app.editor.finding import spaced
from lanterne.app.editor.source import Splice
from lanterne.app.studio.crafts import writing
from lanterne.app.studio.crafts.finding import Frame
from lanterne.app.studio.write_back import Refusal
from lanterne.assets.pictures import SUFFIXES
from lanterne.disk import files
from lanterne.engine.pixels import Pixels
from lanterne.loading import literals
from lanterne.looks.colors import as_color
from lanterne.rules.actor import Actor
from lanterne.rules.boxes import sides_of
from lanterne.rules.known_looks import BALLS

LONGEST, IN_A_WORLD = 48, 16  # pixels
WHITE = '"white"'  # a colour tints a picture, and this one leaves it as it is


class Dressing:
    """It reads the actor's file as it is now. `splices` is empty if there is no place to write."""

    def __init__(self, actor: Actor) -> None:
        self.path = free_path(actor)
        self.code, self.splices = f'texture="{self.path.name}"', list[Splice]()
        self.file, self.line = Path(actor.added_at[0]), actor.added_at[1]
        self.source = writing.source_of(self.file, writing.on_disk(self.file))
        call, colour = self.call_of(actor), None
        if (spot := literals.class_spot(type(actor))) and not (call and keyword_in(call, "color")):
            assert isinstance(spot.node, ast.ClassDef)
            colour = self.write_in_class(spot.path, spot.node.name)
            colour = None if "color" in vars(actor) else colour
        elif call and inspect.getfullargspec(type(actor).__init__).varkw:
            colour = self.write_in_call(call)
        is_fixed = colour and not any(isinstance(node, ast.Call) for node in ast.walk(colour))
        is_fixed = is_fixed and not self.source.reads["color"] and is_the_only_colour(actor)
        tint = tuple(as_color(actor.color))
        self.is_tinted = not is_fixed and tint != (1, 1, 1, 1)
        if colour and is_fixed:
            self.splices.append((*self.source.span(colour), WHITE))
        self.rows = picture_of(actor, tint if is_fixed else (1, 1, 1, 1))
        self.shown = picture_of(actor, tint)

    def call_of(self, actor: Actor) -> ast.Call | None:
        """The one that made it, if that is where it was added."""
        name = type(actor).__name__
        lines = self.source.statements_by_line.get(self.line, [])[-1:]
        calls = [n for each in lines for n in ast.walk(each) if isinstance(n, ast.Call)]
        calls = [call for call in calls if ast.unparse(call.func).rpartition(".")[2] == name]
        return calls[0] if len(calls) == 1 else None

    def write_in_call(self, call: ast.Call) -> ast.AST | None:
        """Returns where its colour is written."""
        if not keyword_in(call, "texture"):
            text = f'"{self.path.name}"'
            self.splices += self.source.adding_field(call, "texture", text)
        return keyword_in(call, "color")

    def write_in_class(self, file: Path, name: str) -> ast.AST | None:
        """Returns where its colour is written."""
        source = writing.source_of(file, writing.on_disk(file))
        classes = (n for n in source.nodes if isinstance(n, ast.ClassDef) and n.name == name)
        if not (holder := next(classes, None)) or literals.assigned(holder.body, "texture"):
            return None
        self.file, self.line, self.source = file, holder.lineno, source
        self.code = f'texture = "{self.path.name}"'
        self.splices += writing.in_class(source, holder, self.code)
        return literals.assigned(holder.body, "color")

    def write(self) -> list[Frame]:
        """The picture comes first, or the game would look for it in vain."""
        content = writing.spliced(self.source, self.splices)
        writing.source_of(self.file, content)
        writing.require_writable(self.file)
        writing.write_over(self.path, None, Pixels(self.rows).as_png(has_opacity=True))
        try:
            if self.splices:
                writing.write_over(self.file, self.source.content, content)
        except Refusal:
            self.path.unlink()
            raise
        return [Frame(self.path, Rect(0, 0, *self.rows.shape[1::-1]))]


def keyword_in(call: ast.Call, name: str) -> ast.expr | None:
    return next((word.value for word in call.keywords if word.arg == name), None)


def is_the_only_colour(actor: Actor) -> bool:
    """A loop may give each of its actors another."""
    alike = [each for each in actor.game.cast if type(each) is type(actor)]
    alike = [each for each in alike if each.added_at == actor.added_at]
    return all(as_color(each.color) == as_color(actor.color) for each in alike)


def free_path(actor: Actor) -> Path:
    """Its name hides no picture of the stock."""
    game_file = actor.game._kit_files().game_file
    stem = re.sub(r"\W", "_", spaced(type(actor).__name__))
    stems = itertools.chain([stem, f"my_{stem}"], (f"my_{stem}_{n}" for n in itertools.count(2)))
    free = (s for s in stems if s != game_file.stem and not files.search(s, game_file, SUFFIXES))
    return game_file.with_name(f"{next(free)}.png")


def picture_of(actor: Actor, tint: tuple[float, ...]) -> np.ndarray:
    """An actor with no `size` will take that of its picture, so a small one keeps its own."""
    sides = [abs(side) for side in sides_of(actor)[:2]]
    shrink = 1 if hasattr(actor, "width") else max(*sides, LONGEST) / LONGEST
    width, height = (max(round(side / shrink), 1) for side in sides)
    if not actor.game.canvas_size:
        return (
            np.full((IN_A_WORLD, IN_A_WORLD, 4), np.clip(tint, 0, 1) * 255).round().astype(np.uint8)
        )
    y, x = np.meshgrid(*((np.arange(n) + 0.5) / n * 2 - 1 for n in (height, width)), indexing="ij")
    is_inside = np.ones((height, width), bool)
    if actor.model in BALLS:
        is_inside = np.hypot(x, y) <= 1
    elif actor.model == "diamond":
        is_inside = abs(x) + abs(y) <= 1.05
    elif actor.model == "star":  # each of its ten sides is a line, from a tip to a hollow
        turn = abs((np.arctan2(x, -y) + math.pi / 5) % (math.tau / 5) - math.pi / 5)
        is_inside = np.hypot(x, y) * (np.cos(turn) + 2.2 * np.sin(turn)) <= 1.05
    return (is_inside[:, :, None] * np.clip(tint, 0, 1) * 255).round().astype(np.uint8)
