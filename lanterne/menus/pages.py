"""The title, pause, help and ending screens that every game has, filled with its own words."""

import copy
from collections.abc import Iterable
from dataclasses import replace

from lanterne.algorithms.geometry import Rect
from lanterne.controls.devices import Devices
from lanterne.controls.scheme import Scheme, as_scheme
from lanterne.controls.table import RETRY, STUDIO_KEYS
from lanterne.disk.records import Record
from lanterne.menus.keys import hints_for, keys_of
from lanterne.menus.screen import ControlRow, Page
from lanterne.menus.tasks import Task
from lanterne.messages.words import Narrator
from lanterne.rules.blanks import filled
from lanterne.rules.game import Game

WHILE_WATCHING = {"resume", "hub"}
LEAVE = {"pause": "hub", "back": "hub"}


def title(
    game: Game, say: Narrator, records: dict[str, Record] | None = None, mode: str = ""
) -> Page:
    """`mode` is the one that is chosen, when there is a choice."""
    is_told = "{key_" in say.sentences["goal"]  # its goal names the keys already
    page = Page(
        say("heading") if "heading" in say.sentences else game.title,
        text=say("tagline"),
        highlight=" · ".join(boasts(say, records or {})),
        prompt=say("start"),
        lines=say("goal"),
        hints=[] if is_told else hints_for(game._kit_scheme(), say),
        buttons={"hub": say("hub")},
        shortcuts={**LEAVE, "help": "help"},
        anywhere="resume",
        poster=True,
    )
    if say.device() == "touch":
        page.lines, page.hints = f"{page.lines}\n{say('pointer')}".strip(), []
    if mode:
        page.buttons = {"next_mode": f"< {say(mode)} >", **page.buttons}
        page.shortcuts |= {"left": "previous_mode", "right": "next_mode"}
    return page


def boasts(say: Narrator, records: dict[str, Record]) -> list[str]:
    """The records that the game has a sentence for: `record_night` for the category "night"."""
    named = {f"record_{category}": record for category, record in records.items()}
    return [record_text(say, named[name], name) for name in say.sentences if name in named]


def record_text(say: Narrator, record: Record, sentence: str = "record") -> str:
    text = say(sentence, **record)
    return say("slowed", result=text, speed=record["speed"]) if "speed" in record else text


def pause(say: Narrator, can_edit: bool = False, has_messages: bool = False) -> Page:
    return Page(
        say("paused"),
        buttons={
            "resume": say("resume"),
            "restart": say("restart"),
            "help": say("how_to_play"),
            **({"messages": say("messages")} if has_messages else {}),
            "settings": say("settings"),
            "hub": say("hub"),
        },
        asides=({"edit": say("edit_level")} if can_edit else {}) | {"tools": say("tools")},
        note=say("leave_note"),
        shortcuts={"pause": "hub", "back": "resume", "help": "help"},
    )


def messages(say: Narrator, said: list[str]) -> Page:
    """The latest comes first."""
    return Page(
        say("messages"),
        lines="\n".join(" ".join(each.split()) for each in reversed(said)),
        buttons={"pause": say("close")},
        shortcuts=dict.fromkeys(("pause", "back"), "pause"),
    )


def in_a_program(page: Page, say: Narrator, can_edit: bool = False) -> Page:
    """An exported game has no studio, and no hub to go back to. Escape never ends it."""
    buttons = {
        answer: say("quit_program") if answer == "hub" else text
        for answer, text in page.buttons.items()
        if not answer.startswith("exercises")
    }
    shortcuts = {name: answer for name, answer in page.shortcuts.items() if answer != "hub"}
    if "resume" in buttons:
        shortcuts["pause"] = "resume"
    note = say("leave_note_on_touch") if page.note == say("leave_note") else page.note
    asides = {name: text for name, text in page.asides.items() if can_edit and name == "edit"}
    return replace(page, buttons=buttons, asides=asides, shortcuts=shortcuts, note=note)


