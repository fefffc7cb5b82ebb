import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import located, make_docx, make_xlsx, read, texts
from tests.support.tables import read_grid
from verdict_court.evidence.sentences import MAX_PASSAGE_CHARS
from verdict_court.record.errors import BadInput

CLEAN = "Month,Plan,Churn\nMay,Team,4.2%\nJune,Solo,3.9%\n"
ROWS = ["Month: May; Plan: Team; Churn: 4.2%", "Month: June; Plan: Solo; Churn: 3.9%"]


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.replace(",", separator) for separator in (",", ";", "\t", "|", ", ")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", ",,\n", "\n,,\n")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("June", "Month,Plan,Churn\nJune"),
        CLEAN.replace("May", "\x1b[32mMay\x1b[0m"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved):
    assert texts("a.csv", saved) == ROWS


def test_titles_and_notes_above_the_header_are_kept_and_rows_keep_their_numbers():
    assert located("a.csv", f"Churn report,,\nOwner,Finance,\n,,\n{CLEAN}") == [
        ("row 1", "Churn report"),
        ("row 2", "Owner: Finance"),
        ("row 5", ROWS[0]),
        ("row 6", ROWS[1]),
    ]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("Monat;Quote\nMai;4,2\nJuni;3,9", ["Monat: Mai; Quote: 4,2", "Monat: Juni; Quote: 3,9"]),
        (",2025,2026\nSales,10,12", ["Sales; 2025: 10; 2026: 12"]),
        ("May,4.2,10\nJune,3.9,12", ["May; 4.2; 10", "June; 3.9; 12"]),
        ("Tenant,Acme\nRent,4200\nTerm,Five years", ["Tenant: Acme", "Rent: 4200", "Term: Five years"]),
        ("Month,Churn,Sales\n,%,$k\nMay,4.2,10", ["Month: May; Churn %: 4.2; Sales $k: 10"]),
        ("Month,Churn\nMay,4.2,revised", ["Month: May; Churn: 4.2; revised"]),
        (
            "Month,Churn\nMay,4\n\nJune,n/a\nJuly,5",
            [f"Month: {m}; Churn: {c}" for m, c in (("May", 4), ("June", "n/a"), ("July", 5))],
        ),
        ("Month,Churn\nMay,4\n\nPlan,Price\nTeam,49", ["Month: May; Churn: 4", "Plan: Team; Price: 49"]),
        (
            ",2025,,2026,\nItem,H1,H2,H1,H2\nSales,1,2,3,4",
            ["Item: Sales; 2025 H1: 1; 2025 H2: 2; 2026 H1: 3; 2026 H2: 4"],
        ),
        (
            "Item,2025,,2026,\n,H1,H2,H1,H2\nSales,1,2,3,4",
            ["Item: Sales; 2025 H1: 1; 2025 H2: 2; 2026 H1: 3; 2026 H2: 4"],
        ),
        (
            "Vendor,Security,Support\nAcme,Yes,Yes\nGlobex,No,Yes",
            ["Vendor: Acme; Security: Yes; Support: Yes", "Vendor: Globex; Security: No; Support: Yes"],
        ),
        (
            "Vendor,Score,Score\nAcme,High,Low\nGlobex,Low,High",
            ["Vendor: Acme; Score: High; Score: Low", "Vendor: Globex; Score: Low; Score: High"],
        ),
    ],
)
def test_each_value_is_given_the_right_heading_or_none(table, expected):
    assert texts("a.csv", table) == expected


def test_a_wide_row_is_cut_between_cells_and_each_part_names_the_row():
    columns = range(100)
    table = "Plan," + ",".join(f"Week {n}" for n in columns) + "\nTeam," + ",".join(f"{n}.5" for n in columns)
    parts = texts("a.csv", table)
    assert all(part.startswith("Plan: Team; ") and len(part) <= MAX_PASSAGE_CHARS for part in parts)
    assert [cell for part in parts for cell in part.split("; ")[1:]] == [f"Week {n}: {n}.5" for n in columns]


