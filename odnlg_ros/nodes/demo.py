"""What scripts/demo runs."""

import argparse
import os
import sys
from pathlib import Path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.nodes.processes import interrupt_on_signals

# Text takes no time to say. At a terminal it comes at reading pace, so that one can interrupt.
READING_WORDS_PER_MINUTE = 600.0
PIPED_WORDS_PER_MINUTE = 1e6


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/demo",
        description="Starts the narrator's nodes. Each line of standard input is heard, and an "
        "empty one announces a new visitor.",
        allow_abbrev=False,
    )
    parser.add_argument("--model", metavar="DIR", help="a model folder (default: the demo model)")
    voice = parser.add_argument_group("voice mode")
    voice.add_argument("--voice", action="store_true", help="use the microphone and loudspeaker")
    voice.add_argument("--wav", type=Path, metavar="FILE", help="hear this, not the microphone")
    voice.add_argument("--out", type=Path, metavar="FILE", help="speak into this new WAV file")
    voice.add_argument(
        "--echo", type=float, default=0.0, metavar="GAIN", help="also hear the robot, this loud"
    )
    voice.add_argument("--whisper", default="openai/whisper-base", metavar="MODEL")
    voice.add_argument("--piper", metavar="VOICE", help="such as en_GB-cori-high, or an .onnx file")
    args = parser.parse_args()
    if (args.out or args.echo or args.piper) and not (args.voice or args.wav):
        parser.error("--out, --echo and --piper need --voice or --wav")
    return args


def converse_in_text(model: Path) -> None:
    from odnlg_ros.nodes.console import running

    typed = sys.stdin.isatty()
    values = {
        "model": str(model),
        "words_per_minute": READING_WORDS_PER_MINUTE if typed else PIPED_WORDS_PER_MINUTE,
        # A line is whole, and follows a reply sooner than any visitor could.
        "join_window_s": 0.0,
        "echo_delay_s": 0.0,
        "answer_timeout_s": 60.0,  # Somebody at a keyboard would rather wait than lose a reply.
    }
    with running(values) as console:
        if typed:
            print("Ask me something. Ctrl-D ends.", file=sys.stderr)
        for line in open(0, encoding="utf-8-sig", errors="replace", closefd=False):  # noqa: SIM115
            console.check()
            if line.strip():
                console.hear(line.strip())
            else:
                console.new_visitor()
            if not typed:
                console.wait_until(lambda: console.settled)
        console.wait_until(lambda: console.settled)


def main() -> int:
    args = parse_arguments()
    try:
        interrupt_on_signals()
        from odnlg_ros.narrator import open_model

        folder = open_model(args.model)
        if args.voice or args.wav:
            from odnlg_ros.nodes.voice_demo import converse_aloud

            converse_aloud(folder, args)
        else:
            converse_in_text(folder.path)
    except KeyboardInterrupt:
        pass
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (OdnlgError, OSError) as error:
        print(f"demo: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
