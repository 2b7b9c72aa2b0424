"""Train and score dialogue-act generators, a JSON line for each method and domain.

python benchmarks/acts.py ../shared/data/acts --methods default --domains restaurant e2e
"""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from odnlg_ros.acts.model import METHODS, ActModel
from odnlg_ros.acts.training.evaluation import evaluate
from odnlg_ros.acts.training.files import rnnlg_rows
from odnlg_ros.acts.training.rnnlg import find_resource
from odnlg_ros.acts.training.train import train

RNNLG = ("restaurant", "hotel", "laptop", "tv")
E2E = {"train": "train-fixed.no-ol.csv", "valid": "devel-fixed.no-ol.csv", "test": "test-fixed.csv"}


def split_path(data: Path, domain: str, split: str) -> Path:
    if domain == "e2e":
        return data / "e2e-cleaned" / E2E[split]
    return data / "rnnlg" / domain / f"{split}.json"


def bagel_split(data: Path, scratch: Path) -> tuple[Path, Path]:
    """BAGEL has no split of its own, so every fifth act is held out."""
    entries = (data / "bagel/ACL10-inform-training.txt").read_text("utf-8").split("FULL_DA")[1:]
    held_out = sorted({entry.splitlines()[0] for entry in entries})[::5]
    paths = scratch / "train.txt", scratch / "test.txt"
    for is_test, path in enumerate(paths):
        kept = (entry for entry in entries if (entry.splitlines()[0] in held_out) == is_test)
        path.write_text("".join(f"FULL_DA{entry}" for entry in kept), "utf-8")
    return paths


def measure(args: argparse.Namespace, domain: str, method: str, scratch: Path) -> dict:
    if domain == "bagel":
        source, test = bagel_split(args.data, scratch)
    else:
        source, test = (split_path(args.data, domain, split) for split in ("train", args.split))
    if args.examples:
        rows = random.Random(0).sample(rnnlg_rows(source), args.examples)
        source = scratch / "sample.json"
        source.write_text(json.dumps(rows), "utf-8")
    out = (args.keep or scratch) / f"{domain}-{method}"
    ratings = args.data / "ratings/emnlp_data_medians.csv" if method == "planner" else None
    start = time.process_time()
    info = train([source], out, method, ratings)
    info |= {"domain": domain, "training_cpu_s": round(time.process_time() - start, 1)}
    return info | evaluate(ActModel(out), test, find_resource(test))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    parser.add_argument("--domains", nargs="+", choices=(*RNNLG, "e2e", "bagel"), default=RNNLG)
    parser.add_argument("--split", choices=("valid", "test"), default="test")
    parser.add_argument("--examples", type=int, help="train on so many RNNLG rows, at random")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the models here")
    args = parser.parse_args()
    for method in args.methods:
        for domain in args.domains:
            with tempfile.TemporaryDirectory() as scratch:
                print(json.dumps(measure(args, domain, method, Path(scratch))), flush=True)


if __name__ == "__main__":
    main()
