"""What is written for a file's makers is not spoken, and what looks like it is."""

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph

FACT = "The mill ground corn until the flood."

FOR_MAKERS = [
    "PNL-0032 24x36 dibond",
    "WM-GD-07",
    "WM_L12_final",
    "Form VS-22 (Rev. 06/31)",
    "Rev. 06/31",
    "Mill panel v3 final",
    "Version 2.1, March 2031",
    "A2, 300 gsm, matte",
    "Stock no. 44817",
    "DRAFT – not for circulation",
    "Printed 6/2/2031 10:42 AM",
    "Updated March 2031",
    "Approved by J. Orr 02/31",
    "mill_panel_final.indd",
    "S:\\Exhibits\\Mill\\Panel text",
    "Captions by Plain Words Ltd.",
    "Translated by Ines Prado",
    "Photo: Ann Reed / Mill Archive",
    "Image courtesy of the County Archive",
    "© 2031 Mill Trust",
    "Website by Tern Studio",
    "Note to designer: the wheel should be larger.",
    "[SFX: water rushing]",
    "SFX: gears turn",
    "[Photo of the wheel goes here]",
    "[Geese call]",
    "(SOUND OF RAIN)",
    "WM/ED/31/04",
    "WM 0417 10M 1/31",
    "Ref: LF12 03/31",
    "0:00 / 2:31",
    "Tags: mill, river",
    "2 / 7",
    "Slide 2 of 7",
    "Previous | Next",
    "Share on Facebook",
    "Home › Visit › Mill",
    "Click image to enlarge",
    "This website uses cookies to count visits.",
    "Continued overleaf",
    "{{ site.footer }}",
    "{% include footer.html %}",
    '[gallery ids="4,5"]',
    '--8<-- "parts/end.md"',
    "import Hours from './hours';",
]
FOR_VISITORS = [
    "B-17 Flying Fortress",
    "SR-71 Blackbird, 1966",
    "Accession no.: WM-0417",
    "WM-1994-017",
    "Designed by Ann Reed",
    "Printed by Joseph Hale, 1788",
    "Translated by Mary Orr, 1850",
    "Printed 1788",
    "Revised 2021 by the architect",
    "Photograph by Ann Reed",
    "Artist's proof, 30 x 40 cm",
    "Proof 3/20",
    "Oil on board, 1962 © Hale Estate",
    "Vinyl, 12 x 12 in",
    "Rev. J. Hale",
    "Captions are available on request.",
    "Subtitles: English and Welsh",
    "Photos: Not Allowed",
    "Sound effects: Yes",
    "Gift of the Hale family",
    "Use code MILL-020 at the desk.",
    "Map at www.example.org/map.pdf",
    "Guidebook WM-007 £4",
    "Next tour 2pm",
    "Staff only",
    "TEL 020 7946 0111",
    "SAT/SUN 10-4",
    "Weirton WR14 2AB",
    "[Untitled]",
    "01632 960 111",
]


@pytest.mark.parametrize("suffix", ["txt", "md", "html", "docx", "pdf"])
def test_a_last_line_is_spoken_only_if_it_is_for_visitors(read, word_file, pdf_file, suffix):
    def is_spoken(line):
        escaped = line.replace("&", "&amp;").replace("<", "&lt;")
        if suffix == "docx":
            content = word_file(lambda word: [word.add_paragraph(t) for t in (FACT, FACT, line)])
        elif suffix == "pdf":
            style = getSampleStyleSheet()["BodyText"]
            content = pdf_file(*(Paragraph(text, style) for text in (FACT, FACT, escaped)))
        elif suffix == "html":
            content = f"<h1>Mill</h1><p>{FACT}</p><p>{escaped}</p>"
        else:
            content = f"# Mill\n\n{FACT}\n\n{line}\n"
        return set(read({f"a.{suffix}": content}).texts) != {FACT}

    assert list(filter(is_spoken, FOR_MAKERS)) == []
    assert list(filter(is_spoken, FOR_VISITORS)) == FOR_VISITORS


