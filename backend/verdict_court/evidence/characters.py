"""Makes text safe to store and show without changing its words."""

import re
import unicodedata

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
"""Scripts written without spaces: Thai, Lao, Burmese, Khmer, Japanese and Chinese."""

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
# Controls, surrogates, and characters that hide or reorder text. Joiners stay: Persian spelling needs them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff"
    "\U000e0000-\U000e007f]"
)
# NFKC throughout would turn 10² into 102, so it is kept to ligatures and Arabic's shaped letters.
_SHAPED = re.compile("[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]+")
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_WRAP_WITHOUT_SPACE = re.compile(rf"(?<=[{UNSPACED}])\n(?=[{UNSPACED}])|(?<=\w[-–])\n(?=\w)")


def clean(text: str) -> str:
    text = _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", _LINE_END.sub("\n", text)))
    if text.isascii():
        return text
    text = _SHAPED.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]), text)
    return unicodedata.normalize("NFC", text)


def raised(text: str) -> str:
    """A superscript's digits, kept apart from the number before them: 10², never 102."""
    return text.translate(_RAISED) if text.strip("-").isdigit() else text


def one_line(text: str) -> str:
    """Wrapped lines rejoined, with single spaces."""
    return " ".join(_WRAP_WITHOUT_SPACE.sub("", text).split())
