"""How a level leaves the editor, and arrives in it. On the desktop, it does so as a file."""

import contextlib
import itertools
from pathlib import Path
from typing import TYPE_CHECKING

from lanterne.app import files
from lanterne.app.editor import copying, level_file, sending
from lanterne.app.editor.level_data import shown
from lanterne.app.editor.levels import Levels
from lanterne.app.making import other_programs
from lanterne.disk import storage

if TYPE_CHECKING:
    from lanterne.app.editor.scene import LevelEditor

MOST_OFFERED = 5  # at a time
MORE = ":more"  # no file is called so


class Post:
    def __init__(self, editor: "LevelEditor") -> None:
        self.editor, self.folder = editor, storage.home() / "levels"

    def send_this_level(self) -> None:
        editor, document = self.editor, self.editor.document
        name = f"{files.file_name(document.entry.title)} {document.setup.level}"
        self.send(name, sending.sent(document))
        if note := sending.not_sent(document, editor.say):
            editor.services.notices.tell(note)

    def receive(self, content: bytes) -> None:
        """Nothing is asked, and no copy of the game is made, for one that is refused."""
        editor, document, say = self.editor, self.editor.document, self.editor.say
        level = level_file.level_in(content)
        editor.tools.put_down()
        if not sending.change_for(document, level):
            editor.services.notices.tell(say("has_it", level=1))
        elif twin := sending.twin_of(document, level):
            editor.ask(
                "twin_question",
                say("has_it", level=twin),
                {"show": say("show_it"), "add": say("add_again")},
                lambda answer: self.add(level) if answer == "add" else document.reload(set(), twin),
            )
        elif Levels(document).can_grow:
            self.add(level)
        else:
            buttons = {"replace": say("replace")}
            editor.ask("replace_question", say("replace_note"), buttons, lambda _: self.add(level))

    def add(self, level: level_file.SentLevel) -> None:
        """The pilot then tries it, as it does after any change."""
        editor, document = self.editor, self.editor.document
        if copying.is_installed(document.entry):
            editor.in_a_copy({}, lambda _: self.add(level))
            return
        sending.add(document, level)
        editor.services.notices.tell(sending.what_came(document, editor.say))

    def send(self, name: str, content: bytes) -> None:
        """No other level's file is written over."""
        names = itertools.chain([name], (f"{name} ({n})" for n in itertools.count(2)))
        paths = (self.folder / f"{each}{level_file.SUFFIX}" for each in names)
        path = next(p for p in paths if not p.exists() or level_file.content_of(p) == content)
        files.write(path, content)
        note = self.editor.say("sent_note", file=path.name)
        self.editor.ask("sent", note, {"folder": self.editor.say("open_folder")}, self.answered)

    def fetch(self) -> None:
        self.offer(0)

    def offer(self, first: int) -> None:
        say, paths, end = self.editor.say, self.arrived(), first + MOST_OFFERED
        buttons = {str(path): shown(path.stem) for path in paths[first:end]}
        if older := len(paths[end:]):
            buttons[MORE] = say("older", count=older)
        elif first:
            buttons[MORE] = say("newest")
        self.editor.ask(
            "fetch_question",
            say("fetch_note" if paths else "none_sent"),
            buttons | {"folder": say("open_folder")},
            lambda answer: (
                self.offer(end * bool(older)) if answer == MORE else self.answered(answer)
            ),
        )

    def arrived(self) -> list[Path]:
        """The latest first."""
        import platformdirs  # a page has none

        times = {}
        places = (platformdirs.user_downloads_path(), platformdirs.user_desktop_path(), self.folder)
        for path in (path for each in places for path in each.glob(f"*{level_file.SUFFIX}")):
            with contextlib.suppress(OSError):
                times[path] = path.stat().st_mtime
        return sorted(times, key=times.__getitem__, reverse=True)

    def answered(self, answer: str) -> None:
        if answer != "folder":
            self.receive(level_file.content_of(Path(answer)))
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            other_programs.show(self.folder)
        except OSError:
            self.editor.services.notices.tell(str(self.folder))
