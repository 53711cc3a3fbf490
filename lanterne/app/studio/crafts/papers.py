"""What is painted on: a PNG file, or the letters of an Art. Each stroke is written at once."""

import ast
import json
import string
from pathlib import Path

import numpy as np

from lanterne.app.editor.source import Source
from lanterne.app.studio.crafts import writing
from lanterne.app.studio.write_back import Refusal
from lanterne.assets.pictures import Art, frames_of_art
from lanterne.disk import files
from lanterne.engine import raster
from lanterne.engine.marks import TooLarge
from lanterne.engine.pixels import Pixels
from lanterne.looks.sprites import MOST_COLORS

LONGEST_SIDE, LONGEST_FRAME = 2048, 128  # pixels
MOST_STEPS = 200  # of undo


class Paper:
    """Undo puts back the very bytes that the file had."""

    can_grow = False  # by a frame

    def __init__(self, path: Path) -> None:
        self.path, self.name, self.content = path, path.name, writing.on_disk(path)
        self.rows = self.decoded(self.content)
        self.past: list[bytes] = []
        self.future: list[bytes] = []

    def decoded(self, content: bytes | None) -> np.ndarray:
        raise NotImplementedError

    def encoded(self, rows: np.ndarray) -> bytes:
        raise NotImplementedError

    def is_for(self, source: Path | Art) -> bool:
        raise NotImplementedError

    def follow(self) -> bool:
        """True if someone else has saved another picture there. Undo never goes back over it."""
        if (content := writing.on_disk(self.path)) == self.content:
            return False
        before, self.past, self.future = self.rows, [], []
        self.rows, self.content = self.decoded_again(content), content
        return not np.array_equal(before, self.rows)

    def decoded_again(self, content: bytes | None) -> np.ndarray:
        return self.decoded(content)

    def paint(self, rows: np.ndarray) -> None:
        if not np.array_equal(rows, self.rows):
            self.write(self.encoded(rows), self.past)
            self.past, self.future = self.past[-MOST_STEPS:], []

    def step(self, is_back: bool) -> None:
        old, new = (self.past, self.future) if is_back else (self.future, self.past)
        if old:
            self.write(old[-1], new)
            old.pop()

    def write(self, content: bytes, history: list[bytes]) -> None:
        before = self.content or self.encoded(self.rows)
        writing.write_over(self.path, self.content, content)
        history.append(before)
        self.rows, self.content = self.decoded(content), content


class PngPaper(Paper):
    def __init__(self, path: Path, game_file: Path) -> None:
        """One of the stock is read from there, until the first stroke makes the game's own copy."""
        self.stock = path if path.parent == files.STOCK else None
        super().__init__(files.own_stock(game_file) / path.name if self.stock else path)

    def is_for(self, source: Path | Art) -> bool:
        return source in (self.path, self.stock)

    def decoded(self, content: bytes | None) -> np.ndarray:
        content = content or (self.stock.read_bytes() if self.stock else b"")
        try:
            image = Pixels(raster.decoded(content, LONGEST_SIDE))
        except TooLarge:
            raise Refusal("too_large", file=self.name, most=str(LONGEST_FRAME)) from None
        except ValueError:
            raise Refusal("changed", file=self.name) from None
        if not image.has_at_most(MOST_COLORS) and not hasattr(self, "rows"):
            raise Refusal("photograph", file=self.name)
        if not content.startswith(b"\x89PNG") or b"acTL" in content.partition(b"IDAT")[0]:
            raise Refusal("not_a_png", file=self.name)
        return image.rows

    def decoded_again(self, content: bytes | None) -> np.ndarray:
        rows = self.decoded(content)
        if rows.shape != self.rows.shape or not Pixels(rows).has_at_most(MOST_COLORS):
            raise Refusal("changed", file=self.name)
        return rows

    def encoded(self, rows: np.ndarray) -> bytes:
        return Pixels(rows).as_png(has_opacity=True)

    def write(self, content: bytes, history: list[bytes]) -> None:
        is_new = self.content is None
        super().write(content, history)
        if is_new and self.stock in files.WATCHED:  # live edit then looks for that name again
            files.WATCHED[self.stock].stamp = None


