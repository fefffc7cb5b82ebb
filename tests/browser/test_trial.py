import json
import re

from playwright.sync_api import expect

from tests.browser.courtroom import (
    attach,
    audit,
    button,
    card,
    claim,
    expect_act,
    question_field,
    ruling,
    start,
    view,
)
from tests.support import demo
from tests.support.court import MEMO, QUESTION, Process
from tests.support.documents import make_pdf
from tests.support.loopback import eventually
from tests.support.model import Refusal

FILLER = [f"Item {number} of the minutes was noted." for number in range(24)]


def test_a_trial_is_filed_watched_checked_and_reviewed(page, court, model):
    model.script("argument", demo.inventing)
    arguing, examining = model.hold("argument"), model.hold("examination")
    page.goto("/")
    question_field(page).fill(QUESTION)
    attach(page, "memo.pdf", make_pdf(["\n\n".join(FILLER), MEMO]))
    expect(page.get_by_text("Read:")).to_be_visible()
    page.get_by_role("switch", name="Review before the vote").click()
    trial = start(page)

    expect_act(page, "Debate")
    expect(page.get_by_text("Preparing its case")).to_have_count(2)
    left, right = (card(page, side).bounding_box() for side in ("For Prosecutor", "Against Defense"))
    assert left["x"] < right["x"] and left["y"] == right["y"]
    arguing.set()
    expect_act(page, "Cross-Examination")
    expect(card(page, "Against Defense")).to_contain_text("Objection")
    expect(claim(page, "D3")).to_contain_text("Struck")
    expect(claim(page, "D3").get_by_text(demo.INVENTED)).to_have_css("text-decoration-line", "line-through")
    expect(claim(page, "P4")).to_contain_text("Assumption")
    audit(page)

    before = page.get_by_role("region", name="Debate").inner_text()
    page.reload()
    expect(page.get_by_role("region", name="Debate")).to_have_text(before, use_inner_text=True)

    citation = claim(page, "P1").get_by_role("button", name="memo.pdf, page 2")
    citation.focus()
    page.keyboard.press("Enter")
    exhibit = page.get_by_role("dialog", name="memo.pdf")
    expect(exhibit).to_contain_text(FILLER[-1])
    expect(exhibit.locator("mark")).to_have_text(citation.get_attribute("title"))
    expect(exhibit.locator("mark")).to_be_in_viewport()
    audit(page)
    page.keyboard.press("Escape")
    expect(citation).to_be_focused()

    examining.set()
    review = page.get_by_role("region", name="Review")
    expect(claim(review, "P1")).to_contain_text("Sustained")
    review.get_by_label("Strike P2").check()
    review.get_by_label("Note to the judge").fill("Cash is tight.")
    view(page, "Exhibits")
    page.get_by_role("link", name="your review").click()
    button(review, "Approve and vote").click()
    expect(ruling(page)).to_contain_text("Proceed")
    expect(claim(page, "P2")).to_contain_text("Struck by the reviewer")
    result = court.result(trial)
    assert result["review"] == {
        "action": "approve",
        "note": "Cash is tight.",
        "strike": ["P2"],
        "withholds": True,
    }
    expect(page.get_by_text(f"{result['usage']['tokens']:,} tokens")).to_be_visible()


def test_the_page_follows_a_trial_through_a_restart_of_the_server(model, tmp_path, open_page):
    examining = model.hold("examination")
    with Process(tmp_path, model.environment) as server:
        trial = server.ready().start()
        page = open_page(base_url=server.url)
        page.expected_errors += ["WebSocket connection", "net::ERR_"]
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.goto(f"/trials/{trial}")
        expect_act(page, "Cross-Examination")
    expect(page.get_by_text("The connection was lost")).to_be_visible()
    examining.set()
    with Process(tmp_path, model.environment, port=server.port) as server:
        usage = server.ready().result(trial)["usage"]
        expect(ruling(page)).to_contain_text("Proceed")
        expect(page.get_by_text("The connection was lost")).to_have_count(0)
        view(page, "Proceedings")
        expect(page.get_by_text(f"{usage['tokens']:,} tokens")).to_be_visible()
        expect(page.get_by_role("article")).to_have_count(8)
        assert not sockets[-1].endswith("after=0")
        page.close()


