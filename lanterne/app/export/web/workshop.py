"""The files of the workshop's site: the hub, the pack's games, the manual and the code editor."""

import io
import json
import re
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from lanterne.app.commands.new import command
from lanterne.app.course import words as course_words
from lanterne.app.export import icons, pack_files
from lanterne.app.export.download import Tell
from lanterne.app.export.runtime import walk
from lanterne.app.export.systems import Files
from lanterne.app.export.web import assembly, code_editor, completions, parts, site
from lanterne.app.making import manual
from lanterne.app.making import words as making_words
from lanterne.app.studio import words as studio_words
from lanterne.browser import words as page_words
from lanterne.browser.sharing import words as sharing_words
from lanterne.browser.workshop import words as workshop_words
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.catalog.modes import open_modes
from lanterne.disk.places import PACK, PACKAGE
from lanterne.engine.icon import ICON
from lanterne.engine.pillow import Image
from lanterne.errors import phrase
from lanterne.lessons.course import FIRST_STEPS, LESSONS, Lesson
from lanterne.looks.theme import Theme
from lanterne.messages.catalogue import languages
from lanterne.messages.words import Narrator

FOLDERS = ("page", "sandbox", "sharing", "workshop/page")  # a later one's file replaces another
SPOKEN = [studio_words.WORDS, making_words.WORDS, page_words.WORDS]
SPOKEN += [workshop_words.WORDS, sharing_words.WORDS]
FONTS = {"sans.ttf": "/DMSans[", "mono.ttf": "/JetBrainsMono["}
CARD, IN_THE_MANUAL = (560, 315), (800, 800)  # the largest that a picture is, in pixels
LARGEST_TEXTURE = 50_000  # bytes
NOT_FOR_PYTHON = (
    r"^pack/(docs/|README|scenes/hub/|.*/picture\.png|lanterne/app/export/\w+/.*(?<!\.py)$)"
)
COPIED_AS_TEXT = r"pack/lanterne/(lessons/starts|rules/ready_made)/"  # into a pupil's game
STARTERS = [kind for kind in command.KINDS if kind != "script"]  # a page plays no plain script


def site_of(tell: Tell) -> Files:
    ours = [entry for entry in Catalog().entries.values() if entry.is_ours]
    tell(phrase("Making the page"))
    pack = parts.without(pack_files.for_the_workshop(), NOT_FOR_PYTHON)
    pack = parts.lanterne(pack, tell, "workshop", COPIED_AS_TEXT)
    small = scripts() | the_manual() | cards(ours)
    # Each game is apart, to be fetched when it is opened.
    games = {entry.id: assembly.bundled(small, entry.id, taken_from(pack, entry)) for entry in ours}
    packages = without_large_textures(parts.packages([], tell)[0])
    large, bundles = site.large_files(parts.standard_library(tell), packages, pack, tell)
    for name, content in code_editor.files(tell).items():
        (large if name.startswith("licences/") else small)[name] = content
    small["game-page.zip"] = for_an_export(large)
    for name, part in FONTS.items():
        small[name] = next(content for path, content in packages.items() if part in path)
    contents = {
        "games": {entry.id: about_game(entry) | {"bundle": games[entry.id]} for entry in ours},
        "starters": STARTERS,
        "lessons": {name: about_lesson(lesson) for name, lesson in LESSONS.items()},
    }
    small["contents.js"] = f"export const contents = {json.dumps(contents)};".encode()
    small["names.json"] = json.dumps(completions.of_the_reference()).encode()
    words = {
        language: {name: text for table in SPOKEN for name, text in table[language].items()}
        for language in languages()
    }
    styles = "".join(small.pop(name).decode() for name in [*small] if name.endswith(".css"))
    small["style.css"] = styles.encode()
    facts = {"title": "Lanterne", "language": "en", "bundles": bundles}
    return assembly.put_together(large, small, facts, Theme(), words)


def scripts() -> Files:
    paths = [path for folder in FOLDERS for path in sorted(PACKAGE.glob(f"browser/{folder}/*.*"))]
    paths.sort(key=lambda path: path.name != "workshop.css")  # the other styles build on it
    return {path.name: path.read_bytes() for path in paths if path.suffix != ".py"}


def for_an_export(large: Files) -> bytes:
    """With Python and a game, it is that game's own page (browser/sharing/packing.py)."""
    page = {name: path.read_bytes() for name, path in walk(site.PAGE)}
    return parts.stored(page | parts.without(large, "^(?!licences/)"), zipfile.ZIP_DEFLATED)


def without_large_textures(packages: Files) -> Files:
    """A few of Ursina's own, such as its skies, would be a tenth of the site."""
    return {
        name: content
        for name, content in packages.items()
        if "/ursina/textures/" not in name or len(content) <= LARGEST_TEXTURE
    }


def taken_from(pack: Files, entry: Entry) -> Files:
    folders = (f"pack/scenes/{entry.id}/", f"pack/entities/{entry.id}/")
    return {name: pack.pop(name) for name in [*pack] if name.startswith(folders)}


def about_game(entry: Entry) -> dict[str, Any]:
    game = entry.game_class()
    narrators = {language: Narrator(game.words, language) for language in languages()}
    return {
        "title": {n: say.sentences.get("name", entry.title) for n, say in narrators.items()},
        "tagline": {name: say("tagline") for name, say in narrators.items()},
        # The hub cannot see the records, so it offers the modes that need none.
        "modes": {
            mode: {name: say.action(mode) for name, say in narrators.items()}
            for mode in open_modes(game, {})[1:]
        },
    }


def about_lesson(lesson: Lesson) -> dict[str, Any]:
    def goals(language: str) -> list[str]:
        return [course_words.narrator(language)(goal.sentence) for goal in lesson.check.GOALS]

    return {
        "game": lesson.game,
        "isFirstStep": lesson.game == FIRST_STEPS,
        "source": lesson.source,
        "file": lesson.file,
        "next": lesson.next and lesson.next.name,
        "title": {each: lesson.title(each).partition(". ")[2] for each in languages()},
        "page": {each: place_of(lesson.page(each), ".html") for each in languages()},
        "goals": {each: goals(each) for each in languages()},
    }


def cards(ours: list[Entry]) -> Files:
    pictures = {entry.id: entry.picture for entry in ours}
    pictures |= {kind: command.STARTERS / kind / "picture.png" for kind in STARTERS}
    found = {f"cards/{name}.webp": smaller(path, CARD) for name, path in pictures.items()}
    with Image.open(ICON) as icon:
        return found | {"icon.png": icons.as_file(icon.convert("RGBA").resize(site.ICON), "PNG")}


def the_manual() -> Files:
    found = {}
    for page in manual.pages():
        text = manual.as_html(page)
        for name in re.findall(r'src="(.*?)"', text):
            picture = (page.parent / name).resolve()
            found[place_of(picture, ".webp")] = smaller(picture, IN_THE_MANUAL)
            text = text.replace(
                f'src="{name}"', f'src="{PurePosixPath(name).with_suffix(".webp")}"'
            )
        found[place_of(page, ".html")] = text.encode()
    return found


def place_of(file: Path, suffix: str) -> str:
    return f"manual/{file.relative_to(PACK).with_suffix(suffix).as_posix()}"


def smaller(path: Path, size: tuple[int, int]) -> bytes:
    with Image.open(path) as file:
        picture = file.convert("RGB")
    picture.thumbnail(size)
    picture.save(content := io.BytesIO(), "WEBP", quality=72)
    return content.getvalue()
