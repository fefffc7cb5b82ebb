import pytest

from tests.support import replies
from tests.support.court import MEMO
from tests.support.tavily import MockTavily

NEWS = "Both resellers have cancelled their contracts, so we lose 40% of revenue."
LETTER = [{"name": "letter.txt", "text": NEWS}]


def moved_by_the_news(request):
    if news := [name for name, text in request.passages.items() if text == NEWS]:
        return replies.vote(request, "opposite") | {"passage_ids": news}
    return None


def appeal(court, trial, **fields):
    return court.result(court.ok("POST", f"/{trial}/appeal", json=fields)["session_id"])


def test_an_appeal_shows_what_changed_and_leaves_the_first_trial_untouched(court, model):
    model.script("vote", moved_by_the_news)
    trial = court.start(context="We have 900 customers.")
    first = court.result(trial)
    second = appeal(court, trial, grounds="The resellers have now answered us.", documents=LETTER)
    changes = second["appeal"]["changes"]

    assert (changes["ruling_before"], changes["ruling_after"], changes["ruling_changed"]) == (
        "proceed",
        "reject",
        True,
    )
    assert changes["decisive"][0]["quote"] == NEWS
    assert {(c["change"], c["agent"]) for c in changes["claims"] if NEWS in c["statement"]} == {
        ("new", "defense")
    }
    assert {claim["change"] for claim in changes["claims"]} == {"new", "kept", "dropped"}
    assert second["exhibits"][:2] == first["exhibits"]
    assert [exhibit["name"] for exhibit in second["exhibits"][2:]] == ["Grounds of appeal", "letter.txt"]
    assert second["proposition"] == first["proposition"] and len(model.asked("framing")) == 1
    assert court.result(trial) == first
    linked = court.ok("GET", "/sessions/history", params={"appeal_of": trial})["sessions"]
    assert [(row["session_id"], row["appeal_of"]) for row in linked] == [(second["decision"]["id"], trial)]

    court.ok("DELETE", f"/{trial}")
    assert court.ok("GET", f"/{second['decision']['id']}/proof")["overall_passed"]


def test_new_material_reaches_the_judge_however_long_the_record(court, model):
    model.script("vote", moved_by_the_news)
    long = "\n\n".join(
        f"We should raise prices for new customers, says note {n} of the pilot." for n in range(900)
    )
    trial = court.start(documents=[{"name": "long.txt", "text": f"{MEMO}\n\n{long}"}])
    court.wait(trial)

    assert appeal(court, trial, documents=LETTER)["verdict"]["ruling"] == "reject"


def test_a_change_that_cites_nothing_new_is_called_close_and_testimony_is_compared(court, model):
    trial = court.start()
    court.wait(trial)
    model.script(
        "vote", lambda request: replies.vote(request, "opposite") | {"passage_ids": [], "relies_on": []}
    )
    model.script("testimony", lambda request: request.default(finding="overruled"))
    changes = appeal(court, trial, grounds="Look again.")["appeal"]["changes"]

    assert "closer than either ruling suggests" in changes["summary"] and not changes["decisive"]
    assert ("sustained", "overruled") in {
        (c["finding_before"], c["finding_after"]) for c in changes["claims"]
    }


def test_web_results_are_reused_under_their_numbers(open_court):
    with MockTavily() as tavily:
        court = open_court(TAVILY_API_KEY="tvly-test", TAVILY_BASE_URL=tavily.url)
        first = court.trial()
        second = appeal(court, first["decision"]["id"], grounds="Look again.")

    assert first["exhibits"][-1]["origin"] == "web"
    assert second["exhibits"][:-1] == first["exhibits"] and not second["web_queries"]


def test_a_comparison_is_appealed_as_a_comparison(court, model):
    filing = {"question": "Which database?", "options": ["Alpha", "Beta"], "context": MEMO}
    trial = court.ok("POST", "/compare", json=filing)["session_id"]
    court.wait(trial)
    model.script("ranking", lambda request: replies.ranking(request, {"Beta": 1, "": 2}))
    second = appeal(court, trial, documents=LETTER)

    assert second["appeal"]["changes"]["summary"].startswith("First place went from “Alpha” to “Beta”.")
    assert court.ok("GET", f"/{second['decision']['id']}/proof")["overall_passed"]


def test_a_shared_appeal_hides_its_grounds(court):
    trial = court.start()
    court.wait(trial)
    second = appeal(court, trial, grounds="Look again, please, between ourselves.")["decision"]["id"]
    token = court.ok("GET", f"/{second}/share")["share_token"]

    assert court.ok("GET", f"/shared/{token}")["result"]["appeal"]["grounds"] is None


@pytest.mark.parametrize(
    ("failing", "body", "status"), [("vote", {"grounds": "Again."}, 409), (None, {"grounds": " "}, 422)]
)
def test_an_appeal_needs_a_ruling_and_something_new(court, model, failing, body, status):
    model.script(failing, "No JSON here.")
    trial = court.start()
    court.wait(trial)

    assert court.post(f"/{trial}/appeal", json=body).status_code == status
