"""Starts the narrator's three nodes, and starts again any that dies."""

import os
from pathlib import Path

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, RegisterEventHandler, Shutdown
from launch.event_handler import EventHandler
from launch.events.process import ProcessExited
from launch_ros.actions import LifecycleNode
from launch_ros.parameter_descriptions import ParameterValue

from odnlg_ros.nodes.launch_arguments import config_file, launch_arguments, nodes_to_start
from odnlg_ros.nodes.main import NODES

CONFIG = Path(__file__).parents[1] / "config" / "narrator.yaml"


def is_hopeless(event):
    ours = isinstance(event, ProcessExited) and Path(event.cmd[0]).name in NODES
    return ours and event.returncode == os.EX_CONFIG


def start_nodes(context):
    given = context.launch_configurations
    config = config_file(given)
    for name, values in nodes_to_start(given).items():
        overrides = {
            key: ParameterValue(value, value_type=type(value)) for key, value in values.items()
        }
        yield LifecycleNode(
            package="odnlg_ros",
            executable=name,
            name=name,
            namespace=given["namespace"],
            parameters=[config, overrides] if overrides else [config],
            output="screen",
            respawn=True,
            respawn_delay=0.1,
        )


def generate_launch_description():
    stop = Shutdown(reason="a node cannot start; it says why above")
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=description)
                for name, (default, description) in launch_arguments(CONFIG).items()
            ),
            RegisterEventHandler(
                EventHandler(matcher=is_hopeless, entities=[stop], handle_once=True)
            ),
            OpaqueFunction(function=lambda context: list(start_nodes(context))),
        ]
    )
