"""Nothing that was typed or started is lost to another view, a reload, Back or a reply that never came."""

from playwright.sync_api import expect

from tests.browser.courtroom import attach, audit, button, card, question_field, ruling, start, view
from tests.support.court import MEMO, QUESTION
from tests.support.loopback import eventually
from tests.support.model import Refusal


def lose_the_next_reply(page, address):
    page.expected_errors.append("ERR_FAILED")
    page.route(address, lambda route: (route.fetch(), route.abort()), times=1)


def files(scope, name="Documents"):
    return scope.get_by_role("list", name=name).get_by_role("listitem")


def trials(court):
    return court.ok("GET", "/sessions/history")["total"]


def test_work_after_the_ruling_is_the_servers(court, model, page):
    page.goto(f"/trials/{court.trial()['decision']['id']}/analysis")
    voting, answering = model.hold("vote"), model.hold("followup")
    model.script("followup", Refusal(402))
    button(page, "Stress this ruling").click()
    expect(page.get_by_text("Voting again.")).to_be_visible()
    view(page, "Ruling")
    field, asking = page.get_by_label("Follow-up question"), card(page, "Ask the court")
    field.fill("Why?")
    button(page, "Ask").click()
    expect(field).to_be_empty()
    field.fill("And the")
    view(page, "Analysis")
    page.reload()
    expect(page.get_by_text("Voting again.")).to_be_visible()
    expect(button(page, "Stress this ruling")).to_have_count(0)
    voting.set()
    expect(page.get_by_text("The ruling changed under")).to_be_visible()
    probes = page.get_by_role("list", name="The ruling under each change").get_by_role("listitem")
    assert len(model.asked("vote")) == 2 + 2 * probes.count()

    page.go_back()
    expect(asking.get_by_role("log")).to_contain_text("Why?The court is answering.")
    answering.set()
    expect(asking.get_by_role("alert")).to_contain_text("then ask again")
    page.reload()
    expect(field).to_have_value("And the")
    model.script("followup", None)
    button(page, "Ask again").click()
    expect(asking.get_by_role("log").get_by_role("button", name="E1.").first).to_be_visible()
    expect(asking.get_by_text("Why?")).to_have_count(1)
    expect(asking.get_by_role("alert")).to_have_count(0)


