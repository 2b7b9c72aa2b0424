"""Markdown to paragraphs and headings, by way of the HTML that it stands for."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from odnlg_ros.corpus.document import Document
from odnlg_ros.corpus.formats.web_page import html_passages, parse_html
from odnlg_ros.corpus.passage import Passage

_FRONT_MATTER = re.compile(
    r"\A(?:---[ \t]*\n\w[\w -]*:.*?\n(?:---|\.\.\.)|\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*\n", re.S
)
_FOOTNOTE_MARK = re.compile(r"\[\^[^\]\s]{1,30}\]:?|\[!(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]")


def read_markdown(document: Document) -> list[Passage]:
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), document.text())
    # People who indent a paragraph seldom mean it as code.
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
    tokens = markdown.parse(_FOOTNOTE_MARK.sub("", text))
    root = parse_html("".join(_html(tokens, markdown, document)))
    return [] if root is None else html_passages(root, document)


def _html(tokens: list[Token], markdown: MarkdownIt, document: Document) -> Iterator[str]:
    """Each block's HTML on the line where its Markdown stands, so that sources cite that line."""
    line = 0
    for token in tokens:
        if token.type == "fence":
            document.note("skipped a code block", token.map[0] + 1 if token.map else None)
            continue
        if token.map and token.map[0] > line:
            yield "\n" * (token.map[0] - line)
            line = token.map[0]
        html = markdown.renderer.render([token], markdown.options, {}).strip("\n")
        line += html.count("\n")
        yield html
