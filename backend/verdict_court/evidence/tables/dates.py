"""A column's dates in ISO form. The order of day and month must be certain, or none is read."""

import re
from datetime import datetime

from verdict_court.evidence.tables.cells import MONTHS
from verdict_court.evidence.tables.numbers import Unclear

DAY_FIRST, MONTH_FIRST = "day first", "month first"
_MONTH = {name[:length]: number for number, name in enumerate(MONTHS, 1) for length in (3, 4, len(name))}
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_TIME = (
    r"(?:,?[ T](?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)? ?(?P<half>[ap]m)?"
    r" ?(?:Z|UTC|[-+]\d\d:?\d\d)?)?"
)
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)日?" + _TIME,
        rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<next>\d\d?)(?P=mark) ?{_YEAR}{_TIME}",
        rf"(?:[a-z]{{3,9}},? )?{_DAY}[-/ ]?{_NAME},?[-/ ]?{_YEAR}{_TIME}",
        rf"(?:[a-z]{{3,9}},? )?{_NAME}[- ]{_DAY},?[- ]{_YEAR}{_TIME}",
        rf"{_NAME}[- ](?P<year>\d{{4}})",
        r"(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)",
    )
]
_PROBED = 20


class Dates:
    """The distinct cells of one column, without those that hold no value."""

    def __init__(self, cells: list[str]) -> None:
        self._read: dict[str, list[str | None]] = {DAY_FIRST: [], MONTH_FIRST: []}
        self._cells, self._has_days = cells, False
        self.strays = cells
        self.orders: set[str] = set()
        """The orders under which every date can be read."""
        if not any(map(_match, cells[:_PROBED])):
            return
        day_first, month_first = self._read.values()
        for cell in cells:
            parts = found.groupdict() if (found := _match(cell)) else None
            if parts and "first" in parts:
                day_first.append(_iso(parts, parts["next"], parts["first"]))
                # Nobody who puts the month first writes dots.
                month_first.append(
                    None if parts["mark"] == "." else _iso(parts, parts["first"], parts["next"])
                )
            else:
                day_first.append(_iso(parts, parts["month"], parts.get("day", "1")) if parts else None)
                month_first.append(day_first[-1])
            self._has_days = self._has_days or bool(parts and len(parts) > 2)
        both = zip(cells, day_first, month_first, strict=True)
        self.strays = [cell for cell, one, other in both if not one and not other]
        self.orders = {order for order, dates in self._read.items() if dates.count(None) == len(self.strays)}

    def values(self, known_order: str) -> tuple[list[str], str]:
        """Each cell's date, and the format that writes a month as a month."""
        day_first, month_first = self._read.values()
        if not self.orders:
            examples = (self._cells[dates.index(None)] for dates in (month_first, day_first))
            raise Unclear("it mixes the order of day and month, as in {} and {}", *examples)
        if len(self.orders) == 2 and day_first != month_first and not known_order:
            both = zip(self._cells, day_first, month_first, strict=True)
            example = next(cell for cell, one, other in both if one != other)
            raise Unclear("{} may have the day or the month first. Save the dates as YYYY-MM-DD", example)
        order = known_order if known_order in self.orders else min(self.orders)
        return [date or "" for date in self._read[order]], "" if self._has_days else "%b %Y"


def _match(cell: str) -> re.Match[str] | None:
    return (
        next((found for form in _FORMS if (found := form.fullmatch(cell))), None) if len(cell) < 50 else None
    )


def _iso(parts: dict[str, str], month: str, day: str) -> str | None:
    year, hour = int(parts["year"]), int(parts.get("hour") or 0)
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900
    if half := parts.get("half"):
        hour = hour % 12 + 12 * (half.lower() == "pm")
    try:
        number = int(month) if month.isdigit() else _MONTH[month.lower()]
        moment = datetime(
            year, number, int(day), hour, int(parts.get("minute") or 0), int(parts.get("second") or 0)
        )
    except (KeyError, ValueError):
        return None
    return moment.isoformat(" ").removesuffix(" 00:00:00")
