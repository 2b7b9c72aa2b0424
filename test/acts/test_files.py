import csv
import io

import pytest

from odnlg_ros.acts.training.delexicalise import sample_of
from odnlg_ros.acts.training.files import read_rows
from odnlg_ros.errors import OdnlgError

ROWS = [
    ("inform(name='Café Noé';floor=2)", 'Café Noé is on floor 2, by the "old" stairs.'),
    ("greet()", "Hello; welcome."),
]


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        table(ROWS).encode(),
        table([("Act", "Sentence"), *ROWS], ";").encode("cp1252"),
        table([("act", "text"), *ROWS], "\t").encode("utf-16"),
        table([("Examples (draft)",), (), ("act", "text"), ROWS[0], ("", ""), ROWS[1]]).encode(
            "utf-8-sig"
        ),
        table([(number, text, act, "") for number, (act, text) in enumerate(ROWS)]).encode(),
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, data):
    (tmp_path / "a.csv").write_bytes(data)
    assert [(row.source, row.sentence) for row in read_rows(tmp_path / "a.csv")] == ROWS


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.csv", "", "no examples"),
        ("a.csv", "inform(a=1,Broken.\ngreet(),Hi.", "line 1: malformed act"),
        ("a.csv", "greet(),Hi.\nbye(),", "line 2: .*no sentence"),
        ("a.csv", "greet(),Hi.\nbye(),Bye, then.", "line 2: too many columns"),
        ("a.csv", "greet(),Hi, there.\nbye(),Bye.", "line 1: too many columns"),
        ("a.json", '[["greet()"]]', "row 1"),
        ("a.json", "[[", "not valid JSON"),
        ("a.txt", "FULL_DA = inform(a=b)", "line 1: expected"),
    ],
)
def test_faults_name_their_place(tmp_path, name, text, complaint):
    (tmp_path / name).write_text(text)
    with pytest.raises(OdnlgError, match=complaint):
        read_rows(tmp_path / name)


def test_rnnlg_suffixes_become_words(tmp_path):
    (tmp_path / "a.json").write_text(
        '# A comment\n[["inform(type=lift;rating=a)", "a child -s lift -s with a a rating ."]]'
    )
    [row] = read_rows(tmp_path / "a.json")
    assert " ".join(sample_of(row).tokens) == "a children {type:s} with a {rating} rating"


def test_bagel_keeps_its_alignment(tmp_path):
    (tmp_path / "a.txt").write_text(
        'FULL_DA = inform(name="Moth House",wing=northend)\n'
        'ABSTRACT_DA = inform(name="X1",wing=northend)\n'
        '-> "[name+X]X []stands [wing]at the [wing+northend]north end.";\n'
    )
    [row] = read_rows(tmp_path / "a.txt")
    assert " ".join(sample_of(row).tokens) == "{name} stands at the {wing}"
    assert [key for key, _ in row.phrases] == ["name", "", "wing", "wing"]


@pytest.mark.parametrize(
    ("name", "count"),
    [("bagel/ACL10-inform-training.txt", 404), ("e2e-cleaned/test-fixed.csv", 4693)],
)
def test_published_files_are_read_whole(shared, name, count):
    assert len(read_rows(shared / "data/acts" / name)) == count
