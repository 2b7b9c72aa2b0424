"""A page's hidden text, folded panels, tabs and icons."""

import re
from itertools import islice

from lxml import etree

from odnlg_ros.corpus.formats.web_styles import MARKER, REVEALED, Styles
from odnlg_ros.corpus.formats.web_tabs import tabs_in_order
from odnlg_ros.corpus.symbols import CROSS, CROSSES, TICK, TICKS

_PANEL = re.compile(r"(?i)accordion|answer|collaps|faq|panel|region|\btab(?:\b|_|pane|content)")
# Names that only a folding widget has, and names of what no click will show.
_WIDGET = re.compile(
    r"(?i)accordion|collaps|tabs?[_-]*(?:pane|content|body)|faq[_-]*(?:a\b|answer|body)"
)
_IN_TURN = re.compile(r"(?i)pane|tab(?!le)|slide")
_OPEN = re.compile(r"(?i)(?<![a-z])(?:active|open|current|selected|show|visible)\b")
_UNPUBLISHED = re.compile(
    r"(?i)(?<![a-z])(?:draft|internal|staff|old|archived?|todo|expired|key)(?![a-z])"
)
_CONTENT = re.compile(r"(?i)content|body|toggle|expand|more|detail|spoiler|dropdown")
_HIDING_CLASS = re.compile(r"(?:^| )(?:hidden|hide|is-hidden|d-none|invisible)(?: |$)")
_SHOWING_CLASS = re.compile(r"(?:\bd-\w\w-|\b\w\w:)(?:block|flex|inline|grid|table)")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader")
_ICON = re.compile(
    r"(?:^|[ _-])(?:material-(?:icons|symbols)|icons?|glyphicon|dashicons|fa[srlb]?|bi)(?:$|[ _-])"
)
_TICK_NAME = re.compile(r"(?i)(?<![a-z])(?:check(?:mark)?|tick|done|yes)(?![a-z])")
_CROSS_NAME = re.compile(
    r"(?i)(?<![a-z])(?:times|xmark|cross|close|clear|cancel|ban|block|remove|x|no)(?![a-z])"
)
_TICK_CLASS = re.compile(r"(?:^| |is-|--)(?:yes|ticks?|check|included|allowed|available)(?: |$)")
_CROSS_CLASS = re.compile(
    r"(?:^| |is-|--|list-)(?:no|cross(?:es)?(?:-list)?|not-(?:included|allowed|available)|excluded|"
    r"unavailable|donts?|banned|prohibited|forbidden)(?: |$)"
)
_TITLES = ("h2", "h3", "h4", "h5", "h6", "a", "dt")
_TARGETS = ("aria-controls", "data-target", "data-bs-target", "data-tab")
_MOST_LABEL_LETTERS = 120
_NEAR = 20
_PLACE = "\u2064"  # Marks where an icon stands in its line.


def text_of(element: etree._Element) -> str:
    return " ".join("".join(element.itertext()).split())


def text_before(element: etree._Element) -> str:
    """The last few letters before it, within its parent."""
    text = ""
    for before in islice(element.itersiblings(preceding=True), 3):
        text = "".join(before.itertext())[-_NEAR:] + (before.tail or "") + text
        if len(text) >= _NEAR:
            return text
    parent = element.getparent()
    return text if parent is None else (parent.text or "") + text


def replace_icons(root: etree._Element, styles: Styles) -> None:
    """An icon font's text is the icon's name. Alone in a cell, an icon is the cell's value."""
    for element in list(root.iter("i", "span", "em", "img", "svg", "mat-icon", "input")):
        classes, text = element.get("class", ""), (element.text or "").strip()
        is_worded = " " in text or any(map(str.isdigit, text[:1])) or text[:1].isupper()
        is_font = (
            _ICON.search(classes)
            or element.tag == "mat-icon"
            or re.search("icon|material s|awesome", styles.get(element, {}).get("font-family", ""))
            or (element.get("aria-hidden") == "true" and _is_ornament(element, text))
        )
        is_picture = element.tag in ("img", "svg", "input")
        if not (is_picture or (is_font and not is_worded and not text_of(element)[len(text) :])):
            continue
        if text and text[0] in TICKS + CROSSES:
            continue
        place = next(element.iterancestors("td", "dd", "li", "p"), None)
        meaning = "" if place is None else _meaning(element, place, styles.get(element, {}))
        element.clear(keep_tail=True)
        element.tag, element.text = "span", meaning or " " * bool(text)


