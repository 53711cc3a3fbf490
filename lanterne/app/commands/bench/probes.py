"""The measurements. Each runs in a process of its own, on a copy of the pack: see `lab.py`."""

import ast
import gc
import json
import statistics
import sys
import time
import timeit
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from lanterne import tuning
from lanterne.app.commands.bench.asset_files import FILES, content_of
from lanterne.app.commands.bench.lab import MARK, Figures
from lanterne.app.commands.bench.meters import SilentSpeaker, Stopwatches, peak_megabytes
from lanterne.app.commands.bench.plan import busiest_start, piloted, plan_of
from lanterne.app.commands.play import start_services
from lanterne.app.play import crash_log
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.app.play.saves import EVERY, Saves
from lanterne.app.play.timeline import KEPT, Timeline
from lanterne.app.studio import write_back
from lanterne.app.studio.studio import Studio
from lanterne.catalog.catalog import HUB, Catalog
from lanterne.catalog.modes import in_mode
from lanterne.clock import TICK
from lanterne.controls.actions import hold
from lanterne.disk.places import PACK
from lanterne.engine.panda import load_prc_file_data
from lanterne.engine.threads import Task
from lanterne.engine.window import Window
from lanterne.errors import Mistake
from lanterne.host.run import Run
from lanterne.loading import literals, sources
from lanterne.loading.problems import Problem
from lanterne.looks.layer_cache import LayerCache
from lanterne.rules.game import Event, Game, Setup
from lanterne.sound.speaker import Speaker

SIZE = (1280, 720)
WARM_UP = 30  # frames that come before a busy moment, and are not counted
TURN = 30  # frames between two turns of the yardstick
LONGEST_RELOAD = 10  # seconds
MORE = PACK.parent / "more"  # where the games of `benchmarks/` are


