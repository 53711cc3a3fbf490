"""What each of the editor's panels holds just now."""

import math

from ursina.color import Color

from lanterne import messages
from lanterne.app.editor.changes import number_text
from lanterne.app.editor.details import details_of
from lanterne.app.editor.levels import Levels
from lanterne.app.editor.panels import Key, Row
from lanterne.app.editor.players import can_be_won
from lanterne.app.editor.sending import can_send
from lanterne.app.editor.tester import Tester
from lanterne.app.editor.things import TURN, Thing, is_an_angle
from lanterne.app.editor.tools import Tools
from lanterne.app.studio.style import ALARM, THEME, short_name
from lanterne.loading.problems import Fault
from lanterne.messages.words import Narrator


class Contents:
    def __init__(self, tools: Tools, tester: Tester, say: Narrator) -> None:
        self.tools, self.document, self.tester, self.say = tools, tools.document, tester, say

    def name(self, name: str) -> str:
        """A game translates the names in its level's file as it does x-ray's words."""
        own = self.document.run.game.words.get(self.say.language, {})
        usual = self.say.words.get(self.say.language, {}).get(f"xray_{name}", name)
        return own.get(f"xray_{name}", usual)

    def bar(self, is_from_pointer: bool) -> list[list[Key]]:
        say, tools, history = self.say, self.tools, self.document.history
        grid = say("no_grid") if tools.grid == tools.grids[-1] else say("grid", size=tools.grid)
        start = say("from_pointer" if is_from_pointer else "from_start")
        return [
            [Key(say("play"), "play", True), Key(start, "from")],
            *self.level_keys(),
            [
                Key(say("undo"), "undo", can_be_used=bool(history.done)),
                Key(say("redo"), "redo", can_be_used=bool(history.undone)),
            ],
            [
                Key(grid, "grid"),
                Key(say("heat"), "heat", self.tester.wants_heat),
                Key(say("show_all"), "show all"),
            ],
            [Key(say("leave"), "leave")],
        ]

    def modes(self) -> dict[str, str]:
        """What each is called. Chance makes the level of the day."""
        game = self.document.run.game
        say = Narrator(game.words, self.say.language)
        return {n: say.action(n) for n, mode in game.modes.items() if not mode.seed_of_the_day}

    def level_keys(self) -> list[list[Key]]:
        say, setup, modes = self.say, self.document.setup, self.modes()
        level, count = setup.level, self.document.run.game.levels
        mode = modes.get(setup.mode or next(iter(modes), ""), setup.mode)
        choice = [Key(say("mode", mode=mode), "modes")] * (len(modes) > 1)
        label = Key(say("level_of", level=level, count=count))
        going = [Key("←", "level previous"), label, Key("→", "level next")] * (count > 1)
        post = [Key(say("send"), "send"), Key(say("fetch"), "fetch")]
        if not Levels(self.document).can_grow:
            is_dim = not can_send(self.document)  # a click then says why
            return [
                choice,
                going,
                [Key(say("send"), "send", can_be_used=False)] if is_dim else post,
            ]
        changing = [
            Key(say("new_level"), "level new"),
            Key(say("copy_level"), "level copy"),
            Key(say("delete_level"), "level delete", can_be_used=count > 1),
            Key(say("earlier"), "level earlier", can_be_used=level > 1),
            Key(say("later"), "level later", can_be_used=level < count),
        ]
        return [choice, going, changing, post]

    def palette(self) -> list[Key]:
        keys, kinds = [Key(self.say("select"), "tool ")], self.document.kinds()
        heading = ""
        for number, kind in enumerate(kinds):
            wanted = self.name(kind.group).upper() or self.say("add")
            keys += [Key(wanted)] if wanted != heading else []
            keys.append(Key(self.name(kind.name), f"tool add {number}"))
            heading = wanted
        if letters := self.document.letters:
            keys += [Key(self.say("paint")), Key(self.say("erase"), f"tool paint {letters.blank}")]
            names = {letter: self.name(letters.name_of(letter)) for letter in letters.legend()}
            for letter, name in names.items():
                text = f"{name} {letter}" if [*names.values()].count(name) > 1 else name
                keys.append(Key(text, f"tool paint {letter}", picture=letters.picture_of(letter)))
        return [key._replace(is_on=key.action == f"tool {self.tools.tool}") for key in keys]

    def inspector(
        self, typing: tuple[str, str] | None
    ) -> tuple[str, list[tuple[str, Color]], list[Row], list[Key]]:
        say, tools, only = self.say, self.tools, self.tools.only
        selection = tools.selection
        faults = [
            fault
            for fault in self.faults()
            if not (selection and (things := self.things_at_fault(fault))) or things & {*selection}
        ]
        notes = [(messages.translated(fault.cause, say.language), ALARM) for fault in faults[:5]]
        can_go = all(thing.slot or thing.cell for thing in selection)
        keys = [Key(say(name), name, can_be_used=can_go) for name in ("duplicate", "delete")]
        if not (self.document.run.game.canvas_size or any(thing.cell for thing in selection)):
            keys.append(Key(say("turn"), "turn", can_be_used=self.can_turn()))
        if not selection:
            is_empty = not self.document.letters and all(t.is_locked for t in self.document.things)
            notes = notes or [(say("nothing" if is_empty else "hint_select"), THEME.faint)]
            rows = self.detail_rows(typing)
            if letters := self.document.letters:
                height, width = letters.map.letters.shape
                notes.insert(0, (f"{letters.source.path.name} · {width} × {height}", THEME.text))
            return say("this_level") if rows or letters else "", notes, rows, []
        if not only:
            return say("several", count=len(selection)), notes, [], keys
        title = say("tiles", count=len(only.tiles)) if only.tiles else self.name(only.name)
        title += f" · {say('stop', number=tools.stop + 1)}" if tools.stop is not None else ""
        notes.insert(
            0, (say("place", file=short_name(only.source.path), line=only.line), THEME.faint)
        )
        if not (only.xy or only.cell):
            return title, [*notes, (say("is_computed"), THEME.text)], [], []
        rows = []
        for name, written in tools.numbers().items():
            unlock = Key(say("unlock"), f"unlock {name}") if written.is_locked else None
            value = (
                written.source.excerpt(written.node)
                if unlock and written.node
                else number_text(written.value)
            )
            if is_an_angle(name, written):
                value = f"{number_text(round(math.degrees(written.value), 1))}°"
            value += "°" * (name == TURN and not unlock)
            rows.append(self.row(name, value, typing)._replace(unlock=unlock))
        return title, notes, rows, keys

    def can_turn(self) -> bool:
        only = self.tools.only
        return not only or only.kind != "place" or TURN in only.written

    def detail_rows(self, typing: tuple[str, str] | None) -> list[Row]:
        return [
            self.row(name, value, typing)._replace(is_wide=True)
            if isinstance(value, str)
            else self.row(name, number_text(value), typing)
            for name, value, _, _ in details_of(self.document).values()
        ]

    def row(self, name: str, value: str, typing: tuple[str, str] | None) -> Row:
        is_typed_in = bool(typing and typing[0] == name)
        value = (
            f"{typing[1] or value}|"[-24:] if typing and is_typed_in else " ".join(value.split())
        )
        return Row(self.name(name), value[:40] or "…", f"type {name}", None, is_typed_in)

    def foot(self, is_typing: bool) -> tuple[str, Color, str]:
        say, tester, tools = self.say, self.tester, self.tools
        only, verb = tools.only, tools.tool.partition(" ")[0]
        hint = "type" if is_typing else verb or (only.kind if only and only.kind != "place" else "")
        hint = "tiles" if hint == "area" and tools.block else hint
        hint = say(f"hint_{hint}") if hint else ""
        if tester.failure:
            return say("pilot_failed", cause=tester.failure), ALARM, hint
        if not tester.run:
            return (
                say("testing" if can_be_won(type(self.document.run.game)) else "no_pilot"),
                THEME.faint,
                hint,
            )
        verdict = say(f"pilot_{tester.run['outcome']}", seconds=tester.run["seconds"])
        if tester.wants_heat:
            verdict += f" · {say('losses', lost=tester.lost, runs=tester.runs)}"
        return verdict, THEME.success if tester.run["outcome"] == "won" else ALARM, hint

    def faults(self) -> list[Fault]:
        return self.tester.faults_in(self.document)

    def things_at_fault(self, fault: Fault) -> set[Thing]:
        return {t for t in self.document.things if fault.where[: len(t.path)] == t.path}
