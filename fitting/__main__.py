"""python -m fitting [DATA] --work DIR"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import msgspec
from threadpoolctl import threadpool_limits

from fitting.ablation import print_ablation
from fitting.cases import CORPORA, chat_questions, collect_cases
from fitting.coherence import fit_coherence
from fitting.heads import fit_chat, fit_extractor_head
from fitting.labels import corpus_path
from fitting.ranking import fit_ranker
from fitting.report import print_figures
from fitting.sentences import fit_sentence_models
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import load_language
from odnlg_ros.linear import Linear
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.networks.network_set import SETS, Coefficients, coefficients_path, load_network_set
from odnlg_ros.planning.pipeline import Pipeline
from odnlg_ros.settings import Settings
from odnlg_ros.training.narrator import train_narrator

PARTS = ("sentences", "evidence", "heads", "ranking")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Refit the coefficients of a set of networks.")
    add = parser.add_argument
    add("data", type=Path, nargs="?", help="the public corpora; without it, only our own are used")
    add("--work", type=Path, required=True, help="keeps the corpora's models")
    add("--networks", default="english", choices=[file.stem for file in SETS.glob("*.yaml")])
    add("--parts", nargs="+", default=["ranking"], choices=PARTS, help="(default: ranking)")
    add("--corpora", nargs="+", choices=CORPORA, help="(default: all that there are)")
    add("--without", nargs="+", default=[], metavar="FEATURE,...", help="then refit without each")
    args = parser.parse_args()
    if not args.data and (args.corpora or args.parts != ["ranking"]):
        parser.error("--corpora and --parts need the folder of public corpora")
    args.corpora = args.corpora or (CORPORA if args.data else ("museum", "demo"))
    return args


def main() -> None:
    args = parse_arguments()
    # Multilingual networks give a sentence and its translation like states, so English serves.
    language = replace(load_language("en"), networks=args.networks)
    path = coefficients_path(args.networks)
    fitted = Coefficients.parse(path.read_bytes())
    if "sentences" in args.parts:
        fitted.sentences = fit_sentence_models(args.data, language)
        save(fitted, path)  # Training reads these.
    for name in args.corpora:
        print(f"Training a model of {name}", file=sys.stderr)
        train_narrator([corpus_path(name, args.data)], args.work / name, language=language)

    def pipelines() -> dict[str, Pipeline]:
        # The ranker's old models may weigh features that have since been removed.
        blank = msgspec.structs.replace(fitted, retrieval=Linear(), stages=[])
        folders = {name: ModelFolder.open(args.work / name) for name in args.corpora}
        return {name: Pipeline(folder, Settings(), blank) for name, folder in folders.items()}

    if "evidence" in args.parts:
        fitted.evidence = fit_coherence(args.data, pipelines())
    if "heads" in args.parts:
        cases = collect_cases(args.data, pipelines())
        fitted.chat = fit_chat(chat_questions(args.data)[::4], cases)
        if any(reader.kind == "extractor" for reader in load_network_set(args.networks).readers):
            fitted.heads["extractor"] = fit_extractor_head(cases, fitted.retrieval)
    cases = collect_cases(args.data, pipelines())  # Any other part changes what the ranker sees.
    print(f"Fitting the ranker on {len(cases):,} questions", file=sys.stderr)
    fit = fit_ranker(cases)
    fitted.retrieval, fitted.stages = fit.retrieval, fit.stages
    save(fitted, path)
    print(f"Wrote {path}. A model uses it once it is trained again.", file=sys.stderr)
    print_figures(cases, fit.held_out)
    print_ablation(cases, args.without)


def save(fitted: Coefficients, path: Path) -> None:
    """A line for each part, so that a diff shows which was refitted."""
    parts = msgspec.structs.asdict(fitted).items()
    lines = [b'"%s": %s' % (name.encode(), msgspec.json.encode(part)) for name, part in parts]
    path.write_bytes(b"{\n" + b",\n".join(lines) + b"\n}\n")


if __name__ == "__main__":
    try:
        with threadpool_limits(1):
            main()
    except OdnlgError as error:
        sys.exit(f"fitting: {error}")
