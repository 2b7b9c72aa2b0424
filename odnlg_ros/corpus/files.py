"""Finds the files under the paths that the user gave, and names them."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.model.store import FORMAT, MANIFEST

MAX_FILES = 100_000
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_PAGE_PARTS = re.compile(r"(?:_files|_archivos|_arquivos|_ficheiros|-Dateien|\.fld)$")


def find_files(paths: Sequence[Path], notes: list[str]) -> dict[str, Path]:
    """Each file once, by the name that sources cite, in the same order on every machine."""
    seen: set[Path] = set()
    found: list[tuple[Path, int]] = []  # With how many of the path's last parts make its name.
    for path in paths:
        if not path.exists():
            raise OdnlgError(f"{path} does not exist; give a folder or file of subtitles or text")
        root = Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename a link.
        for file in _walk(root, seen, notes):
            found.append((file, max(1, len(file.parts) - len(root.parts))))
            if len(found) > MAX_FILES:
                raise OdnlgError(f"{path} has over {MAX_FILES:,} files; give a smaller folder")
    while True:
        names = [_printable(Path(*file.parts[-depth:]).as_posix()) for file, depth in found]
        counts = Counter(names)
        if len(counts) == len(found):
            return {name: file for name, (file, _) in zip(names, found, strict=True)}
        found = [(f, depth + (counts[n] > 1)) for n, (f, depth) in zip(names, found, strict=True)]


def _printable(name: str) -> str:
    """Names from old archives may hold bytes that are not UTF-8, which JSON can't store."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")


def _walk(root: Path, seen: set[Path], notes: list[str]) -> Iterator[Path]:
    pending = [root]
    while pending:
        path = pending.pop()
        try:
            real = path.resolve(strict=True)
            if real in seen:
                continue
            seen.add(real)
            if path.is_file():
                yield path
            elif not path.is_dir():
                notes.append(f"{_printable(str(path))}: skipped, as it is not a regular file")
            elif _is_model(path):
                notes.append(f"{_printable(str(path))}: skipped, as it is a model folder")
            elif path != root and _serves_saved_page(path):
                notes.append(f"{_printable(str(path))}: skipped, as it holds a saved page's parts")
            else:
                pending += sorted(filter(_is_visible, path.iterdir()), reverse=True)
        except OSError as error:
            notes.append(f"{_printable(str(path))}: skipped: {error.strerror}")


def _is_visible(path: Path) -> bool:
    # Word keeps a "~$" lock file beside each open document.
    return not path.name.startswith((".", "~$")) and path.name.lower() not in _LITTER


def _serves_saved_page(folder: Path) -> bool:
    """A browser puts a page's pictures, scripts and advertisements' frames beside it."""
    page = _PAGE_PARTS.sub("", folder.name)
    names = (f"{page}.html", f"{page}.htm")
    return page != folder.name and any(folder.with_name(name).is_file() for name in names)


def _is_model(folder: Path) -> bool:
    """A damaged or newer model is still no document."""
    try:
        return bool(json.loads((folder / MANIFEST).read_bytes())["format"] == FORMAT)
    except OSError, ValueError, LookupError, TypeError, RecursionError:
        return False
