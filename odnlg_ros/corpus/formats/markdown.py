"""Markdown to passages, by way of the HTML that it stands for."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from textwrap import dedent, indent

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin

from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.footnotes import aside
from odnlg_ros.corpus.formats.web_page import html_passages
from odnlg_ros.corpus.passage import Passage
from odnlg_ros.corpus.symbols import CROSS, TICK

_FRONT_MATTER = re.compile(
    r"\A\s*+(?:<!--(?:(?!-->).)*+-->\s*+)*+"
    r"(?:---[ \t]*\n(?:[ \t]*(?:#[^\n]*)?\n)*+(?:[\"']?\w[\w -]*[\"']?:.*?\n)?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*(?:\n|\Z)",
    re.S,
)
_TITLE = re.compile(r"""^title *[:=] *(["']?)(\w.{0,200}?)\1 *$""", re.M)
_FIRST_HEADING = re.compile(r"^(?:# |=+ *$|<h1)", re.M)
# The comments of Obsidian, Liquid and MDX. An opening without an end runs to the end.
_COMMENT = re.compile(
    r"%(?<!\S%)%.*?(?:%%|\Z)|\{%-? *comment *-?%\}.*?(?:\{%-? *endcomment *-?%\}|\Z)"
    r"|\{/\*.*?(?:\*/\}|\Z)",
    re.S,
)
_NOTE = re.compile(r"^\[\^([^\]\s]{1,30})\]: *(.*)", re.M)
_NOTE_MARK = re.compile(r"(?<=(.))\[\^([^\]\s]{1,30})\]")
_MYST = re.compile(r"^```\{(?:note|tip|hint|warning|caution|important|danger)\}\n([^`]*)```", re.M)
_INDENTED = r"(?P<body>(?:(?:[ \t]*\n)*+(?P=margin)(?: {4}|\t).*\n)++)"
_SET_IN = re.compile(rf"^(?P<line>(?P<margin>)[^-*+\d\s:|<>].*\n){_INDENTED}", re.M)
_TABS = [
    re.compile(pattern, re.M)
    for pattern in (
        rf'^(?P<margin> *)===[!+]* "(?P<title>.+)" *\n{_INDENTED}',
        r"^ *(?:\{\{[<%] *tab|\{% *tab|<Tab(?:Item)?) "
        r'(?:.*?(?:label|title|name)=)?"(?P<title>[^"\n]+)".*\n'
        r"(?P<body>(?:.*\n){0,200}?)(?= *(?:\{\{[<%] */tab|\{% *endtab|</Tab))",
        r"^:{3,} *\{tab-item\} (?P<title>.+)\n(?P<body>(?:.*\n){0,200}?)(?=:::)",
    )
]


def _unfolded(text: str) -> str:
    """Each tab as a quotation, whose title ends with it, and lists that were set in as lists."""

    def tab(match: re.Match[str]) -> str:
        body = _unfolded(dedent(match["body"]))
        return indent(f"###### {match['title']}\n{body}", "> ", lambda _: True)

    if "===" in text or "tab" in text or "<Tab" in text:
        for pattern in _TABS:
            text = pattern.sub(tab, text)
        text = re.sub(r"(?m)^ *</?Tab(?:s|Item)?\b[^<>\n]*> *$", "", text)
    if "    - " in text or "    * " in text or "    1. " in text or "\t- " in text:
        text = _SET_IN.sub(lambda match: match["line"] + dedent(match["body"]), text)
    return text


def _titled(note: re.Match[str]) -> str:
    """A note's title leads into its text. As a heading it would govern all that follows."""
    title = "".join(filter(None, note.groups())).rstrip()
    return title + ("<br>" if title.endswith((".", "?", "!", ":")) else ":")


# What site generators add to Markdown, and the plain Markdown for each. Looking first for one of
# a pattern's signs saves a sixth of the time.
_EXTENSIONS: list[tuple[list[str], re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (signs.split(), re.compile(pattern, re.M), plain)
    for signs, pattern, plain in (
        ("[^", r"\[\^[^\]\s]{1,30}\]:?", ""),
        ("*[", r"^\*\[[^\]\n]+\]:.*", ""),
        ("[[", r"!\[\[[^\[\]\n]+\]\]|\[\[_?(?:TOC|toc)_?\]\]", ""),
        ("[[", r"\[\[(?:[^\[\]|\n]+\|)?([^\[\]|\n]+)\]\](?!\()", r"\1"),
        ("==", r"(?<![\w=])==(?=\w)([^=\n]+)==(?![\w=])", r"\1"),
        ("^", r"(?<=\w)\^(-?\w{1,4})\^", r"<sup>\1</sup>"),
        ("~", r"(?<=\w)~(\w{1,4})~(?!~)", r"\1"),
        (">", r"^([ >]*> *)\*\*(?:Note|Tip|Warning|Important|Caution)\*\* *$", r"\1"),
        ("[!", r"^([ >]*)\[![A-Za-z]+\][+-]? *(\S.*)$", _titled),
        ("[!", r"\[![A-Za-z]+\][+-]?(?!\()", ""),
        ("!!! ???", r'^([ >]*)(?:!!!|\?\?\?\+?) *[\w -]+?"(.+)" *$', _titled),
        (":::", r"^([ >]*):{3,} *\w+(?:\[(.+)\]| +([^{\s].*))$", _titled),
        ("!!! ??? :::", r'^([ >]*)(?:(?:!!!|\?\?\?\+?) *[a-zA-Z][\w -]*(?:"")?|:{3,}.*)$', r"\1"),
        ("{ [TOC]", r"\{(?::? ?[.#][\w-]+)+ ?\}|\{%[^{}]*%\}|\{\{[<%][^{}]*[>%]\}\}|^\[TOC\]$", ""),
        ("check", r":(?:white_check_mark|heavy_check_mark|material-check):", TICK),
        (":", r":(?:x|no_entry_sign|material-close):", CROSS),
        (":", r":(?<!\S:)[a-z][a-z\d_-]+:(?!\S)", ""),
        # Between figures, a star is a times sign and not emphasis.
        ("*", r"\*(?:(?<=\d\*)(?=[^\W_]|[£$€(])|(?<=[^\W_]\*|\)\*)(?=\d))", r"\\*"),
    )
]


def read_markdown(document: Document) -> list[Passage]:
    text = _COMMENT.sub(_blank, _without_front_matter(document.text()))
    text = _unfolded(_MYST.sub(r"\n\1", _with_notes(text, document)) + "\n")
    for signs, pattern, plain in _EXTENSIONS:
        if any(sign in text for sign in signs):
            text = pattern.sub(plain, text)
    markdown = _parser()
    tokens = markdown.parse(text)
    return html_passages("".join(_html(tokens, markdown, document)), document, is_site=False)


def _without_front_matter(text: str) -> str:
    """A site shows the title in it as the page's heading, where the page has none of its own."""
    if not (matter := _FRONT_MATTER.match(text)):
        return text
    body, title = text[matter.end() :], _TITLE.search(matter[0])
    heading = f"# {title[2]}" if title and not _FIRST_HEADING.search(body) else ""
    return heading + _blank(matter) + body


@cache
def _parser() -> MarkdownIt:
    # People who indent a paragraph seldom mean it as code.
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    return markdown.use(deflist_plugin)


def _with_notes(text: str, document: Document) -> str:
    """With each footnote that is no reference moved to its mark."""
    language = document.language
    notes = {name: note for name, note in _NOTE.findall(text) if aside(note, "", language)}
    if not notes:
        return text
    text = _NOTE.sub(lambda note: "" if note[1] in notes else note[0], text)
    return _NOTE_MARK.sub(lambda mark: aside(notes.get(mark[2], ""), mark[1], language), text)


def _blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _html(tokens: list[Token], markdown: MarkdownIt, document: Document) -> Iterator[str]:
    """Each block's HTML on the line where its Markdown stands, so that sources cite that line."""
    line = 0
    for index, token in enumerate(tokens):
        if token.type == "fence":
            document.note("skipped a code block", token.map[0] + 1 if token.map else None)
            continue
        if token.map and token.map[0] > line:
            yield "\n" * (token.map[0] - line)
            line = token.map[0]
        if token.type == "list_item_open" and token.info:
            _keep_number(token, tokens[index + 1 : index + 3], document)
        html = markdown.renderer.render([token], markdown.options, {}).strip("\n")
        line += html.count("\n")
        yield html


def _keep_number(item: Token, inside: list[Token], document: Document) -> None:
    """The number that was typed may be a year, or the day of a date."""
    item.attrSet("value", item.info)
    for inline in inside:
        is_date = document.language.patterns["date"].match(f"{item.info}. {inline.content}")
        if is_date and inline.children:
            inline.children.insert(0, Token("text", "", 0, content=f"{item.info}. "))
