"""A few words on a column, computed over all of its rows."""

import heapq
from collections import Counter
from collections.abc import Iterator
from math import fsum
from typing import Any

from verdict_court.evidence.blocks import Block, first_words
from verdict_court.record.tables import Column, Table, Value, cell_text

MOST_LISTED = 12
EXAMPLES = 3
MAX_VALUE_CHARS = 40


def profile(column: Column, values: list[Value]) -> str:
    counts: Counter[Any] = Counter(values)
    empty = counts.pop(None, 0)
    parts = []
    if column.type == "text" and counts:
        parts.append(_listed(counts))
    elif counts:
        # In full, as a query returns them.
        plain = column.model_copy(update={"scale": 1})
        parts.append(f"from {cell_text(plain, min(counts))} to {cell_text(plain, max(counts))}")
        if column.type == "number":
            total = fsum(value * times for value, times in counts.items())
            mean = total / counts.total()
            mean = round(mean, 2) if abs(mean) >= 10 else float(f"{mean:.4g}")
            parts += [f"sum {cell_text(plain, total)}"] * (column.unit != "%") + [
                f"mean {cell_text(plain, mean)}"
            ]
        if 2 * len(counts) <= min(MOST_LISTED, counts.total()):
            parts.append(
                ", ".join(f"{cell_text(plain, value)} ({_rows(counts[value])})" for value in sorted(counts))
            )
    return "; ".join([*parts, f"{empty:,} empty" if empty else "none empty"])


def summary(table: Table, totals: int) -> Iterator[Block]:
    left_out = [
        f"{count:,} {kind}"
        for count, kind in ((table.hidden_rows, "hidden or filtered"), (totals, "total"))
        if count
    ]
    besides = f" Rows left out of that count: {', '.join(left_out)}." if left_out else ""
    size = f"{table.row_count:,} rows and {len(table.columns):,} columns"
    yield Block(
        "row",
        f"This table has {size}. Its rows are not shown here, only a profile of each column.{besides}",
        table.place,
    )
    for number, column in enumerate(table.columns, 1):
        heading = f"“{column.label}”" if column.label else number
        scale = ", with its scale multiplied out" if column.scale > 1 else ""
        note = f"{table.note}; " if table.note and column.type == "number" else ""
        lead = f"{note}Column {heading} ({column.type}{scale}), over all {table.row_count:,} rows"
        yield Block("row", f"{lead}: {column.profile}", f"{table.place}, column {number}")


def _listed(counts: Counter[str]) -> str:
    is_whole = len(counts) <= MOST_LISTED and max(map(len, counts)) <= MAX_VALUE_CHARS
    commonest = heapq.nlargest(MOST_LISTED if is_whole else EXAMPLES, counts, key=counts.__getitem__)
    shown = ", ".join(
        f"“{first_words(value, MAX_VALUE_CHARS)}” ({_rows(counts[value])})" for value in commonest
    )
    return (
        f"all values: {shown}"
        if is_whole
        else f"{len(counts):,} different values, of which these are only examples: {shown}"
    )


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
