"""The `odnlg` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import os
import sys
from importlib import import_module

from odnlg_ros.errors import OdnlgError

COMMANDS = {
    "ask": "answer questions",
    "train": "make a model folder from subtitles and documents",
    "review": "serve the page for checking and correcting answers",
    "scenes": "print the cleaned scenes of subtitles and documents",
    "script": "print all that a model may say, and what it may not",
    "pronounce": "print what the TTS would be given for a text",
    "upgrade": "bring an older model folder to this release's format",
    "report": "write one HTML page about a model",
    "say": "word dialogue acts",
    "acts": "train and evaluate dialogue-act generators",
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="odnlg", description="Lets a robot explain things.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    parsers = {
        name: commands.add_parser(name, help=summary, description=summary)
        for name, summary in COMMANDS.items()
    }
    try:
        # Only the chosen command is imported, which keeps torch out of `odnlg ask`.
        for name in COMMANDS.keys() & sys.argv[1:2]:
            import_module(f"odnlg_ros.cli.{name}").configure(parsers[name])
        args = parser.parse_args()
        import_module(f"odnlg_ros.cli.{args.command}").run(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except ModuleNotFoundError as error:
        return _fail(f'this needs {error.name}: run pip install ".[train]" in the odnlg_ros folder')
    except (OdnlgError, OSError) as error:
        return _fail(str(error))
    return 0


def _fail(message: str) -> int:
    print(f"odnlg: {' '.join(message.splitlines())}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
