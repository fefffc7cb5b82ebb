"""No score looks better because a check failed, or because less was read."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.hearings import argument, claim, finding, passage
from verdict_court.analysis.plan import plan_coverage, strength_of
from verdict_court.analysis.quality import argument_quality, research_quality
from verdict_court.analysis.stability import stability_of
from verdict_court.record import acts
from verdict_court.record.checks import FactCheck
from verdict_court.record.exhibits import ExhibitSummary
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Coverage, Point
from verdict_court.record.result import as_examined

NAMES = ["P1", "P2", "P3", "D1", "D2", "D3"]
EXHIBITS = [ExhibitSummary(id="E1", name="a", origin="file", url=None, passage_count=20, sha256="")]
CHECKS = ["supported", "contradicted", "not_shown", "unchecked"]

fact = st.fixed_dictionaries(
    {
        "passages": st.lists(st.sampled_from(["E1.1", "E1.2", "E1.3"]), max_size=2, unique=True),
        "statement": st.sampled_from(["Sales grew 10%.", "The resellers may cancel."]),
        "confidence": st.sampled_from([0.3, 0.6, 0.9]),
        "check": st.sampled_from(["supported"] * 4 + CHECKS),
        "witness": st.sampled_from([None, None, "sustained", "overruled", "inconclusive", "unheard"]),
        "answered": st.booleans(),
    }
)
cases = st.fixed_dictionaries(
    {
        "facts": st.fixed_dictionaries(dict.fromkeys([*NAMES, "F1", "F2"], fact)),
        "read": st.sampled_from([20, 20, 19, 12]),
        "unread": st.just([]),
        "strikes": st.booleans(),
    }
)


def hearing_of(case):
    facts = {name: case["facts"][name] for name in NAMES}
    checks = [
        FactCheck(subject=name, status=f["check"], by="model", strikes=case["strikes"])
        for name, f in facts.items()
        if f["passages"]
    ]
    struck = {check.subject for check in checks if check.is_against and check.strikes}
    called = {name: f["witness"] for name, f in facts.items() if f["witness"] and name not in struck}
    testimony = [finding(name, found) for name, found in called.items() if found != "unheard"]
    made = [
        claim(n, *f["passages"], statement=f["statement"], confidence=f["confidence"])
        for n, f in facts.items()
    ]
    sides = [as_examined(argument(*own), testimony, None, checks) for own in (made[:3], made[3:])]
    unheard = [name for name, found in called.items() if found == "unheard"]
    return Hearing(arguments={side.agent: side for side in sides}, testimony=testimony, unheard=unheard)


def scores(case):
    """Those that are better when higher, and the stability."""
    heard = hearing_of(case)
    coverage = Coverage(passages_read=case["read"], passages_total=20, unread=case["unread"])
    points = [
        Point(
            question="So?",
            status="answered" if f["passages"] else "not_found" if coverage.whole else "not_read",
            finding=f["statement"],
            citations=[passage(name).cite() for name in f["passages"]],
            check=f["check"] if f["passages"] else "unchecked",
        )
        for f in (case["facts"]["F1"], case["facts"]["F2"])
    ]
    grades = {
        s: argument_quality(a, coverage, heard.testimony, heard.unheard) for s, a in heard.arguments.items()
    }
    grades["research"] = research_quality(points, EXHIBITS, coverage)
    answers = [
        acts.Response(claim_id=c.id, objection=c.statement, response="Renew first.")
        for c in heard.objections
        if case["facts"][c.id]["answered"]
    ]
    actions = [acts.Action(action="Ask the resellers to renew.", due=date(2030, 1, 1))]
    plan = acts.Plan(improved_idea="Go.", responses=answers, actions=actions, tripwires=[])
    found = {name: grade.score for name, grade in grades.items()}
    found |= {
        (n, d.name): d.score for n, grade in grades.items() for d in grade.dimensions if d.score is not None
    }
    found["strength"] = strength_of(plan_coverage(plan, heard), heard, grades["research"])
    return found, stability_of(heard, "proceed", coverage)


def changed(case, name, **fields):
    return case | {"facts": case["facts"] | {name: case["facts"][name] | fields}}


def none_higher(after, before):
    assert {
        name: (before[name], after[name]) for name in before.keys() & after if after[name] > before[name]
    } == {}


def no_steadier(after, before):
    assert after.evidence_score == before.evidence_score and after.holds <= before.holds
    assert after.low <= before.low and after.high >= before.high


@settings(max_examples=120)
@given(cases, st.sampled_from([*NAMES, "F1"]), st.sampled_from(CHECKS[1:]))
def test_a_fact_that_fails_its_check_raises_no_grade_and_not_its_own_side(case, name, failed):
    (before, steady), (after, shaken) = (scores(changed(case, name, check=c)) for c in ("supported", failed))

    none_higher(after, before)
    assert (shaken.evidence_score - steady.evidence_score) * (1 if name[0] == "P" else -1) <= 0
    if failed == "unchecked":
        no_steadier(shaken, steady)


@settings(max_examples=60)
@given(cases, st.sampled_from([*NAMES, "F1"]), st.sampled_from(CHECKS[:3]))
def test_a_check_that_could_not_run_grades_no_better_than_any_that_did(case, name, found):
    case = changed(case, name, witness=None, answered=False)

    none_higher(
        scores(changed(case, name, check="unchecked"))[0], scores(changed(case, name, check=found))[0]
    )


@settings(max_examples=60)
@given(cases, st.sampled_from(NAMES), st.sampled_from([None, "sustained", "overruled", "inconclusive"]))
def test_a_witness_that_failed_is_no_better_than_any_that_was_heard(case, name, found):
    case = changed(case, name, answered=False)
    (before, steady), (after, shaken) = (scores(changed(case, name, witness=w)) for w in (found, "unheard"))

    none_higher(after, before)
    if found is None:
        no_steadier(shaken, steady)


@settings(max_examples=60)
@given(cases, st.integers(0, 12), st.sampled_from([[], ["scan.pdf: Page 2 is a picture."]]))
def test_reading_less_raises_nothing(case, fewer, unread):
    (before, steady), (after, shaken) = (
        scores(case),
        scores(case | {"read": case["read"] - fewer, "unread": unread}),
    )

    none_higher(after, before)
    no_steadier(shaken, steady)


def test_a_wide_lead_is_not_stable_on_half_of_the_record_or_on_unchecked_claims():
    def label(check, read):
        made = [claim(f"P{n}", f"E1.{n}", check=check) for n in (1, 2, 3)]
        heard = Hearing(arguments={"prosecutor": argument(*made), "defense": argument(claim("D1"))})
        return stability_of(heard, "proceed", Coverage(passages_read=read, passages_total=20)).label

    assert [label("supported", 20), label("supported", 10), label("unchecked", 20)] == [
        "stable",
        "fragile",
        "fragile",
    ]
