"""The corrections outlast accidents to their file, and go when the curator means them to."""

import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from odnlg_ros.curating.watched import WatchedCorrections
from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import Narrator
from odnlg_ros.settings import Settings

HEAD = "Question,Answer,Ban,Word,Say as\r\n"
GOOD = (
    f"{HEAD}When do you close?,At six. Do come!,,,\r\n"
    ",,The wall is 1200 years old and unsafe.,,\r\n"
    'Is it free?,"Yes, on Sundays.",,,\r\n'
    ",,Pluto,,\r\n"
)


def write(path, text):
    path.write_bytes(text.encode())
    return path


def held(watched):
    watched.refresh()
    return {(entry.texts[0], entry.value) for entry in watched.corrections.entries}


ACCIDENTS = {
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_name("corrections (1).csv")),
    "emptied": lambda path: write(path, ""),
    "zeroed": lambda path: write(path, GOOD[:80] + "\0" * 80),
    "cut short": lambda path: write(path, GOOD[: GOOD.index("ix.")]),
    "edited and cut short": lambda path: write(path, f"{HEAD}When do you close?,From n"),
    "added to and cut short": lambda path: write(path, f"{GOOD}When do you open?,At t"),
    "an open quote": lambda path: write(path, GOOD.replace("Pluto", '"Pluto')),
    "a stray quote": lambda path: write(path, GOOD.replace("At six", '"At six')),
    "two stray quotes": lambda path: write(
        path, GOOD.replace("At six", '"At six').replace("unsafe.,,", 'unsafe.,,"')
    ),
    "a changed heading": lambda path: write(path, GOOD.replace("Ban", "Bna")),
    "a comma in an answer": lambda path: write(path, GOOD.replace("six.", "six, sharp.")),
    "a comma too few": lambda path: write(path, GOOD.replace(",,Pluto", ",Pluto")),
    "a comma too many": lambda path: write(path, GOOD.replace(",,Pluto", ",,,Pluto")),
    "a comma before a ban": lambda path: write(
        path, GOOD.replace(",,Pluto", "So?,Yes, it is,Pluto")
    ),
}


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize("accident", ACCIDENTS)
def test_the_last_good_corrections_outlast_an_accident_and_a_restart(
    tmp_path, caplog, accident, is_named
):
    path = write(tmp_path / "corrections.csv", GOOD)
    watched = WatchedCorrections(tmp_path, path if is_named else None)
    before = held(watched)
    ACCIDENTS[accident](path)
    restarted = WatchedCorrections(tmp_path, path if is_named else None)
    assert held(watched) == held(restarted) == before
    assert watched.fault and restarted.fault in caplog.text
    write(path, GOOD)
    assert held(watched) == before and not watched.fault


def test_a_file_cut_within_any_row_changes_nothing(tmp_path):
    watched = WatchedCorrections(tmp_path, path := write(tmp_path / "c.csv", GOOD))
    before = held(watched)
    for end in range(len(GOOD)):
        if not GOOD[:end].endswith(("\r", "\n")):
            write(path, GOOD[:end])
            assert held(watched) == before, GOOD[:end]


def test_a_save_that_pauses_between_rows_is_waited_for(tmp_path):
    watched = WatchedCorrections(tmp_path, path := write(tmp_path / "c.csv", GOOD))
    before, saving = held(watched), threading.Timer(0.02, write, (path, GOOD))
    write(path, HEAD)
    saving.start()
    assert held(watched) == before
    saving.join()


@pytest.mark.parametrize("ban", ["It is old, grey and unsafe.", "It is 1,200 years old."])
@pytest.mark.parametrize("layout", [f"{HEAD},,{{}},,\n", "Ban\n{}\n", "Ban,Note\n{},\n"])
def test_a_ban_with_an_unquoted_comma_counts_whole(tmp_path, ban, layout):
    path = write(tmp_path / "c.csv", layout.format(ban))
    assert held(WatchedCorrections(tmp_path, path)) == {(ban, "")}


