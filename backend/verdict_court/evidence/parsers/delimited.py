"""CSV and its kin, whichever separator the spreadsheet's locale chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from verdict_court.evidence.blocks import EMPTY_ROW, Row, Unreadable
from verdict_court.evidence.tables.sheets import (
    MAX_CELLS,
    MAX_SHEET_ROWS,
    Sheet,
    filled,
    too_many_cells,
    too_many_rows,
)

# In order of preference: a comma is also a decimal mark, and the others seldom appear by chance.
SEPARATORS = "\t;|,"
ROWS_SAMPLED = 100
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\A```\w*\n|\n```\s*\Z")
_END = "\x00"


def read_delimited(text: str) -> list[Sheet]:
    text = _CODE_FENCE.sub("", text) if "```" in text else text
    hint = _EXCEL_HINT.match(text)
    text = text[hint.end() :] if hint else text
    rows: list[Row] = []
    count = size = 0
    widths = set[int]()
    try:
        separator = hint[1] if hint else max(SEPARATORS, key=lambda separator: _fit(text, separator))
        for number, cells in enumerate(_records(f"{text}\n{_END}", separator), 1):
            if held := filled(cells):
                rows.append(Row(f"row {number}", held))
                widths.add(len(cells))
                if (count := count + 1) > MAX_SHEET_ROWS:
                    raise too_many_rows()
                if (size := size + len(held)) > MAX_CELLS:
                    raise too_many_cells()
            elif rows and rows[-1].cells:
                rows.append(EMPTY_ROW)
    except csv.Error:
        raise Unreadable(
            "has a cell that is too long, or a quotation mark that is never closed. Save it again as CSV."
        ) from None
    last = rows.pop()
    if last.cells != {0: _END}:
        raise Unreadable(f"has a quotation mark in {last.place} that is never closed. Close or remove it.")
    return [
        Sheet(
            rows, decimal_point="likely" if separator == "," else "unknown", is_ragged=len(widths - {1}) > 1
        )
    ]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> int:
    """How many rows this separator cuts into the same number of cells."""
    records = islice(_records(text[:100_000], separator), ROWS_SAMPLED)
    return max(Counter(len(cells) for cells in records if len(cells) > 1).values(), default=0)
