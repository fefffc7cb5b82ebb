"""Finds the figures in a text, each whole, and tells whether one fairly states another."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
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
_PERCENT = (
    r"[%٪]|per\ ?cent(?:age\ points?)?\b|pct\b|pp\b|bps?\b|basis\ points?\b|prozent|pour\ ?cent|por\ ?ci?ento|"
    r"процент|パーセント"
)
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
_TEXT_SCALE = re.compile(
    rf"\bin (?:(?:{_CURRENCY}) ?)?(?P<word>thousands|millions|billions|lakhs|crores)\b"
    r"(?P<closed>(?: of [\w. $]+)?[);:])?"
    rf"|(?:{_CURRENCY}) ?(?:(?P<short>{_SCALE})|['’]?000s?\b)",
    re.IGNORECASE,
)
_SCALE_HAS_EXCEPTIONS = re.compile(r"\b(?:except|per)\b", re.IGNORECASE)
_PERIOD = re.compile(
    r"\)?[- ]?(?:(?:business|working|calendar|full) )?(minute|hour|day|week|month|quarter|year)s?\b",
    re.IGNORECASE,
)
_IN_A_PERIOD = {
    "year": {"quarter": 4, "month": 12, "week": 52, "day": 365},
    "quarter": {"month": 3, "week": 13, "day": 90},
    "month": {"day": 30},
    "week": {"day": 7},
    "day": {"hour": 24},
    "hour": {"minute": 60},
}
_HEDGE = re.compile(
    r"(?:\b(?:about|around|roughly|approximately|some|nearly|almost|over|under|above|below|than|least|most)|"
    r"[~≈<>≤≥]=?) ?$",
    re.IGNORECASE,
)
_HEDGE_AFTER = re.compile(r"\+|[^.;,]{0,12}\b(?:or|and) (?:more|less|fewer|over|under|above|below)\b", re.I)
_YEARS = range(1900, 2101)
_FAIR, _FAIR_WHEN_HEDGED = Decimal("0.05"), Decimal("0.15")
"""How far a rounding may be from the figure, however few digits it shows."""
_MAX_DIGITS = 60


@dataclass(frozen=True)
class Reading:
    value: Decimal
    percent: bool
    step: Decimal
    """The value of the last digit written, which bounds how far it may have been rounded."""
    unscaled: bool = False
    """It leaves out a scale that its text states, so it is no amount of money."""

    def times(self, factor: Decimal) -> "Reading":
        return Reading(self.value * factor, self.percent, self.step * factor)


@dataclass(frozen=True)
class Figure:
    text: str
    readings: frozenset[Reading]
    """More than one where the spelling is ambiguous, as `1.200` is."""
    currency: str | None
    before: str
    after: str
    written: frozenset[Decimal]
    """Its digits alone: 4.5 for `$4.5 million`."""
    period: str | None
    """The unit of a length of time, such as `month`."""
    hedged: bool
    """As in `about 40%` or `over $100`."""
    counting_word: bool
    """`two` in `two options`: it can source a figure, and needs no source itself."""

    @property
    def is_amount(self) -> bool:
        return bool(self.currency) or any(reading.percent for reading in self.readings)

    def _near(self, reading: Reading, exact: Decimal) -> bool:
        gap = abs(reading.value - exact)
        if not gap:
            return True
        # In `$48,000` and `about 30%` the zeros may only fill places. In a year they never do.
        is_year = self.text.isdecimal() and int(self.text) in _YEARS
        filled = (self.hedged or abs(reading.value) >= 1_000) and reading.value and not is_year
        step = (
            Decimal(1).scaleb(int(reading.value.normalize().as_tuple().exponent)) if filled else reading.step
        )
        if self.hedged:
            return gap < step and gap <= abs(exact) * _FAIR_WHEN_HEDGED
        half_up = gap == step / 2 and abs(reading.value) > abs(exact)
        return (gap < step / 2 or half_up) and gap <= abs(exact) * _FAIR

    def _in_own_terms(self, reading: Reading, known: Reading, period: str | None) -> Decimal | None:
        if reading.percent != known.percent:
            share = known if reading.percent else reading
            is_share = 0 < abs(share.value) < 1
            return known.value.scaleb(2 if reading.percent else -2) if is_share else None
        if not self.period or not period or self.period == period:
            return known.value
        if parts := _IN_A_PERIOD.get(period, {}).get(self.period):
            return known.value * parts
        parts = _IN_A_PERIOD.get(self.period, {}).get(period)
        return known.value / parts if parts else None

    def states(self, other: "Figure") -> bool:
        """Whether it is the other figure, or a fair rounding or conversion of it."""
        if self.currency and other.currency and self.currency != other.currency:
            return False
        return any(
            (exact := self._in_own_terms(reading, known, other.period)) is not None
            and self._near(reading, exact)
            for reading in self.readings
            for known in other.readings
            if (reading.unscaled or not known.unscaled or not self.currency)
            and (reading.percent == known.percent or not (self.currency or other.currency))
        )

    def rounds(self, result: Decimal) -> bool:
        """Whether it states what code worked out, which has no unit. A count of things may be rounded either way."""
        return any(
            self._near(reading, exact)
            or (not self.is_amount and reading.step == 1 and exact > 1 and abs(reading.value - exact) < 1)
            for reading in self.readings
            for value in (result, -result)
            for exact in ((value, value * 100) if reading.percent else (value,))
        )

    def in_scale(self, power: int) -> "Figure":
        """As it reads if another passage, such as a table's title, gives its scale."""
        factor = Decimal(10) ** power
        scaled = (r.times(factor) for r in self.readings if not r.percent and abs(r.value) in self.written)
        return replace(self, readings=frozenset(scaled))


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


