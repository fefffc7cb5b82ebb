"""The manual's pages, and the examples in them."""

import re
import shlex
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.S)


def commands(page, program):
    """Each use of a program in the page's shell blocks, as the variables set before it and its arguments."""
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        if found := re.fullmatch(rf"((?:\w+=\S+ )*)(?:\.venv/bin/)?{program} (.*)", line):
            yield dict(pair.split("=", 1) for pair in found[1].split()), shlex.split(found[2], comments=True)
