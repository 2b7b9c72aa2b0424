"""Running a node as a program: `python -m odnlg_ros.nodes.main NODE`, or its installed script."""

import os
import signal
import sys
from importlib import import_module
from types import FrameType

from odnlg_ros.errors import OdnlgError

NODES = ("sentence_planner", "surface_realiser", "speech_bridge")


def main(name: str) -> int:
    """Exits with EX_CONFIG when starting again would not help."""
    stopping = False

    def stop(number: int, frame: FrameType | None) -> None:
        nonlocal stopping
        # Ctrl-C arrives twice under ros2 launch: from the terminal and from the launcher.
        if not stopping:
            stopping = True
            raise KeyboardInterrupt

    node = None
    try:
        signal.signal(signal.SIGINT, stop)
        signal.signal(signal.SIGTERM, stop)
        import rclpy
        from rclpy.signals import SignalHandlerOptions

        # rclpy's own handlers would close the context before the TTS could be told to stop.
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        node_class = getattr(
            import_module(f"odnlg_ros.nodes.{name}"), name.title().replace("_", "")
        )
        node = node_class()
        node.run(until=lambda: stopping)
    except BaseException as error:
        if not stopping:
            return _explain(name, error)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if node is not None:
            node.close()
            rclpy.try_shutdown()
    return 0


def _explain(name: str, error: BaseException) -> int:
    if isinstance(error, ModuleNotFoundError):
        message = (
            f"{sys.executable} cannot import {error.name}. Source ROS and the workspace, and in "
            f"the odnlg_ros folder run: {sys.executable} -m pip install . (see docs/robot.md)"
        )
    elif isinstance(error, OdnlgError) or type(error).__module__.startswith("rclpy"):
        message = " ".join(str(error).split())
    else:
        raise error
    print(f"{name}: {message}", file=sys.stderr)
    return os.EX_CONFIG


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
