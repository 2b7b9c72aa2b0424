"""What pip installs. The metadata is in pyproject.toml, and colcon uses CMakeLists.txt."""

from setuptools import find_namespace_packages, setup

setup(
    packages=[
        *find_namespace_packages(include=["odnlg_ros", "odnlg_ros.*"], exclude=["*.__pycache__"]),
        "odnlg_ros.demo",
    ],
    package_dir={"odnlg_ros.demo": "models/demo"},
    package_data={"": ["*"]},
)
