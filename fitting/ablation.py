"""What each group of signals adds: the last stages are refitted without it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fitting.cases import Case
from fitting.ranker import fit_answers
from odnlg_ros.planning.coefficients import Linear, Signals
from odnlg_ros.planning.reading import Candidates

GROUPS = {
    "nothing": "$^",
    "the topic mixture": "topic",
    "word overlap": "bm25|coverage|worst_gap|pairs|early_match|novelty|echo|lacks_",
    "sentence and token vectors": "dense|standing|agreement|tokens|sentence_vector",
    "roles and discourse": r"\w+:|defines_|lead_|after_question|opens_scene|preview|fluency"
    "|independence|adds_little|stranded|cause|naming|quantity|time|manner|names",
    "the reranker's inner states": "reranker_state|span_",
    "the whole reranker": "reranker|span_",
    "the extractor": "extract_",
}


def print_ablation(cases: Sequence[Case], finalists: Sequence[Candidates], chat: Linear) -> None:
    """The finalists stay as they are, so a group's part in finding them is not counted."""
    for name, pattern in GROUPS.items():
        print(f"without {name}:")
        # The earlier stages' own scores would bring every group back in.
        gone = re.compile(f"shortlist|reranked|{pattern}")
        blanked = [replace(s, signals=_blanked(s.signals, gone)) for s in finalists]
        if name == "the topic mixture":
            fit_answers([_without_mixture(case) for case in cases], blanked, chat)
        else:
            fit_answers(cases, blanked, chat)


def _blanked(signals: Signals, gone: re.Pattern[str]) -> Signals:
    return {name: 0 * value if gone.match(name) else value for name, value in signals.items()}


def _without_mixture(case: Case) -> Case:
    return replace(case, query=replace(case.query, mixture=0 * case.query.mixture))
