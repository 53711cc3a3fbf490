"""What each choice does, on a game's title, pause, help or ending screen."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lanterne.app.play.mode_map import ModeMap
from lanterne.catalog import modes
from lanterne.catalog.catalog import HUB
from lanterne.host.scene import EDIT
from lanterne.messages.words import other_language

if TYPE_CHECKING:
    from lanterne.app.play.playing import Playing


def carry_out(answer: str, playing: "Playing") -> None:
    run, game, services = playing.run, playing.run.game, playing.services
    if answer:
        services.speaker.play("menu_back" if answer in ("hub", "close") else "menu_choose")
    if (page := playing.menus.page_after(answer)) is not None:
        playing.show(page)
    can_only_start_anew = run.eligibility.next_go_can_count and not run.eligibility.counts
    match answer:
        case "resume":
            playing.resume()
        case "settings":
            services.wants_settings = True
        case "calm":
            services.reduce_flashing(playing.say)
        case "language":
            services.settings = replace(services.settings, language=other_language(playing.say))
        case "tools":
            services.wants_tools = True
            playing.freeze(wakes_on_key=True)
        case "edit":
            services.wish = EDIT + run.entry.id
        case "hub":
            services.wish = HUB
        case "restart" if game.again_action and not can_only_start_anew:
            playing.resume(game.again_action)  # the game's own way, which it can undo
        case "again" | "reset" if run.can_retry:
            playing.close()
            run.retry()
            playing.reopen()
        case "again" | "restart" | "reset":
            playing.start_again("reset" if answer == "reset" else game.again_action)
        case "title":
            playing.start_again("", screen="title")
        case "next_mode" | "previous_mode":
            names = modes.open_modes(type(game), services.records.games.get(run.entry.key, {}))
            now = modes.mode_of(type(game), game.setup)
            index = names.index(now) + (1 if answer == "next_mode" else -1) if now in names else 0
            playing.choose(modes.in_mode(game.setup, type(game), names[index % len(names)]))
        case "modes" if playing.screen:
            playing.screen.stage.front.visible = False
            playing.mode_map = ModeMap(services, run, playing.view.say, playing.choose)
        case "next_level":
            playing.choose(replace(game.setup, level=game.level + 1, last_level=game.level + 1))
        case _ if answer.startswith("press "):  # one of the game's own actions
            playing.resume(answer.removeprefix("press "))
