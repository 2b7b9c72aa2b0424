"""What scripts/jazzy runs: the launch file's work, for the ROS wheels, which lack `ros2 launch`."""

import os
import sys
import time
from collections.abc import Sequence

from ament_index_python import get_package_share_path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.nodes import processes
from odnlg_ros.nodes.launch_arguments import config_file, launch_arguments, nodes_to_start

POLL_S = 0.1


def node_commands(words: Sequence[str], defaults: dict[str, str]) -> list[list[str]]:
    given = dict(defaults)
    for word in words:
        name, mark, value = word.partition(":=")
        if not mark or name not in defaults:
            raise OdnlgError(f"{word!r} is not one of the name:=value arguments that --help lists")
        given[name] = value
    namespace = "/" + given["namespace"].strip("/")
    config = ["--params-file", str(config_file(given))]
    return [
        processes.node_command(name, values, namespace, config)
        for name, values in nodes_to_start(given).items()
    ]


def supervise(commands: Sequence[list[str]]) -> None:
    """Starts again any node that dies, until one says that this would not help."""
    running = [processes.start(command) for command in commands]
    try:
        while True:
            time.sleep(POLL_S)
            for index, process in enumerate(running):
                if process.poll() == os.EX_CONFIG:
                    raise OdnlgError("a node cannot start; it says why above")
                if process.returncode is not None:
                    running[index] = processes.start(commands[index])
    finally:
        processes.stop(running)


def main(words: Sequence[str]) -> int:
    arguments = launch_arguments(get_package_share_path("odnlg_ros") / "config/narrator.yaml")
    if {"-h", "--help", "--show-args"} & set(words):
        print("Starts the narrator's nodes. Give any of these as name:=value.\n")
        for name, (_, description) in arguments.items():
            print(f"  {name:20}{description}")
        return 0
    try:
        processes.interrupt_on_signals()
        supervise(node_commands(words, {name: default for name, (default, _) in arguments.items()}))
    except KeyboardInterrupt:
        pass
    except OdnlgError as error:
        print(f"narrator: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
