"""The Python API: load a model, ask, get a typed answer."""

from pathlib import Path

from odnlg_ros.answer import Answer
from odnlg_ros.dialogue.conversation import Conversation
from odnlg_ros.model.demo import open_demo_model
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.planner import Planner
from odnlg_ros.realising.checked import CheckedRealiser
from odnlg_ros.realising.registry import Realiser, load_realiser
from odnlg_ros.settings import Settings


def open_model(path: Path | str | None) -> ModelFolder:
    """With no path, the demo model."""
    return ModelFolder.open(path) if path else open_demo_model()


class Narrator:
    """A planner and a realiser, holding one conversation."""

    def __init__(self, conversation: Conversation, realiser: Realiser) -> None:
        self.conversation = conversation
        self.realiser = CheckedRealiser(realiser, lambda: self.conversation.curation.bans)

    @classmethod
    def load(cls, model: Path | str | None = None, settings: Settings | None = None) -> Narrator:
        settings, folder = settings or Settings(), open_model(model)
        realiser = load_realiser(folder, settings)
        conversation = Conversation(Planner(folder, settings), settings)
        if conversation.curation.log:
            conversation.curation.log.check_path()
        return cls(conversation, realiser)

    def ask(self, question: str) -> Answer:
        """Raises OdnlgError for an empty or overlong question."""
        plan = self.conversation.plan(question)
        answer = self.realiser.realise(plan)
        self.conversation.record(plan, answer)
        return answer

    def reset(self) -> None:
        """Start a new conversation."""
        self.conversation.reset()
