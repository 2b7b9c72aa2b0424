"""A realiser that runs one of the paper's networks. What it says is made up, and may be false."""

import zlib
from collections import deque
from dataclasses import replace

import torch
from safetensors.torch import load

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.paper.planners.running import running, running_device
from odnlg_ros.paper.planners.stored import read_weights
from odnlg_ros.paper.realisers import token_table
from odnlg_ros.paper.realisers.decoder import Shape
from odnlg_ros.paper.realisers.models import NETWORKS, RealiserNetwork
from odnlg_ros.paper.realisers.writer import Writer, Writing
from odnlg_ros.plan import Move, Plan
from odnlg_ros.realising.grounded import GroundedRealiser
from odnlg_ros.settings import Settings

REMEMBERED_SENTENCES = 1000


class NeuralRealiser:
    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        network = load_network(folder, settings.realiser).to(running_device(settings.device))
        self._writer = Writer(network, load_language(folder.info["language"]))
        self._grounded = GroundedRealiser(folder, settings)
        # A plan to repeat does not say whether its sentences were made up or are fixed phrases.
        self._made_up: deque[str] = deque(maxlen=REMEMBERED_SENTENCES)

    def realise(self, plan: Plan) -> Answer:
        explains = plan.move in (Move.ANSWER, Move.MORE) and plan.mixture
        texts = self.write(plan).sentences if explains else []
        if texts:
            self._made_up.extend(texts)
            sentences = tuple(map(Sentence, texts))
            return Answer(sentences, False, plan.confidence, plan.topics, generated=True)
        answer = self._grounded.realise(plan)
        repeats = any(not said.source and said.text in self._made_up for said in answer.sentences)
        return replace(answer, generated=repeats)

    def write(self, plan: Plan) -> Writing:
        """The sentences, with the mixture that each was written from."""
        # The evidence changes with each "tell me more", though the words of the request do not.
        asked = repr((plan.question, [evidence.id for evidence in plan.evidence[:1]]))
        with running():
            return self._writer.write(torch.tensor(plan.mixture), zlib.crc32(asked.encode()))


def load_network(folder: ModelFolder, name: str) -> RealiserNetwork:
    weights = read_weights(folder, "realiser", name)
    words = token_table.TokenTable(**folder.read_json(token_table.FILE))
    network = NETWORKS[name](Shape(**folder.info["realiser_shape"]), words)
    network.load_state_dict(load(weights))
    return network.eval()
