"""Order, running headers, clauses, tables with no drawn cells, and boxes."""

import contextlib
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import located, read, texts
from tests.support.pages import Sheet, picture_of, raw_pdf, shown
from tests.support.tables import data_of
from verdict_court.evidence.blocks import Block, Grid
from verdict_court.evidence.parsers.pdf_layout import lay_out
from verdict_court.evidence.parsers.pdf_page import Page, Rect, Run, joined_rules, lines_of
from verdict_court.evidence.parsers.pdf_page import Rule as Drawn
from verdict_court.record.errors import BadInput

LEFT = [
    "The seller delivers the goods to the",
    "warehouse in each week of the term,",
    "and the buyer pays for them within",
    "thirty days of the day on which it has",
    "had both the goods and the invoice.",
    "A late payment bears interest at the",
]
RIGHT = [
    "rate of four per cent above the base",
    "rate of the bank that the seller uses.",
    "Either party may end this agreement",
    "if the other is in breach and has not",
    "made it good within twenty days of a",
    "notice that names the breach in full.",
]


def has(lines, *parts):
    return any(all(part in line for part in parts) for line in lines)


@pytest.mark.parametrize("is_drawn_across", [False, True])
def test_columns_are_read_one_after_the_other(is_drawn_across):
    sheet = Sheet()
    placed = [
        (x, 100 + 13 * at, text) for x, side in ((50, LEFT), (240, RIGHT)) for at, text in enumerate(side)
    ]
    for x, y, text in sorted(placed, key=lambda line: line[1] * is_drawn_across):
        sheet.put(x, y, text)
    assert " ".join(texts("a.pdf", sheet.bytes())) == " ".join(LEFT + RIGHT)
    assert has(texts("a.pdf", sheet.bytes()), "bears interest at the rate of four per cent")


def test_running_headers_and_footers_appear_once_and_a_clause_runs_past_them():
    sheet = Sheet()
    for number, body in enumerate(
        [["7.2 The buyer may return the goods within"], ["ten days."], ["The end."]], 1
    ):
        if number > 1:
            sheet.add_page()
        sheet.row(40, ["Supply Agreement", "Confidential"], [50, 545])
        sheet.lines(50, 740 if number == 1 else 100, body)
        sheet.row(810, ["Alder Mills Ltd", f"Page {number} of 3"], [50, 545])
    assert sorted(texts("a.pdf", sheet.bytes())) == [
        "7.2 The buyer may return the goods within ten days.",
        "The end.",
        "[Footer] Alder Mills Ltd",
        "[Header] Supply Agreement; Confidential",
    ]


def test_a_clause_keeps_its_number_heading_and_lead_in():
    sheet = Sheet()
    sheet.put(50, 100, "4.", bold=True)
    sheet.put(80, 100, "Exclusions", bold=True)
    items = [
        (50, "4.1", "The insurer does not pay for:"),
        (80, "(a)", "damage by frost; or"),
        (80, "(b)", "theft by staff."),
    ]
    for at, (x, number, words) in enumerate(items):
        sheet.put(x, 120 + 18 * at, number)
        sheet.put(x + 30, 120 + 18 * at, words)
    document = read("a.pdf", sheet.bytes())
    assert has(
        [p.text for p in document.passages], "Exclusions", "4.1", "does not pay for", "(b) theft by staff"
    )
    assert not document.tables


def test_a_justified_line_whose_words_are_placed_one_by_one_is_no_table():
    sheet = Sheet()
    sheet.put(50, 80, "The parties, having taken advice on each of the points that follow, agree on them.")
    for y, line in ((100, "Interest accrues on any late sum"), (113, "at the rate of 4% yearly.")):
        x = 50
        for word in line.split():
            x = sheet.put(x, y, word) + 13
    assert texts("a.pdf", sheet.bytes())[-1] == "Interest accrues on any late sum at the rate of 4% yearly."


