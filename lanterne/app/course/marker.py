"""Marks one hand-in: by the best of the games that are in it."""

import itertools
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from lanterne.app.commands.new import command, copies
from lanterne.app.commands.new.names import Name
from lanterne.app.course import hand_ins
from lanterne.app.course.class_folder import HandIn, listed
from lanterne.app.course.verdict import Verdict, verdict_on
from lanterne.catalog.catalog import Catalog
from lanterne.disk import storage
from lanterne.engine.threads import Event
from lanterne.errors import Mistake
from lanterne.lessons.course import FIRST_STEPS, Lesson
from lanterne.loading import sources
from lanterne.messages import translated
from lanterne.messages.words import Narrator

MOST_GAMES = 50  # that are tried in one hand-in: a pupil may have zipped all of theirs
LONGEST_ADVICE = 300


class Marker:
    def __init__(
        self, lesson: Lesson, say: Narrator, judge: Callable[[Path], Verdict] | None = None
    ) -> None:
        """A page has no processes, and gives a `judge` of its own."""
        self.lesson, self.say, self.give_up = lesson, say, Event()
        self.judge = judge or (lambda path: verdict_on(path, lesson, say, give_up=self.give_up))
        self.best: dict[HandIn, int] = {}  # which of its answers gave each its mark
        self.fresh: copies.Files = {}  # a copy that nobody has changed
        if lesson.game != FIRST_STEPS:
            name = Name(f"my_{lesson.game}", f"my_{lesson.game}")
            self.fresh = copies.from_game(Catalog().find(lesson.game), name)

    def mark(self, hand_in: HandIn) -> tuple[Verdict, str]:
        """Its verdict, and a note for the teacher."""
        with tempfile.TemporaryDirectory(prefix="lanterne-", ignore_cleanup_errors=True) as name:
            work, remarks = Path(name).resolve(), []
            try:
                remarks += hand_ins.take_in(hand_in, work / "in", self.say)
                verdict, remark = self.best_in(work, hand_in)
                remarks.append(remark)
            except Mistake as mistake:
                verdict = Verdict(0, translated(str(mistake), self.say.language))
            except OSError as error:
                reason = translated(error.strerror or str(error), self.say.language)
                verdict = Verdict(0, self.say("unreadable", reason=reason))
        if hand_in.parts:
            remarks.append(self.say("with_parts", names=listed(hand_in.parts, hand_in.path.parent)))
        advice = without_our_folders(verdict.advice, work, hand_in.pupil)
        remarks = [translated(remark, self.say.language) for remark in remarks]
        note = " ".join(" ".join([advice[:LONGEST_ADVICE], *remarks]).split())
        return verdict, "".join(filter(str.isprintable, note))

    def game_of(self, hand_in: HandIn, work: Path) -> Path:
        """Unpack it in an empty folder, to be played. Returns the file that was given its mark."""
        hand_ins.take_in(hand_in, work / "in", self.say)
        for game, _ in itertools.islice(self.answers_in(work), self.best.get(hand_in, 0), None):
            name = re.sub(r"\W+", "_", hand_in.pupil).strip("_")
            return hand_ins.placed(game, work / "played", name or "game")
        raise Mistake(self.say("no_game"))

    def best_in(self, work: Path, hand_in: HandIn) -> tuple[Verdict, str]:
        tried: list[tuple[Verdict, str]] = []
        for game, remark in self.answers_in(work):
            if len(tried) == MOST_GAMES:
                limit = self.say("many_games", count=MOST_GAMES)
                tried = [(verdict, f"{remark} {limit}") for verdict, remark in tried]
                break
            path = hand_ins.placed(game, work / str(len(tried)))
            tried.append((self.judge(path), remark))
            if not tried[-1][0].advice or self.give_up.is_set():
                break
        if not tried:
            raise Mistake(self.say("no_game"))
        best = max(tried, key=lambda each: (each[0].met, not each[0].is_refused))
        self.best[hand_in] = tried.index(best)
        return best

    def answers_in(self, work: Path) -> Iterator[tuple[Path, str]]:
        """Each file that may be the answer, and what to say if it is the best."""
        top = work / "in"
        code = sorted(file for file in hand_ins.files_in(top) if file.suffix.lower() == ".py")
        games = hand_ins.games_in(top) or ([] if self.fresh else code)  # the check says why not
        is_a_part = not games or len(code) <= sum(p.suffix == ".py" for p in self.fresh) / 2
        if self.fresh and is_a_part:
            yield from self.completed(code, work)
        distinct = {(game.parent, game.read_bytes()): game for game in reversed(games)}
        for game in reversed(distinct.values()):
            name = listed([game], top).removeprefix(f"{hand_ins.FOLDER}/")
            yield game, self.say("best_of", count=len(games), file=name) * (len(games) > 1)

    def completed(self, code: list[Path], work: Path) -> Iterator[tuple[Path, str]]:
        """A pupil may hand in only the files that they changed, and two versions of one."""
        places = {file: place for file in code if (place := self.place_for(file))}
        rivals = [file for file in places if [*places.values()].count(places[file]) > 1]
        for number, chosen in enumerate(rivals or [*places][:1]):
            own = {places[file]: file.read_bytes() for file in (*places, chosen)}
            names = ", ".join(Path(*place.parts[1:]).as_posix() for place in own)
            folder = command.write(work / f"fresh_{number}", self.fresh | own)
            yield folder / "game.py", self.say("one_file", file=names)

    def place_for(self, file: Path) -> Path | None:
        """Its place in a copy is known by what it defines."""
        own = defined_in(sources.content_of(file))
        likeness = {p: len(defined_in(t) & own) for p, t in self.fresh.items() if p.suffix == ".py"}
        return max(filter(likeness.get, likeness), key=likeness.__getitem__, default=None)


def without_our_folders(advice: str, work: Path, pupil: str) -> str:
    """The teacher knows nothing of where it was unpacked, or under what name."""
    folder = rf"{re.escape(str(work))}[/\\]\w+[/\\]\w+"
    advice = re.sub(rf"{folder}[/\\]|\bscenes\.{hand_ins.FOLDER}\.", "", advice)
    return re.sub(rf"{folder}|\b(scenes\.)?{hand_ins.FOLDER}\b", lambda _: pupil, advice)


def defined_in(content: bytes) -> set[str]:
    """By its text, as it may have a mistake in it."""
    text = storage.decode(content)[0]
    return set(re.findall(r"(?m)^(?:class |def )(\w+)|^([A-Z_]+) =", text))
