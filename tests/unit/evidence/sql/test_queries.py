import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.accounts import accounts, as_csv
from verdict_court.evidence.reading import read_document
from verdict_court.evidence.sql.catalog import BadQuery, named_tables
from verdict_court.evidence.sql.database import Database
from verdict_court.evidence.sql.forms import categories, offered, query_of
from verdict_court.evidence.sql.lookups import lookups
from verdict_court.evidence.sql.results import run_query
from verdict_court.runtime.casefile import admit

ROWS = accounts(600)
SMALL = [row for row in ROWS if row["Segment"] == "Small"]
FEES = sum(row["Monthly fee"] for row in ROWS)


def loaded(data):
    return Database(), named_tables([admit(2, read_document("accounts.csv", data, str), [])])


LOADED = loaded(as_csv(ROWS))


def result(sql, tables=LOADED):
    return run_query(*tables, "", sql).passages[0].text


def percent(part, whole):
    return round(100 * part / whole, 4)


CHURN = percent(sum(row["Cancelled"] == "yes" for row in SMALL), len(SMALL))


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT sum(monthly_fee) FROM e2_t1;", f"Sum of Monthly fee: ${FEES:,}.\nRows counted: 600 of 600."),
        (
            "SELECT sum(cancelled = 'yes') / count(*) * 100 AS c FROM e2_t1 WHERE segment = 'small'",
            f"‹c›: {CHURN}.",
        ),
        (
            "SELECT segment, avg(CASE cancelled WHEN 'yes' THEN 100.0 ELSE 0 END) c FROM e2_t1 GROUP BY 1",
            f"Segment: Small; ‹c›: {CHURN}.",
        ),
        (
            "WITH t AS (SELECT sum(monthly_fee) s FROM e2_t1) SELECT 100 * sum(monthly_fee) / t.s AS share "
            "FROM e2_t1, t WHERE segment = 'Small'",
            f"‹share›: {percent(sum(row['Monthly fee'] for row in SMALL), FEES)}.",
        ),
        (
            "SELECT median(seats) FROM e2_t1",
            f"Median Seats: {statistics.median(r['Seats'] for r in ROWS):g}.",
        ),
        ("SELECT count(*) FROM e2_t1 WHERE segment = 'Small'", f"Rows counted: {len(SMALL)} of 600."),
        (
            "SELECT count(*) FROM e2_t1 WHERE strftime('%Y', start_date) = '2025'",
            f"Rows: {sum(row['Start date'].startswith('2025') for row in ROWS)}.",
        ),
        ("SELECT * FROM e2_t1 WHERE account = 'C0412'", "Row: 414; Account: C0412; "),
        ("SELECT account FROM e2_t1", "only the first 25 rows of its result, and do not stand for the rest"),
        ("SELECT account, seats FROM e2_t1 ORDER BY 2 DESC LIMIT 3", "It has a limit on rows"),
        ("SELECT seats FROM e2_t1 WHERE account = 'C9999'", "No row meets its conditions"),
        (
            "SELECT count(*) FROM e2_t1 a JOIN e2_t1 b ON a.segment = b.segment",
            "600 of 600, which a join makes into",
        ),
        ("SELECT '14.2%' AS a, count(*) AS \"up 9%\" FROM e2_t1", "‹a›: ‹14.2%›; ‹up 9%›: 600."),
    ],
)
def test_a_result_is_exact_and_says_what_it_counted(sql, expected):
    assert expected in result(sql)


