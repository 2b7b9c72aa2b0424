import csv
import io
import random
import zipfile
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font

from odnlg_ros.curating.corrections import as_typed, read_corrections, tidy
from odnlg_ros.curating.editor import ConflictError, Editor
from odnlg_ros.curating.edits import Edit
from odnlg_ros.errors import OdnlgError

AWKWARD = st.text("=+-@'\",;\t\n<&>_x0aé😀\x00 ", max_size=12)


def entries(path):
    return [(e.role, e.texts, e.value) for e in read_corrections(path).entries]


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def put(path, role, texts, value=""):
    return Editor(path).change([Edit(role, texts, value)])


def seen(path, number=0):
    return Edit.of(read_corrections(path).entries[number])


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx"])
def test_each_kind_of_change_and_its_undoing(tmp_path, name):
    editor = Editor(path := tmp_path / name)
    put(path, "Question", ["Why?", "How come?"], "Because.")
    put(path, "Word", ["Io"], "eye-oh")
    put(path, "Ban", ["It is flat."])
    assert not put(path, "Ban", ["it is flat"])
    before = entries(path)
    rewriting = editor.change([replace(seen(path), texts=["Why not?"], value="No.")])
    removal = editor.change([replace(seen(path, 1), texts=[])])
    assert entries(path) == [("Question", ["Why not?"], "No."), ("Ban", ["It is flat."], "")]
    editor.change(rewriting)
    editor.change(removal)
    assert entries(path) == before
    assert [file.name for file in tmp_path.iterdir()] == [name]


def test_a_wording_moves_to_a_new_answer_only_when_told_and_moves_alone(tmp_path):
    put(path := tmp_path / "c.csv", "Question", ["Why?", "How come?"], "Because.")
    with pytest.raises(ConflictError, match=r"already says: Because\.") as refusal:
        put(path, "Question", ["why"], "For fun.")
    undoing = Editor(path).change(refusal.value.overruling)
    assert entries(path) == [
        ("Question", ["How come?"], "Because."),
        ("Question", ["why"], "For fun."),
    ]
    Editor(path).change(undoing)
    assert entries(path) == [("Question", ["How come?", "Why?"], "Because.")]


def test_undoing_an_answer_leaves_its_question_waiting(tmp_path, save):
    path = save(tmp_path / "c.csv", ("Why?", ""))
    Editor(path).change(put(path, "Question", ["Why?"], "Because."))
    assert [entry.texts for entry in read_corrections(path).unanswered] == [["Why?"]]


def test_stale_tabs_never_lose_an_answer_that_they_have_not_seen(tmp_path):
    chance, editor = random.Random(5), Editor(path := tmp_path / "c.csv")
    editor.create()
    views, undoings, known, outcomes = [[], [], []], [[], [], []], [set(), set(), set()], set()
    for step in range(200):
        tab, before = chance.randrange(3), {value for *_, value in entries(path)}
        new = Edit("Question", chance.sample("abcdefgh", 2), f"Answer {step}.")
        row = chance.choice(views[tab] or [new])
        choices = [[new], [replace(row, value=new.value)], undoings[tab]]
        archived = []
        try:
            edits = chance.choice(choices + [[replace(row, texts=[])]] * bool(row.version))
            undoings[tab] = editor.change(edits, archived.extend)
        except ConflictError:
            outcomes.add("refused")
            assert {value for *_, value in entries(path)} == before
        gone = before - {value for *_, value in entries(path)}
        outcomes |= {"gone"} if gone else set()
        assert gone <= known[tab] & {entry.value for entry in archived}
        known[tab].add(new.value)
        if chance.random() < 0.4:
            views[tab] = list(map(Edit.of, read_corrections(path).entries))
            known[tab] |= {row.value for row in views[tab]}
    assert outcomes == {"refused", "gone"}


def test_a_csv_file_keeps_its_title_notes_delimiter_and_mode(tmp_path):
    path = tmp_path / "c.csv"
    old = "Café FAQ\r\n\r\nFrage;Antwort;Note\r\nWo?;Hier.; =1+1\r\nWann?;;ask Zoë\r\n"
    path.write_bytes(old.encode("cp1252"))
    path.chmod(0o640)
    put(path, "Question", ["Wann?"], "Um 5 π.")
    put(path, "Ban", ["Nie."])
    assert path.read_text("utf-8-sig").splitlines() == [
        "Café FAQ",
        "",
        "Frage;Antwort;Note;Ban",
        "Wo?;Hier.; =1+1",
        "Wann?;Um 5 π.;ask Zoë",
        ";;;Nie.",
    ]
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_workbook_keeps_its_chart_comment_formula_and_style(tmp_path):
    book, path = Workbook(), tmp_path / "c.xlsx"
    sheet = book.active
    for row in (["Question", "Answer", "Count"], ["Why?", "Because.", "=1+1"], ["How?", "So.", 3]):
        sheet.append(row)
    sheet["B2"].font, sheet["A2"].comment = Font(bold=True), Comment("Check this", "Desk")
    sheet["A9"].font = Font(italic=True)
    chart = BarChart()
    chart.add_data(Reference(sheet, 3, 1, 3, 3))
    book.create_sheet("Figures").add_chart(chart)
    book.save(path)
    before = parts(path)

    Editor(path).change([replace(seen(path), value="Just so.")])
    put(path, "Word", ["Io"], "eye-oh")

    after = parts(path)
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]
    sheet = load_workbook(path).active
    assert list(sheet.values)[:4] == [
        ("Question", "Answer", "Count", "Word", "Say as"),
        ("Why?", "Just so.", "=1+1", None, None),
        ("How?", "So.", 3, None, None),
        (None, None, None, "Io", "eye-oh"),
    ]
    assert sheet["B2"].font.bold and sheet["A2"].comment.text == "Check this"


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx"])
@settings(
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(question=AWKWARD, answer=AWKWARD)
def test_any_text_comes_back_as_it_was_and_is_never_a_formula(tmp_path, name, question, answer):
    question, answer, path = f"{question}why", f"{answer}_x0041_", tmp_path / name
    assume(tidy(question) != "why")
    path.unlink(missing_ok=True)
    put(path, "Question", [question, "=A1"], answer)
    assert entries(path) == [("Question", [tidy(question), "=A1"], tidy(as_typed(answer)))]
    assert seen(path).value == as_typed(answer)
    if name.endswith("xlsx"):
        assert {cell.data_type for cell in load_workbook(path).active[2][:2]} == {"s"}
        return
    for delimiter in ",;\t":  # Whichever the spreadsheet's locale splits at.
        rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=delimiter)
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_a_change_that_could_lose_something_is_refused(tmp_path, save):
    editor = Editor(save(tmp_path / "c.csv"))
    undoing = put(editor.path, "Question", ["Why?"], "Because.")
    stale = seen(editor.path)
    before = save(editor.path, ("Why?", "Saved from the spreadsheet.")).read_bytes()
    for edits in (undoing, [replace(stale, value="No.")], [replace(stale, texts=[])]):
        with pytest.raises(ConflictError, match="changed meanwhile"):
            editor.change(edits)
    with pytest.raises(OdnlgError, match="heading"):
        put(editor.path, "Question", ["Question"], "Answer")
    with pytest.raises(OdnlgError, match="fill in"):
        put(editor.path, "Question", ["How?"], " ")
    (tmp_path / ".~lock.c.csv#").touch()
    with pytest.raises(OdnlgError, match="open in a spreadsheet"):
        put(editor.path, "Ban", ["It is flat."])
    assert editor.path.read_bytes() == before
