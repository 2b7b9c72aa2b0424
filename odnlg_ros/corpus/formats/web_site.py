"""Takes out of a web page what is not its text: the site round it, footnotes and comments."""

import re

from lxml import etree

from odnlg_ros.corpus.conventions import Conventions
from odnlg_ros.corpus.footnotes import aside
from odnlg_ros.corpus.formats.web_widgets import text_before, text_of
from odnlg_ros.corpus.symbols import raised
from odnlg_ros.corpus.text import word_set

HEADINGS = word_set("h1 h2 h3 h4 h5 h6")
# Not <head>: the parser leaves a page's text there when the optional <body> tag is missing.
_NEVER_TEXT = word_set(
    """annotation audio button canvas del dialog iframe label nav noscript object rt s script
    select strike style svg template textarea title video"""
)
_SITE_ROLES = word_set(
    "alertdialog banner contentinfo dialog menu menubar navigation progressbar search timer toolbar"
)
_SITE_NAME = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navbox|navigation|breadcrumbs?|cookies?(?:banner|bar|notice|consent|law)?|gdpr|consent|"
    r"footer|sidebar|onetrust|cmplz|cc-window|pager|toolbar|countdown|mejs|vjs|plyr|byline|"
    r"(?:slick|swiper|carousel|slider?|slideshow|gallery|owl|lightbox|player|audio|video|map|zoom)"
    r"[_-]+(?:count(?:er)?|controls?|dots|arrows?|indicators?|fraction|attribution)|"
    r"share|sharing|sharedaddy|addtoany|addthis|social[_-]+(?:links|icons|bar)|(?:post|entry)-meta|"
    r"(?:photo|image|img|media)[_-]+credits?|lang(?:uage)?-(?:switch|select)\w*|comment-respond|"
    r"newsletter|skip|toc|pagination|advert|editsection|headerlink)(?:$|[\s_-])"
)
_MENU_NAME = re.compile(r"(?:^|[\s_-])menu(?:$|[\s_-])")
# How Word, LibreOffice, Google Docs, Pandoc and wikis mark these.
_FOOTNOTE = re.compile(
    r"\b(?:(?:ftn|edn|sdfootnote|sdendnote)\d+|footnotes|doc-(?:end|foot)notes?|reflist)\b"
    r"|^references$"
)
_EDITING = re.compile(r"(?i)\bmso(?:comtxt|del|commentreference|toc\d)\b|^cmnt_ref\d")
_MARK = re.compile(r"^[\[(]?\d{1,2}[\])]?")
_NOTE_NUMBER = re.compile(rf"{_MARK.pattern}(?:[.:] )?")
_NOTE_ANCHOR = re.compile(r"(ftnt|cmnt)\d+")


def insert_notes(root: etree._Element, language: Conventions) -> None:
    """Put each footnote that is no reference in the place of its mark."""
    by_id = {e.get("id") or e.get("name"): e for e in root.xpath("//*[@id] | //a[@name]")}
    marks = [mark for mark in root.iter("sup", "a") if _MARK.fullmatch(text_of(mark))]
    notes = {mark: block for mark in marks if (block := _block_opened_by(mark)) is not None}
    by_number = {text_of(mark): block for mark, block in notes.items()}
    moved = []
    for mark in (mark for mark in marks if mark not in notes and mark.getparent() is not None):
        target = by_id.get(next(iter(mark.xpath(".//@href")), "").lstrip("#") or "#")
        if target is not None:
            note = next(iter(target.xpath("ancestor-or-self::*[self::li or self::p][1]")), target)
        elif mark.tag != "sup" or (note := by_number.get(text_of(mark))) is None:
            continue
        before = text_before(mark)
        if mark.tag == "sup" and target is None and raised(before, text_of(mark), "", language):
            continue  # A power.
        written, is_numbered = _NOTE_NUMBER.subn("", text_of(note))
        if text := aside(written, before, language):
            mark.clear(keep_tail=True)
            mark.tag, mark.text = "span", text
            moved.append(note)
        elif is_numbered and mark.tag == "sup" and note.tag == "p":
            note.set("class", "footnotes")
    for note in moved:
        note.clear(keep_tail=True)