@pytest.mark.parametrize(
    ("sql", "why"),
    [
        ("SELECT 42 FROM e2_t1", "typed into the result"),
        ("SELECT 42", "tables listed"),
        ("SELECT max(42) FROM e2_t1", "typed into the result"),
        ("SELECT count(*), 14.2 FROM e2_t1", "typed into the result"),
        ("SELECT count(*) * 0 + 42 FROM e2_t1", "typed into the result"),
        ("SELECT 12 * (count(*) / count(*)) FROM e2_t1", "typed into the result"),
        ("SELECT min(seats, 42) FROM e2_t1", "typed into the result"),
        ("SELECT coalesce(nullif(seats, seats), 42) FROM e2_t1", "typed into the result"),
        ("SELECT seats || '000' FROM e2_t1", "typed into the result"),
        (
            "SELECT x + 0 FROM (SELECT CASE WHEN seats > 0 THEN '42' END x FROM e2_t1)",
            "typed into the result",
        ),
        ("SELECT 'all of them' FROM e2_t1", "names no column"),
        ('SELECT sum("nosuch") FROM e2_t1', "nosuch"),
        ("SELECT sum(segment) FROM e2_t1", "holds text"),
        ("SELECT sum(s) FROM (SELECT segment AS s FROM e2_t1)", "holds text"),
        ("SELECT max(start_date) - min(start_date) FROM e2_t1", "julianday"),
        ("SELECT segment, sum(seats) FROM e2_t1", "any one row"),
        ("SELECT count(*) FROM e2_t1 WHERE segment = 'SMB'", "whose values are"),
        ("SELECT count(*) FROM e2_t1 WHERE monthly_fee > '$100'", "plain numbers"),
        ("SELECT count(*) FROM e2_t1 WHERE start_date > 2025", "holds dates"),
        ("SELECT count(*) FROM e2_t1 WHERE start_date <= '2025-03'", "holds dates"),
        ("SELECT count(*) FROM e2_t1 WHERE strftime('%Y', start_date) = 2025", "never equals a number"),
        ("SELECT count(*) FROM e2_t1 WHERE seats = NULL", "IS NULL"),
        ("SELECT avg(seats) FROM (SELECT seats FROM e2_t1 LIMIT 10)", "a sample"),
        ("SELECT count(*) FROM e2_t1 WHERE start_date < date('now')", "the day on which"),
        ("SELECT count(*) FROM e2_t1 WHERE seats > random()", "not authorized"),
        ("DELETE FROM e2_t1", "only reads"),
        ("SELECT count(*) FROM e2_t1; DROP TABLE e2_t1", "only reads"),
        ("ATTACH ':memory:' AS other", "SELECT|SQL"),
        ("SELECT name FROM sqlite_master", "no table"),
        (
            "WITH RECURSIVE r(x) AS (SELECT seats FROM e2_t1 UNION ALL SELECT x FROM r) SELECT x FROM r",
            "recursive",
        ),
        ("SELECT count(*) FROM e2_t1 a, e2_t1 b, e2_t1 c, e2_t1 d", "too long"),
        ("SELECT sum( FROM", "no SQL"),
    ],
)
def test_a_query_that_would_mislead_is_refused_and_changes_nothing(sql, why):
    with pytest.raises(BadQuery, match=why):
        result(sql)
    assert "Rows: 600." in result("SELECT count(*) FROM e2_t1")


def test_a_column_of_unclear_figures_is_neither_summed_nor_sorted():
    unclear = loaded(b"Item;Amount\nA;1,200\nB;1.5\nC;2,5\nD;1.200,5\nE;3,400.5\n")

    for sql in ("sum(amount)", "sum(CAST(amount AS REAL))", "max(amount)"):
        with pytest.raises(BadQuery, match="holds text"):
            result(f"SELECT {sql} FROM e2_t1", unclear)


def test_a_table_saved_another_way_gives_the_same_result():
    sql = "SELECT segment, sum(monthly_fee), min(start_date) AS first FROM e2_t1 GROUP BY 1"
    other = (
        b"\xef\xbb\xbfAccounts at year end\r\n\r\n"
        + as_csv(ROWS, ";").replace(b"\n", b"\r\n")
        + b"\r\n;;;;;;;\r\n"
    )

    assert result(sql, loaded(other)) in (result(sql), f"(Accounts at year end)\n{result(sql)}")


PIECES = """SELECT FROM e2_t1 WHERE GROUP BY ORDER LIMIT UNION AS CASE WHEN THEN END OVER IN ( ) ( ) , * / - = > ; .
seats segment start_date sum( count(*) median( round( 1 100 42 'Small' "x" '' NULL""".split()


@given(st.lists(st.sampled_from(PIECES), max_size=7), st.lists(st.sampled_from(PIECES), max_size=5))
def test_any_text_gives_a_result_or_a_refusal(results, rest):
    try:
        assert "Rows counted" in result(f"SELECT {' '.join(results)} FROM e2_t1 {' '.join(rest)}")
    except BadQuery as refusal:
        assert str(refusal)


def test_every_way_to_fill_in_the_form_is_a_query_that_runs():
    database, tables = LOADED
    groups = categories(database, tables["e2_t1"])
    columns = {column.name: column for column in offered(tables["e2_t1"], groups)}
    results = {
        (name, by): result(query_of(tables["e2_t1"], groups, column, columns.get(by))[1])
        for name, column in columns.items()
        for by in [*columns, None]
    }

    assert "account" not in columns and all("600 of 600" in text for text in results.values())
    assert f"‹percent with Cancelled yes›: {round(CHURN, 1)}." in results["cancelled", "segment"]


def test_a_row_is_found_by_its_name_and_a_category_is_not():
    database, tables = LOADED
    [(asks, sql)] = lookups(database, tables.values(), "Keep c0412, a Small one, unlike XC0413?")

    assert asks == "The rows whose Account is C0412" and "Rows counted: 1 of 600" in result(sql)
