"""The code that is frozen into an exported program. It is never imported."""

import builtins
import os
import sys
from _frozen_importlib_external import PathFinder
from _sitebuiltins import Quitter


def forget_folders() -> None:
    """Python's own calls into the standard library, whose version may not be the interpreter's."""
    for name, finder in list(sys.path_importer_cache.items()):
        if finder is None:
            del sys.path_importer_cache[name]
        elif hasattr(finder, "invalidate_caches"):
            finder.invalidate_caches()


def main() -> None:
    here = os.path.dirname(os.path.realpath(sys.executable))
    library = os.path.normpath(
        f"{here}/../Resources" if sys.platform == "darwin" else f"{here}/lib"
    )
    sys.path[:] = [os.path.join(library, name) for name in ("pack", "python", "packages")]
    sys.dont_write_bytecode = True  # on a Mac, a new file would break the signature
    vars(sys).pop("frozen", None)  # packages should find their files as they do when installed
    vars(builtins).update({name: Quitter(name, "Ctrl-D") for name in ("quit", "exit")})
    PathFinder.invalidate_caches = forget_folders  # type: ignore[method-assign]

    import locale

    utf_8 = "UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    if locale.getencoding() in ("ANSI_X3.4-1968", "US-ASCII") and os.getenv("LC_ALL") != utf_8:
        # Only Linux and macOS have a locale with no accents. Python itself leaves it in this way.
        language = {"LANG": os.getenv("LC_ALL") or os.getenv("LANG", "C")}
        os.execve(sys.executable, sys.argv, {**os.environ, **language, "LC_ALL": utf_8})

    if "-c" not in sys.argv[1:5]:
        from lanterne.main import main as start

        start()
        return
    # The pack starts its helpers as `python -c`, and multiprocessing puts some flags before that.
    _, code, *arguments = sys.argv[sys.argv.index("-c") :]
    sys.argv = ["-c", *arguments]
    sys.stdout, sys.stderr = (each or open(os.devnull, "w") for each in (sys.stdout, sys.stderr))
    exec(code, {"__name__": "__main__"})


if __name__ == "__main__":
    main()
