"""Switches off the libraries' telemetry. They read these variables once, as they are imported.

Each package that imports such a library imports this module first, in its `__init__.py`. The top
`__init__.py` cannot, because colcon replaces it.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime, which Piper also uses.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # huggingface_hub and transformers.
