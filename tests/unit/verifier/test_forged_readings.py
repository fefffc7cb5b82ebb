"""A forger claims more reading than took place, so that "there is none" may stand."""

import re

import pytest

from tests.support.forgery import copies, events, failed_checks, proof_of, resealed
from tests.support.records import CAP, parsed


def reading_of(record):
    return events(record, "reading_complete")[0]["data"]


def sections(record, prefix):
    return [e for e in events(record, "act_accepted", kind="Pointers") if e["data"]["act"].startswith(prefix)]


def change_point(record, number, **changes):
    for research in copies(record, events(record, "research_complete")[0]):
        research["points"][number] |= changes


def change_check(record, **changes):
    for check in copies(record, events(record, "absence_checked")[0]):
        check |= changes


def failed(record):
    return failed_checks(resealed(record, rederive=True))


@pytest.mark.parametrize("change", ["count", "total", "unread", "all", "ids"])
def test_a_partial_reading_cannot_be_called_more_than_it_was(change):
    record = parsed("read_in_part")
    reading = reading_of(record)
    read, total = reading["coverage"]["passages_read"], reading["coverage"]["passages_total"]
    reading["coverage"] |= {
        "count": {"passages_read": read + 1},
        "total": {"passages_total": read},
        "unread": {"unread": []},
    }.get(change, {"passages_read": total, "unread": []})
    if change == "ids":
        planned = events(record, "reading_planned")[0]["data"]["sections"]
        reading["read"] = list(
            {*reading["read"], *(n for section in planned for n in section["passage_ids"])}
        )

    assert proof_of(resealed(record, rederive=True)).failure_reason == "reading_overstated"


@pytest.mark.parametrize(
    "reworded",
    [
        lambda lines: [
            re.sub(r"\d+(?= of \d+$)", lambda last: str(int(last[0]) - 1), line) for line in lines
        ],
        lambda lines: [re.sub(r"(?<= of )\d+$", "9999", line) for line in lines],
        lambda lines: [f"{line} (boilerplate)" for line in lines],
        lambda lines: [*lines, "annex.pdf"],
    ],
    ids=["fewer pages", "a longer file", "a comment", "another file"],
)
def test_the_pages_that_are_named_as_unread_are_those_that_were(reworded):
    record = parsed("read_in_part")
    coverage = reading_of(record)["coverage"]
    coverage["unread"] = reworded(coverage["unread"])

    assert failed(record) == {"coverage"}


def test_a_section_does_not_count_without_its_call():
    record = parsed("in_sections")
    record["events"].remove(events(record, "model_call", act="read:1")[0])

    assert "replies" in failed(record)


def test_a_passage_does_not_count_unless_it_stood_in_the_prompt():
    record = parsed("in_sections")
    for call in events(record, "model_call"):
        if call["data"]["act"].startswith("read:"):
            call["data"]["messages"][1]["content"] = call["data"]["messages"][1]["content"].replace(CAP, "")

    assert failed(record) == {"replies"}


def test_a_short_record_is_read_only_as_far_as_it_was_shown():
    record = parsed("proceed")
    [accepted] = events(record, "act_accepted", kind="Research")
    for event in (accepted, *events(record, "model_call", act=accepted["data"]["act"])):
        event["data"]["passage_ids"].pop()

    assert "coverage" in failed(record)


def test_an_appeal_cannot_keep_a_reading_that_was_for_other_points():
    record = parsed("appealed_in_sections")
    record["events"][0]["data"]["appeal"]["framing"]["points"][0] = "Who signs?"

    assert "coverage" in failed(record)


def test_pages_that_are_pictures_cannot_be_hidden():
    record = parsed("partly_illegible")
    reading_of(record)["coverage"]["unread"] = []

    assert failed(record) == {"coverage"}


def test_the_reading_cannot_be_left_out():
    record = parsed("read_in_part")
    record["events"].remove(events(record, "reading_complete")[0])

    assert "coverage" in failed(record)


