"""Makes the studio's panels, and stands them beside the game."""

from functools import partial
from typing import TYPE_CHECKING

from lanterne import tuning
from lanterne.algorithms.geometry import Rect
from lanterne.app.play.playing import Playing
from lanterne.app.studio import strips
from lanterne.app.studio.problem_panel import ProblemPanel
from lanterne.app.studio.status_line import STRIP, StatusLine
from lanterne.app.studio.stills import still_of
from lanterne.app.studio.style import SIDE, THEME, WIDTH
from lanterne.disk.program import ONLY_GAME
from lanterne.engine.pixels import Pixels
from lanterne.loading.problems import Problem
from lanterne.looks.button import Button, Clicker
from lanterne.looks.picture import Picture, fitted
from lanterne.looks.shapes import Fill
from lanterne.looks.stage import STUDIO, Stage

if TYPE_CHECKING:  # an exported game shows its mistakes, but has none of these panels
    from lanterne.app.studio import layout, sliders, xray
    from lanterne.app.studio.studio import Studio


def build(studio: "Studio", in_play: bool, has_status: bool) -> None:
    """Under a menu the panels are hidden, but keep their room: a game is slow to resize."""
    old, playing = (studio.xray, studio.sliders), studio.switcher.playing
    problem = studio.shown_problem
    studio.close()
    is_stopped = playing and playing.is_halted and problem and in_play
    still = still_of(playing) if playing and is_stopped else None  # it cannot be drawn again
    studio.stage = stage = Stage(studio.services.window.output, STUDIO)
    studio.clicker, studio.room = Clicker(stage.root), stage.area
    places = share_out(studio, stage, has_status, problem)
    if playing and not (playing.is_halted and problem):
        width, height = (max(round(side * stage.zoom), 1) for side in studio.room[2:])
        playing.fit_into(None if studio.room == stage.area else (width, height))
    if playing and in_play:
        surround(stage, studio.room, still)
        if places:
            build_panels(studio, stage, playing, places, *old)


def share_out(
    studio: "Studio", stage: Stage, has_status: bool, problem: Problem | None
) -> "layout.Layout | None":
    """Each thing takes its room from the game's, and `studio.room` is what is left."""
    playing, places = studio.switcher.playing, None
    if studio.has_panels:
        from lanterne.app.studio import layout

        window, asked = stage.area, (studio.wants_xray, studio.wants_sliders, bool(studio.bench))
        if studio.lesson and not any(asked):
            window, studio.lesson_room = strips.beside_a_lesson(window, studio.lesson == "folded")
        places = layout.shared_out(window, *asked, studio.services.wants_tools)
        studio.room = places.game
    if studio.has_panels or (has_status and problem):
        studio.room, strip = strips.above(studio.room, STRIP)
        studio.status = StatusLine(stage, strip, floats=False) if has_status else None
    elif has_status:
        studio.status = StatusLine(stage, studio.room, floats=True)
    if problem:
        advice = "mend_it" if not playing else "halted" if playing.is_halted else "still_running"
        advice = studio.say("start_again" if ONLY_GAME else advice)
        panel = ProblemPanel(stage, studio.room, problem, advice, studio.say)
        studio.room = strips.above(studio.room, panel.height)[0]
    return places


def build_panels(
    studio: "Studio",
    stage: Stage,
    playing: Playing,
    places: "layout.Layout",
    old_xray: "xray.Xray | None",
    old_sliders: "sliders.Sliders | None",
) -> None:
    from lanterne.app.studio import sliders, toolbar, write_back, xray

    say, game, (_, side, panel, bar) = studio.say, playing.run.game, places
    if studio.wants_xray:
        top = 40 * studio.leads_to_editor
        side = side and side._replace(y=side.y + top, height=side.height - top)
        studio.xray = xray.Xray(stage, game, say, old_xray, side)
        if top:
            place = Rect(0, -top, WIDTH, 32)
            Button(studio.xray.panels, place, say("edit"), "edit", THEME, text_size=13)
    if panel and studio.bench:
        studio.has_bench = True
        studio.bench.open(stage, panel)
    elif panel:
        comments = partial(write_back.comment_on, playing.run.entry)
        in_file = type(game).tuning
        studio.sliders = sliders.Sliders(stage, in_file, comments, say, old_sliders, panel)
        studio.sliders.show_values(tuning.values(game.tuning))
    if bar and not studio.film_choice.showing:
        toolbar.Toolbar(stage, bar, say)


def surround(stage: Stage, room: Rect, still: Pixels | None) -> None:
    """A plain ground, for all but the game's room. A still of the game goes in that room."""
    for area in [stage.area] if still else strips.round_about(room, stage.area):
        Fill(stage.back, area, SIDE).reparent_to(stage.back, -2)
    if still:
        area = room.fit(*still.size)
        if image := fitted(still, (area.width * stage.zoom, area.height * stage.zoom)):
            Picture(stage.back, area, image).reparent_to(stage.back, -1)
