import io

import pytest
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph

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
    """Each page is a list of (y, size, text), or None for a picture."""
    canvas = Canvas(saved := io.BytesIO(), **options)
    for page in pages:
        if page is None:
            canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)
        for y, size, text in page or ():
            canvas.setFont("Helvetica", size)
            canvas.drawString(60, y, text)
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
    template = PageTemplate("", [Frame(60, 60, 480, 600)])
    BaseDocTemplate(saved := io.BytesIO(), pageTemplates=[template]).build([Paragraph(text)])
    assert read({"a.pdf": saved.getvalue()}).texts == [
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
