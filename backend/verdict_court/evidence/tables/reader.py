"""Reads the grids of one document into its passages, its tables and its warnings."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from pydantic_core import to_json

from verdict_court.evidence.blocks import Block, Gap, Grid, Piece, Row, first_words, listed
from verdict_court.evidence.masking import Scrub, shown
from verdict_court.evidence.tables.cells import is_amount, split_scale
from verdict_court.evidence.tables.columns import WITHHELD, Cells, Conventions, Typed, cleared
from verdict_court.evidence.tables.headers import ROWS_SAMPLED, is_pairs
from verdict_court.evidence.tables.layout import Layout, headings_over, layouts
from verdict_court.evidence.tables.names import sql_names
from verdict_court.evidence.tables.numbers import Mixed, Unclear
from verdict_court.evidence.tables.profiles import profile, summary
from verdict_court.evidence.tables.sheets import (
    LARGE_ROWS,
    MAX_CELLS,
    MAX_ROWS,
    Sheet,
    too_many_rows,
)
from verdict_court.evidence.tables.splitting import side_by_side
from verdict_court.evidence.tables.writing import blocks_of, body_block, titles_of
from verdict_court.guards.instructions import addressing_court
from verdict_court.guards.secrets import MASK
from verdict_court.record.limits import MAX_TRIAL_CHARS
from verdict_court.record.tables import Column, Table

MOST_DOUBTS = 8
_ENGLISH = re.compile(
    r"\b(?:the|and|with|of|from|thousands|totals|(?:amount|price|cost|rent|sale|revenue|year|month|unit|item)s?|quantity)\b",
    re.IGNORECASE,
)
_OTHER_LANGUAGE = re.compile(
    r"\b(?:und|der|für|von|les|des|du|el|los|del|di|het|een|och|og|não|się|[а-я]+)\b"
)
_NUMBERED = re.compile(r"(.*?)(?:, )?(?:row|line) (\d+)")
_HAS_OWN_UNIT = re.compile(
    r"\bper\b|%|\bpercent|\bnumber of\b|\bratio\b|\b(?:cents|pence|EPS)\b", re.IGNORECASE
)


class TableReader:
    def __init__(self, scrub: Scrub) -> None:
        self.tables: list[Table] = []
        self._scrub = scrub
        self._known = Conventions()
        self._doubts: list[str] = []
        self._unsure: list[str] = []
        self._merged: list[str] = []

    def read(self, grid: Grid, characters: int) -> Iterator[Block | Gap]:
        """`characters` is how much text the document has had so far."""
        if count := grid.hidden_rows:
            place = _place(grid.rows)
            rows = f"{count:,} hidden or filtered row{'s' * (count > 1)}{place and ' of '}{place}"
            yield Gap(f"Left out: {rows}. Show what is evidence, and send it again.")
        for part in side_by_side(grid) if isinstance(grid, Sheet) else [grid]:
            found = layouts(part)
            for layout, hidden in zip(found, _hidden_in(part, found), strict=True):
                if len(layout.body or layout.above) - len(layout.totals) - len(layout.remarks) > MAX_ROWS:
                    raise too_many_rows()
                if layout.body:
                    yield from self._read_table(layout, part, hidden, characters)
                    continue
                if not layout.is_sure or _lacks_header(layout.above, isinstance(grid, Sheet)):
                    self._unsure.append(_place(layout.above) or layout.above[0].place)
                yield from blocks_of(layout)

    def notice(self, pieces: list[Piece]) -> None:
        """Takes the document's language from these, which may stand before its tables or after them."""
        grids = [piece for piece in pieces if isinstance(piece, Grid) and not isinstance(piece, Sheet)]
        text = " ".join(
            [
                *(piece.text[:500] for piece in pieces if isinstance(piece, Block)),
                *(grid.caption for grid in grids),
                *(
                    cell[:500]
                    for grid in grids
                    for row in (*grid.rows[:5], *grid.rows[5:][-5:])
                    for cell in row.cells.values()
                ),
            ]
        )
        self._known.is_english = len(_ENGLISH.findall(text)) > len(_OTHER_LANGUAGE.findall(text))

    def warnings(self) -> Iterator[Gap]:
        yield from map(Gap, self._doubts[:MOST_DOUBTS])
        if (more := len(self._doubts) - MOST_DOUBTS) > 0:
            yield Gap(
                f"There are {more:,} more such doubts about its tables. Their rows can still be read and cited."
            )
        if self._merged:
            places = listed(list(dict.fromkeys(self._merged)))
            yield Gap(f"A cell that is merged across columns is left out of queries: {places}.")
        if self._unsure:
            yield Gap(
                f"It is not clear which heading goes with which cell in {listed(list(dict.fromkeys(self._unsure)))}. "
                "Those rows are given without headings, and cannot be queried."
            )

    def _read_table(self, layout: Layout, grid: Grid, hidden: int, characters: int) -> Iterator[Block | Gap]:
        counted = [n for n in range(len(layout.body)) if n not in layout.remarks and n not in layout.totals]
        rows = [layout.body[number] for number in counted]
        place = self._shown(_place(layout.body)) or f"table {len(self.tables) + 1}"
        positions = sorted(set().union(*(row.cells for row in rows)))
        if shifted := [layout.body[number].place for number in sorted(layout.shifted)]:
            yield Gap(
                f"Given without headings and left out of queries, for having more cells than the header: "
                f"{listed(shifted)}. Put quotation marks around each value that holds a separator."
            )
        if not rows or len(rows) * len(positions) - sum(len(row.cells) for row in rows) > MAX_CELLS:
            self._doubts += [f"{_capital(place)} is too sparse to be queried."] * bool(rows)
            yield from blocks_of(layout)
            return
        exact = list(map(_exact, rows))
        for number, row in enumerate(rows):
            if row.spans and (shared := _shared(row, layout.labels)):
                exact[number] = exact[number] | dict.fromkeys(shared, "")
                self._merged.append(row.place)
        written = [
            Cells(self._shown(layout.labels.get(at, "")), [row.get(at, "") for row in exact], self._scrub)
            for at in positions
        ]
        is_prose = any(cells.is_prose() > 0.5 for cells in written)
        is_large = isinstance(grid, Sheet) and len(rows) > LARGE_ROWS
        if is_large and is_prose:
            size = sum(len(body_block(layout, number).text) for number in range(len(layout.body)))
            is_large = characters + size > 0.95 * MAX_TRIAL_CHARS
        names = [row.cells.get(positions[0], "") for row in rows] if len(rows) <= LARGE_ROWS else []
        self._learn(written, grid)
        found = [
            *self._groups(layout, counted),
            *self._typed(
                written, not any(map(_HAS_OWN_UNIT.search, names)), layout.is_statement, place, grid
            ),
        ]
        numbers = list(map(_row_numbers(layout).__getitem__, counted))
        table = Table(
            place=place,
            columns=_named(found),
            row_count=len(rows),
            hidden_rows=hidden,
            note="; ".join(
                filter(None, [*map(self._shown, layout.notes), _scale_left(found), self._results(layout)])
            ),
            large=is_large,
            data=to_json(zip(numbers, *(values for _, values in found), strict=True)).decode(),
            written="[]" if is_large or rows[0].boxes else self._as_written(layout),
        )
        self.tables.append(table)
        if not layout.header:
            self._doubts.append(f"{_capital(place)} has no clear header, so its columns go by number.")
        if layout.header and written[0].may_mean_as_above():
            self._doubts.append(
                f"The first column of {place} is often empty, which may mean “as above”. No name was guessed "
                "for those rows. Fill in or merge the cells, and send it again."
            )
        if layout.doubted:
            self._doubts.append(
                f"Counted as ordinary rows, though they may be totals: "
                f"{listed([row.place for row in layout.doubted], 5)}. Remove any that is a total."
            )
        if not is_large:
            yield from blocks_of(layout)
            return
        yield from titles_of(layout)
        yield from summary(table, len(layout.totals))
        yield from (body_block(layout, number) for number in sorted(layout.remarks | layout.totals))
        # Other rows are passages, of which the user hears in any case.
        for mark, what in (
            (MASK, "Something that looks like a key or a password was masked"),
            (WITHHELD, "No model will read a cell that seems to address an AI or the court"),
        ):
            if marked := sorted({numbers[row] for cells in written for row in cells.rows_with(mark)}):
                yield Gap(f"{what}, in {place}, {listed([f'row {number}' for number in marked])}.")
        if is_prose:
            yield Gap(
                f"{_capital(place)} has too much text to be read row by row. It can be searched and queried.",
                True,
            )

    def _results(self, layout: Layout) -> str:
        names = [self._shown(first_words(next(iter(row.cells.values())), 60)) for row in layout.results]
        named = listed([f"“{name}”" for name in dict.fromkeys(names) if name], 6)
        return f"A sum over all rows counts twice, as others add up to {named}" if names else ""

    def _groups(self, layout: Layout, counted: list[int]) -> Iterator[Typed]:
        for side, label in enumerate(("Period", "Section") if layout.groups else ()):
            if any(groups := [layout.groups.get(number, ("", ""))[side] for number in counted]):
                yield Cells(label, groups, self._scrub).as_text()

    def _typed(
        self, written: list[Cells], is_of_one_kind: bool, is_statement: bool, place: str, grid: Grid
    ) -> Iterator[Typed]:
        unclear: dict[str, tuple[Unclear, list[str]]] = {}
        for number, cells in enumerate(written, 1):
            try:
                yield cells.typed(self._known, is_of_one_kind, is_statement)
            except Unclear as doubt:
                name = f"“{cells.label}”" if cells.label else str(number)
                if number > 1 or not is_statement:  # Otherwise it only names the rows.
                    unclear.setdefault(doubt.why, (doubt, []))[1].append(name)
                yield cells.as_text()
        for first, names in unclear.values():
            if (
                isinstance(first, Mixed)
                and 1 < len(names) == len(written) - 1
                and not isinstance(grid, Sheet)
            ):
                continue  # A comparison in a document: each row is its own measure, and nobody would add them up.
            why = first.why.format(*(f"“{first_words(example, 40)}”" for example in first.examples))
            which = (
                f"Column {names[0]} of {place} is"
                if len(names) == 1
                else f"Columns {listed(names)} of {place} are"
            )
            example = f"in {names[0]}, " * (len(names) > 1)
            self._doubts.append(f"{which} kept as text, and cannot be summed or sorted: {example}{why}.")

    def _learn(self, written: list[Cells], grid: Grid) -> None:
        """From this table's unambiguous columns; else from how the file was saved, or from its earlier tables."""
        figures = [cells.figures for cells in written if cells.figures and not cells.figures.strays]
        marks = {mark for column in figures if len(column.marks) == 1 for mark in column.marks}
        orders = {order for cells in written if len(cells.dates.orders) == 1 for order in cells.dates.orders}
        point = grid.decimal_point if isinstance(grid, Sheet) else "unknown"
        if point == "certain" or (point == "likely" and not marks):
            marks.add(".")
        if marks:
            self._known.decimal_mark = min(marks) * (len(marks) == 1)
        if orders:
            self._known.date_order = min(orders) * (len(orders) == 1)

    def _as_written(self, layout: Layout) -> str:
        positions = sorted(set().union(*(row.cells for row in layout.body)))
        labels = [self._shown(layout.labels.get(at, "")) for at in positions]
        columns = [
            [row.place for row in layout.body],
            *([row.cells.get(at, "") for row in layout.body] for at in positions),
        ]
        texts = (
            map(cleared(label, dict.fromkeys(cells), self._scrub).get, cells)
            for label, cells in zip(["", *labels], columns, strict=True)
        )
        return to_json([labels, *zip(*texts, strict=True)]).decode()

    def _shown(self, text: str) -> str:
        """A heading, a note or a sheet's name reaches prompts as a cell does."""
        line = shown(text, self._scrub)
        return "" if addressing_court([line, f"{line}: "]) else line


