"""One device alone, in the hands of a game's pilot: its wishes become that device's events."""

import math
from types import SimpleNamespace

from panda3d.core import InputDevice

from lanterne.algorithms.geometry import Point
from lanterne.controls.actions import Actions
from lanterne.controls.devices import Touch
from lanterne.controls.table import DIRECTIONS
from lanterne.menus.stick import FULL_TILT, Stick
from lanterne.world.eye import DRAG_ACROSS

AXIS = InputDevice.Axis


class Pad:
    """Stands in for a device, which Panda3D cannot make from Python."""

    device_class, name, vendor_id = InputDevice.DeviceClass.gamepad, "pad", 0

    def __init__(self, pack, monkeypatch):
        self.pack, self.app, self.axes, self.down = pack, pack.window.app, {}, set()
        monkeypatch.setattr(self.app, "attach_input_device", lambda device, prefix: None)
        monkeypatch.setattr(self.app, "detach_input_device", lambda device: None)
        self.app.messenger.send("connect-device", [self])

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0), known=True)

    def push(self, way, axes=(AXIS.left_x, AXIS.left_y)):
        """So that the game gets this much, past the dead zone."""
        tilt = way * ((0.2 + 0.8 * way.length) / way.length) if way.length else way
        self.axes |= dict(zip(axes, (tilt.x, -tilt.y), strict=True))

    def play(self, actions):
        game, held = self.pack.game, set(actions.held)
        if game.title.startswith("Taquin") and actions.tap:  # slide that tile to the hole
            row, column = divmod(game.board.index(0), math.isqrt(len(game.board)))
            way = tuple(Point(column, row) - actions.tap)
            held = {name for name in DIRECTIONS if DIRECTIONS[name] == way}
        elif hasattr(game, "hero") and (actions.tap or actions.move):
            self.goal = actions.tap
        self.push(actions.move or Point(0, 0))
        if getattr(self, "goal", None):  # the island: walk with the stick, along the same path
            self.follow(game)
        if actions.look is not None or AXIS.right_x in self.axes:
            turn, most = actions.look or Point(0, 0), self.pack.scene.view.rig.degrees_per_second
            push = Point(turn.x * 60 / most.x, turn.y * 60 / most.y).at_most(1)
            self.push(
                push * (push.length**-0.5 if push.length else 0), (AXIS.right_x, AXIS.right_y)
            )
        buttons = {game._kit_scheme().bindings[name].pad[0] for name in held}
        for button in sorted(buttons ^ self.down):
            self.app.messenger.send(f"pad-{button}" + "-up" * (button in self.down))
        self.down = buttons

    def follow(self, game):
        hero = game.hero
        path = game.island.ground.path(hero.place, self.goal, hero.tuning.radius + 0.05)
        ahead = next((place for place in path if not hero.is_near(place, 0.15)), None)
        if ahead:
            angle = (ahead - hero.place).angle - math.radians(game.camera.yaw)
            self.push(Point(math.cos(angle), math.sin(angle)))


class Finger:
    """It is only ever in one place, but it is quick: it can make several strokes in a frame."""

    def __init__(self, pack):
        self.pack, self.at, self.on, self.held = pack, None, None, set()
        pack.pointer = pack.services.devices.last_used = "touch"

    def spot(self, action):
        nodes = self.pack.scene.view.stage.root.find_all_matches("**/=hotspot")
        spots = [node.get_python_tag("Entity") for node in nodes]
        return next((s for s in spots if s.action == action and not s.is_hidden()), None)

    def pixel_of(self, spot):
        at = spot.get_net_transform().get_pos()
        return Point(at.x, -at.y)

    def send(self, phase, at):
        self.pack.services.devices._signals.append(Touch(phase, Point(*at)))

    def lift(self):
        if self.on:
            self.send("up", self.at)
        self.on = None

    def hold(self, what, start, end):
        if self.on != what:
            self.lift()
            self.send("down", start)
        self.send("move", end)
        self.on, self.at = what, end

    def tap(self, at):
        self.hold("tap", at, at)
        self.lift()

    def play(self, actions):
        pack, game, view = self.pack, self.pack.game, self.pack.scene.view
        pressed, self.held = actions.held - self.held, actions.held
        if "dodge" in pressed and actions.move:  # he rolls the way that he faces: turn him first
            for _ in range(6):
                self.play(Actions(move=actions.move))
                pack.frames(1)
            self.held = actions.held
        for name in sorted(pressed | (actions.held & {"fire"})):
            if spot := self.spot(name):
                self.tap(self.pixel_of(spot))
        if actions.look:
            start, by = (
                Point(200, 200),
                actions.look * (max(view.stage.pixels) / DRAG_ACROSS["first_person"]),
            )
            self.hold("look", start, start + (20, 0))  # or it would be a tap, and fire
            self.hold("look", start, start + by)
            self.lift()
        way = actions.direction
        if actions.tap and hasattr(game, "hero"):
            x, z = actions.tap
            self.tap(pack.on_screen(x, game.view.rig.height_at(actions.tap), z))
        elif isinstance(stick := self.spot(""), Stick):
            middle, reach = self.pixel_of(stick), 1.3 if "sprint" in self.held else FULL_TILT
            pull = middle + way * (reach * stick.radius * view.stage.zoom)
            self.hold("stick", middle, pull) if way.length else self.lift()
        elif actions.drag:
            self.hold("canvas", *[pack.on_canvas(*actions.drag)] * 2)
        elif actions.tap:
            middle = 0.5 * game.title.startswith("Taquin")  # of a cell
            self.tap(pack.on_canvas(*actions.tap + (middle, middle)))
        elif way.length and hasattr(game, "thread"):
            self.tap(pack.on_canvas(*way + game.thread.head + (0.5, 0.5)))
        elif way.length:
            self.hold("canvas", *[pack.on_canvas(*self.player_on_canvas() + way * 14)] * 2)
        else:
            self.lift()

    def player_on_canvas(self):
        game = self.pack.game
        if hasattr(game, "spark"):
            return game.spark.state.place
        return game.firefly.place - game.firefly.camera(game.firefly.place)
