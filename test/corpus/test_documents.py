"""Plain text, Markdown, HTML and Word."""

import io
import json
import textwrap

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from odnlg_ros.corpus.reader import read_corpus

PROSE = [
    "The first telescopes were made by spectacle makers in the Netherlands, "
    "and word of them soon reached Galileo Galilei in Padua.",
    "He built a well-known instrument of his own and turned it on the Moon.",
    "Dr. Kepler improved the design in 1611.",
]


@pytest.mark.parametrize("width", [32, 50, 61, 72, 100])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_wrapped_text_is_rejoined(read, width, newline):
    text = newline.join(["Early Telescopes", *textwrap.wrap(" ".join(PROSE), width)])
    result = read({"a.txt": text})
    assert result.texts == PROSE
    assert result.headings == ["Early Telescopes"]


def test_words_broken_at_line_ends_are_mended(read):
    text = "Galileo pointed his home-made tele-\nscope up and saw the well-\nknown moons."
    assert read({"a.txt": text}).texts == [
        "Galileo pointed his home-made telescope up and saw the well-known moons."
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Bees make honey", "Spiders have eight legs", "Water boils at 100 degrees", "Ice floats."],
        ["Bees make honey", "It keeps for years."],
        ["Mercury", "Venus", "Mars", "All are rocky."],
        ["red giants", "white dwarfs", "neutron stars"],
        ["Material: Bronze", "Date: 1850", "Material: Clay"],
    ],
)
def test_one_item_a_line_is_neither_glued_nor_lost(read, lines):
    assert read({"a.txt": "\n".join(lines)}).texts == lines


def test_sentences_cite_their_line_and_heading(read):
    text = (
        "The life of a star\n\nStars burn.[1] They fade.[citation needed]\n\n"
        "Orbits\n======\n- Moons circle.\n2) Comets return."
    )
    result = read({"a.txt": text})
    assert [(s.text, s.source.line, s.source.heading) for s in result.sentences] == [
        ("The life of a star: Stars burn.", 3, "The life of a star"),
        ("They fade.", 3, "The life of a star"),
        ("Orbits: Moons circle.", 7, "Orbits"),
        ("Orbits: Comets return.", 8, "Orbits"),
    ]


def test_a_typed_transcript_has_speakers(read):
    result = read(
        {"a.txt": "GUIDE: What is it?\nVISITOR: A planet.\nOr a moon.\nGUIDE: It is a star."}
    )
    assert [sentence.speaker for sentence in result.sentences] == [
        "GUIDE",
        "VISITOR",
        "VISITOR",
        "GUIDE",
    ]
    assert result.texts[-1] == "It is a star."


def test_markdown(read):
    text = """\
        ---
        title: Hidden
        ---
        # Mars

        Mars is **red** and ~~hot~~ cold.[^1] See the [rover
        page](https://example.org) too.
        ![A photo](mars.png) It has 6 * 10<sup>23</sup> kg.

        ```
        print("never said")
        ```

        - Dust storms
        - Ice caps

        | Moon | Width |
        |---|---|
        | Phobos | 22 km |
        """
    result = read({"a.md": textwrap.dedent(text)})
    assert [(s.text, s.source.line) for s in result.sentences] == [
        ("Mars is red and cold.", 6),
        ("See the rover page too.", 6),
        ("It has 6 * 10²³ kg.", 8),
        ("Mars: Dust storms.", 14),
        ("Mars: Ice caps.", 15),
        ("Mars, Moon: Phobos; Width: 22 km.", 19),
    ]
    assert result.headings == ["Mars"]
    assert result.notes == ("a.md, line 10: skipped a code block",)


