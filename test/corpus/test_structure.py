"""Lists, tables and labels say what they say on the page, in every format."""

import io

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, Table

from odnlg_ros.corpus.scene import Field, Structure

CLOSING = "The staff are glad to help."


@pytest.fixture
def listed(word_file, pdf_file):
    def write(way, lead_in, items):
        def in_word(word, style):
            word.add_paragraph(lead_in)
            for item in items:
                word.add_paragraph(item, style)
            word.add_paragraph(CLOSING)

        def in_pdf(bullet):
            style = ParagraphStyle("", leftIndent=24, bulletIndent=12)
            lines = [Paragraph(item, style, bulletText=bullet) for item in items]
            closing = Paragraph(CLOSING, ParagraphStyle("", spaceBefore=10))
            return pdf_file(Paragraph(lead_in), *lines, closing)

        typed = "\n".join([lead_in, *(f"- {item}" for item in items), "", CLOSING])
        writers = {
            "bullets.txt": lambda: typed,
            "bare.txt": lambda: typed.replace("- ", ""),
            "bullets.md": lambda: typed,
            "dots.md": lambda: typed.replace("- ", "• "),
            "list.html": lambda: f"<p>{lead_in}<ol><li>{'<li>'.join(items)}</ol><p>{CLOSING}",
            "breaks.html": lambda: f"<p>{'<br>'.join([lead_in, *items])}<p>{CLOSING}",
            "bullets.docx": lambda: word_file(lambda word: in_word(word, "List Bullet")),
            "bare.docx": lambda: word_file(lambda word: in_word(word, None)),
            "bullets.pdf": lambda: in_pdf("•"),
            "indented.pdf": lambda: in_pdf(None),
        }
        return {way: writers[way]()}

    return write


LIST_WAYS = """bullets.txt bare.txt bullets.md dots.md list.html breaks.html bullets.docx bare.docx
    bullets.pdf indented.pdf"""


@pytest.mark.parametrize("way", LIST_WAYS.split())
@pytest.mark.parametrize(
    ("lead_in", "items", "expected"),
    [
        (
            "Visitors must not:",
            ["Feed the goats.", "Climb on the wagons."],
            ["Visitors must not feed the goats.", "Visitors must not climb on the wagons."],
        ),
        (
            "Welcome aboard. Please never:",
            ["ring the bell", "run on deck"],
            ["Welcome aboard.", "Please never ring the bell.", "Please never run on deck."],
        ),
        (
            "These are banned:",
            ["Kites", "Glass jars"],
            ["These are banned: Kites.", "These are banned: Glass jars."],
        ),
        (
            "The mill opens daily except:",
            ["Good Friday", "Boxing Day"],
            ["The mill opens daily except Good Friday and Boxing Day."],
        ),
        (
            "Entry is free if you:",
            ["are over 70; and", "live in the parish"],
            ["Entry is free if you are over 70 and live in the parish."],
        ),
    ],
)
def test_an_item_carries_its_lead_in(read, listed, way, lead_in, items, expected):
    assert read(listed(way, lead_in, items)).texts == [*expected, CLOSING]


@pytest.fixture
def tabled(word_file, pdf_file):
    def write(way, rows):
        def in_word(word):
            cells = word.add_table(len(rows), len(rows[0]))._cells
            for cell, text in zip(cells, (text for row in rows for text in row), strict=True):
                cell.text = text

        def lines(gap):
            return [gap.join(row) for row in rows]

        def html(start, end, cell):
            return "".join(start + "".join(map(cell.format, row)) + end for row in rows)

        head, *body = lines("|")
        writers = {
            "tabs.txt": lambda: "\n".join(lines("\t")),
            "aligned.txt": lambda: "\n".join("".join(f"{t:24}" for t in row) for row in rows),
            "bars.txt": lambda: "\n".join(lines(" | ")),
            "leaders.txt": lambda: "\n".join(lines(" ........ ")),
            "table.md": lambda: "\n".join([head, "|-" * len(rows[0]), *body]),
            "table.html": lambda: f"<table>{html('<tr>', '', '<td>{}')}</table>",
            "flex.html": lambda: (
                "<style>main>div{display:flex}</style><main>"
                + html("<div>", "</div>", "<span>{}</span>")
            ),
            "grid.html": lambda: (
                "<div style='display:grid;grid-template-columns:"
                + f"repeat({len(rows[0])}, 1fr)'>{html('', '', '<div>{}</div>')}"
            ),
            "table.docx": lambda: word_file(in_word),
            "tabs.docx": lambda: word_file(lambda word: list(map(word.add_paragraph, lines("\t")))),
            "table.pdf": lambda: pdf_file(Table(rows, colWidths=130)),
            "leaders.pdf": lambda: pdf_file(*map(Paragraph, lines(" ........ "))),
        }
        return {way: writers[way]()}

    return write


