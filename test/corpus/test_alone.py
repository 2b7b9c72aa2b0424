"""Answers, prices and hours are whole when they are heard alone."""

import numpy as np
import pytest

from odnlg_ros.corpus.scene import Field
from odnlg_ros.language.pack import load_language
from odnlg_ros.training.barring import Bars

PROSE = "The mill has ground corn here for three hundred years."


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "## {question}\n\n{answer}"),
        ("a.md", "**{question}** {answer}"),
        ("a.txt", "Q: {question}\n\nA: {answer}"),
        ("a.html", "<details><summary>{question}</summary>{answer}</details>"),
        ("a.html", "<dl><dt>{question}<dd>{answer}</dl>"),
    ],
)
@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "Is there a lift?", "No."),
        ("en", "May I sketch?", "Yes, if you use a pencil."),
        ("en", "Where may we eat?", "Only in the yard."),
        ("en", "How long is the tour?", "40 minutes."),
        ("de", "Gibt es einen Aufzug?", "Nein, leider nicht."),
        ("es", "¿Hay ascensor?", "Sí, junto a la tienda."),
        ("pt", "Onde se pode comer?", "Apenas no pátio."),
    ],
)
def test_an_answer_keeps_the_question_that_it_needs(read, name, page, language, question, answer):
    files = {name: page.format(question=question, answer=answer)}
    assert read(files, language=language).texts == [f"{question} {answer}"]


@pytest.mark.parametrize(
    "answer", ["No dogs may come in.", "No. 5 has tables.", "In winter the yard is shut."]
)
def test_an_answer_that_is_a_statement_stands_alone(read, answer):
    assert read({"a.md": f"## May we eat outside?\n\n{answer}"}).texts == [answer]


@pytest.mark.parametrize(
    ("heading", "line", "expected"),
    [
        ("Punt hire", "Adults: £3", "Punt hire, Adults: £3."),
        ("Lockers", "Half day\t£1", "Lockers, Half day: £1."),
        ("Tea room", "Monday: Closed", "Tea room, Monday: Closed."),
        ("Opening hours", "Monday\tClosed", "Monday: Closed."),
        ("Tea room", "Scone\t£2", "Tea room, Scone: £2."),
    ],
)
def test_a_price_or_hour_says_what_it_is_for(read, heading, line, expected):
    assert read({"a.md": f"## {heading}\n\n{PROSE}\n\n{line}"}).texts == [PROSE, expected]


@pytest.mark.parametrize(
    ("heading", "is_said"),
    [
        ("Open daily from 10am", True),
        ("Tower climb £5", True),
        ("Closed on Mondays", True),
        ("The £5 note", False),
    ],
)
def test_a_heading_is_said_if_it_gives_an_hour_or_price(read, heading, is_said):
    found = read({"a.md": f"## {heading}\n\n{PROSE}"})
    assert found.texts == [f"{heading}."] * is_said + [PROSE]
    assert found.headings == [heading]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        (
            '<div><h3><button aria-expanded="false" aria-controls="p">Cellar</button></h3>'
            '<p id="p" hidden>It is damp.</div><p hidden>Your form was sent.',
            "Cellar: It is damp.",
        ),
        (
            '<div class="row"><span>Night walk</span><span>£9</span><a href=b>Book now</a></div>',
            "Night walk: £9.",
        ),
        ('<p>Groups must <a href="/b">book online</a>.', "Groups must book online."),
        (
            '<p>It burned twice.<sup><a href="#n">1</a></sup><p id="n">1. Parish rolls, vol. IV.',
            "It burned twice.",
        ),
        (
            '<p>It is free.<sup><a href="#n">1</a></sup><p id="n">1. Except on fair days.',
            "It is free. (Except on fair days.)",
        ),
    ],
)
def test_a_page_says_no_button_reference_or_hidden_message(read, page, expected):
    assert read({"a.html": f"<p>{PROSE}</p>{page}"}).texts == [PROSE, expected]


def test_a_qualified_or_quoted_label_is_a_field(read):
    lines = "- Upper water wheel, Width at the rim: 2 m\n- “Old Tom” bell: 40 kg"
    assert [sentence.structure.fields for sentence in read({"a.md": lines}).sentences] == [
        (Field("Upper water wheel, Width at the rim", "2 m"),),
        (Field("“Old Tom” bell", "40 kg"),),
    ]


def test_a_field_of_two_words_may_be_spoken(read):
    found = read({"a.md": "Welcome, everyone.\n\nMonday: Closed\n\nAdults: £4"})
    sure = np.ones(3)
    bars = Bars(found.sentences, found.texts, load_language("en"))
    assert list(bars.reasons(sure, sure)) == ["it is too short", "", ""]


def test_word_paragraphs_of_one_style_keep_their_own_settings(read, word_file):
    def write(word):
        word.add_paragraph("Do not:")
        for text, indent in (("feed the birds", 300_000), ("geese", 900_000), ("run", 300_000)):
            word.add_paragraph(text, "List Bullet").paragraph_format.left_indent = indent

    assert read({"a.docx": word_file(write)}).texts == [
        "Do not feed the birds: geese.",
        "Do not run.",
    ]
