"""Finds what each row of a table is: a title, a heading, a section, a total or values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from verdict_court.evidence.blocks import Grid, Row
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.tables.cells import (
    DATE,
    YEAR,
    is_amount,
    is_figure,
    is_period,
    is_scale,
    scale_phrase,
)
from verdict_court.evidence.tables.headers import ROWS_SAMPLED, amount_columns, header_rows
from verdict_court.evidence.tables.labels import labels_of
from verdict_court.evidence.tables.sheets import LARGE_ROWS, Sheet
from verdict_court.evidence.tables.signs import rejoined
from verdict_court.evidence.tables.splitting import stacked_tables
from verdict_court.evidence.tables.subtotals import groups, results
from verdict_court.evidence.tables.totals import Totals

MAX_TITLE_CHARS = 80
SHORT_TITLE_CHARS = 40
_TITLE_PART = re.compile(r"(?:[^,;:()|–—]|(?<=\d)[,–](?= ?\d))+")
_AS_AT = re.compile(r"\b(?:at|on|as of)\b", re.IGNORECASE)
# Forms and balance sheets leave these lines empty.
_LEFT_BLANK = re.compile(
    r"(?:\w+ )?(?:signature|signed|initials|by|date|name|title)\W*|commitments and contingenc.*",
    re.IGNORECASE,
)


@dataclass
class Layout:
    above: list[Row]
    """Titles and notes; or every row, of a table that has no header."""
    notes: list[str]
    """The period and the scale of all its figures."""
    header: list[Row] = field(default_factory=list)
    labels: dict[int, str] = field(default_factory=dict)
    body: list[Row] = field(default_factory=list)
    remarks: set[int] = field(default_factory=set)
    """The rows of `body` that hold no values: the names of sections, and footnotes."""
    shifted: set[int] = field(default_factory=set)
    """Those of the remarks that have more cells than the header."""
    totals: set[int] = field(default_factory=set)
    results: list[Row] = field(default_factory=list)
    """Rows such as "Gross profit", which follow from others and are worth querying all the same."""
    groups: dict[int, tuple[str, str]] = field(default_factory=dict)
    """The period and the section of each row of `body` that has one."""
    doubted: list[Row] = field(default_factory=list)
    """Rows that are named like totals and do not add up, or add up and may do so by chance."""
    is_sure: bool = True
    is_statement: bool = False
    """Its rows are line items, such as sales and staff, and not records of one kind."""


def headings_over(row: Row, column: int, labels: dict[int, str]) -> list[str]:
    """Several, if the cell is merged across their columns."""
    covered = range(column, column + (row.spans or {}).get(column, 1))
    return list(dict.fromkeys(filter(None, map(labels.get, covered)))) if labels.get(column) else []


def is_foot(row: Row, labels: dict[int, str]) -> bool:
    """A name across several columns and one figure, as an invoice's tax is. Their headings are for its items."""
    if not row.spans or len(row.cells) != 2 or not is_figure(row.cells[last := max(row.cells)]):
        return False
    return len(headings_over(row, min(row.cells), labels)) > 1 and not is_period(labels.get(last, ""))


