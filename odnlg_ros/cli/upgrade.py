"""`odnlg upgrade`: brings an older model folder to this release's format."""

import argparse
from pathlib import Path

from odnlg_ros.model.store import FORMAT_VERSION
from odnlg_ros.model.upgrade import upgrade


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="DIR", help="a model folder, changed in place")


def run(args: argparse.Namespace) -> None:
    when = "now" if upgrade(args.model.expanduser()) else "already"
    print(f"{args.model} {when} has format {FORMAT_VERSION}.")
