import subprocess
import sys

from odnlg_ros.resources import demo_sources


def test_asking_for_a_part_names_the_command_that_installs_gensim(tmp_path):
    program = (
        "import sys; sys.modules['gensim'] = None; "
        "from odnlg_ros.cli.main import main; sys.exit(main())"
    )
    arguments = ["train", demo_sources(), "--out", tmp_path / "model", "--preset", "paper"]
    result = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert f"{sys.executable} -m odnlg_ros.paper.install_gensim" in result.stderr
    assert not (tmp_path / "model").exists()
