"""A cell's value as its number format shows it: 0.042 under `0.0%` is 4.2%."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[#0?][#0?,.]*|\.[#0?]+,*|.', re.IGNORECASE)
_DIGITS = re.compile(r"\.?[#0?]")
_WIDE_ENOUGH = Context(prec=400, rounding=ROUND_HALF_UP)
_Writer = Callable[[Decimal], tuple[str, str]]


def number_writer(number_format: str, epoch: datetime) -> Callable[[str], tuple[str, str]]:
    """Takes a stored number. Gives it as it is shown and, if that is rounded, with all of its digits too."""
    if is_date_format(number_format):
        is_duration = is_timedelta_format(number_format)

        def moment(stored: str) -> tuple[str, str]:
            try:
                return shown_moment(from_excel(float(stored), epoch, is_duration), number_format), ""
            except (OverflowError, ValueError):
                return stored, ""

        return lru_cache(maxsize=2**13)(moment)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    is_plain = number_format.lower() in ("general", "@", "") or bool(re.search(r"\[[<>=]", number_format))
    positive = _section([] if is_plain else sections[0], "")
    negative = sections[len(sections) > 1]
    # A format may mark a loss by colour alone, which a quotation cannot show.
    is_marked = len(sections) > 1 and any(mark in _literal(token) for token in negative for mark in "-−(")
    below_nought = _section([] if is_plain else negative, "" if is_marked else "-")

    def number(stored: str) -> tuple[str, str]:
        if is_plain and stored.isdigit():
            return stored, ""
        # A spreadsheet keeps 15 digits, which hides the noise in 0.1 + 0.2.
        value = Decimal(f"{float(stored):.15g}")
        if not value.is_finite():
            return "#NUM!", ""
        return (below_nought if value < 0 else positive)(value)

    return lru_cache(maxsize=2**12)(number)


def shown_moment(value: date | time | timedelta, number_format: str) -> str:
    if isinstance(value, date):
        return _date(value, number_format)
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
    return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _date(value: date, number_format: str) -> str:
    """Days are written year first, since how 01/02 reads depends on who opens the sheet."""
    codes = re.sub(r'"[^"]*"|\[[^\]]*\]', "", number_format).lower()
    if "y" in codes and "m" in codes and "d" not in codes:
        return f"{value:%b %Y}"
    if isinstance(value, datetime) and "h" in codes and value.time() != time():
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    return value.isoformat()[:10]


def _section(tokens: list[str], sign: str) -> _Writer:
    at = [n for n, token in enumerate(tokens) if _DIGITS.match(token) or token.lower() == "general"]
    if len(at) != 1:
        # Fractions, exponents, telephone numbers and conditions: the plain value is never wrong.
        return lambda value: (f"{value:f}", "")
    before = sign + "".join(map(_literal, tokens[: at[0]])).lstrip()
    after = "".join(map(_literal, tokens[at[0] + 1 :])).rstrip()
    pattern = tokens[at[0]].rstrip(",")
    power = 2 * tokens.count("%") - 3 * (len(tokens[at[0]]) - len(pattern))
    whole, _, places = pattern.partition(".")
    step = None if pattern.lower() == "general" else Decimal(10) ** -len(places)
    form, width, decimals = ",f" if "," in whole else "f", whole.count("0"), places.count("0")

    def written(value: Decimal) -> str:
        units, _, fraction = format(value, form).partition(".")
        fraction = fraction.rstrip("0").ljust(decimals, "0")
        return f"{before}{units.zfill(width)}{fraction and '.'}{fraction}{after}"

    def write(value: Decimal) -> tuple[str, str]:
        value = abs(value).scaleb(power)
        rounded = value.quantize(step, context=_WIDE_ENOUGH) if step else value
        return written(rounded), "" if rounded == value else written(value)

    return write


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')
