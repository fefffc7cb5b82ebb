"""Running headers and footers in text that was laid out for print, with its page breaks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from verdict_court.evidence.blocks import Block, Piece

PAGE_BREAK = Block("prose", "")
PAGE_NUMBER = re.compile(
    r"[-–\s]*(?:page\s+)?(?:[A-Z]-)?\d{1,3}(?:\s*(?:of|/)\s*\d{1,3})?[-–\s]*", re.IGNORECASE
)
_MAX_CHARS = 150


def running_once(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Without the page breaks, the page numbers, and what most pages repeat at their top or foot."""
    found = list(pieces)
    breaks = [at for at, piece in enumerate(found) if piece is PAGE_BREAK]
    near = {at + step for at in breaks for step in (-2, -1, 1, 2)} | {0, 1, len(found) - 2, len(found) - 1}
    edges = {
        at: "" if PAGE_NUMBER.fullmatch(piece.text) else piece.text
        for at, piece in enumerate(found)
        if at in near and isinstance(piece, Block) and 0 < len(piece.text) < _MAX_CHARS
    }
    running = {text for text, times in Counter(edges.values()).items() if times > max(len(breaks) / 2, 1)}
    seen = {""}
    for at, piece in enumerate(found):
        if breaks and isinstance(piece, Block) and edges.get(at) in running:
            if edges[at] not in seen:
                seen.add(edges[at])
                yield replace(piece, kind="prose", place="page header or footer", line=None)
        elif piece is not PAGE_BREAK:
            yield piece
