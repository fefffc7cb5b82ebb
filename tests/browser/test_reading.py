"""A long contract: the estimate, the reading as it happens, and the findings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.courtroom import (
    attach,
    audit,
    button,
    card,
    claim,
    findings,
    point,
    question_field,
    ruling,
    start,
    view,
)
from tests.support import demo
from tests.support.court import MEMO, QUESTION, frames_until


def sign(court):
    uploaded = court.upload("agreement.pdf", demo.contract()).json()
    return court.start(**demo.SIGNING, documents=[], exhibit_ids=[uploaded["exhibit_id"]])


def estimate(page):
    return page.get_by_role("status", name="Estimate")


def test_the_reading_is_watched_and_ends_in_findings(page, court, model):
    demo.read_the_contract(model)
    the_cap = model.hold("reading", lambda request: demo.CAP in request.prompt)
    the_rest = model.hold("reading", lambda request: demo.CAP not in request.prompt)
    writing = model.hold("research")
    trial = sign(court)
    page.goto(f"/trials/{trial}")
    points = page.get_by_role("region", name="Points at issue")
    expect(points.get_by_role("rowheader")).to_have_text([*demo.CLAUSES])
    expect(points).to_contain_text("Who is asking: The Client")
    expect(points).to_contain_text(re.compile(r"0 of \d+ sections read"))

    the_cap.set()
    with court.socket(trial) as socket:
        read = frames_until(socket, "section_read")[-1]["data"]
    expect(points).to_contain_text(f"{read['passages_read']} of {read['passages_total']} passages")
    expect(points).to_contain_text(re.compile(r"Last read: agreement.pdf, pages \d+ to \d+ of 23"))
    expect(point(points, "liability")).to_contain_text(demo.CAP)
    expect(point(points, "Who owns")).to_contain_text("Nothing yet")
    audit(page)

    the_rest.set()
    expect(page.get_by_text("Writing the findings")).to_be_visible()
    expect(points).to_contain_text("The court read all of the record")
    writing.set()
    table = findings(ruling(page))
    expect(table.get_by_role("row")).to_contain_text(["Status", "Answered", "Conflicting", "Not found"])
    expect(table).to_contain_text("The court read all of the record")
    expect(table).not_to_contain_text("Not read")
    button(table, "Quote the passages").click()
    expect(point(table, "notice").locator("blockquote")).to_contain_text(["30 days", "180 days"])
    point(table, "liability").get_by_role("button", name="agreement.pdf, page 14").click()
    expect(page.get_by_role("dialog").locator("mark")).to_contain_text(demo.CAP)


def test_what_was_not_read_is_named_and_never_called_not_found(page, court, model):
    demo.read_the_contract(model, skipping=demo.LAST_PAGE)
    trial = sign(court)
    coverage = court.result(trial)["coverage"]
    for address, offers in ((court.ok("GET", f"/{trial}/share")["share_url"], 0), (f"/trials/{trial}", 1)):
        page.goto(address)
        expect(point(findings(page), "Who owns")).to_contain_text("Not read")
        expect(findings(page)).not_to_contain_text("Not found")
        expect(findings(page)).to_contain_text(
            f"{coverage['passages_read']} of {coverage['passages_total']} passages"
        )
        expect(findings(page).get_by_role("listitem")).to_have_text(coverage["unread"])
        expect(button(page, "Have all of it read")).to_have_count(offers)

    model.script("followup", lambda request: request.default(settled=False))
    page.get_by_label("Follow-up question").fill("Who signs?")
    button(page, "Ask").click()
    expect(page.get_by_role("log")).to_contain_text("Read again for this question")
    expect(page.get_by_role("log").get_by_role("listitem")).to_have_text(coverage["unread"])

    button(page, "Have all of it read").click()
    expect(question_field(page)).to_have_value(demo.SIGNING["question"])
    expect(page.get_by_label("Context")).to_have_value(demo.SIGNING["context"])
    expect(page.get_by_text("Read:")).to_be_visible()
    assert court.events(start(page))[0]["data"]["reading"] == "full"


def test_a_claim_that_denies_a_clause_is_struck_by_the_check(page, court, model):
    demo.read_the_contract(model)
    model.script("argument", demo.denying_the_cap)
    model.script("absence", demo.finding_the_cap)
    trial = sign(court)
    court.wait(trial)
    told = []
    # One page works it out from the events, and the other is told by the Result.
    for address in (f"/trials/{trial}", court.ok("GET", f"/{trial}/share")["share_url"]):
        page.goto(f"{address}/proceedings")
        expect(claim(page, "D1")).to_contain_text("Struck by the check")
        expect(claim(page, "D1").get_by_role("button", name="agreement.pdf, page 14")).to_be_visible()
        expect(claim(page, "D2")).to_contain_text("Looked for in all of the record, and not found")
        told.append(page.get_by_role("region", name="Debate").inner_text())
    assert told[0] == told[1]


@pytest.mark.parametrize("whole", [True, False])
def test_the_form_says_first_that_a_reading_would_be_partial(open_court, open_page, model, whole):
    court = open_court(VERDICT_MODEL="groq:openai/gpt-oss-120b", **model.groq_environment)
    model.hold("framing")
    page = open_page(base_url=court.url)
    page.goto("/")
    attach(page, "agreement.pdf", demo.contract(pages=60))
    expect(page.get_by_text("Read:")).to_be_visible()
    # With the clock stopped, the start comes before the form has asked for an estimate.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    question_field(page).fill(demo.SIGNING["question"])
    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_contain_text("would read only part")
    page.clock.resume()
    expect(estimate(page)).to_contain_text(re.compile(r"The court will read \d+ of [\d,]+ passages"))
    assert court.ok("GET", "/sessions/history")["total"] == 0
    if whole:
        page.get_by_label(re.compile(r"All of it, about \d+ min")).check()
        expect(estimate(page)).to_contain_text("The court will read every passage")
        audit(page)
    with court.socket(start(page)) as socket:
        assert frames_until(socket, "trial_opened")[-1]["data"]["reading"] == ("full" if whole else "auto")
    page.close()


def test_an_estimate_is_asked_for_once_and_its_failure_stops_nothing(page, model):
    asked = []
    page.on("request", lambda request: request.url.endswith("/estimate") and asked.append(request))
    page.goto("/")
    question_field(page).fill(QUESTION)
    page.get_by_label("Context").press_sequentially("Cash is tight.")
    expect(estimate(page)).to_contain_text(re.compile(r"some [\d,]+ tokens.*read every passage"))
    assert [request.post_data_json["context"] for request in asked] == ["Cash is tight."]
    assert model.requests == []

    page.expected_errors.append("status of 503")
    page.route("**/estimate", lambda route: route.fulfill(status=503))
    page.get_by_label("Context").fill("Cash is very tight.")
    expect(estimate(page)).to_have_text("The time and cost could not be estimated. You can still start.")
    start(page)
    expect(ruling(page)).to_be_visible()


def test_a_file_attached_twice_is_one_exhibit(page):
    page.goto("/")
    question_field(page).fill(QUESTION)
    attach(page, "memo.txt", MEMO.encode())
    attach(page, "copy.txt", MEMO.encode())
    expect(page.get_by_text("The same text as memo.txt, so the two are one exhibit")).to_be_visible()
    start(page)
    view(page, "Exhibits")
    expect(card(page, "Exhibits").get_by_role("listitem")).to_have_text([re.compile("memo.txt")])
