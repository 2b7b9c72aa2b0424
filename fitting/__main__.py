"""python -m fitting DATA --work DIR"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from threadpoolctl import threadpool_limits

from fitting.ablation import print_ablation
from fitting.aptness import fit_aptness
from fitting.cases import CORPORA, FEW_CORPORA, collect_cases
from fitting.labels import corpus_path
from fitting.linear import save
from fitting.ranker import fit_chat, fit_stages
from fitting.sentences import fit_sentence_models
from odnlg_ros.language.pack import load_language
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.planning.coefficients import coefficients_path, load_coefficients
from odnlg_ros.planning.networks import Networks
from odnlg_ros.planning.planner import Planner
from odnlg_ros.settings import Settings
from odnlg_ros.training.narrator import train_narrator
from odnlg_ros.training.pretrained import export_networks


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the coefficients of the ranker.")
    parser.add_argument("data", type=Path, help="the folder of corpora and questions")
    parser.add_argument("--work", type=Path, required=True, help="keeps the corpora's models")
    parser.add_argument(
        "--multilingual", action="store_true", help="fit those of the multilingual networks"
    )
    parser.add_argument("--ablation", action="store_true", help="then measure each signal's part")
    args = parser.parse_args()
    language, corpora = load_language("en"), CORPORA
    if args.multilingual:
        # Fitted on English too: these networks give a sentence and its translation like states.
        language, corpora = (
            replace(language, pretrained=load_language("es").pretrained),
            FEW_CORPORA,
        )
    path = coefficients_path(language)
    with tempfile.TemporaryDirectory() as scratch:
        export_networks(language.pretrained, Path(scratch))
        networks = Networks(Path(scratch), language, "cpu", 2)
        models = fit_sentence_models(args.data, language, networks, with_cues=not args.multilingual)
    save((load_coefficients(path) if path.exists() else {}) | models, path)  # Training reads these.
    planners = {}
    for name in corpora:
        train_narrator([corpus_path(name, args.data)], args.work / name, language=language)
        planners[name] = Planner(ModelFolder.open(args.work / name), Settings(), language)
    models |= fit_aptness(args.data, planners)
    for planner in planners.values():  # The confidence is fitted on the answers as they are said.
        planner.models.update(models)
    cases = collect_cases(args.data, planners)
    models["chat"] = fit_chat(args.data, cases)
    stages, finalists = fit_stages(cases, models["chat"])
    save(models | stages, path)
    if args.ablation:
        print_ablation(cases, finalists, models["chat"])


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
