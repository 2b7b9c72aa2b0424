"""Opening a trained model folder, and assembling the method that it names."""

from functools import cached_property
from pathlib import Path

from safetensors.numpy import load

from odnlg_ros.acts.clauses import Clause, Phrasing
from odnlg_ros.acts.domain import Domain, Example
from odnlg_ros.acts.lexicon import Lexicon
from odnlg_ros.acts.methods.beam import WIDTH, BeamSearch
from odnlg_ros.acts.methods.consensus import Consensus
from odnlg_ros.acts.methods.dbn import PhraseNetwork
from odnlg_ros.acts.methods.ngram import ClassNgram
from odnlg_ros.acts.methods.partial import Partial
from odnlg_ros.acts.methods.recurrent import GatedLstm, SemanticLstm, Symbols
from odnlg_ros.acts.rerank import Overgenerator, Reranker
from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.acts.templates import Templates
from odnlg_ros.acts.wording import Generator
from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import ModelFolder

KIND = "acts"
METHODS = ("default", "templates", "planner", "ngram", "dbn", "rnn", "sc-lstm")


class ActModel:
    def __init__(self, source: Path | ModelFolder) -> None:
        self.folder = source if isinstance(source, ModelFolder) else ModelFolder.open(source, KIND)
        self.method: str = self.folder.info.get("method", "")
        if self.method not in METHODS:
            raise OdnlgError(f"{self.folder.path} has method {self.method!r}: upgrade odnlg_ros")

    @cached_property
    def domain(self) -> Domain:
        examples = [
            Example(kind, frozenset(features.split()), tuple(sentence.split()))
            for kind, features, sentence in self.folder.read_json("examples.json")
        ]
        return Domain(examples, Lexicon(**self.folder.read_json("lexicon.json")))

    @cached_property
    def phrasing(self) -> Phrasing:
        stored = self.folder.read_json("clauses.json")
        learned = {usage: [Clause(**each) for each in clauses] for usage, clauses in stored.items()}
        return Phrasing(learned, frozenset(self.domain.lexicon.vocabulary))

    @cached_property
    def network(self) -> GatedLstm:
        kind = SemanticLstm if self.method == "sc-lstm" else GatedLstm
        symbols = Symbols(**self.folder.read_json("symbols.json"))
        return kind(symbols, load(self.folder.read_bytes("network.safetensors")))

    def speaker(self) -> ActSpeaker:
        own = Templates(self.folder.read_json("templates.json"))
        return ActSpeaker([own, *self._generators()], self.phrasing, self.domain.lexicon.is_uncased)

    def overgenerator(self, width: int = WIDTH) -> Overgenerator:
        if self.method == "templates":
            return Consensus(self.domain)
        if self.method == "ngram":
            return ClassNgram(self.domain)
        if self.method == "dbn":
            alignments = [
                [(stack, tuple(phrase.split())) for stack, phrase in aligned]
                for aligned in self.folder.read_json("alignments.json")
            ]
            return PhraseNetwork(self.domain, alignments)
        search = BeamSearch(self.domain, self.network, width)
        return Consensus(self.domain, search) if self.method == "default" else search

    def _generators(self) -> list[Generator]:
        if self.method == "planner":
            from odnlg_ros.acts.methods.planner import TreePlanner  # pyrealb loads slowly.

            return [TreePlanner(self.phrasing, self.folder.read_json("ranker.json"))]
        if self.method != "default":
            return [Reranker(self.overgenerator(), self.domain)]
        phrasebook = self.folder.read_json("phrasebook.json")
        reranker = Reranker(self.overgenerator(), self.domain, phrasebook)
        return [reranker, Partial(reranker, self.domain, self.phrasing)]
