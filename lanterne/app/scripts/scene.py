"""What the pack's window shows while a script plays in its own."""

from typing import Any

from lanterne.app.scripts.process import Launch
from lanterne.app.scripts.supervisor import Supervisor
from lanterne.app.scripts.words import WORDS
from lanterne.catalog.catalog import HUB
from lanterne.catalog.scripts import ScriptEntry
from lanterne.controls.devices import Signal
from lanterne.host.scene import Scene, Services
from lanterne.menus.screen import Page, Screen


class ScriptScene(Scene):
    title = "Lanterne"
    may_rest = True

    def __init__(self, services: Services, entry: ScriptEntry) -> None:
        self.services, self.entry = services, entry
        self.say = services.narrator(WORDS)
        launch = Launch(entry.id, str(entry.main_file), self.say.language, str(entry.picture_taken))
        self.supervisor = Supervisor(entry, launch)

    def open(self) -> None:
        say, services = self.say, self.services
        services.window.set_fullscreen(False)  # or it would hide the script
        page = Page(
            self.entry.title,
            text=say("is_playing"),
            lines=say("how_to"),
            buttons={"stop": say("stop")},
            shortcuts={"pause": "stop", "back": "stop"},
        )
        self.screen = Screen(services.window.output, page, self.theme, services.speaker)

    def resize(self) -> None:
        self.screen.close()
        self.open()

    def handle(self, signal: Signal) -> None:
        if self.screen.handle(signal):
            self.services.wish = HUB

    def frame(self, seconds: float) -> None:
        self.screen.draw(seconds)
        self.supervisor.poll()
        if self.supervisor.is_over:
            self.services.wish = HUB

    def stop_helpers(self) -> None:
        self.supervisor.close()

    def close(self) -> None:
        self.stop_helpers()
        self.screen.close()
        self.services.window.set_fullscreen(self.services.settings.fullscreen)
        if self.supervisor.last_words:
            self.services.notices.tell(self.supervisor.last_words)

    def report(self) -> dict[str, Any]:
        return super().report() | {"game": self.entry.id}
