"""Drawing how an SC-LSTM uses up an act's slots, word by word."""

from html import escape

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.methods.recurrent import SemanticLstm
from odnlg_ros.acts.model import ActModel
from odnlg_ros.acts.tokens import END, START
from odnlg_ros.errors import OdnlgError

CELL, MARGIN = 26, 190


def alignment_svg(model: ActModel, act: Act) -> str:
    """A row for each slot and a column for each word. A row fades where the slot is said."""
    if model.method != "sc-lstm" or not isinstance(model.network, SemanticLstm):
        raise OdnlgError(f"{model.folder.path} has no alignments: train with --method sc-lstm")
    candidates = list(model.overgenerator().candidates(act)) if model.domain.knows(act) else []
    if not candidates or not act.slots:
        raise OdnlgError("the network cannot word this act: choose slots that it was trained on")
    tokens = (START, *max(candidates, key=lambda candidate: candidate.score).tokens, END)
    left = model.network.alignment(act, tokens)
    bottom = CELL * len(act.slots) + 10
    shapes = []
    for row, slot in enumerate(act.slots):
        y = 10 + row * CELL
        shapes.append(f'<text x="{MARGIN - 6}" y="{y + 17}">{escape(slot.feature)}</text>')
        shapes += [
            f'<rect x="{MARGIN + column * CELL}" y="{y}" width="{CELL}" height="{CELL}" '
            f'stroke="#ccc" fill="#1f5fa8" fill-opacity="{amount:.2f}"/>'
            for column, amount in enumerate(left[:, row])
        ]
    for column, token in enumerate(tokens):
        place = f"translate({MARGIN + column * CELL + 17} {bottom + 8}) rotate(-60)"
        shapes.append(f'<text transform="{place}">{escape(token)}</text>')
    size = f'width="{MARGIN + CELL * len(tokens) + 10}" height="{bottom + 130}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" '
            'font-size="13" text-anchor="end">',
            "<title>How much of each slot is left after each word</title>",
            f'<rect {size} fill="white"/>',
            *shapes,
            "</svg>\n",
        ]
    )
