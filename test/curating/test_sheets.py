import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from odnlg_ros.curating.corrections import MAX_ENTRIES, read_corrections
from odnlg_ros.curating.watched import WatchedCorrections
from odnlg_ros.errors import OdnlgError

QUESTION, ANSWER = "Where’s the café?", "Upstairs, on the left; tea is £2."
CLEAN = f'Question,Answer\n{QUESTION},"{ANSWER}"\n'


def entries(path):
    return [(e.role, e.texts, e.value) for e in read_corrections(path).entries]


def written(tmp_path, data, name="c.csv"):
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return tmp_path / name


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r").encode("mac-roman"),
        f"Question\tAnswer\r\n{QUESTION}\t{ANSWER}".encode("utf-16"),
        f'sep=;\nFrage;Antwort\n{QUESTION};"{ANSWER}"\n',
        "Our FAQ, spring;;\n;;\nNo.;Visitor question:;Approved answer (spoken)\n;;\n"
        f'1;{QUESTION};"{ANSWER}"',
        f'\n\n,ANSWER , Questions\n\n,"{ANSWER}", {QUESTION}\u00a0\n,,\n',
        f'Q,A,Status\n\n{QUESTION},"{ANSWER}",Blocked\n',
        f'"Question","Answer"\n"{QUESTION}","{ANSWER.replace("; ", ";" + chr(10))}"\n',
    ],
)
def test_a_csv_file_reads_the_same_however_it_was_saved(tmp_path, data):
    assert entries(written(tmp_path, data)) == [("Question", [QUESTION], ANSWER)]


def test_tables_may_be_stacked_and_a_source_names_its_row(tmp_path):
    path = written(
        tmp_path,
        'Question,Answer\n"A?\nB?",Yes.\n\nBanned passages\nIt is flat.\n\n'
        "Word,Pronunciation\nblock,blok\n",
    )
    assert entries(path) == [
        ("Question", ["A?", "B?"], "Yes."),
        ("Ban", ["It is flat."], ""),
        ("Word", ["block"], "blok"),
    ]
    assert [entry.source.line for entry in read_corrections(path).entries] == [2, 5, 8]


def test_a_workbook_has_several_sheets_merged_cells_and_typed_values(tmp_path):
    book = Workbook()
    book.active.title = "Read me"
    book.active.append(["Kept by the front desk"])
    faq = book.create_sheet("FAQ")
    for row in (
        ["Spring"],
        [None, "Question", "Answer"],
        [None, "Is there a lift?", "Yes."],
        [None, "Is it step-free?"],
        [None, "When do you open?", datetime.time(9, 30)],
        [None, "How many rooms?", 12],
        [None, "When was it built?", datetime.date(1901, 2, 3)],
        [None, "How much is it?", 5],
    ):
        faq.append(row)
    faq.merge_cells("C3:C4")
    faq["C8"].number_format = "# ?/?"
    book.create_sheet("Words").append(["Word", "Say as"])
    book["Words"].append(["Io", "eye-oh"])
    book.save(path := tmp_path / "c.xlsx")

    assert entries(path) == [
        ("Question", ["Is there a lift?", "Is it step-free?"], "Yes."),
        ("Question", ["When do you open?"], "9:30"),
        ("Question", ["How many rooms?"], "12"),
        ("Word", ["Io"], "eye-oh"),
    ]
    retype = "type it again after an apostrophe, which makes it text"
    assert read_corrections(path).problems == [
        "Read me is left out: it has no known headings",
        "FAQ, row 7 is left out: its Answer holds a date, not words; " + retype,
        "FAQ, row 8 is left out: its Answer holds a formatted number, not words; " + retype,
    ]


def one_answer(tmp_path, value, **style):
    book = Workbook()
    book.active.append(["Question", "Answer"])
    book.active.append(["Well?", value])
    for name, setting in style.items():
        setattr(book.active["B2"], name, setting)
    book.save(tmp_path / "c.xlsx")
    return read_corrections(tmp_path / "c.xlsx")


