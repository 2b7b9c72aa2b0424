"""`odnlg ask`: one question, or a conversation on standard input."""

import argparse
import io
import json
import sys
from dataclasses import fields
from pathlib import Path

from odnlg_ros.answer import Answer
from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import Narrator
from odnlg_ros.planning.mixtures import PLANNERS
from odnlg_ros.realising.registry import REALISERS
from odnlg_ros.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("question", nargs="?", help="without one, lines of standard input are one conversation")
    add("--model", metavar="DIR", help="a model folder (default: the demo model)")
    add("--json", action="store_true", help="print one JSON object a question")
    add("--min-confidence", type=float, metavar="X", help="decline below this (default: 0.5)")
    add("--planner", metavar="NAME", help=", ".join(PLANNERS))
    add("--realiser", metavar="NAME", help=", ".join(REALISERS))
    add("--device", metavar="NAME", help="cpu (the default) or cuda")
    add("--threads", type=int, metavar="N", help="the most to use (default: 2)")
    add("--context-timeout-s", type=float, metavar="S", help="silence that ends a conversation")
    add("--phrases", type=Path, metavar="FILE", help="your own copy of the fixed phrases")
    add("--corrections", type=Path, metavar="FILE", help="default: the one in the model folder")
    add("--log", type=Path, metavar="FILE", help="keep what is asked here (default: nowhere)")
    add("--log-max-kib", type=int, metavar="N", help="the log's greatest size (default: 4096)")


def run(args: argparse.Namespace) -> None:
    given = {field.name: getattr(args, field.name) for field in fields(Settings)}
    narrator = Narrator.load(
        args.model, Settings(**{k: v for k, v in given.items() if v is not None})
    )
    if args.question is not None:
        _show(narrator.ask(args.question), args.json)
        return
    refused = 0
    for line in io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"):
        if not line.strip():
            narrator.reset()
            continue
        try:
            _show(narrator.ask(line), args.json)
        except OdnlgError as error:
            # Whoever waits for a reply to each line still gets one.
            print(f"odnlg: {error}", file=sys.stderr)
            _show(Answer((), declined=True, confidence=0.0), args.json)
            refused += 1
    if refused:
        sys.exit(1)


def _show(answer: Answer, as_json: bool) -> None:
    print(json.dumps(answer.to_json()) if as_json else answer.text, flush=True)