def layouts(grid: Grid) -> list[Layout]:
    rows = rejoined(grid.rows)
    if not grid.sure:
        rows = [row for row in rows if row.cells]
        return [Layout(rows, _notes([grid.caption], is_one_of_several=False), is_sure=False)] if rows else []
    parts = list(stacked_tables(rows))
    found: list[Layout] = []
    for part, after_gaps in parts:
        layout = _layout(part, after_gaps, "" if found else grid.caption, len(parts) > 1)
        if (
            not layout.body
            and isinstance(grid, Sheet)
            and sum(len(row.cells) > 1 for row in part) > LARGE_ROWS
        ):
            # Too many rows to read, so they are data even without headings.
            start = next(number for number, row in enumerate(part) if len(row.cells) > 1)
            layout = Layout(part[:start], layout.notes, body=part[start:])
            _sort_rows(layout, 0, after_gaps)
        if isinstance(grid, Sheet) and grid.is_ragged and layout.header:
            last = max(max(row.cells) for row in layout.header)
            layout.shifted = {number for number, row in enumerate(layout.body) if _is_shifted(row, last)}
            layout.remarks |= layout.shifted
            layout.totals -= layout.shifted
        if isinstance(grid, Sheet) and len(parts) == 1 and layout.header:
            layout.notes = _needed(layout)
        if found and not any(map(scale_phrase, layout.notes)) and _is_alike(layout, found[-1]):
            layout.notes += [scale for note in found[-1].notes if (scale := scale_phrase(note))]
        found.append(layout)
    return found


def _needed(layout: Layout) -> list[str]:
    """Its notes, with only as much of the title as its rows need. All of it is a passage in any case."""
    titles = {one_line(cell) for row in layout.above for cell in row.cells.values()}
    rows = [row.cells.values() for row in layout.body[:ROWS_SAMPLED] if len(row.cells) > 1]
    dates = [
        " ".join(cell for cell in cells if DATE.match(cell) or (is_period(cell) and not is_figure(cell)))
        for cells in rows
    ]

    def needed(title: str) -> str:
        if title not in titles or scale_phrase(title):
            return title
        years = set(YEAR.findall(title))
        if not _AS_AT.search(title) and all(years.intersection(YEAR.findall(own)) for own in dates):
            return ""
        parts = [part for part in _TITLE_PART.finditer(title) if is_period(part[0].strip())]
        is_long = len(title) > SHORT_TITLE_CHARS and parts
        return ", ".join(part[0].strip() for part in parts) if is_long else title

    return list(filter(None, map(needed, layout.notes)))


def _is_shifted(row: Row, last: int) -> bool:
    """As by a comma in a value that has no quotation marks. Words after a last figure are only a remark."""
    if max(row.cells) <= last:
        return False
    return not is_figure(row.cells.get(last, "")) or is_figure(row.cells[max(row.cells)])


def _is_alike(one: Layout, other: Layout) -> bool:
    return bool(one.labels) and list(one.labels.values()) == list(other.labels.values())


def _layout(rows: list[Row], after_gaps: set[int], caption: str, is_one_of_several: bool) -> Layout:
    at = header_rows(rows)
    first_wide = next((number for number, row in enumerate(rows) if len(row.cells) > 1), 0)
    above = rows[: at.start if at else first_wide]
    titles = [caption, *(": ".join(cell.rstrip(":") for cell in row.cells.values()) for row in above)]
    notes = _notes(titles, is_one_of_several)
    header = rows[at.start : at.stop]
    repeated = [row.cells for row in rows[: at.stop]]
    # A long table may repeat its title and header on each printed page.
    body = [row for row in rows[at.stop :] if row.cells not in repeated]
    if not header or not body:
        return Layout(rows, [*notes, *_year_over(rows[first_wide:])])
    body = _aligned(body)
    _unindent(header, body)
    columns = sorted(set().union(*(row.cells for row in body)))
    labels, said = labels_of(header, columns)
    layout = Layout(above, list(dict.fromkeys([*notes, *said])), header, labels, body)
    _sort_rows(layout, columns[0], after_gaps)
    return layout


def _year_over(rows: list[Row]) -> list[str]:
    """ "Shop | 2025" over figures may be their header or one more pair. Either way it is true of them all."""
    (name, *year), *rest = (list(row.cells.values()) for row in rows[:ROWS_SAMPLED])
    has_figures = len(rest) > 1 and all(len(cells) == 2 and is_amount(cells[1]) for cells in rest)
    is_year = len(year) == 1 and YEAR.fullmatch(year[0]) and not is_figure(name)
    return [f"{name.rstrip(':')}: {year[0]}"] if has_figures and is_year else []


