"""`odnlg scenes`: shows what training would read."""

import argparse
import json
import sys
from dataclasses import fields
from io import TextIOWrapper
from pathlib import Path

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.corpus.scene import Scene
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.language.pack import language_codes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or folder")
    parser.add_argument("--json", action="store_true", help="print one JSON object a scene")
    add_scene_arguments(parser)


def add_scene_arguments(parser: argparse.ArgumentParser) -> None:
    defaults = SceneSettings()
    group = parser.add_argument_group("reading the corpus")
    group.add_argument(
        "--language",
        default=defaults.language,
        metavar="CODE",
        help=f"the corpus's language: {', '.join(language_codes())} (default: %(default)s)",
    )
    for name, kind, purpose in (
        ("gap_ms", float, "a longer silence between sentences starts a scene"),
        ("min_duration_s", float, "a shorter scene is kept out of topic training"),
        ("max_duration_s", float, "a longer scene is split where its subject changes"),
        ("min_words", int, "a scene with fewer is kept out of topic training"),
        ("max_words", int, "a scene with more is split where its subject changes"),
    ):
        group.add_argument(
            f"--{name.replace('_', '-')}",
            type=kind,
            default=getattr(defaults, name),
            metavar="N",
            help=f"{purpose} (default: %(default)s)",
        )


def scene_settings(args: argparse.Namespace) -> SceneSettings:
    return SceneSettings(
        **{field.name: getattr(args, field.name) for field in fields(SceneSettings)}
    )


def run(args: argparse.Namespace) -> None:
    corpus = read_corpus(args.paths, scene_settings(args))
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Whatever the locale says.
    for note in corpus.notes:
        print(note, file=sys.stderr)
    for scene in corpus.scenes:
        print(_as_json(scene) if args.json else _as_text(scene))


def _as_json(scene: Scene) -> str:
    first, last = scene.sentences[0].source, scene.sentences[-1].source
    record = {"file": scene.file, "start_s": first.start_s, "end_s": last.end_s, "text": scene.text}
    place = {"line": first.line, "page": first.page, "heading": scene.heading}
    return json.dumps(record | {name: value for name, value in place.items() if value})


def _as_text(scene: Scene) -> str:
    first, last = scene.sentences[0].source, scene.sentences[-1].source
    place = [
        scene.file,
        first.start_s is not None and f"{_clock(first.start_s)} to {_clock(last.end_s or 0)}",
        first.line and f"line {first.line}",
        first.page and f"page {first.page}",
        scene.heading and f'"{scene.heading}"',
    ]
    return f"{', '.join(part for part in place if isinstance(part, str))}\n{scene.text}\n"


def _clock(time_s: float) -> str:
    minutes, seconds = divmod(int(time_s), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
