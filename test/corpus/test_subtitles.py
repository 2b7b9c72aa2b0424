import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.corpus.reader import read_corpus
from odnlg_ros.errors import OdnlgError

FIRST, SECOND = "Ice floats on water.", "Steam rises from it."
A, B = "00:00:01,500 --> 00:00:03,000", "00:00:03,000 --> 00:00:05,250"
ASS = (
    "[Script Info]\nTitle: Water\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
    "Dialogue: 0,0:00:03.00,0:00:05.25,Main,,0,0,0,,Steam rises\\Nfrom it.\n"
    "Comment: 0,0:00:00.00,0:00:01.00,Main,,0,0,0,,Check this.\n"
    "Dialogue: 1,0:00:00.00,0:00:01.00,Sign,,0,0,0,,{\\p1}m 0 0 l 9 9{\\p0}\n"
    "Dialogue: 0,0:00:01.50,0:00:03.00,Main,,0,0,0,,{\\pos(1,2)}Ice {\\i1}floats{\\i0} on water.\n"
)
FORMS = {
    "clean.srt": f"1\n{A}\n{FIRST}\n\n2\n{B}\n{SECOND}\n",
    "upper.SRT": f"\n\n1\n{A}\n{FIRST}\n2\n{B}\n{SECOND}",
    "mac.srt": f"1\r{A}\r{FIRST}\r\r2\r{B}\r{SECOND}\r",
    "unnumbered.srt": f"{A}\n{FIRST}\n{B}\n{SECOND}\n",
    "double-spaced.srt": f"1\n\n{A}\n\nIce floats\n\non water.\n\n\n2\n\n{B}\n\n{SECOND}\n",
    "stray.srt": f"1\n{A}\n{FIRST}\n\n2\n\n2\n{B}\n{SECOND}\n\n3\n",
    "times.srt": f"0:0:1.5->0:0:3\n{FIRST}\n\n00:00:03:000 --> 00:00:05,250000 X1:4\n{SECOND}",
    "named.txt": f"1\n{A}\n{FIRST}\n\n2\n{B}\n{SECOND}\n",
    "tags.srt": (
        f"1\n{A}\n{{\\an8}}<b>Ice</b> floats<br>on&nbsp;water.\n\n2\n{B}\n<font color=red>{SECOND}"
    ),
    "web.vtt": (
        f"WEBVTT\nKind: captions\n\nSTYLE\n::cue {{}}\n\n"
        f"opening\n00:01.500 --> 00:03.000 line:0\n{FIRST}\n\n"
        f"NOTE\nto check\n\nclosing\n00:03.000 --> 00:05.250\n<c.red>{SECOND}</c>\n"
    ),
    "tube.sbv": f"0:00:01.500,0:00:03.000\n{FIRST}\n\n0:00:03.000,0:00:05.250\n{SECOND}\n",
    "styled.ass": ASS,
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_sentences_and_times(read, name):
    result = read({name: FORMS[name]})
    assert result.texts == [FIRST, SECOND]
    assert [(source.start_s, source.end_s) for source in result.sources] == [(1.5, 3), (3, 5.25)]
    assert not result.notes


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["It is 5° warm.", "It’s £5.", "Die Größe zählt.", "¿Qué año?"])
def test_short_files_decode(read, srt, text, encoding):
    assert read({"a.txt": text.encode(encoding)}).texts == [text]
    assert read({"a.srt": srt(text).encode(encoding)}).texts == [text]


def test_mac_roman_decodes_and_is_named(read, srt):
    text = "El niño comió piña en el salón."
    result = read({"a.srt": srt(text).encode("mac-roman")})
    assert result.texts == [text] and "Mac Roman" in result.notes[0]


def test_a_cue_with_broken_times_is_kept_and_named(read):
    result = read({"a.srt": f"1\n{A}\n{FIRST}\n\n2\n00:00:O3,000 --> 00:00:05,000\n{SECOND}\n"})
    assert result.texts == [FIRST, SECOND]
    assert result.notes[0].startswith("a.srt, line 6: unreadable times")


def test_a_sentence_spans_its_cues_and_a_number_is_text(read, srt):
    result = read({"a.srt": srt("It was found in", "1930", "by Clyde", "Tombaugh. It is small.")})
    assert result.texts == ["It was found in 1930 by Clyde Tombaugh.", "It is small."]
    assert [(source.start_s, source.end_s) for source in result.sources] == [(0, 8), (6, 8)]


@pytest.mark.parametrize(
    ("cues", "said"),
    [
        (["[door slams] Ice floats. (wind howling)", "♪ la la ♪"], ["Ice floats."]),
        (["Ice (audience laughs) floats [COUGHS]."], ["Ice floats."]),
        (["Take [? twelve ?] steps."], ["Take twelve steps."]),
        (["It weighs", "[INAUDIBLE] tonnes."], ["It weighs … tonnes."]),
        (["It weighs [INAUDIBLE].", "[INAUDIBLE]", "Next."], ["It weighs ….", "Next."]),
        (["It grows… and grows."], ["It grows... and grows."]),
        (["So, um, it melts."], ["So, um, it melts."]),
        (["- Is it cold?\n- Very."], ["Is it cold?", "Very."]),
        (["It cools to", "-5 degrees."], ["It cools to -5 degrees."]),
    ],
)
def test_captioners_marks_go(read, srt, cues, said):
    assert read({"a.srt": srt(*cues)}).texts == said


