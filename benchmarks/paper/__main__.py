"""Reruns the paper's experiments, and prints each table as Markdown."""

import argparse
import sys
from pathlib import Path

from benchmarks.paper import ordering, planners, realisers, scenes, topics, unseen_words
from benchmarks.paper.bench import Bench
from odnlg_ros.errors import OdnlgError

EXPERIMENTS = {
    "scenes": scenes.run,
    "topics": topics.run,
    "planners": planners.run,
    "unseen-words": unseen_words.run,
    "realisers": realisers.run,
    "ordering": ordering.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.paper", description=__doc__)
    add = parser.add_argument
    add("--shared", type=Path, default=Path("../shared"), help="the corpora and question suites")
    add("--out", type=Path, required=True, help="keeps the model, the histograms and the replies")
    add("--only", action="append", choices=EXPERIMENTS, help="(repeatable)")
    args = parser.parse_args()
    if not (args.shared / "data").is_dir():
        sys.exit(f"{args.shared} has no data folder: name the corpora with --shared")
    args.out.mkdir(parents=True, exist_ok=True)
    bench = Bench(args.shared, args.out)
    try:
        for name in args.only or EXPERIMENTS:
            EXPERIMENTS[name](bench)
    except OdnlgError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
