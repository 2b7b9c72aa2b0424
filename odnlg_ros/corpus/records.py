"""Fields that name their own subject in one of their number: "Title: ...", then "Date: ..."."""

from collections.abc import Iterator

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.scene import Field


def named_records(
    section: list[Paragraph], language: Conventions
) -> list[tuple[str, list[Paragraph]]]:
    """Each record's name, with its fields. A record ends at prose, or where a label comes again."""
    found = []
    for record in _records(section):
        names = (f.value for f, _ in record if language.patterns["naming"].fullmatch(f.label))
        if len(record) > 1 and (name := next(names, None)):
            found.append((name.removesuffix("."), [paragraph for _, paragraph in record]))
    return found


def _records(section: list[Paragraph]) -> Iterator[list[tuple[Field, Paragraph]]]:
    record: dict[str, tuple[Field, Paragraph]] = {}
    for paragraph in section:
        structure = paragraph.sentences[0].structure
        field = structure.fields[0] if structure and structure.kind == "field" else None
        if record and (not field or field.label in record):
            yield list(record.values())
            record = {}
        if field:
            record[field.label] = field, paragraph
    yield list(record.values())