def how_to_play(own_controls: Scheme | Iterable[str], say: Narrator, devices: Devices) -> Page:
    scheme = as_scheme(own_controls)
    controls = [n for name in scheme.listed if name != RETRY for n in scheme.for_each_seat(name)]
    on_keyboard = copy.copy(say)
    on_keyboard.key_for = devices.keyboard.key_for
    rows: dict[str, ControlRow] = {}
    for name in (*controls, "pause", "help", "mute", "fullscreen"):
        text = say.action(name)
        others = rows[text][1] if text in rows else []  # it has a second key
        buttons = [say.name_of(button) for button in devices.buttons_for(name)]
        rows[text] = (text, others + keys_of(name, on_keyboard), buttons)
    is_told = say.device() == "touch" and say("pointer")  # keys are of no use to a finger
    return Page(
        say("how_to_play"),
        lines=f"{say('goal')}\n{say('pointer')}".strip(),
        columns=(say("keyboard"), say("gamepad")),
        controls=[] if is_told else list(rows.values()),
        buttons={"close": say("close"), "exercises 0": say("change_it")},
        shortcuts=dict.fromkeys(("pause", "back", "help"), "close"),
    )


def part_of(page: Page, number: int, area: Rect, say: Narrator) -> Page:
    """The goal first, if it has one, and then as many controls at a time as the window holds."""
    count = max(int((area.height - 230) // 29), 3)
    starts = range(0, len(page.controls), count)
    parts = [replace(page, controls=[])] * bool(page.lines or page.note)
    parts += [replace(page, lines="", note="", controls=page.controls[n:][:count]) for n in starts]
    number %= len(parts)
    buttons = {"more_help": say("more"), "close": say("close")}
    buttons |= {"exercises 0": say("change_it")} if number == 0 else {}
    return replace(parts[number], buttons=buttons)


def only_to_watch(page: Page, say: Narrator) -> Page:
    """A pause or an ending, in a replay."""
    buttons = {name: text for name, text in page.buttons.items() if name in WHILE_WATCHING}
    shortcuts = {name: answer for name, answer in page.shortcuts.items() if answer in buttons}
    page = replace(page, buttons=buttons, asides={}, shortcuts=shortcuts)
    return replace(page, anywhere="", prompt="", note=say("replay"))


def change_it(game: Game, game_id: str, say: Narrator, first: int, count: int) -> Page:
    """The studio's keys, and `count` of the game's exercises, from the one numbered `first`."""
    page = Page(
        say("change_it"),
        hints=[(say.key(name), say(name)) for name in STUDIO_KEYS],
        buttons={"close": say("close")},
        shortcuts=dict.fromkeys(("pause", "back", "help"), "close"),
    )
    numbered = [
        Task(number, exercise.grade, exercise.text(say.language).replace("`", ""))
        for number, exercise in enumerate(game.exercises, 1)
    ]
    if numbered:
        page.lines, page.tasks = say("exercises", game=game_id), numbered[first : first + count]
    if len(numbered) > count:
        following = first + count if numbered[first + count :] else 0
        page.buttons = {f"exercises {following}": say("more"), **page.buttons}
    return page


def ending(game: Game, say: Narrator, is_record: bool, speed: float = 1) -> Page:
    page = Page(
        filled(game, say, game._kit_ending or game.outcome, **game.blanks),
        text="" if game._kit_ending else filled(game, say, f"{game.outcome}_text", **game.blanks),
        buttons={"again": say("again"), "hub": say("hub")},
        shortcuts={game.again_action: "again", "reset": "reset", **LEAVE},
    )
    if result := game.result():
        summary = record_text(say, result.at_speed(speed).as_record())
        plainly = say("end_score", result=summary) if summary.isdecimal() else summary
        page.highlight = say("new_record", result=summary) if is_record else plainly
    if game.theme.poster_ending:
        page.poster, page.anywhere, page.prompt = True, "again", say("again_prompt")
        page.tint = game.theme.success if game.outcome == "won" else game.theme.text
        del page.buttons["again"]
    return page
