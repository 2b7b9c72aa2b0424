"""`odnlg report`: one self-contained HTML page about a model."""

import argparse
from pathlib import Path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.narrator import open_model
from odnlg_ros.reporting.page import report_page


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", metavar="DIR", help="a model folder (default: the demo model)")
    add("--out", type=Path, required=True, metavar="FILE", help="the .html file to write")


def run(args: argparse.Namespace) -> None:
    if args.out.is_dir():
        raise OdnlgError(f"{args.out} is a folder; name a file, such as {args.out / 'report.html'}")
    if args.out.is_file() and args.out.stat().st_size and args.out.suffix not in (".html", ".htm"):
        raise OdnlgError(f"{args.out} exists and is not a web page; it was left alone")
    page = report_page(open_model(args.model))
    args.out.parent.mkdir(parents=True, exist_ok=True)
    args.out.write_text(page, encoding="utf-8")
    print(f"Report: {args.out}")