def test_cells_that_wrap_in_a_table_with_no_borders_stay_in_their_row():
    sheet = Sheet()
    rows = [
        ("Service", "Level"),
        ("Response For Priority One Faults", "One Hour From The Report, Or Two On A Bank Holiday In England"),
        ("Backups", "Nightly"),
    ]
    with sheet.table(
        rows, borders_layout="NONE", width=280, line_height=12, text_align="LEFT", col_widths=(2, 3)
    ):
        pass
    assert texts("a.pdf", sheet.bytes()) == [f"Service: {name}; Level: {level}" for name, level in rows[1:]]


def test_two_addresses_side_by_side_are_not_read_across():
    sheet = Sheet()
    for y, left, right in (
        (100, "Bill to:", "Ship to:"),
        (113, "Alder Mills", "Birch Foods"),
        (126, "Hull", "York"),
    ):
        sheet.put(50, y, left)
        sheet.put(300, y, right)
    assert texts("a.pdf", sheet.bytes()) == ["Bill to: Alder Mills; Hull", "Ship to: Birch Foods; York"]


def test_a_point_that_is_drawn_after_its_digits_stands_between_them():
    content = "BT /F 10 Tf 50 700 Td [(The yield was 47) -278 (6) 834 (.)] TJ ET"
    assert texts("a.pdf", raw_pdf(content)) == ["The yield was 47.6"]


def test_rows_that_share_a_drawn_cell_are_parted():
    sheet = Sheet()
    with sheet.table(
        [("Size", "Rule"), ("Large\n\nSmall", "Needs a permit\n\nNeeds a notice")],
        line_height=13,
        text_align="LEFT",
    ):
        pass
    assert texts("a.pdf", sheet.bytes()) == [
        "Size: Large; Rule: Needs a permit",
        "Size: Small; Rule: Needs a notice",
    ]


def statement(is_ruled):
    sheet, places = Sheet(), [50, 330, 400, 480, 550]
    sheet.put(300, 40, "Statement of Operations", "centre", bold=True, size=12)
    sheet.put(300, 54, "(In thousands)", "centre")
    for middle, name in ((342, "Quarter"), (492, "Half year")):
        sheet.put(middle, 80, name, "centre", bold=True)
        if is_ruled:
            sheet.line(middle - 62, 83, middle + 60, 83)
    sheet.row(95, ["", "2025", "2024", "2025", "2024"], places, bold=True)
    sheet.row(110, ["Sales", "8,420", "7,100", "16,300", "13,950"], places)
    for x in places[1:]:
        sheet.put(x - 50, 110, "$")
    sheet.put(50, 124, "Costs:")
    sheet.put(60, 138, "Wages, pensions and other costs of")
    sheet.row(150, ["employing staff", "6,000", "5,200", "11,800", "10,100"], [66, *places[1:]])
    sheet.row(164, ["Write-downs", "3,168", "", "3,168", "—"], [60, *places[1:]])
    sheet.row(178, ["Net income (loss)", "(748", "1,900", "1,332", "3,850"], places)
    sheet.put(330.5, 178, ")")
    return sheet.bytes()


@pytest.mark.parametrize("is_ruled", [True, False])
def test_a_statement_with_no_borders_keeps_periods_scale_signs_and_wrapped_names(is_ruled):
    document = read("a.pdf", statement(is_ruled=is_ruled))
    rows = [passage.text for passage in document.passages]
    assert has(rows, "In thousands", "Sales", "Quarter 2025: $8,420", "Half year 2024: $13,950")
    assert has(rows, "Costs", "Wages, pensions and other costs of employing staff", "Quarter 2024: 5,200")
    assert has(rows, "Write-downs; Quarter 2025: 3,168; Half year 2025: 3,168")
    assert has(rows, "In thousands", "Net income (loss)", "Quarter 2025: (748)")
    assert len(document.tables) == 1


