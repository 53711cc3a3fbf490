"""The only home of child processes: how one is started, spoken to and ended."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL
from subprocess import PIPE as PIPE
from subprocess import STDOUT as STDOUT
from subprocess import TimeoutExpired as TimeoutExpired
from typing import IO, TYPE_CHECKING, Any, NamedTuple, Self

from lanterne.engine.threads import Task
from lanterne.errors import Mistake

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from psutil import Process

HOME = Path(__file__).resolve().parents[2]  # the folder that `lanterne` is in
IS_INSTALLED = (HOME / "lanterne" / "pack").is_dir()
NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
LONGEST_LINE = 2**24  # bytes

type Command = Sequence[str | Path]
type Stream = int | IO[bytes] | None


def command_for(module: str, *arguments: object, with_engine: bool = False) -> list[str]:
    """It calls the module's `main` with the arguments, as text. -P hides the current folder."""
    start = "import sys;" + "import lanterne.engine.start;" * with_engine
    call = f"from {module} import main; main(*sys.argv[1:])"
    return [sys.executable, "-P", "-c", start + call, *map(str, arguments)]


def finding(folder: Path) -> dict[str, str]:
    """The variable with which a child finds a `lanterne` that is not installed."""
    folders = [str(folder), *filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep))]
    return {"PYTHONPATH": os.pathsep.join(dict.fromkeys(folders))}


class Child:
    """Its streams lead nowhere unless told. Leaving its `with` ends it. It may raise OSError."""

    def __init__(
        self,
        command: Command,
        folder: Path | None = None,
        variables: Mapping[str, str] = {},
        stdin: Stream = DEVNULL,
        stdout: Stream = DEVNULL,
        stderr: Stream = DEVNULL,
    ) -> None:
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **({} if IS_INSTALLED else finding(HOME)), **variables},
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            creationflags=0 if stdout is None else NO_WINDOW,  # None shares our console
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    @property
    def status(self) -> int | None:
        """None while it runs."""
        return self.process.poll()

    def write(self, content: bytes) -> bool:
        """False if it has ended."""
        assert self.process.stdin
        with contextlib.suppress(OSError, ValueError):
            self.process.stdin.write(content)
            self.process.stdin.flush()
            return True
        return False

    def send(self, order: object) -> None:
        """To its `listen_to_parent`."""
        self.write(json.dumps(order).encode() + b"\n")

    def lines(self) -> Iterator[bytes]:
        """Of the output that is a PIPE, as they come. Only ask once."""
        pipe = self.process.stdout or self.process.stderr
        assert pipe
        with pipe:
            yield from iter(lambda: pipe.readline(LONGEST_LINE), b"")

    def wait(self, seconds: float | None = None) -> int | None:
        with contextlib.suppress(TimeoutExpired):
            self.process.wait(seconds)
        return self.status

    def family(self) -> "list[Process]":
        """Itself, and all that it has started."""
        import psutil  # slow to import

        with contextlib.suppress(psutil.Error):
            if self.status is None:
                itself = psutil.Process(self.process.pid)
                return [itself, *itself.children(recursive=True)]
        return []

    def end(self, along_with: "Sequence[Process]" = ()) -> None:
        self.process.kill()
        for other in along_with:
            import psutil

            with contextlib.suppress(psutil.Error):
                other.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            if self.process.stdin:
                self.process.stdin.close()


class Answer(NamedTuple):
    status: int
    output: bytes
    complaints: bytes


def answer_of(
    command: Command,
    patience: float | None,
    given: bytes = b"",
    folder: Path | None = None,
    variables: Mapping[str, str] = {},
) -> Answer:
    """Runs it to its end. After `patience` seconds it is ended, and this raises TimeoutExpired."""
    with Child(command, folder, variables, PIPE, PIPE, PIPE) as child:
        output, complaints = child.process.communicate(given, patience)
        return Answer(child.process.returncode, output, complaints)


def set_free(command: Command) -> None:
    """Another program, which outlives this one. It may raise OSError."""
    subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)


def listen_to_parent(hear: Callable[[Any], None]) -> None:
    """In a child: hear each order that is sent, in another thread, and end when the parent does."""

    def listen(pipe: int) -> None:
        with open(pipe, "rb") as orders:
            for line in orders:
                hear(json.loads(line))
        os._exit(0)

    Task(listen, os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # or a game could read them


@contextlib.contextmanager
def pool_of(processes: int) -> "Iterator[Executor]":
    import multiprocessing  # slow to import
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield pool
    except BrokenExecutor:
        raise Mistake("a process that was playing some of the runs was stopped.") from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        pool.shutdown(cancel_futures=True)


def _serve_parent() -> None:
    """Ctrl-C is for the parent. However it ends, we end too."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Task(follow)