def _notes(titles: list[str], is_one_of_several: bool) -> list[str]:
    titles = [one_line(title) for title in titles if title]
    short = [title for title in titles if len(title) <= MAX_TITLE_CHARS and not is_scale(title)]
    named = [title for title in short if is_period(title)][-1:] or (short[-1:] if is_one_of_several else [])
    scales = [scale for title in titles if (scale := scale_phrase(title))][-1:]
    return [*named, *(scale for scale in scales if not any(scale in title for title in named))]


def _aligned(body: list[Row]) -> list[Row]:
    """A figure merged across a column of padding goes to the column in which the others stand."""
    if not any(row.spans for row in body):
        return body
    used = {column for row in body for column in row.cells if column not in (row.spans or ())}

    def moved(row: Row, column: int) -> int:
        covered = range(column, column + (row.spans or {}).get(column, 1))
        return next((at for at in covered if at in used), column) if column != min(row.cells) else column

    return [
        replace(
            row,
            cells={moved(row, column): cell for column, cell in row.cells.items()},
            spans={moved(row, at): at + span - moved(row, at) for at, span in row.spans.items()},
        )
        if row.spans
        else row
        for row in body
    ]


def _unindent(header: list[Row], body: list[Row]) -> None:
    """Names that are indented by a column or two go into one column."""
    edge = min(amount_columns(body), default=0)
    headed = {column for row in header for column in row.cells if column < edge}
    if edge < 2 or len(headed) > 1:
        return
    names = [[column for column in row.cells if column < edge] for row in body]
    if len(set().union(*names)) < 2 or any(
        1 < len(own) < len(row.cells) for own, row in zip(names, body, strict=True)
    ):
        return
    for row in (*header, *body):
        # In place, as a row's identity says whether it follows a gap.
        figures = {column: cell for column, cell in row.cells.items() if column >= edge}
        name = ": ".join(cell for column, cell in row.cells.items() if column < edge)
        row.cells.clear()
        row.cells.update({0: name, **figures} if name else figures)


def _sort_rows(layout: Layout, stub: int, after_gaps: set[int]) -> None:
    body, labels = layout.body, layout.labels
    headings = [label for column, label in labels.items() if column != stub]
    is_statement = layout.is_statement = bool(labels) and (
        stub not in labels or 2 * sum(map(is_period, headings)) > len(headings)
    )
    lone = [n for n, row in enumerate(body) if len(row.cells) == 1 and stub in row.cells] if headings else []
    sections = _sections(layout, lone, is_statement, after_gaps)
    layout.remarks = {*sections, *_footnotes(body, lone, stub, after_gaps)}
    valued = [number for number in range(len(body)) if number not in layout.remarks]
    rows = [body[number] for number in valued]
    starts = {
        n for n, number in enumerate(valued) if number - 1 in sections or id(body[number]) in after_gaps
    }
    amounts = amount_columns(rows)
    totals = Totals(rows, amounts, starts, is_statement)
    layout.totals, layout.doubted = {valued[n] for n in totals.found}, totals.doubted
    layout.totals |= set(takewhile(lambda number: is_foot(body[number], labels), reversed(valued[1:])))
    may_add_up = stub not in amounts and len(rows) <= LARGE_ROWS
    summing = (
        {valued[n] for n in results(rows, amounts, totals.found)} - layout.totals if may_add_up else set()
    )
    period = section = ""
    opened: set[str] = set()
    if is_statement and sections and not any(map(is_period, (body[n].cells[stub] for n in sections))):
        # The corner may name only the first part, as "Assets" does.
        section = labels.pop(stub, "") if not is_period(labels.get(stub, "")) else ""
    for number in range(len(body) if sections else 0):
        if number in sections:
            name = one_line(body[number].cells[stub]).rstrip(":")
            if is_period(name):
                period, section = name, ""
            else:
                section = f"{section}: {name}" if section and number - 1 in sections else name
                opened.add(name)
            continue
        if id(body[number]) in after_gaps and number - 1 not in sections:
            section = ""
        is_end = number in layout.totals or (
            number in summing and any(_closes(body[number], stub, name) for name in opened)
        )
        if is_end and not _closes(body[number], stub, section):
            section = ""
        layout.groups[number] = (period, section)
        if is_end:
            section = ""
    if sections or stub in amounts or not _sort_groups(layout, valued, stub, amounts):
        layout.results = [body[number] for number in sorted(summing)]


