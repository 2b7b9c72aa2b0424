import io

import pytest
from PIL import Image
from reportlab.lib.enums import TA_JUSTIFY
from reportlab.lib.styles import ParagraphStyle, getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Table

from odnlg_ros.errors import OdnlgError

ROOMS = {
    f"Room {room}": [
        f"Case {room}{case} holds a brass telescope that Anna Maria Ray "
        f"brought from New South Wales in {1800 + case}."
        for case in range(40)
    ]
    for room in range(1, 4)
}


def catalogue(columns):
    def decorate(canvas, document):
        canvas.drawString(60, 810, "City Museum catalogue")
        canvas.drawString(280, 30, f"Page {document.page}")
        canvas.saveState()
        canvas.rotate(45)
        canvas.drawString(400, 50, "DRAFT")
        canvas.restoreState()

    styles, story = getSampleStyleSheet(), []
    for room, sentences in ROOMS.items():
        story.append(Paragraph(room, styles["Heading1"]))
        story += [
            Paragraph(" ".join(sentences[n : n + 5]), styles["BodyText"]) for n in range(0, 40, 5)
        ]
    width = 480 / columns
    frames = [Frame(60 + n * width, 60, width, 720) for n in range(columns)]
    document = BaseDocTemplate(
        saved := io.BytesIO(), pageTemplates=[PageTemplate("", frames, decorate)]
    )
    document.build(story)
    return saved.getvalue()


def drawn(*pages, **options):
    """Each page is a list of (y, size, text) or (y, size, text, x), or None for a picture."""
    canvas = Canvas(saved := io.BytesIO(), **options)
    for page in pages:
        if page is None:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)
        for y, size, text, *x in page or ():
            canvas.setFont("Helvetica", size)
            canvas.drawString(*x or [60], y, text)
        canvas.showPage()
    canvas.save()
    return saved.getvalue()


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_a_catalogue_gives_its_sentences_under_their_headings(read, columns):
    result = read({"a.pdf": catalogue(columns)})
    assert [(s.source.heading, s.text) for s in result.sentences] == [
        (room, text) for room, texts in ROOMS.items() for text in texts
    ]
    pages = [source.page for source in result.sources]
    assert pages == sorted(pages) and pages[0] == 1 and pages[-1] > 1


def test_a_sentence_crosses_a_footnote_and_a_page(read):
    first = [
        (112, 11, "The lens was ground by hand in Delft for the new tele-"),
        (70, 8, "It is on loan."),
        (30, 11, "1"),
    ]
    second = [
        (810, 8, "Lenses"),
        (760, 11, "scope of the city. That telescope still works."),
        (30, 11, "2"),
    ]
    result = read({"a.pdf": drawn(first, second)})
    assert [(s.text, s.source.page) for s in result.sentences] == [
        ("The lens was ground by hand in Delft for the new telescope of the city.", 1),
        ("That telescope still works.", 2),
        ("It is on loan.", 1),
    ]


def test_labels_that_look_alike_are_not_headers(read):
    pages = [
        [(790, 11, f"It was made in {1850 + n}."), (700, 11, f"Vase {n} is blue.")]
        for n in range(3)
    ]
    assert len(read({"a.pdf": drawn(*pages)}).texts) == 6


def test_powers_stay_and_footnote_marks_go(read):
    text = (
        "It weighs 2 x 10<super>-30</super> kg per m<super>3</super> here.<super>12</super> "
        "CO<sub>2</sub> is rare."
    )
    assert read({"a.pdf": flowed(Paragraph(text))}).texts == [
        "It weighs 2 x 10⁻³⁰ kg per m³ here.",
        "CO2 is rare.",
    ]


def test_scans_and_passwords_are_named(read):
    text = [(700, 11, "Ice floats.")]
    assert "no text on page 2;" in read({"a.pdf": drawn(text, None)}).notes[0]
    with pytest.raises(OdnlgError, match=r"a\.pdf: skipped: it is scanned"):
        read({"a.pdf": drawn(None, None)})
    with pytest.raises(OdnlgError, match="password"):
        read({"a.pdf": drawn(text, encrypt="secret")})


