"""Remembering the networks' results, so that a retrain or a resumed run repeats none."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import batched
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from tqdm import tqdm

from odnlg_ros.errors import OdnlgError

SAVED_EVERY = 128


def cache_folder() -> Path:
    return user_cache_path("odnlg_ros", ensure_exists=True)


def cached[Item](
    path: Path,
    task: str,
    edition: str,
    items: Sequence[Item],
    compute: Callable[[Sequence[Item]], Sequence[Any]],
) -> list[Any]:
    """A JSON value for each item, which is known by its `repr`. `task` names the progress bar."""
    keys = [hashlib.sha256(f"{edition}\n{item!r}".encode()).digest() for item in items]
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS results (key PRIMARY KEY, value)")
            find = "SELECT key, value FROM results WHERE key = ?"
            known = dict(row for key in keys for row in database.execute(find, (key,)))
            missing = {key: item for key, item in zip(keys, items, strict=True) if key not in known}
            total = len(known) + len(missing)
            # The delay hides the bar when all is known, or a download fails.
            with tqdm(None, task, total, initial=len(known), unit="sentence", delay=1) as progress:
                # Items of a like length waste less of a batch on padding.
                in_order = sorted(missing, key=lambda key: len(repr(missing[key])))
                for batch in batched(in_order, SAVED_EVERY, strict=False):
                    values = map(json.dumps, compute([missing[key] for key in batch]))
                    rows = dict(zip(batch, values, strict=True))
                    with database:
                        database.executemany("REPLACE INTO results VALUES (?, ?)", rows.items())
                    known |= rows
                    progress.update(len(batch))
    except sqlite3.DatabaseError as error:
        raise OdnlgError(f"{path}: {error}; it is only a cache, and may be deleted") from None
    return [json.loads(known[key]) for key in keys]