def test_an_unclosed_quotation_mark_is_refused_by_its_row():
    with pytest.raises(BadInput, match="row 2 that is never closed"):
        texts("a.csv", CLEAN.replace("Team", '"Team'))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.lists(st.sampled_from(["", "Name", "Cost", "Q1", "2026", "4.2", "kg"]), max_size=5), max_size=7
    )
)
def test_no_cell_is_lost_whatever_the_tables_shape(rows):
    file = io.StringIO()
    csv.writer(file).writerows([["Title"], *rows])
    everything = " ".join(texts("a.csv", file.getvalue()))
    assert all(cell in everything for row in rows for cell in row)


@pytest.mark.parametrize(
    ("table", "last"),
    [
        (
            "Results (in thousands)\n\n,2026,2025\nRevenue,8420,7310",
            "in thousands; Revenue; 2026: 8420; 2025: 7310",
        ),
        (
            ",2026,2025\nCurrent assets,,\nCash,10,12\nCurrent liabilities,,\nLoans,4,5",
            "Current liabilities; Loans; 2026: 4; 2025: 5",
        ),
        (
            ",2026,2025\nFixed assets:,,\nLand,10,12\nPlant,5,5\nTotal fixed assets,15,17\nCash,3,4",
            "Cash; 2026: 3; 2025: 4",
        ),
        (
            ",,2026,2025\nIncome,,,\n,Fees,10,12\n,Other,1,1\nCosts,,,\n,Other,4,5",
            "Costs; Other; 2026: 4; 2025: 5",
        ),
        (
            "Shop,Sales,Profit\n2026,,\nGhent,510,40\n2025,,\nGhent,470,31",
            "2025; Shop: Ghent; Sales: 470; Profit: 31",
        ),
        (
            "First half 2026\nShop,Sales\nGhent,510\n\nFirst half 2025\nShop,Sales\nGhent,470",
            "First half 2025; Shop: Ghent; Sales: 470",
        ),
        (
            "First half 2026\nShop,Sales,Profit\nGhent,510,40\nFirst half 2025\nShop,Sales,Profit\nGhent,470,31",
            "First half 2025; Shop: Ghent; Sales: 470; Profit: 31",
        ),
        (
            "Shop,Q1 2026,Q2 2026\nGhent,510,520\nLille,330,340\nShop,Q1 2025,Q2 2025\nGhent,470,480",
            "Shop: Ghent; Q1 2025: 470; Q2 2025: 480",
        ),
        (
            "FY 2026,Sales,Profit\nGhent,510,40\nLille,330,25\nFY 2025,Sales,Profit\nGhent,470,31",
            "FY 2025; Ghent; Sales: 470; Profit: 31",
        ),
        (
            ",,,Audited\n,2024,2025,2026\nSales,10,11,12",
            "Sales; 2024: 10; 2025: 11; Audited 2026: 12",
        ),
        ("Assets,2026,2025\nCash,10,12\nLiabilities,,\nLoans,4,5", "Liabilities; Loans; 2026: 4; 2025: 5"),
        (",,2026,,,2025,\nProfit,$,410,,$,(74,)", "Profit; 2026: $410; 2025: $(74)"),
        ("Team,(All)\n\nPlan,Seats,Fee\nSolo,4,10\nFirm,9,90", "Plan: Firm; Seats: 9; Fee: 90"),
        (
            "Prepared by,Finance,Draft\nShop,Town,Sales,Profit\nA,Ghent,510,40\nB,Lille,330,25",
            "Shop: B; Town: Lille; Sales: 330; Profit: 25",
        ),
        ("Tenant,Wren Bakery\nLandlord,Oster Estates\nUse,Bakery", "Use: Bakery"),
        (
            "Shop,Opened,Sales\nGhent,2019,510\nLille,2020,n/a\nLyon,2021,12",
            "Shop: Lyon; Opened: 2021; Sales: 12",
        ),
        (
            "In thousands\nMonth,Sales,,Plan,Price\nMay,4,,Solo,10\nJune,5,,Team,49\nJuly,6",
            "In thousands; Plan: Team; Price: 49",
        ),
        (
            ",2026,2025\nFinancing,,\nLoans,40,50\nShares,3,7\nNet cash from financing,43,57\nOpening cash,9,8",
            "Opening cash; 2026: 9; 2025: 8",
        ),
        (
            ",2026,2025\nEurope,,\nSales,40,50\nMaterials,3,7\nGross profit,37,43\nWages,9,8",
            "Europe; Wages; 2026: 9; 2025: 8",
        ),
        ("Item,2026,,2025,2024\nRent,4,,5,6\nFees,7,,8,9\nTax,1", "Item: Tax; 2026: 1"),
    ],
)
def test_a_row_keeps_its_own_period_group_and_scale_and_no_others(table, last):
    assert texts("a.csv", table)[-1] == last


