"""Imports a script's own files so that they can be edited, and keeps them apart from ours."""

import ast
import builtins
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from lanterne.disk import storage
from lanterne.loading import constants, sources
from lanterne.loading.syntax import FUNCTIONS
from lanterne.tuning import Value

type Span = tuple[int, int, int | None, int | None]  # where an expression begins and ends


class OwnFile:
    """The script, or one of its helper modules, as it is running."""

    def __init__(self, module: ModuleType, held: dict[str, Value]) -> None:
        """`held` are the numbers that sliders have put in place of the file's."""
        self.module, self.path = module, Path(module.__file__ or "")
        self.content = sources.content_of(self.path)
        sources.LOADED.setdefault(self.path, self.content)  # so that a mistake is looked for here
        sources.EDITED.add(self.path)
        self.held = held
        if held:
            numbers = constants.numbers_in(self.parse(self.content))
            self.held = {name: value for name, value in held.items() if name in numbers}
        self.tree = self.parse(self.with_sliders())
        self.code = self.compile(self.tree)
        self.made: dict[Span, list[Any]] = defaultdict(list)  # the entities of each top-level call

    @property
    def is_stale(self) -> bool:
        return sources.content_of(self.path) != self.content

    def with_sliders(self) -> bytes:
        return constants.with_changes(self.content, self.held) if self.held else self.content

    def parse(self, content: bytes) -> ast.Module:
        return sources.parse(storage.decode(content)[0], str(self.path))

    def compile(self, tree: ast.Module) -> CodeType:
        return compile(tree, str(self.path), "exec", dont_inherit=True, optimize=0)

    def run(self) -> None:
        made = self.made

        def keep(span: Span, thing: Any) -> Any:
            if "Entity" in [kind.__name__ for kind in type(thing).__mro__]:
                made[span].append(thing)
            return thing

        name = f"__keep_{id(self)}__"
        setattr(builtins, name, keep)
        tree = KeepingEntities(name).visit(self.parse(self.with_sliders()))
        exec(self.compile(ast.fix_missing_locations(tree)), vars(self.module))


class KeepingEntities(ast.NodeTransformer):
    """Outside functions, `Entity(…)` becomes `keep(SPAN, Entity(…))`: many have no name."""

    def __init__(self, keep: str) -> None:
        self.keep = keep

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, FUNCTIONS):
            return node
        self.generic_visit(node)
        if not isinstance(node, ast.Call):
            return node
        span = ast.Constant(span_of(node))  # type: ignore[arg-type]
        return ast.copy_location(ast.Call(ast.Name(self.keep, ast.Load()), [span, node], []), node)


def span_of(node: ast.expr) -> Span:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


class OwnFiles:
    """Python asks this first, for each module that the script imports."""

    def __init__(self, script: Path) -> None:
        self.script = script
        self.files: list[OwnFile] = []  # each comes after those that it imports

    def become_main(self) -> None:
        """Make all as it is under `python script.py`. Ursina looks at it as it is imported."""
        sys.meta_path[:] = [
            each for each in sys.meta_path if not each.__module__.startswith("lanterne.")
        ]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.path.insert(0, str(self.script.parent))
        sys.argv = [str(self.script)]
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self.script)

    def run_script(self, held: dict[str, Value]) -> None:
        self.files.append(OwnFile(sys.modules["__main__"], held))
        self.files[-1].run()

    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec, top = PathFinder.find_spec(name, folders), name.partition(".")[0]
        own = self.script.with_name(top)
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and top != "ursina":
            file = Path(spec.origin)
            if file.with_suffix("") == own or own in file.parents:
                spec.loader = SourceFileLoader(name, spec.origin)
                spec.loader.exec_module = self.run_helper  # type: ignore[method-assign]
        return spec

    def run_helper(self, module: ModuleType) -> None:
        helper = OwnFile(module, {})
        helper.run()
        self.files.insert(-1, helper)


@contextmanager
def our_imports() -> Iterator[None]:
    """For a moment, a module beside the script hides none that Lanterne needs."""
    folder = sys.path.pop(0)
    try:
        yield
    finally:
        sys.path.insert(0, folder)
