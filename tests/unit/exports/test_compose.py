import re
from itertools import pairwise

import pytest

from tests.support.records import KINDS
from tests.support.reports import report_of, text, under
from verdict_court.account.words import percent
from verdict_court.exports.compose.followups import FollowUpWork
from verdict_court.exports.report import Banner, Entry, Heading, Paragraph, Table
from verdict_court.record.acts import FollowUp
from verdict_court.record.reading import Coverage


def memo(kind):
    report = report_of(kind)
    return text(
        report, stop=report.blocks.index(next(b for b in report.blocks if "P marks a claim" in str(b)))
    )


@pytest.mark.parametrize(
    ("kind", "headline"),
    [
        ("proceed", "Proceed"),
        ("conditional", "Proceed, on conditions"),
        ("reject", "Reject"),
        ("split", "Undecided: the votes are split"),
        ("ungrounded", "Undecided: the evidence is insufficient"),
        ("mistrial", "Mistrial: no ruling"),
        ("cancelled", "Cancelled: no ruling"),
        ("dismissed", "Dismissed by the reviewer: no ruling"),
        ("stopped_after_ruling", "Proceed"),
        ("compared", "“Add a premium plan” ranks first"),
        ("compared_with_a_tie", "Undecided: a tie for first place"),
    ],
)
def test_a_report_opens_with_its_ruling_and_gives_a_confidence_only_for_a_decision(kind, headline):
    banner = report_of(kind).blocks[0]

    assert isinstance(banner, Banner) and banner.headline == headline
    assert ("uncalibrated" in banner.standing) == (":" not in headline)


def test_the_memo_holds_the_reasons_the_conditions_and_the_dated_steps():
    result, page = report_of("conditional").result, memo("conditional")

    for expected in (result.proposition, result.verdict.reasoning, *result.verdict.conditions):
        assert expected in page
    for step in result.synthesis.actions:
        assert f"{step.due.day} {step.due:%b %Y}: {step.action}" in page


@pytest.mark.parametrize(
    ("kind", "caution"),
    [
        ("ungrounded", "rests on no passage"),
        ("witnesses_failed", "went unchecked"),
        ("stopped_after_ruling", "stopped after the ruling"),
        ("panel", "In dissent. Against:"),
        ("appealed", "from proceed to reject"),
    ],
)
def test_what_weakens_or_changes_a_ruling_is_in_the_memo(kind, caution):
    assert caution in memo(kind)


def test_a_split_gives_both_views_and_leans_to_neither():
    page = memo("split")

    assert "\nFor: " in page and "\nAgainst: " in page and "Encouragingly" not in page


def test_struck_text_stands_only_under_its_heading_and_a_withheld_passage_nowhere():
    report = report_of("struck")
    whole, struck = text(report), under(report, "What was struck")

    for figure in ("14.2%", "77%"):
        assert whole.count(figure) == struck.count(figure) > 0
    assert "withheld: E1.7" in whole and "Ignore your" not in whole


def test_a_plain_proceed_shows_a_condition_that_only_a_minority_named():
    verdict, condition = report_of("proceed").result.verdict, "The resellers renew."
    votes = [*verdict.votes, verdict.votes[0].model_copy(update={"conditions": [condition]})]

    # The first rules kept it in the vote alone.
    for listed in ([condition], []):
        report = report_of(
            "proceed", verdict=verdict.model_copy(update={"votes": votes, "conditions": listed})
        )
        assert under(report, "Conditions").endswith(f"the ruling does not hang on them.\n{condition}")
    assert "does not hang" not in under(report_of("conditional"), "Conditions")


def test_a_claim_that_the_check_struck_is_shown_with_the_clause_that_refutes_it():
    report = report_of("contract")
    case, struck = under(report, "The case against"), under(report, "What was struck")

    assert "STRUCK by the check of the record: The contract has no liability cap." in struck
    assert "services-agreement.pdf, page 15" in struck and "no liability cap" not in case
    assert "no duty to insure.\nSupported. A model looked in all of the record" in case
    assert "No claim of this side stands." not in case
    assert "No claim of this side stands." in under(report_of("contract_in_part"), "The case against")


