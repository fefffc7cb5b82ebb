"""Text as History's search compares it."""

import re
import unicodedata
from functools import cache

# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks are part of a letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]")
_STRUCK = re.compile(r"LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH .+)?")
_TYPED_AS = str.maketrans({"æ": "ae", "œ": "oe", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "‐": "-"})


@cache
def _bare(letter: str) -> str:
    """Unicode does not take ø, ł or đ apart, but their names do."""
    named = _STRUCK.fullmatch(unicodedata.name(letter, ""))
    return named[1].lower() if named else letter


def searchable(*texts: str) -> str:
    text = _ACCENTS.sub(
        "", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", "\n".join(texts)).casefold())
    )
    return unicodedata.normalize("NFC", "".join(map(_bare, text.translate(_TYPED_AS))))
