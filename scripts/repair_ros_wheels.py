"""Points the ROS wheels' CMake files at this Python: they name the machine that built them."""

import re
import sys
import sysconfig
from pathlib import Path

import numpy

for file in Path(sys.prefix, "share").glob("*/cmake/*_pyExport.cmake"):
    text = file.read_text()
    text = re.sub(r'[^";]*/include/python3\.\d+', lambda _: sysconfig.get_path("include"), text)
    text = re.sub(r'[^";]*/numpy/_?core/include', lambda _: numpy.get_include(), text)
    file.write_text(text)

# CMake refuses to export an include folder inside the source tree, which is where .venv is.
file = Path(
    sys.prefix, "share/rosidl_generator_py/cmake/rosidl_generator_py_generate_interfaces.cmake"
)
folders = "${Python3_INCLUDE_DIRS} ${Python3_NumPy_INCLUDE_DIRS}"
file.write_text(file.read_text().replace(f"PUBLIC {folders}", f"PRIVATE {folders}"))
