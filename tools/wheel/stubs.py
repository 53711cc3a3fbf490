"""Adds to the wheel a .pyi of each module that the front door leads to, for editors.

Installed, `kit` is importable only once Lanterne runs. An editor runs nothing, and knows it as
`lanterne.kit`: so each stub is its module, with the imports written that way.
"""

import ast
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = ("audio", "entities", "kit")


class StubsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder, root = tempfile.TemporaryDirectory(), Path(self.root)
        if version == "editable":
            return
        files = {root / "lanterne.py": Path("__init__.pyi")}
        for pattern in ("audio/*.py", "entities/*.py", "kit/**/*.py"):
            files |= {p: p.relative_to(root).with_suffix(".pyi") for p in root.glob(pattern)}
        for source, name in files.items():
            stub = Path(self.folder.name, name)
            stub.parent.mkdir(parents=True, exist_ok=True)
            stub.write_text(stub_of(source.read_text("utf-8")), "utf-8")
            build_data["force_include"][str(stub)] = f"lanterne/{name.as_posix()}"
        Path(self.folder.name, "py.typed").touch()
        build_data["force_include"][str(Path(self.folder.name, "py.typed"))] = "lanterne/py.typed"
        build_data["force_include"][str(root / "lanterne.py")] = "lanterne/__init__.py"
        for own in ("main.py", "requirements.txt", "LICENSE", "README.md"):  # `export` needs them
            build_data["force_include"][str(root / own)] = f"lanterne/{own}"

    def finalize(self, *_: Any) -> None:
        self.folder.cleanup()


def stub_of(text: str) -> str:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            is_ours = str(node.module).split(".")[0] in PACKAGES
            node.module = f"lanterne.{node.module}" if is_ours else node.module
            for each in node.names:  # a stub passes on only what it imports with `as`
                each.asname = each.asname or each.name
        elif isinstance(node, ast.Import) and node.names[0].name.split(".")[0] in PACKAGES:
            node.names[0].name = f"lanterne.{node.names[0].name}"
    return ast.unparse(tree) + "\n"
