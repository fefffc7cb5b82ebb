import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.documents import located, texts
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
