"""Seeded inputs of any size for the speed benchmark."""

import csv
import html
import json
import random
import re
import textwrap
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.curating.gist import plain_words
from odnlg_ros.resources import demo_sources

QUESTIONS = Path(__file__).with_name("questions")
DEMO_QUESTIONS = QUESTIONS / "demo.jsonl"
DOCUMENT_KINDS = ("srt", "txt", "md", "html", "docx", "pdf")
PARAGRAPHS_A_HEADING = 4


def questions_in(*files: Path) -> list[str]:
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    asked = (json.loads(line).get("question") for line in lines)
    return list(dict.fromkeys(f"{question.rstrip('?.')}?" for question in asked if question))


@cache
def many_questions() -> list[str]:
    """Some ten thousand: this project's, less the demo's, and each again with places put in."""
    asked = questions_in(*sorted(set(QUESTIONS.glob("*.jsonl")) - {DEMO_QUESTIONS}))
    random.Random(0).shuffle(asked)
    placed = (f"{q[:-1]}{place}?" for place in ("", " on Mars", " in the museum") for q in asked)
    return list({plain_words(question): question for question in placed}.values())


def write_document(path: Path, words: int) -> None:
    """The demo's sentences, drawn at random, in the format that the suffix names."""
    sentences, draw, paragraphs = _demo_sentences(), random.Random(0), []
    while words > 0:
        paragraphs.append(draw.sample(sentences, 5))
        words -= sum(len(sentence.split()) for sentence in paragraphs[-1])
    if path.suffix == ".srt":
        _write_subtitles(path, [sentence for paragraph in paragraphs for sentence in paragraph])
        return
    blocks = []  # Each is its text, and whether it is a heading.
    for number, paragraph in enumerate(paragraphs):
        if number % PARAGRAPHS_A_HEADING == 0:
            blocks.append((" ".join(paragraph[0].split()[:3]).title(), True))
        blocks.append((" ".join(paragraph), False))
    {".docx": _write_word, ".pdf": _write_pdf}.get(path.suffix, _write_text)(path, blocks)


def write_sheet(path: Path, rows: int, sentences: Sequence[str]) -> list[str]:
    """A tenth bans, a tenth pronunciations and the rest answers, whose questions are returned."""
    draw, tenth = random.Random(0), rows // 10
    asked = many_questions()[: rows - 2 * tenth]
    words = sorted(set(re.findall(r"\b[a-z]{6,}\b", " ".join(sentences))))
    # A tenth of the corpus at most, so that there is still something to answer from.
    sentences = sorted({plain_words(sentence): sentence for sentence in sentences}.values())
    bans = draw.sample(sentences, min(tenth, len(sentences) // 10))
    table = [
        ["Question", "Answer", "Ban", "Word", "Say as"],
        *([question, draw.choice(_demo_sentences()), "", "", ""] for question in asked),
        *(["", "", sentence, "", ""] for sentence in bans),
        *(["", "", "", word, f"{word}h"] for word in draw.sample(words, min(tenth, len(words)))),
    ]
    _write_table(path, table)
    return asked


def write_log(path: Path, kib: int) -> None:
    """In two halves, as a robot leaves it. A few questions are common, and most are rare."""
    asked, draw = many_questions(), random.Random(0)
    for file in (path.with_name(f"{path.name}.1"), path):
        with file.open("w", encoding="utf-8") as log:
            while log.tell() < kib * 512 - 1024:
                question, answered = (
                    asked[int(len(asked) ** draw.random()) - 1],
                    draw.random() < 0.6,
                )
                record = {
                    "day": date.today().isoformat(),
                    "question": question,
                    "understood_as": question,
                    "move": "answer" if answered else "decline",
                    "confidence": 0.9 if answered else 0.1,
                    "answer": " ".join(draw.sample(_demo_sentences(), 2 if answered else 0)),
                }
                print(json.dumps(record), file=log)


def acts_with_sentences(count: int, seed: int = 0) -> list[tuple[str, str]]:
    phrases = {
        "floor": ("is on floor {}", "can be found on floor {}"),
        "theme": ("is about {}", "tells the story of {}"),
        "wing": ("is in the {} wing", "lies in the {} wing"),
        "price": ("costs {} pounds", "is {} pounds to enter"),
        "guide": ("is shown by {}", "has {} as its guide"),
    }
    values = {
        "floor": range(2, 9),
        "theme": ("fossils", "steam", "flight", "printing"),
        "wing": ("north", "south", "east", "west"),
        "price": range(10, 30),
        "guide": ("a robot", "a volunteer"),
    }
    draw, examples = random.Random(seed), []
    for letter in islice(cycle("BCDEFG"), count):
        slots = {s: draw.choice(values[s]) for s in draw.sample(list(values), draw.randint(1, 3))}
        said = " and ".join(draw.choice(phrases[slot]).format(v) for slot, v in slots.items())
        listed = ";".join(f"{slot}='{value}'" for slot, value in slots.items())
        examples.append((f"inform(name='Hall {letter}';{listed})", f"Hall {letter} {said}."))
    return examples


def write_examples(path: Path, count: int, seed: int = 0) -> None:
    _write_table(path, [("act", "sentence"), *acts_with_sentences(count, seed)])


@cache
def _demo_sentences() -> list[str]:
    return [s.text for scene in read_corpus([demo_sources()]).scenes for s in scene.sentences]


def _write_table(path: Path, rows: Sequence[Sequence[str]]) -> None:
    if path.suffix == ".xlsx":
        from openpyxl import Workbook

        book = Workbook()
        for row in rows:
            book.active.append([cell or None for cell in row])
        book.save(path)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)


def _write_subtitles(path: Path, sentences: list[str]) -> None:
    def clock(time_s: int) -> str:
        return f"{time_s // 3600:02}:{time_s // 60 % 60:02}:{time_s % 60:02},000"

    lines = textwrap.wrap(" ".join(sentences), 70)
    cues = (f"{n + 1}\n{clock(2 * n)} --> {clock(2 * n + 2)}\n{t}\n" for n, t in enumerate(lines))
    path.write_text("\n".join(cues), "utf-8")


def _write_text(path: Path, blocks: list[tuple[str, bool]]) -> None:
    forms = {".txt": ("{}", "{}"), ".md": ("{}", "## {}"), ".html": ("<p>{}</p>", "<h2>{}</h2>")}
    escape = html.escape if path.suffix == ".html" else textwrap.fill
    written = (forms[path.suffix][is_heading].format(escape(text)) for text, is_heading in blocks)
    path.write_text("\n\n".join(written), "utf-8")


def _write_word(path: Path, blocks: list[tuple[str, bool]]) -> None:
    from docx import Document

    document = Document()
    for text, is_heading in blocks:
        document.add_paragraph(text, "Heading 2" if is_heading else None)
    document.save(str(path))


def _write_pdf(path: Path, blocks: list[tuple[str, bool]]) -> None:
    from reportlab.lib.styles import getSampleStyleSheet
    from reportlab.platypus import Paragraph, SimpleDocTemplate

    styles = getSampleStyleSheet()
    SimpleDocTemplate(str(path)).build(
        [
            Paragraph(html.escape(text), styles["Heading2" if is_heading else "BodyText"])
            for text, is_heading in blocks
        ]
    )
