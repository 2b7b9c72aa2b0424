"""What word processors put in the files that they save."""

import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

MOONS = [
    "Planet: Mars; Moon: Phobos; Width: 22 km.",
    "Planet: Mars; Moon: Deimos; Width: 12 km.",
]


def saved(word):
    word.save(data := io.BytesIO())
    return {"a.DOCX": data.getvalue()}


def add_xml(word, xml):
    word.element.body[-1].addprevious(parse_xml(xml.format(nsdecls("w"))))


def test_word_formatting_counts_whether_direct_or_from_a_style(read):
    word = docx.Document()
    word.styles.add_style("Raised", WD_STYLE_TYPE.CHARACTER).font.superscript = True
    word.styles.add_style("Object", WD_STYLE_TYPE.PARAGRAPH).font.bold = True
    word.add_paragraph("Halls seen from above", "Object")
    paragraph = word.add_paragraph("The hall covers ")
    paragraph.add_run("300 ").font.strike = True
    paragraph.add_run("400 m")
    paragraph.add_run("2", "Raised")
    paragraph.add_run(" in the oldest wing of the\nBritish house.")
    assert [(s.source.heading, s.text) for s in read(saved(word)).sentences] == [
        ("Halls seen from above", "The hall covers 400 m² in the oldest wing of the British house.")
    ]


def test_word_drop_caps_symbols_and_empty_form_fields(read):
    word = docx.Document()
    add_xml(
        word, "<w:p {}><w:pPr><w:framePr w:dropCap='drop'/></w:pPr><w:r><w:t>T</w:t></w:r></w:p>"
    )
    add_xml(
        word,
        "<w:p {}><w:r><w:t>he cell is 5 </w:t><w:sym w:font='Symbol' w:char='F06D'/>"
        "<w:t>m wide.</w:t></w:r></w:p>",
    )
    add_xml(
        word,
        "<w:sdt {}><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent><w:p><w:r>"
        "<w:t>Click to enter text.</w:t></w:r></w:p></w:sdtContent></w:sdt>",
    )
    assert read(saved(word)).texts == ["The cell is 5 μm wide."]


def test_a_word_table_with_a_title_and_merged_cells(read):
    word = docx.Document()
    table = word.add_table(4, 3)
    table.cell(0, 0).merge(table.cell(0, 2)).text = "Moons"
    table.cell(2, 0).merge(table.cell(3, 0))
    rows = (["Planet", "Moon", "Width"], ["Mars", "Phobos", "22 km"], ["Mars", "Deimos", "12 km"])
    for number, row in enumerate(rows, 1):
        for cell, text in zip(table.rows[number].cells, row, strict=True):
            cell.text = text
    assert read(saved(word)).texts == [f"Moons, {row}" for row in MOONS]


def test_a_sheet_of_labels_is_read_label_by_label(read):
    word = docx.Document()
    for number, cell in enumerate(word.add_table(2, 3)._cells):
        cell.paragraphs[0].add_run(f"Vase {'ABCDEF'[number]}").bold = True
        cell.add_paragraph("Roman glass")
    assert read(saved(word)).headings == [f"Vase {letter}" for letter in "ABCDEF"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "<tr><td>Planet<td>Moon<td>Width<tr><td rowspan=2>Mars<td>Phobos<td>22 km"
            "<tr><td>Deimos<td>12 km",
            MOONS,
        ),
        ("<tr><td><b>Ticket</b><td><b>Price</b><tr><td>Adult<td>£8", ["Ticket: Adult; Price: £8."]),
        (
            "<tr><th rowspan=2>Day<th colspan=2>Summer<tr><th>opens<th>closes"
            "<tr><td>Monday<td>9<td>5<tr><td>Sunday<td colspan=2>shut",
            [
                "Day: Monday; Summer opens: 9; Summer closes: 5.",
                "Day: Sunday; Summer opens, Summer closes: shut.",
            ],
        ),
        ("<tr><td>Io<td>3 km<td colspan=99999999>1610<tr><td>Pan", ["Io: 3 km; 1610.", "Pan"]),
    ],
)
def test_a_web_tables_headings_and_merged_cells(read, rows, expected):
    assert read({"a.html": f"<table>{rows}</table>"}).texts == expected


EXPORTS = {
    "Google Docs": """<style>.c1{font-weight:700}.c2{vertical-align:super}
        .c3{color:#000;text-decoration:line-through}</style>
        <p><span class=c1>Rooms that matter most</span>
        <p><span>The hall covers </span><span class="c0 c3">300 </span><span>400 m</span><span
        class=c2>2</span><span>.</span><sup><a href=#ftnt1 id=ftnt_ref1>[1]</a></sup><sup><a
        href=#cmnt1 id=cmnt_ref1>[a]</a></sup><hr>
        <div><p><a href=#ftnt_ref1 id=ftnt1>[1]</a><span> See the plan.</span></div>
        <div><p><a href=#cmnt_ref1 id=cmnt1>[a]</a><span>Is this right?</span><p>Yes.</div>""",
    "Word": """<p class=MsoToc1>Rooms 1<p><b>Rooms that matter most</b>
        <p><![if !supportLists]><span style='mso-list:Ignore'>·</span><![endif]>The hall covers
        <span class=msoDel><del>300 </del></span><ins>400</ins> m<sup>2</sup>.<span
        class=MsoCommentReference><a href=#_msocom_1>[AB1]</a></span></p>
        <div id=ftn1><p class=MsoFootnoteText>See the plan.</div>
        <div id=_com_1 class=msocomtxt><p>Is this right?</div>""",
    "LibreOffice": """<div title=header><p>City Museum.</div><h1>Rooms that matter most</h1>
        <p>The hall covers <strike>300 </strike>400 m<sup>2</sup>.</p>
        <div id=sdfootnote1><p>See the plan.</div><div title=footer><p>Page 1.</div>""",
}


@pytest.mark.parametrize("program", EXPORTS)
def test_a_document_saved_as_a_web_page(read, program):
    result = read({"a.htm": EXPORTS[program]})
    assert (result.headings, result.texts) == (
        ["Rooms that matter most"],
        ["The hall covers 400 m²."],
    )
    assert result.notes == ("a.htm: skipped its footnotes and endnotes",)


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("the car-\npet in the car", "the carpet in the car"),
        ("a fossil-\nfuel engine", "a fossil-fuel engine"),
        ("a temperature-de-\npendent clock", "a temperature-dependent clock"),
        ("a lamp and/\nor a key", "a lamp and/or a key"),
    ],
)
def test_a_word_that_occurs_once_is_mended(read, broken, whole):
    opening = "The first room of the old museum has"
    assert read({"a.txt": f"{opening} {broken}."}).texts == [f"{opening} {whole}."]
