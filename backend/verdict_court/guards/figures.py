"""Finds the figures in a text, each whole: with its sign, scale, percent and currency."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

_SCALES = {
    **dict.fromkeys(["hundred"], 2),
    **dict.fromkeys(["k", "thousand", "thousands", "tsd", "тыс", "千"], 3),
    **dict.fromkeys(["万", "萬", "만"], 4),
    **dict.fromkeys(["lakh", "lakhs"], 5),
    **dict.fromkeys(["m", "mm", "mn", "million", "millions", "millionen", "millones", "milhões"], 6),
    **dict.fromkeys(["mio", "mln", "млн", "百万", "مليون"], 6),
    **dict.fromkeys(["crore", "crores", "千万"], 7),
    **dict.fromkeys(["亿", "億", "억"], 8),
    **dict.fromkeys(["b", "bn", "billion", "billions", "mrd", "milliarden", "milliards", "млрд"], 9),
    **dict.fromkeys(["tn", "trillion", "万亿", "兆"], 12),
}
_CURRENCIES = {
    "$": "$",
    "usd": "$",
    "€": "€",
    "eur": "€",
    "£": "£",
    "gbp": "£",
    "¥": "¥",
    "₹": "₹",
    "inr": "₹",
}
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {word: value for value, word in enumerate(_SMALL)} | {w: 20 + 10 * n for n, w in enumerate(_TENS)}

_SCALE = "|".join(
    word + (r"(?![a-zà-ÿа-я])" if word[0] < "\u0600" else "")
    for word in sorted(_SCALES, key=len, reverse=True)
)
_CURRENCY = r"[$€£¥₹]|usd|eur|gbp|inr"
_PERCENT = r"[%٪]|per ?cent(?:age points?)?\b|pct\b|pp\b|prozent|pour ?cent|por ?ci?ento|процент|パーセント"
_FIGURE = re.compile(
    rf"""
    (?:(?<![\w%)])(?P<sign>[-−–]))?
    (?:(?P<currency>{_CURRENCY})\ ?(?P<inner_sign>[-−])?|(?<![a-z\d_.])|(?<=[^\d]\.))
    (?:
        (?P<digits>[1-9]\d{{0,2}}(?:[\ '’]\d{{3}})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,٫٬]\d+)*|(?<![^\s$€£(-])\.\d+)
      | (?P<words>(?:{"|".join(_TENS)})(?:[-\ ](?:{"|".join(_SMALL[1:10])}))?|{"|".join(_SMALL)})\b
    )
    (?:\ ?(?P<scale>{_SCALE}))?
    (?:[-\ ]?(?P<percent>{_PERCENT})|\ ?(?P<trailing_currency>(?:{_CURRENCY})(?![a-z\d])))?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_RANGE = re.compile(r" ?(?:[-–—~]|to|and) ?")
_DECLINE = re.compile(
    r"\b(?:fell|fall\w*|drop\w*|declin\w+|decreas\w+|down|los[st]\w*|minus|negative|shr[aiu]nk\w*|deficit|"
    r"lower|reduc\w+|cut|short\w*)\b(?:\W+\w+){0,3}\W*$",
    re.IGNORECASE,
)
_DECLINE_AFTER = re.compile(r" ?(?:\w+ )?(?:loss|drop|decline|decrease|fall|deficit|lower|shortfall)\b", re.I)
_COLUMN_UNIT = re.compile(
    rf"(?:[(\[,_]|\bin |\s(?=%))\s*(?:{_CURRENCY})? ?(?:(?P<percent>{_PERCENT})|(?P<scale>{_SCALE}))"
    rf"[^:;]{{0,8}}: ?$",
    re.IGNORECASE,
)
_MAX_DIGITS = 60


@dataclass(frozen=True)
class Reading:
    value: Decimal
    percent: bool
    step: Decimal
    """The value of the last digit written, which bounds how far it may have been rounded."""


@dataclass(frozen=True)
class Figure:
    text: str
    readings: frozenset[Reading]
    """More than one where the spelling is ambiguous, as `1.200` is."""
    currency: str | None
    before: str
    after: str
    counting_word: bool
    """`two` in `two options`: it can source a figure, and needs no source itself."""

    def equals(self, other: "Figure") -> bool:
        if self.currency and other.currency and self.currency != other.currency:
            return False
        return any(
            (a.value, a.percent) == (b.value, b.percent) for a in self.readings for b in other.readings
        )

    def rounds(self, result: Decimal) -> bool:
        """Whether it states the result of a calculation, to the digits that it shows."""
        return any(
            abs(reading.value - candidate) <= min(reading.step / 2, abs(candidate) / 20)
            for reading in self.readings
            for candidate in ((result, result * 100) if reading.percent else (result,))
        )


def _values(digits: str) -> list[Decimal]:
    digits = re.sub(r"[ '’٬]", "", digits).replace("٫", ".")
    spellings = []
    if re.fullmatch(r"(?!0)\d{1,3}(,\d{2,3})*,\d{3}(\.\d+)?", digits):
        spellings.append(digits.replace(",", ""))
    elif re.fullmatch(r"\d+,\d+", digits):
        spellings.append(digits.replace(",", "."))
    if re.fullmatch(r"(?!0)\d{1,3}(\.\d{3})+(,\d+)?", digits):
        spellings.append(digits.replace(".", "").replace(",", "."))
    if re.fullmatch(r"\d*\.?\d+", digits):
        spellings.append(digits)
    return [Decimal(spelling) for spelling in spellings]


def _figure(match: re.Match[str], values: list[Decimal], following: re.Match[str] | None) -> Figure:
    text = match.string
    before, after = text[max(0, match.start() - 60) : match.start()], text[match.end() : match.end() + 30]
    scale = (match["scale"] or "").casefold()
    currency = match["currency"] or match["trailing_currency"]
    units = {(_SCALES.get(scale, 0), bool(match["percent"]))}
    if not scale and not match["percent"]:
        # "10 to 15%" and "Churn (%): 4.2" state the unit elsewhere.
        in_range = following and _RANGE.fullmatch(text, match.end(), following.start())
        if lender := (following if in_range else _COLUMN_UNIT.search(before)):
            units.add((_SCALES.get((lender["scale"] or "").casefold(), 0), bool(lender["percent"])))
    signs = {-1} if match["sign"] or match["inner_sign"] else {1}
    bracketed = before.rstrip("$€£").endswith("(") and after.startswith(")")
    if bracketed or _DECLINE.search(before) or _DECLINE_AFTER.match(after):
        signs.add(-1)
    return Figure(
        text=match[0],
        readings=frozenset(
            Reading(
                sign * value.scaleb(power), percent, Decimal(1).scaleb(int(value.as_tuple().exponent) + power)
            )
            for value in values
            for power, percent in units
            for sign in signs
        ),
        currency=_CURRENCIES.get(currency.casefold()) if currency else None,
        before=before,
        after=after,
        counting_word=bool(match["words"]) and values[0] <= 12 and not scale and not match["percent"],
    )


def _scan(text: str) -> Iterator[Figure]:
    matches = list(_FIGURE.finditer(text))
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        if match["words"]:
            words = re.split("[- ]", match["words"].casefold())
            yield _figure(match, [Decimal(sum(_WORDS.get(word, 0) for word in words))], following)
        elif values := _values(match["digits"][:_MAX_DIGITS]):
            yield _figure(match, values, following)
        else:
            # A date, a version or a list: each part stands alone.
            yield from _scan("; ".join(re.findall(r"\d+", match["digits"])))


@lru_cache(maxsize=4096)
def figures_in(text: str) -> tuple[Figure, ...]:
    return tuple(_scan(unicodedata.normalize("NFKC", text)))


def unsourced(text: str, sources: Iterable[str], results: Iterable[Decimal] = ()) -> list[Figure]:
    """The figures of `text` that are neither in a source nor the result of a calculation."""
    stated = [figure for figure in figures_in(text) if not figure.counting_word]
    if not stated:
        return []
    known = [figure for source in sources for figure in figures_in(source)]
    calculated = list(results)
    return [
        figure
        for figure in stated
        if not any(map(figure.equals, known)) and not any(map(figure.rounds, calculated))
    ]
