"""What kind of thing a cell or a title says: a figure, a period, a unit, a scale, or nothing."""

import re

SIGNS = "$€£¥₹₩₽₺₪₫฿"
CODES = (
    "USD EUR GBP CHF JPY CNY RMB INR CAD AUD NZD SGD HKD SEK NOK DKK PLN CZK HUF BRL MXN ZAR KRW AED".split()
)
CURRENCY = rf"(?:[A-Z]{{0,2}}[{SIGNS}]|{'|'.join(CODES)}|kr\.?|zł|Kč|Rs\.?|円|元)"
MONTHS = "january february march april may june july august september october november december".split()
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)

_FIGURE = re.compile(
    rf"[-+−–(~<>≈]{{0,2}}\s?(?:{CURRENCY}|[A-Z]{{3}}\s)?\s?[-−(]?\s?[.,]?\d[\d\s.,'’]*(?:[eE][-+]?\d+)?"
    rf"\)?\s?(?:[%kKmMBx×]|bn|{CURRENCY}|[A-Z]{{3}})?\)?-?"
)
YEAR = re.compile(r"(?:19|20)\d\d")
DATE = re.compile(r"\d{1,4}[-./]\d{1,2}[-./]\d{2,4}")
NO_VALUE = re.compile(r"n[./]?[am]\.?|none|null|nil|nan|tb[cd]|unknown|#[A-Z/0]+[!?]?|\W*", re.IGNORECASE)
_PERIOD = re.compile(
    rf"(?<![\d$.,/#-])(?:19|20)\d\d(?![\d%]|[.,/-]\d\d[.,/-]\d|[.,]\d)|\b(?:FY ?\d\d|[QH][1-4]|ended|ending)\b"
    rf"|\b(?:{_MONTH}) \d\d?\b|\b\d\d? (?:{_MONTH})\b|^(?:{_MONTH})(?:-\d\d)?$",
    re.IGNORECASE,
)
_UNIT = re.compile(
    rf"[(\[]?(?:{CURRENCY}|%|k?g|k?m|m?s|h|hours|days|years|units|count|pcs|-)[)\]]?"
    r"|\([^\d()]{1,20}\)|\[[^\d\[\]]{1,20}\]",
    re.IGNORECASE,
)

POWERS = {
    **dict.fromkeys(("k", "000", "thousand", "tausend", "tsd", "milliers", "千"), 3),
    **dict.fromkeys(("m", "mm", "mn", "million", "mio", "millionen", "millones", "百万"), 6),
    **dict.fromkeys(("b", "bn", "billion", "mrd", "milliarden", "milliards"), 9),
    **{"万": 4, "lakh": 5, "crore": 7, "億": 8, "亿": 8, "trillion": 12},
}
_WORD = "|".join(word for word in POWERS if len(word) > 2 and word.isalpha())
_SCALE = re.compile(
    rf"(?:\b(?:in|en)\s+(?:{CURRENCY}\s?)?|(?<![a-z]){CURRENCY}\s?['’]?|[(\[])(?P<word>{_WORD})s?\b"
    rf"|(?<![a-z]){CURRENCY}\s?['’]?(?P<short>000|k|m[mn]?|bn?)s?\b(?![.,]?\d)"
    rf"|(?:\bin\s+['’]?|[(\[]|(?<!\d)['’])(?P<zeros>000)s?\b(?![.,]?\d)"
    rf"|\b(?P<prefix>k|m|mio\.? |tsd\.? |mrd\.? )(?:[{SIGNS}]|(?:{'|'.join(CODES)})\b)"
    r"|(?<![\d,])(?P<east>千|百万|万|億|亿)[円元]",
    re.IGNORECASE,
)
_SCALE_GOES_ON = re.compile(r"(?:[^().;:]|\.(?=\w|\s[a-z])){0,100}")
_CURRENCY_NAMED = re.compile(rf"[A-Z]{{0,2}}[{SIGNS}]|(?<![A-Z])(?:{'|'.join(CODES)})(?![A-Z])")


def is_figure(cell: str) -> bool:
    return len(cell) < 40 and bool(_FIGURE.fullmatch(cell)) and not DATE.fullmatch(cell)


def is_amount(cell: str) -> bool:
    """A figure that cannot be a heading, as a year or "$000" can."""
    return is_figure(cell) and not YEAR.fullmatch(cell) and not _SCALE.search(cell)


def is_period(text: str) -> bool:
    return len(text) <= 80 and bool(_PERIOD.search(text))


def is_unit(cell: str) -> bool:
    return bool(_UNIT.fullmatch(cell)) or is_scale(cell)


def is_scale(cell: str) -> bool:
    """Whether it says little more than that, as "(Dollars in thousands)" does."""
    scale = scale_phrase(cell)
    return bool(scale) and len(cell) - len(scale) <= 3


def scale_phrase(text: str) -> str:
    """The words that give a scale, with their currency and their exceptions."""
    found = _SCALE.search(text)
    if not found:
        return ""
    start = found.start() + (found[0][0] in "([")
    opening = text.rfind("(", 0, start)
    if opening >= 0 and start - opening <= 40 and ")" not in text[opening:start]:
        start = opening + 1
    elif len(text[:start].split()) == 1 and found[0].lower().startswith("in"):
        start = 0
    rest = _SCALE_GOES_ON.match(text, found.end())
    return text[start : rest.end() if rest else None].strip(" ,]")


def split_scale(label: str) -> tuple[str, int]:
    """The heading without its scale, and the power of ten that the scale stands for."""
    found = _SCALE.search(label)
    if not found or not found.lastgroup:
        return label, 0
    power = POWERS[found[found.lastgroup].lower().strip(". ")]
    return label[: found.start()] + " " + label[found.end() :], power


def currency_in(text: str) -> str:
    """Nothing, if it names several."""
    found = set(_CURRENCY_NAMED.findall(text))
    return found.pop() if len(found) == 1 else ""
