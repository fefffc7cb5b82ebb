"""One sheet as its author sees it, whichever kind of workbook holds it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from openpyxl.utils import get_column_letter

from verdict_court.evidence.blocks import EMPTY_ROW, Gap, Piece, Row, comment, listed
from verdict_court.evidence.tables.cells import is_amount
from verdict_court.evidence.tables.sheets import (
    MAX_CELLS,
    MAX_SHEET_ROWS,
    Sheet,
    too_many_cells,
    too_many_rows,
)


def hidden_sheet(title: str) -> Gap:
    return Gap(f"Sheet {title} is hidden and was not read. Unhide it if it is evidence.")


def cell_name(row: int, column: int) -> str:
    return f"{get_column_letter(column + 1)}{row}"


class Worksheet:
    """A parser fills it in. Rows count from 1 and columns from 0."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.merged: list[tuple[range, range]] = []
        """The rows and the columns of each merged cell."""
        self.struck: list[str] = []
        self.uncalculated: list[str] = []
        self.comments: list[tuple[int, int, str, str]] = []
        """Row, column, author and text."""
        self._cells: dict[int, dict[int, str]] = {}
        self._exact: dict[int, dict[int, str]] = {}
        self._spans: dict[int, dict[int, int]] = {}
        self._shown_rows = self._size = 0

    def add(self, number: int, cells: dict[int, str], exact: dict[int, str]) -> None:
        """A hidden row is put in `hidden_rows` first."""
        if not cells:
            return
        self._cells[number] = cells
        if exact:
            self._exact[number] = exact
        self._shown_rows += number not in self.hidden_rows
        if self._shown_rows > MAX_SHEET_ROWS:
            raise too_many_rows()
        self._grow(len(cells))

    def pieces(self) -> Iterator[Piece]:
        numbers = sorted(self._cells)
        used = sorted(set().union(*self._cells.values()))
        hidden = tuple(number for number in numbers if number in self.hidden_rows)
        shown = [number for number in numbers if number not in self.hidden_rows]
        counted_once = [cell for area in self.merged if (cell := self._unmerge(*area, shown))]
        yield Sheet(
            list(self._rows(shown)), hidden_rows=len(hidden), decimal_point="certain", hidden_at=hidden
        )
        for row, column, author, text in self.comments:
            if row not in self.hidden_rows and column not in self.hidden_columns:
                cells = self._cells.get(row, {})
                about = dict.fromkeys(filter(None, (cells.get(min(cells, default=0)), cells.get(column))))
                place = f"sheet {self.title}, cell {cell_name(row, column)}"
                yield comment(text, place, author, ": ".join(about))
        columns = [get_column_letter(column + 1) for column in used if column in self.hidden_columns]
        for what, names in (
            (
                "Hidden columns of sheet {} were left out: {}. Show what is evidence, and send it again.",
                columns,
            ),
            ("Struck-out text in sheet {} was left out: {}.", self.struck),
            (
                "A figure that is merged over several rows of sheet {} counts once in a query: {}.",
                counted_once,
            ),
        ):
            if names:
                yield Gap(what.format(self.title, listed(names)))
        if self.uncalculated:
            yield Gap(
                f"Sheet {self.title} has formulas with no saved value ({listed(self.uncalculated)}), which "
                "were not read. Open the file in a spreadsheet program and save it again.",
                hides_text=True,
            )

    def _grow(self, cells: int) -> None:
        self._size += cells
        if self._size > MAX_CELLS:
            raise too_many_cells()

    def _unmerge(self, rows: range, columns: range, shown: list[int]) -> str:
        """Repeats the cell in each of its rows. Returns its name if it is a figure that must count only once."""
        text = self._cells.get(rows.start, {}).get(columns.start)
        exact = self._exact.get(rows.start, {}).get(columns.start, text)
        first = next((column for column in columns if column not in self.hidden_columns), None)
        repeats = []
        for index, number in enumerate(shown[bisect_left(shown, rows.start) : bisect_left(shown, rows.stop)]):
            cells = self._cells[number]
            self._grow(len(cells) if len(columns) > 1 else 1)
            # Some programs keep the text that a merged cell covers.
            for column in [column for column in cells if column in columns]:
                del cells[column]
            if not text or not exact or first is None or (index and not cells):
                continue
            self._cells[number] = dict(sorted({**cells, first: text}.items()))
            # In the first column a number names its rows, as an order's does.
            is_repeat = index > 0 and first > min(cells) and is_amount(text)
            self._exact.setdefault(number, {})[first] = "" if is_repeat else exact
            repeats.append(is_repeat)
            if columns.stop - first > 1:
                self._spans.setdefault(number, {})[first] = columns.stop - first
        return cell_name(rows.start, columns.start) if any(repeats) else ""

    def _rows(self, shown: list[int]) -> Iterator[Row]:
        hidden, previous = sorted(self.hidden_rows), 0
        place = f"sheet {self.title}, row "
        for number in shown:
            cells, exact = self._cells[number], self._exact.get(number)
            if self.hidden_columns:
                cells = self._cells[number] = {c: t for c, t in cells.items() if c not in self.hidden_columns}
            between = number - previous - 1
            if between and between > bisect_left(hidden, number) - bisect_right(hidden, previous):
                yield EMPTY_ROW
            if cells:
                yield Row(f"{place}{number}", cells, None, self._spans.get(number), exact=exact)
            previous = number