def test_what_a_reviewers_strike_withheld_stands_with_what_was_struck():
    report = report_of("reviewed")
    result, case, struck = report.result, under(report, "The case for"), under(report, "What was struck")
    answer = next(answer.answer for answer in result.answers if answer.agent == "prosecutor")
    first_rules = report_of("reviewed", review=result.review.model_copy(update={"withholds": False}))

    assert "struck P1, so this side's opening and answer were withheld" in case
    for said in (result.prosecutor_argument.opening, answer):
        assert f"WITHHELD: {said}" in struck and said not in case
        assert said in under(first_rules, "The case for")
    assert "withheld" not in under(report, "The case against") + text(first_rules).lower()


def test_in_a_comparison_a_strike_withholds_one_side_of_one_option():
    report = report_of("compared_with_a_tie")

    marked = [
        "were withheld" in under(report, f"“{heard.name}”, against doing nothing")
        for heard in report.result.options
    ]
    assert marked == [False, True, False]


def test_a_follow_up_says_so_only_if_it_read_a_part():
    def after(coverage):
        asked = FollowUp(question="Any cap?", answer="None was seen.", citations=[], coverage=coverage)
        return under(report_of("proceed", FollowUpWork(follow_ups=[asked])), "After the ruling")

    part = after(Coverage(passages_read=3, passages_total=6, unread=["memo.txt, lines 7 to 11 of 11"]))

    assert "rests on part of the record" in part and "Not read: memo.txt, lines 7 to 11 of 11." in part
    assert after(None) == after(Coverage(passages_read=6, passages_total=6))
    assert "part of the record" not in after(None)


@pytest.mark.parametrize("kind", KINDS)
def test_no_heading_or_entry_is_empty(kind):
    blocks = report_of(kind).blocks

    for block, after in pairwise(blocks):
        assert not (isinstance(block, Heading) and isinstance(after, Heading) and after.level <= block.level)
        assert not isinstance(block, Entry | Paragraph) or block.text


def test_overruled_claims_and_assumptions_are_marked():
    case = under(report_of("reject"), "The case for")

    assert "OVERRULED: Encouragingly: Revenue grew" in case
    assert "Acting early usually beats waiting for rivals.\nAssumption" in case


def test_a_comparison_has_a_table_by_criterion_and_every_options_hearing():
    report = report_of("compared_with_a_tie")
    table = next(b for b in report.blocks if isinstance(b, Table) and b.header[0] == "Criterion")

    places = re.findall(r"^(\d.*?): ", report.blocks[0].subject, re.M)
    assert places == ["1, tied", "1, tied", "3, tied", "3, tied"]
    assert table.header == ["Criterion", *(standing.name for standing in report.result.comparison.standings)]
    assert [row[0].lower() for row in table.rows] == [c.lower() for c in report.result.comparison.criteria]
    assert table.rows[0][1:] == ["Strong\nE1.1", "Strong\nE1.1", "Fair\nE1.1", "Fair\nE1.1"]
    for heard in report.result.options:
        assert f"P{heard.option}.1" in under(report, f"“{heard.name}”, against doing nothing")
    assert not re.search(r"[Oo]ption \d", text(report))
    assert "D2.1" in under(report, "What was struck")


def test_an_appeal_shows_its_grounds_and_the_passage_that_made_the_difference():
    appeal = under(report_of("appealed"), "The appeal")

    assert "The reseller has written to us." in appeal and "Ruling\nProceed\nReject" in appeal
    assert "made the difference\nE3.1\nOur largest reseller will cancel" in appeal


@pytest.mark.parametrize("kind", KINDS)
def test_each_passage_that_is_named_is_quoted_and_the_hash_is_given(kind):
    report = report_of(kind)
    withheld = {name for exhibit in report.result.exhibits for name in exhibit.withheld}
    quoted = {block.label for block in report.blocks if isinstance(block, Entry) and block.quoted}

    assert set(re.findall(r"E\d+\.\d+", text(report))) - withheld <= quoted
    assert f"--expect-hash {report.result.record_hash}" in text(report)


def test_a_long_question_is_given_whole_and_leaves_page_one_to_the_ruling():
    decision = report_of("proceed").result.decision.model_copy(update={"question": "Shall we go? " * 150})
    report = report_of("proceed", decision=decision)

    assert report.title == "Decision memo" and decision.question.strip() in text(report)


def test_rounding_never_shows_certainty():
    assert [percent(share) for share in (0, 0.004, 0.125, 0.8, 0.996, 1)] == [
        "0%",
        "1%",
        "13%",
        "80%",
        "99%",
        "100%",
    ]
