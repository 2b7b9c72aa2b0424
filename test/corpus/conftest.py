import io

import docx
import pytest
from reportlab.platypus import SimpleDocTemplate

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.corpus.settings import SceneSettings


class Read:
    """A corpus, with its parts laid out for comparing."""

    def __init__(self, corpus):
        self.scenes, self.notes, self.files = corpus.scenes, corpus.notes, corpus.read
        self.sentences = [sentence for scene in corpus.scenes for sentence in scene.sentences]
        self.texts = [sentence.text for sentence in self.sentences]
        self.sources = [sentence.source for sentence in self.sentences]
        self.headings = [scene.heading for scene in corpus.scenes]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads a folder of the given files, each of them text or bytes."""

    def read_files(files, **settings):
        folder = tmp_path_factory.mktemp("corpus")
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Read(read_corpus([folder], SceneSettings(**settings)))

    return read_files


@pytest.fixture(scope="session")
def srt():
    """Writes SubRip. A cue is its text, shown for two seconds, or (start_s, end_s, text)."""

    def clock(time_s):
        return f"00:{int(time_s) // 60:02}:{time_s % 60:06.3f}".replace(".", ",")

    def write(*cues):
        blocks, end_s = [], 0
        for number, cue in enumerate(cues, 1):
            start_s, end_s, text = (end_s, end_s + 2, cue) if isinstance(cue, str) else cue
            blocks.append(f"{number}\n{clock(start_s)} --> {clock(end_s)}\n{text}\n")
        return "\n".join(blocks)

    return write


@pytest.fixture(scope="session")
def word_file():
    """The bytes of a Word document, which a given function fills."""

    def save(write):
        write(word := docx.Document())
        word.save(saved := io.BytesIO())
        return saved.getvalue()

    return save


@pytest.fixture(scope="session")
def pdf_file():
    def save(*story):
        SimpleDocTemplate(saved := io.BytesIO()).build(list(story))
        return saved.getvalue()

    return save