def test_two_trials_stay_whole_and_apart(page, court, model):
    first = court.trial("Should we open a shop in Lyon?")
    model.script("vote", demo.voting("opposite"))
    second = court.trial("Should we close the shop in Turin?")

    def expect_whole(result, other):
        expect(page.get_by_role("heading", level=1)).to_have_text(result["decision"]["question"])
        expect(ruling(page).get_by_role("heading", level=2)).to_contain_text(
            result["verdict"]["ruling"].title()
        )
        view(page, "Proceedings")
        expect(page.get_by_role("article")).to_have_count(8)
        expect(page.get_by_text(f"{result['usage']['tokens']:,} tokens")).to_be_visible()
        expect(page.get_by_role("main")).not_to_contain_text(other["proposition"])

    page.goto("/history")
    for result, other in ((first, second), (second, first), (first, second)):
        view(page, "History")
        page.get_by_role("link", name=result["decision"]["question"]).click()
        expect_whole(result, other)
    page.reload()
    expect_whole(first, second)


def test_a_mistrial_shows_its_cause_and_is_resumed(page, court, model):
    model.script("vote", Refusal(401, "Invalid API Key"))
    result = court.trial()
    page.goto(f"/trials/{result['decision']['id']}")
    mistrial = page.get_by_role("region", name="Mistrial")
    expect(mistrial).to_contain_text(result["failure"]["cause"])
    expect(mistrial).to_contain_text(result["failure"]["remedy"])
    expect(ruling(page)).to_have_count(0)
    model.script("vote", None)
    button(mistrial, "Resume").click()
    expect(card(page, "Next steps")).to_be_visible()
    page.reload()
    expect(ruling(page)).to_contain_text("Proceed")
    expect(mistrial).to_have_count(0)


def test_a_wait_for_quota_is_shown_and_the_trial_can_be_cancelled(page, court, model):
    model.script("examination", Refusal(429, "Rate limit reached", headers={"retry-after": "50"}))
    trial = court.start()
    page.goto(f"/trials/{trial}")
    expect(page.get_by_text("Judge waits for mock")).to_contain_text(re.compile(r"Next try in \d+ s"))
    button(page, "Cancel").click()
    button(page, "Cancel the trial").click()
    expect(page.get_by_text("The trial was cancelled, so there is no ruling")).to_be_visible()
    expect(page.get_by_text("Judge waits for mock")).to_have_count(0)
    assert court.status(trial) == "cancelled"


def test_a_failed_witness_leaves_a_visible_gap(page, court, model):
    model.script("testimony", "No comment.")
    page.goto(f"/trials/{court.trial()['decision']['id']}")
    expect(ruling(page)).to_contain_text("went unchecked")
    view(page, "Proceedings")
    expect(page.get_by_text("Failed: no witness was heard")).to_have_count(3)
    expect(page.get_by_text("Sustained", exact=True)).to_have_count(0)


def test_a_dismissed_case_has_no_ruling(page, court):
    page.goto(f"/trials/{court.start(review='always')}")
    button(page, "Dismiss").click()
    button(page, "Dismiss the case").click()
    expect(page.get_by_text("The reviewer dismissed the case, so there is no ruling")).to_be_visible()


def test_the_pipeline_shows_live_status_and_the_witnesses_called(page, court, model):
    testifying = model.hold("testimony")
    page.goto(f"/trials/{court.start()}/record")
    witness = page.get_by_role("listitem").filter(has_text="Data witness on P1")
    expect(witness).to_contain_text("Running")
    testifying.set()
    expect(witness).to_contain_text("Complete")
    expect(page.get_by_role("listitem").filter(has_text="Human review")).to_contain_text("Skipped")
    expect(page.get_by_text("Every check passed")).to_be_visible()


def test_a_model_download_shows_its_progress(page, court, model):
    model.hold("framing")
    trial = court.start()
    eventually(lambda: model.asked("framing"))
    download = {"model": "tiny", "step": "download", "done_bytes": 250_000_000, "total_bytes": 1_000_000_000}

    def relay(socket):
        def on_frame(frame):
            socket.send(frame)
            socket.send(json.dumps({"seq": None, "event_type": "model_loading", "data": download}))

        socket.connect_to_server().on_message(on_frame)

    page.route_web_socket(re.compile("/stream"), relay)
    page.goto(f"/trials/{trial}")
    expect(page.get_by_role("status").filter(has_text="Downloading tiny")).to_contain_text("250 MB of 1.0 GB")
