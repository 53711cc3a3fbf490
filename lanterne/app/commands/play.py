"""The `play` command, and the hub when there is no command."""

import atexit
import gc
import io
import shutil
import signal
import tempfile
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from lanterne import messages
from lanterne.app import files
from lanterne.app.commands.terminal import as_json
from lanterne.app.gif.clip import clip_of
from lanterne.app.play import progress
from lanterne.app.play.director import Director
from lanterne.app.play.playing import BRIEFING, Playing
from lanterne.app.play.recordings import read_setup, with_changes, write_recordings
from lanterne.app.play.save_folder import path_of
from lanterne.app.play.saves import Saves
from lanterne.app.play.unfinished import random_seed
from lanterne.app.play.waiting import Waiting
from lanterne.catalog import modes
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.scripts import ScriptEntry
from lanterne.disk.program import ONLY_GAME
from lanterne.disk.records import Records
from lanterne.engine.buffers import photograph
from lanterne.engine.window import USUAL_SIZE, Window
from lanterne.errors import Mistake
from lanterne.host.eligibility import TRIAL, UNAIDED
from lanterne.host.run import Run
from lanterne.host.scene import Scene, Services
from lanterne.loading.guard import prepare_to_leave
from lanterne.loading.problems import Problem
from lanterne.menus.notices import Notices
from lanterne.rules.game import Mode
from lanterne.sound.speaker import Speaker


def main(options: Namespace) -> int:
    if options.web and not ONLY_GAME:
        from lanterne.app.commands.export import play_in_a_browser  # no window pays for it

        return play_in_a_browser(options)
    # Everything that can be refused is refused before the window opens.
    if options.scenes and not options.game:
        options.scenes += unpacked_hand_ins(options.scenes)
    catalog = Catalog(options.scenes)
    if options.game and isinstance(entry := catalog.find(options.game), ScriptEntry):
        from lanterne.app.scripts.command import play_script  # no game pays for it

        return play_script(entry, options)
    can_wait = options.frames is None and not options.offscreen  # for a mistake to be mended
    run, problem = None, None
    try:
        run = first_run(catalog, options) if options.game else None
    except Problem as found:
        if not can_wait:
            raise
        problem = found.alone()
    files.check_writable(options.record, options.screenshot, options.report, options.gif)
    if options.screenshot:
        files.picture_format(options.screenshot)

    size = options.size or (None if options.frames is None else USUAL_SIZE)
    try:
        window = Window(size, options.offscreen, options.frames is None)
    except Mistake as mistake:
        raise problem or mistake from None
    gc.freeze()  # the engine is here to stay: searching it for garbage would stall a frame
    services = start_services(window, catalog)
    given = {"language": options.language, "quality": options.quality}
    services.options = {name: value for name, value in given.items() if value}
    if options.size or options.frames is not None:
        services.options["fullscreen"] = False
    services.wants_gif = bool(options.gif)
    services.recordings = {} if options.record else None
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: ask_to_close(window))

    first: Scene | None = None
    saves: Saves | None = None
    try:
        if run:
            first, saves = first_scene(services, run, options)
    except Problem as found:  # the game fails as its save is taken up
        if not can_wait:
            raise
        problem = found.alone()
    if problem:
        first = Waiting(
            services, lambda: first_scene(services, first_run(catalog, options), options)
        )
    if not options.offscreen:
        services.speaker.switch_on()
    director = Director(services, first, saves)
    if problem:
        director.studio.show_problem(problem)
    try:
        if options.frames is None:
            director.run()
        else:
            director.run_frames(options.frames)
        write_files(director, options)
    finally:
        director.close()
    return 0


def ask_to_close(window: Window) -> None:
    window.wants_to_close = True
    prepare_to_leave()


def unpacked_hand_ins(folders: list[Path]) -> list[Path]:
    """One more folder of scenes, for as long as the hub is open: a class's zips, unpacked."""
    from lanterne.app.course import hand_ins, words

    target = Path(tempfile.mkdtemp(prefix="lanterne-"))
    atexit.register(shutil.rmtree, target, ignore_errors=True)
    hand_ins.as_scenes([*filter(Path.is_dir, folders)], target, words.narrator(messages.language))
    return [target]


def start_services(window: Window, catalog: Catalog) -> Services:
    from lanterne.controls.window_devices import WindowDevices  # a page has its own

    devices, notices = WindowDevices(window.app), Notices(window.output)
    return Services(window, devices, Speaker(), notices, catalog, Records())


def first_run(catalog: Catalog, options: Namespace) -> Run:
    entry = catalog.find(options.game)
    setup, script = read_setup(entry, options, random_seed())
    if script is None:  # a recording brings its own date
        setup = progress.dated(setup, entry, keeps_seed=options.seed is not None)
    aids = (options.autopilot, options.inputs, options.level, options.frames, *options.set)
    is_own = all(option is None for option in aids)
    if is_own and (setup.mode or setup.difficulty):
        game = entry.game_class()
        setup = replace(setup, last_level=int(bool(game.modes.get(setup.mode, Mode()).levels)))
        is_own = modes.is_open(game, setup, Records().games.get(entry.key, {}))
    eligibility = UNAIDED if is_own else TRIAL
    return Run(
        entry, with_changes(setup, entry, options.set), script, options.autopilot, eligibility
    )


def first_scene(services: Services, run: Run, options: Namespace) -> tuple[Scene, Saves | None]:
    """The saved game if that is what was asked for, and who is to save it from now on."""
    if options.edit and not ONLY_GAME:
        from lanterne.app.editor.scene import LevelEditor  # no game pays for it

        run.close()
        return LevelEditor(services, run.entry, run.game.setup), None
    saves = Saves(services) if run.eligibility.counts else None
    saved = saves.load(run.entry) if saves and options.record is None else None
    is_same = saved and (not options.mode or saved.game.setup.mode == run.game.setup.mode)
    if saved and is_same and options.seed in (None, saved.game.setup.seed):
        run.close()
        return Playing(services, saved, "pause"), saves
    if saved:
        saved.close()
    if saves and run.entry.key in services.records.memory:
        run.close()
        run = progress.new_run(run.entry, run.game.setup, run.eligibility, services.records)
    if saves and path_of(run.entry).exists():
        saves = None  # this is another game, and the saved one must not be lost to it
    return Playing(services, run, first_screen(run, options), options.frames is not None), saves


def first_screen(run: Run, options: Namespace) -> str:
    chosen = (options.autopilot, options.inputs, options.record, options.level)
    if any(option is not None for option in chosen):
        return ""
    return "title" if run.game.has_title_screen else BRIEFING * (options.frames is None)


def write_files(director: Director, options: Namespace) -> None:
    if goes := list((director.services.recordings or {}).values()):
        write_recordings([go for go in goes if go[0].id == goes[0][0].id], options.record)
    if options.report:
        files.write(options.report, as_json(director.scene.report()).encode() + b"\n")
    if options.screenshot and not director.services.window.is_gone:
        content = io.BytesIO()
        from lanterne.engine.pillow import image_of  # which a page does not have

        image_of(photograph(director.services.window.output)).save(
            content, files.picture_format(options.screenshot)
        )
        files.write(options.screenshot, content.getvalue())
    if options.gif:
        from lanterne.app.gif.order import write_gif  # no game pays for it

        playing = director.switcher.playing
        write_gif(clip_of(playing) if playing else director.switcher.last_played, options.gif)
