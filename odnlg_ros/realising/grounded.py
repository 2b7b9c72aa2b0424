"""The default realiser: says only what the evidence says."""

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.plan import HELP_MOVES, Move, Plan
from odnlg_ros.realising.composing import compose
from odnlg_ros.realising.phrases import Phrases
from odnlg_ros.settings import Settings


class GroundedRealiser:
    def __init__(self, folder: ModelFolder, settings: Settings) -> None:
        self._language = load_language(folder.info["language"])
        self._phrases = Phrases(self._language, settings.phrases)

    def realise(self, plan: Plan) -> Answer:
        if plan.move in (Move.ANSWER, Move.MORE):
            sentences = compose(plan.evidence, self._language, continues=plan.move is Move.MORE)
        elif plan.move in (Move.APPROVED, Move.REPEAT):
            sentences = tuple(
                Sentence(e.text, e.source, e.id if e.id >= 0 else None) for e in plan.evidence
            )
        else:
            sentences = self._phrases.reply(plan)
        alert = plan.move in HELP_MOVES
        return Answer(sentences, plan.move.declines, plan.confidence, plan.topics, alert=alert)
