"""`odnlg script`: shows all that a model may say, and what it may not."""

import argparse
import json
import sys
from dataclasses import asdict
from io import TextIOWrapper
from itertools import groupby
from pathlib import Path

from odnlg_ros.model.script import Line, read_script
from odnlg_ros.narrator import open_model


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", type=Path, metavar="DIR", help="a model folder (default: the demo)")
    add("--json", action="store_true", help="print one JSON object a sentence")


def run(args: argparse.Namespace) -> None:
    lines = read_script(open_model(args.model))
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Whatever the locale says.
    if args.json:
        for line in lines:
            print(json.dumps(asdict(line) | {"source": line.source.to_json()}))
        return
    for file, own in groupby(lines, lambda line: line.source.file):
        print(f"# {file}", *map(_as_text, own), "", sep="\n")


def _as_text(line: Line) -> str:
    if line.barred:
        return f"{line.original}\n    barred: {line.barred}"
    notes = [f"original: {line.original}"] if line.original != line.text else []
    if line.leans:
        notes.append(f"said only after the sentence before: {line.leans}")
    return "\n    ".join([line.text, *notes])
