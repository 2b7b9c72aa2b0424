"""`odnlg train`: files and folders to a model folder."""

import argparse
from pathlib import Path

from odnlg_ros.cli.scenes import add_scene_arguments, scene_settings
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.settings import TrainingSettings


def configure(parser: argparse.ArgumentParser) -> None:
    defaults = TrainingSettings()
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")
    add("--out", type=Path, required=True, metavar="DIR", help="the model folder to write")
    add("--topics", type=int, metavar="N", help="the number of topics (default: suits the corpus)")
    add("--alpha", type=float, default=defaults.alpha, help="LDA's prior (default: %(default)s)")
    add("--seed", type=int, default=defaults.seed, help="(default: %(default)s)")
    add("--device", choices=("auto", "cpu", "cuda"), default=defaults.device, help="for torch")
    add("--fresh", action="store_true", help="reuse nothing from the model already in DIR")
    add_scene_arguments(parser)


def run(args: argparse.Namespace) -> None:
    settings = TrainingSettings(
        scene_settings(args), args.topics, args.alpha, args.seed, args.device
    )
    summary = train_narrator(args.paths, args.out, settings, args.fresh)
    for note in summary.notes:
        print(note)
    print(f"Files read: {summary.files:,}. Words: {summary.words:,}. Topics: {summary.topics}.")
    print(f"Scenes: {summary.scenes:,}, of which {summary.reused_scenes:,} were already encoded.")
    print(f"Sentences: {summary.sentences:,}, of which {summary.speakable:,} are fit to be spoken.")
    print(f"Model: {args.out}")
