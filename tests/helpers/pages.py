"""Games exported for the browser, by the installed wheel."""

import gzip
import io
import json
import os
import zipfile

from filelock import FileLock

from helpers.wheel import run


def exported(installed, game, folder):
    """The page's files, by name. All tests share one data folder, so Pyodide is fetched once."""
    variables = {**os.environ, "LANTERNE_HOME": str(installed.folder / "web home")}
    with FileLock(installed.folder / "web.lock"):
        command = ["export", *filter(None, [game]), "--for", "web", "--out", folder]
        run(installed.command, *command, env=variables, cwd=installed.folder)
    with zipfile.ZipFile(max(folder.glob("*-web*.zip"), key=os.path.getmtime)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def exported_workshop(installed):
    """Its zip is beside it."""
    folder = installed.folder / "workshop" / "site"
    with FileLock(installed.folder / "workshop.lock"):
        if not folder.is_dir():
            unpack(exported(installed, None, folder.parent), folder)
    return folder


def unpack(page, folder):
    for name, content in page.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def about_of(page):
    return json.loads(next(page[name] for name in page if name.endswith("/about.json")))


def unbundled(page):
    """What Python will find there, by name."""
    found = {}
    for bundle in about_of(page)["bundles"]:
        content = io.BytesIO(gzip.decompress(page[bundle["path"]]))
        found |= {name: content.read(size) for name, size in bundle["files"]}
    return found