def test_a_table_drawn_column_by_column_runs_over_the_page_with_its_header():
    sheet = Sheet()
    rows = [("Shop", "Town", "Takings"), *((f"Shop {n}", "Hull", f"{n}.50") for n in range(1, 52))]
    for part in (rows[:51], rows[51:]):
        for column, x in enumerate((50, 200, 350)):
            sheet.lines(x, 90, [row[column] for row in part], pitch=14)
        if len(part) > 1:
            sheet.add_page()
    document = read("a.pdf", sheet.bytes())
    last = document.passages[-1]
    assert (last.locator, last.text) == ("page 2", "Shop: Shop 51; Town: Hull; Takings: 51.50")
    assert [box.page for box in last.boxes] == [2]
    assert [table.row_count for table in document.tables] == [51]


def test_an_invoice_keeps_its_details_items_and_totals_apart():
    sheet, places = Sheet(), [50, 350, 450, 540]
    for at, (name, value) in enumerate([("Client", "Alder Mills"), ("Order", "77-1204"), ("Year", "2025")]):
        sheet.put(50, 80 + 14 * at, name, bold=True)
        sheet.put(130, 80 + 14 * at, value)
    sheet.row(150, ["Item", "Count", "Price", "Amount"], places, bold=True)
    sheet.row(168, ["Oven", "1", "$900.00", "$900.00"], places)
    sheet.put(50, 180, "with two trays")
    sheet.row(198, ["Mixer", "2", "$50.00", "$100.00"], places)
    sheet.row(220, ["", "", "Subtotal", "$1,000.00"], places)
    assert texts("a.pdf", sheet.bytes()) == [
        "Client: Alder Mills",
        "Order: 77-1204",
        "Year: 2025",
        "Item: Oven with two trays; Count: 1; Price: $900.00; Amount: $900.00",
        "Item: Mixer; Count: 2; Price: $50.00; Amount: $100.00",
        "Subtotal: $1,000.00",
    ]


def test_a_first_row_that_looks_like_the_rest_is_no_header():
    sheet = Sheet()
    with sheet.table(
        [("Buyer", "Alder Mills"), ("Seller", "Birch Foods"), ("Law", "England")], first_row_as_headings=False
    ):
        pass
    assert texts("a.pdf", sheet.bytes()) == ["Buyer: Alder Mills", "Seller: Birch Foods", "Law: England"]


def test_merged_cells_of_a_ruled_table_reach_every_row_and_column():
    sheet = Sheet()
    with sheet.table(num_heading_rows=2) as table:
        row = table.row()
        row.cell("Firm", rowspan=2)
        row.cell("Site", rowspan=2)
        row.cell("Cost", colspan=2)
        table.row(["Parts", "Labour"])
        row = table.row()
        row.cell("Alder", rowspan=2)
        for cell in ("Hull", "12", "30"):
            row.cell(cell)
        table.row(["York", "14", "35"])
    assert texts("a.pdf", sheet.bytes())[-1] == "Firm: Alder; Site: York; Cost Parts: 14; Cost Labour: 35"


def test_a_cell_merged_across_columns_has_all_their_headings_and_is_not_counted():
    sheet = Sheet()
    with sheet.table() as table:
        table.row(["Shop", "2026", "2025"])
        table.row(["Hull", "12", "30"])
        row = table.row(["York"])
        row.cell("45", colspan=2)
        table.row(["Leeds", "7", "9"])
    document = read("a.pdf", sheet.bytes())
    assert document.passages[1].text == "Shop: York; 2026 and 2025: 45"
    assert data_of(document.tables[0]) == [["Hull", 12, 30], ["York", None, None], ["Leeds", 7, 9]]
    assert "merged across columns" in document.warnings[0]


