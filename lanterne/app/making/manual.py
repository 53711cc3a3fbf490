"""The manual as web pages in the data folder, so that a browser can show it beside the game."""

import html
import re
from pathlib import Path

from markdown_it import MarkdownIt

from lanterne.app import files
from lanterne.disk import storage
from lanterne.disk.places import PACK

STYLE = """
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #221c38; background: #fffdf8;
       font: 1.1rem/1.55 system-ui, sans-serif }
h1, h2 { line-height: 1.2 } h2 { margin-top: 2.2rem; border-bottom: 2px solid #ffc45e }
img { max-width: 100%; border-radius: 8px } a { color: #5b3fb8 }
code { font-size: .92em; background: #f0ecf8; padding: .1em .3em; border-radius: 4px }
pre { background: #1d1933; padding: .8rem 1rem; border-radius: 8px; overflow-x: auto }
pre code { color: #fff6e6; background: none; padding: 0 }
table { border-collapse: collapse } td, th { border: 1px solid #d5cfe6; padding: .3em .6em }
"""
LARGE_TYPE = "<style>html { font-size: 160% }</style>"


def as_web_page(page: Path, is_large: bool = False) -> Path:
    """Every page is written, so that the links between them work."""
    for each in pages():
        content = (with_pictures_found(as_html(each), each.parent) + LARGE_TYPE * is_large).encode()
        if not place_of(each).is_file() or place_of(each).read_bytes() != content:
            files.write(place_of(each), content)
    return place_of(page)


def pages() -> list[Path]:
    return [PACK / "README.md", *sorted((PACK / "docs").rglob("*.md"))]


def with_pictures_found(text: str, folder: Path) -> str:
    return re.sub(r'src="(.*?)"', lambda m: f'src="{(folder / m[1]).resolve().as_uri()}"', text)


def place_of(page: Path) -> Path:
    return storage.home() / "manual" / page.relative_to(PACK).with_suffix(".html")


def as_html(page: Path) -> str:
    def with_anchor(heading: re.Match[str]) -> str:
        words = html.unescape(re.sub("<.*?>", "", heading[2])).lower()
        anchor = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
        return f'<h{heading[1]} id="{anchor}">{heading[2]}</h'

    body = MarkdownIt("commonmark").enable("table").render(page.read_text("utf-8"))
    body = re.sub(r"<h(\d)>(.*?)</h", with_anchor, body)
    body = re.sub(r'(href="(?!http)[^"]*)\.md', r"\1.html", body)
    title = re.sub("<.*?>", "", body.partition("\n")[0])
    return (
        f'<!doctype html><meta charset="utf-8"><title>{title}</title><style>{STYLE}</style>{body}'
    )
