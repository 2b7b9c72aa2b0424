"""A field, fragment, price or rule names the thing that it is about, and no other."""

import pytest
from docx.shared import Pt

HISTORY = "The river drove this wheel for a dozen generations of one family. " * 6
TABS = """<h1>Visit</h1><div role=tablist><button role=tab aria-controls=a>Old Forge</button>
<button role=tab aria-controls=b>Salt Store</button></div>
<div role=tabpanel id=a><p>Parking: £2</div><div role=tabpanel id=b hidden><p>Parking: Free</div>
<p>Both are old."""
CARDS = """<h1>Walks</h1><div class=card><div class=card-title>Marsh Loop</div><p>Length: 2 km</div>
<p>Guide: Ann Reed"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.html", TABS, "Old Forge, Parking: £2.|Salt Store, Parking: Free.|Both are old."),
        ("a.html", CARDS, "Walks, Marsh Loop, Length: 2 km.|Walks, Guide: Ann Reed."),
        (
            "a.html",
            "<details><summary>Scooters</summary>Allowed in the yard.</details>",
            "Scooters: Allowed in the yard.",
        ),
        (
            "a.html",
            "<title>Tin whistle | Folk Rooms</title><dl><dt>Made<dd>1890</dl>",
            "Tin whistle, Made: 1890.",
        ),
        ("a.md", "---\ntitle: Tin whistle\n---\nMade: 1890", "Tin whistle, Made: 1890."),
        (
            "a.md",
            "# Grey heron\n**Diet** Fish  \n**Call** A croak",
            "Grey heron, Diet: Fish.|Grey heron, Call: A croak.",
        ),
        (
            "a.md",
            "## Pensioners\nHalf price at noon.\n## Carers\nFree",
            "Pensioners: Half price at noon.|Carers: Free.",
        ),
        (
            "a.md",
            "# Help\nEar plugs. Available at the desk.",
            "Ear plugs.|Ear plugs: Available at the desk.",
        ),
        (
            "a.md",
            '!!! note "Fog"\n    The ferry may be late.\n\nFare: £2',
            "Fog: The ferry may be late.|Fare: £2",
        ),
        (
            "a.txt",
            "Milk jug\nLeeds, about 1800\n\nEgg cup\nPewter",
            "Milk jug: Leeds, about 1800.|Egg cup: Pewter.",
        ),
        (
            "a.txt",
            "Title: Low Tide\nYear: 1901\n\nTitle: Dusk\nYear: 1911",
            "Title: Low Tide|Low Tide, Year: 1901.|Title: Dusk|Dusk, Year: 1911.",
        ),
        (
            "a.txt",
            "Soup (V)\t£4\nwith bread\nPie\t£6\nwith peas\n\nV = vegetarian",
            "Soup (vegetarian): £4.|Soup (vegetarian): with bread.|Pie: £6.|Pie: with peas.",
        ),
        (
            "a.md",
            "| Do | Don't |\n|-|-|\n| Sketch | Run |\n| Ask | Shout |",
            "Do: Sketch.|Don't: Run.|Do: Ask.|Don't: Shout.",
        ),
        ("a.txt", "The kiln is lit.\n\nLast updated 3 May 2031", "The kiln is lit."),
    ],
)
def test_a_line_is_said_with_its_own_subject(read, name, text, expected):
    assert read({name: text}).texts == expected.split("|")


@pytest.mark.parametrize(
    ("language", "rule"),
    [
        ("en", "Dogs are not allowed."),
        ("en", "A seat costs £3."),
        ("de", "Hunde sind nicht erlaubt."),
        ("es", "No se admiten perros."),
        ("pt", "Os cães são proibidos."),
    ],
)
def test_a_rule_amid_prose_names_its_place_and_the_prose_is_unchanged(read, language, rule):
    texts = read({"a.md": f"## Old Forge\n{HISTORY}{rule}"}, language=language).texts
    assert texts[-1] == f"Old Forge: {rule}"
    assert " ".join(texts[:-1]) == HISTORY.strip()


@pytest.mark.parametrize(
    "page",
    ["## Not provided\n- Boots", "# Fares\n## Bus\nSingle: £1\n## Tram\nSingle: £2"],
)
def test_a_remark_after_a_ban_or_the_last_table_is_not_put_under_it(read, page):
    assert read({"a.md": f"{page}\n\nParking is free."}).texts[-1] == "Parking is free."


def test_word_titles_may_be_marked_by_size_alone(read, word_file):
    def write(word):
        for title, line in (("Owl Trail", "Takes an hour at most."), ("Fox Trail", "Ages 4–7")):
            word.add_paragraph().add_run(title).font.size = Pt(16)
            word.add_paragraph(line)

    assert read({"a.docx": word_file(write)}).texts == [
        "Owl Trail: Takes an hour at most.",
        "Fox Trail: Ages 4–7.",
    ]


def test_the_title_of_a_label_in_a_table_ends_with_its_cell(read, word_file):
    def write(word):
        word.add_heading("Dairy Room")
        for cell, name in zip(word.add_table(1, 2).rows[0].cells, ("Jug", "Churn"), strict=True):
            cell.paragraphs[0].add_run(name).bold = True
            cell.add_paragraph("Made in Leeds")
        word.add_paragraph("Closed on Mondays.")

    assert read({"a.docx": word_file(write)}).texts[-1] == "Dairy Room: Closed on Mondays."


def test_dots_that_only_join_two_cues_go(read, srt):
    cues = srt("The bell was cast...", "...in a field.")
    assert read({"a.srt": cues}).texts == ["The bell was cast in a field."]
