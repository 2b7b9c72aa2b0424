"""SubRip, WebVTT, SBV and ASS/SSA files to cues.

Cues are found by their time lines alone. Files in use get blank lines and cue numbers wrong, and
parsers that rely on those, pysrt's among them, drop cues without a word.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

from pysrt import SubRipTime

from odnlg_ros.corpus.document import Document
from odnlg_ros.errors import OdnlgError

_TIME = r"(?:\d{1,3}: ?)?\d{1,3}: ?\d{1,2}(?:[.,:]\d{1,9})?"
_TIME_LINE = re.compile(
    rf"(?:\d+\s+)?({_TIME})\s*(?:[-–—]{{1,3}} ?>|→|,(?=\d+:))\s*({_TIME})(?:\s.*)?"
)
_BROKEN_TIME_LINE = re.compile(r"-?\d+:\S*\s*-->.*|\S*\s*-->\s*-?\d+:.*|\d+:\w+:[\w.]+,\d+:[\w:.]*")
_WEBVTT_BLOCK = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)$")
_OVERLAP_S = 1.0
_ASS_FIELDS = "layer,start,end,style,name,marginl,marginr,marginv,effect,text"
_ASS_DRAWING = re.compile(r"\{[^{}]*\\p[1-9][^{}]*\}[^{]*")


@dataclass(slots=True)
class Cue:
    start_s: float
    end_s: float
    lines: list[str]
    speaker: str | None = None


def has_time_lines(text: str) -> bool:
    """Whether text opens as subtitles do, whatever its file is called."""
    lines = text[:2000].split("\n")
    return any(_TIME_LINE.fullmatch(line.strip()) for line in [*filter(str.strip, lines)][:5])


def parse_cues(text: str, document: Document) -> list[Cue]:
    lines = [line.strip().lstrip("\ufeff") for line in text.split("\n")]
    is_ass = any(line.lower() == "[events]" for line in lines)
    cues = _parse_ass(lines, document) if is_ass else _parse_timed(lines, document)
    if not cues:
        first = next((number for number, line in enumerate(lines, 1) if line), 1)
        raise OdnlgError(
            f"no cue from line {first} on has times like 00:00:01,000 --> 00:00:04,000"
        )
    return _in_time_order(cues, is_ass)


def _in_time_order(cues: list[Cue], is_layered: bool) -> list[Cue]:
    """Editors keep cues by layer, or in the order typed, and players sort them.

    If sorting drops a cue on top of another, then its time is mistyped and the file's order right.
    """
    order = sorted(range(len(cues)), key=lambda index: cues[index].start_s)
    collides = any(
        abs(later - index) > 1 and cues[index].end_s - cues[later].start_s > _OVERLAP_S
        for index, later in pairwise(order)
    )
    return cues if collides and not is_layered else [cues[index] for index in order]


def _seconds(time: str) -> float:
    fields = re.split("[.,:]", time.replace(" ", ""))
    has_fraction = len(fields) == 4 or "." in time or "," in time
    fraction = float(f"0.{fields.pop()}") if has_fraction else 0
    hours, minutes, seconds = [0, *map(int, fields)][-3:]
    return SubRipTime(hours, minutes, seconds, round(fraction * 1000)).ordinal / 1000


def _parse_timed(lines: list[str], document: Document) -> list[Cue]:
    is_webvtt = (
        next(filter(None, lines), "").startswith("WEBVTT") or document.path.suffix.lower() == ".vtt"
    )
    heads = [
        index
        for index, line in enumerate(lines)
        if ":" in line and (_TIME_LINE.fullmatch(line) or _BROKEN_TIME_LINE.fullmatch(line))
    ]
    if not heads:
        return []
    if not is_webvtt and any(line and not line.isdigit() for line in lines[: heads[0]]):
        document.note("skipped the text before the first cue, which has no times", 1)
    cues: list[Cue] = []
    for head, following in zip(heads, [*heads[1:], len(lines)], strict=True):
        start_s = end_s = cues[-1].end_s if cues else 0.0
        if times := _TIME_LINE.fullmatch(lines[head]):
            start_s, end_s = _seconds(times[1]), _seconds(times[2])
        else:
            document.note("unreadable times; the text is kept, at the previous cue's end", head + 1)
        body = lines[head + 1 : following]
        is_numbered = lines[max(0, head - 1)].isdigit() or body[-1:] == [str(len(cues) + 2)]
        if following < len(lines):
            _drop_identifier(body, is_webvtt, is_numbered)
        said = _cue_text(body, head + 2, is_webvtt, document)
        cues.append(Cue(start_s, max(start_s, end_s), said))
    return cues


def _drop_identifier(body: list[str], is_webvtt: bool, is_numbered: bool) -> None:
    """Remove the next cue's number or name from the end of this cue's lines."""
    if not body or not body[-1]:
        return
    stands_apart = len(body) > 1 and not body[-2]
    if (body[-1].isdigit() and (stands_apart or is_numbered)) or (is_webvtt and stands_apart):
        body.pop()


def _cue_text(body: list[str], first_line: int, is_webvtt: bool, document: Document) -> list[str]:
    said: list[str] = []
    in_comment = False
    for index, line in enumerate(body):
        opens_block = index > 0 and not body[index - 1]
        if opens_block:
            in_comment = is_webvtt and bool(_WEBVTT_BLOCK.match(line))
        if not line or in_comment:
            continue
        if opens_block and line.isdigit() and (said or len(line) < 4):
            if any(body[index + 1 : index + 2]):
                document.note(
                    "a cue has no times; its text joins the one before", first_line + index
                )
        else:
            said.append(line)
    return said


def _parse_ass(lines: list[str], document: Document) -> list[Cue]:
    names = _ASS_FIELDS.split(",")
    cues = []
    for number, line in enumerate(lines, 1):
        kind, _, rest = line.partition(":")
        if kind.lower() == "format" and rest.lower().endswith("text"):
            names = rest.lower().replace(" ", "").split(",")
        elif kind.lower() == "dialogue":
            event = dict(zip(names, map(str.strip, rest.split(",", len(names) - 1)), strict=False))
            times = [event.get("start", ""), event.get("end", "")]
            if "text" not in event or not all(re.fullmatch(_TIME, time) for time in times):
                document.note("skipped a Dialogue line that does not fit the Format line", number)
                continue
            said = _ASS_DRAWING.sub("", event["text"]).replace("{\\i1}", "<i>")
            said = re.sub(r"\{[^{}]*\}", "", said.replace("{\\i0}", "</i>")).replace("\\h", " ")
            start_s, end_s = sorted(map(_seconds, times))
            speaker = event.get("name") or event.get("actor") or None
            cues.append(Cue(start_s, end_s, re.split(r"\\[Nn]", said), speaker))
    return cues