def flowed(*story):
    template = PageTemplate("", [Frame(60, 60, 480, 700)])
    BaseDocTemplate(saved := io.BytesIO(), pageTemplates=[template]).build(list(story))
    return saved.getvalue()


def test_a_table_is_read_by_rows_over_its_pages(read):
    rows = [[f"Vase {n}" if n % 2 == 0 else "", "blue\nglass", f"{n} cm"] for n in range(60)]
    table = Table([["Object", "Material", "Height"], *rows], repeatRows=1)
    result = read({"a.pdf": flowed(Paragraph("These are the vases."), table)})
    assert result.texts[1:] == [
        f"Object: Vase {n - n % 2}; Material: blue glass; Height: {n} cm." for n in range(60)
    ]
    assert result.sources[-1].page > 1


def test_narrow_justified_columns_are_no_table(read):
    text = "Extraordinary instruments accompanied Portuguese navigators throughout Brazil."
    style = ParagraphStyle("", alignment=TA_JUSTIFY, rightIndent=335)
    assert read({"a.pdf": flowed(Paragraph(" ".join([text] * 6), style))}).texts == [text] * 6


def test_struck_words_go_and_underlined_ones_stay(read):
    text = "It weighs <strike>about nine</strike> six tonnes, <u>roughly speaking</u>."
    assert read({"a.pdf": flowed(Paragraph(text))}).texts == [
        "It weighs six tonnes, roughly speaking."
    ]


def test_footnotes_are_left_out_and_named(read):
    note = Paragraph("1 See the field diary, page four.", ParagraphStyle("", fontSize=8))
    text = Paragraph("The mammoth was found in Siberia.<super>1</super> It is ten feet tall.")
    result = read({"a.pdf": flowed(text, note)})
    assert result.texts == ["The mammoth was found in Siberia.", "It is ten feet tall."]
    assert result.notes == ("a.pdf: skipped its footnotes and endnotes",)


@pytest.mark.parametrize(("initial", "rest"), [("T", "he"), ("A", " brass"), ("A", "nother")])
def test_a_drop_cap_joins_its_word(read, initial, rest):
    page = [
        (700, 11, f"{rest.strip()} telescope came to the museum from Delft, and", 86),
        (687, 11, "still works.", 86),
        (687, 34, initial),
    ]
    assert read({"a.pdf": drawn(page)}).texts == [
        f"{initial}{rest} telescope came to the museum from Delft, and still works."
    ]


def test_a_text_box_does_not_enter_a_sentence_that_turns_the_page(read):
    first = [(200, 11, "The lens of the great telescope was ground by hand in the")]
    second = [(500, 11, "Glass is made from sand.", 300), (700, 11, "Netherlands. It works.")]
    assert read({"a.pdf": drawn(first, second)}).texts == [
        "The lens of the great telescope was ground by hand in the Netherlands.",
        "It works.",
        "Glass is made from sand.",
    ]


def test_a_header_goes_from_within_a_wide_margin(read):
    pages = [[(710, 11, "City Museum"), (660, 11, f"Vase {n} is blue.")] for n in range(4)]
    result = read({"a.pdf": drawn(*pages)})
    assert len(result.texts) == 4 and result.headings == [None]


def test_a_tagged_header_goes_from_one_page_and_a_spaced_title_is_whole(read):
    canvas = Canvas(saved := io.BytesIO())
    canvas.addLiteral("/Artifact BMC")
    canvas.drawString(60, 790, "All rights reserved.")
    canvas.addLiteral("EMC")
    canvas.drawString(60, 600, "It held oil, and was found in a Roman grave.")
    canvas.setFont("Helvetica", 20)
    canvas.drawString(60, 560, "Gold Ring", charSpace=5)
    canvas.setFont("Helvetica", 12)
    canvas.drawString(60, 530, "A queen wore it.", charSpace=0.01)
    canvas.save()
    assert [(s.source.heading, s.text) for s in read({"a.pdf": saved.getvalue()}).sentences] == [
        (None, "It held oil, and was found in a Roman grave."),
        ("Gold Ring", "Gold Ring: A queen wore it."),
    ]
