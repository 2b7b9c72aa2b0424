"""Learning from a domain's sentences what its words mean."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from odnlg_ros.acts.act import Sense
from odnlg_ros.acts.clauses import Purpose, purpose_of
from odnlg_ros.acts.domain import LARGE_CORPUS
from odnlg_ros.acts.english import FUNCTION_WORDS, PREPOSITIONS, name_words, plural, singular
from odnlg_ros.acts.lexicon import Lexicon, frames, lead_ins, licences_held
from odnlg_ros.acts.senses import NEGATIONS, NEVER_CUES, read_senses
from odnlg_ros.acts.tokens import SENTENCE_ENDS, is_placeholder, tokenise
from odnlg_ros.acts.training.delexicalise import Sample


def learn_lexicon(samples: Sequence[Sample]) -> Lexicon:
    counts = Counter(token for sample in samples for token in sample.tokens)
    vocabulary = sorted(word for word in counts if word.isalpha())
    least = 2 if len(samples) >= LARGE_CORPUS else 1
    seen_frames = Counter(frame for sample in samples for frame in frames(sample.tokens))
    usual_frames = {frame for frame, count in seen_frames.items() if count >= least}
    nouns = _nouns(samples)
    values = _values(samples, counts) - set(nouns)
    cues = _cues(samples, set(vocabulary), values)
    lexicon = Lexicon(
        cues=cues,
        sense_words={},
        licences=_licences(samples, cues),
        values=sorted(values),
        nouns=nouns,
        frames=sorted(usual_frames.union(*(lead_ins(sample.tokens) for sample in samples))),
        negative_kinds=_negative_kinds(samples),
        casing=_casing(samples),
        vocabulary=vocabulary,
        is_uncased=sum(sample.row.sentence.islower() for sample in samples) > len(samples) / 2,
    )
    return replace(lexicon, sense_words=_sense_words(samples, lexicon))


def _words(sample: Sample) -> set[str]:
    return {word for token in sample.tokens for word in token.split("-") if word.isalpha()}


def _cues(
    samples: Sequence[Sample], vocabulary: set[str], values: set[str]
) -> dict[str, list[str]]:
    """For each slot, the few nouns that between them cover its valueless mentions."""
    names = {
        s.key: s.name for each in samples for s in each.act.slots if s.sense is not Sense.VALUE
    }
    barred = (NEVER_CUES | values) - names.keys()
    forms = defaultdict(set)
    stems = []
    for sample in samples:
        words = _words(sample) - barred
        stems.append({singular(word) for word in words})
        for word in words:
            forms[singular(word)].add(word)
    cues = {}
    for key, name in names.items():
        senses = [{slot.sense for slot in each.act.slots if slot.key == key} for each in samples]
        present = [words for words, has in zip(stems, senses, strict=True) if has - {Sense.VALUE}]
        absent = [words for words, has in zip(stems, senses, strict=True) if not has]
        chosen = _cover(present, absent, {singular(w) for w in name_words(name, vocabulary)})
        cues[key] = sorted(
            word
            for stem in chosen
            if _reads_true(forms[stem], key, samples)
            for word in forms[stem]
        )
    return cues


def _cover(present: list[set[str]], absent: list[set[str]], own: set[str]) -> list[str]:
    elsewhere = Counter(word for words in absent for word in words)
    chosen: list[str] = []
    uncovered = present
    while uncovered:
        scores = {}
        for word, count in Counter(word for words in uncovered for word in words).items():
            rate = elsewhere[word] / max(1, len(absent))
            share = count / len(present)
            is_telling = rate < share / 2 if word in own else count > 1 and rate < share / 12
            if share >= 0.08 and is_telling:
                scores[word] = count / len(uncovered) - rate + 0.2 * (word in own)
        best = max(sorted(scores), key=scores.__getitem__, default=None)
        if best is None or scores[best] < 0.3:
            break
        chosen.append(best)
        uncovered = [words for words in uncovered if best not in words]
    return chosen


def _reads_true(words: set[str], key: str, samples: Sequence[Sample]) -> bool:
    """False for a word such as "closed", which is a no without a negation."""
    right = wrong = 0
    for sample in samples:
        senses = [slot.sense for slot in sample.act.slots if slot.key == key]
        is_plain = purpose_of(sample.act.kind) not in (Purpose.NO_MATCH, Purpose.ONLY_MATCH)
        if senses in ([Sense.YES], [Sense.NO]) and is_plain:
            for mention in read_senses(sample.tokens, dict.fromkeys(words, key)).mentions:
                right += mention.sense is senses[0]
                wrong += mention.sense in (Sense.YES, Sense.NO) and mention.sense is not senses[0]
    return wrong <= right / 4


def _sense_words(samples: Sequence[Sample], lexicon: Lexicon) -> dict[str, list[str]]:
    words: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        held = licences_held(sample.act)
        for mention in lexicon.read(sample.tokens, sample.act).mentions:
            if mention.sense and (name := f"{mention.key}={mention.sense.value}") in held:
                words[name].update(word for word in mention.clause if word.isalpha())
    return {name: sorted(seen) for name, seen in sorted(words.items())}


def _licences(samples: Sequence[Sample], cues: dict[str, list[str]]) -> dict[str, list[str]]:
    held = [frozenset(licences_held(sample.act)) for sample in samples]
    holders, users = defaultdict(set), defaultdict(set)
    for number, sample in enumerate(samples):
        for licence in held[number]:
            holders[licence].add(number)
        for token in sample.tokens:
            if token[0].isalpha() and token not in FUNCTION_WORDS and token not in NEGATIONS:
                users[token].add(number)
    licences = {word: _licence(users[word], holders, len(samples)) for word in sorted(users)}
    for key in cues:
        if f"{key}=yes" in holders or f"{key}=no" in holders:
            licences |= {word: [k for k in cues if word in cues[k]] for word in cues[key]}
    for name, key in sorted({(slot.name, slot.key) for each in samples for slot in each.act.slots}):
        # A slot may always be called by its name, and only `near` may be put as "near".
        for word in name_words(name, users):
            if licences.get(word) or (word == key and word in PREPOSITIONS):
                licences[word] = sorted({*licences.get(word, ()), key})
    return {word: needed for word, needed in licences.items() if needed}


def _licence(users: set[int], holders: dict[str, set[int]], total: int) -> list[str]:
    """Up to three slots or kinds without which the word is twenty times rarer."""
    chosen: list[str] = []
    covered: set[int] = set()
    for _ in range(3):
        rest = users - covered
        gains = {
            name: len(rest & rows) / len(rest) - len(rows) / total
            for name, rows in sorted(holders.items())
            if name not in chosen
        }
        if not gains:
            break
        chosen.append(max(gains, key=gains.__getitem__))
        covered |= holders[chosen[-1]]
        if total - len(covered) < 0.05 * total:
            break
        inside = len(users & covered) / len(covered)
        if len(users - covered) / (total - len(covered)) <= inside / 20:
            return chosen + _also(users - covered, covered, holders, inside / 2)
    return []


def _also(
    rest: set[int], covered: set[int], holders: dict[str, set[int]], rate: float
) -> list[str]:
    """Rare slots that use the word about as readily: "price" belongs to price and price range."""
    return sorted(
        name
        for name, rows in holders.items()
        if (uses := len(rest & rows)) > 1 and uses >= rate * len(rows - covered)
    )


def _values(samples: Sequence[Sample], counts: Counter[str]) -> set[str]:
    """All values but everyday words: one restaurant is called Range."""
    values = Counter(slot.value for sample in samples for slot in sample.act.values.values())
    uses: Counter[str] = Counter()
    for value, count in values.items():
        uses[" ".join(tokenise(value)).lower()] += count
    telling = {value for value, count in uses.items() if value and counts[value] <= 10 * count}
    return telling - FUNCTION_WORDS


def _nouns(samples: Sequence[Sample]) -> list[str]:
    """Where everything is of one type, its noun is true whether or not the act gives it."""
    types = {slot.value.lower() for sample in samples if (slot := sample.act.find("type"))}
    return [*types, *map(plural, types)] if len(types) == 1 else []


def _negative_kinds(samples: Sequence[Sample]) -> list[str]:
    negated = defaultdict(list)
    for sample in samples:
        if sample.act.slots and all(slot.sense is Sense.VALUE for slot in sample.act.slots):
            negated[sample.act.kind].append(not NEGATIONS.isdisjoint(sample.tokens))
    return sorted(
        kind
        for kind, seen in negated.items()
        if sum(seen) > 0.6 * len(seen) and purpose_of(kind) in (Purpose.OTHER, Purpose.DENY)
    )


def _casing(samples: Sequence[Sample]) -> dict[str, str]:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for sample in samples:
        for before, token in zip(sample.cased, sample.cased[1:], strict=False):
            if before not in SENTENCE_ENDS and not is_placeholder(token):
                spellings[token.lower()][token] += 1
    usual = {word: seen.most_common(1)[0][0] for word, seen in sorted(spellings.items())}
    return {word: spelling for word, spelling in usual.items() if spelling != word}
