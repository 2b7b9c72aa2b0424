"""`odnlg say`: word dialogue acts."""

import argparse
import io
import json
import sys
from pathlib import Path

from odnlg_ros.acts.speaker import ActSpeaker
from odnlg_ros.errors import OdnlgError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "act",
        nargs="?",
        metavar="ACT",
        help="such as inform(floor=2); default: one a line of input",
    )
    parser.add_argument(
        "--model",
        type=Path,
        metavar="DIR",
        help="a folder from `odnlg acts train`, or a YAML template file (default: a guide robot)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object an act")
    parser.add_argument(
        "--alternatives", type=int, metavar="N", help="give the N best distinct texts, best first"
    )


def run(args: argparse.Namespace) -> None:
    if args.alternatives is not None and args.alternatives < 1:
        raise OdnlgError(f"--alternatives is {args.alternatives}; it must be at least 1")
    speaker = ActSpeaker.load(args.model)
    if args.act is not None:
        print(_reply(speaker, args.act, args))
        return
    malformed = 0
    # Bytes that are not UTF-8 reach the parser, which points at them.
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            print(_reply(speaker, line.rstrip("\n"), args), flush=True)
        except OdnlgError as error:
            # One bad line must not silence the rest, nor put replies out of step with acts.
            malformed += 1
            print(f"odnlg: line {number}: {error}", file=sys.stderr)
            if args.json:
                print(json.dumps({"text": "", "alternatives": [], "error": str(error)}), flush=True)
    if malformed:
        raise SystemExit(1)


def _reply(speaker: ActSpeaker, act: str, args: argparse.Namespace) -> str:
    if args.json:
        alternatives = speaker.alternatives(act, args.alternatives or 1)
        return json.dumps({"text": speaker.say(act), "alternatives": alternatives})
    if args.alternatives:
        return "\n".join(speaker.alternatives(act, args.alternatives))
    return speaker.say(act)
