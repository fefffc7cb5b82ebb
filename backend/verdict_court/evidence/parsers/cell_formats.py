"""A cell's value as its number format shows it: 0.042 under `0.0%` is 4.2%."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[#0?][#0?,.]*|\.[#0?]+,*|.', re.IGNORECASE)
_DIGITS = re.compile(r"\.?[#0?]")
_WIDE_ENOUGH = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, number_format: str | None) -> str:
    number_format = number_format or "General"
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            # A spreadsheet keeps 15 digits, which hides the noise in 0.1 + 0.2.
            return _number(Decimal(value if isinstance(value, int) else f"{value:.15g}"), number_format)
        case datetime() | date():
            return _date(value, number_format)
        case time():
            return value.isoformat("seconds" if value.second else "minutes")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _date(value: date, number_format: str) -> str:
    """Days are written year first, since how 01/02 reads depends on who opens the sheet."""
    codes = re.sub(r'"[^"]*"|\[[^\]]*\]', "", number_format).lower()
    if "y" in codes and "m" in codes and "d" not in codes:
        return f"{value:%b %Y}"
    if isinstance(value, datetime) and "h" in codes and value.time() != time():
        return value.isoformat(" ", "seconds" if value.second else "minutes")
    return value.isoformat()[:10]


def _number(value: Decimal, number_format: str) -> str:
    if number_format == "General":
        return f"{value:f}"
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    has_own_negative = value < 0 and len(sections) > 1
    tokens = sections[has_own_negative]
    patterns = [token for token in tokens if _DIGITS.match(token) or token.lower() == "general"]
    if len(patterns) != 1 or not value.is_finite() or re.search(r"\[[<>=]", number_format):
        # Fractions, exponents, telephone numbers and conditions: the plain value is never wrong.
        return f"{value:f}"
    digits = _digits(abs(value) * 100 ** tokens.count("%"), patterns[0])
    text = "".join(digits if token == patterns[0] else _literal(token) for token in tokens).strip()
    # A format may mark a loss by colour alone, which a quotation cannot show.
    is_marked = has_own_negative and any(mark in text for mark in "-−(")
    return f"-{text}" if value < 0 and not is_marked else text


def _digits(value: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{value:f}"
    unscaled = pattern.rstrip(",")
    value /= 1000 ** (len(pattern) - len(unscaled))
    whole, _, places = unscaled.partition(".")
    rounded = value.quantize(Decimal(10) ** -len(places), context=_WIDE_ENOUGH)
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')
