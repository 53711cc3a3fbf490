"""What a page asks of the Python in its sandbox (sandbox/sandbox-worker.js) arrives here."""

import importlib

from pyodide.ffi import JsProxy, jsnull


def invoke(owner: object, name: str, details: JsProxy) -> object:
    """`owner` is a module's name, or the game that is playing."""
    owner = importlib.import_module(owner) if isinstance(owner, str) else owner
    return getattr(owner, name)(*map(plain, details.to_py()))


def plain(value: object) -> object:
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, memoryview):
        return value.tobytes()
    return None if value is jsnull else value
