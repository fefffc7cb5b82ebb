"""Cuts a paragraph into passages of a sentence or two."""

import re
from collections.abc import Iterator

from verdict_court.evidence.characters import UNSPACED

MAX_PASSAGE_CHARS = 500
MAX_SENTENCE_CHARS = 1_500
"""One sentence, or a rule with its exception, is kept whole up to here."""
SHORT_SENTENCE_CHARS = 25

Span = tuple[int, int]

_CLOSERS = "\"'”’»)\\]」』）"
_END = re.compile(
    rf"[.!?…][{_CLOSERS}]{{0,3}}(?:\[\w{{1,3}}\]|[⁰¹²³⁴-⁹]){{0,6}}\s+|[。！？؟۔।॥።։]+[{_CLOSERS}]*\s*"
)
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]")
_ABBREVIATION = re.compile(
    r"Mrs?|Ms|Dr|Prof|Sra?|Jr|St|Mt|Messrs|Mme|Gen|Gov|Sen|Rep|Hon|Co|Bros|Pty|Ph\.D|al|ca|vs?|cf|viz|sq"
    r"|(?i:approx|appx|incl|excl|avg|dept|inc|ltd|corp|bzw|ggf|inkl|zzgl|vgl|mio|mrd|тыс|млн|млрд)"
)
_BEFORE_A_NUMBER = re.compile(
    r"nos?|nr|est|reg|figs?|art|sec|para|cl|ch|vol|pp|ref|rev|ver|ext|min|max|rs|abs|tab|eq|ex|tel"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec",
    re.IGNORECASE,
)
_CODE = re.compile(r"[\W\d]|[A-Z]+[-–\d]")
_LIST_NUMBER = re.compile(r"\s*(?:\d{1,3}(?:\.\d{1,3})*|[ivx]+|[IVX]+)")
_GERMAN_MONTH = re.compile(
    r"(?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Quartal)\b"
)
_REFERS_BACK = re.compile(r"(?:It|Its|They|Their|He|She|This|That|These|Those|Such|Both|Otherwise)\b")
_QUALIFIES = re.compile(
    r"(?:provided(?:,| that| always| however| further)|(?:except|save) (?:that|where|when|if|in so ?far)"
    r"|however,|but |notwithstanding (?:the (?:foregoing|above|preceding)|this|that)|in (?:each|either) case"
    r"|(?:this|that|these|those|such|the (?:foregoing|above|preceding))\b[^.]{0,80}"
    r"\b(?:not apply|applies only|only appl)"
    r"|dies gilt (?:jedoch )?nicht|toutefois|cependant|sin embargo|no obstante|ただし|但)",
    re.IGNORECASE,
)
_LIMITS = re.compile(r"^(?:unless|except|save|subject to)\b|\b(?:not apply|, however,)", re.IGNORECASE)
_EXCEPTION = re.compile(
    r"\b(?:provided(?:,| that| always| however| further)|(?:except|unless|save (?:that|where|for|as)|but only"
    r"|es sei denn|sofern|sauf|à moins|salvo|excepto)\b)|ただし|但",
    re.IGNORECASE,
)
_ENDS_AS_ONE = re.compile(rf"[.!?:;,。；：—][{_CLOSERS}]*(?:\[\w+\])*(?: and| or)?$")
_UNFINISHED = re.compile(
    r"(?:[,&/]|\w-|\b(?:the|an?|of|to|in|on|at|by|for|from|with|and|or|is|are|was|were|than|about))$"
)
_UNSPACED = re.compile(f"[{UNSPACED}]")
# Where to cut an overlong sentence, best first. None lies inside a number such as "1 200,50".
_CUTS = (
    re.compile(r"[;:]\s+|[；：]"),
    re.compile(r",\s+|(?<!\d)[，、،]"),
    re.compile(r"(?<![\d$€£])\s+|(?<=\d)\s+(?=[A-Z])"),
    re.compile(r"\s+(?!\d{3}\b)"),
    re.compile(r"(?<=[^\d.,\u0e40-\u0e44])(?=\w)"),
)


