"""Starts the narrator's three nodes, and starts again any that dies."""

import os
from pathlib import Path

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, RegisterEventHandler, Shutdown
from launch.event_handler import EventHandler
from launch.events.process import ProcessExited
from launch_ros.actions import LifecycleNode
from launch_ros.parameter_descriptions import ParameterValue

from odnlg_ros.nodes.main import NODES
from odnlg_ros.nodes.parameters import PARAMETERS, default_of

CONFIG = Path(__file__).parents[1] / "config" / "narrator.yaml"


def parse(name, text):
    kind = type(default_of(name))
    try:
        value = {"true": True, "false": False}[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        raise RuntimeError(f"{name} is {text!r}; it must be like {default_of(name)}") from None
    return ParameterValue(value, value_type=kind)


def is_hopeless(event):
    ours = isinstance(event, ProcessExited) and Path(event.cmd[0]).name in NODES
    return ours and event.returncode == os.EX_CONFIG


def start_nodes(context):
    given = context.launch_configurations
    config = Path(given["config"]).expanduser()
    if not config.is_file():
        raise RuntimeError(f"config is {config}, which is not a file")
    names = given["nodes"].replace(",", " ").split()
    if not names or set(names) - set(NODES):
        raise RuntimeError(f"nodes is {given['nodes']!r}; it must list some of {', '.join(NODES)}")
    for name in names:
        overrides = {
            parameter: parse(parameter, given[parameter])
            for parameter, declaration in PARAMETERS.items()
            if name in declaration.nodes and given[parameter]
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
    arguments = {
        "namespace": ("", "Separates this robot's topics from other robots'."),
        "config": (str(CONFIG), "A parameter file. The arguments below override it."),
        "nodes": (",".join(NODES), "The nodes to run on this host."),
        **{name: ("", declaration.description) for name, declaration in PARAMETERS.items()},
    }
    stop = Shutdown(reason="a node cannot start; it says why above")
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=description)
                for name, (default, description) in arguments.items()
            ),
            RegisterEventHandler(
                EventHandler(matcher=is_hopeless, entities=[stop], handle_once=True)
            ),
            OpaqueFunction(function=lambda context: list(start_nodes(context))),
        ]
    )