TABLE_WAYS = """tabs.txt aligned.txt bars.txt leaders.txt table.md table.html flex.html grid.html
    table.docx tabs.docx table.pdf leaders.pdf"""


@pytest.mark.parametrize("way", TABLE_WAYS.split())
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [["Youths to 17", "3 euros"], ["Students", "5 euros"]],
            ["Youths to 17: 3 euros.", "Students: 5 euros."],
        ),
        (
            [["Friday", "Shut", "Shut"], ["Sunday", "9am", "1pm"]],
            ["Friday: Shut.", "Sunday: 9am; 1pm."],
        ),
        ([["Maker", "Ida Holt"], ["Material", "Tin"]], ["Maker: Ida Holt.", "Material: Tin."]),
        (
            [["Tour", "Starts", "Price"], ["Roof", "11:00", "£4"], ["Crypt", "14:00", "£6"]],
            ["Tour: Roof; Starts: 11:00; Price: £4.", "Tour: Crypt; Starts: 14:00; Price: £6."],
        ),
    ],
)
def test_labels_and_values_stay_together_and_apart(read, tabled, way, rows, expected):
    assert read(tabled(way, rows)).texts == expected


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("## Don't\n- Pick flowers", ["Don't pick flowers."]),
        ("## Not allowed\n### On the pier\n- Fishing", ["On the pier, Not allowed: Fishing."]),
        ("## Getting in\n- Ramp\n- Lift", ["Getting in: Ramp.", "Getting in: Lift."]),
        ("What you must not bring:\n- Kites", ["What you must not bring: Kites."]),
        ("The following are banned.\n- Kites", ["The following are banned: Kites."]),
        ("Do not:\n- bring:\n  - kites\n- shout", ["Do not bring kites.", "Do not shout."]),
        (
            "Do not:\n- Bring dogs.\n  - Guide dogs may come.",
            ["Do not bring dogs.", "Guide dogs may come."],
        ),
        ("Do not:\n- swim\n\nunless a guard is there.", ["Do not swim unless a guard is there."]),
        ("Show one of:\n- a passport\n- a bill", ["Show one of a passport or a bill."]),
        ("Run by:\n- [Ida Holt](a)", ["Run by Ida Holt."]),
        ("- ✓ Sketching\n- ✗ Flash", ["Sketching", "Flash: No."]),
        ("## Winter\nSunday: Closed", ["Winter, Sunday: Closed."]),
        (
            "## Mill\nBuilt: 1790\nHeight: 9 m\n## Barn\nBuilt: 1820",
            ["Mill, Built: 1790.", "Mill, Height: 9 m.", "Barn, Built: 1820."],
        ),
        (
            "1790. The mill is built.\n1820. It burns.",
            ["1790: The mill is built.", "1820: It burns."],
        ),
        ("Parking is free.*\n\n\\*Not for coaches.", ["Parking is free (Not for coaches)."]),
        ("Adults\n: £3\n\nStudents\n: £2", ["Adults: £3.", "Students: £2."]),
        ("||Day|Year|\n|-|-|-|\n|Lift|✔|–|", ["Lift; Day: Yes; Year: No."]),
        ("|Maker|[Ida Holt](a)|\n|-|-|\n|Date|1790|", ["Maker: Ida Holt.", "Date: 1790."]),
    ],
)
def test_what_a_list_or_table_depends_on_is_said_with_it(read, markdown, expected):
    assert read({"a.md": markdown}).texts == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Bitte nicht:\n- Die Ziegen füttern", "Bitte nicht: Die Ziegen füttern."),
        ("es", "Está prohibido:\n- Tocar las obras", "Está prohibido tocar las obras."),
        ("pt", "Serviço\tPreço\tSócio\nGuia\t3 €\t✓", "Serviço: Guia; Preço: 3 €; Sócio: Sim."),
    ],
)
def test_other_languages(read, language, text, expected):
    assert read({"a.txt": text}, language=language).texts == [expected]


