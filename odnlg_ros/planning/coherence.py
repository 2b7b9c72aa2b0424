"""Features for whether a sentence is understood alone, and is worth saying after another."""

import numpy as np

from odnlg_ros.language.pack import Language
from odnlg_ros.language.terms import words
from odnlg_ros.linear import Features, Schema
from odnlg_ros.model.index import Index
from odnlg_ros.planning.query import Query
from odnlg_ros.vectors import unit

SENTENCE_SCHEMA = Schema(
    (
        *("fluency", "independence", "emptiness", "length", "opens_scene", "coverage"),
        *("pronoun", "points_back", "has_referent", "referent_asked"),
    )
)
PAIR_SCHEMA = SENTENCE_SCHEMA.plus(
    "similarity", "topic", "same_scene", "same_file", "next", "shared_terms", "repeated_terms"
)
SCHEMAS = {"understood": SENTENCE_SCHEMA, "sequel": PAIR_SCHEMA, "rival": PAIR_SCHEMA}


def _logit(chances: np.ndarray) -> np.ndarray:
    return np.asarray(np.log((chances + 0.01) / (1.01 - chances)))


def sentence_features(
    index: Index, language: Language, sentences: np.ndarray, query: Query | None
) -> Features:
    spoken = [words(index.texts[sentence]) or [""] for sentence in sentences]
    # What the opening pronoun was guessed to stand for. The question may have named it.
    guesses = [
        set(words(index.text_searched(sentence))) - set(own)
        for sentence, own in zip(sentences, spoken, strict=True)
    ]
    asked, pointing = set(query.words if query else ()), language.words["demonstrative"]
    held = index.by_sentence.holds(query.terms, sentences) @ query.weights if query else 0
    return {
        "fluency": _logit(index.fluency[sentences]),
        "independence": _logit(index.traits["independence"][sentences]),
        "emptiness": _logit(index.traits["emptiness"][sentences]),
        "length": index.traits["length"][sentences],
        "opens_scene": index.traits["opens_scene"][sentences],
        "pronoun": np.array([own[0] in language.pronouns for own in spoken]),
        "points_back": np.array([own[0] in pointing for own in spoken]),
        "has_referent": np.array([bool(guess) for guess in guesses]),
        "referent_asked": np.array([bool(guess & asked) for guess in guesses]),
        "coverage": held + np.zeros(len(sentences)),
    }


def pair_features(index: Index, lead: int, sentences: np.ndarray) -> Features:
    vectors = unit(index.search_vectors[[lead, *sentences]] - index.centre)
    mixtures = np.sqrt(index.mixtures[[lead, *sentences]].astype(np.float32))
    said, rows = set(index.terms[lead].tolist()), [set(index.terms[s].tolist()) for s in sentences]
    return {
        "similarity": vectors[1:] @ vectors[0],
        "topic": mixtures[1:] @ mixtures[0],
        "same_scene": index.scene_of[sentences] == index.scene_of[lead],
        "same_file": index.file_of[sentences] == index.file_of[lead],
        "next": sentences == lead + 1,
        "shared_terms": np.log1p([index.by_sentence.idf[list(row & said)].sum() for row in rows]),
        "repeated_terms": np.array([len(row & said) / max(len(row), 1) for row in rows]),
    }


def keeps_to_subject(index: Index, lead: int, sentences: np.ndarray, query: Query) -> np.ndarray:
    """Whether each sentence goes on about what was asked, and not merely about something like it.

    It does if it opens with a word of the question or the lead, has all of the question's words
    that the lead has, or points back.
    """
    held = index.by_sentence.holds(query.terms, np.array([lead, *sentences]))
    given = {*query.terms.tolist(), *index.terms[lead].tolist()}
    opens_given = [not given.isdisjoint(index.terms[s][:1].tolist()) for s in sentences]
    covers = (held[1:] >= held[0]).all(axis=1) & held[0].any()
    leans = index.leans[sentences] | (index.traits["independence"][sentences] < 0.5)
    return np.asarray(np.array(opens_given) | covers | leans)
