"""The `export` command. It checks a game, packs it, and tries the program that it has made."""

import dataclasses
import itertools
import json
import sys
import zipfile
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlencode

from tqdm import tqdm

from lanterne.app import files
from lanterne.app.commands.check import twice
from lanterne.app.commands.check.command import problems_of
from lanterne.app.commands.terminal import say
from lanterne.app.export import for_a_page, icons, layout, pack_files, trial
from lanterne.app.export.imports import Imports, imports_of, more_packages
from lanterne.app.export.own_files import own_files
from lanterne.app.export.runtime import only_what_is_used, runtime_for
from lanterne.app.export.systems import SYSTEMS, THIS_SYSTEM, WEB, Files, System
from lanterne.app.export.web import parts, refusals, serving, site
from lanterne.app.export.web import workshop as workshop_site
from lanterne.app.untouched import files_put_back, put_back
from lanterne.catalog import identity
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.entry import Entry
from lanterne.disk import program
from lanterne.disk.version import VERSION
from lanterne.engine.icon import ICON
from lanterne.engine.pillow import Image
from lanterne.errors import Mistake, phrase
from lanterne.loading import sources
from lanterne.loading.guard import guarded

IN_AN_ADDRESS = ("autopilot", "seed", "level", "mode", "quality", "language", "frames")
MOST_NAMES = 12  # in one line, of the files that stay behind


def main(options: Namespace) -> int:
    system, folder = SYSTEMS.get(options.system, THIS_SYSTEM), options.out or Path.cwd()
    files.check_writable(folder / "program.zip")
    try:
        if options.game:
            with files_put_back():
                catalog = Catalog(options.scenes)
                entry = catalog.find(options.game)
                name = f"{entry.id}-{system.name}"
                if system == WEB:
                    content = parts.stored(page_of(entry, catalog), zipfile.ZIP_DEFLATED)
                else:
                    content = one_game(entry, catalog, system)
        elif system == WEB:
            name = f"lanterne-{VERSION}-web"
            content = parts.stored(web_workshop(), zipfile.ZIP_DEFLATED)
        else:
            name, content = f"lanterne-{VERSION}-{system.name}", workshop(system)
    except OSError as error:
        raise files.cannot_write(error.filename or folder, error.strerror) from None
    names = (folder / f"{name}{f'-{n}' * (n > 1)}.zip" for n in itertools.count(1))
    path = next(each for each in names if not each.exists())
    files.write(path, content)
    if path.stem != name:
        tell(phrase("{name}.zip is there already, and is kept.", name))
    tell(phrase("Wrote {path} ({size} MB)", path.absolute(), f"{len(content) / 1e6:.0f}"))
    return 0


def tell(message: str) -> None:
    say(message)
    sys.stdout.flush()  # the hub shows each line as it comes


def workshop(system: System) -> bytes:
    about = program.Program("Lanterne", layout.top_from_pack(system))
    library = runtime_for(system, [], tell) | pack_files.with_bytecode(
        pack_files.for_the_workshop()
    )
    return built(about, system, library, Image.open(ICON).convert("RGBA"))


def refuse_mistakes(entry: Entry, code: set[Path]) -> None:
    for problem in problems_of(entry):
        raise problem
    for file in sorted(code):  # a script's helpers have not been read yet
        with guarded(file):
            sources.compiled(sources.content_of(file), str(file))
    for problem in twice.problems_in([entry]) if entry.game else ():
        raise problem


def one_game(entry: Entry, catalog: Catalog, system: System) -> bytes:
    imports = imports_of(entry, catalog.folders)
    packages = more_packages(entry, imports)
    about, library = packed(entry, catalog, imports, system)
    library["pack/lanterne/engine/icon.ico"] = icons.as_file(icon := icons.icon_of(entry), "ICO")
    runtime = runtime_for(system, packages, tell)
    code = [path.read_bytes() for path in imports.own]
    code += [path.read_bytes() for folder in imports.of_pack for path in folder.rglob("*.py")]
    return built(about, system, only_what_is_used(runtime, b"".join(code)) | library, icon, entry)


def refuse_in_a_program() -> None:
    if program.PROGRAM:
        raise Mistake("to export a page, install Lanterne with Python.")


