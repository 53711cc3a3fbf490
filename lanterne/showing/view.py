"""Shows a game on a stage: builds its looks, draws them between ticks, and plays its sounds."""

import contextlib
import itertools
import time
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Protocol

from ursina import application, scene

from lanterne.algorithms.geometry import Point, Rect, clamp
from lanterne.clock import TICK
from lanterne.controls.devices import Signal
from lanterne.controls.rig import Rig
from lanterne.engine.buffers import draws_in_software
from lanterne.engine.panda import NodePath
from lanterne.looks.stage import Stage
from lanterne.looks.theme import Theme
from lanterne.messages.words import Narrator
from lanterne.rules.actor import Actor
from lanterne.rules.body import place_of
from lanterne.rules.buttons import CHOSEN, FOCUSED
from lanterne.rules.entity import GameEntity
from lanterne.rules.game import Event, Game
from lanterne.rules.tweens import advance
from lanterne.settings import Settings
from lanterne.showing.actor_looks_3d import read_models_of
from lanterne.showing.announcements import Announcements
from lanterne.showing.crowd import Crowd
from lanterne.showing.crowd_3d import WorldCrowd
from lanterne.showing.drawings import drawing_for
from lanterne.showing.filming import Filming
from lanterne.showing.lighting import Lighting
from lanterne.showing.looks_watch import LooksWatch
from lanterne.showing.scrolling import Scrolling
from lanterne.showing.talk_box import TalkBox
from lanterne.showing.ursina_words import UrsinaWords
from lanterne.showing.veil import Veil
from lanterne.sound.speaker import Speaker
from lanterne.state import nodes
from lanterne.state.attributes import parts_of
from lanterne.world.world import Daylight, World

MOST_MESSAGES = 8
MENU_SOUNDS = {CHOSEN: "menu_choose", FOCUSED: "menu_move"}
STEREO_WIDTH = 0.6  # a sound at the edge of the canvas is panned this far


class Dialog(Protocol):
    """Something of a game's own that stops its time, and takes the keys and the pointer."""

    def handle(self, signal: Signal) -> None: ...
    def draw(self, seconds: float) -> None: ...
    def close(self) -> None: ...


