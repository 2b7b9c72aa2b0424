import csv
import io
import zipfile

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font

from odnlg_ros.curating.corrections import read_corrections, tidy
from odnlg_ros.curating.editor import Editor
from odnlg_ros.errors import OdnlgError

AWKWARD = st.text("=+-@'\",;\t\n<&>_x0aé😀\x00 ", max_size=12)


def entries(path):
    return [(e.role, e.texts, e.value) for e in read_corrections(path).entries]


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx"])
def test_each_kind_of_change_and_its_undoing(tmp_path, name):
    editor = Editor(tmp_path / name)
    editor.put("Question", ["Why?", "How come?"], "Because.")
    editor.put("Ban", ["It is flat."])
    editor.put("Ban", ["it is flat"])
    editor.put("Word", ["Io"], "eye-oh")
    editor.put("Question", ["why", "What for?"], "For fun.")
    assert entries(editor.path)[0] == ("Question", ["Why?", "How come?", "What for?"], "For fun.")
    editor.put("Question", ["Why not?"], "No.", was=["Why?", "How come?", "What for?", "For fun."])
    editor.remove("Word", "Io")
    assert entries(editor.path) == [("Question", ["Why not?"], "No."), ("Ban", ["It is flat."], "")]
    editor.undo()
    assert entries(editor.path)[-1] == ("Word", ["Io"], "eye-oh")
    assert [file.name for file in tmp_path.iterdir()] == [name]


def test_a_csv_file_keeps_its_title_notes_delimiter_and_mode(tmp_path):
    path = tmp_path / "c.csv"
    old = "Café FAQ\r\n\r\nFrage;Antwort;Note\r\nWo?;Hier.; =1+1\r\nWann?;;ask Zoë\r\n"
    path.write_bytes(old.encode("cp1252"))
    path.chmod(0o640)
    Editor(path).put("Question", ["Wann?"], "Um 5 π.")
    Editor(path).put("Ban", ["Nie."])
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

    Editor(path).put("Question", ["Why?"], "Just so.")
    Editor(path).put("Word", ["Io"], "eye-oh")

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
    Editor(path).put("Question", [question, "=A1"], answer)
    assert entries(path) == [("Question", [tidy(question), "=A1"], tidy(answer))]
    if name.endswith("xlsx"):
        assert {cell.data_type for cell in load_workbook(path).active[2][:2]} == {"s"}
        return
    for delimiter in ",;\t":  # Whichever the spreadsheet's locale splits at.
        rows = csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=delimiter)
        assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_a_change_that_could_lose_something_is_refused(tmp_path, save):
    editor = Editor(save(tmp_path / "c.csv"))
    editor.put("Question", ["Why?"], "Because.")
    before = save(editor.path, ("Why?", "Saved from the spreadsheet.")).read_bytes()
    with pytest.raises(OdnlgError, match="changed meanwhile"):
        editor.undo()
    with pytest.raises(OdnlgError, match="changed meanwhile"):
        editor.put("Question", ["Why?"], "No.", was=["Why?", "Because."])
    with pytest.raises(OdnlgError, match="heading"):
        editor.put("Question", ["Question"], "Answer")
    with pytest.raises(OdnlgError, match="fill in"):
        editor.put("Question", ["How?"], " ")
    (tmp_path / ".~lock.c.csv#").touch()
    with pytest.raises(OdnlgError, match="open in a spreadsheet"):
        editor.put("Ban", ["It is flat."])
    assert editor.path.read_bytes() == before
