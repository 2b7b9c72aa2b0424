"""`odnlg review`: the curator's page."""

import argparse
from contextlib import suppress
from pathlib import Path

from odnlg_ros.review.desk import Desk
from odnlg_ros.review.server import ReviewServer
from odnlg_ros.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", metavar="DIR", help="a model folder (default: the demo model)")
    add("--corrections", type=Path, metavar="FILE", help="default: the one in the model folder")
    add("--log", type=Path, metavar="FILE", help="the robot's log of what visitors asked")
    add(
        "--min-confidence",
        type=float,
        default=Settings.min_confidence,
        metavar="X",
        help="as on the robot (default: %(default)s)",
    )
    add("--port", type=int, default=0, metavar="N", help="default: any that is free")


def run(args: argparse.Namespace) -> None:
    settings = Settings(
        min_confidence=args.min_confidence, corrections=args.corrections, log=args.log
    )
    with ReviewServer(Desk(args.model, settings), args.port) as server:
        print(f"Open this address in a browser on this computer:\n\n    {server.url}\n")
        print("Press Ctrl+C here when you have finished.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
