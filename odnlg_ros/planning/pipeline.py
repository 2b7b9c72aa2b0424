"""Assembling the planner's parts from a model folder. The planner and the fitting both use them."""

from concurrent.futures import ThreadPoolExecutor

from odnlg_ros.linear import Linear
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.model.vocabulary import Vocabulary
from odnlg_ros.networks.encoder import Encoder
from odnlg_ros.networks.network_set import Coefficients, networks_of
from odnlg_ros.networks.readers import reader_class
from odnlg_ros.networks.runtime import Network
from odnlg_ros.planning.evidence import EvidenceCollector
from odnlg_ros.planning.mixtures import load_mixture_planner
from odnlg_ros.planning.query import QueryEncoder
from odnlg_ros.planning.ranking import Ranker
from odnlg_ros.planning.retrieval import HybridRetriever
from odnlg_ros.settings import Settings


class Pipeline:
    def __init__(
        self, folder: ModelFolder, settings: Settings, fitted: Coefficients | None = None
    ) -> None:
        """`fitted` stands in for the model's own coefficients."""
        fitted = fitted or Coefficients.parse(folder.read_bytes("coefficients.json"))
        mixtures = load_mixture_planner(folder, settings)
        self.threads = ThreadPoolExecutor(settings.threads)
        self.encoder = Encoder.load(folder)
        self.readers = [
            reader_class(spec.kind)(
                Network.load(folder, reader_class(spec.kind).FILE),
                self.threads,
                fitted.heads.get(spec.kind, Linear()),
            )
            for spec in networks_of(folder).readers
        ]
        self.index = Index(folder)
        self.vocabulary = Vocabulary(folder, self.index)
        language = self.vocabulary.language
        self.queries = QueryEncoder(self.index, self.vocabulary, self.encoder, mixtures)
        retriever = HybridRetriever(self.index, language)
        self.ranker = Ranker(retriever, self.readers, self.index, fitted)
        self.evidence = EvidenceCollector(self.index, language, fitted.evidence)
