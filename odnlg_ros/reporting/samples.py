"""Sample answers, from every realiser that a model has."""

from dataclasses import dataclass

from odnlg_ros.answer import Answer
from odnlg_ros.dialogue.conversation import Conversation
from odnlg_ros.plan import Plan, Topic
from odnlg_ros.planning.planner import Planner
from odnlg_ros.realising.registry import load_realiser
from odnlg_ros.settings import Settings

QUESTIONS, SUBJECTS_TRIED = 6, 20


@dataclass(frozen=True)
class SampleAnswers:
    plan: Plan
    answers: dict[str, Answer]
    outline: list[tuple[Topic, ...]]  # The microplanner's topics for each sentence, if it is there.


def sample_answers(planner: Planner) -> list[SampleAnswers]:
    folder, conversation = planner.folder, Conversation(planner, Settings())
    names = ("grounded", *folder.info.get("realisers", ()))
    realisers = {name: load_realiser(folder, Settings(realiser=name)) for name in names}
    subjects = planner.subjects or [words[0] for words in planner.topics.words]
    write = getattr(realisers.get("two-stage"), "write", None)
    frames = planner.language.question_frames
    plans = [conversation.plan(frames[2].format(subject)) for subject in subjects[:SUBJECTS_TRIED]]
    samples = []
    # A refusal shows nothing of the realisers, so those come last.
    for plan in sorted(plans, key=lambda plan: plan.move.declines)[:QUESTIONS]:
        answers = {name: realiser.realise(plan) for name, realiser in realisers.items()}
        mixtures = write(plan).outline if write and answers["two-stage"].generated else []
        samples.append(SampleAnswers(plan, answers, [planner.topics.leading(m) for m in mixtures]))
    return samples