def test_a_tables_caption_and_dividing_rows_limit_its_rows(read):
    page = """<table><caption>Tower</caption><tr><th colspan=2>Summer<tr><td>Sunday<td>9am to 6pm
        <tr><th colspan=2>Winter<tr><td>Sunday<td>Closed, unless the warden has put the flag up.
        </table>"""
    assert read({"a.html": page}).texts == [
        "Tower, Summer, Sunday: 9am to 6pm.",
        "Tower, Winter, Sunday: Closed, unless the warden has put the flag up.",
    ]


def test_contents_go_and_prices_stay(read):
    text = "Tickets ....... 2\nShop ....... 3\n\n"
    text += "# Tickets\nChild ....... 2\nAdult ....... 3\n# Shop\nIt is shut."
    assert read({"a.txt": text}).texts == ["Child: 2.", "Adult: 3.", "Shop: It is shut."]


def test_the_structure_is_kept(read):
    text = "# Mill\nIt turns.\n## Wheel\nMaker: Ida Holt\n\n"
    text += "Never:\n- Climb it\n\n|Part|Age|\n|-|-|\n|Axle|9|"
    result = read({"a.md": text})
    assert [(scene.title, scene.outline) for scene in result.scenes] == [
        ("Mill", ("Mill",)),
        ("Mill", ("Mill", "Wheel")),
    ]
    assert [sentence.structure for sentence in result.sentences] == [
        None,
        Structure("field", (Field("Maker", "Ida Holt"),)),
        Structure("item", items=("Climb it",), lead_in="Never"),
        Structure("row", (Field("Part", "Axle"), Field("Age", "9"))),
    ]


@pytest.mark.parametrize("name", ["a.md", "a.html"])
@pytest.mark.parametrize(
    "hidden",
    [
        "<div hidden>\n\nA secret.\n\n</div>",
        "<p style='DISPLAY : none'>A secret.</p>",
        "<style>div > .draft {display: none}</style><div><p class=draft>A secret.</p></div>",
        "<p class=d-none>A secret.</p>",
        "<!--\n\nA secret.\n\n-->",
        "<p><i class=material-icons>local_cafe</i></p>",
    ],
)
def test_hidden_text_stays_hidden(read, name, hidden):
    assert read({name: f"<p>It turns.</p>\n\n{hidden}"}).texts == ["It turns."]


