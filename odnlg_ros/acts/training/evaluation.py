"""Scoring a model on held-out examples."""

import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from odnlg_ros.acts.act import Act
from odnlg_ros.acts.lexicon import Fault
from odnlg_ros.acts.model import ActModel
from odnlg_ros.acts.speaker import VARIANTS, ActSpeaker, Text
from odnlg_ros.acts.tokens import ngrams
from odnlg_ros.acts.training.audit import audit
from odnlg_ros.acts.training.bleu import corpus_bleu
from odnlg_ros.acts.training.files import read_rows
from odnlg_ros.acts.training.rnnlg import Item, Rnnlg


@dataclass
class Case:
    act: Act
    references: list[str]
    item: Item | None
    texts: list[Text]
    seconds: float


def mteval_tokens(text: str) -> str:
    """Lower case, split as by the mteval-v13a script that scores E2E."""
    marks = r"[{-~\[-`!-&(-+:-@/]|(?<!\d)[.,]|[.,](?!\d)|(?<=\d)-"
    return " ".join(re.sub(marks, r" \g<0> ", text.lower()).split())


def evaluate(model: ActModel, path: Path, resource: Path | None = None) -> dict[str, Any]:
    """With RNNLG's `resource` folder, by its protocol; otherwise as E2E is, an item per act."""
    rows, speaker = read_rows(path), model.speaker()
    rnnlg = Rnnlg(resource, path.resolve().parent.name) if resource else None
    if rnnlg:
        items = zip(rows, rnnlg.references(path), strict=True)
        cases = [_case(speaker, row.act, references, item) for row, (item, references) in items]
    else:
        grouped = defaultdict(list)
        for row in rows:
            grouped[row.act].append(mteval_tokens(row.sentence))
        cases = [_case(speaker, act, references, None) for act, references in grouped.items()]
    seen = {example.features for example in model.domain.examples}
    unseen = [case for case in cases if case.act.features not in seen]
    return {
        "method": model.method,
        "protocol": "rnnlg" if rnnlg else "mteval",
        "all": _scores(cases, model, rnnlg),
        "unseen": _scores(unseen, model, rnnlg) if unseen else None,
    }


def _case(speaker: ActSpeaker, act: Act, references: list[str], item: Item | None) -> Case:
    start = time.perf_counter()
    texts = list(islice(speaker.texts(act), VARIANTS))
    return Case(act, references, item, texts, time.perf_counter() - start)


def _scores(cases: Sequence[Case], model: ActModel, rnnlg: Rnnlg | None) -> dict[str, float]:
    split: Callable[[str], str] = rnnlg.from_prose if rnnlg else mteval_tokens
    outputs = [(case, [split(each.text) for each in case.texts]) for case in cases]
    said = Counter((case.act, each) for case in cases for each in case.texts)
    faults = Counter[Fault]()
    for (act, each), count in said.items():
        faults.update(dict.fromkeys(audit(each.text, act, model.domain.lexicon), count))
    scores = {
        "acts": len(cases),
        "bleu_top5": corpus_bleu((texts, case.references) for case, texts in outputs),
        "bleu_top1": corpus_bleu((texts[:1], case.references) for case, texts in outputs),
    }
    if rnnlg:
        items = [(case.item, texts) for case, texts in outputs if case.item]
        scores["slot_error_pct"] = rnnlg.slot_error(items)[0]
        scores["slot_error_top1_pct"] = rnnlg.slot_error([(i, each[:1]) for i, each in items])[0]
        scores["bleu_top5_with_stop"] = corpus_bleu(
            ([rnnlg.from_prose(each.text, keep_stop=True) for each in case.texts], case.references)
            for case in cases
        )
    return scores | {
        **{f"{fault.name.lower()}_pct": 100 * faults[fault] / said.total() for fault in Fault},
        "texts_per_act": said.total() / len(cases),
        "variation": statistics.fmean(_variation(texts) for _, texts in outputs),
        "fallback_pct": 100 * sum(n for (_, t), n in said.items() if t.is_fallback) / said.total(),
        "median_ms": 1000 * statistics.median(case.seconds for case in cases),
    }


def _variation(texts: Sequence[str]) -> float:
    """The share of distinct word pairs among an act's texts: 0.2 if five are all the same."""
    pairs = [pair for text in texts for pair in ngrams(["", *text.split()], 2)]
    return len(set(pairs)) / max(1, len(pairs))
