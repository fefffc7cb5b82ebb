import re

import pytest

from tests.support.records import KINDS
from tests.support.reports import report_of
from verdict_court.exports.compose.wording import percent
from verdict_court.exports.report import Banner, Entry, Heading, PageBreak, Table


def text(report, start=None, stop=None):
    return "\n".join(report.model_copy(update={"blocks": report.blocks[start:stop]}).texts())


def memo(kind):
    report = report_of(kind)
    return text(report, stop=report.blocks.index(PageBreak()))


def under(report, title):
    start = report.blocks.index(Heading(text=title))
    later = [n for n, b in enumerate(report.blocks) if n > start and isinstance(b, Heading) and b.level == 1]
    return text(report, start, later[0])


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
        ("compared", "Option 2 ranks first"),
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
        assert f"{step.due.day} {step.due:%b %Y}\n{step.action}" in page


@pytest.mark.parametrize(
    ("kind", "caution"),
    [
        ("small_steps", "A small model"),
        ("ungrounded", "rests on no passage"),
        ("witnesses_failed", "went unchecked"),
        ("stopped_after_ruling", "stopped after the ruling"),
        ("panel", "In dissent. Against:"),
        ("appealed", "from proceed to reject"),
    ],
)
def test_what_weakens_or_changes_a_ruling_is_on_page_one(kind, caution):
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


def test_overruled_claims_and_assumptions_are_marked():
    case = under(report_of("reject"), "The case for")

    assert "OVERRULED: Encouragingly: Revenue grew" in case
    assert "Acting early usually beats waiting for rivals.\nAssumption" in case


def test_a_comparison_has_a_table_by_criterion_and_every_options_hearing():
    report = report_of("compared_with_a_tie")
    places, _steps, table, *_ = (block for block in report.blocks if isinstance(block, Table))

    assert [row[0] for row in places.rows] == ["1, tied", "1, tied", "3, tied", "3, tied"]
    assert table.header == ["Criterion", "Option 1", "Option 2", "Doing nothing", "Option 3"]
    assert [row[0].lower() for row in table.rows] == [c.lower() for c in report.result.comparison.criteria]
    assert table.rows[0][1:] == ["Strong\nE1.1", "Strong\nE1.1", "Fair\nE1.1", "Fair\nE1.1"]
    for option in (1, 2, 3):
        assert f"P{option}.1" in under(report, f"Option {option}, against doing nothing")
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
    assert [percent(share) for share in (0, 0.004, 0.8, 0.996, 1)] == [
        "0%",
        "under 1%",
        "80%",
        "over 99%",
        "100%",
    ]
