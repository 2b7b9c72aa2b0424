import pytest

from odnlg_ros.errors import OdnlgError
from odnlg_ros.script.cache import SAVED_EVERY, cached


class Doubler:
    def __init__(self, dies_after=None):
        self.seen, self._dies_after = [], dies_after

    def __call__(self, batch):
        if len(self.seen) == self._dies_after:
            raise KeyboardInterrupt
        self.seen += batch
        return [2 * number for number in batch]


def test_only_what_is_new_is_computed(tmp_path):
    path, again, newer = tmp_path / "cache", Doubler(), Doubler()
    cached(path, "doubling", "one", [1, 2], Doubler())
    assert cached(path, "doubling", "one", [30, 2, 30, 1], again) == [60, 4, 60, 2]
    cached(path, "doubling", "two", [1, 2], newer)
    assert (again.seen, newer.seen) == ([30], [1, 2])


def test_a_stopped_run_resumes(tmp_path):
    numbers, rest = list(range(SAVED_EVERY + 5)), Doubler()
    with pytest.raises(KeyboardInterrupt):
        cached(tmp_path / "cache", "doubling", "one", numbers, Doubler(dies_after=SAVED_EVERY))
    assert cached(tmp_path / "cache", "doubling", "one", numbers, rest) == [2 * n for n in numbers]
    assert len(rest.seen) == 5


def test_a_damaged_cache_is_named(tmp_path):
    (tmp_path / "cache").write_text("not a database " * 20)
    with pytest.raises(OdnlgError, match="may be deleted"):
        cached(tmp_path / "cache", "doubling", "one", [1], Doubler())
