"""Applies a page's CSS, where it changes what the text says or whether it shows."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import cssselect2
import tinycss2
from lxml import etree

from odnlg_ros.corpus.symbols import in_font

type Styles = dict[etree._Element, dict[str, str]]

# The pseudo-property of an element that some state of the page shows, as a click does a panel.
REVEALED = "revealed"
MARKER = "marker"  # That of what is drawn before an element.
SUFFIX = "suffix"  # And after it.
_PROPERTIES = re.compile(
    r"content|list-style(?:-type)?|display|visibility|opacity|float|flex-direction|grid-template-columns|vertical-align|"
    r"font-(?:family|weight|size)|text-decoration(?:-line)?|mso-(?:list|tab-count|hide)"
)
_STATE = re.compile(
    r":(?:checked|target|hover|focus[\w-]*)|\.(?:is-)?(?:active|open|show)\b|\[open]"
)
_STYLED_TAGS = (
    ("del", "text-decoration", re.compile("line-through")),
    ("del", "text-decoration-line", re.compile("line-through")),
    ("sup", "vertical-align", re.compile("super")),
    ("b", "font-weight", re.compile("bold|[6-9]00")),
)


def styles_of(root: etree._Element) -> Styles:
    """Each styled element's properties, from the page's own sheets and its style attribute."""
    styles: Styles = {}
    if matcher := _matcher(root):
        for element in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            for _, _, pseudo, properties in matcher.match(element):
                if not pseudo:
                    styles.setdefault(element.etree_element, {}).update(properties)
                elif "content" in properties:
                    place = SUFFIX if pseudo == "after" else MARKER
                    styles.setdefault(element.etree_element, {})[place] = properties["content"]
    parsed: dict[str, dict[str, str]] = {}
    for element in root.xpath("//*[@style]"):
        if (style := element.get("style")) not in parsed:
            parsed[style] = _properties(style)
        styles.setdefault(element, {}).update(parsed[style])
    return styles


def styles_to_tags(root: etree._Element, styles: Styles) -> None:
    """Google Docs has no <b>, <sup> or <del>, only classes that look like them."""
    for element in list(root.iter("span", "font", "td", "p", "li")):
        style = styles.get(element, {})
        if (font := style.get("font-family") or element.get("face")) and element.text:
            element.text = in_font(element.text, font)
        tag = next((t for t, name, rule in _STYLED_TAGS if rule.search(style.get(name, ""))), None)
        if tag and element.tag in ("span", "font"):
            element.tag = tag
        elif tag == "del":
            element.clear(keep_tail=True)


def _matcher(root: etree._Element) -> Any:
    matcher = None
    for sheet in root.iter("style"):
        if sheet.get("media") == "print":
            continue
        for rule in tinycss2.parse_stylesheet(sheet.text or "", True, True):
            is_media = rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content
            inner = tinycss2.parse_rule_list(rule.content, True, True) if is_media else [rule]
            for one in inner:
                if one.type == "qualified-rule" and (properties := _properties(one.content)):
                    matcher = matcher or cssselect2.Matcher()
                    _add_rule(matcher, tinycss2.serialize(one.prelude), properties, bool(is_media))
    return matcher


def _add_rule(matcher: Any, selectors: str, properties: dict[str, str], is_media: bool) -> None:
    """A rule for another screen or state can show an element, but does not hide it."""
    rules = [] if is_media else [(selectors, properties)]
    shows = properties.get("display", "none") != "none" or properties.get("opacity") == "1"
    if shows and (is_media or _STATE.search(selectors)):
        rules.append((_STATE.sub("", selectors), {REVEALED: "yes"}))
    for text, payload in rules:
        with suppress(cssselect2.SelectorError):  # A browser skips such a rule too.
            for selector in cssselect2.compile_selector_list(text):
                matcher.add_selector(selector, payload)


def _properties(declarations: str | Iterable[Any]) -> dict[str, str]:
    return {
        one.lower_name: tinycss2.serialize(one.value).strip().lower()
        for one in tinycss2.parse_blocks_contents(declarations, True, True)
        if one.type == "declaration" and _PROPERTIES.fullmatch(one.lower_name)
    }
