"""Builders of tables for tests, and short ways to see them as data."""

import csv
import io
import json

from tests.support.documents import read
from verdict_court.evidence.blocks import Grid, Row
from verdict_court.evidence.tables.reader import TableReader


def make_csv(rows, separator=",") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue()


def data_of(table) -> list[list]:
    """Its rows, without their numbers."""
    return [row[1:] for row in json.loads(table.data)]


def data(content, name="a.csv") -> list[list]:
    [table] = read(name, content).tables
    return data_of(table)


def read_grid(rows: list[list[str]], **grid):
    """The rows' texts, the tables and the warnings of a grid that some other format's parser made."""
    reader = TableReader(lambda text: text)
    made = [Row("page 1", {at: cell for at, cell in enumerate(row) if cell}) for row in rows]
    reader.notice([Grid(made, **grid)])
    texts = [block.text.replace("\n\u2029", "; ") for block in reader.read(Grid(made, **grid), 0)]
    return texts, reader.tables, [gap.warning for gap in reader.warnings()]
