"""Fetches CodeMirror, the workshop's code editor, and makes one small file of it."""

import shutil
import tempfile
from pathlib import Path

from lanterne.app.export.download import Tell
from lanterne.app.export.runtime import walk
from lanterne.app.export.systems import Files
from lanterne.app.export.web import parts, pyodide
from lanterne.errors import phrase

RECIPE = Path(__file__).with_name("codemirror")  # its lock has each package's version and checksum
BUILT = "codemirror.js"


def files(tell: Tell) -> Files:
    """The script, and the licence of each package in it."""
    recipe = parts.recipe_of({name: path.read_bytes() for name, path in walk(RECIPE)})
    return parts.kept("codemirror", recipe, lambda: made(tell))


def made(tell: Tell) -> Files:
    node = pyodide.folder(tell)
    tell(phrase("Downloading {name}", "CodeMirror"))
    with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as name:
        work = shutil.copytree(RECIPE, Path(name, "work"), copy_function=shutil.copyfile)
        options = ["--ignore-scripts", "--no-audit", "--prefix", work]
        pyodide.run_npm(node, Path(name, "cache"), "ci", *options)
        packages = work / "node_modules"
        options = ["--bundle", "--minify", "--format=esm", f"--outfile={work / BUILT}"]
        pyodide.run_node(node, packages / "esbuild-wasm/bin/esbuild", work / "names.mjs", *options)
        licences = {
            f"licences/CodeMirror/{'-'.join(path.parent.relative_to(packages).parts)}.txt": path
            for path in packages.rglob("LICENSE")
        }
        return {n: path.read_bytes() for n, path in (licences | {BUILT: work / BUILT}).items()}
