from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the corpora in ../shared are absent")
    return folder


@pytest.fixture(scope="session")
def demo_model():
    from odnlg_ros.narrator import open_model

    return open_model(None).path
