"""Reads the grids of one document into its passages, its tables and its warnings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from verdict_court.evidence.blocks import Block, Gap, Grid, Row, first_words, listed
from verdict_court.evidence.characters import clean, one_line
from verdict_court.evidence.masking import Scrub
from verdict_court.evidence.tables.cells import is_amount, split_scale
from verdict_court.evidence.tables.columns import Cells, Conventions
from verdict_court.evidence.tables.headers import ROWS_SAMPLED, is_pairs
from verdict_court.evidence.tables.layout import Layout, layouts
from verdict_court.evidence.tables.names import sql_names
from verdict_court.evidence.tables.numbers import Unclear
from verdict_court.evidence.tables.profiles import profile
from verdict_court.evidence.tables.sheets import MAX_ROWS, RoundedRow, Sheet, too_many_rows
from verdict_court.evidence.tables.writing import blocks_of, body_block, titles_of
from verdict_court.record.limits import MAX_TRIAL_CHARS
from verdict_court.record.tables import Column, Table, Value

LARGE_ROWS = 200
MOST_DOUBTS = 8
MOST_EMPTY_CELLS = 5_000_000
"""A few cells in far-off columns must not make a table of billions."""
_NUMBERED = re.compile(r"(.*?)(?:, )?(?:row|line) (\d+)")
_HAS_OWN_UNIT = re.compile(
    r"\bper\b|%|\bpercent|\bnumber of\b|\bratio\b|\b(?:cents|pence|EPS)\b", re.IGNORECASE
)


@dataclass
class _Typed:
    columns: list[Column]
    values: list[list[Value]]
    is_prose: bool
    is_masked: bool


class TableReader:
    def __init__(self, scrub: Scrub) -> None:
        self.tables: list[Table] = []
        self._scrub = scrub
        self._known = Conventions()
        self._doubts: list[str] = []
        self._unsure: list[str] = []

    def read(self, grid: Grid, characters: int) -> Iterator[Block | Gap]:
        """`characters` is how much text the document has had so far."""
        found = layouts(grid)
        if grid.hidden_rows:
            place = _place(grid.rows)
            rows = (
                "1 hidden or filtered row"
                if grid.hidden_rows == 1
                else f"{grid.hidden_rows:,} hidden or filtered rows"
            )
            yield Gap(f"Left out: {rows}{place and ' of '}{place}. Show what is evidence, and send it again.")
        for layout in found:
            if len(layout.body or layout.above) - len(layout.totals) - len(layout.remarks) > MAX_ROWS:
                raise too_many_rows()
            if not layout.header:
                if not layout.is_sure or _lacks_header(layout.above):
                    self._unsure.append(_place(layout.above) or layout.above[0].place)
                yield from blocks_of(layout)
            else:
                yield from self._read_table(layout, grid, characters)

    def warnings(self) -> Iterator[Gap]:
        yield from map(Gap, self._doubts[:MOST_DOUBTS])
        if (more := len(self._doubts) - MOST_DOUBTS) > 0:
            yield Gap(
                f"There are {more:,} more such doubts about its tables. Their rows can still be read and cited."
            )
        if self._unsure:
            yield Gap(
                f"It is not clear which heading goes with which cell in {listed(list(dict.fromkeys(self._unsure)))}. "
                "Those rows are given without headings, and cannot be queried."
            )

    def _read_table(self, layout: Layout, grid: Grid, characters: int) -> Iterator[Block | Gap]:
        counted = [n for n in range(len(layout.body)) if n not in layout.remarks and n not in layout.totals]
        rows = [layout.body[number] for number in counted]
        place = self._shown(_place(layout.body) or f"table {len(self.tables) + 1}")
        positions = sorted(set().union(*(row.cells for row in rows)))
        if not rows or len(rows) * len(positions) - sum(len(row.cells) for row in rows) > MOST_EMPTY_CELLS:
            self._doubts += [f"{_capital(place)} is too sparse to be queried."] * bool(rows)
            yield from blocks_of(layout)
            return
        numbers = _row_numbers(layout)
        typed = self._typed(layout, counted, positions, grid, place)
        is_large = isinstance(grid, Sheet) and len(rows) > LARGE_ROWS
        if is_large and typed.is_prose:
            size = sum(len(body_block(layout, number).text) for number in range(len(layout.body)))
            is_large = characters + size > 0.95 * MAX_TRIAL_CHARS
        table = Table(
            place=place,
            columns=typed.columns,
            row_count=len(rows),
            hidden_rows=grid.hidden_rows,
            note=self._shown("; ".join(layout.notes)),
            large=is_large,
            data=to_json(zip(map(numbers.__getitem__, counted), *typed.values, strict=True)).decode(),
        )
        self.tables.append(table)
        if layout.doubted:
            self._doubts.append(
                f"Counted as ordinary rows, since they are named like totals and do not add up: "
                f"{listed([row.place for row in layout.doubted], 5)}. Remove any that is a total."
            )
        if not is_large:
            yield from blocks_of(layout)
            return
        yield from titles_of(layout)
        yield from _summary(table, len(layout.totals))
        yield from (body_block(layout, number) for number in sorted(layout.remarks | layout.totals))
        if typed.is_masked:
            yield Gap(f"Something that looks like a key or a password was masked in the rows of {place}.")
        if typed.is_prose:
            yield Gap(
                f"{_capital(place)} has too much text to be read row by row. It can be searched and queried.",
                True,
            )

    def _typed(
        self, layout: Layout, counted: list[int], positions: list[int], grid: Grid, place: str
    ) -> _Typed:
        rows = [_exact(layout.body[number]) for number in counted]
        written = [
            Cells(self._shown(layout.labels.get(at, "")), [row.get(at, "") for row in rows], self._scrub)
            for at in positions
        ]
        is_prose = any(cells.is_prose() > 0.5 for cells in written)
        names = {row.get(positions[0], "") for row in rows} if len(rows) <= LARGE_ROWS else set()
        may_scale = not any(map(_HAS_OWN_UNIT.search, names))
        known = self._conventions(written, grid)
        found = []
        for side, label in enumerate(("Period", "Section") if layout.groups else ()):
            groups = [layout.groups.get(number, ("", ""))[side] for number in counted]
            found += [Cells(label, groups, self._scrub).as_text()] if any(groups) else []
        for number, cells in enumerate(written, 1):
            try:
                found.append(cells.typed(known, may_scale and "except" not in cells.label.lower()))
            except Unclear as doubt:
                why = doubt.why.format(*(f"“{first_words(example, 40)}”" for example in doubt.examples))
                name = f"“{cells.label}”" if cells.label else number
                self._doubts.append(
                    f"Column {name} of {place} is kept as text, and cannot be summed or sorted: {why}."
                )
                found.append(cells.as_text())
        stems = [split_scale(column.label)[0] if column.scale > 1 else column.label for column, _ in found]
        stems = [
            stem or ("item" if column.type == "text" else "")
            for stem, (column, _) in zip(stems, found, strict=True)
        ]
        columns = [
            column.model_copy(update={"name": name, "profile": profile(column, values)})
            for name, (column, values) in zip(sql_names(stems), found, strict=True)
        ]
        return _Typed(
            columns, [values for _, values in found], is_prose, any(cells.is_masked for cells in written)
        )

    def _conventions(self, written: list[Cells], grid: Grid) -> Conventions:
        """By this table's other columns; else by how the file was saved, or by its earlier tables."""
        figures = [cells.figures for cells in written if cells.figures]
        marks = {
            mark
            for column in figures
            if len(column.marks) == 1 and not column.strays
            for mark in column.marks
        }
        orders = {order for cells in written if len(cells.dates.orders) == 1 for order in cells.dates.orders}
        saved_with = grid.decimal_mark if isinstance(grid, Sheet) else ""
        known = self._known
        known.decimal_mark = min(marks) * (len(marks) == 1) if marks else saved_with or known.decimal_mark
        known.date_order = min(orders) * (len(orders) == 1) if orders else known.date_order
        return known

    def _shown(self, text: str) -> str:
        return one_line(self._scrub(clean(text)))


