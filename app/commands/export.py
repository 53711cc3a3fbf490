"""The `export` command. All that can be refused is refused before anything is built."""

import itertools
import json
import sys
from argparse import Namespace
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from app import files
from app.commands.check import twice
from app.commands.check.command import problems_of
from app.commands.terminal import say
from app.export import icons, layout, pack_files
from app.export.imports import imports_of, more_packages
from app.export.own_files import own_files
from app.export.runtime import only_what_is_used, runtime_for
from app.export.systems import SYSTEMS, THIS_SYSTEM, Files, System
from kit.host import program
from kit.host.icon import ICON
from kit.host.version import VERSION
from kit.loading import sources
from kit.loading.catalog import Catalog, Entry
from kit.loading.errors import Mistake
from kit.loading.guard import guarded

MOST_NAMES = 12  # in one line


def main(options: Namespace) -> int:
    system, folder = SYSTEMS.get(options.system, THIS_SYSTEM), options.out or Path.cwd()
    files.check_writable(folder / "program.zip")
    catalog = Catalog(options.scenes)
    try:
        if options.game:
            entry = catalog.find(options.game)
            name, content = f"{entry.id}-{system.name}", one_game(entry, catalog, system)
        else:
            name, content = f"lanterne-{VERSION}-{system.name}", workshop(system)
    except OSError as error:
        raise Mistake(f"cannot write {error.filename or folder}: {error.strerror}.") from None
    names = (folder / f"{name}{f'-{n}' * (n > 1)}.zip" for n in itertools.count(1))
    path = next(each for each in names if not each.exists())
    files.write(path, content)
    if path.stem != name:
        tell(f"{name}.zip is there already, and is kept.")
    tell(f"Wrote {path.absolute()} ({len(content) / 1e6:.0f} MB)")
    return 0


def tell(message: str) -> None:
    say(message)
    sys.stdout.flush()  # the hub shows each line as it comes


def workshop(system: System) -> bytes:
    about = program.Program("Lanterne", layout.top_from_pack(system))
    library = runtime_for(system, [], tell) | pack_files.for_the_workshop()
    return built(about, system, library, Image.open(ICON).convert("RGBA"))


def one_game(entry: Entry, catalog: Catalog, system: System) -> bytes:
    tell(f"Checking {entry.id}")
    imports = imports_of(entry, catalog.folders)
    packages = more_packages(entry, imports)
    for problem in problems_of(entry):
        raise problem
    for file in sorted(imports.own):  # a script's helpers have not been read yet
        with guarded(file):
            sources.compiled(sources.content_of(file), str(file))
    for problem in twice.problems_in([entry]) if entry.game else ():
        raise problem
    about = program.Program(layout.file_name(entry.title), layout.top_from_pack(system), entry.id)
    library, icon = pack_files.for_one_game(imports.of_pack), icons.icon_of(entry)
    if imports.own:
        place = f"game/{entry.path.name}"
        about = about._replace(path=place, is_in_scenes=entry.id not in catalog.by_path)
        library |= makers_files(entry, imports.own)
    library["pack/kit/host/icon.ico"] = icons.as_file(icon, "ICO")
    runtime = runtime_for(system, packages, tell)
    code = [path.read_bytes() for path in imports.own]
    code += [path.read_bytes() for folder in imports.of_pack for path in folder.rglob("*.py")]
    return built(about, system, only_what_is_used(runtime, b"".join(code)) | library, icon)


def makers_files(entry: Entry, code: set[Path]) -> Files:
    own, folder = own_files(entry, code), entry.main_file.parent
    for paths, sentence in (
        (own.carried, "It carries {}"),
        (own.left_out, "Left out, as its code does not name them: {}"),
        (own.written, "Left out, as the game writes them: {}"),
    ):
        if names := sorted(path.relative_to(folder).as_posix() for path in paths):
            more = f" (+{len(names) - MOST_NAMES})" * (len(names) > MOST_NAMES)
            tell(sentence.format(", ".join(names[:MOST_NAMES]) + more))
    inside = {path: path.relative_to(entry.path.parent).as_posix() for path in own.carried}
    return {f"pack/game/{name}": path.read_bytes() for path, name in inside.items()}


def built(about: program.Program, system: System, library: Files, icon: Image.Image) -> bytes:
    library = library | {f"pack/{program.FILE}": json.dumps(about._asdict()).encode()}
    content, main = layout.laid_out(about.name, system, library, icon)
    tell("Writing the zip")
    with tqdm(total=100, leave=False, disable=None, bar_format="{l_bar}{bar}|") as bar:
        return layout.zipped(about.name, content, main, lambda done: bar.update(done * 100 - bar.n))