@pytest.mark.parametrize(
    "opening",
    [
        "\n---\nnote: A secret.\n---",
        "---\n# A comment\n\nnote: A secret.\n---",
        "<!-- draft -->\n---\nnote: A secret.\n---",
        "%% A secret. %%",
        "!!! tip",
        "> [!info]",
        "::: danger",
    ],
)
def test_markdowns_marks_are_not_said(read, opening):
    assert read({"a.md": f"{opening}\nIt is 2*3 by 4*5 m."}).texts == ["It is 2*3 by 4*5 m."]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            "<button role=tab aria-controls=a>Summer</button><button role=tab aria-controls=b>"
            "Winter</button><div id=a>Sunday: Open</div><div id=b hidden>Sunday: Closed</div>",
            ["Summer, Sunday: Open.", "Winter, Sunday: Closed."],
        ),
        (
            "<style>.x{display:none}input:checked~.x{display:block}</style>"
            "<div><input type=checkbox><p class=x>It turns.</div>",
            ["It turns."],
        ),
        (
            "<ul class=menu><li><a href=a>Visit us.</a></ul><p>The mill has a long history of tea."
            "<ul class=menu><li>Tea<span style='float:right'>£2</span></ul>",
            ["The mill has a long history of tea.", "Tea: £2."],
        ),
        ("<table><tr><th>Lift<td><i class='fa fa-check'></i></table>", ["Lift: Yes."]),
        ("<p>It is 2<sup>1</sup>&frasl;<sub>2</sub> m.", ["It is 2 1/2 m."]),
        ("<p>Pay £3<sup>20</sup> by 9<sup>30</sup> am.", ["Pay £3.20 by 9:30 am."]),
        ("<p>Pay $3²⁰ for 2¹⁄₂ m².", ["Pay $3.20 for 2 1/2 m²."]),
        ("<p>It is 9 <font face=Symbol>m</font>m.", ["It is 9 μm."]),
        ("<p><span>It was made in 17</span><span>90.</span>", ["It was made in 1790."]),
    ],
)
def test_a_page_reads_as_it_shows(read, page, expected):
    assert read({"a.html": page}).texts == expected


def test_words_symbols_and_raised_figures(read, word_file):
    def write(word):
        paragraph = word.add_paragraph("A 9 ")
        paragraph.add_run("W").font.name = "Symbol"
        paragraph.add_run(" coil of 2")
        paragraph.add_run("1").font.superscript = True
        paragraph.add_run("/2 m costs £3")
        for digit in "20":
            paragraph.add_run(digit).font.superscript = True
        paragraph.add_run(".")
        sym = f"<w:sym {nsdecls('w')} w:font='Wingdings' w:char='F0FB'/>"
        word.add_paragraph("Lift\t").add_run()._r.append(parse_xml(sym))

    assert read({"a.docx": word_file(write)}).texts == [
        "A 9 Ω coil of 2 1/2 m costs £3.20.",
        "Lift: No.",
    ]


def test_a_pdfs_symbols_and_raised_figures(read, pdf_file):
    text = "A 9 <font name=Symbol>μ</font>m wire of 2<super>1</super>/<sub>2</sub> m"
    text += " costs £3<super>20</super> here."
    assert read({"a.pdf": pdf_file(Paragraph(text))}).texts == [
        "A 9 µm wire of 2 1/2 m costs £3.20 here."
    ]


@pytest.mark.parametrize("spacing", [0.5, 1.5, 2.5, 4, 6])
def test_letter_spaced_text_is_whole(read, spacing):
    canvas = Canvas(saved := io.BytesIO())
    canvas.drawString(60, 600, "In 1790 a mill cost £2,450.", charSpace=spacing)
    canvas.save()
    assert read({"a.pdf": saved.getvalue()}).texts == ["In 1790 a mill cost £2,450."]


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_lines_are_counted_past_65535(read, name):
    text = "<p>It turns.</p>\n\n<!--" + "\n" * 70_000 + "-->\n<p>It stops.</p>"
    assert [source.line for source in read({name: text}).sources] == [1, 70_004]


FRAGMENTS = [
    *("\n", "\n\n", "\t", "   ", "- ", "  - ", "# ", "|", "|-|", ":", "......", "*", "✗", "–", '"'),
    *("Do not", "Sunday", "£3", "1790. ", "and", "It turns.", "<li>", "<dl><dd>", "<dt>", "<br>"),
    *("<table><tr>", "<tr>", "<td>", "<th colspan=2>", "<td rowspan=2>", "<sup>", "<a href=a>"),
    *("<div class=row>", "<span>", "</span>", "<summary>", "<button>", "<img alt=No>", "<b>"),
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
def test_any_jumble_of_layout_is_read_to_tidy_sentences(read, jumble):
    files = {f"a.{kind}": f"The {kind} opens.\n\n{jumble}" for kind in ("txt", "md", "html")}
    result = read(files)
    assert len(result.files) == 3
    assert all(text and text == " ".join(text.split()) for text in result.texts)