@pytest.mark.parametrize(
    ("language", "fact", "credit"),
    [
        ("en", FACT, "Subtitles: Plain Words Ltd"),
        ("en", FACT, "Transcribed and edited by Ann Reed."),
        ("de", "Die Mühle mahlte bis zur Flut.", "Untertitel im Auftrag des Museums, 2031"),
        ("es", "El molino molía trigo.", "Subtítulos realizados por Ana Ruiz"),
        ("pt", "O moinho moía trigo.", "Tradução e legendagem: Ana Reis"),
    ],
)
def test_a_recording_loses_its_credit_at_either_end(read, srt, language, fact, credit):
    for cues in ((fact, credit), (credit, fact)):
        found = read({"a.srt": srt(*cues)}, language=language)
        assert found.texts == [fact]
        assert found.notes == (f'a.srt: skipped as not meant for visitors: "{credit}"',)


def test_a_recording_keeps_a_sentence_that_opens_like_a_credit(read, srt):
    cues = ["The book was", "translated by Mary Orr.", "Edited by Hale, it sold well."]
    assert " ".join(read({"a.srt": srt(*cues)}).texts) == " ".join(cues)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("The wheel turns. [CHECK: is it oak?]", ["The wheel turns."]),
        ("[SFX: gears] The wheel turns.", ["The wheel turns."]),
        ("SFX: Gears turn.\nThe wheel is oak.", ["The wheel is oak."]),
        ("The wheel turns (photo: Ann Reed).", ["The wheel turns."]),
        ("Entry costs {{ price }} a head.", ["Entry costs … a head."]),
        ("The mill shuts on [date TBC].", ["The mill shuts on …."]),
        ("The wheel turns.\nWM-GD-07", ["The wheel turns."]),
        ("Scale:\n\n1/24", ["Scale:", "1/24"]),
        (
            "THE KILN\nBuilt: 1840\n\nFirst aid: ext. 12",
            ["THE KILN, Built: 1840.", "First aid: ext. 12"],
        ),
    ],
)
def test_the_text_beside_it_stays_true(read, written, expected):
    assert read({"a.txt": written}).texts == expected


@pytest.mark.parametrize(
    "tabs",
    [
        '=== "In frost"\n\n    The weir path shuts.\n',
        '<Tabs>\n<TabItem value="f" label="In frost">\nThe weir path shuts.\n</TabItem>\n</Tabs>\n',
        '{{< tab "In frost" >}}\nThe weir path shuts.\n{{< /tab >}}\n',
        ":::{tab-item} In frost\nThe weir path shuts.\n:::\n",
    ],
)
def test_a_markdown_tab_gives_its_title_to_its_own_text_alone(read, tabs):
    found = read({"a.md": f"# Weir\n\n{tabs}\nLength: 40 m\n"})
    assert found.texts == ["In frost: The weir path shuts.", "Weir, Length: 40 m."]
    assert found.sources[1].line == tabs.count("\n") + 4


def test_the_items_of_an_indented_list_stay_apart(read):
    found = read({"a.md": '!!! warning "Please do not"\n\n    - swim\n    - fish\n'})
    assert found.texts == ["Please do not swim.", "Please do not fish."]


@pytest.mark.parametrize(
    ("cell", "said"), [("Being rebuilt", "Being rebuilt"), ("Closed", "Mon, Tue, Wed: Closed")]
)
def test_a_remark_across_a_row_does_not_recite_the_headings(read, cell, said):
    page = (
        "<table><tr><th>Tour<th>Mon<th>Tue<th>Wed<tr><td>Loft<td>2pm<td>3pm<td>4pm"
        f"<tr><td>Kiln<td colspan=3>{cell}</table>"
    )
    assert read({"a.html": page}).texts[-1] == f"Tour: Kiln; {said}."
