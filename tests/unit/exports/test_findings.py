import re

import pytest

from tests.support.reports import CAP, INSURANCE, docx_text, pdf_pages, report_of, text, under
from verdict_court.account import words
from verdict_court.exports import markdown, pdf, word
from verdict_court.exports.compose.findings import IN_FULL
from verdict_court.exports.report import Heading, Table
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Coverage


def table_of(report):
    return next(b for b in report.blocks if isinstance(b, Table) and b.header[0] == "Point at issue")


def test_the_table_can_be_used_without_the_rest():
    report = report_of("contract")
    rows, section = table_of(report).rows, under(report, IN_FULL)

    assert [row[0] for row in rows] == [
        f"{n}. {p.question}" for n, p in enumerate(report.result.points, 1)
    ] and len(rows) == 8
    assert rows[0][1:3] == [CAP, "Answered\nChecked by code"] and re.fullmatch(
        r"page 15 \(E2\.\d+\)", rows[0][3]
    )
    assert rows[1][2].startswith("Conflicting") and re.findall(r"page (\d+)", rows[1][3]) == ["4", "18"]
    for part in ("Who is asking: The Client", "read all of the record", "is in services-agreement.pdf"):
        assert part in section


def test_not_read_never_looks_like_not_found():
    whole, part = report_of("contract"), report_of("contract_in_part")
    silent, unread = table_of(whole).rows[4], table_of(part).rows[4]

    assert (silent[0], silent[2], table_of(whole).warnings) == (f"5. {INSURANCE}", "Not found", [])
    assert (unread[0], unread[2], table_of(part).warnings) == (f"5. {INSURANCE}", "NOT READ", [4])
    assert "Not read: services-agreement.pdf, pages 16 to 23 of 23." in under(part, IN_FULL)
    assert "all of the record" not in under(part, IN_FULL).lower()


def test_the_coverage_is_not_given_twice():
    report = report_of("contract_in_part")

    assert text(report).count("The court read") == 1
    assert "Part of the record was not read" in text(report, stop=2)


@pytest.mark.parametrize("kind", ["contract", "contract_compared", "appealed", "mistrial"])
def test_the_findings_are_in_every_format(kind):
    report = report_of(kind)
    written = [markdown.write(report).decode(), docx_text(word.write(report))]

    assert report.result.points
    assert all(point.question in content for point in report.result.points for content in written)


@pytest.mark.parametrize(("kind", "repeats"), [("contract", 1), ("contract", 3), ("contract_compared", 2)])
def test_page_one_holds_the_whole_memo_however_long_the_findings_are(kind, repeats):
    result = report_of(kind).result
    points = [p.model_copy(update={"finding": " ".join([p.finding] * repeats)}) for p in result.points]
    verdict = result.verdict.model_copy(
        update={"conditions": ["The Supplier lifts the cap on its liability."]}
    )
    first, second, *_ = pdf_pages(pdf.write(report_of(kind, points=points, verdict=verdict)))

    for part in (
        "Why",
        "Findings",
        "Conflicting: ",
        f"{INSURANCE} Not found",
        "lifts the cap",
        "Later pages set",
    ):
        assert part in first
    assert all(step.action in first for step in result.synthesis.actions) and second.startswith(IN_FULL)


def test_a_finding_whose_words_were_all_struck_points_to_its_source():
    point = report_of("contract").result.points[0].model_copy(update={"finding": ""})

    assert "Read its source" in table_of(report_of("contract", points=[point])).rows[0][1]


def test_sources_name_each_exhibit_and_each_place_once():
    places = [
        ("E1.1", "a.pdf", "page 1"),
        ("E2.5", "b.txt", "line 9"),
        ("E1.2", "a.pdf", "page 1"),
        ("E1.9", "a.pdf", "page 3"),
    ]
    cited = [
        Citation(passage_id=name, exhibit=exhibit, locator=place, quote="") for name, exhibit, place in places
    ]

    assert words.where(cited) == ["a.pdf, page 1 (E1.1, E1.2)", "page 3 (E1.9)", "b.txt, line 9 (E2.5)"]


def test_a_page_that_is_only_a_picture_keeps_a_record_from_counting_as_all_read():
    coverage = Coverage(passages_read=5, passages_total=5, unread=["scan.pdf: Page 2 is a picture."])

    assert words.how_much_was_read(coverage).endswith(
        "5 of 5 passages. Not read: scan.pdf: Page 2 is a picture."
    )


def test_a_trial_from_before_there_were_findings_keeps_its_key_data_and_its_coverage():
    report = report_of("contract_in_part", points=[], asker="")

    assert Heading(text="Findings") not in report.blocks
    assert CAP.rstrip(".") in under(report, "Background")
    assert "The court read" in text(report, stop=2) and "The court read" in under(report, "Exhibits")