def _sort_groups(layout: Layout, valued: list[int], stub: int, amounts: list[int]) -> bool:
    """Whether it is a pivot table, whose groups' own rows are then totals."""
    body, labels = layout.body, layout.labels
    counted = [number for number in valued if number not in layout.totals]
    levels = groups([body[number] for number in counted], amounts)
    for head, members in (group for level in levels for group in level.items()):
        layout.totals.add(counted[head])
        for number in map(counted.__getitem__, members):
            names = [layout.groups.get(number, ("", ""))[1], body[counted[head]].cells.get(stub, "")]
            # Where the first column names the group in each row, it is not said twice.
            if len(labels) <= len(amounts) + 1 and counted[head] < number:
                layout.groups[number] = ("", ": ".join(filter(None, names)))
    return bool(levels)


def _closes(total: Row, stub: int, section: str) -> bool:
    """Whether it is surely this section's total. "Total assets" under "Fixed assets" is not."""
    name = total.cells.get(stub, "").lower()
    return not name or "sub" in name or section.rpartition(": ")[2].lower() in name


def _sections(layout: Layout, lone: list[int], is_statement: bool, after_gaps: set[int]) -> set[int]:
    """A name alone in its row heads the rows below it, or is a record whose values are missing."""
    body = layout.body
    end = max((number for number, row in enumerate(body) if len(row.cells) > 1), default=0) if lone else 0
    names = {number: next(iter(body[number].cells.values())) for number in lone if number < end}
    names = {
        number: name
        for number, name in names.items()
        if not is_amount(name) and len(name) <= 120 and not _LEFT_BLANK.fullmatch(name)
    }
    is_regular = 0 in names and 1 < len(names) <= len(body) // 3 + 1 and len(layout.labels) > 2
    firsts = [next(iter(row.cells.values())) for row in body[:ROWS_SAMPLED] if len(row.cells) > 1]
    has_years = any(map(YEAR.fullmatch, firsts))
    is_form = all(name.endswith(":") for name in firsts)
    is_statement = is_statement and any(
        is_figure(c) for row in body[:ROWS_SAMPLED] for c in row.cells.values()
    )

    def is_section(number: int, name: str) -> bool:
        row = body[number]
        if YEAR.fullmatch(name):
            return not has_years
        is_set_off = 0 in names and (number == 0 or id(row) in after_gaps) and len(names) > 1
        if row.spans or row.is_header or name.endswith(":"):
            return not (is_form and name.endswith(":"))
        return is_regular or is_set_off or (is_statement and not name.endswith("."))

    return {number for number, name in names.items() if is_section(number, name)}


def _footnotes(body: list[Row], lone: list[int], stub: int, after_gaps: set[int]) -> Iterator[int]:
    if not lone:
        return
    longest = max((len(row.cells.get(stub, "")) for row in body if len(row.cells) > 1), default=0)
    end = max((number for number, row in enumerate(body) if len(row.cells) > 1), default=0)
    is_past_end = False
    for number in lone:
        row, text = body[number], body[number].cells[stub]
        is_remark = len(text) > 2 * longest or ": " in text or text[0] in "*(#†" or bool(row.spans)
        is_past_end = number > end and (is_past_end or id(row) in after_gaps or is_remark)
        if is_past_end or (is_remark and not is_figure(text)):
            yield number