@pytest.mark.parametrize(
    ("first", "last"),
    [
        (["Item", "2025"], "Item: Wages; 2025: $300"),
        (["In thousands", "2025"], "In thousands; Wages; 2025: $300"),
        (["Term", "Details"], "Term: Wages; Details: $300"),
        (["Cost centre", "2025"], "Cost centre: 2025; Wages: $300"),
        (["Founded", "2019"], "Founded: 2019; Wages: $300"),
    ],
)
def test_rows_of_two_columns_keep_the_year_above_them_and_get_no_false_heading(first, last):
    rows = [first, ["Sales", "$1,200"], ["Wages", "$300"]]
    assert texts("a.docx", make_docx([rows]))[-1] == last


@pytest.mark.parametrize(
    ("rows", "last"),
    [
        ([["Signature", "", ""], ["Name", "Ann", "Bo"]], "Name; Buyer: Ann; Seller: Bo"),
        ([["By:", "", ""], ["Shares", "10", "20"]], "Shares; Buyer: 10; Seller: 20"),
        ([["Seal", "", ""], ["Name", "Ann", "Bo"]], "Name; Buyer: Ann; Seller: Bo"),
        ([["Witness:", "", ""], ["Name:", "Ann", "Bo"]], "Name:; Buyer: Ann; Seller: Bo"),
        (
            [
                ["Loans", "4", "5"],
                ["Commitments and contingencies", "", ""],
                ["Equity:", "", ""],
                ["Stock", "7", "8"],
            ],
            "Equity; Stock; Buyer: 7; Seller: 8",
        ),
    ],
)
def test_a_line_that_was_left_blank_heads_no_rows(rows, last):
    assert texts("a.docx", make_docx([[["", "Buyer", "Seller"], *rows]]))[-1] == last


@pytest.mark.parametrize(
    ("title", "day", "note"),
    [
        ("Delivery log, March to May 2026 (kept by the depot)", "2026-03-14", ""),
        ("Delivery log, March to May 2026 (kept by the depot)", "Friday", "March to May 2026"),
        ("Deliveries of the northern depot: year ended May 31, 2026", "Friday", "year ended May 31, 2026"),
        ("Delivery log of the northern depot, as its clerk keeps it", "Friday", ""),
        ("Unpaid at 30 June 2026", "2026-03-14", "Unpaid at 30 June 2026"),
        ("Forecast 2027", "2026-03-14", "Forecast 2027"),
    ],
)
def test_a_row_repeats_only_as_much_of_its_sheets_title_as_it_needs(title, day, note):
    rows = [[title], [], ["Job", "Day", "Fee"], ["A", day, 40], ["B", day, 55]]
    document = read("a.xlsx", make_xlsx({"S": rows}))
    assert (document.passages[0].text, document.tables[0].note) == (title, note)
    assert document.passages[-1].text == f"{note}; Job: B; Day: {day}; Fee: 55".removeprefix("; ")


def test_a_grid_that_its_parser_doubts_is_given_plainly_with_a_warning():
    rows, tables, [warning] = read_grid([["Item", "2026"], ["Rent", "12"]], sure=False, caption="In millions")
    assert (rows[-1], tables) == ("In millions; Rent; 12", [])
    assert "not clear which heading goes with which cell in page 1" in warning


def test_names_that_are_left_out_below_the_first_are_not_guessed():
    document = read("a.csv", "Supplier,Item,Price\nHarbin,Pump,82\n,Service,14\nOster,Pump,76\n,Service,29")
    assert document.passages[-1].text == "Item: Service; Price: 29"
    assert "may mean “as above”" in document.warnings[0]