@pytest.mark.parametrize("body", ["<body class='has-sidebar'>", ""])
def test_a_web_page_gives_its_article_without_the_site(read, body):
    page = f"""<!doctype html><title>Museum</title><script>track("x.")</script>{body}
        <header><a href="/">Museum</a> Open daily.</header><nav>Go places.</nav>
        <div class="cookie-bar">We value your privacy.</div>
        <ul><li><a href="/a">Shop</a><li><a href="/b">Plan your visit</a></ul>
        <div class="content with-sidebar"><h1 id="navigation">Navigation</h1>
        <p>Sailors used the <a href=s>sextant</a> &amp; the st<i>a</i>rs.<sup>[1]</sup>
        It measures<br>angles.<p hidden>Draft text.</p>
        <h2>Clocks</h2><p>Harrison built four of them over some thirty years.<br>Brass and steel
        <table><tr><th>Built<td>1759</table></div>
        <footer>All about us.</footer>"""
    assert [
        (s.text, s.source.heading, s.source.line) for s in read({"a.html": page}).sentences
    ] == [
        ("Navigation: Sailors used the sextant & the stars.", "Navigation", 6),
        ("It measures angles.", "Navigation", 7),
        ("Harrison built four of them over some thirty years.", "Clocks", 8),
        ("Navigation, Clocks: Brass and steel.", "Clocks", 8),
        ("Navigation, Clocks, Built: 1759.", "Clocks", 9),
    ]


def test_a_word_document_gives_what_its_reader_sees(read):
    word = docx.Document()
    word.sections[0].header.paragraphs[0].text = "City Museum"
    word.styles.add_style("toc 1", 1)
    word.add_paragraph("Mars\t3", style="toc 1")
    word.add_heading("Mars")
    paragraph = word.add_paragraph("Mars has ")
    for change in (
        "<w:del {}><w:r><w:delText>no</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>two</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    paragraph.add_run(" moons and 10")
    paragraph.add_run("8").font.superscript = True
    paragraph.add_run(" craters.")
    paragraph.add_run("4").font.superscript = True
    paragraph.add_run(" Ask the curator.").font.hidden = True
    word.add_paragraph("Red Dust", style="List Bullet")
    word.add_paragraph().add_run("Moons compared with ours").bold = True
    cells = word.add_table(2, 3)._cells
    for cell, text in zip(
        cells, ["Moon", "Width", "Found", "Phobos", "22 km", "1877"], strict=True
    ):
        cell.text = text
    word.save(saved := io.BytesIO())
    assert [(s.text, s.source.heading) for s in read({"a.docx": saved.getvalue()}).sentences] == [
        ("Mars has two moons and 10⁸ craters.", "Mars"),
        ("Mars: Red Dust.", "Mars"),
        (
            "Mars, Moons compared with ours, Moon: Phobos; Width: 22 km; Found: 1877.",
            "Moons compared with ours",
        ),
    ]


def test_folded_answers_are_read(read):
    page = "<button>Is Mars hot?</button><div class=answer hidden>It is cold.</div>"
    page += "<button>Top</button>"
    assert read({"a.html": page}).texts == ["Is Mars hot?", "It is cold."]


def test_what_exports_leave_in_a_file_changes_nothing(read):
    text = "--- \ntitle: x \n--- \n\x1b[32mIce\xa0floats\x1b[0m on a lake in the winter.\0\n"
    assert read({"a.md": text}).texts == ["Ice floats on a lake in the winter."]


def test_old_and_unlisted_abbreviations_end_no_sentence(read):
    texts = ["Thos. Holt built it for Cpl. Ray.", "It is in Bldg. Q, on Sat. & Sun. only."]
    assert read({"a.txt": " ".join(texts)}).texts == texts


def test_the_shared_cases(shared):
    folder = shared / "cases" / "documents"
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        scenes = read_corpus([folder / name]).scenes
        texts = [sentence.text for scene in scenes for sentence in scene.sentences]
        said = " ".join(texts)
        assert [part for part in expected["has"] if part not in said] == [], name
        assert [part for part in expected["lacks"] if part in said] == [], name
        assert texts == expected.get("sentences", texts), name