def _is_ornament(element: etree._Element, text: str) -> bool:
    """A word within a sentence is read, though a screen reader is told to skip it."""
    is_within = text_before(element).strip() and (element.tail or "").strip()
    return not re.search(r"[\d£$€]", text) and not (is_within and text.isalpha())


def insert_markers(root: etree._Element, styles: Styles) -> None:
    """The ticks and crosses that a style sheet draws, or that a class says it would."""
    for element in root.iter("li", "td"):
        for owner in (element, element.getparent())[: 1 + (element.tag == "li")]:
            if not (classes := owner.get("class", "")) and owner not in styles:
                continue
            named = (
                CROSS if _CROSS_CLASS.search(classes) else TICK * bool(_TICK_CLASS.search(classes))
            )
            if mark := _drawn(styles.get(owner, {})) or named:
                text = text_of(element)
                if not text or (element.tag == "li" and text[0] not in TICKS + CROSSES):
                    element.text = f"{mark} {element.text or ''}"
                break


def _meaning(icon: etree._Element, place: etree._Element, style: dict[str, str]) -> str:
    if icon.tag == "input":
        is_box = icon.get("type") == "checkbox" and icon.get("id") is None
        return (CROSS if icon.get("checked") is None else TICK) * is_box
    own = text_of(icon)
    label = icon.get("alt") or icon.get("aria-label") or icon.get("title") or ""
    label = label or (own if icon.tag == "svg" else "")
    links = [value for part in icon.iter("use") for value in part.attrib.values()]
    file = icon.get("src", "").rpartition("/")[2][:40]
    name = label or " ".join([own, icon.get("class", ""), icon.get("data-icon", ""), file, *links])
    mark = _drawn(style) or (
        TICK if _TICK_NAME.search(name) else CROSS if _CROSS_NAME.search(name) else ""
    )
    if place.tag in ("td", "dd") and text_of(place) == own:
        return mark if mark and " " not in label else label * (label.count(" ") < 4)
    if not mark or " " in label:
        return ""
    icon.text, icon[:] = _PLACE, []
    text = text_of(place)
    is_last = text.endswith(_PLACE) and place.tag == "li"
    return f" {mark} " if text.startswith(_PLACE) or is_last else ""


def _drawn(style: dict[str, str]) -> str:
    drawn = set("".join(style.get(name, "") for name in (MARKER, "list-style", "list-style-type")))
    return CROSS if drawn & set(CROSSES + "×") else TICK if drawn & set(TICKS) else ""


def unfold(root: etree._Element, styles: Styles) -> None:
    """Remove what the author hid. Keep what a click shows, under the label that is clicked."""
    by_id = {element.get("id"): element for element in root.xpath("//*[@id]")}
    panels = set()
    for tab, content in list(tabs_in_order(root)):
        panels.add(content)
        _label_panel(tab, content)
    for control in list(root.iter("a", "button", "label", "li", "summary", "div")):
        names = [control.get(attribute, "") for attribute in _TARGETS]
        is_tab = control.get("role") == "tab" or any("toggle" in key for key in control.attrib)
        names.append(control.get("href", "") * is_tab)
        panel = next((by_id[n] for name in names if (n := name.lstrip("#")) in by_id), None)
        panels.add(panel)
        if panel is not None and (is_tab or control.tag == "button"):
            _label_panel(control, panel)
        elif control.tag in ("button", "label", "summary"):
            _keep_label(control, by_id)
    for element in list(root.iter(etree.Element)):
        may_hide = (element.attrib or element in styles) and element not in panels
        if may_hide and _is_hidden(element, styles.get(element, {})):
            element.clear(keep_tail=True)


