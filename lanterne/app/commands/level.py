"""The `level` command: writes one level as data, or adds one that was sent."""

import zlib
from argparse import Namespace
from contextlib import closing, suppress
from dataclasses import replace

from lanterne import messages
from lanterne.app import files
from lanterne.app.editor import copying, level_file, sending
from lanterne.app.editor.document import Document
from lanterne.app.editor.source import Refusal
from lanterne.app.editor.tester import Tester, job_for
from lanterne.app.editor.trials import Trials
from lanterne.app.editor.words import WORDS, explained
from lanterne.catalog.catalog import Catalog
from lanterne.catalog.modes import in_mode
from lanterne.disk import storage
from lanterne.errors import Mistake
from lanterne.messages.words import Narrator
from lanterne.rules.game import Setup


def main(options: Namespace) -> int:
    is_chosen = options.level is not None or options.mode
    if bool(options.out) == bool(options.add) or (options.add and is_chosen):
        raise Mistake("give either `--level N --out FILE`, or `--add FILE`.")
    catalog, say = Catalog(options.scenes), Narrator(WORDS, messages.language)
    entry = catalog.find(options.game)
    if entry.kind != "game":
        raise Mistake("an Ursina script has no levels.")
    setup = in_mode(Setup(), entry.game_class(), options.mode or "")
    setup = replace(setup, level=1 if options.level is None else options.level)
    entry.game_class().require_level(setup.level, setup.mode)
    try:
        with closing(Document(catalog, entry, setup)) as document:
            (add if options.add else write)(document, options, say)
    except Refusal as refusal:
        raise Mistake(explained(refusal, say)) from None
    return 0


def write(document: Document, options: Namespace, say: Narrator) -> None:
    content, path = sending.sent(document), options.out
    files.check_writable(path)
    old = level_file.content_of(path) if path.is_file() else b""
    if old.strip() and level_file.FORMAT.encode() not in old[:40]:
        raise Refusal("in_the_way", file=path)
    files.write(path, content)
    print(say("written", level=document.setup.level, file=str(path)))
    if note := sending.not_sent(document, say):
        print(note)


def add_once(document: Document, level: level_file.SentLevel) -> None:
    """A level may well be like one of the game's own. But the same one does not come twice."""
    mark = f"{zlib.crc32(level.as_bytes())} {document.entry.key}"
    receipt = storage.home() / "levels" / ".added" / files.file_name(mark)
    sending.require_its_game(document, level)
    if receipt.exists() and (twin := sending.twin_of(document, level)):
        raise Refusal("has_it", level=twin)
    sending.add(document, level)
    with suppress(OSError):
        storage.write_atomically(receipt, b"")


def add(document: Document, options: Namespace, say: Narrator) -> None:
    level = level_file.level_in(level_file.content_of(options.add))
    if copying.is_installed(document.entry):
        sending.change_for(document, level)
        raise Refusal("installed", title=document.entry.title, id=document.entry.id)
    add_once(document, level)
    print(sending.what_came(document, say), flush=True)
    tester = Tester()
    tester.answers += Trials().answers(job_for(document) | {"job": 0, "wants_heat": False})
    tester.has_news()
    for fault in tester.faults_in(document):
        print(messages.translated(fault.cause, say.language))
    if tester.failure:
        print(say("pilot_failed", cause=tester.failure))
    elif run := tester.run:
        print(
            say("pilot_wins" if run["outcome"] == "won" else "pilot_loses", seconds=run["seconds"])
        )
    else:
        print(say("no_pilot"))
