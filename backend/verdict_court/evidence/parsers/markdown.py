"""Markdown, read as it is rendered."""

import re
from collections.abc import Iterable
from itertools import chain

from lxml.html.defs import tags
from markdown_it import MarkdownIt

from verdict_court.evidence.blocks import Gap, Piece
from verdict_court.evidence.parsers.html import read_html
from verdict_court.evidence.parsers.plain import read_plain

MAX_RENDERED_CHARS = 500_000
"""Rendering takes seconds for each megabyte, and far longer for dense markup."""
_TAG_START = re.compile(r"<(?=/?([A-Za-z][\w-]*))")
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w-]+:.*\n(?:[ -].+\n)*)+)---\n")


def read_markdown(text: str) -> Iterable[Piece]:
    if len(text) > MAX_RENDERED_CHARS:
        notice = f"Past {MAX_RENDERED_CHARS:,} characters Markdown is read as plain text, marks and all."
        return chain(read_plain(text), [Gap(notice)])

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # A footnote looks like a link definition, and unescaped would vanish as one.
    text = re.sub(r"(?m)^\[\^", r"\n\\[^", _FRONT_MATTER.sub(r"```\n\1```\n", text))
    return read_html(_TAG_START.sub(_kept_if_html, parser.render(text)))


def _kept_if_html(start: re.Match[str]) -> str:
    """`List<Order>` and `<customer>` are the author's words, not markup."""
    return "<" if start[1].lower() in tags else "&lt;"