@pytest.mark.parametrize(
    "text",
    [
        "The Moon (our nearest neighbour) is dry.",
        "Silk (foreign trade) made them rich.",
        "Speed is [L] over [T], for x in [0, 1].",
        "The pole (+) attracts (m plus M).",
        "Then a<b and c>d, so 2 * x * y > 1.",
        "Note: Ice floats.",
        "DNA: The molecule of life, or DNA, is long.",
    ],
)
def test_asides_and_symbols_stay(read, srt, text):
    assert read({"a.srt": srt(text)}).texts == [text]


def test_a_speaker_lasts_until_the_next_label_and_ends_a_sentence(read, srt):
    cues = [
        "Hello.",
        "DR. RAY: Why is",
        "AUDIENCE: Is it dust?",
        "Or gas? DR. RAY: No.",
        "<v Ann>Ice.",
    ]
    said = [(s.speaker, s.text) for s in read({"a.srt": srt(*cues)}).sentences]
    assert said == [
        (None, "Hello."),
        ("DR. RAY", "Why is"),
        ("AUDIENCE", "Is it dust?"),
        ("AUDIENCE", "Or gas?"),
        ("DR. RAY", "No."),
        ("Ann", "Ice."),
    ]


def test_rolling_and_growing_captions_are_said_once(read, srt):
    cues = [
        "Ice",
        "Ice floats",
        "Ice floats\non water.",
        "on water.\nSteam rises.",
        (20, 22, "Steam rises."),
    ]
    assert read({"a.srt": srt(*cues)}).texts == [FIRST, "Steam rises.", "Steam rises."]


def test_title_cards_are_headings(read, srt):
    cues = ["Frozen Water", "Ice floats.", "<i>Vapour seen in Iceland</i>", "Steam rises."]
    result = read({"a.srt": srt(*cues)})
    assert result.texts == ["Ice floats.", "Steam rises."]
    assert result.headings == ["Frozen Water", "Vapour seen in Iceland"]


def test_statements_and_names_are_no_title_cards(read, srt):
    cues = [
        "Water boils at 100 degrees",
        "It then expands.",
        (4, 5, "The Hubble Space"),
        "Telescope orbits.",
    ]
    assert read({"a.srt": srt(*cues)}).texts == [
        "Water boils at 100 degrees",
        "It then expands.",
        "The Hubble Space Telescope orbits.",
    ]


def test_automatic_captions_give_speakable_pieces(read, srt):
    cues = ["so the moon pulls on the", "water of the oceans and", "that makes the tide rise"]
    result = read({"a.srt": srt(*cues * 10, (90, 92, "thanks everyone"))})
    assert (
        " ".join(result.texts).lower().replace(".", "") == " ".join(cues * 10) + " thanks everyone"
    )
    assert result.texts[-1] == "Thanks everyone."
    for text in result.texts:
        assert len(text.split()) <= 28
        assert text[0].isupper() and not text.endswith((" the.", " and.", " of."))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.lists(
        st.tuples(st.booleans(), st.integers(0, 3), st.integers(0, 2)), min_size=1, max_size=6
    ),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_no_layout_loses_a_cue(read, layouts, newline):
    lines = []
    for n, (numbered, blanks, inner) in enumerate(layouts):
        lines += [str(n + 1)] * numbered + [f"00:00:0{n},000 --> 00:00:0{n},900"]
        lines += [f"Cue {n} is", *[""] * inner, "here."] + [""] * blanks
    assert read({"a.srt": newline.join(lines)}).texts == [
        f"Cue {n} is here." for n in range(len(layouts))
    ]


def test_the_shared_cases(shared):
    folder = shared / "cases" / "subtitles"
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        scenes = read_corpus([folder / name]).scenes
        assert {
            "text": " ".join(scene.text for scene in scenes),
            "start_s": scenes[0].sentences[0].source.start_s,
            "end_s": scenes[-1].sentences[-1].source.end_s,
        } == expected, name


def test_the_lectures_and_narration_read_whole(shared):
    for folder in (shared / "data" / "lectures", shared / "data" / "narration"):
        corpus = read_corpus([folder])
        assert len(corpus.read) == len(list(folder.rglob("*.[sv][rt]t")))
        assert [note for note in corpus.notes if "boilerplate" not in note] == []
        assert not any("00:00:" in s.text or "make a donation" in s.text for s in corpus.scenes)


def test_other_parsers_samples_read_or_are_named(shared):
    for path in (shared / "data" / "subtitle-formats").glob("*/*"):
        try:
            scenes = read_corpus([path]).scenes
        except OdnlgError as error:
            assert f"{path.name}: skipped: " in str(error)
        else:
            assert not any("0:00:" in scene.text for scene in scenes), path


def test_cues_are_sorted_unless_a_time_is_mistyped(read, srt):
    cues = [(4, 6, "It melts."), (0, 4, "Ice floats."), (6, 9, "Rain falls.")]
    assert read({"a.srt": srt(*cues)}).texts == ["Ice floats.", "It melts.", "Rain falls."]
    cues = [(0, 2, "Ice"), (42, 44, "floats."), (4, 6, "It melts."), (40, 46, "Rain falls.")]
    assert read({"a.srt": srt(*cues)}).texts == ["Ice floats.", "It melts.", "Rain falls."]
