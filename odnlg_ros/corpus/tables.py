"""Words a table's rows, which mean little without their column headings."""

from collections.abc import Iterator

from odnlg_ros.corpus.passage import Passage, Piece
from odnlg_ros.corpus.text import has_full_stop

Cell = list[Passage]
_MOST_WORDS = 12  # In a cell that holds a value, as against prose.


def table_passages(rows: list[list[Cell]], has_header: bool) -> Iterator[Passage]:
    """A row of values reads "Planet: Mars; Moons: 2". A table of prose reads cell by cell."""
    has_header = has_header and len(rows) > 1 and len(rows[0]) > 1 and _holds_values(rows[0])
    names = [_text(cell) for cell in rows[0]] if has_header else []
    for row in rows[has_header:]:
        passages = [passage for cell in row for passage in cell]
        if sum(map(bool, row)) < 2 or not _holds_values(row):
            yield from passages
            continue
        values = [_text(cell) for cell in row]
        if len(names) == len(values):
            pairs = zip(names, values, strict=True)
            text = "; ".join(
                f"{name}: {value}" if name else value for name, value in pairs if value
            )
        else:
            first, *rest = filter(None, values)
            text = f"{first.rstrip(':')}: {'; '.join(rest)}"
        text += "" if has_full_stop(text) else "."
        yield Passage([Piece(text, passages[0].pieces[0].source)])


def _text(cell: Cell) -> str:
    return ", ".join(passage.text for passage in cell)


def _holds_values(row: list[Cell]) -> bool:
    sizes = [(text.count(" ") + 1, has_full_stop(text)) for text in map(_text, row)]
    return all(words <= (3 if is_sentence else _MOST_WORDS) for words, is_sentence in sizes)
