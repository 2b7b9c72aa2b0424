"""Writing the evidence index, which `model.index` reads."""

from collections.abc import Sequence
from dataclasses import fields

import msgspec
import numpy as np

from odnlg_ros.corpus.scene import Scene
from odnlg_ros.linear import Features
from odnlg_ros.model.draft import Draft
from odnlg_ros.model.ragged import Ragged, starts_of
from odnlg_ros.model.script import NOTES, Note
from odnlg_ros.script.statements import Statement
from odnlg_ros.source import Source
from odnlg_ros.training.encoding import EncodedScene, TidyScene

# How much of each goes into the one vector that the whole corpus is searched by.
IN_CONTEXT, SCENE, POSED_QUESTION = 0.6, 0.3, 0.3


def write_sentences(
    draft: Draft,
    scenes: Sequence[Scene],
    tidy: Sequence[str],
    statements: Sequence[Statement],
    traits: Features,
) -> None:
    openings = [statement.text for statement in statements]
    sources = [sentence.source for scene in scenes for sentence in scene.sentences]
    columns = {f.name: [getattr(source, f.name) for source in sources] for f in fields(Source)}
    sentences = {
        "texts": openings,
        "texts_in_sequence": [None if a == b else a for a, b in zip(tidy, openings, strict=True)],
        "texts_searched": [statement.guess for statement in statements],
        "sources": {name: column for name, column in columns.items() if set(column) != {None}},
        "traits": list(traits),
    }
    draft.write_json("sentences.json", sentences)
    files = {file: number for number, file in enumerate(dict.fromkeys(columns["file"]))}
    draft.write_arrays(
        traits=np.array(list(traits.values()), np.float32),
        file_of=np.array([files[file] for file in columns["file"]], np.int32),
    )


def write_notes(
    draft: Draft, scenes: Sequence[Scene], statements: Sequence[Statement], bars: Sequence[str]
) -> None:
    """What a curator may want to know of each sentence. Answering does not read it."""
    originals = (sentence.text for scene in scenes for sentence in scene.sentences)
    notes = [
        Note(None if original == own.text else original, own.rewritten, own.fault, bar or None)
        for original, own, bar in zip(originals, statements, bars, strict=True)
    ]
    draft.write_json(NOTES, msgspec.to_builtins(notes))


def write_scenes(draft: Draft, scenes: Sequence[TidyScene], subjects: Sequence[str]) -> None:
    titles, keys = [scene.title for scene in scenes], [scene.key for scene in scenes]
    draft.write_json("scenes.json", {"titles": titles, "subjects": subjects, "keys": keys})
    draft.write_arrays(scene_starts=starts_of([len(scene.texts) for scene in scenes]))


def write_terms(draft: Draft, sentences: Sequence[list[str]], titles: Sequence[list[str]]) -> None:
    ids: dict[str, int] = {}
    terms, title_terms = (
        Ragged.of([[ids.setdefault(term, len(ids)) for term in row] for row in rows])
        for rows in (sentences, titles)
    )
    draft.write_json("terms.json", list(ids))
    draft.write_arrays(
        terms=terms.values,
        term_starts=terms.starts,
        title_terms=title_terms.values,
        title_term_starts=title_terms.starts,
    )


def write_vectors(
    draft: Draft, encoded: Sequence[EncodedScene], after_question: np.ndarray
) -> None:
    alone = np.concatenate([scene.sentence_vectors for scene in encoded])
    in_context = np.concatenate([scene.context_vectors for scene in encoded])
    scene_vectors = np.array([scene.vector for scene in encoded])
    search = alone.astype(np.float32)
    search += IN_CONTEXT * in_context
    search += SCENE * np.repeat(
        scene_vectors, [len(scene.sentence_vectors) for scene in encoded], axis=0
    )
    search[after_question] += POSED_QUESTION * alone[np.flatnonzero(after_question) - 1]
    # A mean, not a unit vector: a sum of vectors that disagree would be lengthened the most.
    search /= (1 + IN_CONTEXT + SCENE + POSED_QUESTION * after_question)[:, None].astype(np.float32)
    tokens = [row for scene in encoded for row in scene.tokens]
    with (draft.data / "tokens.bin").open("wb") as file:
        file.writelines(row.tobytes() for row in tokens)
    draft.write_arrays(
        search_vectors=search,
        sentence_vectors=alone,
        context_vectors=in_context,
        scene_vectors=scene_vectors,
        token_starts=starts_of([len(row) for row in tokens]),
    )
