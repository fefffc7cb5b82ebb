import json

import pytest
from playwright.sync_api import expect

from tests.browser.courtroom import attach, audit, button, card, ruling, view
from tests.support import demo
from tests.support.court import MEMO, QUESTION, Client
from verdict_court.store import history

EXPORTS = {
    "PDF": (".pdf", b"%PDF"),
    "Word": (".docx", b"PK"),
    "Markdown": (".md", b"#"),
    "JSON": (".json", b"{"),
}


@pytest.fixture
def trial(page, court):
    """The id of a finished trial, which is open in `page`."""
    trial = court.trial()["decision"]["id"]
    page.goto(f"/trials/{trial}")
    return trial


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_the_reports_and_the_record_are_downloaded(page, court, trial):
    button(page, "Export").click()
    for name, (suffix, start) in EXPORTS.items():
        filename, content = saved(page, name)
        assert filename.endswith(suffix) and content.startswith(start)
    assert json.loads(content)["decision"]["id"] == trial
    page.keyboard.press("Escape")
    view(page, "Record")
    filename, content = saved(page, "Download the record")
    assert content == court.get(f"/{trial}/record").content
    command = f"verdict verify {filename} --expect-hash {court.result(trial)['record_hash']}"
    expect(page.locator("code")).to_have_text(command)


def test_a_share_link_opens_the_report_alone_until_it_is_revoked(open_court, open_page):
    court = open_court()
    key = court.run(court.services.stores.keys.create("ana"))
    trial = Client(court.url, key).trial()["decision"]["id"]
    owner, stranger = (open_page(base_url=court.url, signed_in=False) for _ in range(2))
    owner.expected_errors.append("status of 401")
    stranger.expected_errors.append("status of 404")

    owner.goto(f"/trials/{trial}")
    owner.get_by_label("Access key").fill("wrong")
    button(owner, "Sign in").click()
    expect(owner.get_by_role("alert")).to_contain_text("unknown")
    audit(owner)
    owner.get_by_label("Access key").fill(key)
    button(owner, "Sign in").click()
    report = ruling(owner).inner_text()
    expect(owner.get_by_role("link", name="Monitor")).to_have_count(0)
    button(owner, "Share").click()
    button(owner, "Create a link").click()
    link = owner.get_by_label("Share link").input_value()

    stranger.goto(link)
    # Who is asking comes from the context, which a link does not show.
    shown = report.replace("Who is asking: The company's management", "")
    assert shown != report
    expect(ruling(stranger)).to_have_text(shown, use_inner_text=True)
    for name in ("Export", "Share", "Delete", "Appeal", "Ask"):
        expect(button(stranger, name)).to_have_count(0)
    ruling(stranger).get_by_role("button", name="memo.txt").first.click()
    expect(stranger.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)
    assert stranger.locator("mark").inner_text() in MEMO
    stranger.keyboard.press("Escape")
    for name, heading in {"Proceedings": "Debate", "Analysis": "Quality", "Exhibits": "Exhibits"}.items():
        view(stranger, name)
        expect(card(stranger, heading)).to_be_visible()

    button(owner, "Revoke the link").click()
    expect(button(owner, "Create a link")).to_be_visible()
    stranger.reload()
    expect(stranger.get_by_text("revoked")).to_be_visible()
    owner.keyboard.press("Escape")
    button(owner, "Sign out").click()
    expect(owner.get_by_label("Access key")).to_be_visible()


def test_a_follow_up_is_answered_and_kept(page, trial):
    page.get_by_label("Follow-up question").fill("What about churn?")
    button(page, "Ask").click()
    expect(page.get_by_role("log")).to_contain_text("The record says this.")
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("What about churn?")


def test_a_deleted_trial_is_gone(page, trial):
    page.expected_errors.append("status of 404")
    button(page, "Delete").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("No trials yet")).to_be_visible()
    page.goto(f"/trials/{trial}")
    expect(page.get_by_role("heading", name="No such trial")).to_be_visible()


def test_a_stress_test_shows_what_flips_the_ruling(page, model, trial):
    key_claim = "Encouragingly: " + MEMO.split("\n\n")[1]
    model.script(
        "vote", lambda request: None if key_claim in request.prompt else demo.voting("opposite")(request)
    )
    view(page, "Analysis")
    button(page, "Stress this ruling").click()
    probes = card(page, "Stress test").get_by_role("listitem")
    expect(probes.filter(has_text="With nothing changed")).to_contain_text("Holds")
    expect(probes.filter(has_text=key_claim)).to_contain_text("Flips")


def test_a_due_tripwire_leads_to_an_outcome_and_to_calibration(page, court, monkeypatch):
    court.trial()
    later = history.now().replace(year=history.now().year + 4)
    monkeypatch.setattr(history, "now", lambda: later)
    page.goto("/history")
    card(page, "Tripwires due").get_by_role("link", name=QUESTION).click()
    page.get_by_label("It did not hold").check()
    button(page, "Record the outcome").click()
    expect(page.get_by_text("The proposition did not hold.")).to_be_visible()
    view(page, "Calibration")
    expect(card(page, "Reliability")).to_contain_text("0.640")
    view(page, "History")
    expect(page.get_by_text("The proposition did not hold")).to_be_visible()
    expect(card(page, "Tripwires due")).to_have_count(0)


def test_an_appeal_shows_the_passage_that_changed_the_ruling(page, court, model, trial):
    model.script("vote", demo.voting("opposite"))
    button(page, "Appeal").click()
    page.get_by_label("Grounds").fill("The reseller has answered.")
    attach(page, "letter.txt", demo.NEW_FACT.encode())
    button(page, "Preview").click()
    page.keyboard.press("Escape")
    audit(page)
    button(page, "File the appeal").click()
    expect(page.get_by_role("group", name="The passages that made the difference")).to_contain_text(
        demo.NEW_FACT
    )
    page.get_by_role("link", name="Appeal of an earlier trial").click()
    expect(ruling(page)).to_contain_text("Proceed")
    expect(page.get_by_role("list", name="Read this first")).to_contain_text("Overturned on appeal")
    first = page.url
    page.get_by_label("It held").check()
    button(page, "Record the outcome").click()
    expect(button(page, "Remove")).to_be_visible()
    audit(page)
    view(page, "History")
    expect(page.get_by_role("listitem").filter(has_text="Overturned on appeal")).to_have_count(1)
    page.goto(first)
    page.get_by_role("list", name="Read this first").get_by_role("link").click()
    expect(card(page, "How did it turn out?")).to_contain_text("on another trial of this decision")
    button(page, "Remove").click()
    expect(page.get_by_text("The outcome was removed.")).to_be_visible()
    court.ok("DELETE", f"/{trial}")
    page.reload()
    expect(page.get_by_text("Appeal of a deleted trial")).to_be_visible()
