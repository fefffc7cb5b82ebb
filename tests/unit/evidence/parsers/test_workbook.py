from datetime import datetime, time, timedelta

import pytest
from openpyxl import Workbook

from tests.support.documents import located, make_xlsx, read, saved, texts


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.042, "0.0%", "4.2%"),
        (0.145, "0%", "15%"),
        (4.2, '0.0"%"', "4.2%"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789012345, "General", "123456789012345"),
        (1200, '"$"#,##0.00', "$1,200.00"),
        (-1200, '"$"#,##0', "-$1,200"),
        (-1200, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)', "$(1,200)"),
        (-1200, "#,##0;[Red]#,##0", "-1,200"),
        (0, '#,##0;(#,##0);"-"', "0"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (1250000, '0.0,,"M"', "1.3M"),
        (2.5, '0.0#"x"', "2.5x"),
        (501, "00000", "00501"),
        (1.5, "# ?/?", "1.5"),
        (12345, "0.00E+00", "12345"),
        (True, "General", "TRUE"),
        (datetime(2026, 2, 1), "dd/mm/yyyy", "2026-02-01"),
        (datetime(2026, 2, 1), "mmm-yy", "Feb 2026"),
        (datetime(2026, 2, 1, 9, 30), "m/d/yy h:mm", "2026-02-01 09:30"),
        (time(9, 30), "h:mm", "09:30"),
        (timedelta(hours=30), "[h]:mm:ss", "30:00:00"),
    ],
)
def test_a_value_reads_as_the_sheet_shows_it(value, number_format, shown):
    book = make_xlsx({"Q3": [["Item", "Value"], ["Rent", (value, number_format)]]})
    assert texts("a.xlsx", book) == [f"Item: Rent; Value: {shown}"]


def test_rows_are_located_by_sheet_and_by_the_sheets_own_numbers():
    book = make_xlsx({"Empty": [], "Q3": [[], [None, "Month", "Churn"], [], [None, "May", 4]]})
    assert located("a.xlsx", book) == [("sheet Q3, row 4", "Month: May; Churn: 4")]


def test_a_cell_in_the_farthest_corner_is_read_like_any_other():
    book = Workbook()
    book.active["XFD1048576"] = "A stray note"
    assert located("a.xlsx", saved(book)) == [("sheet Sheet, row 1048576", "A stray note")]


def test_formulas_with_no_saved_value_and_hidden_sheets_are_named():
    book = Workbook()
    book.active.append(["Total", "=1+1"])
    hidden = book.create_sheet("Old")
    hidden.append(["Stale figures"])
    hidden.sheet_state = "hidden"
    document = read("a.xlsx", saved(book))
    assert [passage.text for passage in document.passages] == ["Total"]
    assert "no saved value (B1)" in document.warnings[0]
    assert "Sheet Old is hidden" in document.warnings[1]
