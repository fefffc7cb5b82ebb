"""The page shows what was checked, and gives the account that the reports give."""

from playwright.sync_api import expect

from tests.browser.courtroom import audit, button, card, claim, findings, ruling, view
from tests.support import checked
from tests.support.demo import voting


def test_checks_and_queries_show_live_and_on_a_link(page, court, model):
    checking = model.hold("check")
    trial = checked.hold_checked_trial(court, model, review="always")
    page.goto(f"/trials/{trial}")
    expect(claim(page, "D1")).to_contain_text("Not checked yet")
    checking.set()

    review = page.get_by_role("region", name="Review")
    expect(claim(review, "D1")).to_contain_text("Struck by the check")
    expect(review.get_by_role("group", name="Its answer to the judge")).to_have_count(2)
    expect(review).to_contain_text("a struck claim's passages stay in evidence")
    review.get_by_label("Note to the judge").fill("Mind the resellers.")
    button(review, "Approve and vote").click()
    court.wait(trial)

    for address in (court.ok("GET", f"/{trial}/share")["share_url"], f"/trials/{trial}"):
        page.goto(f"{address}/proceedings")
        expect(claim(page, "P1").get_by_role("group", name="follows")).to_contain_text(checked.FOLLOWS)
        expect(claim(page, "P1")).to_contain_text("180000-60000 = 120,000")
        expect(claim(page, "P1")).to_contain_text("Code matched its figures and ran its sum. A model read it")
        expect(claim(page, "D1").get_by_role("blockquote")).to_contain_text("among the small accounts")
        expect(claim(page, "D2")).to_contain_text("Assumption")
        expect(claim(page, "D2").get_by_role("group", name="Not shown by")).to_contain_text("E1.2")
        expect(claim(page, "D3")).to_contain_text("Unchecked")
        audit(page)
        view(page, "Ruling")
        expect(ruling(page)).to_contain_text(
            "A person reviewed the case before the vote and gave the judge a note"
        )
        expect(findings(page).get_by_role("row").filter(has_text=checked.DOUBTED)).to_contain_text("Doubted")
        expect(card(page, "Next steps")).to_contain_text("Proposed, and not from the record: 90 days")
        findings(page).get_by_role("button", name="Query of accounts.csv").click()
        for text in (checked.ASKS, checked.SQL, f"small accounts: {checked.SMALL}", "typed by a model"):
            expect(page.get_by_role("dialog")).to_contain_text(text)
        expect(page.get_by_role("dialog")).to_contain_text(
            f"It counted {checked.SMALL} of 600 rows. No row was"
        )

    court.ok("POST", f"/{trial}/followup", json={"question": "What is the most seats?"})
    page.goto(f"/trials/{trial}")
    card(page, "Ask the court").get_by_role("button", name="Query of accounts.csv").click()
    expect(page.get_by_role("dialog")).to_contain_text("SELECT max(seats)")
    audit(page)


def test_the_page_has_the_reports_day_and_chance_and_warns_of_a_stress_test(court, open_page, model):
    model.script("vote", voting("proposition", 0.875))
    trial = court.trial()["decision"]["id"]
    day = court.ok("GET", f"/{trial}/account")["day"]
    # At any hour, one of the two has another day than UTC.
    for zone in ("Pacific/Pago_Pago", "Pacific/Kiritimati"):
        page = open_page(base_url=court.url, timezone_id=zone)
        page.goto(f"/trials/{trial}")
        expect(page.get_by_role("main")).to_contain_text(day)
    expect(ruling(page).get_by_role("group", name="Chance that the proposition is right")).to_contain_text(
        "88%"
    )

    model.script("vote", voting("proposition", 0.55, conditions=["The resellers renew."]))
    view(page, "Analysis")
    button(page, "Stress this ruling").click()
    expect(card(page, "Stress test")).to_contain_text("Changes")
    expect(card(page, "Stress test")).not_to_contain_text("Holds")
    view(page, "Ruling")
    expect(ruling(page)).to_contain_text("From a later stress test")

    court.ok("POST", f"/{trial}/followup", json={"question": "Could we let Thackeray go?"})
    button(page, "Export").click()
    page.get_by_role("switch", name="Include private additions").click()
    with page.expect_download() as download:
        button(page, "Markdown").click()
    assert "Thackeray" in download.value.path().read_text()
