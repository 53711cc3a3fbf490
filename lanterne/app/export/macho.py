"""Programs for macOS. An Apple chip runs only signed code, so what we change is signed anew.

The signature is "ad hoc": hashes of its pages and of the bundle's files, and nobody's name.
"""

import hashlib
import plistlib
import struct
from collections.abc import Iterator

from lanterne.app.export.systems import Files

UNIVERSAL, ARM64 = b"\xca\xfe\xba\xbe", 0x0100000C
SEGMENT, LIBRARY, SIGNATURE = 0x19, 0x0C, 0x1D  # load commands
PAGE, MEMORY_PAGE = 4096, 16384
NO_REQUIREMENTS = struct.pack(">3I", 0xFADE0C01, 12, 0)
NO_CERTIFICATE = struct.pack(">2I", 0xFADE0B01, 8)
DIRECTORY = struct.Struct(">9I4B4I4Q")


def for_arm64(content: bytes) -> bytes:
    """A universal file holds one for each kind of chip, each with its own signature."""
    if content.startswith(UNIVERSAL):
        for index in range(int.from_bytes(content[4:8])):
            chip, _, start, size = struct.unpack_from(">4I", content, 8 + 20 * index)
            if chip == ARM64:
                return content[start : start + size]
    return content


def commands_of(program: bytes | bytearray) -> Iterator[tuple[int, int, int]]:
    """The kind, the place and the size of each."""
    place = 32
    for _ in range(int.from_bytes(program[16:20], "little")):
        kind, size = struct.unpack_from("<2I", program, place)
        yield kind, place, size
        place += size


def with_python_at(stub: bytes, path: str) -> bytes:
    program = bytearray(stub)
    for kind, place, size in commands_of(stub):
        if kind == LIBRARY and b"libpython" in stub[place : place + size]:
            assert len(path) < size - 24
            program[place + 24 : place + size] = path.encode().ljust(size - 24, b"\0")
    return bytes(program)


def seal_of(resources: Files) -> bytes:
    """Contents/_CodeSignature/CodeResources."""
    named = {f"Resources/{name}": content for name, content in resources.items()}
    return plistlib.dumps(
        {
            "files": {name: hashlib.sha1(each).digest() for name, each in named.items()},
            "files2": {name: {"hash2": hash_of(each)} for name, each in named.items()},
            "rules": {"^Resources/": True},
            "rules2": {
                "^.*": True,
                "^(MacOS|Frameworks)/": {"nested": True, "weight": 10.0},
                "^(.*/)?\\.DS_Store$": {"omit": True, "weight": 2000.0},
                "^Info\\.plist$": {"omit": True, "weight": 20.0},
                "^Resources/": {"weight": 20.0},
            },
        }
    )


def signed(unsigned: bytes, identifier: str, info: bytes, seal: bytes) -> bytes:
    """The last segment grows to hold the frozen launcher, and then the signature."""
    program = bytearray(unsigned + bytes(-len(unsigned) % 16))
    end, name = len(program), identifier.encode() + b"\0"
    special = [hash_of(each) for each in (seal, NO_REQUIREMENTS, info)]  # slots -3, -2 and -1
    pages, hashes_at = -(-end // PAGE), DIRECTORY.size + len(name) + 32 * len(special)
    directory_size = hashes_at + 32 * pages
    size = 36 + directory_size + len(NO_REQUIREMENTS) + len(NO_CERTIFICATE)
    code_size = 0
    for kind, place, _ in commands_of(unsigned):
        segment = unsigned[place + 8 : place + 24].rstrip(b"\0") if kind == SEGMENT else b""
        if kind == SIGNATURE:
            struct.pack_into("<2I", program, place + 8, end, size)
        elif segment == b"__TEXT":
            code_size = struct.unpack_from("<Q", program, place + 48)[0]
        elif segment == b"__LINKEDIT":
            start = struct.unpack_from("<Q", program, place + 40)[0]
            length = end + size - start
            struct.pack_into(
                "<3Q", program, place + 32, length + -length % MEMORY_PAGE, start, length
            )

    directory = DIRECTORY.pack(
        *(0xFADE0C02, directory_size, 0x20400, 0x2),  # its magic number and version, and "ad hoc"
        *(hashes_at, DIRECTORY.size, len(special), pages, end),
        *(32, 2, 0, PAGE.bit_length() - 1),  # SHA-256
        *(0, 0, 0, 0, 0),
        *(0, code_size, 1),  # where its code is, and that it is the main program
    )
    hashes = [hash_of(program[start : start + PAGE]) for start in range(0, end, PAGE)]
    places = (36, 36 + directory_size, size - len(NO_CERTIFICATE))
    index = struct.pack(">9I", 0xFADE0CC0, size, 3, 0, places[0], 2, places[1], 0x10000, places[2])
    parts = [index, directory, name, *special, *hashes, NO_REQUIREMENTS, NO_CERTIFICATE]
    return bytes(program) + b"".join(parts)


def hash_of(content: bytes | bytearray) -> bytes:
    return hashlib.sha256(content).digest()
