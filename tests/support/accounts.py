"""A seeded table of accounts, in which the first rows do not stand for the rest."""

import random
from datetime import date

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from tests.support.documents import saved
from tests.support.tables import make_csv

FEES = {"Small": 10, "Medium": 60, "Large": 100}
CHURN = {"Small": 0.5, "Medium": 0.2, "Large": 0.05}


def accounts(count):
    """Three of the columns seldom repeat a value."""
    chance, rows = random.Random(1), []
    for number in range(count):
        segment = chance.choices(list(FEES), [6, 3, 1])[0]
        region = chance.choice(["North", "South", "West"])
        rows.append(
            {
                "Account": f"C{number:04}",
                "Segment": segment,
                "Region": region,
                "Monthly fee": chance.randint(1, 9) * FEES[segment],
                "Seats": chance.randint(1, 40),
                "Start date": f"202{chance.randint(3, 6)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
                "Cancelled": "yes" if number < 15 or chance.random() < CHURN[segment] else "no",
                "Discount": chance.choice([0, 5, 10]),
                "Customer": f"{region} Works {number}",
                "Billed": (1_000 + number * 104_729 % 4_999_000) / 100,
            }
        )
    return rows


def as_csv(rows, separator=","):
    forms = {"Monthly fee": "${}", "Discount": "{}%", "Billed": "${:,.2f}"}
    cells = ([forms.get(name, "{}").format(value) for name, value in row.items()] for row in rows)
    return make_csv([list(rows[0]), *cells], separator).replace("\r\n", "\n").encode()


def as_xlsx(rows):
    forms = {"Monthly fee": '"$"0', "Discount": "0%", "Billed": '"$"#,##0.00'}
    stored = {"Start date": date.fromisoformat, "Discount": lambda points: points / 100}
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Accounts")

    def cell(name, value):
        value = stored[name](value) if name in stored else value
        if name in forms:
            value = WriteOnlyCell(sheet, value)
            value.number_format = forms[name]
        return value

    sheet.append(list(rows[0]))
    for row in rows:
        sheet.append([cell(name, value) for name, value in row.items()])
    return saved(book)
