"""Each heuristic moves with its cause."""

from datetime import date

import pytest

from tests.support import hearings
from tests.support.hearings import argument, finding, hearing, vote
from verdict_court.analysis.dependencies import common_ground, graph_of, load_bearing
from verdict_court.analysis.doubts import contingencies, what_would_change
from verdict_court.analysis.plan import plan_coverage
from verdict_court.analysis.quality import argument_quality, research_quality
from verdict_court.analysis.stability import stability_of
from verdict_court.record import acts
from verdict_court.record.exhibits import ExhibitSummary
from verdict_court.record.reading import Coverage, Point
from verdict_court.ruling.tally import tally

ALL = Coverage(passages_read=9, passages_total=9)


def claim(name, *passages, **fields):
    return hearings.claim(name, *passages, **{"check": "supported" if passages else "unchecked"} | fields)


STRONG = [claim(f"P{n}", f"E1.{n}", statement=f"Sales grew {n}0%.") for n in (1, 2, 3)]
AGAINST = [claim(f"D{n}", f"E2.{n}") for n in (1, 2, 3)]
EVERY = {"grounding", "specificity", "independence", "survival", "testimony"}


def fell(before, after):
    assert after.score < before.score
    return {b.name for b, a in zip(before.dimensions, after.dimensions, strict=True) if a.score != b.score}


@pytest.mark.parametrize(
    ("last", "dimensions"),
    [
        (claim("P3", statement="Sales grew 30%."), {"grounding", "specificity", "independence"}),
        (claim("P3", "E1.3"), {"specificity"}),
        (claim("P3", "E1.1", statement="Sales grew 10%."), {"independence"}),
        (STRONG[2].model_copy(update={"verified": False}), EVERY),
        (STRONG[2].model_copy(update={"check": "unchecked"}), EVERY),
    ],
)
def test_an_arguments_grade_falls_in_the_dimension_that_was_harmed(last, dimensions):
    best = argument_quality(argument(*STRONG), ALL)

    assert (best.grade, best.dimensions[-2].score) == ("A", None)
    assert fell(best, argument_quality(argument(*STRONG[:2], last), ALL)) == dimensions


def test_a_well_made_argument_that_its_passages_do_not_bear_out_gets_no_good_grade():
    wrong = [made.model_copy(update={"check": "contradicted"}) for made in STRONG]

    grades = [argument_quality(argument(*wrong[:n], *STRONG[n:]), ALL).grade for n in range(4)]
    assert grades == ["A", "D", "F", "F"]


@pytest.mark.parametrize(
    ("change", "dimensions"),
    [
        ({"check": "not_shown"}, {"completeness", "sourcing", "specificity", "breadth"}),
        ({"finding": "Costs fell."}, {"specificity"}),
        ({"citations": STRONG[0].citations}, {"breadth"}),
    ],
)
def test_the_researchs_grade_falls_likewise(change, dimensions):
    first, second = (
        Point(
            question="So?", status="answered", finding="It is 5%.", citations=c.citations, check="supported"
        )
        for c in (STRONG[0], AGAINST[0])
    )
    exhibits = [
        ExhibitSummary(id=n, name=n, origin="file", url=None, passage_count=1, sha256="")
        for n in ("E1", "E2")
    ]

    before, after = (
        research_quality([first, last], exhibits, ALL) for last in (second, second.model_copy(update=change))
    )
    assert fell(before, after) == dimensions


def test_the_graph_finds_foundations_chains_and_common_ground():
    claims = [
        claim("P1", "E1.1"),
        claim("P2", "E1.1", "E1.2"),
        claim("P3", builds_on=["P2"]),
        claim("P4", "E1.4"),
    ]
    graph, heard = graph_of(argument(*claims)), hearing(*claims, claim("D1", "E1.4"))

    assert (graph.foundations, graph.critical_path) == (["P1", "P4"], ["P1", "P2", "P3"])
    assert (graph.concentration, graph_of(argument(*STRONG)).concentration) == (0.75, 0.3333)
    assert [(ground.passage_id, ground.claim_ids) for ground in common_ground(heard)] == [
        ("E1.4", ["P4", "D1"])
    ]
    assert load_bearing(heard) == {"P1": 2, "P2": 1, "P3": 0, "P4": 1, "D1": 1}


