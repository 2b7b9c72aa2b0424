"""How well the sentence-plan ranker predicts people's preferences, over ten folds of acts.

python benchmarks/acts_ranker.py ../shared/data/acts/ratings/emnlp_data_medians.csv
"""

import argparse
from pathlib import Path

from odnlg_ros.acts.methods.plan_tree import score
from odnlg_ros.acts.training.ranker import rank_boost, rated_preferences

FOLDS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path)
    by_act = list(rated_preferences(parser.parse_args().ratings).values())
    pairs = [(number % FOLDS, pair) for number, each in enumerate(by_act) for pair in each]
    right = 0.0
    for fold in range(FOLDS):
        weights = rank_boost([pair for home, pair in pairs if home != fold])
        for better, worse in (pair for home, pair in pairs if home == fold):
            margin = score(better, weights) - score(worse, weights)
            right += 0.5 if margin == 0 else margin > 0
    print(f"{right / len(pairs):.1%} of {len(pairs)} held-out pairs ordered as people rated them")


if __name__ == "__main__":
    main()
