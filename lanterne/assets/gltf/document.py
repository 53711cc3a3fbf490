"""A glTF file: its table of contents, and the bytes and numbers that the table points to."""

import base64
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

import numpy as np

from lanterne.assets import glb
from lanterne.assets.glb import BadModel, Contents, Note

NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
MOST_NUMBERS = 60_000_000  # a small file can ask for many: the same bytes again, or zeros


class Document:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.contents, self._binary = glb.read(path)
        self.notes: set[Note] = set()
        self._counted = 0
        self._buffers: dict[int, bytes] = {}
        self._accessors: dict[int, np.ndarray] = {}

    def note(self, cause: str, detail: object = "") -> None:
        self.notes.add(Note(cause, str(detail)[:60]))

    def count(self, numbers: int) -> None:
        """Call it before making room for them."""
        self._counted += max(numbers, 0)
        if self._counted > MOST_NUMBERS:
            raise BadModel("too_many_numbers", f"{MOST_NUMBERS:,}")

    def linked(self, uri: str) -> bytes:
        if not uri.startswith("data:"):
            return (self.folder / unquote(uri)).read_bytes()
        kind, _, text = uri.partition(",")
        data = unquote_to_bytes(text)
        return base64.b64decode(data + b"==") if kind.endswith(";base64") else data

    def view(self, number: int) -> memoryview:
        view = self.contents["bufferViews"][number]
        if view["buffer"] not in self._buffers:
            uri = self.contents["buffers"][view["buffer"]].get("uri")
            self._buffers[view["buffer"]] = self.linked(uri) if uri else self._binary
        buffer, start = self._buffers[view["buffer"]], view.get("byteOffset", 0)
        if start + view["byteLength"] > len(buffer):
            raise BadModel("cut_short")
        if start < 0 or view["byteLength"] < 1:  # numpy would read past the end of an empty one
            raise BadModel("damaged")
        return memoryview(buffer)[start : start + view["byteLength"]]

    def numbers(self, number: int) -> np.ndarray:
        """The rows of an accessor. They are shared, so do not change them."""
        if number not in self._accessors:
            self._accessors[number] = self._read(self.contents["accessors"][number])
        return self._accessors[number]

    def _read(self, accessor: Contents) -> np.ndarray:
        kind, width = np.dtype(NUMBERS[accessor["componentType"]]), WIDTHS[accessor["type"]]
        self.count(accessor["count"] * width)
        rows = self._rows(accessor, accessor["count"], width, kind).astype(float)
        if sparse := accessor.get("sparse"):  # a few rows that replace others
            which_kind = np.dtype(NUMBERS[sparse["indices"]["componentType"]])
            which = self._rows(sparse["indices"], sparse["count"], 1, which_kind).ravel()
            rows[which] = self._rows(sparse["values"], sparse["count"], width, kind)
        if accessor.get("normalized"):  # whole numbers that stand for fractions
            rows = np.maximum(rows / np.iinfo(kind).max, -1)
        if not np.isfinite(rows).all():
            self.note("numbers")
            rows[~np.isfinite(rows)] = 0
        return rows

    def _rows(self, place: Contents, count: int, width: int, kind: np.dtype) -> np.ndarray:
        if "bufferView" not in place:
            return np.zeros((count, width))
        number, start = place["bufferView"], place.get("byteOffset", 0)
        stride = self.contents["bufferViews"][number].get("byteStride") or width * kind.itemsize
        return np.ndarray((count, width), kind, self.view(number), start, (stride, kind.itemsize))
