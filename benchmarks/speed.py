"""Times every feature through the command line, Python and ROS, on small and large inputs.

    scripts/shell python -m benchmarks.speed [PATH...] [--only PART]

The demo is the small corpus. Each PATH is a large one: a folder to train, or a trained model.
It needs the test extra, which scripts/test installs.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from benchmarks import speed_inputs as inputs
from benchmarks.speed_interfaces import CommandLine, Python, review_page, run_command, seconds
from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.curating.corrections import MAX_ENTRIES
from odnlg_ros.curating.headings import QUESTION
from odnlg_ros.model.index import Index
from odnlg_ros.model.store import MANIFEST
from odnlg_ros.narrator import open_model
from odnlg_ros.resources import demo_sources
from odnlg_ros.settings import Settings

INTERFACES = {"command": CommandLine, "Python": Python}
if find_spec("odnlg_ros.msg"):
    from benchmarks.speed_ros import Nodes

    INTERFACES["ROS"] = Nodes

DOCUMENT_WORDS, ACT_EXAMPLES = (1000, 200_000), (50, 2000)
SHEETS = ((20, "csv"), (MAX_ENTRIES, "csv"), (MAX_ENTRIES, "xlsx"))
LOG_KIB = (32, Settings.log_max_kib)
FOLLOW_UPS = ("how big is it?", "tell me more", "say that again", "tell me something interesting")
VISITOR_LISTS = {"unanswered": False, "answered": True, "unanswered again": False}
REPEATS = 20


class Table:
    """A row for each feature and a column for each interface, printed as Markdown."""

    def __init__(self, title: str) -> None:
        self._title, self._rows = title, defaultdict(dict)

    def __enter__(self) -> Table:
        return self

    def __exit__(self, *_: object) -> None:
        columns = [name for name in INTERFACES if any(name in r for r in self._rows.values())]
        print(f"\n| {' | '.join([self._title, *columns])} |\n|{'---|' * (1 + len(columns))}")
        for feature, cells in self._rows.items():
            print(f"| {' | '.join([feature, *(cells.get(name, '') for name in columns)])} |")

    def once(self, feature: str, interface: str, time_s: float) -> None:
        self._rows[feature][interface] = _duration(time_s)

    def often(self, feature: str, interface: str, times_s: Iterable[float]) -> None:
        cuts = statistics.quantiles(list(times_s), n=20, method="inclusive")
        self._rows[feature][interface] = f"{_duration(cuts[9])} (p95 {_duration(cuts[18])})"

    def command(self, feature: str, *arguments: object, typed: str = "") -> None:
        wall_s, cpu_s, mib = run_command(*arguments, typed=typed)
        self._rows[feature]["command"] = f"{wall_s:.2f} s (CPU {cpu_s:.2f} s, {mib:.0f} MiB)"


def _duration(time_s: float) -> str:
    return f"{time_s:.2f} s" if time_s >= 0.2 else f"{1000 * time_s:.1f} ms"


def time_reading(table: Table, scratch: Path) -> None:
    for kind in inputs.DOCUMENT_KINDS:
        for words in DOCUMENT_WORDS:
            feature, file = f"{kind}, {words:,} words", scratch / f"{words}.{kind}"
            inputs.write_document(file, words)
            table.command(feature, "scenes", file)
            started = time.perf_counter()
            scenes = read_corpus([file]).scenes
            table.once(feature, "Python", time.perf_counter() - started)
            if sum(len(scene.text.split()) for scene in scenes) < 0.9 * words:
                sys.exit(f"most of {feature} should have been read, and was not")


def time_acts(table: Table, scratch: Path) -> None:
    models, held_out = {"no training": None}, scratch / "held-out.csv"
    inputs.write_examples(held_out, 100, seed=1)
    for count in ACT_EXAMPLES:
        name, file, model = f"{count:,} examples", scratch / "examples.csv", scratch / str(count)
        inputs.write_examples(file, count)
        table.command(f"{name}: train", "acts", "train", file, "--out", model)
        table.command(f"{name}: evaluate 100", "acts", "evaluate", held_out, "--model", model)
        models[name] = model
    short = [act for act, _ in inputs.acts_with_sentences(REPEATS, seed=2)]
    long = [" & ".join((short[start:] + short)[:12]) for start in range(REPEATS)]
    for name, model in models.items():
        for interface, through in INTERFACES.items():
            started = time.perf_counter()
            with through.say(model) as session:
                session.reply_s("goodbye()")
                table.once(f"{name}: start-up", interface, time.perf_counter() - started)
                table.often(f"{name}: say an act", interface, map(session.reply_s, short))
                table.often(f"{name}: say 12 joined", interface, map(session.reply_s, long))


def time_training(table: Table, corpus: Path, model: Path) -> None:
    from odnlg_ros.training.narrator import train_narrator

    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(corpus, Path(scratch) / "corpus", copy_function=shutil.copyfile)
        table.command("train", "train", copy, "--out", model)
        twin = shutil.copytree(model, Path(scratch) / "twin")
        # A file under another name has another title, so all of its scenes are new.
        files = sorted(path for path in copy.rglob("*.*") if path.is_file())
        changed = files[len(files) // 2]
        changed.parent.chmod(0o700)
        changed.rename(changed.with_stem(f"{changed.stem}-again"))
        table.command("retrain, one file changed", "train", copy, "--out", model)
        table.once("retrain, one file changed", "Python", seconds(train_narrator, [copy], twin))
        if corpus == demo_sources():  # On a large corpus it would only repeat the command's time.
            table.once("train", "Python", seconds(train_narrator, [copy], Path(scratch) / "model"))


def sessions(table: Table, label: str, questions: list[str], **values: object) -> Iterable:
    """Each interface in turn, once its start-up and its answers to the questions are timed."""
    for interface, through in INTERFACES.items():
        started = time.perf_counter()
        with through.ask(**values) as session:
            session.reply_s(questions[0])
            table.once(f"{label}start-up", interface, time.perf_counter() - started)
            table.often(f"{label}a question", interface, after([], session, questions))
            if session.service_s:
                times = map(session.service_s, questions[:REPEATS])
                table.often(f"{label}the service odnlg/ask", interface, times)
            yield interface, session


def after(first_turns: list[str], session, texts: list[str]) -> Iterable[float]:
    """Times each text in a new conversation, which opens with one of `first_turns` if any."""
    for number, text in enumerate(texts):
        session.reset()
        if first_turns:
            session.reply_s(first_turns[number % len(first_turns)])
        yield session.reply_s(text)


def time_asking(table: Table, model: Path, questions: list[str], scratch: Path) -> None:
    for interface, session in sessions(table, "", questions, model=model):
        for turn in FOLLOW_UPS:
            table.often(f'"{turn}"', interface, after(questions, session, [turn] * REPEATS))
    typed = "\n\n".join(questions)
    table.command(f"{len(questions)} questions in one run", "ask", "--model", model, typed=typed)
    table.command("report", "report", "--model", model, "--out", scratch / "report.html")
    info = open_model(model).info
    for role in ("planner", "realiser"):
        for name in info.get(f"{role}s", ()):
            list(sessions(table, f"{name}: ", questions[:REPEATS], model=model, **{role: name}))


def time_corrections(table: Table, model: Path, questions: list[str], scratch: Path) -> None:
    sentences = Index(open_model(model)).texts
    for rows, kind in SHEETS:
        label, sheet = f"{rows:,} rows, {kind}: ", scratch / f"corrections.{kind}"
        approved = inputs.write_sheet(sheet, rows, sentences)[:REPEATS]
        reworded = [f"So, {question}" for question in approved]
        for interface, session in sessions(table, label, questions, model=model, corrections=sheet):
            table.often(f"{label}an approved question", interface, after([], session, reworded))
            sheet.touch()
            table.once(f"{label}first reply after a save", interface, session.reply_s(questions[1]))
        started = time.perf_counter()
        with review_page(model=model, corrections=sheet) as post:
            post("corrections")
            table.once(f"{label}page, start-up", "command", time.perf_counter() - started)
            times = (seconds(post, "ask", question=question) for question in questions[:REPEATS])
            table.often(f"{label}page, a question", "command", times)
            edit = {"role": QUESTION, "texts": approved[:1], "value": "No.", "was": []}
            table.once(f"{label}page, rewrite", "command", seconds(post, "put", **edit))


def time_log(table: Table, model: Path, questions: list[str], scratch: Path) -> None:
    for kib in LOG_KIB:
        label, log = f"{kib:,} KiB: ", scratch / "asked.jsonl"
        inputs.write_log(log, kib)
        with review_page(model=model, log=log) as post:
            for feature, answered in VISITOR_LISTS.items():
                time_s = seconds(post, "visitors", answered=answered)
                table.once(f"{label}page, group {feature}", "command", time_s)
        list(sessions(table, label, questions, model=model, log=log))


WITHOUT_A_MODEL = {"reading": time_reading, "acts": time_acts}
WITH_A_MODEL = {"asking": time_asking, "corrections": time_corrections, "log": time_log}


def main() -> None:
    parts = [*WITHOUT_A_MODEL, "training", *WITH_A_MODEL]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
    parser.add_argument("--only", action="append", choices=parts, help="(repeatable)")
    parser.add_argument("--questions", type=Path, default=inputs.DEMO_QUESTIONS)
    args = parser.parse_args()
    if missing := [path for path in (*args.paths, args.questions) if not path.exists()]:
        parser.error(f"{missing[0]} does not exist")
    chosen, questions = args.only or parts, inputs.questions_in(args.questions)
    questions = questions[:: max(1, len(questions) // (2 * REPEATS))]
    print("Repeated times are medians. Start-up runs until the first reply.")
    print("Python's times leave out importing, and ROS's start-up includes DDS discovery.")
    if "ROS" not in INTERFACES:
        print("ROS is left out: run this with scripts/shell.")
    demo = open_model(None).path  # Built now, if need be, and not while something is timed.
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for part in filter(chosen.__contains__, WITHOUT_A_MODEL):
            with Table(part) as table:
                WITHOUT_A_MODEL[part](table, scratch)
        for number, path in enumerate([demo_sources(), *args.paths]):
            model = path if number else demo
            if not (path / MANIFEST).exists() and ("training" in chosen or number):
                model = scratch / f"model-{number}"
                with Table(f"{path.name}: training") as table:
                    time_training(table, path, model)
            for part in filter(chosen.__contains__, WITH_A_MODEL):
                with Table(f"{path.name}: {part}") as table:
                    WITH_A_MODEL[part](table, model, questions, scratch)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    main()
