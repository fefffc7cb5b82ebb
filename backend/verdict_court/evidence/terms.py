"""The words by which a passage is indexed and a question is asked, in any script."""

import re
import unicodedata

import regex

from verdict_court.evidence.characters import UNSPACED

# Korean has spaces, but its particles join the word, so it is cut into pairs too.
_PAIRED = f"{UNSPACED}\uac00-\ud7af"
_RUN = regex.compile(
    rf"(?V1)(?P<paired>[[{_PAIRED}]&&[\p{{L}}\p{{M}}]]+)|\d+(?:[.,]\d+)+|[[\p{{L}}\p{{M}}\p{{N}}]--[{_PAIRED}]]+"
)
_ASCII_RUN = re.compile(r"\d+(?:[.,]\d+)+|[a-z0-9]+")
_OPTIONAL_MARKS = re.compile("[\u0591-\u05c7\u0640\u064b-\u065f]")
_ARABIC_ARTICLE = re.compile(r"\b(?:[وفبك]?ال|لل)(?=\w{3})")
_SAME_LETTER = str.maketrans("أإآёıάέήίόύώ", "اااеiαεηιουω")
_STOP_WORD = re.compile(
    r"a|about|also|an|and|any|are|as|at|be|been|but|by|can|could|did|do|does|for|from|had|has|have|how|i|if|in"
    r"|into|is|it|its|many|me|much|my|of|on|or|our|s|shall|should|so|than|that|the|their|them|then|there|these"
    r"|they|this|those|to|was|we|were|what|when|where|whether|which|who|why|will|with|would|you|your"
)
MAX_QUERY_TERMS = 200


def terms(text: str) -> list[str]:
    if text.isascii():
        return _ASCII_RUN.findall(text.lower())
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SAME_LETTER)
    found: list[str] = []
    for run in _RUN.finditer(_ARABIC_ARTICLE.sub("", _OPTIONAL_MARKS.sub("", text))):
        word = run[0]
        found += [word[at : at + 2] for at in range(max(len(word) - 1, 1))] if run["paired"] else [word]
    return found


def telling_terms(text: str) -> list[str]:
    """Each word once, less those that say nothing about the topic."""
    return [word for word in dict.fromkeys(terms(text)) if not _STOP_WORD.fullmatch(word)]


def match_expression(query: str) -> str:
    """An FTS5 query for any of the words. Each is quoted, so none is read as syntax."""
    telling = telling_terms(query) or list(dict.fromkeys(terms(query)))
    return " OR ".join(map(_phrase, telling[:MAX_QUERY_TERMS]))


def _phrase(word: str) -> str:
    if word.isascii() or len(word) == 2:
        return f'"{word}"'
    # The stemmer knows only English. Elsewhere, leaving off the ending finds most other forms of a word.
    return f'"{word[: max(len(word) - 2, 3)]}"*'