@pytest.mark.parametrize("is_drawn_first", [True, False])
def test_text_that_is_printed_over_a_table_joins_no_cell(is_drawn_first):
    sheet, note = Sheet(), "Prices hold for thirty days from this date."
    sheet.put(50, 133, note * is_drawn_first, size=8)
    rows = [("Item", "Count", "Price"), ("Oven", "1", "$900"), ("Mixer", "2", "$50"), ("Tray", "6", "$4")]
    for at, cells in enumerate(rows):
        sheet.row(100 + 14 * at, cells, [50, 170, 300], bold=not at)
    sheet.put(50, 133, note * (not is_drawn_first), size=8)
    document = read("a.pdf", sheet.bytes())
    assert [passage.text for passage in document.passages] == [
        *(f"Item: {item}; Count: {count}; Price: {price}" for item, count, price in rows[1:]),
        note,
    ]
    assert "printed over other text" in document.warnings[0]


def worded_table(is_bold):
    sheet = Sheet()
    for x, heading in ((90, "Risk"), (240, "Cause"), (440, "Remedy")):
        sheet.put(x, 100, heading, "centre", bold=is_bold)
    sheet.put(50, 118, "On site:")
    for y, cells in (
        (142, ("Flood", "The river rises over its bank", "Move the stock upstairs early")),
        (166, ("Theft", "The yard has no fence at all", "Hire a guard for the nights")),
    ):
        for x, cell in zip((60, 160, 360), cells, strict=True):
            sheet.put(x, y, cell)
    return read("a.pdf", sheet.bytes())


def test_headings_centred_over_words_are_kept_or_else_their_loss_is_named():
    assert worded_table(is_bold=True).passages[-1].text == (
        "On site; Risk: Theft; Cause: The yard has no fence at all; Remedy: Hire a guard for the nights"
    )
    assert "not clear which heading" in worded_table(is_bold=False).warnings[0]


@pytest.mark.parametrize(
    ("header", "below", "first"),
    [
        (("Flat", "Rent"), "", 1013),
        (("State", "Permits"), "The figures come from the register.", 1013),
        (("Ware", "Gewicht"), "Die Preise der Firma Smith and Sons gelten für Mai.", "1,013"),
    ],
)
def test_a_comma_sets_off_thousands_wherever_the_document_shows_that_it_is_english(header, below, first):
    sheet = Sheet()
    with sheet.table([header, ("A", "1,013"), ("B", "2,450")]):
        pass
    sheet.put(50, 300, below)
    assert data_of(read("a.pdf", sheet.bytes()).tables[0])[0] == ["A", first]


def test_page_numbers_high_on_the_page_and_a_header_close_to_the_text_join_no_clause():
    sheet = Sheet()
    for number in range(1, 6):
        if number > 1:
            sheet.add_page()
        sheet.put(545, 50, "PRIVATE", "right", bold=True)
        sheet.put(50, 61, f"4.{number} The buyer pays for lot {number} on delivery.")
        sheet.put(300, 300, str(number + 20), "centre")
    assert [text for text in texts("a.pdf", sheet.bytes()) if text != "[Header] PRIVATE"] == [
        f"4.{number} The buyer pays for lot {number} on delivery." for number in range(1, 6)
    ]


@pytest.mark.parametrize(
    ("names", "last"),
    [
        (["Pens", "Ink", " Net sales", "Shops", "Web", " Net sales"], "Net sales"),
        (["Pens", " Total", "Shops", " Total"], "Total"),
        (["Hosting", " Tax", "Storage", " Tax"], "Storage, Tax"),
    ],
)
def test_a_row_that_is_set_in_is_part_of_the_one_above_unless_it_sums_up(names, last):
    sheet = Sheet()
    sheet.row(100, ["", "2026", "2025"], [50, 300, 380], bold=True)
    for at, name in enumerate(names, 1):
        sheet.row(100 + 14 * at, [name.strip(), "17", "19"], [50 + 12 * (name[0] == " "), 300, 380])
    assert texts("a.pdf", sheet.bytes())[-1] == f"{last}; 2026: 17; 2025: 19"


