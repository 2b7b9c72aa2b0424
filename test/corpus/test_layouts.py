"""Footnotes, cards, tabs, timelines and merged cells keep their meaning."""

import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, Spacer, Table


@pytest.fixture
def lined(word_file, pdf_file):
    """Writes lines, each a paragraph, in the format that a name gives."""

    def write(name, lines):
        writers = {
            "a.txt": lambda: "\n\n".join(lines),
            "a.md": lambda: "\n\n".join(lines),
            "a.html": lambda: "".join(f"<p>{line}".replace("   ", "&nbsp; ") for line in lines),
            "a.docx": lambda: word_file(lambda word: list(map(word.add_paragraph, lines))),
            "a.pdf": lambda: pdf_file(
                *(Paragraph(line, ParagraphStyle("", spaceAfter=12)) for line in lines)
            ),
        }
        return {name: writers[name]()}

    return write


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.docx", "a.pdf"])
@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Friday|Closed|Sunday|9am to 1pm", "Friday: Closed.|Sunday: 9am to 1pm."),
        ("Youths|Elders|Pairs|£3|£5|£8", "Youths: £3.|Elders: £5.|Pairs: £8."),
        ("Sunday|9am to 1pm|2pm to 5pm", "Sunday: 9am to 1pm, 2pm to 5pm."),
        (
            "1790|The mill is built.|1820|It burns down.",
            "1790: The mill is built.|1820: It burns down.",
        ),
        (
            "What not to bring|Glass jars|Kites|The staff can help.",
            "What not to bring: Glass jars.|What not to bring: Kites.|The staff can help.",
        ),
        (
            "The lift is free (*).|(*) Not on Sundays.",
            "The lift is free (Not on Sundays).",
        ),
        (
            "It is free. (Except on Sundays.) It is poss. Dutch, as Vol. II says.",
            "It is free. (Except on Sundays.)|It is poss. Dutch, as Vol. II says.",
        ),
        ("It rose 9 km. (5.6 mi.) in an hour.", "It rose 9 km. (5.6 mi.) in an hour."),
    ],
)
def test_lines_that_belong_together(read, lined, name, lines, expected):
    assert read(lined(name, lines.split("|"))).texts == expected.split("|")


def test_values_above_their_labels_go_to_no_other(read):
    said = read({"a.html": "<h1>Prices</h1><p>£9<p>Elders<p>£4<p>Youths"}).texts
    assert said == ["£9", "Elders", "£4", "Youths"]


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.docx"])
def test_a_title_typed_with_spaces(read, lined, name):
    result = read(lined(name, ["T I D E   M I L L", "Wheels turn all day."]))
    assert [*filter(None, result.headings), *result.texts] == ["TIDE MILL", "Wheels turn all day."]


@pytest.fixture
def footnoted(word_file, pdf_file):
    def in_word(word, note):
        xml = f"<w:footnotes {nsdecls('w')}><w:footnote w:id='2'><w:p><w:r><w:t>{note}</w:t>"
        xml += "</w:r></w:p></w:footnote></w:footnotes>"
        name, kind = PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES
        part = Part(name, kind, xml.encode(), word.part.package)
        word.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        mark = parse_xml(f"<w:footnoteReference {nsdecls('w')} w:id='2'/>")
        word.add_paragraph("The lift is free to ride.").add_run()._r.append(mark)

    def write(name, note):
        text = "The lift is free to ride."
        writers = {
            "a.md": lambda: f"{text}[^a]\n\n[^a]: {note}",
            "linked.html": lambda: (
                f"<p>{text}<sup><a href=#n>1</a></sup><ol class=footnotes><li id=n>{note}</ol>"
            ),
            "typed.html": lambda: f"<p>{text}<sup>1)</sup><p><small><sup>1)</sup> {note}</small>",
            "a.docx": lambda: word_file(lambda word: in_word(word, note)),
            "a.pdf": lambda: pdf_file(
                Paragraph(f"{text}<super>1</super>"),
                Spacer(1, 200),
                Paragraph(f"1 {note}", ParagraphStyle("", fontSize=8)),
            ),
        }
        return {name: writers[name]()}

    return write


@pytest.mark.parametrize("name", ["a.md", "linked.html", "typed.html", "a.docx", "a.pdf"])
@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Not on Sundays.", ["The lift is free to ride. (Not on Sundays.)"]),
        ("It holds six.", ["The lift is free to ride.", "It holds six."]),
    ],
)
def test_a_footnote_is_said_at_its_mark(read, footnoted, name, note, expected):
    result = read(footnoted(name, note))
    assert (result.texts, result.notes) == (expected, ())