def test_what_a_reader_pointed_at_cannot_be_dropped():
    record = parsed("absence_refuted")
    reading_of(record)["found"][0] = []
    assert failed(record) == {"coverage"}

    for section in sections(record, "read:"):
        section["data"]["value"]["found"][0] = []
    assert failed(record) == {"coverage", "replies"}


@pytest.mark.parametrize("kind", ["read_in_part", "partly_illegible"])
def test_a_point_is_not_found_only_where_all_was_read(kind):
    record = parsed(kind)
    change_point(record, 1, status="not_found")

    assert failed(record) == {"findings"}


def test_a_point_is_not_found_only_if_its_passages_were_looked_at():
    record = parsed("in_sections")
    [accepted] = events(record, "act_accepted", kind="Research")
    cited = {c["passage_id"] for point in accepted["data"]["value"]["points"] for c in point["citations"]}
    pointed = min(set(reading_of(record)["found"][1]) - cited)
    for event in (accepted, *events(record, "model_call", act=accepted["data"]["act"])):
        event["data"]["passage_ids"].remove(pointed)

    assert failed(record) == {"findings"}


def test_a_finding_cannot_be_turned_into_not_found():
    record = parsed("in_sections")
    change_point(record, 0, status="not_found", finding="", citations=[])

    assert "replies" in failed(record)


def test_a_finding_cannot_lose_its_passages_or_its_place():
    record = parsed("in_sections")
    change_point(record, 1, status="answered")
    assert failed(record) == {"findings"}

    record = parsed("in_sections")
    for research in copies(record, events(record, "research_complete")[0]):
        research["points"].pop()
    assert failed(record) == {"findings", "facts"}


@pytest.mark.parametrize("event_type", ["research_complete", "section_read", "absence_checked"])
def test_what_the_reading_quotes_is_in_the_exhibit(event_type):
    record = parsed("absence_refuted")
    for event in events(record, event_type):
        for data in copies(record, event):
            cited = [*data.get("found", []), *(item["citations"] for item in data.get("points", []))]
            for citation in (c for group in [*cited, data.get("citations", [])] for c in group):
                citation["quote"] += " Or so."

    assert proof_of(resealed(record, rederive=True)).failure_reason == "quote_not_in_exhibit"


@pytest.mark.parametrize("kind", ["in_sections", "compared_in_sections"])
def test_a_claim_of_absence_cannot_stand_without_its_check(kind):
    record = parsed(kind)
    checked = events(record, "absence_checked")[-1]
    record["events"].remove(checked)
    record["events"].remove(events(record, "act_accepted", value=checked["data"])[0])

    assert failed(record) == {"absence"}


def test_a_claim_cannot_escape_its_check_by_no_longer_saying_what_is_absent():
    record = parsed("in_sections")
    for argument in copies(record, events(record, "defense_complete")[0]):
        argument["claims"][0]["absent"] = None
    gone = [*events(record, "absence_checked"), *events(record, "act_accepted", kind="AbsenceCheck")]
    record["events"] = [event for event in record["events"] if event not in gone]

    assert "replies" in failed(record)


@pytest.mark.parametrize("kind", ["read_in_part", "partly_illegible"])
def test_a_check_of_a_part_cannot_pass_for_one_of_the_whole(kind):
    record = parsed(kind)
    change_check(record, status="not_found")

    assert "absence" in failed(record)


def test_a_check_needs_every_section_of_its_own_reading():
    record = parsed("in_sections")
    record["events"].remove(sections(record, "check:")[0])

    assert failed(record) == {"absence"}


def test_a_check_that_found_the_clause_cannot_be_turned_around():
    record = parsed("absence_refuted")
    change_check(record, status="not_found", finding="", citations=[])

    assert "replies" in failed(record)


def test_a_check_cannot_be_published_as_other_than_it_was_accepted():
    record = parsed("in_sections")
    events(record, "absence_checked")[0]["data"]["status"] = "not_read"

    assert "acts" in failed(record)