class ArtPaper(Paper):
    can_grow = True

    def __init__(self, art: Art, paths: list[Path]) -> None:
        self.inks = {letter: tint[:3] for letter, tint in art.inks}
        self.given, self.text = set(self.inks), art.text
        for path in paths:
            found = texts_in(writing.source_of(path, writing.on_disk(path)))
            fitting = [
                (n, calls) for n, (text, calls) in enumerate(found) if text.value == art.text
            ]
            if fitting:  # of twins, the one whose colours are written so
                self.index = max(fitting, key=lambda each: likeness(each[1], art))[0]
                super().__init__(path)
                self.name = f"Art · {path.name}"
                return
        raise Refusal("computed")

    def is_for(self, source: Path | Art) -> bool:
        if not (isinstance(source, Art) and source.text == self.text):
            return False
        return np.array_equal(frames_of_art(source).bitmap.image.rows, self.rows)

    def decoded(self, content: bytes | None) -> np.ndarray:
        self.text = str(texts_in(writing.source_of(self.path, content))[self.index][0].value)
        return frames_of_art(Art(self.text, dict(self.inks))).bitmap.image.rows

    def decoded_again(self, content: bytes | None) -> np.ndarray:
        """The rest of the file may change, but not this Art."""

        def written_in(content: bytes | None) -> list[list[str]]:
            found = texts_in(writing.source_of(self.path, content))
            return [list(map(ast.dump, [text, *calls])) for text, calls in found]

        ours, now = written_in(self.content)[self.index], written_in(content)
        if ours not in now:
            raise Refusal("changed", file=self.path.name)
        self.index = self.index if now[self.index :][:1] == [ours] else now.index(ours)
        return self.rows

    def encoded(self, rows: np.ndarray) -> bytes:
        source = writing.source_of(self.path, self.content)
        (node, calls), text = texts_in(source)[self.index], self.lettered(rows)
        old, new = (each.replace("\n", source.newline) for each in (self.text, text))
        before, found, after = source.excerpt(node).rpartition(old)
        is_plain = found and not {'"', "'", "\\"} & set(text)
        splices = [(*source.span(node), before + new + after if is_plain else json.dumps(text))]
        for call in calls:
            known = self.given | {word.arg for word in call.keywords}
            letters = [each for each in self.inks if each in text and each not in known]
            words = [f'{each}="#{bytes_of(self.inks[each]).hex()}"' for each in letters]
            last = max([*call.args, *call.keywords], key=source.span)
            splices += writing.appending(source, last, last, words)
        return writing.spliced(source, splices)

    def lettered(self, rows: np.ndarray) -> str:
        """The same text with other letters. A pixel that has not changed keeps its own."""
        lines, pixels = self.text.split("\n"), zip(rows, self.rows, strict=True)
        for number, line in enumerate(lines):
            if words := line.split():
                (new, old), width, letters = next(pixels), len(words[0]), "".join(words)
                row = "".join(
                    letters[x]
                    if (old[x : x + 1] == tint).all() and x < len(old)
                    else self.ink(tint)
                    for x, tint in enumerate(new)
                )
                gap = line.strip()[width:].partition(words[1])[0] if words[1:] else "  "
                frames = (row[start : start + width] for start in range(0, len(row), width))
                lines[number] = line.replace(line.strip(), gap.join(frames))
        return "\n".join(lines)

    def ink(self, pixel: np.ndarray) -> str:
        """The letter for a colour: a new one, if it has none."""
        if not pixel[3]:
            return "."
        known = (each for each in self.inks if bytes_of(self.inks[each]) == pixel[:3].tobytes())
        free = (each for each in string.ascii_letters if each not in self.inks)
        if not (letter := next(known, "") or next(free, "")):
            raise Refusal("no_letter")
        self.inks.setdefault(letter, tuple((pixel[:3] / 255).tolist()))
        return letter


def bytes_of(tint: tuple[float, ...]) -> bytes:
    return bytes(round(part * 255) for part in tint)


def texts_in(source: Source) -> list[tuple[ast.Constant, list[ast.Call]]]:
    """The letters of each Art in a file, and the calls that they are given to."""
    found: dict[ast.Constant, list[ast.Call]] = {}
    for call in source.nodes:
        match call:
            case ast.Call(ast.Name("Art") | ast.Attribute(attr="Art"), args, words):
                text = next(iter([*args, *(w.value for w in words if w.arg == "text")]), None)
                text = source.values.get(text.id) if isinstance(text, ast.Name) else text
                if isinstance(text, ast.Constant):
                    found.setdefault(text, []).append(call)
    return list(found.items())


def likeness(calls: list[ast.Call], art: Art) -> int:
    """How many of its colours are spelt out in these calls."""
    words = [word for call in calls for word in call.keywords if word.arg in dict(art.inks)]
    spelt = [(w.arg or "", w.value.value) for w in words if isinstance(w.value, ast.Constant)]
    return sum(set(Art(".", {letter: tint}).inks) <= set(art.inks) for letter, tint in spelt)
