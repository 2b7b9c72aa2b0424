"""What each sentence is like: its role, whether it stands alone, whether it may be spoken."""

import re
from collections.abc import Sequence

import numpy as np

from odnlg_ros.corpus.scene import Scene
from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.linear import Features
from odnlg_ros.script.statements import Statement
from odnlg_ros.training.barring import Bars, matching
from odnlg_ros.training.judging import FAULTS, chance_of_none
from odnlg_ros.vectors import sigmoid

# Faults that the classifiers pass over: a capital-less start to a punctuated sentence, a question
# inside (but not one before its answer), an open quotation, a quotation's credit.
_FRAGMENT = re.compile(r"^[a-z]+ .*\.$|\? [^\WA-Z\d]|[“\"(][^?]*\? \w|“[^”]*$|^[—-]")
_NAME = re.compile(r"(?<=[^.!?] )[A-ZÀ-Þ][a-zß-ÿ]")


def find_traits(
    scenes: Sequence[Scene],
    tidy: Sequence[str],
    statements: Sequence[Statement],
    verdicts: np.ndarray,
    language: Language,
) -> tuple[Features, list[str]]:
    """The traits, and for each sentence why it is barred, or ""."""
    openings = [statement.text for statement in statements]
    bars = Bars([sentence for scene in scenes for sentence in scene.sentences], tidy, language)
    faults, independence = verdicts[:, : len(FAULTS)], verdicts[:, -1]
    is_marred = matching(language.patterns["self_reference"], openings) | matching(
        _FRAGMENT, openings
    )
    fluency = chance_of_none(faults) * np.where(is_marred, 0.4, 1)
    propriety = chance_of_none(faults[:, [FAULTS.index("personal"), FAULTS.index("visual")]])
    places = np.concatenate([np.arange(len(scene.sentences)) for scene in scenes])
    lengths = np.array([max(1, len(words(text))) for text in openings])
    reasons = bars.reasons(fluency, propriety)
    traits = {
        "speakable": reasons == "",
        "leans": np.array([bool(statement.fault) for statement in statements]),
        "points_back": np.array([statement.points_back for statement in statements]),
        "fluency": fluency,
        "independence": sigmoid(independence),
        "emptiness": sigmoid(faults[:, FAULTS.index("empty")]),
        "length": np.log(lengths),
        "brevity": 1 / lengths,
        "opens_scene": places == 0,
        "after_question": bars.after_set_up(),
        "names": np.log1p([len(_NAME.findall(text)) for text in openings]),
        **{role: matching(pattern, openings) for role, pattern in language.sentence_roles.items()},
    }
    return traits, reasons.tolist()
