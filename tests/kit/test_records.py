import json
import os

import pytest

from lanterne.disk import storage
from lanterne.disk.records import Records, Result

FORMAT_1 = '{"version": 1, "games": {"taquin": {"best": {"time": "12:03", "score": 1500}}}}'


def write(home, content):
    home.mkdir(exist_ok=True)
    (home / "records.json").write_bytes(content)


def test_only_a_better_result_is_kept():
    kept = [
        Records().submit("race", Result(score, lower_is_better=True)) for score in (9, 10, 9, 8)
    ]
    assert kept == [True, False, False, True]
    assert Records().submit("jump", Result(3)) and not Records().submit("jump", Result(2))
    assert Records().best("race") == {"score": 8}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_it_was_saved(home, encoding):
    write(home, f"{FORMAT_1}\r\n".encode(encoding))
    assert Records().best("taquin") == {"time": "12:03", "score": 1500}


def test_two_copies_of_the_pack_keep_each_others_records():
    first, second = Records(), Records()
    first.submit("a", Result(1))
    second.submit("b", Result(2))
    assert set(Records().games) == {"a", "b"}


def test_memory_is_added_to_and_kept_beside_the_records(home):
    write(home, FORMAT_1.encode())
    first, second = Records(), Records()
    first.remember("pond", {"x": 1.5, "y": 2})
    second.remember("pond", {"y": 3})
    assert Records().memory == {"pond": {"x": 1.5, "y": 3}} and Records().best("taquin")


DAMAGED = {
    "memory of no number": b'{"version": 1, "games": {}, "memory": {"a": {"x": [NaN]}}}',
    "enormous memory": b'{"version": 1, "games": {}, "memory": {"a": {"x": %s}}}' % (b"9" * 400),
    "empty": b"",
    "cut short": FORMAT_1[:40].encode(),
    "binary": bytes(range(256)),
    "a list": b"[]",
    "newer": b'{"version": 3, "games": {}}',
    "no score": FORMAT_1.replace("score", "x").encode(),
    "nan": FORMAT_1.replace("1500", "NaN").encode(),
    "enormous score": FORMAT_1.replace("1500", "9" * 400).encode(),
    "deep": b"[" * 100_000,
    "too large": b" " * 2**20 + FORMAT_1.encode(),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_set_aside_and_never_overwritten(home, kind):
    for number in (1, 2):
        write(home, DAMAGED[kind])
        records = Records()
        assert records.set_aside_as == f"records.damaged-{number}.json"
        assert records.submit("a", Result(1))
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [DAMAGED[kind]] * 2
    assert json.loads((home / "records.json").read_text())["version"] == 2


def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("disk full")

    path = tmp_path / "file"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="disk full"):
        storage.write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