class View:
    """A game and its entities reach it as `game.view`, from `build`, `draw` and `react`."""

    scene: NodePath = scene  # in 3D, the parent of a model that belongs to no actor
    world: World  # once `light_world` has been called

    def __init__(
        self, game: Game, stage: Stage, say: Narrator, speaker: Speaker, quality: str = "auto"
    ) -> None:
        self.game = game
        self.stage = stage
        self.say = say
        self.speaker = speaker
        self.quality = quality
        self.settings = Settings()  # the player's: heed `reduced_flashing`
        self.by_pointer: set[str] = set()  # actions that need no button: the game has its own way
        self.briefing_room: Rect | None = None  # where the card with the goal hides the least
        self.is_briefing = False  # that card is on show
        self.is_a_trial = False  # Tab then leads back to the level editor
        self.is_xray = False  # while it is on, a game should lift its darkness
        self.ghost: Point | None = None  # where the best run was by now
        self.blend = 1.0
        self.time = game.seconds  # game time, smooth between ticks: use it to animate
        self.dt = 0.0  # game time since the last frame; 0 while paused
        self.rig: Any = Rig(self.on_canvas)  # what the pointer does: in 3D, a CameraRig takes over
        self.dialog: Dialog | None = None
        self.kept: dict[str, Any] = {}  # choices about the looks, which outlive this view
        self.report: dict[str, Any] = {}  # what a drawn run adds to its report
        self.loading: list[Callable[[], None]] = []  # each waits for something, when called
        self.tell: Callable[[str], None] = lambda text: None  # shows a notice

        self.parts: list[Actor] = []  # actors that are only a part of something's looks
        self._loops: dict[str, tuple[float, float, float]] = {}  # those asked for in this frame
        self.scrolling = Scrolling(self) if game.canvas_size else Filming(self)
        self.crowd = Crowd(self) if game.canvas_size else WorldCrowd(self)
        self.lighting = Lighting(self)
        self.announcements = Announcements(self)
        self.veil, self.talk_box = Veil(self), TalkBox(self)
        self.ursina_words = UrsinaWords(game, stage)

        self._showings = itertools.count(1)
        self._chooses_music = False
        self._sounds_to_prepare = list(game.sounds.values())
        game.view = self
        say.blanks = game.blanks

    @property
    def theme(self) -> Theme:
        """The game's, with its faint text brighter if the player has asked for larger text."""
        return self.game.theme.brightened() if self.settings.larger_text else self.game.theme

    @cached_property
    def over_darkness(self) -> NodePath:
        """Where the HUD of a flat game goes, once it has a Darkness."""
        return self.stage.canvas.attach_new_node("hud")

    def build(self) -> None:
        """Make the game's own looks. Those of the cast are made by `build_cast`, or by `draw`."""
        game, stage = self.game, self.stage
        stage.set_background(game.theme.background)
        if game.canvas_size:
            stage.place_canvas(game.place_canvas(stage.area), game.canvas_size[0])
            if type(game).build is Game.build:  # or else it may draw round its canvas on purpose
                stage.clip_canvas()
        else:
            stage.show_world()
            read_models_of(game)
            self.scrolling.draw()  # so that `build` finds the rig
        with self._showing([] if type(game).build is Game.build else None):
            game.build()

    def light_world(self, light: Daylight) -> World:
        """For the `build` of a 3D game: switch the lights on."""
        best = "medium" if draws_in_software(application.base.win) else "high"
        wanted = self._rungs.get(self.quality, best if self.quality == "auto" else self.quality)
        self.world = self.stage.light_world(
            lambda at: World(at, light, wanted, self._quality_dropped)
        )
        return self.world

    def note_frame(self, seconds: float) -> None:
        """A frame of play took this long."""
        if self.stage.world and self.quality == "auto" and self.dt and application.base.win.active:
            self.world.keep_up(seconds)
            self._rungs["auto"] = self.world.rung

    def build_cast(self, deadline: float = float("inf")) -> bool:
        """Build the entities that have no looks yet. False if the time ran out first."""
        new = self.crowd.unbuilt()
        if not new:
            return True
        is_a_crowd, is_flat = self.crowd.is_wanted, self.game.canvas_size
        self.crowd.note_change()
        if is_a_crowd and is_flat:  # this runs none of the game's code, so none need be watched
            with self._showing([]):
                new = [entity for entity in new if not self._take_in(entity)]
        with self._showing(None if new else []):
            self.crowd.note_change()
            for entity in new:
                if time.perf_counter() > deadline:
                    return False
                self.game._kit_showing = entity
                if not (is_a_crowd and not is_flat and self._take_in(entity)):
                    self._build(entity)
                    if is_a_crowd and entity._children:
                        self._take_in(entity)
        if not self.game.canvas_size and type(self.rig) is Rig:  # now there may be something to see
            self.scrolling.draw()
        return True

    def show_by_itself(self, entity: GameEntity) -> None:
        """It was in a batch, which can draw it no longer."""
        with self._showing([entity]):
            self.game._kit_showing = entity
            if entity._kit.member.version:
                self._put_on_stage(entity)
            else:
                self._build(entity)
            entity._kit.member, entity.before = None, {}
            entity._kit.drawing.draw()
            entity.draw()

    def finish_loading(self) -> None:
        for wait in self.loading:
            wait()

    def before_tick(self) -> None:
        self.scrolling.before_tick()
        self.crowd.before_tick()
        for entity in self.crowd.active:
            own, before = entity.state, entity.before
            if own is None or own is entity:
                for name in before:  # `smooth` says which it wants
                    before[name] = getattr(entity, name, None)
            else:
                state = parts_of(own)
                plain = {n: getattr(entity, n, None) for n in before if n not in state}
                entity.before = state | plain

    def after_tick(self) -> None:
        if not self._chooses_music:
            music = self.game.music
            is_on = isinstance(music, str) and self.game.outcome == "playing"
            self.speaker.play_music(self.game._kit_files().sound(music) if is_on and music else "")
        if self.game.events:
            self.build_cast()
            with self._showing():
                listeners: list[Any] = [self.game, *self.crowd.active]
                for event in self.game.events:
                    self._play_sound(event)
                    for thing in listeners:
                        self.game._kit_showing = thing
                        thing.react(event)

    def react(self, event: Event) -> None:
        """For what happens outside the rules: only the game hears of it."""
        with self._showing():
            self.game.react(event)

    def draw(self, blend: float = 1.0) -> None:
        game, now = self.game, (self.game.ticks - 1 + blend) * TICK
        self.blend, self.dt, self.time = blend, max(now - self.time, 0), now
        self.announcements.advance()
        self.build_cast()
        self.scrolling.draw()
        loops_before, self._loops = self._loops, {}
        active = self.crowd.active
        with self._showing(active):
            for entity in active:
                game._kit_showing = entity
                if drawing := not entity._kit.member and entity._kit.drawing:
                    drawing.draw()
                was_visible = drawing and entity.visible
                entity.draw()
                if drawing and entity.visible != was_visible:  # or it would be a frame late
                    drawing.draw()
            game._kit_showing = game
            game.draw()
            self._draw_parts()
        self._keep_in_order(active)
        self.crowd.draw()
        self.veil.draw()
        self.talk_box.draw()
        self._play_loops(loops_before)
        if self.stage.world:
            self.lighting.draw()
            self.world.draw(self.time)
            self.report["quality"] = self.world.quality
        if self._sounds_to_prepare and self.dt:  # one a frame, in time for when they are wanted
            self.speaker.prepare(game._kit_files().sound(self._sounds_to_prepare.pop(0)))

    def every(self, seconds: float) -> bool:
        """For `draw`: true in one frame of each so many seconds, and never in a pause."""
        return self.time // seconds != (self.time - self.dt) // seconds

    def loop(self, sound: str, volume: float = 1, pitch: float = 1, at: Any = None) -> None:
        """For `draw`: a sound that goes on for as long as this is called, as an engine does."""
        name, (near, pan) = self.game._kit_files().sound(sound), self._heard_from(at)
        if self.dt:
            self._loops[name] = max(self._loops.get(name, (0, 0, 1)), (volume * near, pan, pitch))

    def play_music(self, moods: tuple[str, ...], number: int) -> None:
        """For `draw`: loop one of the moods of a piece, while the game is being played."""
        if self.dt:
            self._chooses_music = True
            for name in moods:
                self.speaker.prepare(name)
            self.speaker.play_music(moods[number] if self.game.outcome == "playing" else "")

    def note_message(self, text: str) -> None:
        """It will fade from the screen. The pause menu keeps it, to be read again."""
        others = [each for each in self.kept.get("messages", []) if each != text]
        self.kept["messages"] = [*others, text][-MOST_MESSAGES:]

    def on_canvas(self, pixel: Point) -> Point:
        """A place in the window, in the game's own terms."""
        return self.stage.canvas.from_pixels(pixel)

    def close(self) -> None:
        """Remove the looks. The game itself is untouched, and another view can show it."""
        if self.dialog:
            self.dialog.close()
        self.scrolling.close()
        for entity in self.game.cast:
            nodes.drop_looks(entity)
        self.ursina_words.close()
        self.stage.close()

    @contextlib.contextmanager
    def _showing(self, entities: list[GameEntity] | None = None) -> Iterator[None]:
        """Round `build`, `draw` and `react`: the attributes that they set are looks, not state."""
        game = self.game
        outer, game._kit_showing = game._kit_showing, game
        things = [game, *(self.crowd.active if entities is None else entities)]
        watch = LooksWatch(game, things, next(self._showings))
        try:
            with self.ursina_words:
                yield
        finally:
            game._kit_showing = outer
            watch.end()

    def _take_in(self, entity: GameEntity) -> bool:
        self.game._kit_showing = entity
        return self.crowd.take_in(entity)

    def _put_on_stage(self, entity: GameEntity) -> None:
        entity.parent = self.stage.canvas if self.game.canvas_size else scene
        if entity.enabled:
            entity.reparent_to(entity.parent, int(entity.layer))
        entity._kit.layer = entity.layer

    def _build(self, entity: GameEntity) -> None:
        self._put_on_stage(entity)
        entity._kit.drawing = drawing_for(entity)
        model_before = entity.model
        entity.build()
        if entity.model is not model_before:
            self._show_own_model(entity)
        entity.built_for = self
        if self.stage.world:
            self.world.refresh(has_scenery=type(entity).build is not Actor.build)

    def _show_own_model(self, entity: GameEntity) -> None:
        """As in Ursina, its `build` has set `self.model`."""
        if entity._kit_fields:  # an Actor
            entity._kit.drawing.has_shape = True
        elif self.game.canvas_size:
            self.ursina_words.fit_to_flat_layer(entity)

    def _draw_parts(self) -> None:
        self.parts = [part for part in self.parts if not part.is_empty()]
        for part in self.parts:
            if part.built_for is not self:
                part.built_for = self
                part._kit.drawing = drawing_for(part)
                part.build()
            part.before = {}
            if part._kit_tweens:
                advance(part)
            part._kit.drawing.draw()
            part.draw()

    def _keep_in_order(self, active: list[GameEntity]) -> None:
        """By layer, and then as in the cast, even when a `layer` changes in play."""
        if any(each.layer != each._kit.layer and not each._kit.member for each in active):
            for entity in active:
                if not entity._kit.member:
                    entity._kit.layer = entity.layer
                    if entity.enabled:  # or this would show it
                        entity.reparent_to(entity.get_parent(), int(entity.layer))

    def _play_loops(self, before: dict[str, tuple[float, float, float]]) -> None:
        for name, (volume, pan, pitch) in (
            {n: (0, *before[n][1:]) for n in before} | self._loops
        ).items():
            self.speaker.drone(name, volume, pan, pitch)

    @property
    def _rungs(self) -> dict[str, str]:
        """For each quality that was asked for, the one that it came down to."""
        return self.kept.setdefault("rungs", {})

    def _quality_dropped(self, quality: str) -> None:
        if self._rungs.get(self.quality) != quality:
            self.tell(self.say("quality_dropped", quality=self.say(quality)))
        self._rungs[self.quality] = quality

    def _play_sound(self, event: Event) -> None:
        if sound := self.game.sounds.get(event.name, MENU_SOUNDS.get(event.name)):
            (volume, pan), details = self._heard_from(event.at), event.details
            name = self.game._kit_files().sound(sound)
            self.speaker.play(name, volume * details.get("volume", 1), pan, details.get("pitch", 1))

    def _heard_from(self, target: Any) -> tuple[float, float]:
        """How loud a sound from there is, and how far to the right."""
        if not target:
            return 1, 0
        at = place_of(target)
        volume, pan = self.rig.hear(at)
        if self.game.canvas_size:
            area, across = self.scrolling.area, self.rig.across
            pan = (
                clamp(2 * (at[across] - area[across]) / area[2 + across] - 1, -1, 1) * STEREO_WIDTH
            )
            if self.game._kit_camera and self.game._kit_scrolls:  # out of sight, it is fainter
                volume /= 1 + 4 * at.distance_to(area.nearest(at)) / area.width
        return volume, pan