@pytest.mark.parametrize("ending", ["\r\n", ""])
def test_rows_are_changed_and_removed_on_purpose_at_once(tmp_path, state, caplog, ending):
    rows = GOOD.splitlines()
    watched = WatchedCorrections(
        tmp_path, path := write(tmp_path / "c.csv", "\r\n".join(rows) + ending)
    )
    rows[1] = "When do you close?,At six.,,,"
    for count, kept in ((4, rows), (3, rows[:2] + rows[3:]), (1, rows[:2]), (0, rows[:1])):
        write(path, "\r\n".join(kept) + ending)
        assert len(held(watched)) == count and not watched.fault
    assert "no longer has 1 of its bans" in caplog.text
    assert not list(state.rglob("*.json"))
    path.unlink()
    with pytest.raises(OdnlgError, match="cannot be read"):
        WatchedCorrections(tmp_path, path)


def test_a_state_folder_that_cannot_be_written_costs_only_the_restart(tmp_path, state, caplog):
    (state / "corrections").touch()
    watched = WatchedCorrections(tmp_path, path := write(tmp_path / "c.csv", GOOD))
    path.unlink()
    assert len(held(watched)) == 4 and "no copy of the corrections" in caplog.text


def test_without_corrections_or_a_log_no_file_is_left(start, model, state):
    before = set(model.iterdir())
    assert start().ask("what is a black hole").text
    assert set(model.iterdir()) == before and not list(state.iterdir())


def test_another_edition_inherits_everything_until_it_has_a_file(start, model, tmp_path):
    other = shutil.copytree(model, tmp_path / "other", symlinks=True)
    write(model / "corrections.csv", GOOD)
    start(other).conversation.curation.inherit(start().conversation.curation.file.handover())
    restarted = start(other)
    assert restarted.ask("when do you close").text == "At six. Do come!"
    assert str(model) in restarted.conversation.curation.fault
    write(other / "corrections.csv", HEAD)
    assert "Pluto" in restarted.ask("what is Pluto").text
    assert not restarted.conversation.curation.fault


def test_another_exhibition_inherits_the_bans_but_not_the_answers(tmp_path):
    write(tmp_path / "corrections.csv", GOOD)
    first = WatchedCorrections(tmp_path, hashes=lambda: frozenset(range(500)))
    second = WatchedCorrections(tmp_path / "b", hashes=lambda: frozenset(range(490, 900)))
    assert second.inherit(first.handover())
    assert {entry.role for entry in second.corrections.entries} == {"Ban"}
    assert "only the bans" in second.fault


def test_no_accident_under_a_stream_of_questions_lets_anything_through(demo_model, tmp_path):
    live = shutil.copytree(demo_model, tmp_path / "live")
    path, chance, done = live / "corrections.csv", random.Random(13), threading.Event()
    answers = [f"At {hour} o'clock. Do come!" for hour in ("six", "seven", "eleven")]

    def sheet():
        rows = [f"When do you close?,{chance.choice(answers)},,,", ",,Pluto,,", ",,moon,,"]
        return HEAD + "".join(f"{row}\r\n" for row in chance.sample(rows, 3))

    def truncate():
        # Cut at the end of a row, it would be a curator's deletion of the rows below.
        text = sheet()
        write(path, text[: chance.randrange(len(text))].rstrip()[:-1])

    def replace_file():
        write(tmp_path / "new.csv", sheet()).replace(path)

    def deploy():
        shutil.copytree(demo_model, live, dirs_exist_ok=True)

    def damage_model():
        write(chance.choice(sorted(live.glob("data-*/*.*"))), "")

    mishaps = [truncate, replace_file, lambda: write(path, sheet()), lambda: path.unlink(True)]

    def meddle(model_mishaps):
        model_mishaps()
        while not done.wait(chance.random() / 20):
            chance.choice(mishaps)()

    write(path, sheet())
    asked = ["when do you close", "what is Pluto", "what causes the tides", "tell me more"]
    asked += ["say that again", "where did you learn that", "what can you tell me about", "hello"]
    order, heard = random.Random(14), []
    for mishap in (damage_model, lambda: shutil.rmtree(live / next(live.glob("data-*"))), deploy):
        narrator = Narrator.load(live, Settings(threads=1))
        done.clear()
        with ThreadPoolExecutor(1) as pool:
            meddling = pool.submit(meddle, mishap)
            try:
                heard += [(q, narrator.ask(q).text) for q in order.sample(asked * 5, 40)]
            finally:
                done.set()
        meddling.result()
        deploy()
    for question, text in heard:
        assert text and "pluto" not in text.lower() and "moon" not in text.lower()
        assert question != asked[0] or text in answers