def passage_spans(text: str) -> list[Span]:
    """Where each passage of `text` starts and ends. Together they cover all of it."""
    spans: list[Span] = []
    can_join = False
    for sentence in sentence_spans(text):
        for start, end in _bounded(text, *sentence):
            fits = bool(spans) and end - spans[-1][0] <= MAX_SENTENCE_CHARS
            if (fits and start == sentence[0] and _limits_last(text[start:end])) or (
                can_join and _belong_together(text, spans[-1][0], start, end)
            ):
                spans[-1] = (spans[-1][0], end)
                can_join = False
            else:
                spans.append((start, end))
                can_join = True
    return spans


def qualifies(text: str) -> bool:
    """Whether it opens as an exception to what came before it, even from a paragraph of its own."""
    return bool(_QUALIFIES.match(text))


def is_unfinished(line: str) -> bool:
    """Whether it ends on a word or a mark that more must follow."""
    return bool(_UNFINISHED.search(line[-8:]))


def _limits_last(sentence: str) -> bool:
    words = " ".join(sentence.split())
    return qualifies(words) or bool(_LIMITS.search(words))


def shared_ends(pieces: list[str]) -> Iterator[tuple[int, int | None, int | None]]:
    """For a paragraph's passages: each one's place, its rule's opening, and the rule's next exception.

    Those two are None unless a rule was too long to be kept whole.
    """
    first = 0
    for end in range(1, len(pieces) + 1):
        if end < len(pieces) and (not _END.search(f"{pieces[end - 1][-12:]} ") or _limits_last(pieces[end])):
            continue
        # Without punctuation it is no sentence, and its start is no opening.
        if end - first > 1 and any(piece.endswith((",", ";", ":", ".")) for piece in pieces[first : end - 1]):
            exception = None
            for at in reversed(range(first, end)):
                yield at, first if at > first else None, exception
                exception = at if _EXCEPTION.search(pieces[at]) or _limits_last(pieces[at]) else exception
        first = end


def sentence_spans(text: str) -> Iterator[Span]:
    start = 0
    for stop in _END.finditer(text):
        if stop.end() < len(text) and _ends_sentence(text, start, stop):
            yield start, stop.end()
            start = stop.end()
    yield start, len(text)


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    following = text[stop.end()]
    word_match = _LAST_WORD.search(text, max(start, stop.start() - 12), stop.start())
    word = word_match[0] if word_match else ""
    if following.islower() and stop[0][0] in ".!?…" and not text[stop.end() + 1 : stop.end() + 2].isupper():
        return False
    if stop[0].rstrip() != ".":
        return True
    if _ABBREVIATION.fullmatch(word) or _is_initials(word):
        return False
    if word.isdigit() and len(word) <= 2 and _GERMAN_MONTH.match(text, stop.end()):
        return False
    if _CODE.match(text, stop.end()) and _BEFORE_A_NUMBER.fullmatch(word):
        return False
    return not (stop.start() - start < 16 and _LIST_NUMBER.fullmatch(text, start, stop.start()))


def _is_initials(word: str) -> bool:
    return bool(_INITIALS.fullmatch(word)) and word.lower() != word.upper()


def _belong_together(text: str, first: int, second: int, end: int) -> bool:
    if end - first > MAX_PASSAGE_CHARS:
        # A clause's number and title are nothing without its first sentence.
        return end - first <= MAX_SENTENCE_CHARS and _is_short(text[first:second])
    return (
        _is_short(text[first:second]) or _is_short(text[second:end]) or bool(_REFERS_BACK.match(text, second))
    )


def _is_short(sentence: str) -> bool:
    # One Chinese character says about as much as three Latin letters.
    return len(sentence.strip()) + 2 * len(_UNSPACED.findall(sentence)) < SHORT_SENTENCE_CHARS


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    is_sentence = _ENDS_AS_ONE.search(text[start:end].rstrip()[-20:]) or _EXCEPTION.search(text, start, end)
    while end - start > (MAX_SENTENCE_CHARS if is_sentence else MAX_PASSAGE_CHARS):
        cut = _best_cut(text, start + MAX_PASSAGE_CHARS // 3, start + MAX_PASSAGE_CHARS)
        yield start, cut
        start = cut
    yield start, end


def _best_cut(text: str, earliest: int, latest: int) -> int:
    for pattern in _CUTS:
        # The search runs a little past `latest`, so that a pattern sees what follows its cut.
        if cuts := [cut.end() for cut in pattern.finditer(text, earliest, latest + 5) if cut.end() <= latest]:
            return cuts[-1]
    return latest
