import resource
from contextlib import contextmanager

import pytest

from odnlg_ros.answer import Answer
from odnlg_ros.curating.visitor_log import VisitorLog, read_log
from odnlg_ros.errors import OdnlgError
from odnlg_ros.plan import Move, Plan


def note(log, question):
    log.note(Plan(question, Move.DECLINE, 0.0, ""), Answer((), True, 0.0))


def questions(path):
    return [record["question"] for record in read_log(path)]


@contextmanager
def room_for(size):
    """The kernel then cuts a write short and refuses the next, as it does on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("earlier", [[], ["first"]])
@pytest.mark.parametrize("room", [0, 3, 40])
def test_a_full_disk_costs_only_the_records_that_did_not_fit(tmp_path, earlier, room):
    log = VisitorLog(path := tmp_path / "log", 32)
    for question in earlier:
        note(log, question)
    with room_for(path.stat().st_size + room):
        note(log, "lost")
        VisitorLog(path, 32).check_path()
    assert "cannot be written" in log.fault
    note(log, "next")
    note(VisitorLog(path, 32), "after a restart")
    assert not log.fault and questions(path) == [*earlier, "next", "after a restart"]
    assert len(path.read_bytes().splitlines()) == len(earlier) + 2


@pytest.mark.parametrize("torn", [b"{", b'{"da\n', b'{"d{"day": "2', b'{"day": "2027', bytes(90)])
def test_a_log_that_was_left_torn_mends_itself(tmp_path, torn):
    (path := tmp_path / "log").write_bytes(torn)
    with room_for(len(torn)):
        log = VisitorLog(path, 32)
    log.check_path()
    note(log, "one")
    note(VisitorLog(path, 32), "two")
    assert questions(path) == ["one", "two"]


def test_a_log_on_a_stick_starts_when_the_stick_is_put_in(tmp_path):
    log = VisitorLog(path := tmp_path / "stick" / "log", 32)
    assert "cannot be written" in log.fault
    path.parent.mkdir()
    note(log, "one")
    assert questions(path) == ["one"] and not log.fault


def test_the_log_is_bounded_and_keeps_the_latest(tmp_path):
    log = VisitorLog(tmp_path / "log", max_kib=32)
    for number in range(600):
        log.note(Plan(f"{number} é\u2028?", Move.DECLINE, 0.0, ""), Answer((), True, 0.0))
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 32 << 10
    with (tmp_path / "log").open("ab") as file:
        file.write(b'{"day": "torn by a power c')
    VisitorLog(tmp_path / "log", 32).note(Plan("600", Move.ANSWER, 1, ""), Answer((), False, 1))
    numbers = [int(record["question"].split()[0]) for record in read_log(tmp_path / "log")]
    assert len(numbers) > 100 and numbers == list(range(numbers[0], 601))


def test_the_log_leaves_other_files_alone_and_its_failure_stops_nothing(tmp_path, caplog):
    (tmp_path / "notes.txt").write_text("Mine.")
    with pytest.raises(OdnlgError, match="not a log"):
        VisitorLog(tmp_path / "notes.txt", 32).check_path()
    with pytest.raises(OdnlgError, match="cannot be written"):
        VisitorLog(tmp_path / "missing" / "log", 32).check_path()
    (tmp_path / "stick").mkdir()
    log = VisitorLog(tmp_path / "stick" / "log", 32)
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    for _ in range(2):
        log.note(Plan("my secret", Move.DECLINE, 0.0, ""), Answer((), True, 0.0))
    assert len(caplog.records) == 1 and "secret" not in caplog.text