def test_a_period_heads_an_amount_and_its_share_and_a_copyright_is_no_period():
    sheet = Sheet()
    sheet.put(50, 60, "© 2019 Alder Mills")
    for middle, year in ((300, "May 2026"), (440, "May 2025")):
        sheet.put(middle, 100, year, "centre", bold=True)
        sheet.line(middle - 60, 103, middle + 60, 103)
    for at, name in enumerate(("Sales", "Wages", "Rent"), 1):
        sheet.row(102 + 14 * at, [name, "$410", "9.5%", "$380", "8.1%"], [50, 285, 350, 425, 490])
    assert (
        texts("a.pdf", sheet.bytes())[-1]
        == "Rent; May 2026: $410; May 2026: 9.5%; May 2025: $380; May 2025: 8.1%"
    )


def test_an_invoices_foot_is_no_item_and_its_addresses_are_no_labels():
    sheet = Sheet()
    for y, cells in ((50, ("Birch Foods", "Tel: 555 0101")), (63, ("Ann Lee", "Fax: 555 0102"))):
        sheet.row(y, cells, [50, 540])
    sheet.set_y(150)
    with sheet.table() as table:
        for cells in (["Item", "Count", "Net"], ["Oven", "1", "90.00"], ["Tray", "2", "10.00"]):
            table.row(cells)
        for name, figure in (("Goods", "100.00"), ("VAT", "20.00"), ("Gross", "120.00")):
            row = table.row()
            row.cell(name, colspan=2)
            row.cell(figure)
    document = read("a.pdf", sheet.bytes())
    assert (document.passages[0].text, document.passages[-1].text) == (
        "Birch Foods; Tel: 555 0101",
        "Gross: 120.00",
    )
    assert data_of(document.tables[0]) == [["Oven", 1, 90], ["Tray", 2, 10]]


def test_a_sign_that_its_font_does_not_name_is_not_read_as_another():
    glyphs = b"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Signs>>]"
    font = b"/G<</Type/Font/Subtype/Type0/BaseFont/Signs/Encoding/Identity-H" + glyphs + b">>/F<<"
    content = (
        "BT /F 10 Tf 50 700 Td (Pay now! The yearly fee is ) Tj /G 10 Tf <0021> Tj /F 10 Tf (400.) Tj ET"
    )
    document = read("a.pdf", raw_pdf(content).replace(b"/F<<", font))
    assert " ".join(passage.text for passage in document.passages).count("!") == 1
    assert "font does not name" in document.warnings[0]


def test_a_currency_that_ocr_joined_to_the_figure_before_goes_to_its_own():
    def mended(*cells):
        [line] = lines_of(Run(text, 90 * at, 90 * at + 50, 100, 10) for at, text in enumerate(cells))
        return [run.text for run in line.runs]

    assert mended("$1,200 $", "(300) $", "45") == ["$1,200", "$(300)", "$45"]
    assert mended("1 200 $", "300 $") == ["1 200 $", "300 $"]


def test_columns_whose_headings_cannot_be_told_apart_get_none_and_a_warning():
    sheet = Sheet()
    sheet.row(100, ["Item", "", "Tax rate Price with tax"], [50, 0, 400], bold=True)
    sheet.row(115, ["Oven", "21%", "399.00"], [50, 325, 400])
    sheet.row(130, ["Mixer", "9%", "69.99"], [50, 325, 400])
    document = read("a.pdf", sheet.bytes())
    assert "Oven; 21%; 399.00" in [passage.text for passage in document.passages]
    assert "not clear which heading" in document.warnings[0]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("matrix", ["1 0 0 1 200 500", "0 1 -1 0 200 400"])
