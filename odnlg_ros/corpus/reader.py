"""Files and folders to a corpus."""

from collections.abc import Callable, Sequence
from pathlib import Path

from odnlg_ros.corpus.boilerplate import without_boilerplate
from odnlg_ros.corpus.conventions import conventions_of
from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.files import find_files
from odnlg_ros.corpus.formats.markdown import read_markdown
from odnlg_ros.corpus.formats.pdf.pages import read_pdf
from odnlg_ros.corpus.formats.plain_text import read_plain_text
from odnlg_ros.corpus.formats.subtitles import read_subtitles
from odnlg_ros.corpus.formats.web_page import read_web_page
from odnlg_ros.corpus.formats.word import read_word
from odnlg_ros.corpus.grouping import paragraphs_of, scenes_of
from odnlg_ros.corpus.naming import name_subjects
from odnlg_ros.corpus.outline import Paragraph
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.production import without_production
from odnlg_ros.corpus.replies import with_questions
from odnlg_ros.corpus.scene import Corpus
from odnlg_ros.corpus.settings import SceneSettings
from odnlg_ros.corpus.testimony import attribute_speech
from odnlg_ros.errors import OdnlgError

MAX_FILE_MIB = 512
MAX_WORDS = 10_000_000

_READERS: dict[str, Callable[[Document], list[Passage]]] = {
    **dict.fromkeys((".srt", ".vtt", ".sbv", ".ass", ".ssa"), read_subtitles),
    **dict.fromkeys((".txt", ".text"), read_plain_text),
    **dict.fromkeys((".md", ".markdown"), read_markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), read_web_page),
    ".docx": read_word,
    ".pdf": read_pdf,
}
_ADVICE = {
    suffix: advice
    for suffixes, advice in (
        (".doc .docm .dotx .odt .pages .rtf .gdoc", "save or download it as .docx"),
        (".mht .mhtml .webarchive", "save the page as HTML, not as a single file"),
        (".ppt .pptx .odp .key .pub", "export it as a PDF"),
        (".csv .ods .xls .xlsx .numbers", "questions and answers go in the corrections file"),
        (".zip", "unpack it"),
    )
    for suffix in suffixes.split()
}


def read_corpus(paths: Sequence[Path], settings: SceneSettings = SceneSettings()) -> Corpus:  # noqa: B008
    """Raise OdnlgError if no file gives text. Anything less than that is one of the notes."""
    notes: list[str] = []
    files: dict[str, list[Paragraph]] = {}
    originals: dict[str, str] = {}
    words = 0
    for name, path in find_files(paths, notes).items():
        document = Document(path, name, conventions_of(settings.language))
        try:
            paragraphs = _read(document)
        except (OdnlgError, OSError) as error:
            document.note(f"skipped: {getattr(error, 'strerror', error)}")
        else:
            text = " ".join(s.text for paragraph in paragraphs for s in paragraph.sentences)
            original = originals.setdefault(f"{paragraphs[0].heading}\n{text}", name)
            if original == name:
                files[name] = paragraphs
                words += text.count(" ") + 1
            else:
                document.note(f"skipped: it has the same text as {original}")
        notes += document.notes
        if words > MAX_WORDS:
            raise OdnlgError(f"the corpus passes {MAX_WORDS:,} words at {name}; give fewer files")
    cleaned = without_boilerplate(list(files.values()), notes)
    scenes = tuple(scene for paragraphs in cleaned for scene in scenes_of(paragraphs, settings))
    if not scenes:
        raise OdnlgError(_nothing_read(paths, notes))
    return Corpus(scenes, tuple(dict.fromkeys(scene.file for scene in scenes)), tuple(notes))


def _read(document: Document) -> list[Paragraph]:
    reader = _READERS.get(document.path.suffix.lower())
    if reader is None:
        advice = "save it as subtitles, text, Markdown, HTML, DOCX or PDF"
        raise OdnlgError(f"unknown type; {_ADVICE.get(document.path.suffix.lower(), advice)}")
    size = document.path.stat().st_size
    if size == 0:
        raise OdnlgError("it is empty")
    if size > MAX_FILE_MIB << 20:
        raise OdnlgError(f"it is over the limit of {MAX_FILE_MIB} MiB; split it")
    passages = without_production(reader(document), document)
    paragraphs = with_questions(paragraphs_of(passages, document.language), document.language)
    if not paragraphs:
        raise OdnlgError("it has no text")
    name_subjects(paragraphs, document.language)
    attribute_speech(paragraphs, document.language)
    return paragraphs


def _nothing_read(paths: Sequence[Path], notes: list[str]) -> str:
    where = ", ".join(map(str, paths))
    if not notes:
        return f"no files in {where}; give a folder of subtitles or documents"
    more = f"; and {len(notes) - 3} more" if len(notes) > 3 else ""
    return f"no text in {where} ({'; '.join(notes[:3])}{more})"
