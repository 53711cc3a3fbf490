"""The licences of all that a program carries, in one folder."""

import re
import sys
import sysconfig
from pathlib import Path

from app.export.systems import Files
from kit.host.child import PACK

IN_A_WHEEL = re.compile(
    r"packages/([^/]+)\.dist-info/(?:licenses/(.+)|((?:LICEN[CS]E|COPYING|NOTICE)[^/]*))"
)
INSIDE_THE_ENGINE = """\
Panda3D's and Python's own libraries are built with the work of others, each under its own terms.

  OpenAL Soft      LGPL 2 or later. It is in the file p3openal_audio alone, which can be replaced.
                   Source and licence: https://github.com/kcat/openal-soft
  NVIDIA Cg        NVIDIA's licence for the Cg runtime, which lets it be passed on unchanged
  Bullet, zlib     the zlib licence
  FreeType         the FreeType Licence
  HarfBuzz, libffi, Expat, XCB     the MIT licence
  Ogg, Vorbis, Opus, OpenEXR, bzip2, libuuid     BSD licences
  libpng, libjpeg, libtiff, libsquish, XZ     their own permissive licences
  OpenSSL          the OpenSSL licence, or Apache 2.0
  Eigen            MPL 2.0. Source: https://eigen.tuxfamily.org
  Microsoft's C++ runtime, on Windows     Microsoft's terms for redistributable code

FMOD, FFmpeg, Assimp, GNU Readline and GDBM are not in this program.
"""


def gathered(runtime: Files) -> Files:
    """Each package's are moved out of its metadata."""
    found = {}
    for name, content in runtime.items():
        if licence := IN_A_WHEEL.fullmatch(name):
            name = f"licences/{licence[1]}/{(licence[2] or licence[3]).replace('/', '-')}"
        found[name] = content
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            found["licences/Python.txt"] = path.read_bytes()
    found["licences/Lanterne.txt"] = (PACK / "LICENSE").read_bytes()
    found["licences/Inside Panda3D and Python.txt"] = INSIDE_THE_ENGINE.encode()
    return found
