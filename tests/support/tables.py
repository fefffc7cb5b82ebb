"""Builders of tables for tests, and short ways to see them as data."""

import csv
import io
import json
import random
from datetime import date, timedelta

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


def accounts(count: int) -> list[list]:
    """A header, and rows of eight values. Three of the columns seldom repeat a value."""
    draw = random.Random(0)
    return [
        ["Account", "Customer", "Plan", "Region", "Signed", "Seats", "Fee", "Discount"],
        *(
            [
                f"C{number:06}",
                f"{draw.choice(['North', 'Wren', 'Oster'])} Works {number}",
                draw.choice(["Solo", "Team", "Firm"]),
                draw.choice(["EMEA", "APAC", "Americas"]),
                date(2020, 1, 1) + timedelta(draw.randrange(2000)),
                draw.randrange(1, 500),
                draw.randrange(1000, 5_000_000) / 100,
                draw.randrange(300) / 1000,
            ]
            for number in range(count)
        ),
    ]


def accounts_csv(count: int) -> str:
    header, *rows = accounts(count)
    return make_csv([header, *([*row[:6], f"${row[6]:,.2f}", f"{row[7]:.1%}"] for row in rows)])
