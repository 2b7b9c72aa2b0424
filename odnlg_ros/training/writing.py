"""Writing the script: a statement for each sentence of a corpus."""

from collections import Counter, defaultdict
from pathlib import Path

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, has_part
from odnlg_ros.networks.network_set import load_network_set
from odnlg_ros.script.built_in import BuiltInWriter
from odnlg_ros.script.cache import cache_folder
from odnlg_ros.script.entailment import Entailment
from odnlg_ros.script.excerpt import Excerpt, words_before
from odnlg_ros.script.gate import Gate
from odnlg_ros.script.guesses import Guesser
from odnlg_ros.script.server import ServerWriter
from odnlg_ros.script.statements import ScriptWriter, Statement, unwritten
from odnlg_ros.training.corpus import TrainingCorpus
from odnlg_ros.training.editing import as_opening
from odnlg_ros.training.loop import choose_device
from odnlg_ros.training.settings import NO_WRITER, TrainingSettings

LONGEST_LABEL = 500  # Words.


def write_script(text: TrainingCorpus, settings: TrainingSettings) -> list[Statement]:
    language, excerpts = text.language, excerpts_of(text)
    cache = cache_folder() / "rewrites.sqlite"
    statements = _rewrite(excerpts, language, settings, cache)
    if model := load_network_set(language.networks).grammar:
        return Guesser(model, language, cache).add_guesses(excerpts, statements)
    return statements


def _rewrite(
    excerpts: list[Excerpt], language: Language, settings: TrainingSettings, cache: Path
) -> list[Statement]:
    if settings.writer == NO_WRITER or not has_part(language.code, "script"):
        if settings.has_server:
            raise OdnlgError(f"rewrites in {language.code!r} cannot be checked: leave out --writer")
        return [unwritten(excerpt, language) for excerpt in excerpts]
    device = choose_device(settings.device).type
    writer = (
        ServerWriter(settings.writer, settings.writer_model, language)
        if settings.has_server
        else BuiltInWriter(device)
    )
    return ScriptWriter(writer, Entailment(device), language, cache).statements(excerpts)


def excerpts_of(text: TrainingCorpus) -> list[Excerpt]:
    """One for each sentence. Context runs on from scene to scene, as far as the next heading."""
    found, place, impromptu = [], None, _impromptu_files(text)
    labels = _label_files(text)
    before: list[str] = []
    for scene, tidy in zip(text.corpus.scenes, text.scenes, strict=True):
        if place != (scene.file, scene.heading):
            place, before = (scene.file, scene.heading), []
        is_under_title = scene.title and scene.title not in tidy.title
        title = f"{scene.title}: {tidy.title}" if is_under_title else tidy.title
        for sentence, words in zip(scene.sentences, tidy.texts, strict=True):
            opening = as_opening(words, text.language, is_speech=tidy.is_speech)
            kinds = scene.file in impromptu, scene.file in labels
            found.append(Excerpt(title, words_before(before), opening, *kinds))
            if not (sentence.structure and sentence.structure.fields):
                before.append(words)
    return found


def _label_files(text: TrainingCorpus) -> set[str]:
    lengths = Counter[str]()
    for scene, tidy in zip(text.corpus.scenes, text.scenes, strict=True):
        if not tidy.is_speech:
            lengths[scene.file] += sum(len(words.split()) for words in tidy.texts)
    return {file for file, length in lengths.items() if length <= LONGEST_LABEL}


def _impromptu_files(text: TrainingCorpus) -> set[str]:
    if not has_part(text.language.code, "script"):
        return set()
    captions: dict[str, list[str]] = defaultdict(list)
    for scene, tidy in zip(text.corpus.scenes, text.scenes, strict=True):
        if tidy.is_speech:
            captions[scene.file] += [sentence.text for sentence in scene.sentences]
    gate = Gate(text.language)
    return {file for file, own in captions.items() if gate.is_impromptu(own)}
