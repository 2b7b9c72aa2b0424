"""Learning how a domain says each slot in one clause: "serves {} food", "does not allow dogs"."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from odnlg_ros.acts.act import TYPE_KEYS, Act, Sense, Slot
from odnlg_ros.acts.clauses import DESCRIBING, Clause, purpose_of, usage_of
from odnlg_ros.acts.english import AUXILIARIES, FUNCTION_WORDS, plural, singular
from odnlg_ros.acts.lexicon import Fault, Lexicon
from odnlg_ros.acts.methods.tree_realiser import is_verb
from odnlg_ros.acts.tokens import SENTENCE_ENDS, Tokens, is_placeholder, spaced
from odnlg_ros.acts.training.delexicalise import Sample

KEPT = 3
_SUBJECTS = ("{name}", "it")
_JOINTS = (",", "and", "but", "that", "which")


def learn_clauses(samples: Sequence[Sample], lexicon: Lexicon) -> dict[str, list[Clause]]:
    found: dict[str, Counter[Clause]] = defaultdict(Counter)
    for sample in samples:
        if purpose_of(sample.act.kind) not in DESCRIBING or len(sample.act.entities) > 1:
            continue
        for words in _predicates(sample.tokens):
            slot = _only_slot(words, sample.act, lexicon)
            if slot and (clause := _clause(words, slot, lexicon)):
                found[usage_of(slot)][clause] += 1
    return {
        usage: [each for each, n in counts.most_common(KEPT) if 4 * n >= max(counts.values())]
        for usage, counts in sorted(found.items())
    }


def _predicates(tokens: Tokens) -> Iterator[Tokens]:
    """The stretches between joints whose subject is the thing described."""
    words: list[str] = []
    is_about_it = False
    for token in (*tokens, "."):
        if token in _SUBJECTS:
            is_about_it, words = words in ([], ["the"]), []
        elif token in _JOINTS or token in SENTENCE_ENDS:
            if words and is_about_it:
                yield tuple(words)
            has_new_subject = bool(words) and not _verb(words)
            is_about_it = is_about_it and not has_new_subject and token not in SENTENCE_ENDS
            words = []
        elif words or token != "also":
            words.append(token)


def _verb(words: Sequence[str]) -> tuple[str, bool, int] | None:
    """The lemma, whether it is negated, and how many words they take."""
    first, second, third = (*words, "", "")[:3]
    if first == "is":
        return "be", second == "not", 1 + (second == "not")
    if first == "has":
        return "have", False, 1
    if (first, second) == ("does", "not") and is_verb(third):
        return third, True, 3
    lemma = singular(first)
    return (lemma, False, 1) if plural(lemma) == first and is_verb(lemma) else None


def _only_slot(words: Tokens, act: Act, lexicon: Lexicon) -> Slot | None:
    """The slot that the words say rightly, if they say nothing else."""
    for slot in act.slots:
        if slot.sense is Sense.VALUE and slot.placeholder not in words:
            continue
        is_sayable = slot.sense in (Sense.VALUE, Sense.YES, Sense.NO)
        if is_sayable and set(lexicon.faults(words, Act("inform", (slot,)))) <= {Fault.SWAPPED}:
            return slot
    return None


def _clause(words: Tokens, slot: Slot, lexicon: Lexicon) -> Clause | None:
    verb = _verb(words)
    if not verb or words[-1] in FUNCTION_WORDS or any(word in "{}" for word in words):
        return None
    lemma, negated, length = verb
    if slot.key in TYPE_KEYS or not AUXILIARIES.union(lexicon.nouns).isdisjoint(words[length:]):
        return None
    # Plain sentences put negated clauses last, so they must know of every negation.
    if negated != (slot.sense is Sense.NO) or any(":" in w and is_placeholder(w) for w in words):
        return None
    return Clause(
        lemma, spaced(words[length:], lexicon.casing).replace(slot.placeholder, "{}"), negated
    )
