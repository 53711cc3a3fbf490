"""The `mark` command: a row for each hand-in of a class."""

import csv
import io
import os
import re
import tempfile
import threading
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from app import files
from app.commands.new import command, copies
from app.commands.new.names import Name
from app.commands.terminal import print_table
from app.course import hand_ins
from app.course.verdict import Verdict, lesson_named, verdict_on
from app.course.words import narrator
from app.making.words import WORDS
from kit import messages
from kit.loading import sources
from kit.loading.catalog import Catalog
from kit.loading.errors import Mistake
from kit.words import Narrator
from lessons.course import FIRST_STEPS, Lesson

MOST_GAMES = 8  # that are tried in one hand-in: a pupil may have zipped all of theirs
LONGEST_NOTE = 300
NOT_TEXT = re.compile(r"\s*[-=+@].*|[\d\s.,:/%eE-]*\d[\d\s%]*|true|false|vrai|faux", re.IGNORECASE)


def main(options: Namespace) -> int:
    say = narrator(messages.language)
    lesson, folder = lesson_named(options.lesson, say), options.folder
    if not folder.is_dir():
        raise Mistake(say("no_folder", path=folder))
    files.check_writable(options.csv)
    of_the_hub = (folder / words["lesson"].format(lesson=lesson.name) for words in WORDS.values())
    folder = next(filter(Path.is_dir, of_the_hub), folder)  # it keeps a folder for each lesson
    if not (paths := hand_ins.hand_ins_of(folder)):
        raise Mistake(say("empty_folder", path=folder))
    marker, goals = Marker(lesson, say), len(lesson.check.GOALS)
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        try:
            verdicts = list(
                tqdm(pool.map(marker.mark, paths), None, len(paths), False, disable=None)
            )
        finally:
            marker.give_up.set()  # for Ctrl-C
    names = [hand_ins.pupil_of(path) for path in paths]
    rows = [
        (name if names.count(name) == 1 else path.name, not each.advice, each.met, note)
        for name, path, (each, note) in zip(names, paths, verdicts, strict=True)
    ]
    heading = [say(word) for word in ("name", "solved", "goals", "note")]
    shown = [
        (n, say("yes" if done else "no"), f"{met}/{goals}", note) for n, done, met, note in rows
    ]
    print_table([heading, *shown])
    print("\n" + say("summary", solved=sum(row[1] for row in rows), all=len(rows)))
    if options.csv:
        files.write(options.csv, as_csv(rows, goals, say.language))
    return 0


class Marker:
    def __init__(self, lesson: Lesson, say: Narrator) -> None:
        self.lesson, self.say, self.give_up = lesson, say, threading.Event()
        self.fresh: copies.Files = {}  # a copy that nobody has changed
        if lesson.game != FIRST_STEPS:
            name = Name(f"my_{lesson.game}", f"my_{lesson.game}")
            self.fresh = copies.from_game(Catalog().find(lesson.game), name)

    def mark(self, hand_in: Path) -> tuple[Verdict, str]:
        """Its verdict, and a note for the teacher."""
        with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as name:
            work, remark = Path(name).resolve(), ""
            (work / "in").mkdir()
            try:
                hand_ins.take_in(hand_in, work / "in", self.say)
                games = list(hand_ins.games_in(work / "in"))[:MOST_GAMES]
                if not games or (self.fresh and len([*work.rglob("*.[pP][yY]")]) == 1):
                    games, remark = self.completed(work)
                verdicts = [self.verdict_on(game, work / str(n)) for n, game in enumerate(games)]
                verdict = max(verdicts, key=lambda each: (each.met, not each.is_refused))
            except Mistake as mistake:
                verdict = Verdict(0, str(mistake))
        note = re.sub(
            rf"{re.escape(str(work))}[/\\][^/\\]+[/\\](hand_in[/\\])?", "", verdict.advice
        )
        note = "".join(filter(str.isprintable, " ".join(f"{note} {remark}".split())))
        return verdict, note[:LONGEST_NOTE]

    def verdict_on(self, game: Path, folder: Path) -> Verdict:
        path = hand_ins.placed(game, folder)
        return verdict_on(path, self.lesson, self.say, give_up=self.give_up)

    def completed(self, work: Path) -> tuple[list[Path], str]:
        """A pupil may hand in only the file that they changed. It is known by what it defines."""
        own = sorted(work.rglob("*.[pP][yY]"))
        if not (own and self.fresh):
            if not own:
                raise Mistake(self.say("no_game"))
            return own[:1], ""  # the check says what is wrong with it
        fresh, names = dict(self.fresh), []
        for file in own:
            likeness = {
                path: len(defined_in(text) & defined_in(sources.content_of(file)))
                for path, text in self.fresh.items()
                if path.suffix == ".py"
            }
            nearest = max(likeness, key=lambda path: likeness[path])
            if likeness[nearest]:
                fresh[nearest] = file.read_bytes()
                names.append(Path(*nearest.parts[1:]).as_posix())
        if not names:
            games = list(hand_ins.games_in(work / "in"))
            if not games:
                raise Mistake(self.say("no_game"))
            return games, ""
        return [command.write(work / "fresh", fresh)], self.say("one_file", file=", ".join(names))


def defined_in(content: bytes) -> set[str]:
    """By its text, as it may have a mistake in it."""
    text = sources.decode(content)[0]
    return set(re.findall(r"(?m)^(?:class |def )(\w+)|^([A-Z_]+) =", text))


def as_csv(rows: list[tuple[str, bool, int, str]], goals: int, language: str) -> bytes:
    """A French spreadsheet parts its columns at a semicolon. Both need the BOM, for accents."""
    content = io.StringIO()
    table = csv.writer(content, delimiter=";" if language == "fr" else ",")
    table.writerow(["name", "solved", "passed", "of", "note"])
    for name, is_solved, met, note in rows:
        table.writerow([as_text(name), "yes" if is_solved else "no", met, goals, as_text(note)])
    return content.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """A spreadsheet would work out =1+1, and take 3-12 for a date."""
    return f"'{cell}" if NOT_TEXT.fullmatch(cell) else cell