def web_workshop() -> Files:
    refuse_in_a_program()
    return workshop_site.site_of(tell)


def page_of(entry: Entry, catalog: Catalog, is_tried: bool = True) -> Files:
    refuse_in_a_program()
    imports = imports_of(entry, catalog.folders)
    refusals.refuse_what_cannot_go(entry, imports)
    more = more_packages(entry, imports)
    try:
        parts.packages(more, tell)
    except Mistake as mistake:
        raise refusals.with_no_wheel(mistake, more, imports) if more else mistake from None
    about, library = packed(entry, catalog, imports, WEB, is_tried)
    library |= program_file(about)
    if is_tried:
        tell(phrase("Playing it from its own files"))
        trial.try_out(about, layout.Layout(library, "", "pack"), WEB, entry)
    tell(phrase("Making the page"))
    return site.site_of(entry, about, library, more, tell)


def play_in_a_browser(options: Namespace) -> int:
    """The page takes those options of `play` that its address can hold."""
    if options.game:
        with files_put_back():
            catalog = Catalog(options.scenes)
            page = page_of(catalog.find(options.game), catalog, is_tried=False)
    else:
        page = web_workshop()
    given = {name: getattr(options, name) for name in IN_AN_ADDRESS}
    query = urlencode({name: value for name, value in given.items() if value is not None})
    usual_port = serving.GAME_PORT if options.game else serving.WORKSHOP_PORT
    serving.serve(page, usual_port if options.port is None else options.port, query, tell)
    return 0


def packed(
    entry: Entry, catalog: Catalog, imports: Imports, system: System, is_checked: bool = True
) -> tuple[program.Program, Files]:
    """The game and Lanterne, which are the same on every system."""
    if is_checked:
        tell(phrase("Checking {name}", entry.id))
        refuse_mistakes(entry, imports.own)
    elif entry.problem:
        raise entry.problem
    put_back()
    about = program.Program(files.file_name(entry.title), layout.top_from_pack(system), entry.id)
    library = pack_files.for_one_game(imports.of_pack)
    library = library if system == WEB else pack_files.with_bytecode(library)
    if imports.own:
        own = makers_files(entry, imports.own, system)
        about = dataclasses.replace(
            about,
            main=entry.path.name,
            files=sorted(own),
            is_in_scenes=entry.id not in catalog.by_path,
            born=identity.birth_of(entry.key),
        )
        library |= {f"pack/{program.GAME_FOLDER}/{name}": each for name, each in own.items()}
    return about, library


def program_file(about: program.Program) -> Files:
    return {f"pack/{program.FILE}": json.dumps(dataclasses.asdict(about)).encode()}


def makers_files(entry: Entry, code: set[Path], system: System) -> Files:
    own, folder = own_files(entry, code), entry.main_file.parent
    for path in sorted(own.carried):
        tell(phrase("It carries {names}", path.relative_to(folder).as_posix()))
    if unnamed := {path for path in own.left_out if path.name.lower() != "requirements.txt"}:
        tell(phrase("Left out, as its code does not name them: {names}", few(unnamed, folder)))
    if own.written:
        tell(phrase("Left out, as the game writes them: {names}", few(own.written, folder)))
    contents = {path: path.read_bytes() for path in own.carried}
    if system == WEB:
        contents |= for_a_page.converted(own.carried)
    return {path.relative_to(entry.path.parent).as_posix(): each for path, each in contents.items()}


def built(
    about: program.Program,
    system: System,
    library: Files,
    icon: Image.Image,
    entry: Entry | None = None,
) -> bytes:
    laid_out = layout.laid_out(about.name, system, library | program_file(about), icon)
    tell(phrase("Playing it from its own files"))
    trial.try_out(about, laid_out, system, entry)
    tell(phrase("Writing the zip"))
    with tqdm(total=100, leave=False, disable=None, bar_format="{l_bar}{bar}|") as bar:
        return layout.zipped(about.name, laid_out, lambda done: bar.update(done * 100 - bar.n))


def few(paths: Iterable[Path], folder: Path) -> str:
    names = sorted(path.relative_to(folder).as_posix() for path in paths)
    more = f" (+{len(names) - MOST_NAMES})" * (len(names) > MOST_NAMES)
    return ", ".join(names[:MOST_NAMES]) + more
