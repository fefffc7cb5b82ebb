"""The figure guard on whole claims. The statements and their labels are model-written."""

import pytest

from verdict_court.guards.guard import Facts
from verdict_court.guards.sourced import figures_sourced, own_sources
from verdict_court.record import acts
from verdict_court.record.exhibits import Passage
from verdict_court.record.tables import Query
from verdict_court.trial.prompts import working

DEBT = "(In thousands) Long-term debt: 2026: $48,215; 2025: $51,040"
INTEREST = "Interest cost was $4.5 million in 2026 and $3.6 million in 2025."
OFFER = "Monthly fee: $80. Gross margin is 60%. The offer is a 10% discount."
RENEWAL = "The term renews for successive twelve (12) month periods."
NOTICE = (
    "Notice is due within sixty days after 30 June 2026, and the term ends eight months after. It is 20 July."
)
SQL = "SELECT count(*), 100 * avg(gone) AS 'up 77%' FROM e1_t1 WHERE fee > 250 AND start >= '2024-01-01'"


def objections(statement, text, calculation="", locator="page 7", query=None, question="Should we go on?"):
    cited = Passage(id="E1.1", exhibit="terms.pdf", locator=locator, text=text, query=query)
    other = Passage(id="E1.2", exhibit="terms.pdf", locator="page 1", text="9.3 The deposit is $7,700.")
    facts = Facts(question=question, passages={"E1.1": cited, "E1.2": other})
    claim = acts.Claim(
        id="P1",
        statement=statement,
        evidence=text,
        basis="cited",
        citations=[cited.cite()],
        confidence=0.8,
        **working(calculation, statement, own_sources([cited.cite()], facts)),
    )
    argument = acts.Argument(agent="prosecutor", opening="", claims=[claim], confidence=0.8)
    return [problem.message for problem in figures_sourced(argument, facts).problems]


@pytest.mark.parametrize(
    ("statement", "text", "calculation"),
    [
        ("Long-term debt was $48.2 million.", DEBT, ""),
        ("Long-term debt was $48,215 thousand.", DEBT, ""),
        ("Debt fell by $2.8 million, or 5.5%.", DEBT, "51040-48215; 2825/51040"),
        ("The fund holds about $3.4 billion.", "The fund held $3,381,450,000 at year end.", ""),
        ("Interest cost rose 25%.", INTEREST, "(4.5-3.6)/3.6*100"),
        ("Interest cost rose by $900,000.", INTEREST, "4.5-3.6"),
        (
            "An $80 account yields $576; after the $96 discount, $480 remains.",
            OFFER,
            "80*12*0.6; 80*12*0.1; 576-96",
        ),
        ("It pays $960 over 12 months.", OFFER, "80*12"),
        ("Keeping 17 accounts pays for it.", "It costs $5,000. Replacing an account costs $310.", "5000/310"),
        ("Notice is due by 29 August 2026.", NOTICE, "2026-06-30 + 60 days"),
        ("It ends on 28 February 2027.", NOTICE, "2026-06-30 + 8 months"),
        ("That leaves 40 days.", NOTICE, "2026-06-30 + 60 days; 2026-08-29 - 2026-07-20"),
        ("That is $960 a year.", OFFER, ""),
        ("Both years cost $8.1 million together.", INTEREST, ""),
        ("Renewals run 1 year at a time.", RENEWAL, ""),
        ("Late invoices carry 24% a year.", "Late invoices bear two percent (2%) per month.", "2*12"),
        (
            "Section 14 caps liability.",
            "14. Liability. Neither party's liability shall exceed the fees paid.",
            "",
        ),
        ("Section 14 caps liability.", "14.2 Neither party's liability shall exceed the fees paid.", ""),
        ("Despite clause 9.3, the term renews.", RENEWAL, ""),
    ],
)
def test_a_true_figure_is_not_objected_to(statement, text, calculation):
    assert objections(statement, text, calculation) == []


@pytest.mark.parametrize(
    ("statement", "text", "calculation", "why"),
    [
        ("Long-term debt was only $48,215.", DEBT, "", "states a scale"),
        ("Debt fell by $2,825.", DEBT, "51040-48215", "$2,825 is not"),
        ("Interest cost rose 35%.", INTEREST, "(4.5-3.6)/3.6*100", "(4.5-3.6)/3.6*100 = 25"),
        ("Interest cost rose 50%.", INTEREST, "(4.5-3.0)/3.0*100", "is refused"),
        ("Notice is due by 31 August 2026.", NOTICE, "2026-06-30 + 60 days", "= 2026-08-29"),
        ("Notice is due by 28 September 2026.", NOTICE, "2026-06-30 + 90 days", "90 is not"),
        ("That is $970 a year.", OFFER, "", "$970 is not"),
        ("It pays $1,040.", OFFER, "80*13", "13 is not in the cited passages"),
        ("All of it, 100%, is margin.", OFFER, "80*60/100", "100% is not"),
        ("The deposit is $7,700.", RENEWAL, "", "$7,700 is not"),
        ("It renews 7 times.", RENEWAL, "", "7 is not"),
        ("Clause 44 renews it.", RENEWAL, "", "44 is not"),
    ],
)
def test_a_wrong_figure_or_operand_is_objected_to(statement, text, calculation, why):
    assert why in " ".join(objections(statement, text, calculation))


def test_a_year_may_come_from_the_heading_and_an_operand_from_the_question():
    assert objections("The 2031 fee is $80.", OFFER, locator="Fees for 2031, paragraph 2") == []
    assert objections("A 15% rise makes it $92.", OFFER, "80*1.15", question="Raise fees by 15%?") == []


@pytest.mark.parametrize(
    ("statement", "stands"),
    [
        ("Of 120 accounts, 52.5% left.", True),
        ("Of the accounts that pay over $250 and began in 2024 or later, 52.5% left.", True),
        ("The mean fee is $250.", False),
        ("Churn is up 77%.", False),
    ],
)
def test_a_result_sources_what_code_computed_and_nothing_that_was_typed(statement, stands):
    query = Query(asks="", sql=SQL, exhibits=["E1"], rows_counted=120, rows_total=600)
    text = "Rows: 120; ‹up 77%›: 52.5.\nRows counted: 120 of 600."

    assert (objections(statement, text, query=query) == []) == stands
