"""Finds a table's header, and writes each row with it: "Month: May; Churn: 4.2%"."""

import re
from collections import Counter
from collections.abc import Iterator

from verdict_court.evidence.blocks import CELL_BREAK, Block, Row

_FIGURE = re.compile(
    r"[-+−–(~<>≈]{0,2}\s?(?:[A-Z]{0,2}[$€£¥₹]|[A-Z]{3}\s)?\s?[-−(]?[.,]?\d[\d\s.,'’]*(?:[eE][-+]?\d+)?"
    r"(?:[%$€£¥₹kKMBx×]|bn|[A-Z]{3})?\)?"
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_DATE = re.compile(r"\d{1,4}[-./]\d{1,2}[-./]\d{2,4}")
_NO_VALUE = re.compile(r"n/?a|none|null|nan|tb[cd]|unknown|#.*|\W*", re.IGNORECASE)
_UNIT = re.compile(
    r"[(\[]?(?:[$€£¥₹%]\s?(?:k|m|bn|'?000s?)?|usd|eur|gbp|k?g|k?m|m?s|h|hours|days|years|units|count|pcs)[)\]]?"
    r"|\([^\d()]{1,20}\)|\[[^\d\[\]]{1,20}\]",
    re.IGNORECASE,
)
_PERIOD = re.compile(r"(?:day|week|month|quarter|year|period|cohort)s?", re.IGNORECASE)
_AMOUNT = re.compile(r"[$€£¥₹]\d|\d+[.,]\d+\s?%|\d+,\d{3}")
MAX_LABEL_CHARS = 120
ROWS_SAMPLED = 30


def filled(cells: list[str]) -> dict[int, str]:
    return {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()}


def row_blocks(rows: list[Row]) -> Iterator[Block]:
    for table in _stacked_tables(rows):
        header_rows = _header_rows(table)
        labels = _labels(table, header_rows)
        headers = [table[number].cells for number in header_rows]
        # A long table may repeat its header on each printed page.
        body = [row for row in table[header_rows.stop :] if row.cells not in headers]
        is_header_quoted = labels.keys() <= {
            column for row in body if not _is_note(row, labels) for column in row.cells
        }
        above = table[: header_rows.start if is_header_quoted else header_rows.stop]
        yield from (_written(row, {}) for row in above)
        yield from (_written(row, labels) for row in body)


def _is_figure(cell: str) -> bool:
    return len(cell) < 40 and bool(_FIGURE.fullmatch(cell)) and not _DATE.fullmatch(cell)


def _could_be_header(row: Row) -> bool:
    if row.is_header is not None:
        return row.is_header
    cells = list(row.cells.values())
    if cells[0].endswith(":") and not cells[-1].endswith(":"):
        return False
    if any(len(cell) > MAX_LABEL_CHARS or _AMOUNT.match(cell) for cell in cells):
        return False
    figures = [cell for cell in cells if _is_figure(cell)]
    if all(_YEAR.fullmatch(figure) for figure in figures):
        # Years head columns when there are several; one alone is more likely a value.
        return len(figures) != 1 or (len(cells) > 2 and not _is_figure(cells[0]))
    is_timeline = len(figures) > 2 and bool(_PERIOD.fullmatch(cells[0]) or min(row.cells) > 0)
    return is_timeline and figures in ([str(n + first) for n in range(len(figures))] for first in (0, 1))


def starts_another(row: Row, table: list[Row]) -> bool:
    """Whether the row has words where the table has figures, as a new header would."""
    return _heads_figures(row, table[-1])


def _stacked_tables(rows: list[Row]) -> Iterator[list[Row]]:
    """Splits where, after an empty row, words stand over columns of figures again."""
    table: list[Row] = []
    after_gap: int | None = None
    has_figures = False
    for row, below in zip(rows, [*rows[1:], None], strict=False):
        if not row.cells:
            after_gap = len(table)
            continue
        if after_gap is not None and len(row.cells) > 1:
            if has_figures and below and _heads_figures(row, below):
                yield table[:after_gap]
                table, has_figures = table[after_gap:], False
            after_gap = None
        table.append(row)
        has_figures = has_figures or (len(row.cells) > 1 and any(map(_is_figure, row.cells.values())))
    if table:
        yield table


def _heads_figures(row: Row, below: Row) -> bool:
    over_figures = [row.cells.get(column, "") for column, cell in below.cells.items() if _is_figure(cell)]
    named = [cell for cell in over_figures if not _NO_VALUE.fullmatch(cell)]
    return _could_be_header(row) and 2 * len(named) > len(over_figures)


def _header_rows(table: list[Row]) -> range:
    """Empty if the table has no header. Rows above the header are titles and notes."""
    sample = table[:ROWS_SAMPLED]
    widths = Counter(len(row.cells) for row in sample if len(row.cells) > 1)
    width = max(widths, key=lambda width: (widths[width] * width, width), default=0)
    for number, row in enumerate(sample[:-1]):
        if _spans_table(row, sample[number + 1], width):
            if not _could_be_header(row) or (row.is_header is None and _is_list_of_terms(sample[number:])):
                break
            stop = number + 1
            while stop < len(sample) - 1 and _extends_header(*sample[stop - 1 : stop + 2]):
                stop += 1
            return range(number - (number > 0 and _groups_columns(sample[number - 1], row)), stop)
    return range(0)


def _groups_columns(row: Row, header: Row) -> bool:
    """Such as "2025" and "2026", each over its own quarters. A note like "Owner | Finance" does not."""
    is_spread = max(row.cells) >= len(row.cells) + min(header.cells) or _repeats_itself(header)
    return len(row.cells) > 1 and is_spread and _names_only(row)


def _extends_header(header: Row, row: Row, below: Row) -> bool:
    """A second row of names under merged cells, or a row of units."""
    if row.is_header is not None:
        return row.is_header
    if all(cell == "-" or _UNIT.fullmatch(cell) for cell in row.cells.values()):
        return True
    over_gaps = row.cells.keys() - header.cells.keys() - {min(row.cells)}
    is_merged = _repeats_itself(header) or (bool(over_gaps) and _repeats_itself(row))
    return is_merged and len(row.cells) > 2 and _names_only(row) and _heads_figures(row, below)


def _repeats_itself(row: Row) -> bool:
    return len(set(row.cells.values())) < len(row.cells)


def _spans_table(row: Row, below: Row, width: int) -> bool:
    count = len(row.cells)
    if count < 2:
        return width == 2 and row.cells.keys() == {max(below.cells)} and len(below.cells) == 2
    if count >= width:
        return True
    # A header may leave a corner or a column unnamed, but then the next row is no better a header.
    return 2 * count >= width and not (len(below.cells) > count and _names_only(below))


def _names_only(row: Row) -> bool:
    return _could_be_header(row) and not any(_DATE.fullmatch(cell) for cell in row.cells.values())


def _is_list_of_terms(rows: list[Row]) -> bool:
    """Two columns whose values are of mixed kinds, as in "Tenant | Acme", "Rent | 4,200"."""
    if any(len(row.cells) > 2 for row in rows):
        return False
    values = [row.cells[max(row.cells)] for row in rows[1:] if len(row.cells) == 2]
    figures = sum(map(_is_figure, values))
    words = sum(not _is_figure(value) and not _NO_VALUE.fullmatch(value) for value in values)
    return figures > 0 and 3 * words > len(values)


def _labels(table: list[Row], header_rows: range) -> dict[int, str]:
    if not header_rows:
        return {}
    *groups, lowest = (table[number].cells for number in header_rows)
    labels = {}
    over = [""] * len(groups)
    for column in sorted({column for cells in (*groups, lowest) for column in cells}):
        # A group's name stands once, over the first of its columns.
        over = [cells.get(column, name) for cells, name in zip(groups, over, strict=True)]
        names = dict.fromkeys(name for name in [*over, lowest.get(column, "")] if name != "-")
        labels[column] = " ".join(" ".join(names).split()).rstrip(":")
    return labels


def _is_note(row: Row, labels: dict[int, str]) -> bool:
    """Words alone in the first column: a title, a subheading or a remark."""
    first = min(labels, default=0)
    return row.cells.keys() == {first} and not _is_figure(row.cells[first])


def _written(row: Row, labels: dict[int, str]) -> Block:
    values = list(row.cells.values())
    if _is_note(row, labels):
        return Block("prose", values[0], row.place)
    if not labels and len(values) == 2 and not _is_figure(values[0]):
        return Block("row", f"{values[0].rstrip(':')}: {values[1]}", row.place)
    cells = [
        f"{labels[column]}: {cell}" if labels.get(column) else cell for column, cell in row.cells.items()
    ]
    return Block("row", CELL_BREAK.join(cells), row.place)