def _label_panel(control: etree._Element, panel: etree._Element) -> None:
    """Tabs stand in a row above all their panels, so each label is moved to its own."""
    if control.xpath("ancestor::*[self::h2 or self::h3 or self::h4 or self::h5 or self::dt]"):
        control.tag = "span"
        return
    label = _label(control)
    if label and panel not in control.iterancestors() and panel.tag not in ("nav", "ul"):
        title = etree.Element("p" if label.endswith("?") else "summary")
        title.text, title.tail, panel.text = label, panel.text, None
        panel.insert(0, title)
        control.clear(keep_tail=True)


def _keep_label(control: etree._Element, by_id: dict[str, etree._Element]) -> None:
    label, after = _label(control), control.getnext()
    switch = by_id.get(control.get("for", ""))
    is_folding = (
        control.tag == "summary"
        or (after is not None and _PANEL.search(after.get("class", "")))
        or (switch is not None and not control.xpath("ancestor::form"))
    )
    if control.xpath("parent::h2 | parent::h3 | parent::h4 | parent::dt"):
        control.tag = "span"
    elif label and (label.endswith("?") or is_folding):
        is_heading = not label.endswith(("?", ".")) or control.xpath("h2 | h3 | h4")
        for child in list(control):
            control.remove(child)
        control.tag, control.text = "summary" if is_heading else "p", label


def _label(control: etree._Element) -> str:
    label = text_of(control).strip("+-−–×▼▲▾▸►›» ")
    return label if len(label) < _MOST_LABEL_LETTERS or control.tag == "summary" else ""


def _is_hidden(element: etree._Element, style: dict[str, str]) -> bool:
    classes = element.get("class", "")
    if style.get("mso-list") == "ignore" or style.get("mso-hide") == "all":
        return True
    if _FOR_SCREEN_READERS.search(classes):  # Unless it is all that a cell has, beside an icon.
        cell = next(element.iterancestors("td", "dd"), None)
        return cell is None or text_of(cell) != text_of(element)
    is_hidden = (
        element.get("hidden") not in (None, "until-found")
        or style.get("display") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or (re.fullmatch(r"0[a-z]*", style.get("font-size", "")) and not len(element))
        or (style.get("opacity") == "0" and "opacity" in element.get("style", ""))
        or (_HIDING_CLASS.search(classes) and not _SHOWING_CLASS.search(classes))
    )
    if not is_hidden or element.tag in ("html", "body", "main"):
        return False
    return REVEALED not in style and not _is_folded(element)


def _has_open_twin(element: etree._Element) -> bool:
    """Of a row of panels, one is shown at a time: "pane", "pane active", "pane"."""
    kind = element.get("class", "").split()[:1]
    if not kind or not _IN_TURN.search(kind[0]):
        return False
    near = (islice(element.itersiblings(preceding=back), _NEAR) for back in (True, False))
    twins = (sibling.get("class", "").split() for side in near for sibling in side)
    return any(twin[:1] == kind and _OPEN.search(" ".join(twin[1:])) for twin in twins)


def _is_folded(element: etree._Element) -> bool:
    """Whether a script would show it, to judge by its name and by what stands before it."""
    names = " ".join(element.get(name, "") for name in ("class", "id", "role"))
    if _UNPUBLISHED.search(names):
        return False
    if _WIDGET.search(names) or _has_open_twin(element):
        return True
    if (before := element.getprevious()) is None:
        return False
    if before.tag in _TITLES and _WIDGET.search(element.getparent().get("class", "")):
        return True
    # A control that has text after it has its panel already.
    folded = before.xpath("descendant-or-self::*[@aria-expanded='false']")
    if folded and _label(before).endswith(_label(folded[-1])) and _label(before):
        return True
    is_control = before.xpath(
        "descendant-or-self::*[self::button or self::summary or self::dt or @onclick]"
    ) or re.search(
        r"(?i)accordion|question|toggle|trigger|expand|spoiler|\btab\b", before.get("class", "")
    )
    is_control = (is_control and _label(before)) or text_of(before).endswith("?")
    return bool(
        is_control and (_CONTENT.search(names) or _PANEL.search(names) or element.tag == "dd")
    )