@pytest.mark.parametrize(
    ("value", "number_format", "said"),
    [
        (5, '"£"#,##0.00', "£5.00"),
        (4.5, "[$€-407]#,##0.00;[Red]-#,##0.00", "€4.50"),
        (1200, '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$1,200"),
        (12, '0\\ "km"', "12 km"),
        (2.5, "0", "3"),
        (1 / 3, "0%", "33%"),
        (-4.256, "0.0#", "-4.26"),
        (123, "00000", "00123"),
        (0.1 + 0.2, "General", "0.3"),
        (441632960123, "General", "441632960123"),
        (datetime.time(17), "h:mm AM/PM", "5:00 PM"),
    ],
)
def test_a_cell_is_said_as_it_is_shown(tmp_path, value, number_format, said):
    assert one_answer(tmp_path, value, number_format=number_format).entries[0].value == said


def test_an_answer_that_is_struck_through_is_not_said(tmp_path):
    found = one_answer(tmp_path, "At five.", font=Font(strike=True))
    assert not found.entries and "row 2 is left out: its Answer is struck" in found.problems[0]


def test_rows_that_cannot_be_used_are_named(tmp_path, save):
    rows = [("Why?", "TBC"), ("", "Because."), ("", "", "yes"), ("How?", "So."), ("how", "Thus.")]
    rows.append(("Who?", "#NAME?"))
    assert read_corrections(save(tmp_path / "c.csv", *rows)).problems == [
        "row 2 is left out: its Answer is empty",
        "row 3 is left out: its Question is empty",
        "row 4 is left out: its Ban is 'yes'; put the passage itself there",
        "row 7 is left out: its Answer shows the error #NAME?",
        "row 6 overrules row 5: both have 'how'",
    ]


@pytest.mark.parametrize("headings", ["Question,Answer", "Question,Answer,Ban"])
def test_an_unquoted_comma_does_not_cut_an_answer_short(tmp_path, headings):
    found = read_corrections(written(tmp_path, f"{headings}\nIs it free?,Yes, on Sundays.\n"))
    assert not found.entries
    assert "row 2" in found.problems[0] and "quotation marks" in found.problems[0]


def overgrown_archive():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(65 << 20))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "", "no row has the headings"),
        (lambda: "Why?,Because.\n", "no row has the headings"),
        (lambda: 'Question,Answer\nWhy?,"Because\nHow?,So.\n', "row 2 is never closed"),
        (lambda: b"PK\x03\x04 cut short", "not a whole .xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(range(256)), "save it as"),
        (lambda: "Ban\n" + "It is so.\n" * (MAX_ENTRIES + 1), "over the limit"),
        (lambda: b"x" * (9 << 20), "over the limit"),
        (overgrown_archive, "over the limit"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_by_name(tmp_path, make, cause):
    with pytest.raises(OdnlgError, match=rf"c\.csv.*{cause}"):
        WatchedCorrections(None, written(tmp_path, make()))


def test_a_broken_save_keeps_the_last_corrections_and_is_reported_once(tmp_path, caplog):
    watched = WatchedCorrections(tmp_path)
    path = written(tmp_path, CLEAN, "Corrections.csv")
    assert watched.refresh() and not watched.refresh()
    for _ in range(2):
        path.write_text(CLEAN[:-8], encoding="utf-8")
        assert not watched.refresh()
    assert watched.corrections.entries[0].value == ANSWER
    assert len(caplog.records) == 1 and "never closed" in watched.fault
    path.unlink()
    assert not watched.refresh() and "no corrections file" in watched.fault
    path.write_text("Question,Answer\n", encoding="utf-8")
    assert watched.refresh() and not watched.corrections.entries and not watched.fault


def test_a_doubtful_choice_of_file_is_refused(tmp_path):
    with pytest.raises(OdnlgError, match=r"nowhere\.csv cannot be read"):
        WatchedCorrections(tmp_path, tmp_path / "nowhere.csv")
    written(tmp_path, "", "corrections.ods")
    with pytest.raises(OdnlgError, match=r"save it as corrections\.csv"):
        WatchedCorrections(tmp_path)
    written(tmp_path, CLEAN, "corrections.csv")
    written(tmp_path, "", "corrections.xlsx")
    with pytest.raises(OdnlgError, match="keep one"):
        WatchedCorrections(tmp_path)