@pytest.mark.parametrize("name", ["linked.html", "a.docx", "a.pdf"])
def test_a_reference_is_left_out_and_named(read, footnoted, name):
    result = read(footnoted(name, "Holt, 1990, p. 4."))
    assert result.texts == ["The lift is free to ride."]
    assert result.notes == (f"{name}: skipped its footnotes and endnotes",)


def test_a_note_typed_in_word(read, word_file):
    def write(word):
        word.add_paragraph("The lift is free.").add_run("1").font.superscript = True
        note = word.add_paragraph()
        note.add_run("1").font.superscript = True
        note.add_run(" Not on Sundays.")

    assert read({"a.docx": word_file(write)}).texts == ["The lift is free (Not on Sundays)."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Winter\nWe close at 3pm. It is old.", "Winter: We close at 3pm.|It is old."),
        ("## May 1926\nIt flew at 3pm.", "May 1926: It flew at 3pm."),
        ("## Myth\nOwls are wise. In fact, no.", "Myth: Owls are wise.|In fact, no."),
        ("You may:\n- row\n\nbut never:\n- swim", "You may row.|but never swim."),
        (
            "These are banned. Use a locker.\n- Kites",
            "These are banned.|Use a locker.|These are banned: Kites.",
        ),
        ("Do not –\n\na) swim\nb) fish", "Do not swim.|Do not fish."),
        ("## Closed today\n- [The loft](a)", "Closed today: The loft."),
        (
            "## Don't\n- swim\n\n|Friday|Shut|\n|-|-|\n|Sunday|9am|",
            "Don't swim.|Friday: Shut.|Sunday: 9am.",
        ),
        ("☒ Lift\n☐ Ramp", "Lift|Ramp: No."),
        ("- [ ] Find the owl.\n- [ ] Ring the bell.", "Find the owl.|Ring the bell."),
        ("Lift ✓\n\nRamp ✗", "Lift: Yes.|Ramp: No."),
        ("Tea £2\nBuns – £3", "Tea £2|Buns – £3"),
        ("|Youth|Elder|\n|-|-|\n|£3|£5|", "Youth: £3; Elder: £5."),
        (
            "|Pet|Fed|Tame|\n|-|-|-|\n|Owl|–|✗|\n|Hen|9am|✓|",
            "Pet: Owl; Tame: No.|Pet: Hen; Fed: 9am; Tame: Yes.",
        ),
        ("It is ==9 m^2^== in [[Loft|the loft]].\n\n*[m]: metre", "It is 9 m² in the loft."),
    ],
)
def test_markdown_keeps_its_meaning(read, text, expected):
    assert read({"a.md": text}).texts == expected.split("|")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ticket   Elder   Youth\n------   -----   -----\nLoft     £4\nMill             £2",
            "Ticket: Loft; Elder: £4.|Ticket: Mill; Youth: £2.",
        ),
        (
            "Day\tOpens\tCloses\nFriday\t9am\t1pm\n\nMaps ...... £2",
            "Day: Friday; Opens: 9am; Closes: 1pm.|Maps: £2.",
        ),
        ("Mill\nYouth\t£2\n\nMill Loft\nYouth\t£1", "Mill, Youth: £2.|Mill Loft, Youth: £1."),
        ("Sat: 9am   Sun: closed", "Sat: 9am|Sun: closed"),
        ("We have no room for:\no  kites", "We have no room for kites."),
        (
            "Guests are not allowed to\n    swim here\n    fish",
            "Guests are not allowed to swim here.|Guests are not allowed to fish.",
        ),
        (
            "*** MILL ***\nCogs turn [1].\n\n[1] Only at high tide.",
            "Cogs turn (Only at high tide).",
        ),
    ],
)
def test_typed_text_keeps_its_meaning(read, text, expected):
    assert read({"a.txt": text}).texts == expected.split("|")


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            "<h3>Day</h3><div><b>£</b><b>9</b><div><span class=a-fraction>95</span></div></div>"
            "<ul><li><div><i class='fa fa-check'></i>Lift</div><li><div><svg><use href=#cross>"
            "</use></svg>Loft</div></ul>",
            "Day: £9.95.|Day: Lift.|Day, Loft: No.",
        ),
        ("<p>Pay <i class=a>£7</i><span class=b>50</span> now.", "Pay £7.50 now."),
        ("<p><span class=old-price>£9</span> £7 is the fare.", "£7 is the fare."),
        ("<p>Open 9<sup>30</sup>–17<sup>00</sup>.", "Open 9:30–17:00."),
        ("<p>It had 42<sup><a href=#x>2</a></sup> hands.", "It had 42 hands."),
        ("<ul><li><b>Parties of 10</b> 90 euros</ul>", "Parties of 10: 90 euros."),
        ("<ul><li class=yes>Lift<li class=no>Ramp</ul>", "Lift|Ramp: No."),
        ("<style>li::before{content:'\\2717'}</style><ul><li>Kites</ul>", "Kites: No."),
        ("<p>It is <span aria-hidden=true>not</span> safe.", "It is not safe."),
        ("<p>It is <i class=icon>warning</i> safe.", "It is safe."),
        (
            "<div class=tab-bar><a>Summer</a><a>Winter</a></div><div><p class=tab-pane>It is £4."
            "<p class=tab-pane hidden>It is £2.</div>",
            "Summer: It is £4.|Winter: It is £2.",
        ),
        (
            "<div><p class=toggle-title>Is it old?<p class=toggle-content hidden>It is.</div>"
            "<div class=panel hidden>A secret.</div><div class=faq-draft hidden>A secret.</div>",
            "Is it old?|It is.",
        ),
        (
            "<table><tr><td>Friday<br>Sunday<td>Closed<br>9am to 1pm</table>",
            "Friday: Closed.|Sunday: 9am to 1pm.",
        ),
        (
            "<p>It turns at high tide.</p><aside>It is oak.</aside><div class=cookiebanner>Agree.",
            "It turns at high tide.|It is oak.",
        ),
    ],
)
def test_a_page_keeps_its_meaning(read, page, expected):
    assert read({"a.html": page}).texts == expected.split("|")


