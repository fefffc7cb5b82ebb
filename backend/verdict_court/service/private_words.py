"""Whether a text repeats private text: a name, a figure or a turn of words. It cannot see a paraphrase."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

import regex

from verdict_court.evidence.terms import telling_terms, terms
from verdict_court.guards.figures import Figure, figures_in

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_SENTENCE_END = re.compile(r"[.!?:;。！？]\s|\n")
_ADDRESS = re.compile(r"\S+@\S+|\w+://\S+")
_ID = re.compile(r"\b[EPDAB]\d{1,2}(?:\.\d+)?\b")
# There is no dictionary for every language, and long words are the rare ones.
_RARE_LETTERS = 7
_STEM_LETTERS = 5
_RUN = 3
# A name in so many passages of the files is theirs, such as a party to a contract.
_RECURRING = 3


def _unaccented(text: str) -> str:
    return text if text.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))


def spelled(text: str) -> str:
    """The words alone, so that `in` finds one text in another whatever the case and the punctuation."""
    return f" {' '.join(terms(_unaccented(text)))} "


def _words(text: str) -> list[str]:
    """In order, less those that say nothing."""
    telling = set(telling_terms(_unaccented(text)))
    return [word for word in spelled(text).split() if word in telling and (word[1:] or not word.isascii())]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _words(text)
    return {tuple(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1)}


def _capitalised(text: str, skip: int = 0) -> set[str]:
    """`skip` is 1 to pass over each sentence's first word, whose capital says nothing."""
    written = (word for part in _SENTENCE_END.split(text) for word in _WORD.findall(part)[skip:])
    return set(_words(" ".join(word for word in written if word != word.lower())))


def _lower_case(text: str) -> set[str]:
    return set(spelled(" ".join(word for word in _WORD.findall(text) if word == word.lower())).split())


def _sizes(figures: Iterable[Figure]) -> set[Decimal]:
    return {abs(reading.value) for figure in figures for reading in figure.readings}


def _counted(figure: Figure) -> set[tuple[Decimal, str]]:
    """With the word after it, since `7 weeks` is no quotation of `7 days`."""
    unit = _words("".join(figure.after.split()[:1])) if figure.after.startswith((" ", "-")) else []
    return {(size, word) for size in _sizes([figure]) for word in unit}


class PrivateWords:
    def __init__(self, private: Sequence[str], shown: Sequence[str], ordinary: Sequence[str]) -> None:
        """`shown` is on the link in any case. `ordinary` is other text, from which common words are known."""
        whole, public = "\n".join(private), "\n".join(shown)
        self._public_text = spelled(public)
        self._public = set(self._public_text.split())
        self._common = self._public | _lower_case("\n".join(ordinary))
        uses = Counter(word for text in ordinary for word in _capitalised(text))
        self._public |= {word for word, count in uses.items() if count >= _RECURRING}
        self._common |= self._public

        sentences = [part for part in _SENTENCE_END.split(whole) if _words(part)]
        self._by_sentence = [set(filter(str.isalpha, _words(part))) - self._common for part in sentences]
        own = {word for word in _words(whole) if not word[0].isdigit() or word[-1].isalpha()} - self._common
        self._own = own
        self._names = (
            (_capitalised(whole, skip=1) - self._public)
            | (own & _capitalised(whole) - _lower_case(whole))
            # A script without capitals does not mark its names, so each of its words may be one.
            | {word for word in own if word == word.upper() or not word.isalpha()}
        )
        self._stems = tuple(
            name[: max(_STEM_LETTERS, len(name) - 1)] for name in self._names if len(name) >= _STEM_LETTERS
        )
        self._runs = {run for text in private for run in _runs(text)} - _runs(public)
        phrases = [*(part for part in sentences if len(terms(part)) >= _RUN), *_ADDRESS.findall(whole)]
        self._phrases = {phrase for phrase in map(spelled, phrases) if phrase not in self._public_text}

        figures = figures_in(whole)
        self._public_figures = figures_in(public)
        self._sizes = _sizes(figure for figure in figures if not figure.counting_word)
        self._counts = {count for figure in figures for count in _counted(figure)} - {
            count for figure in self._public_figures for count in _counted(figure)
        }

    def only_names_a_party(self, passage: str) -> bool:
        """Such as "I am the tenant": a few words, all of which the link shows anyway."""
        words = [word for word in _words(passage) if len(word) > 2 or not word.isascii()]
        return len(words) < _RUN and self._public.issuperset(words) and not figures_in(passage)

    def is_common(self, text: str) -> bool:
        return self._common.issuperset(_words(text))

    def repeated_in(self, text: str) -> bool:
        spelling = spelled(text)
        if spelling in self._public_text:
            return False
        words = set(_words(text))
        return bool(
            words & self._names
            or any(word.startswith(self._stems) for word in words - self._common)
            # A model gives a capital to a name that was typed without one.
            or self._own & _capitalised(text)
            or any(len(word) >= _RARE_LETTERS for word in words & self._own)
            or any(len(words & own) > 1 for own in self._by_sentence)
            or self._runs & _runs(text)
            or any(phrase in spelling for phrase in self._phrases)
            or any(map(self._is_private, figures_in(_ID.sub("", text))))
        )

    def _is_private(self, figure: Figure) -> bool:
        if self._counts & _counted(figure):
            return True
        if figure.counting_word or _sizes([figure]) & _sizes(self._public_figures):
            return False
        return any(_is_rounded(stated, size) for stated in _sizes([figure]) for size in self._sizes)


def _is_rounded(stated: Decimal, size: Decimal) -> bool:
    """`1.3M` and `1,300,000` both give away 1,273,000."""
    last_digit = Decimal(1).scaleb(int(stated.normalize().as_tuple().exponent))
    return abs(stated - size) <= min(last_digit / 2, size / 20)
