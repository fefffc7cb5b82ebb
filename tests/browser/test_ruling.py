"""Conditions, strikes and a small model's short replies are shown as what they are."""

from playwright.sync_api import expect

from tests.browser.courtroom import audit, button, card, claim, findings, ruling, view
from tests.support import demo, replies

CONDITION = "The two largest resellers renew first."
_EMPTY = """[...document.querySelectorAll("main :is(p, ul, ol, [role=group])")]
    .filter((element) => element.checkVisibility() && !element.textContent.trim())
    .map((element) => element.outerHTML)"""


def test_a_plain_proceed_shows_the_condition_of_a_minority(open_court, open_page, model):
    court = open_court(VERDICT_PANEL="openai:mock,openai:second,openai:third")
    wary = demo.voting("proposition", conditions=[CONDITION])
    model.script("vote", lambda request: wary(request) if request.model == "third" else replies.vote(request))
    page = open_page(base_url=court.url)
    page.goto(f"/trials/{court.trial()['decision']['id']}")
    expect(ruling(page).get_by_role("heading", level=2)).to_contain_text("Proceed")
    expect(ruling(page).get_by_role("group", name="Conditions")).to_contain_text(CONDITION)
    expect(ruling(page)).not_to_contain_text("The votes agree")
    page.close()


def test_a_reviewer_strikes_all_of_a_side(page, court):
    trial = court.start(review="always")
    page.goto(f"/trials/{trial}")
    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text("also withholds that side's opening and answer")
    review.get_by_label("Strike D1").check()
    expect(review.get_by_role("status")).to_have_text("This side's opening and answer will be withheld.")
    for name in ("D2", "D3", "D4"):
        review.get_by_label(f"Strike {name}").check()
    expect(review.get_by_role("status")).to_contain_text("None of its claims will stand")
    button(review, "Approve and vote").click()
    court.wait(trial)

    for address in (f"/trials/{trial}", court.ok("GET", f"/{trial}/share")["share_url"]):
        page.goto(f"{address}/proceedings")
        expect(claim(page, "D4")).to_contain_text("Struck by the reviewer")
        expect(card(page, "Against Defense")).to_contain_text(["Opening withheld", "Answer withheld"])
        expect(card(page, "Against Defense").first).to_contain_text("No claim of the Against side stands")
        expect(card(page, "For Prosecutor").filter(has_text="withheld")).to_have_count(0)
    audit(page)


def test_short_replies_leave_no_empty_boxes(open_court, open_page, model):
    court = open_court(VERDICT_SMALL_STEPS="1")
    model.script("research", lambda request: {"findings": request.default()["findings"]})
    model.script("argument", lambda request: request.default(opening=""))
    page = open_page(base_url=court.url)
    page.goto(f"/trials/{court.trial()['decision']['id']}")
    for name in ("Ruling", "Proceedings"):
        view(page, name)
        expect(findings(page)).to_contain_text("Answered")
        assert page.evaluate(_EMPTY) == []
    expect(page.get_by_text("The research package")).to_have_count(0)
    page.close()