@lru_cache(maxsize=4096)
def scales_of(text: str) -> dict[int, bool]:
    """The powers of ten that a text says its figures are in, and whether that is sure to hold for each."""
    has_exceptions = bool(_SCALE_HAS_EXCEPTIONS.search(text))
    return {
        _SCALES.get((found["word"] or found["short"] or "k").casefold(), 0): bool(found["closed"])
        and not has_exceptions
        for found in _TEXT_SCALE.finditer(text)
    }


def _figure(match: re.Match[str], values: list[Decimal], following: re.Match[str] | None) -> Figure:
    text = match.string
    before, after = text[max(0, match.start() - 60) : match.start()], text[match.end() : match.end() + 30]
    scale, percent = (match["scale"] or "").casefold(), (match["percent"] or "").casefold()
    currency = match["currency"] or match["trailing_currency"]
    units = {(-2 if percent.startswith("b") else _SCALES.get(scale, 0), bool(percent))}
    # With no currency, `2.4m` may be metres.
    units |= {(0, False)} if match["scale"] in ("m", "mm") and not currency else set()
    is_scaled = False
    if not scale and not percent:
        # "10 to 15%", "Churn (%): 4.2" and "(In thousands)" state the unit elsewhere.
        in_range = following and _RANGE.fullmatch(text, match.end(), following.start())
        if lender := (following if in_range else _COLUMN_UNIT.search(before)):
            units.add((_SCALES.get((lender["scale"] or "").casefold(), 0), bool(lender["percent"])))
        units |= {(power, False) for power in scales_of(text)}
        is_scaled = any(scales_of(text).values()) or bool(lender and lender["scale"] and not in_range)
    signs = {-1} if match["sign"] or match["inner_sign"] else {1}
    bracketed = before.rstrip("$€£").endswith("(") and after.startswith(")")
    if bracketed or _DECLINE.search(before) or _DECLINE_AFTER.match(after):
        signs.add(-1)
    return Figure(
        text=match[0],
        readings=frozenset(
            Reading(
                sign * value.scaleb(power),
                is_percent,
                Decimal(1).scaleb(int(value.as_tuple().exponent) + power),
                is_scaled and not power,
            )
            for value in values
            for power, is_percent in units
            for sign in signs
        ),
        currency=_CURRENCIES.get(currency.casefold()) if currency else None,
        before=before,
        after=after,
        written=frozenset(values),
        period=period[1].casefold()
        if not currency and not percent and (period := _PERIOD.match(after))
        else None,
        hedged=bool(_HEDGE.search(before) or _HEDGE_AFTER.match(after)),
        counting_word=bool(match["words"]) and values[0] <= 12 and not scale and not percent,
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
    """The figures of `text` that state neither a figure of a source nor a result."""
    stated = [figure for figure in figures_in(text) if not figure.counting_word]
    if not stated:
        return []
    texts, calculated = list(sources), list(results)
    known = [figure for source in texts for figure in figures_in(source)]

    def candidates(figure: Figure) -> Iterator[Figure]:
        # The same digits first, since that is how nearly every figure is found.
        yield from (other for other in known if not figure.written.isdisjoint(other.written))
        yield from known
        for power in {power for source in texts for power in scales_of(source)}:
            yield from (other.in_scale(power) for other in known)

    return [
        figure
        for figure in stated
        if not any(map(figure.rounds, calculated)) and not any(map(figure.states, candidates(figure)))
    ]