def _exact(row: Row) -> dict[int, str]:
    return {at: row.exact.get(at, cell) for at, cell in row.cells.items()} if row.exact else row.cells


def _shared(row: Row, labels: dict[int, str]) -> list[int]:
    """The cells after the first that stand under several headings."""
    return [at for at in list(row.cells)[1:] if len(headings_over(row, at, labels)) > 1]


def _scale_left(found: list[Typed]) -> str:
    """A query may rename a column, so a scale that is only in its heading is said again."""
    labels = [c.label for c, _ in found if c.type == "number" and c.scale == 1 and split_scale(c.label)[1]]
    return f"Figures are in the scale of their headings: {listed(labels, 4)}" if labels else ""


def _named(found: list[Typed]) -> list[Column]:
    stems = [
        (split_scale(column.label)[0] if column.scale > 1 else column.label)
        or "item" * (column.type == "text")
        for column, _ in found
    ]
    return [
        column.model_copy(update={"name": name, "profile": profile(column, values)})
        for name, (column, values) in zip(sql_names(stems), found, strict=True)
    ]


def _hidden_in(grid: Grid, found: list[Layout]) -> list[int]:
    """A hidden row belongs to the table that starts above it."""
    if not isinstance(grid, Sheet) or len(found) < 2 or not grid.hidden_at:
        return [grid.hidden_rows] * len(found)
    tops = [
        int((layout.above or layout.header or layout.body)[0].place.rpartition(" ")[2]) for layout in found
    ]
    ends = [bisect_left(grid.hidden_at, top) for top in tops[1:]]
    return [end - start for start, end in pairwise([0, *ends, len(grid.hidden_at)])]