RULES = ("GRID", (0, 0), (-1, -1), 0.5, "black")
MIDDLE = ("VALIGN", (0, 0), (-1, -1), "MIDDLE")


@pytest.mark.parametrize(
    ("rows", "style", "expected"),
    [
        (
            "Friday,Shut|Saturday,|Sunday,|Monday,9am",
            [RULES, ("SPAN", (1, 0), (1, 2))],
            "Friday: Shut.|Saturday: Shut.|Sunday: Shut.|Monday: 9am.",
        ),
        (
            "Friday,Shut|Saturday,|Monday,9am",
            [("SPAN", (1, 0), (1, 1))],
            "Friday: Shut.|Saturday: Shut.|Monday: 9am.",
        ),
        (
            "Room,Summer,Winter|Loft,Shut,|Mill,9am,10am",
            [RULES, ("SPAN", (1, 1), (2, 1))],
            "Room: Loft; Summer, Winter: Shut.|Room: Mill; Summer: 9am; Winter: 10am.",
        ),
        (
            "Ticket,Elder,Youth|Loft,£4,|Mill,,£2",
            [],
            "Ticket: Loft; Elder: £4.|Ticket: Mill; Youth: £2.",
        ),
        (
            "Do,Never|Row,Swim|,Fish",
            [("FONTNAME", (0, 0), (-1, 0), "Helvetica-Bold")],
            "Do: Row; Never: Swim.|Do: Row; Never: Fish.",
        ),
    ],
)
def test_a_pdfs_merged_and_empty_cells(read, pdf_file, rows, style, expected):
    cells = [row.split(",") for row in rows.split("|")]
    table = Table(cells, colWidths=90, style=[MIDDLE, *style])
    assert read({"a.pdf": pdf_file(table)}).texts == expected.split("|")


@pytest.mark.parametrize(
    ("cues", "expected"),
    [
        (
            ["Please do not:", "Ring the bell.", "Run on deck.", "The crew can help."],
            "Please do not ring the bell.|Please do not run on deck.|The crew can help.",
        ),
        (["You must never:\n- swim\n- fish"], "You must never swim.|You must never fish."),
        (["Do not: run.", "Use the rail."], "Do not run.|Use the rail."),
        (["Do not:", "Run.", (9, 11, "Use the rail.")], "Do not run.|Use the rail."),
        (["It is £3<sup>20</sup> each."], "It is £3.20 each."),
    ],
)
def test_subtitles_keep_their_meaning(read, srt, cues, expected):
    assert read({"a.srt": srt(*cues)}).texts == expected.split("|")
