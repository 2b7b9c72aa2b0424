"""Estimating Gaussian LDA, by expectation maximisation from LDA's own assignments."""

import numpy as np
from tqdm import trange

from odnlg_ros.errors import OdnlgError
from odnlg_ros.paper.planners.gaussian import GaussianTopics, assign_topics
from odnlg_ros.paper.training.job import Job

ROUNDS = 5
SHRINKAGE = 0.1  # Of the covariance towards a sphere, which keeps it invertible.


def train_gaussian_topics(job: Job) -> GaussianTopics:
    material, space, lda = job.material, job.space, job.material.topics
    rows, by_lda = [], []
    for text in material.training:
        pairs = zip(text.words, material.terms(text.words), strict=True)
        known = [(w, lda.term_ids[t]) for w, t in pairs if w in space.ids and t in lda.term_ids]
        if known:
            rows.append(space.rows(word for word, _ in known))
            by_lda.append(assign_topics(lda.likelihoods[[term for _, term in known]], lda.alpha))
    if not rows:
        raise OdnlgError("the word vectors cover none of the corpus's words: give others")
    assigned = by_lda
    for _ in trange(ROUNDS, desc="gaussian-lda", unit="round"):
        topics = _maximise(space.vectors, rows, assigned)
        assigned = [topics.assign(space.vectors[r].astype(np.float32), lda.alpha) for r in rows]
    return GaussianTopics(topics.slopes, topics.offsets, _correspondence(assigned, by_lda))


def _maximise(
    vectors: np.ndarray, rows: list[list[int]], assigned: list[np.ndarray]
) -> GaussianTopics:
    width, count = vectors.shape[1], assigned[0].shape[1]
    sums, squares = np.zeros((count, width)), np.zeros((width, width))
    for scene, shares in zip(rows, assigned, strict=True):
        points = vectors[scene].astype(np.float32)
        sums += shares.T @ points
        squares += points.T @ points
    sizes = np.sum([shares.sum(axis=0) for shares in assigned], axis=0)
    means = sums / (sizes[:, None] + 1)  # One word at the origin keeps an empty topic defined.
    covariance = (squares - means.T @ sums) / sizes.sum()
    covariance += SHRINKAGE * np.trace(covariance) / width * np.eye(width)
    slopes = np.linalg.solve(covariance, means.T)
    offsets = -0.5 * (means.T * slopes).sum(axis=0)
    return GaussianTopics(
        np.ascontiguousarray(slopes, np.float32), offsets.astype(np.float32), np.eye(count)
    )


def _correspondence(assigned: list[np.ndarray], by_lda: list[np.ndarray]) -> np.ndarray:
    together = 1e-3 + sum(ours.T @ theirs for ours, theirs in zip(assigned, by_lda, strict=True))
    return np.asarray(together / np.sum(together, axis=1, keepdims=True), np.float32)
