"""Masks secrets across a whole document, so that a key spread over paragraphs or pages is seen whole."""

from collections.abc import Callable
from itertools import islice

from verdict_court.evidence.characters import clean, one_line

Scrub = Callable[[str], str]


def shown(label: str, scrub: Scrub) -> str:
    """A name or a heading, masked and on one line."""
    return one_line(scrub(clean(label)))


def mask_together(texts: list[str], scrub: Scrub) -> list[str]:
    """The texts, scrubbed as one. Each keeps its number of lines, so locators stay true."""
    whole = "\n".join(texts)
    masked = scrub(whole)
    if masked == whole:
        return texts
    lines = iter(_realign(whole.split("\n"), masked.split("\n"), scrub))
    return ["\n".join(islice(lines, text.count("\n") + 1)) for text in texts]


def _realign(lines: list[str], masked: list[str], scrub: Scrub) -> list[str]:
    """`masked`, with an empty line for each line that a mask swallowed. Nothing unmasked is returned."""
    swallowed = len(lines) - len(masked)
    aligned: list[str] = []
    position, after_mask = 0, False
    for line in lines:
        upcoming = masked[position] if position < len(masked) else None
        if upcoming is None or (after_mask and swallowed > 0 and scrub(line) != upcoming):
            aligned.append("")
            swallowed -= 1
        else:
            aligned.append(upcoming)
            position += 1
            after_mask = upcoming != line or (after_mask and not line.strip())
    aligned[-1] = " ".join([aligned[-1], *masked[position:]])
    return aligned