def _block_opened_by(mark: etree._Element) -> etree._Element | None:
    block = mark.getparent()
    if block.tag in ("small", "em", "i", "span", "sup") and block[0] is mark and not block.text:
        mark, block = block, block.getparent()
    is_first = block[0] is mark and not (block.text or "").strip()
    return block if is_first and block.tag in ("p", "li", "div") else None


def remove_notes(root: etree._Element) -> bool:
    """Comments, contents and footnotes. Whether there were footnotes."""
    had_footnotes = False
    for element in list(root.iter("a", "aside", "div", "ol", "p", "section", "span")):
        tag, name, classes = element.tag, element.get("id", ""), element.get("class", "")
        # A section takes its id from its title, which may be "Footnotes in history".
        marks = (classes, element.get("role", ""), name if name[-1:].isdigit() else "")
        anchor = _NOTE_ANCHOR.fullmatch(name) if tag == "a" else None
        is_footnote = tag not in ("a", "span") and any(map(_FOOTNOTE.search, marks))
        had_footnotes |= (is_footnote and bool(text_of(element))) or (
            anchor is not None and anchor[1] == "ftnt"
        )
        if anchor:
            next(element.iterancestors("div"), element).clear(keep_tail=True)
        elif is_footnote or any(map(_EDITING.search, marks)):
            element.clear(keep_tail=True)
    return had_footnotes


def remove_unread(root: etree._Element) -> None:
    """Struck text, scripts, controls and the like."""
    for element in list(root.iter(*_NEVER_TEXT)):
        element.clear(keep_tail=True)


def remove_buttons(root: etree._Element, language: Conventions) -> None:
    """Links such as "Book now", unless they are part of a sentence."""
    for link in list(root.iter("a")):
        if language.patterns["inviting"].fullmatch(text_of(link).strip("→›»>.… ")):
            before = link.getprevious()
            lead = link.getparent().text if before is None else before.tail
            if (lead or "").strip()[-1:] in ".!" and not (link.tail or "").strip(". \n\t"):
                link.clear(keep_tail=True)


def remove_site(root: etree._Element) -> None:
    prose = _prose_size(root)
    pending = list(root)
    while pending:
        element = pending.pop()
        # A wrapper called "has-sidebar" holds the page itself.
        may_be_site = element.attrib or element.tag in ("header", "footer", "aside", "menu")
        if (
            may_be_site
            and _is_site(element)
            and _prose_size(element) <= prose / 2
            and not _holds_page(element)
        ):
            element.clear(keep_tail=True)
        pending += element


def _prose_size(element: etree._Element) -> int:
    """Characters outside links."""
    linked = sum(len(text.strip()) for link in element.iter("a") for text in link.itertext())
    return sum(len(text.strip()) for text in element.itertext()) - linked


def _holds_page(element: etree._Element) -> bool:
    return next(element.iter("main", "body"), None) is not None


def _is_site(element: etree._Element) -> bool:
    tag = element.tag
    if element.get("role") in _SITE_ROLES:
        return True
    if tag == "div" and element.get("title") in ("header", "footer"):  # From LibreOffice.
        return True
    in_article = next(element.iterancestors("article", "main", "section"), None) is not None
    if tag in ("header", "footer", "aside"):
        is_title = tag == "header" and element.xpath("h1") and not element.xpath(".//a")
        is_box = tag == "aside" and element.xpath("../p and not(.//a or .//form)")
        return not (in_article or is_title or is_box)
    names = element.get("class", "")
    # These take their ids from their titles, and a title may be "Navigation".
    if tag not in HEADINGS and tag != "section":
        names += f" {element.get('id', '')}"
    if tag == "menu" or _MENU_NAME.search(names.lower()):
        # A site's menu is mostly links, and a café's is not.
        size = sum(len(text.strip()) for text in element.itertext())
        if _prose_size(element) < size / 2:
            return True
    # An article's own sidebar is a box of facts.
    return bool(
        _SITE_NAME.search(names.lower().replace("sidebar", "" if in_article else "sidebar"))
    )