def test_a_case_outlives_an_example_a_reload_a_lost_reply_and_a_cancellation(court, model, page):
    questions = []
    page.on("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    example = page.get_by_role("button", name="Move orders from PostgreSQL")
    page.goto("/")
    attach(page, "memo.txt", MEMO.encode())
    example.click()
    expect(files(page)).to_contain_text(["Read: 6 passages"])
    button(page, "Remove memo.txt").click()
    example.click()
    expect(files(page)).to_contain_text(["migration-proposal.md", "spike-report.md"])
    page.reload()
    page.get_by_label("Context").fill("Cash is tight.")
    example.click()
    expect(files(page)).to_contain_text(["Read: ", "Read: "])
    expect(page.get_by_label("Context")).to_have_value("Cash is tight.")
    assert len(questions) == 2

    framing = model.hold("framing")
    lose_the_next_reply(page, "**/start")
    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_contain_text("try again")
    page.reload()
    expect(files(page)).to_contain_text(["Read: ", "Read: "])
    first = start(page)
    assert trials(court) == 1

    button(page, "Cancel").click()
    button(page, "Cancel the trial").click()
    framing.set()
    button(page, "File again").click()
    expect(page.get_by_label("Context")).to_have_value("Cash is tight.")
    button(page, "Remove spike-report.md").click()
    attach(page, "memo.txt", MEMO.encode())
    expect(files(page)).to_contain_text(["Read: ", "Read: 6 passages"])
    lose_the_next_reply(page, "**/start")
    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_contain_text("try again")
    question_field(page).fill(QUESTION)
    page.expected_errors.append("status of 409")
    button(page, "Start the trial").click()
    expect(page.get_by_role("alert")).to_contain_text("Your earlier try did start a trial")
    names = [exhibit["name"] for exhibit in court.result(start(page))["exhibits"]]
    assert names == ["Your context", "migration-proposal.md", "memo.txt"] and trials(court) == 3
    assert len(court.result(first)["exhibits"]) == 3


def test_a_review_an_outcome_and_an_appeal_outlive_a_reload(court, page):
    trial = court.start(review="always")
    page.goto(f"/trials/{trial}")
    page.get_by_label("Strike P1").check()
    page.get_by_label("Note to the judge").fill("P1 is out of date.")
    page.reload()
    button(page, "Approve and vote").click()
    review = court.result(trial)["review"]
    assert (review["strike"], review["note"]) == (["P1"], "P1 is out of date.")

    view(page, "Ruling")
    page.get_by_label("It held").check()
    page.get_by_label("What happened").fill("Sales rose.")
    button(page, "Appeal").click()
    page.get_by_label("Grounds").fill("A reseller left.")
    attach(page.get_by_role("dialog"), "letter.txt", b"We end our contract in March.")
    expect(files(page, "New documents")).to_contain_text(["Read: 1 passage"])
    page.reload()
    expect(page.get_by_label("What happened")).to_have_value("Sales rose.")
    for name in ("Record the outcome", "Change", "Keep it as it was"):
        button(page, name).click()
    expect(page.get_by_text("The proposition held.")).to_be_visible()
    button(page, "Appeal").click()
    expect(files(page, "New documents")).to_contain_text(["Read: 1 passage"])
    lose_the_next_reply(page, "**/appeal")
    button(page, "File the appeal").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("try again")
    button(page, "File the appeal").click()
    page.wait_for_url(lambda url: trial not in url)
    assert trials(court) == 2 and "reseller" not in page.evaluate("JSON.stringify(sessionStorage)")

    button(page, "File again").click()
    expect(page.get_by_label("Context")).to_have_value("A reseller left.")
    expect(files(page)).to_contain_text(["Read: 6 passages", "Read: 1 passage"])
    page.expected_errors.append("status of 422")
    court.ok("DELETE", f"/{court.ok('GET', '/sessions/history')['sessions'][0]['session_id']}")
    button(page, "Start the trial").click()
    expect(files(page)).to_contain_text(["Read: 6 passages", "no longer on the server"])
    audit(page)


def test_history_a_timeline_and_a_second_tab_follow_the_trial(court, model, page):
    model.script("framing", Refusal(402))
    trial = court.trial("Should we move to Zürich?")["decision"]["id"]
    history, timeline = page.context.new_page(), page.context.new_page()
    page.goto(f"/trials/{trial}")
    expect(page.get_by_role("region", name="Mistrial")).to_contain_text("Cause: no credit")
    model.script("framing", None)
    voting = model.hold("vote")
    court.ok("POST", f"/{trial}/resume")
    eventually(lambda: model.asked("vote"))
    history.goto("/history")
    timeline.goto(f"/monitor/{trial}")
    listed = history.get_by_role("region", name="Trials").get_by_role("listitem")
    history.get_by_label("Search the trials").press_sequentially("zurich")
    for place in (listed, card(timeline, "Audit log")):
        expect(place).to_contain_text("In session")
    voting.set()

    expect(listed).to_contain_text("Proceed")
    expect(card(timeline, "Audit log")).not_to_contain_text("In session")
    expect(ruling(page)).to_be_visible()
    listed.get_by_role("link").first.click()
    expect(ruling(history)).to_be_visible()
    history.go_back()
    expect(history.get_by_label("Search the trials")).to_have_value("zurich")
    history.goto("/history?q=zurich&page=7&status=none")
    history.wait_for_url("**/history?q=zurich")
    expect(listed).to_have_count(1)

    page.expected_errors.append("status of 404")
    timeline.close()
    court.ok("DELETE", f"/{trial}")
    gone = page.get_by_role("heading", name="No such trial")
    eventually(lambda: page.evaluate("void dispatchEvent(new Event('focus'))") or gone.count())


def test_back_closes_the_top_dialog_and_no_dialog_leaves_a_step_behind(court, page):
    page.goto("/calibration")
    page.goto(f"/trials/{court.trial()['decision']['id']}")
    first, dialogs = page.url, page.locator("dialog[open]")
    button(page, "Appeal").click()
    page.get_by_label("Grounds").fill("A reseller has left.")
    attach(dialogs, "letter.txt", b"Both resellers have cancelled.")
    button(dialogs, "Preview").click()
    for still_open in (2, 1):
        expect(dialogs).to_have_count(still_open)
        page.go_back()
    expect(dialogs).to_have_count(0)
    assert page.url == first

    button(page, "Share").click()
    view(dialogs, "Two sides")
    expect(dialogs.get_by_role("link", name="Two sides")).to_have_attribute("aria-current", "page")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")

    button(page, "Appeal").click()
    button(dialogs, "File the appeal").click()
    page.wait_for_url(lambda url: url != first)
    appeal = page.url
    page.go_back()
    page.wait_for_url(first)
    page.go_forward()
    page.wait_for_url(appeal)

    expect(ruling(page)).to_be_visible()
    page.expected_errors.append("status of 404")
    button(page, "Delete").click()
    button(dialogs, "Delete for good").click()
    for address in ("**/history", first):
        page.wait_for_url(address)
        page.go_back()
    page.wait_for_url("**/calibration")
