"""How often the check and the audit notice a sentence that is wrong for its act.

python benchmarks/acts_check.py MODEL FILE

Each held-out sentence that passes is paired with a changed act, which makes it wrong.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from odnlg_ros.acts.act import Act, Sense
from odnlg_ros.acts.model import ActModel
from odnlg_ros.acts.tokens import is_placeholder
from odnlg_ros.acts.training.audit import audit
from odnlg_ros.acts.training.delexicalise import delexicalise, lowered
from odnlg_ros.acts.training.files import read_rows
from odnlg_ros.acts.wording import says_each_value_once

SENSES = (Sense.YES, Sense.NO, Sense.DONT_CARE)


def changes(act: Act) -> Iterator[tuple[str, Act]]:
    for slot in act.slots:
        if slot.key not in ("name", "type"):
            others = (other for other in act.slots if other.key != slot.key)
            yield "slot not in the act", Act.of(act.kind, others)
        if slot.sense in SENSES and sum(other.key == slot.key for other in act.slots) == 1:
            for sense in (each for each in SENSES if each is not slot.sense):
                slots = (replace(s, sense=sense) if s == slot else s for s in act.slots)
                yield "sense changed", Act.of(act.kind, slots)
    for a, b in combinations(act.values.values(), 2):
        if a.key != b.key and a.value != b.value:
            values = {a: b.value, b: a.value}
            slots = (replace(s, value=values.get(s, s.value)) for s in act.slots)
            yield "values swapped", Act.of(act.kind, slots)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument("--rows", type=int, default=1000)
    args = parser.parse_args()
    lexicon = ActModel(args.model).domain.lexicon

    def passes(sentence: str, act: Act) -> bool:
        tokens = lowered(delexicalise(sentence, act))
        placeholders = "".join(token for token in tokens if is_placeholder(token))
        return lexicon.accepts(tokens, act) and says_each_value_once(placeholders, act)

    tried, checked, audited = Counter[str](), Counter[str](), Counter[str]()
    for row in read_rows(args.file)[: args.rows]:
        if passes(row.sentence, row.act):
            for name, wrong in changes(row.act):
                tried[name] += 1
                checked[name] += not passes(row.sentence, wrong)
                audited[name] += bool(audit(row.sentence, wrong, lexicon))
    for name, count in sorted(tried.items()):
        shares = f"check {checked[name] / count:.1%}, audit {audited[name] / count:.1%}"
        print(f"{name}: {count} cases; {shares}")


if __name__ == "__main__":
    main()
