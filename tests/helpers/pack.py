"""The whole pack in this process, drawn off screen, with keys and clicks sent as a window sends."""

import gc
from dataclasses import replace

import numpy as np
from panda3d.core import RenderState, TransformState
from ursina import Entity, scene

from lanterne.algorithms.geometry import Point
from lanterne.app.commands.play import start_services
from lanterne.app.play.director import Director
from lanterne.app.play.playing import Playing
from lanterne.catalog.catalog import Catalog
from lanterne.clock import TICK
from lanterne.controls.devices import Touch
from lanterne.engine.buffers import Buffer, photograph
from lanterne.engine.pillow import image_of
from lanterne.host.run import Run
from lanterne.looks.text import Label
from lanterne.rules.game import Setup
from lanterne.world.mesh import on_map


class Pack:
    pointer = "mouse"  # or "touch"

    def __init__(
        self,
        window,
        game=None,
        size=(1280, 720),
        scenes=(),
        language=None,
        pilot=None,
        quality="medium",
        screen="",
        **setup,
    ):
        self.window = window
        self.buffer = Buffer(window.app.win, *size)
        window.output = self.buffer.output
        self.services = services = start_services(window, Catalog(list(scenes)))
        services.options = {"quality": quality} | ({"language": language} if language else {})
        self.sounds = []
        services.speaker.play = lambda name, *details, **_: self.sounds.append((name, *details))
        first = None
        if game:
            first = Playing(
                services, Run(services.catalog.find(game), Setup(**setup), pilot=pilot), screen
            )
        self.director = Director(services, first)
        self.frames(1)

    @property
    def scene(self):
        return self.director.scene

    @property
    def game(self):
        return self.scene.run.game

    @property
    def state(self):
        return self.scene.report()["state"]

    def choose(self, **settings):
        self.services.settings = replace(self.services.settings, **settings)
        self.frames(1)

    def frames(self, count, drawn=False):
        """Most frames are looked at by nobody, and it is much quicker not to render those."""
        if not drawn:
            self.window.step = lambda: None
        for _ in range(count):
            self.director.frame(TICK)
        vars(self.window).pop("step", None)

    def settle(self):
        """Wait for fades and animations."""
        self.frames(40)

    def key_down(self, key):
        self.services.devices.last_used = "keyboard"
        self.services.devices._press_key(key)

    def key_up(self, key):
        self.services.devices._release(key)

    def press(self, *keys, frames=1):
        for key in keys:
            self.key_down(key)
            self.frames(frames)
            self.key_up(key)
            self.frames(1)

    def pad(self, *buttons):
        for button in buttons:
            for event in (f"pad-{button}", f"pad-{button}-up"):
                self.window.app.messenger.send(event)
                self.frames(1)

    def touch(self, phase, at):
        if phase == "down":
            self.services.devices.last_used = self.pointer
        self.services.devices._signals.append(Touch(phase, Point(*at)))
        self.frames(1)

    def click(self, target):
        """Click a place in pixels, or a text that is on the screen."""
        at = self.where(target) if isinstance(target, str) else target
        for phase in ("move", "down", "up"):
            self.touch(phase, at)
        self.frames(1)

    def on_canvas(self, x, y):
        at = self.scene.view.stage.canvas.get_net_transform().get_mat().xform_point((x, y, 0))
        return Point(at.x, -at.y)

    def on_screen(self, x, height, z):
        """The pixel of a spot in a 3D game."""
        eye = self.scene.view.rig
        at = eye.on_screen(eye.in_view(on_map((x, z), height))) * self.scene.view.stage.zoom
        return int(at.x), int(at.y)

    def labels(self):
        """The labels that can be seen."""
        cameras = [region.camera for region in self.window.output.active_display_regions]
        tops = [camera.get_top() for camera in cameras if camera]
        screen = getattr(self.scene, "screen", None) or getattr(self.scene, "dialog", None)
        screen = self.director.panel or getattr(self.scene, "mode_map", None) or screen
        stage = (screen or getattr(self.scene, "view", self.scene)).stage
        roots = {*tops, stage.root}
        if self.director.panel:  # it hides all but the notices
            roots = {stage.root, self.services.notices.stage.root}
        nodes = [node for root in roots for node in root.find_all_matches("**")]
        entities = [node.get_python_tag("Entity") for node in nodes]
        return [e for e in entities if isinstance(e, Label) and e.text and not e.is_hidden()]

    def texts(self):
        return [label.text for label in self.labels()]

    def box_of(self, label):
        """Left, top, right and bottom, in pixels."""
        at, zoom = label.get_net_transform().get_pos(), label.pixels_per_unit
        left = at.x - label.width * label.anchor[0] * zoom
        top = -at.y - label.height * label.anchor[1] * zoom
        return left, top, left + label.width * zoom, top + label.height * zoom

    def where(self, text):
        left, top, right, bottom = self.box_of(next(x for x in self.labels() if x.text == text))
        return Point((left + right) / 2, (top + bottom) / 2)

    def image(self):
        return image_of(photograph(self.window.output))

    def pixels(self):
        return np.asarray(self.image()).astype(int)

    def color_at(self, x, y):
        """The red, green and blue at a place on the canvas."""
        at = self.on_canvas(x, y)
        return self.pixels()[int(at.y), int(at.x)]

    def resize(self, width, height):
        self.buffer.output.set_size(width, height)
        self.frames(2, drawn=True)

    def counts(self):
        app = self.window.app
        for _ in range(3):
            gc.collect()
            RenderState.garbage_collect()
            TransformState.garbage_collect()
            self.frames(1, drawn=True)
        things = gc.get_objects()
        entities = [thing for thing in things if isinstance(thing, Entity)]
        tops = {entity.get_top() for entity in entities if entity}
        return {
            "entities": len(entities),
            "listed entities": len(scene.entities),
            "nodes": sum(len(top.find_all_matches("**;+s")) for top in tops),
            "tasks": len(app.taskMgr.getAllTasks()),
            "textures": len(app.win.get_gsg().get_prepared_textures()),
            "buffers": app.graphics_engine.get_num_windows(),
            "regions": self.window.output.get_num_display_regions(),
        }

    def close(self):
        self.director.close()
        self.scene.close()
        if isinstance(self.scene, Playing):
            self.scene.run.close()
        self.director.studio.close()
        self.services.devices.ignore_all()
        self.services.notices.stage.close()
        self.window.output = self.window.app.win
        self.buffer.close()