def score(**heard):
    return stability_of(hearing(*STRONG, *AGAINST, **heard), "proceed", ALL).evidence_score


def test_the_evidence_score_follows_the_witnesses():
    rising = [score(testimony=[finding("P1", found)]) for found in ("overruled", "inconclusive")]
    rising += [
        score(),
        score(testimony=[finding("P1", "sustained", 0.5)]),
        score(testimony=[finding("P1", "sustained", 1)]),
    ]

    assert rising == sorted(set(rising)) and score() == 0.5 == score(unheard=["P1"])


def test_a_narrow_lead_is_fragile_with_its_pivotal_witness_and_a_wide_one_is_stable():
    narrow = hearing(*STRONG, *AGAINST, testimony=[finding("P1", "sustained", 0.2)])
    wide = hearing(*STRONG, AGAINST[0], testimony=[finding("P1", "sustained")])
    fragile, stable = stability_of(narrow, "proceed", ALL), stability_of(wide, "proceed", ALL)

    assert (fragile.label, fragile.pivotal_witnesses) == (
        "fragile",
        ["P1"],
    ) and fragile.low < 0.5 < fragile.high
    assert (stable.label, stable.pivotal_witnesses, stable.agrees_with_ruling) == ("stable", [], True)
    assert stability_of(narrow, "proceed", ALL) == fragile
    assert [stability_of(wide, ruling, ALL).agrees_with_ruling for ruling in ("reject", "undecided")] == [
        False,
        None,
    ]


def ruled(heard, *relied_on):
    return tally("id", [vote(relies_on=list(relied_on))] * 2, heard, [])


def warnings(heard):
    grades = {side: argument_quality(made, ALL) for side, made in heard.arguments.items()}
    return " ".join(contingencies(heard, ruled(heard), stability_of(heard, "proceed", ALL), grades))


def test_stability_and_grades_become_contingencies():
    assert warnings(hearing(*STRONG, AGAINST[0])) == ""
    assert "finding on P1 tips" in warnings(
        hearing(*STRONG, *AGAINST, testimony=[finding("P1", "sustained")])
    )
    assert "losing case is graded F" in warnings(hearing(*STRONG, claim("D1")))
    assert all(part in warnings(hearing(claim("P1"), *AGAINST)) for part in ("lean against", "winning case"))


@pytest.mark.parametrize(
    ("first", "testimony", "check"),
    [
        (STRONG[0], [], "Read E1.txt (line 1)"),
        (claim("P1"), [], "Find a source for P1"),
        (STRONG[0], [finding("P1", "sustained")], "Confirm P1 from a source other than E1.txt"),
        (STRONG[0], [finding("P1", "sustained", passages=["E3.1"])], "Check D1"),
        (
            STRONG[0],
            [finding("P1", "sustained", passages=["E3.1"]), finding("D1", "overruled")],
            "Ask someone",
        ),
    ],
)
def test_even_a_clean_ruling_has_a_next_check(first, testimony, check):
    heard = hearing(first, AGAINST[0], testimony=testimony)

    assert what_would_change(heard, ruled(heard, "P1")).next_check.startswith(check)


def test_coverage_rises_with_an_answer_and_again_with_an_action():
    objection = claim("D1", statement="The resellers may cancel.")
    answer = acts.Response(
        claim_id="D1", objection=objection.statement, response="Renew their contracts first."
    )

    def coverage(responses, action):
        actions = [acts.Action(action=action, due=date(2030, 1, 1))]
        plan = acts.Plan(improved_idea="Go.", responses=responses, actions=actions, tripwires=[])
        return plan_coverage(plan, hearing(STRONG[0], objection)).score

    assert [
        coverage([], "Go."),
        coverage([answer], "Go."),
        coverage([answer], "Sign each reseller's contract."),
    ] == [0, 0.5, 1]
