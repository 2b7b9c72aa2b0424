"""`odnlg acts`: train, evaluate and inspect dialogue-act generators."""

import argparse
import json
from pathlib import Path

from odnlg_ros.acts.model import METHODS, ActModel
from odnlg_ros.acts.notation import parse_act


def configure(parser: argparse.ArgumentParser) -> None:
    tasks = parser.add_subparsers(required=True, metavar="TASK")

    train = tasks.add_parser("train", help="make a model folder from examples or templates")
    train.set_defaults(task=_train)
    train.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="CSV, RNNLG JSON, BAGEL text or YAML"
    )
    train.add_argument("--out", type=Path, required=True, metavar="DIR")
    train.add_argument("--method", choices=METHODS, default="default")
    train.add_argument("--ratings", type=Path, metavar="FILE", help="rated texts, for the planner")

    evaluate = tasks.add_parser("evaluate", help="report BLEU, slot error and variation")
    evaluate.set_defaults(task=_evaluate)
    evaluate.add_argument("file", type=Path, metavar="FILE", help="examples not used in training")
    evaluate.add_argument("--model", type=Path, required=True, metavar="DIR")
    evaluate.add_argument(
        "--resource",
        type=Path,
        metavar="DIR",
        help="RNNLG's resource folder, for its protocol (default: one in a folder above FILE)",
    )
    evaluate.add_argument("--json", action="store_true")

    plot = tasks.add_parser("plot", help="draw an SC-LSTM's learned alignments as SVG")
    plot.set_defaults(task=_plot)
    plot.add_argument("act", metavar="ACT")
    plot.add_argument("--model", type=Path, required=True, metavar="DIR")
    plot.add_argument("--out", type=Path, required=True, metavar="FILE")


def run(args: argparse.Namespace) -> None:
    args.task(args)


def _train(args: argparse.Namespace) -> None:
    from odnlg_ros.acts.training.train import MAX_TOKENS, train

    info = train(args.files, args.out, args.method, args.ratings)
    print(f"{args.out}: {info['method']}, {info['used']} examples, {info['templates']} templates")
    if unused := info["rows"] - info["used"]:
        print(
            f"Left out {unused} of {info['rows']} examples: each lacks a value as its act spells "
            f"it, or is over {MAX_TOKENS} words long."
        )
    if "rated_pairs" in info:
        print(
            f"The ranker learned from {info['rated_pairs']} rated pairs, and from "
            f"{info['written_pairs']} that set an example's plan against a random one."
        )


def _evaluate(args: argparse.Namespace) -> None:
    from odnlg_ros.acts.training.evaluation import evaluate
    from odnlg_ros.acts.training.rnnlg import find_resource

    report = evaluate(ActModel(args.model), args.file, args.resource or find_resource(args.file))
    if args.json:
        print(json.dumps(report))
        return
    title = f"{report['method']}, by {report['protocol']}"
    print(f"{title:24}{'all':>10}{'unseen':>10}")
    for name, value in report["all"].items():
        unseen = f"{report['unseen'][name]:.4g}" if report["unseen"] else "-"
        print(f"{name:24}{value:10.4g}{unseen:>10}")


def _plot(args: argparse.Namespace) -> None:
    from odnlg_ros.acts.training.plot import alignment_svg

    args.out.write_text(alignment_svg(ActModel(args.model), parse_act(args.act)), encoding="utf-8")