def _exact(row: Row) -> dict[int, str]:
    return row.cells | row.exact if isinstance(row, RoundedRow) and row.exact else row.cells


def _lacks_header(rows: list[Row]) -> bool:
    sample = rows[:ROWS_SAMPLED]
    wide = [row for row in sample if len(row.cells) > 2 and any(map(is_amount, row.cells.values()))]
    return len(wide) > 1 and not is_pairs(sample)


def _place(rows: list[Row]) -> str:
    """Such as `sheet Q3`, `table 2` or `page 3`. A CSV's rows name no place."""
    place = next((row.place for row in rows if row.cells), "")
    return found[1] if (found := _NUMBERED.fullmatch(place)) else place


def _row_numbers(layout: Layout) -> list[int]:
    """As the document numbers them. Where it does not, from the top of the table."""
    if _NUMBERED.fullmatch(layout.body[0].place) and _NUMBERED.fullmatch(layout.body[-1].place):
        numbers = [int(last) for row in layout.body if (last := row.place.rpartition(" ")[2]).isdecimal()]
        if len(set(numbers)) == len(layout.body):
            return numbers
    return list(range(len(layout.header) + 1, len(layout.header) + len(layout.body) + 1))


def _summary(table: Table, totals: int) -> Iterable[Block]:
    left_out = [
        f"{count:,} {kind}"
        for count, kind in ((table.hidden_rows, "hidden or filtered"), (totals, "total"))
        if count
    ]
    besides = f" Rows left out of that count: {', '.join(left_out)}." if left_out else ""
    size = f"{table.row_count:,} rows and {len(table.columns):,} columns"
    yield Block(
        "row",
        f"{_capital(table.place)} has {size}. Its rows are not shown here, only a profile of each column.{besides}",
        table.place,
    )
    for number, column in enumerate(table.columns, 1):
        heading = f"“{column.label}”" if column.label else number
        scale = ", with its scale multiplied out" if column.scale > 1 else ""
        note = f"{table.note}; " if table.note and column.type == "number" else ""
        lead = f"{note}Column {heading} ({column.type}{scale}), over all {table.row_count:,} rows"
        yield Block("row", f"{lead}: {column.profile}", f"{table.place}, column {number}")


def _capital(place: str) -> str:
    return place[:1].upper() + place[1:]
