"""How long the largest table takes to upload, and a larger one to be refused."""

import time

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from tests.bench.originals import _cpu_seconds
from tests.bench.rig import figure, server
from tests.support.documents import saved
from tests.support.model import MockModel
from tests.support.tables import accounts, accounts_csv
from verdict_court.evidence.tables.sheets import MAX_ROWS

TARGET_SECONDS = 5


def accounts_xlsx(count):
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Accounts")
    for *plain, fee, discount in accounts(count):
        fee, discount = WriteOnlyCell(sheet, fee), WriteOnlyCell(sheet, discount)
        fee.number_format, discount.number_format = '"$"#,##0.00', "0.0%"
        sheet.append([*plain, fee, discount])
    return saved(book)


def large_table():
    files = [
        ("200,000 rows of 8 columns as CSV, uploaded", "a.csv", accounts_csv(MAX_ROWS).encode(), 200),
        ("The same as XLSX", "a.xlsx", accounts_xlsx(MAX_ROWS), 200),
        ("250,000 rows as CSV, refused", "a.csv", accounts_csv(250_000).encode(), 413),
    ]
    results = []
    with MockModel().running() as model, server(model.environment) as court:
        for what, name, data, status in files:
            started, before = time.perf_counter(), sum(_cpu_seconds(court))
            reply = court.upload(name, data)
            seconds, cpu = time.perf_counter() - started, sum(_cpu_seconds(court)) - before
            assert reply.status_code == status and "200,000 rows" in reply.text, reply.text
            results.append(figure(f"{what} ({cpu:.1f} s of CPU)", seconds, " s", TARGET_SECONDS))
    return results
