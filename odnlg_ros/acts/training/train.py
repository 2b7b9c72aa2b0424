"""Example files and template files to a model folder."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors.numpy import save_file
from tqdm import tqdm

from odnlg_ros.acts.lexicon import Lexicon
from odnlg_ros.acts.model import KIND, METHODS, ActModel
from odnlg_ros.acts.rerank import Reranker
from odnlg_ros.acts.templates import SUFFIXES, read_rules
from odnlg_ros.acts.tokens import is_placeholder
from odnlg_ros.acts.training import ranker
from odnlg_ros.acts.training.alignment import align
from odnlg_ros.acts.training.delexicalise import Sample, sample_of
from odnlg_ros.acts.training.files import Row, read_rows
from odnlg_ros.acts.training.lexicon import learn_lexicon
from odnlg_ros.acts.training.predicates import learn_clauses
from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.draft import Draft, drafting

MAX_TOKENS = 150
PHRASEBOOK_ACTS, PHRASEBOOK_BEAM = 4000, 44


def train(
    paths: Sequence[Path], out: Path, method: str = "default", ratings: Path | None = None
) -> dict[str, Any]:
    """Returns what the manifest records about the model."""
    if method not in METHODS:
        raise OdnlgError(f"no method is called {method!r}; choose from {', '.join(METHODS)}")
    if ratings and method != "planner":
        raise OdnlgError("only the planner learns from ratings; add --method planner")
    rules = [rule for path in paths if path.suffix.lower() in SUFFIXES for rule in read_rules(path)]
    rows = [row for path in paths if path.suffix.lower() not in SUFFIXES for row in read_rows(path)]
    samples = usable_samples(rows)
    if not samples and (rows or method not in ("default", "templates")):
        raise OdnlgError(
            "there is nothing to learn from: a sentence must have each value of its act, "
            "spelt as the act spells it"
        )
    method = method if samples else "templates"
    with drafting(out, KIND) as draft:
        draft.info.update(method=method, rows=len(rows), used=len(samples), templates=len(rules))
        draft.write_json("templates.json", rules)
        lexicon = _write_domain(draft, samples)
        if method == "planner":
            _write_ranker(draft, samples, ActModel(draft.folder), ratings)
        if method == "dbn":
            _write_alignments(draft, samples, lexicon)
        if method in ("default", "rnn", "sc-lstm"):
            _write_network(draft, samples, lexicon, is_semantic=method == "sc-lstm")
        if method == "default":
            _write_phrasebook(draft, rows, ActModel(draft.folder))
    return draft.info


def usable_samples(rows: Sequence[Row]) -> list[Sample]:
    """A sentence that paraphrases a value would teach the generators to leave values out."""
    return [
        sample
        for sample in map(sample_of, rows)
        if 0 < len(sample.tokens) <= MAX_TOKENS
        and sum(map(is_placeholder, sample.tokens)) == len(sample.act.values)
    ]


def _write_domain(draft: Draft, samples: Sequence[Sample]) -> Lexicon:
    lexicon = learn_lexicon(samples)
    examples = [(s.act.kind, " ".join(sorted(s.act.features)), " ".join(s.tokens)) for s in samples]
    learned = learn_clauses(samples, lexicon)
    draft.write_json("examples.json", examples)
    draft.write_json("lexicon.json", asdict(lexicon))
    draft.write_json("clauses.json", {k: list(map(asdict, each)) for k, each in learned.items()})
    return lexicon


def _write_ranker(
    draft: Draft, samples: Sequence[Sample], model: ActModel, ratings: Path | None
) -> None:
    by_act = ranker.rated_preferences(ratings) if ratings else {}
    rated = [preference for preferences in by_act.values() for preference in preferences]
    written = ranker.written_preferences(samples, model.phrasing)
    draft.info.update(rated_pairs=len(rated), written_pairs=len(written))
    draft.write_json("ranker.json", ranker.rank_boost(rated + written))


def _write_alignments(draft: Draft, samples: Sequence[Sample], lexicon: Lexicon) -> None:
    alignments = align(samples, lexicon)
    stored = [[(stack, " ".join(phrase)) for stack, phrase in each] for each in alignments]
    draft.write_json("alignments.json", stored)


def _write_network(
    draft: Draft, samples: Sequence[Sample], lexicon: Lexicon, is_semantic: bool
) -> None:
    from odnlg_ros.acts.training.networks import train_network  # The other methods need no torch.

    symbols, weights = train_network(is_semantic, samples, lexicon, draft.checkpoints)
    draft.write_json("symbols.json", asdict(symbols))
    save_file(weights, draft.data / "network.safetensors")


def _write_phrasebook(draft: Draft, rows: Sequence[Row], model: ActModel) -> None:
    """Search now, and more widely, for the commonest acts, so that the robot only looks them up."""
    acts = {row.act.signature: row.act for row in rows if model.domain.knows(row.act)}
    counts = Counter(row.act.signature for row in rows if row.act.signature in acts)
    reranker = Reranker(model.overgenerator(PHRASEBOOK_BEAM), model.domain)
    common = tqdm(counts.most_common(PHRASEBOOK_ACTS), desc="phrasebook", unit="act")
    draft.write_json("phrasebook.json", {name: reranker.best(acts[name]) for name, _ in common})
