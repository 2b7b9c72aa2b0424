"""Telling whether a corrections file was edited or damaged, by comparing it with the last."""

from odnlg_ros.curating.bans import holds
from odnlg_ros.curating.corrections import Entry, key_of, place_of
from odnlg_ros.curating.headings import BAN, QUESTION
from odnlg_ros.curating.kept import Version
from odnlg_ros.curating.lines import has_stop
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.terms import words


def lost_entries(before: Version, after: Version) -> list[Entry]:
    """The entries that no longer have any of their questions, words or banned text."""
    left = {(e.role, key_of(e.role, text)) for e in after.corrections.entries for text in e.texts}
    bans = after.corrections.of(BAN)
    left |= {(BAN, key_of(BAN, line)) for ban in bans for line in ban.typed.splitlines()}
    return [
        entry
        for entry in before.corrections.entries
        if left.isdisjoint((entry.role, key_of(entry.role, text)) for text in entry.texts)
    ]


def check_whole(before: Version, after: Version) -> None:
    """Raises OdnlgError if the file is cut short, or rows that are still in it no longer count."""
    lost = lost_entries(before, after)
    if _is_cut_short(before, after, lost):
        raise OdnlgError("it seems cut short; if it is whole, end its last row with a line break")
    if not lost:
        return
    rows = {
        tuple(cells.items())
        for sheet in after.grid.sheets
        for number, cells in sheet.rows.items()
        if not any((number, column) in sheet.unspeakable for column in cells)
    }
    lines, old_lines = set(after.grid.text.split("\n")), before.grid.lines
    swallowed = {_unquoted(line) for row in after.grid.lines for line in row[1:]}
    for entry in (entry for entry in lost if entry not in before.held):
        sheet, row, _ = entry.cell
        # A row under a merged answer is as it was, though that answer has been taken out.
        is_one_row = entry.value_cell is None or entry.value_cell.row == row
        is_unchanged = tuple(before.grid.sheets[sheet].rows[row].items()) in rows
        is_in_text = old_lines and all(
            line in lines or _unquoted(line) in swallowed for line in old_lines[row]
        )
        if (is_unchanged and is_one_row) or is_in_text:
            raise OdnlgError(
                f"what was {place_of(entry.source)} is still there but no longer counts; "
                "look above it for a changed heading or a stray quotation mark"
            )


def entries_in_broken_rows(before: Version, after: Version) -> list[Entry]:
    """The lost entries whose rows a comma or a formula has broken, and nobody has taken out."""
    lost = lost_entries(before, after)
    known = {tuple(cells.items()) for sheet in before.grid.sheets for cells in sheet.rows.values()}
    broken = after.corrections.broken_rows
    changed = [
        (list(map(words, cells.values())), (number, row) in broken)
        for number, sheet in enumerate(after.grid.sheets if lost else ())
        for row, cells in sheet.rows.items()
        if (number, row) in broken or before.held or tuple(cells.items()) not in known
    ]
    # One search of all the rows spares each entry that has really gone a search of each.
    everything = " ".join(word for cells, _ in changed for cell in cells for word in cell)

    # After one comma too many or too few, a ban stands alone in another column.
    shifted = list(map(words, after.corrections.unpaired))

    def is_in(own: list[str], role: str, cells: list[list[str]], is_broken: bool) -> bool:
        is_split = role == BAN and not any(holds(cell, own) for cell in cells)
        is_damaged = is_broken or is_split or (role == BAN and own in shifted)
        return is_damaged and holds([word for cell in cells for word in cell], own)

    return [
        entry
        for entry in lost
        if " ".join(own := words(entry.texts[0])) in everything
        and any(is_in(own, entry.role, *row) for row in changed)
    ]


def _is_cut_short(before: Version, after: Version, lost: list[Entry]) -> bool:
    """A CSV file has no end mark but its last line break, which some programs leave out."""
    old, new = before.grid.text, after.grid.text
    if not old or not new or new.endswith("\n") or old.rstrip("\n") == new:
        return False
    last, old_lines = new.rpartition("\n")[2], old.split("\n")
    if last not in old_lines and any(line.startswith(last) for line in old_lines):
        return True
    had_break, widths = old.endswith("\n"), after.grid.widths
    # A program that gave every row all its cells would not leave one short.
    is_narrow = len(set(before.grid.widths) - {0}) == 1 and widths[-1] < widths[0]
    has_grown = not lost and len(after.corrections.entries) > len(before.corrections.entries)
    if (lost and had_break) or (is_narrow and not has_grown):
        return True
    expects_stop = had_break or all(has_stop(e.value) for e in before.corrections.of(QUESTION))
    return (
        expects_stop
        and last not in old_lines
        and any(
            last.endswith(answer.value) and not has_stop(answer.value)
            for answer in after.corrections.of(QUESTION)[-1:]
        )
    )


def _unquoted(line: str) -> str:
    return line.replace('"', "")