class Probe:
    def __init__(self, offscreen: bool, quality: str = "medium") -> None:
        self.catalog = Catalog()
        # Off screen, a driver may put frames off and draw dozens in one go, which is much cheaper.
        load_prc_file_data("", f"gl-finish {offscreen}")
        self.window = Window(SIZE, offscreen, vsync=False)
        gc.freeze()  # as lanterne/app/commands/play.py does
        self.services = start_services(self.window, self.catalog)
        self.services.settings = replace(self.services.settings, quality=quality)
        self.speaker = self.services.speaker = SilentSpeaker()
        # In play, a game that fails is stopped and the frames go on. They must not be measured.
        crash_log.log_and_leave = lambda problem, playing, unfinished: None
        Studio.show_problem = give_up  # type: ignore[method-assign, assignment]

    def play(self, run: Run) -> Playing:
        playing = Playing(self.services, run, unattended=True)
        self.open(Director(self.services, playing))
        return playing

    def open(self, director: Director) -> None:
        self.director = director
        director.run_frames(WARM_UP)

    def game(self, game: str, frames: int, mode: str = "") -> Figures:
        entry = self.catalog.find(game)
        plan = plan_of(entry)
        if mode:
            plan = plan._replace(setup=in_mode(Setup(), entry.game_class(), mode))
        run, start = piloted(entry, plan.setup), busiest_start(entry, plan, frames)
        # Nothing before the moment is drawn, so its shots or slams are the first that are shown.
        while run.game.ticks < start - WARM_UP:
            run.tick()
        self.play(run)
        moment = {"level": plan.setup.level, "tick": run.game.ticks}
        return moment | self.frames(frames) | {"entities": len(run.game.cast)}

    def hub(self, game: str, frames: int) -> Figures:
        """With this game playing on its card."""
        director = Director(self.services)
        director.scene.close()
        director.switcher.scene = director.switcher.latest_hub(game)
        director.open()
        self.open(director)
        return self.frames(frames)

    def scaled(self, game: str, thing: str, times: int, frames: int) -> Figures:
        entry = self.catalog.find(game)
        setup = plan_of(entry).crowds[thing](times)
        before, start = peak_megabytes(), time.process_time()
        run = piloted(entry, setup)
        self.director = Director(self.services, Playing(self.services, run, unattended=True))
        loading = time.process_time() - start
        self.open(self.director)
        figures = self.frames(frames) | {"entities": len(run.game.cast), "load_ms": loading * 1000}
        return figures | {"added_mb": peak_megabytes() - before}

    def makers_game(self, game: str, changes: dict[str, int]) -> Run:
        self.catalog = self.services.catalog = Catalog([MORE])
        return Run(self.catalog.find(game), Setup(changes=dict(changes)))

    def words(self, game: str, frames: int, changes: dict[str, int], after: int = 0) -> Figures:
        run = self.makers_game(game, changes)
        for _ in range(after):
            run.tick()
        self.play(run)
        return self.frames(frames) | {"entities": len(run.game.cast)}

    def assets(
        self, game: str, frames: int, changes: dict[str, int], file: str, side: int = 25
    ) -> Figures:
        for name in FILES:
            (MORE / name).write_bytes(content_of(name, side))
        start = time.process_time()
        playing = Playing(self.services, self.makers_game(game, changes), unattended=True)
        director = Director(self.services, playing)
        director.run_frames(1)
        loading = time.process_time() - start
        self.open(director)
        figures = self.frames(frames) | {"load_ms": loading * 1000}
        saves = [self.time_save(playing, MORE / file, content_of(file, side)) for _ in range(5)]
        return figures | {"edit_ms": statistics.median(saves)}

    def crowd(
        self, game: str, frames: int, changes: dict[str, int], fills_rewind: bool = False
    ) -> Figures:
        """As a person plays it, with rewind and saving on. Then each of the tools is timed."""
        saves, run = Saves(self.services), self.makers_game(game, changes)
        run.tick(hold("left"))  # a game that nobody has touched is not saved
        playing = Playing(self.services, run, unattended=True)
        self.open(Director(self.services, playing, saves))
        figures = self.frames(frames) | {"entities": len(run.game.cast)}
        if fills_rewind:
            while run.game.ticks <= KEPT:
                playing.tick()
            figures["full_mb"] = peak_megabytes()

        def rewind() -> None:
            playing.rewind(0.1)
            playing.resume()
            playing.draw()

        def save() -> None:
            saves.frame(playing.run, EVERY + 1, is_paused=False)
            while saves.is_writing:
                self.director.frame(TICK)

        def edit() -> None:
            path = playing.run.entry.main_file
            edits.append(self.time_save(playing, path, path.read_bytes() + b"#\n"))

        edits: list[float] = []
        for name, tool in (("rewind_ms", rewind), ("save_ms", save), ("", edit)):
            lengths = []
            for _ in range(3):
                self.director.run_frames(8)
                while saves.is_writing:
                    self.director.frame(TICK)
                playing.tick()
                lengths.append(timeit.timeit(tool, gc.enable, number=1) * 1000)
            figures[name or "edit_ms"] = statistics.median(lengths if name else edits)
        return figures

    def frames(self, count: int) -> Figures:
        self.speaker.finish_rendering()
        self.speaker.mix(TICK)
        watches, director = Stopwatches(), self.director
        watches.watch(director, "frame", "drawing")
        watches.watch(self.window, "step", "engine")
        watches.watch(LayerCache, "before_frame", "drawing")
        watches.watch(Timeline, "tick", "rules")
        watches.watch(Run, "tick", "rules")
        for method in ("prepare", "play", "drone"):
            watches.watch(Speaker, method, "sound")
        times, cpu, mixing = [], time.process_time(), 0.0
        for number in range(count):
            if number % TURN == 0:
                give_way()
            start = time.perf_counter()
            director.frame(TICK)
            times.append((time.perf_counter() - start) * 1000)
            if len(times) % 3 == 0:
                mixing += self.speaker.mix(3 * TICK)
        give_way()
        each = 1000 / count
        parts = {kind: watches.seconds[kind] * each for kind in ("rules", "drawing", "sound")}
        return {
            "cpu_ms": (time.process_time() - cpu) * each,
            "median_ms": statistics.median(times),
            "p99_ms": float(np.percentile(times, 99)),
            "slowest_ms": max(times),
            "python_ms": sum(parts.values()),
            **{f"{kind}_ms": part for kind, part in parts.items()},
            "mixer_ms": mixing * each,
            "peak_mb": peak_megabytes() - self.speaker.megabytes,
            "renderer": self.window.output.get_gsg().get_driver_renderer(),
        }

    def tour(self, games: list[str], frames: int) -> Figures:
        """From the hub to each game and back, with the pilot playing."""
        self.services.speaker = Speaker()
        self.open(Director(self.services))
        for game in games:
            self.director.switch_to(game)
            if (playing := self.director.switcher.playing) and playing.run.game.pilots:
                playing.show("")
                playing.run.hand_over()
            self.director.run_frames(frames)
            self.director.switch_to(HUB)
            self.director.run_frames(frames // 4)
        return {"peak_mb": peak_megabytes()}

    def live(self, game: str, saves: int, seconds: float) -> Figures:
        """From a save to the end of the first changed frame; then the CPU used while paused."""
        entry = self.catalog.find(game)
        plan = plan_of(entry)
        playing = self.play(piloted(entry, Setup()))
        self.speaker.finish_rendering()
        edits: dict[str, Callable[[Game], tuple[Path, bytes] | None]] = {
            "tuning": lambda game: nudged(game, a_tuning_number(game)),
            "level": lambda game: nudged(game, plan.moved),
            "entity": with_a_comment,
        }
        figures: Figures = {}
        if plan.switch:  # the first time, and back, and again: the slowest counts
            figures["switch_ms"] = max(self.time_switch(playing, plan.switch) for _ in range(4))
        for name, edit in edits.items():
            delays = []
            for _ in range(saves):
                if saved := edit(playing.run.game):
                    delays.append(self.time_save(playing, *saved))
            figures[f"save_{name}_ms"] = statistics.median(delays) if delays else None
        playing.run.take_back()
        figures["untouched_cpu"] = self.share_of_a_core(seconds)
        playing.show("pause")
        return figures | {"paused_cpu": self.share_of_a_core(seconds)}

    def time_switch(self, playing: Playing, event: str) -> float:
        """What it adds to the frame that shows it."""
        lengths = []
        for is_switched in (False, False, True):
            start = time.perf_counter()
            if is_switched:
                playing.run.game.react(Event(event))
            self.director.frame(TICK)
            lengths.append(time.perf_counter() - start)
        return (lengths[2] - lengths[1]) * 1000

    def time_save(self, playing: Playing, path: Path, content: bytes) -> float:
        game, saved_at = playing.run.game, time.perf_counter() + 0.2

        def save_soon() -> None:
            time.sleep(0.2)
            path.write_bytes(content)

        Task(save_soon)
        while playing.run.game is game:
            self.director.frame(TICK)
            if time.perf_counter() > saved_at + LONGEST_RELOAD:
                raise Mistake("an edit of {name} was never taken in.", path.name)
        return (time.perf_counter() - saved_at) * 1000

    def share_of_a_core(self, seconds: float) -> float:
        """In the real loop, once the notices have faded."""
        self.services.notices.draw(60, 0)
        readings = []

        def read_twice() -> None:
            for wait in (1, seconds):
                time.sleep(wait)
                readings.append((time.process_time(), time.perf_counter()))
            self.window.wants_to_close = True

        Task(read_twice)
        self.director.run()
        self.window.wants_to_close = False
        cpu, wall = np.subtract(readings[-1], readings[0])
        return float(cpu / wall)


def give_up(studio: Studio, problem: Problem) -> None:
    raise Mistake(str(problem))


def a_tuning_number(game: Game) -> tuple[str, ...]:
    names = [knob.name for knob in tuning.knobs(game.tuning) if knob.kind is float and knob.value]
    return ("tuning", *names[0].split(".")) if names else ()


def nudged(game: Game, where: tuple[str | int, ...]) -> tuple[Path, bytes] | None:
    """A file, and what it holds once this number in it is a little smaller."""
    spot, is_exact = literals.find(type(game), where)
    if not (where and spot and is_exact and write_back.is_number(spot.node)):
        return None
    assert isinstance(spot.node, ast.expr)
    value = round(ast.literal_eval(spot.node) * 0.99, 6)
    return spot.path, write_back.edited(spot.path.read_bytes(), {spot.node: value})


def with_a_comment(game: Game) -> tuple[Path, bytes] | None:
    """The most basic of the game's files that the cast is built on, with one line more."""
    modules = {kind.__module__ for entity in game.cast for kind in type(entity).__mro__}
    shared = [name for name in modules if name.startswith(sources.EDITABLE)]
    if not shared:
        return None
    name = min(
        shared,
        key=lambda name: (not name.startswith("entities."), name.count("."), -len(name), name),
    )
    path = Path(sys.modules[name].__file__ or "")
    return path, path.read_bytes() + b"#\n"


def answer(thing: object) -> None:
    print(f"\n{MARK}{json.dumps(thing)}", flush=True)


def give_way() -> None:
    """Wait while the yardstick has its turn."""
    answer("pause")
    sys.stdin.readline()


def main(request: str) -> None:
    kind, settings, arguments = json.loads(request)
    try:
        probe = Probe(**settings)
        figures = getattr(probe, kind)(**arguments)
        probe.director.close()
    except Mistake as mistake:
        sys.exit(str(mistake))
    answer(figures)