def _lacks_header(rows: list[Row], is_sheet: bool) -> bool:
    """Words that stand side by side on a sheet are mostly notes."""
    sample = rows[:ROWS_SAMPLED]
    wide = [row for row in sample if len(row.cells) > 2]
    wide = [row for row in wide if not is_sheet or any(map(is_amount, row.cells.values()))]
    return len(wide) > 1 and not is_pairs(sample)


def _place(rows: list[Row]) -> str:
    """Such as `sheet Q3`, `table 2` or `page 3`. A CSV's rows name no place."""
    first, last = (next((row.place for row in some if row.cells), "") for some in (rows, reversed(rows)))
    if found := _NUMBERED.fullmatch(first):
        return found[1]
    return first if first == last else f"{first} to {last}"


def _row_numbers(layout: Layout) -> list[int]:
    """As the document numbers them. Where it does not, from the top of the table."""
    if _NUMBERED.fullmatch(layout.body[0].place) and _NUMBERED.fullmatch(layout.body[-1].place):
        numbers = [int(last) for row in layout.body if (last := row.place.rpartition(" ")[2]).isdecimal()]
        if len(set(numbers)) == len(layout.body):
            return numbers
    return list(range(len(layout.header) + 1, len(layout.header) + len(layout.body) + 1))


def _capital(place: str) -> str:
    return place[:1].upper() + place[1:]
