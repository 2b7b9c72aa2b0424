import csv
import random

import pytest

from odnlg_ros.acts.model import ActModel
from odnlg_ros.acts.training.train import train

NAMES = ["Amber Hall", "The Map Room", "Fossil Court", "Kiln Annex", "Moth House", "Tide Loft"]
VALUES = {"wing": ["north", "south", "garden"], "theme": ["maritime", "botanical", "industrial"]}
PHRASES = {
    "wing": ["is in the {} wing", "is located in the {} wing"],
    "theme": ["shows {} exhibits", "has {} exhibits"],
    "dogs_allowed=yes": ["allows dogs", "welcomes dogs"],
    "dogs_allowed=no": ["does not allow dogs", "doesn't welcome dogs"],
}


def museum_rows(count, seed):
    """An invented domain, as a person might write it in a spreadsheet."""
    chance = random.Random(seed)
    for number in range(count):
        slots, phrases = [], []
        for key in chance.sample(["wing", "theme", "dogs_allowed"], chance.randint(1, 2)):
            value = chance.choice(VALUES.get(key, ["yes", "no"]))
            slots.append(f"{key}={value}")
            phrases.append(chance.choice(PHRASES.get(key) or PHRASES[slots[-1]]).format(value))
        name, facts = chance.choice(NAMES), " and ".join(phrases)
        if number % 5:
            yield f"inform(name='{name}';{';'.join(slots)})", f"{name} {facts}."
        else:
            yield f"inform_no_match({';'.join(slots)})", f"Sorry, there is no room that {facts}."


@pytest.fixture(scope="session")
def examples(tmp_path_factory):
    def write(count=50, seed=0):
        path = tmp_path_factory.mktemp("examples") / "museum.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("act", "sentence"), *museum_rows(count, seed)])
        return path

    return write


@pytest.fixture(scope="session")
def trained(tmp_path_factory, examples):
    """The model of each method, trained on fifty examples when first asked for."""
    models = {}

    def model(method="default"):
        if method not in models:
            out = tmp_path_factory.mktemp("acts") / method
            train([examples()], out, method)
            models[method] = ActModel(out)
        return models[method]

    return model