def test_a_box_lies_on_its_words_on_a_turned_and_cropped_page(rotation, matrix):
    pdf = raw_pdf(
        f"{matrix} cm " + shown(0, 0, "The rent is due."), page=f"/Rotate {rotation}/CropBox[100 300 500 700]"
    )
    [passage] = read("a.pdf", pdf).passages
    [box] = passage.boxes
    picture = picture_of(pdf)
    ys, xs = np.nonzero(np.asarray(picture) < 128)
    inked = (
        xs.min() / picture.width,
        ys.min() / picture.height,
        xs.max() / picture.width,
        ys.max() / picture.height,
    )
    assert (box.left, box.top, box.right, box.bottom) == pytest.approx(inked, abs=0.01)


def test_a_watermark_is_read_once_and_apart():
    sheet = Sheet()
    for number in (1, 2):
        sheet.lines(50, 300, [f"Part {number} of the report is set out over this line of the page."])
        with sheet.rotation(45, 100, 350):
            sheet.put(100, 350, "DRAFT", size=60)
        if number == 1:
            sheet.add_page()
    assert [text[:6] for _, text in located("a.pdf", sheet.bytes())] == ["Part 1", "DRAFT", "Part 2"]


WORDS = [
    "Total",
    "rent:",
    "1,200",
    "(4)",
    "$",
    ")",
    "2025",
    "•",
    "1.1",
    "☒",
    "(in thousands)",
    "and",
    "x-",
    "א",
]
PLACES = st.integers(0, 14)
RUNS = st.tuples(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3),
    PLACES,
    PLACES,
    st.sampled_from([6, 10, 10, 18]),
    st.booleans(),
)
RULES = st.lists(st.tuples(PLACES, PLACES, PLACES), max_size=8)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.lists(RUNS, max_size=30), RULES, RULES), min_size=1, max_size=2))
def test_any_arrangement_of_words_is_laid_out_and_no_figure_is_lost(drawn):
    pages = []
    for number, (runs, across, down) in enumerate(drawn, 1):
        page = Page(number, Rect(0, 0, 700, 260), lambda rect: Rect(*(side / 700 for side in rect)))
        for order, (words, x, y, size, is_bold) in enumerate(runs, 1):
            text = " ".join(words)
            page.runs.append(Run(text, 40 * x, 40 * x + 4 * len(text), 50 + 12 * y, size, is_bold, order))
        page.across = joined_rules(Drawn(53 + 12 * at, 40 * a - 2, 40 * (a + b)) for at, a, b in across)
        page.down = joined_rules(Drawn(40 * at - 2, 41 + 12 * a, 53 + 12 * (a + b)) for at, a, b in down)
        pages.append(page)
    has_figure = any("1,200" in run.text for page in pages for run in page.runs)
    pieces = list(lay_out(pages))
    blocks = [piece for piece in pieces if isinstance(piece, Block)]
    rows = [row for piece in pieces if isinstance(piece, Grid) for row in piece.rows]
    assert all(part.boxes and part.place for part in (*blocks, *rows))
    assert has_figure == has(
        [*(b.text for b in blocks), *(c for row in rows for c in row.cells.values())], "1,200"
    )


def test_a_page_with_damaged_operators_is_read_or_refused():
    choose = random.Random(0)
    content = (
        shown(50, 700, "Rent: 1,200") + shown(200, 700, "Due") + "40 690 300 25 re S 50 703 m 70 703 l S"
    ).split()
    numbers = ["0", "-1", "1e9", "99999999", "-99999999", "0.00001", "cm", "Tm", "Tz", "()"]
    outcomes = 0
    for _ in range(60):
        damaged = [choose.choice(numbers) if choose.random() < 0.08 else word for word in content]
        box = choose.choice(
            ["", "/CropBox[0 0 1 9000]", "/CropBox[900 900 901 901]", "/Rotate 45", "/UserUnit 900"]
        )
        with contextlib.suppress(BadInput):
            outcomes += bool(read("a.pdf", raw_pdf(" ".join(damaged), page=box)).passages)
    assert outcomes > 10
