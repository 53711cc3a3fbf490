"""Changes what a Python string says, and keeps the way that it is written."""

import ast
import re
import warnings

from lanterne.app.editor.source import Source, Splice, joined

# One pair of quotes and what is between them, or else a comment.
PIECE = re.compile(r"""#[^\r\n]*|(\w*)('''|\"\"\"|'|")((?:\\.|[^\\])*?)\2""", re.DOTALL)


def said_by(text: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # of an escape such as \\#, which is harmless
        try:
            return ast.literal_eval(text)
        except (SyntaxError, ValueError):
            return None


def literal(text: str, encoding: str) -> str:
    """Python for just that text, whatever it holds. A map keeps its lines."""
    body = "".join("\\" + e if e == '"' else e if e == "\n" else repr(e)[1:-1] for e in text)
    body = body.encode(encoding, "backslashreplace").decode(encoding)
    quotes = '"""' if "\n" in text else '"'
    return quotes + body + quotes


def pieces_of(source: Source, node: ast.AST) -> list[re.Match[str]]:
    """`"ab" "cd"` is one string, in two pieces."""
    return [each for each in PIECE.finditer(source.text, *source.span(node)) if each[2]]


def string_splices(source: Source, node: ast.AST, edits: list[Splice]) -> list[Splice]:
    """From edits of its value to those of its file."""
    pieces = pieces_of(source, node)
    splices, start = [], 0
    for piece in pieces:
        old = said_by(piece[0]) or ""
        end = start + len(old)
        inside = [
            (max(a - start, 0), b - start, new if a >= start else "")
            for a, b, new in edits
            if (a < end or piece is pieces[-1]) and (a >= start or b > start)
        ]
        if (new := joined(old, inside)) != old:
            splices.append((*piece.span(), written_like(piece, new, source.newline)))
        start = end
    return splices


def written_like(piece: re.Match[str], value: str, newline: str) -> str:
    """With as few backslashes as will do. A raw string stays one, if it can."""
    prefix, quotes, old = piece.groups()
    plain = re.sub("[rR]", "", prefix)
    is_tall = len(quotes) == 3 and ("\n" in old or "\r" in old)
    opening = "\\" + newline if plain == prefix and old.startswith(("\\\n", "\\\r")) else ""
    escaped = value.replace("\\", "\\\\").replace("\r", "\\r")
    ways = [(plain, escaped), (plain, escaped.replace(quotes[0], "\\" + quotes[0]))]
    for letters, body in [(prefix, value)] * (plain != prefix) + ways:
        lines = body.replace("\n", newline if is_tall else "\\n")
        if said_by(text := letters + quotes + opening + lines + quotes) == value:
            break
    return text
