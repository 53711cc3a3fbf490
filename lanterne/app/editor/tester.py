"""Has the level tested in the background, and holds what is known of it so far."""

import contextlib
import json
from collections import deque
from typing import Any

from lanterne import messages
from lanterne.algorithms.geometry import Point
from lanterne.app.editor.document import Document
from lanterne.engine.children import PIPE, Child, command_for
from lanterne.engine.threads import Task
from lanterne.loading.problems import Fault


def job_for(document: Document) -> dict[str, Any]:
    setup = document.setup
    return {
        "path": str(document.entry.path),
        "folders": [str(each) for each in document.catalog.folders if each.is_dir()],
        "language": messages.language,
        "room": document.room or document.first_room,
        "today": setup.today and setup.today.isoformat(),
    } | {name: getattr(setup, name) for name in ("seed", "level", "changes", "mode")}


class Tester:
    def __init__(self) -> None:
        self.child: Child | None = None
        self.answers: deque[dict[str, Any]] = deque()
        self.job, self.wants_heat = 0, False
        self.forget()

    def forget(self) -> None:
        self.faults: list[Fault] = []
        self.run: dict[str, Any] | None = None
        self.failure = ""
        self.runs = self.lost = 0  # of the heat map
        self.losses: list[Point] = []

    def test(self, document: Document) -> None:
        self.forget()
        self.job += 1
        self.send(job_for(document) | {"job": self.job, "wants_heat": self.wants_heat})

    def send(self, job: dict[str, Any]) -> None:
        if self.child is None or self.child.status is not None:
            command = command_for("lanterne.app.editor.trials", with_engine=True)
            self.child = Child(command, stdin=PIPE, stdout=PIPE)
            Task(self.read, self.child)
        self.child.send(job)

    def read(self, child: Child) -> None:
        for line in child.lines():
            with contextlib.suppress(ValueError):
                self.answers.append(json.loads(line))

    def has_news(self) -> bool:
        answers = [self.answers.popleft() for _ in range(len(self.answers))]
        answers = [answer for answer in answers if answer["job"] == self.job]
        for answer in answers:
            self.faults += [Fault(cause, tuple(where)) for cause, where in answer.get("faults", [])]
            self.run, self.failure = answer.get("run", self.run), answer.get("failed", "")
            if "losses" in answer:
                self.runs, self.lost = self.runs + 1, self.lost + len(answer["losses"])
                self.losses += [Point(*place) for place in answer["losses"] if place]
        return bool(answers)

    def faults_in(self, document: Document) -> list[Fault]:
        """Without those of other levels."""
        by_level, here = document.finder.by_level, document.setup.level - 1
        faults = []
        for cause, (first, *rest) in (each for each in self.faults if each.where):
            file, _, name = str(first).rpartition(".")
            is_elsewhere = rest and name in by_level and rest[0] != here
            if not is_elsewhere and (not file or file in document.files.in_play):
                faults.append(Fault(cause, (name, *rest)))
        return faults + [each for each in self.faults if not each.where]

    def stop(self) -> None:
        if self.child:
            self.child.end()
        self.child = None
