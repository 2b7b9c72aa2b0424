"""Streaming the text and n-gram counts that skip-gram learns from."""

import gzip
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.terms import words

# A whole corpus may be one line, and gensim reads only 10,000 words of a sentence.
LONGEST_LINE = 20_000


@dataclass(frozen=True)
class WordSources:
    """Lists of words. It can be read again and again, and holds one line of a file at a time."""

    sentences: Sequence[str]
    texts: Sequence[Path] = ()
    ngram_counts: Sequence[Path] = ()

    def __iter__(self) -> Iterator[list[str]]:
        yield from map(words, self.sentences)
        for path in files_in(self.texts):
            yield from map(words, read_lines(path))
        for path in files_in(self.ngram_counts):
            for number, line in enumerate(read_lines(path), 1):
                if line.strip():
                    yield from _repeated(line, f"{path}, line {number}")


def files_in(paths: Sequence[Path]) -> list[Path]:
    found = []
    for path in paths:
        inside = [file for file in sorted(path.rglob("[!.]*")) if file.is_file()]
        if path.is_dir() and not inside:
            raise OdnlgError(f"{path} holds no files")
        found += inside or [path]
    return found


def read_lines(path: Path) -> Iterator[str]:
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            while line := file.readline(LONGEST_LINE):
                # A cut line is carried on to the end of its word.
                while (
                    not line[-1].isspace()
                    and len(line) < 2 * LONGEST_LINE
                    and (more := file.read(1))
                ):
                    line += more
                yield line
    except (UnicodeError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise OdnlgError(f"{path} is not UTF-8 text, plain or gzipped: {error}") from None


def _repeated(line: str, place: str) -> list[list[str]]:
    """Web 1T has n-gram and count; Google Books has n-gram, year, count and volumes."""
    columns = line.strip().split("\t")
    count = {2: columns[-1], 4: columns[len(columns) // 2]}.get(len(columns), "")
    if not count.isdecimal():
        raise OdnlgError(f"{place}: expected an n-gram, a tab and its count")
    # Counts reach billions, so an n-gram is read once for each power of ten.
    return [words(columns[0])] * math.ceil(math.log10(int(count) + 1))
