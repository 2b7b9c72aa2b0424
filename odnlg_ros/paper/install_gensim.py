"""Installs gensim, for the paper's word space, into the Python that runs this.

Where gensim has no wheel, as on Python 3.14, its release is mended and compiled, in about a minute.
"""

import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "4.4.0"
SHA256 = "a3f5b626da5518e79a479140361c663089fe7998df8ba52d56e1ded71ac5bdf5"
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]


def download(folder: Path) -> Path:
    """Through pip, which knows the user's index and checks the hash."""
    requirements = folder / "requirements.txt"
    requirements.write_text(f"gensim=={VERSION} --hash=sha256:{SHA256}\n")
    options = ["--no-deps", "--no-binary", "gensim", "-r", str(requirements), "--dest", str(folder)]
    subprocess.run([*PIP, "download", *options], check=True)
    with tarfile.open(folder / f"gensim-{VERSION}.tar.gz") as archive:
        archive.extractall(folder)
    return folder / f"gensim-{VERSION}"


def mend(source: Path) -> None:
    # The C files come from a Cython that predates this Python. Without them, Cython runs again.
    for generated in [*source.glob("gensim/**/*.c"), *source.glob("gensim/**/*.cpp")]:
        generated.unlink()
    # The release lacks fastss.pyx, which only the Levenshtein index needs.
    for name, word in (("setup.py", "fastss"), ("gensim/similarities/__init__.py", "levenshtein")):
        lines = (source / name).read_text().splitlines(keepends=True)
        (source / name).write_text("".join(line for line in lines if word not in line))


def main() -> None:
    wheel = [*PIP, "install", "--only-binary", "gensim", f"gensim>={VERSION}"]
    if subprocess.run(wheel, capture_output=True).returncode == 0:
        return
    with TemporaryDirectory() as folder:
        source = download(Path(folder))
        mend(source)
        subprocess.run([*PIP, "install", source], check=True)


if __name__ == "__main__":
    main()
