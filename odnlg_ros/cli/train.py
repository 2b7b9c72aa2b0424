"""`odnlg train`: files and folders to a model folder."""

import argparse
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from odnlg_ros.cli.scenes import add_scene_arguments, scene_settings
from odnlg_ros.planning.mixtures import PAPER_PLANNERS, PLANNERS
from odnlg_ros.realising.registry import NEURAL_REALISERS, REALISERS
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import PLANNER_TARGETS, PRESETS, PartSettings, TrainingSettings


def configure(parser: argparse.ArgumentParser) -> None:
    defaults = TrainingSettings()
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")
    add("--out", type=Path, required=True, metavar="DIR", help="the model folder to write")
    add("--topics", type=int, metavar="N", help="the number of topics (default: suits the corpus)")
    add("--alpha", type=float, help=f"LDA's prior (default: {defaults.alpha})")
    add("--seed", type=int, help=f"(default: {defaults.seed})")
    add("--device", choices=("auto", "cpu", "cuda"), help="for torch")
    add("--writer", metavar="URL", help="an OpenAI-compatible server to rewrite with, or none")
    add("--writer-model", metavar="NAME", help="which of the server's models, if it has several")
    add("--fresh", action="store_true", help="reuse nothing from the model already in DIR")
    add_scene_arguments(parser)
    _add_part_arguments(parser)


def _add_part_arguments(parser: argparse.ArgumentParser) -> None:
    defaults, add = PartSettings(), parser.add_argument_group("the paper's parts").add_argument
    add("--preset", choices=PRESETS, help="100 topics, alpha 0.3, and every planner and realiser")
    for role, names, extra in (
        ("planner", PLANNERS, PAPER_PLANNERS),
        ("realiser", REALISERS, NEURAL_REALISERS),
    ):
        purpose = f"also train this one: {', '.join(extra)} (repeatable)"
        add(f"--{role}", action="append", choices=names, metavar="NAME", help=purpose)
    for name, purpose in (
        ("word-text", "further UTF-8 text for skip-gram"),
        ("ngram-counts", "lines of n-gram, tab and count for skip-gram"),
    ):
        purpose += ": a file, gzipped or not, or a folder (repeatable)"
        add(f"--{name}", action="append", type=Path, metavar="PATH", help=purpose)
    add(
        "--word-vectors", type=Path, metavar="FILE", help="word2vec or GloVe vectors to use instead"
    )
    add("--planner-targets", choices=PLANNER_TARGETS, help=f"(default: {defaults.planner_targets})")
    for name, kind, purpose in (
        ("dimensions", int, "of skip-gram's vectors"),
        ("depth", int, "layers of a realiser's word decoder"),
        ("scheduled_sampling", float, "the share of its own words a decoder reads, at the end"),
    ):
        purpose += f" (default: {getattr(defaults, name)})"
        add(f"--{name.replace('_', '-')}", type=kind, metavar="N", help=purpose)
    add("--max-epochs", type=int, metavar="N", help="for each network (default: suits the corpus)")


def training_settings(args: argparse.Namespace) -> TrainingSettings:
    """What is given overrides the preset."""

    def given(*names: str) -> dict[str, Any]:
        values = {name: getattr(args, name) for name in names if getattr(args, name) is not None}
        return {k: tuple(v) if isinstance(v, list) else v for k, v in values.items()}

    preset = PRESETS[args.preset] if args.preset else TrainingSettings()
    return replace(
        preset,
        scenes=scene_settings(args),
        planners=tuple(n for n in PAPER_PLANNERS if n in (args.planner or preset.planners)),
        realisers=tuple(n for n in NEURAL_REALISERS if n in (args.realiser or preset.realisers)),
        parts=replace(preset.parts, **given(*(field.name for field in fields(PartSettings)))),
        **given("topics", "alpha", "seed", "device", "writer", "writer_model"),
    )


def run(args: argparse.Namespace) -> None:
    settings = training_settings(args)
    summary = train_narrator(args.paths, args.out, settings, args.fresh)
    for note in summary.notes:
        print(note)
    print(f"Files read: {summary.files:,}. Words: {summary.words:,}. Topics: {summary.topics}.")
    print(f"Scenes: {summary.scenes:,}, of which {summary.reused_scenes:,} were already encoded.")
    print(f"Sentences: {summary.sentences:,}, of which {summary.speakable:,} are fit to be spoken.")
    print(f"Rewritten to stand alone: {summary.rewritten:,}. `odnlg script` shows them.")
    if settings.has_parts:
        print(f"Also trained: {', '.join(settings.planners + settings.realisers)}.")
    print(f"Model: {args.out}")
