import random
import re
import shutil
import subprocess
from datetime import datetime, time, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from tests.support.documents import located, make_xlsx, read, saved, texts, with_part
from tests.support.tables import data_of
from verdict_court.record.errors import BadInput, TooLarge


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


def quotes() -> bytes:
    book = Workbook()
    sheet = book.active
    sheet.title = "Quotes"
    for row in [
        ["Supplier", "Item", "Margin", "Price", None, "Freight", "Due"],
        [None, None, None, "List", "Rebate"],
        ["Harbin", "Pump", 31, 8200.456, 0.0425, 150, datetime(2026, 2, 1)],
        [None, "Service", 32, -1400, 0.1, None, datetime(2026, 3, 1)],
        ["Old", "Hidden pump", 33, 41000, 0.2, 90, datetime(2026, 4, 1)],
        ["Gone", "Struck pump", 34, 52000, 0.3, 80, datetime(2026, 5, 1)],
        ["Oster", "Pump", 35, 7600, 0, 70, datetime(2026, 6, 1)],
        ["Total", None, None, 14400.456],
    ]:
        sheet.append(row)
    for area in ("A1:A2", "B1:B2", "C1:C2", "D1:E1", "F1:F2", "G1:G2", "A3:A4", "F3:F4"):
        sheet.merge_cells(area)
    for number in range(3, 9):
        sheet[f"D{number}"].number_format = '"$"#,##0;\\("$"#,##0\\)'
        sheet[f"E{number}"].number_format = "0%"
        sheet[f"G{number}"].number_format = "dd/mm/yyyy"
    sheet.row_dimensions[5].hidden = sheet.column_dimensions["C"].hidden = True
    for cell in sheet[6]:
        cell.font = Font(strike=True)
    sheet["B7"] = CellRichText(TextBlock(InlineFont(strike=True), "Used "), "Pump")
    sheet["D7"].comment = Comment("Valid until May.", "Ann")
    sheet["B5"].comment = Comment("On the hidden row.", "Ann")
    book.create_sheet("Draft").append(["Stale figures"])
    book["Draft"].sheet_state = "hidden"
    return saved(book)


@pytest.fixture(scope="module", params=["written.xlsx", "quotes.xlsx", "quotes.xls", "quotes.ods"])
def workbook(request, tmp_path_factory):
    """As openpyxl writes it, and as LibreOffice saves it in each format."""
    name = request.param
    if name == "written.xlsx":
        return name, quotes()
    if not shutil.which("soffice"):
        pytest.skip("soffice is not installed")
    folder = tmp_path_factory.mktemp("workbook")
    (folder / "quotes.xlsx").write_bytes(quotes())
    profile = f"-env:UserInstallation={(tmp_path_factory.getbasetemp() / 'calc').as_uri()}"
    convert = ["--convert-to", name.partition(".")[2], "--outdir", "saved", "quotes.xlsx"]
    subprocess.run(["soffice", profile, "--headless", *convert], cwd=folder, check=True, capture_output=True)
    return name, (folder / "saved" / name).read_bytes()


def test_every_kind_of_workbook_reads_as_its_author_sees_it(workbook):
    document = read(*workbook)
    *rows, remark = [passage.text for passage in document.passages]
    assert rows == [
        "Supplier: Harbin; Item: Pump; Price List: $8,200; Price Rebate: 4%; Freight: 150; Due: 2026-02-01",
        "Supplier: Harbin; Item: Service; Price List: ($1,400); Price Rebate: 10%; Freight: 150; Due: 2026-03-01",
        "Supplier: Oster; Item: Pump; Price List: $7,600; Price Rebate: 0%; Freight: 70; Due: 2026-06-01",
        "Supplier: Total; Price List: $14,400",
    ]
    assert re.fullmatch(r"\[Comment.* on “Oster: \$7,600”\] Valid until May.", remark)
    [table] = document.tables
    assert data_of(table) == [
        ["Harbin", "Pump", 8200.456, 4.25, 150, "2026-02-01"],
        ["Harbin", "Service", -1400, 10, None, "2026-03-01"],
        ["Oster", "Pump", 7600, 0, 70, "2026-06-01"],
    ]
    assert (table.hidden_rows, [column.unit for column in table.columns[2:4]]) == (1, ["$", "%"])
    told = " ".join(document.warnings)
    for words in (
        "1 hidden or filtered row",
        "left out: C.",
        "G6, B7",
        "counts once in a query: F3",
        "Draft is hidden",
    ):
        assert words in told


def test_a_damaged_workbook_is_read_or_refused_by_name(workbook):
    name, whole = workbook
    draw = random.Random(0)
    for _ in range(15):
        at = draw.randrange(len(whole))
        try:
            assert read(name, whole[:at] + draw.randbytes(8) + whole[at + 8 :]).passages
        except BadInput as refusal:
            assert str(refusal).startswith(name)


def test_each_table_of_a_sheet_counts_its_own_hidden_rows():
    book = Workbook()
    for row in [
        ["Month", "Sales"],
        ["May", 4],
        [],
        ["Plan", "Price"],
        ["Old", 1],
        ["Older", 2],
        ["Team", 49],
    ]:
        book.active.append(row)
    book.active.row_dimensions.group(5, 6, hidden=True)
    assert [table.hidden_rows for table in read("a.xlsx", saved(book)).tables] == [0, 2]


def test_a_merged_name_holds_for_the_rows_that_a_filter_leaves():
    book = Workbook()
    for row in [["Supplier", "Item", "Price"], ["Harbin", "Pump", 82], [None, "Service", 14]]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.active.row_dimensions[2].hidden = True
    assert texts("a.xlsx", saved(book)) == ["Supplier: Harbin; Item: Service; Price: 14"]


@pytest.mark.parametrize(
    "content",
    [
        "Item\tCost\nRent\t12\n",
        "<table><tr><th>Item<th>Cost<tr><td>Rent<td>12</table>",
        make_xlsx({"S": [["Item", "Cost"], ["Rent", 12]]}),
    ],
    ids=["tabs", "web page", "xlsx"],
)
def test_an_export_that_is_only_named_xls_is_read_as_what_it_is(content):
    assert texts("export.xls", content) == ["Item: Rent; Cost: 12"]


def test_a_sheet_past_the_limit_is_refused_before_it_is_parsed():
    rows = [b"<not-even-xml", b"<row><c><v>1</v></c></row>" * 202_000]
    with pytest.raises(TooLarge, match="200,000 rows"):
        read("a.xlsx", with_part(make_xlsx({"S": [[1]]}), "xl/worksheets/sheet1.xml", rows))


def test_threads_and_text_boxes_are_read_and_marked():
    links = "".join(
        f'<Relationship Id="{kind}" Type="x/{kind}" Target="../{kind}.xml"/>'
        for kind in ("threadedComment", "drawing")
    )
    book = make_xlsx({"S": [["Rent"]]})
    for name, xml in {
        "worksheets/_rels/sheet1.xml.rels": f"<Relationships>{links}</Relationships>",
        "threadedComment.xml": '<a><threadedComment ref="A1"><text>Is this net?</text></threadedComment></a>',
        "drawing.xml": '<txBody xmlns="http://schemas.openxmlformats.org/drawingml/2006/main">'
        '<p><r><rPr strike="sngStrike"/><t>Final</t></r><r><t>Draft</t></r></p></txBody>',
    }.items():
        book = with_part(book, f"xl/{name}", [xml.encode()])
    assert texts("a.xlsx", book) == ["Rent", "[Comment on “Rent”] Is this net?", "[Text box] Draft"]
