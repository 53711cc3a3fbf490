"""In a script's process: what a saved file, a slider, a mistake or one of our keys leads to."""

import ast
import time
from typing import TYPE_CHECKING, Any

import ursina
from ursina import application

from lanterne import messages
from lanterne.app.scripts import captures
from lanterne.app.scripts.edits import Edit, NeedsRestart, Sentence
from lanterne.app.scripts.overlay import Overlay
from lanterne.app.scripts.syntax import misnamed_arrows
from lanterne.app.scripts.words import WORDS
from lanterne.app.studio import words as studio
from lanterne.app.studio.style import short_name
from lanterne.app.studio.write_back import Refusal, write_numbers
from lanterne.loading import constants, sources
from lanterne.loading.problems import Problem, explain
from lanterne.messages.words import Narrator
from lanterne.tuning import Value

if TYPE_CHECKING:
    from lanterne.app.scripts.runner import Runner

MOST_NEWS = 4  # changes named in one notice
FOR_GAMES = ("f3", "f6", "f7", "f8")  # x-ray, freeze, one tick and rewind


class Workshop:
    def __init__(self, runner: "Runner") -> None:
        self.runner, self.files = runner, runner.own.files
        language = messages.language = runner.launch.language
        self.say = Narrator({language: studio.WORDS[language] | WORDS[language]}, language)
        self.overlay = Overlay(self.say)
        self.problem: Problem | None = None
        self.is_edit_waiting = False  # a saved file has not been taken in
        self.wanted: dict[str, Value] | None = None  # the sliders' numbers, if they have moved
        self.was_paused: bool | None = None  # the script's own pause, while it is halted
        self.last_frame = time.monotonic()
        self.is_looked_over = False  # since it was last saved

    @property
    def is_seen(self) -> bool:
        return self.overlay.is_seen

    def explain(self, error: BaseException) -> Problem:
        problem = explain(error, self.runner.own.script)
        if problem.kind == "global":
            return Problem(problem.path, problem.line, "not_global", problem.detail)
        if problem.kind == "SystemExit":
            return Problem(problem.path, problem.line, "quits_at_once")
        return problem

    def problem_at(self, line: int, cause: str) -> Problem:
        return Problem(self.runner.own.script, line, detail=cause)

    def show_problem(self, problem: Problem | None, advice: str = "script_runs") -> None:
        if problem and str(problem) != str(self.problem):
            messages.complain(problem)
        self.problem, self.advice = problem, advice

    def wait_for_a_fix(self, problem: Problem) -> None:
        self.show_problem(problem, "mend_it")
        app = ursina.Ursina(title=self.runner.launch.id)  # the script's, if it got that far
        while True:
            app.step()
            time.sleep(0.03)

    def frame(self) -> None:
        now, runner = time.monotonic(), self.runner
        seconds, self.last_frame = now - self.last_frame, now
        if runner.is_halted and self.was_paused is None:  # so that it hears no keys either
            self.was_paused, application.paused = application.paused, True
        if not runner.app.win:
            return
        if not self.is_looked_over:
            self.look_over()
        is_waiting = runner.is_halted and not runner.is_broken
        advice = self.problem and ("script_halted" if is_waiting else self.advice)
        self.overlay.frame(runner.app, seconds, self.problem, advice or "", self.files[-1:])
        self.follow_slider()

    def look_over(self) -> None:
        """For a slip that raises no error."""
        self.is_looked_over = True
        for file in self.files:
            for key in misnamed_arrows(file.tree)[:1]:
                said = self.say("no_such_key", line=key.lineno, file=file.path.name, key=key.value)
                self.overlay.tell(said)
                messages.complain(said)

    def follow_slider(self) -> None:
        if moved := self.overlay.dragged():
            self.wanted = (self.wanted or self.files[-1].held) | dict([moved])
            self.take_in_sliders(may_restart=False)

    def obey(self, order: dict[str, Any]) -> None:
        match order:
            case {"do": "edit" | "catch up"} if self.runner.is_broken:
                self.restart(("mended", {}), self.runner.launch.held)
            case {"do": "edit" | "catch up"}:
                self.take_in_files()
            case {"do": "show", "problem": list(data)}:
                advice = "mend_it" if self.runner.is_broken else "still_running"
                self.show_problem(Problem.from_list(data), advice)
                self.overlay.tell("")
            case {"do": "tell", "text": text}:
                self.overlay.tell(text)

    def button(self, key: str, is_down: bool) -> bool:
        """True if it was for the panels alone. The script hears of F4 and F5 as well."""
        if key == "f4" and is_down and self.files:
            self.overlay.toggle_sliders()
        elif key == "f5" and is_down:
            self.restart(("asked", {}), self.files[-1].held if self.files else {})
        elif key in FOR_GAMES and is_down and not self.is_the_scripts(key):
            self.overlay.tell(self.say("only_a_game"))
        is_used, action = self.overlay.button(key, is_down)
        if action == "dismiss":
            self.problem = None
        elif action == "save":
            self.overlay.tell(self.save())
        elif action == "revert":
            self.wanted = {}
        if key == "mouse1" and not is_down:
            self.follow_slider()  # a click may come and go within one frame
            self.overlay.let_go()
            if self.wanted is not None:
                self.take_in_sliders(may_restart=True)
        return is_used

    def is_the_scripts(self, key: str) -> bool:
        nodes = (node for file in self.files for node in ast.walk(file.tree))
        return any(isinstance(node, ast.Constant) and node.value == key for node in nodes)

    # Edits

    def take_in_files(self) -> None:
        contents = {file: sources.content_of(file.path) for file in self.files}
        changed = [file for file in self.files if contents[file] != file.content]
        if not (changed or self.is_edit_waiting):
            return
        script, held, self.is_edit_waiting = self.files[-1], self.files[-1].held, True
        try:
            for file in changed:
                sources.LOADED[file.path] = contents[file]
                if not "".join(lines := sources.lines_of(file.path)).strip():
                    raise Problem(file.path, 1, "empty" if lines else "deleted")
            trees = {file: file.parse(contents[file]) for file in self.files}
            # A number that is typed in the file wins over its slider.
            was, now = numbers_of(script.parse(script.content)), numbers_of(trees[script])
            held = {name: value for name, value in held.items() if was[name] == now.get(name)}
            trees[script] = script.parse(constants.with_changes(contents[script], held))
            news = self.take_in(trees, held)
        except NeedsRestart as need:
            self.restart(need.sentence, held)
        except BaseException as error:
            problem = error if isinstance(error, Problem) else self.explain(error)
            self.show_problem(problem, "still_running")
        else:
            self.is_edit_waiting, self.is_looked_over, self.problem = False, False, None
            for file in changed:
                file.content = contents[file]
            names = ", ".join(file.path.name for file in changed or [script])
            lines = [self.say(name, **blanks) for name, blanks in news]
            lines = lines if len(lines) <= MOST_NEWS else [*lines[: MOST_NEWS - 1], lines[-1]]
            self.overlay.tell("\n".join(lines) or self.say("loaded", files=names))
        finally:
            sources.LOADED.update({file.path: file.content for file in self.files})

    def take_in_sliders(self, may_restart: bool) -> None:
        """A number that is read only at the start waits until its slider is let go."""
        script = self.files[-1]
        in_file = numbers_of(script.parse(script.content))
        held = {n: value for n, value in (self.wanted or {}).items() if value != in_file[n]}
        self.overlay.show_values(in_file | held)
        trees = {file: file.tree for file in self.files}
        try:
            if held != script.held:
                tree = script.parse(constants.with_changes(script.content, held))
                self.take_in(trees | {script: tree}, held)
        except NeedsRestart as need:
            if not may_restart:
                return
            self.restart(need.sentence, held)
        except Exception as error:
            self.show_problem(self.explain(error), "still_running")
        self.wanted = None

    def take_in(self, trees: dict[Any, ast.Module], held: dict[str, Value]) -> list[Sentence]:
        news = Edit(trees).take_in()
        self.files[-1].held = held
        if self.runner.is_halted:
            self.runner.is_halted, self.problem = False, None
            application.paused, self.was_paused = bool(self.was_paused), None
        return news

    def restart(self, why: Sentence, held: dict[str, Value]) -> None:
        """This process carries on, until another has drawn its first frame."""
        notice = self.say("starts_again", why=self.say(why[0], **why[1]))
        self.overlay.tell(notice)
        place = captures.place_of(self.runner.app.win)
        self.runner.tell("restart", notice=notice, held=held, place=place)

    def save(self) -> str:
        script = self.files[-1]
        if not script.held:
            return self.say("nothing_to_save")
        nodes = constants.numbers_in(script.parse(script.content))
        try:
            write_numbers({script.path: {nodes[n]: value for n, value in script.held.items()}})
        except Refusal as refusal:
            return self.say(refusal.sentence, **refusal.blanks)
        self.take_in_files()
        return self.say("saved", files=short_name(script.path))


def numbers_of(tree: ast.Module) -> dict[str, Value]:
    return {name: ast.literal_eval(node) for name, node in constants.numbers_in(tree).items()}
