"""`odnlg pronounce`: print what the TTS would be given."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from odnlg_ros.corpus.charsets import encoding_of
from odnlg_ros.curating.pronouncer import Pronouncer
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import language_codes
from odnlg_ros.model.store import ModelFolder
from odnlg_ros.speech.speakable import speakable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", nargs="?", help="without it, each line of standard input is read")
    add("--language", choices=language_codes(), help="default: the model's, or else en")
    add("--model", type=Path, metavar="DIR", help="use this model's language and pronunciations")
    add("--corrections", type=Path, metavar="FILE", help="default: the one in the model folder")


def run(args: argparse.Namespace) -> None:
    language = args.language or "en"
    if args.model:
        language = ModelFolder.open(args.model).info["language"]
        if args.language not in (None, language):
            raise OdnlgError(f"{args.model} speaks {language!r}, not {args.language!r}")
    is_curated = args.model or args.corrections
    pronouncer = Pronouncer(args.model, args.corrections) if is_curated else None
    for line in map(str.strip, _input_lines() if args.text is None else [args.text]):
        print(speakable(pronouncer.respell(line) if pronouncer else line, language), flush=True)


def _input_lines() -> Iterator[str]:
    """A file may be in any encoding. A pipe is answered line by line, so it must be UTF-8."""
    stream, encoding = sys.stdin.buffer, None
    if stream.seekable():
        data = stream.read()
        stream, encoding = io.BytesIO(data), encoding_of(data)
    try:
        yield from io.TextIOWrapper(stream, encoding or "utf-8-sig")
    except UnicodeDecodeError:
        raise OdnlgError("the input is not UTF-8 text; give a text file as < FILE") from None
