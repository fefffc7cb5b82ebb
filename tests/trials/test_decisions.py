"""A decision is one thing across its appeals, in every view."""

import json

import pytest

from tests.support import replies
from tests.support.court import MEMO
from verdict_court.analysis.changes import changes_of, claim_changes
from verdict_court.cli.summary import print_result
from verdict_court.mcp.ruling import report_of
from verdict_court.record.result import case_of, hearing_of
from verdict_court.service import accounts

GROUNDS = "Thackeray has written to us in confidence."
DUE_NOW = [{"signal": "A reseller gives notice.", "response": "Pause.", "check_in_days": 0}]


def voting(model, choice, **fields):
    model.script("vote", lambda request: replies.vote(request, choice) | fields)


def ended(court, **fields):
    return court.trial(**fields)["decision"]["id"]


def appealed(court, trial, *statuses):
    grounds = f"{GROUNDS} It concerns {trial}."
    appeal = court.ok("POST", f"/{trial}/appeal", json={"grounds": grounds})["session_id"]
    court.wait(appeal, *statuses)
    return appeal


def account(court, trial):
    return court.ok("GET", f"/{trial}/account")


def notices(court, trial):
    return [notice["text"] for notice in account(court, trial)["notices"] if notice["kind"] == "appeal"]


def report(court, trial):
    return court.get(f"/{trial}/export/markdown").text


def link(court, trial):
    return court.ok("GET", f"/shared/{court.ok('GET', f'/{trial}/share')['share_token']}")


def history(court, field, **params):
    return {
        row["session_id"]: row[field]
        for row in court.ok("GET", "/sessions/history", params=params)["sessions"]
    }


def record_outcome(court, trial, held, note=None):
    court.ok("POST", f"/{trial}/outcome", json={"proposition_held": held, "note": note})


def scored(court):
    overall = court.ok("GET", "/calibration")["overall"]
    return [(found["n"], found["mean_probability"], found["share_held"]) for found in overall["bins"]]


def test_an_overturned_ruling_says_so_first_in_every_view(court, model, capsys):
    model.script("plan", lambda request: request.default(tripwires=DUE_NOW))
    first = ended(court)
    before = link(court, first)
    voting(model, "opposite")
    second = appealed(court, first)
    leading = account(court, first)["notices"][0]
    text, shared = report(court, first), link(court, first)
    told = court.run(accounts.told(court.services, court.run(court.services.find(first))))

    assert leading["text"].startswith("Overturned on appeal.") and leading["text"].endswith("ruled: Reject.")
    assert (leading["leads"], leading["session_id"]) == (True, second)
    assert text.index("Overturned on appeal") < text.index("Proceed") and "Thackeray" not in text
    print_result(*told)
    printed = capsys.readouterr().out
    assert printed.index("Overturned on appeal") < printed.lower().index("proceed")
    assert report_of(*told).notices[0].text == leading["text"]
    exported = {trial: court.ok("GET", f"/{trial}/export/json") for trial in (first, second)}
    assert list(exported[first].items())[:2] == [("on_appeal", "overturned"), ("notice", leading["text"])]
    assert exported[first].items() > court.result(first).items() and exported[second] == court.result(second)
    assert history(court, "on_appeal") == {first: "overturned", second: None}
    assert list(history(court, "check_on", due=True)) == [second] and not history(court, "check_on")[first]
    assert court.ok("GET", "/sessions/analytics")["ruling_distribution"] == {"reject": 1}
    assert notices(court, second)[0].startswith("This is an appeal. The ruling went from proceed to reject.")

    # The link gains fixed words, and nothing else.
    marked = {
        "on_appeal": "overturned",
        "headline": "Proceed (overturned on appeal)",
        "meaning": "A later ruling stands in its place.",
    }
    gained = shared["account"]["notices"].pop(0)
    assert gained["leads"] and gained["text"].startswith("Overturned on appeal.")
    assert gained["session_id"] is None and "Reject" not in gained["text"]
    assert shared == before | {"account": before["account"] | marked}
    assert "proceed to reject" not in json.dumps(link(court, second))


def test_the_last_ruling_stands_and_an_appeal_without_one_changes_nothing(court, model):
    model.script("plan", lambda request: request.default(tripwires=DUE_NOW))
    first = ended(court)
    model.script("vote", "No JSON here.")
    appealed(court, first)
    assert notices(court, first)[0].endswith("ended with no ruling.")
    assert list(history(court, "ruling", due=True)) == [first]

    voting(model, "proposition")
    model.script("plan", "No JSON here.")
    unplanned = appealed(court, first)
    assert history(court, "on_appeal", due=True) == {first: "upheld"}
    assert "ppeal" not in json.dumps(link(court, first)["account"]["notices"])

    model.script("plan", lambda request: request.default(tripwires=DUE_NOW))
    voting(model, "proposition", conditions=["The resellers agree first."])
    last = appealed(court, unplanned)
    assert notices(court, first)[0].startswith("Amended on appeal.")
    assert "Another appeal" in notices(court, first)[1]
    assert list(history(court, "ruling", due=True)) == [last]

    court.ok("DELETE", f"/{unplanned}")
    assert history(court, "on_appeal")[first] == "amended"
    assert account(court, last)["deleted"] == [unplanned] and "was deleted" in report(court, last)
    assert "untouched" not in report(court, last)
    court.ok("DELETE", f"/{last}")
    assert history(court, "on_appeal", due=True) == {first: None}


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_a_decision_has_one_outcome_which_counts_once_and_can_be_removed(
    request, open_court, model, database
):
    address = request.getfixturevalue("postgres").new_database() if database == "postgres" else None
    court = open_court(**{"VERDICT_DATABASE_URL": address} if address else {})
    first = ended(court)
    witnessed = court.ok("GET", "/calibration")["advocates"]["defense"]["sustained"]
    record_outcome(court, first, True, "It went well.")
    voting(model, "opposite")
    second = appealed(court, first)

    assert court.ok("GET", f"/{second}/outcome")["note"] == "It went well."
    assert history(court, "proposition_held") == {first: True, second: True}
    assert scored(court) == [(1, 0.8, 1)], "An appeal that is filed in hindsight is no forecast."
    assert court.ok("GET", "/calibration")["advocates"]["defense"]["sustained"] == witnessed

    record_outcome(court, second, False)
    assert court.ok("GET", f"/{first}/outcome") == court.ok("GET", f"/{second}/outcome")
    assert scored(court) == [(1, 0.2, 0)]

    assert court.ok("DELETE", f"/{first}/outcome")["session_id"] == second
    assert court.ok("GET", f"/{second}/outcome") is court.ok("DELETE", f"/{second}/outcome") is None
    assert scored(court) == [] and history(court, "on_appeal") == {first: "overturned", second: None}
    assert court.ok("GET", "/sessions/analytics")["ruling_distribution"] == {"reject": 1}
    assert not history(court, "check_on", due=True)


def test_a_decision_is_one_precedent_with_its_last_ruling(court, model):
    first = ended(court)
    voting(model, "opposite")
    appealed(court, first)
    record_outcome(court, first, False, "Quennell resigned over it.")
    later = court.trial(precedents=True)
    read = next(request.text for request in model.requests if "Quennell" in request.text)

    assert later["exhibits"][-1]["passage_count"] == 1 and "Ruling: reject. Outcome: The" in read
    exhibit = f"/{later['decision']['id']}/exhibits/{later['exhibits'][-1]['id']}"
    assert "Quennell" in json.dumps(court.ok("GET", exhibit))
    court.ok("DELETE", f"/{first}")
    assert "Quennell" not in json.dumps(court.ok("GET", exhibit))


NOTHING_FIRST = {"Alpha": 2, "Beta": 3, "Gamma": 4, "": 1}
ALPHA_FIRST = {"Alpha": 1, "Beta": 2, "Gamma": 3, "": 4}


@pytest.mark.parametrize(
    ("before", "after", "summary", "fate"),
    [
        (NOTHING_FIRST, NOTHING_FIRST | {"Alpha": 3, "Beta": 2}, "“Do nothing” still ranks first.", "upheld"),
        (ALPHA_FIRST, ALPHA_FIRST | {"Beta": 3, "Gamma": 2}, "“Alpha” still ranks first.", "upheld"),
        (ALPHA_FIRST, ALPHA_FIRST | {"Alpha": 2, "Beta": 1}, "from “Alpha” to “Beta”.", "overturned"),
        (ALPHA_FIRST, ALPHA_FIRST | {"Beta": 1}, "to a tie between “Alpha” and “Beta”.", "overturned"),
    ],
)
def test_an_appeal_of_a_comparison_names_the_winner_before_and_after(
    court, model, before, after, summary, fate
):
    filing = {"question": "Which database?", "options": ["Alpha", "Beta", "Gamma"], "context": MEMO}
    model.script("ranking", lambda request: replies.ranking(request, before))
    first = court.ok("POST", "/compare", json=filing)["session_id"]
    court.wait(first)
    headline = account(court, first)["headline"]
    model.script("ranking", lambda request: replies.ranking(request, after))
    second = appealed(court, first)
    changes, told = court.result(second)["appeal"]["changes"], account(court, second)["changes"]

    assert summary in changes["summary"] and summary in report(court, second)
    assert changes["ruling_changed"] == (fate == "overturned") and history(court, "on_appeal")[first] == fate
    assert told["before"] == {"ruling": None, "chance": None, "headline": headline}
    assert all(name in told["after"]["headline"] for name in changes["ranked_first_after"])
    assert court.ok("GET", f"/{second}/proof")["overall_passed"]

    events = court.run(court.services.events(second))
    as_first_released = case_of(events).appeal.model_copy(update={"ranked_first": []})
    assert changes_of(as_first_released, events).summary == changes["summary"]

    record_outcome(court, first, True)
    shares_it = court.result(first)["proposition"] == court.result(second)["proposition"]
    assert history(court, "proposition_held")[second] == (shares_it or None)
    record_outcome(court, second, True)
    assert court.ok("GET", f"/{first}/outcome") and court.ok("GET", "/calibration")["overall"]["n"] == 1


def test_a_struck_claim_is_never_passed_off_as_new(court):
    def reviewed(trial, *strike):
        court.ok("POST", f"/{trial}/review", json={"action": "approve", "strike": strike})
        return court.result(trial)

    def change_of(result):
        [row] = [c for c in result["appeal"]["changes"]["claims"] if c["statement"] == struck["statement"]]
        return row["change"], row["struck_before"], row["struck_after"]

    first = court.start(review="always")
    court.wait(first, "awaiting_review")
    [struck] = reviewed(first, "P1")["prosecutor_argument"]["struck_claims"]
    second = appealed(court, first, "awaiting_review")
    assert notices(court, first)[0].endswith("has no ruling yet.")
    assert "P1 repeats a claim that a reviewer struck" in account(court, second)["for_reviewer"]

    assert change_of(reviewed(second)) == ("returned", "reviewer", None)
    assert "P1 repeats a claim that a reviewer struck" in notices(court, second)[0]
    assert "(P1) | Struck by the reviewer" in report(court, second).partition("Struck before this appeal")[2]

    third = appealed(court, second, "awaiting_review")
    assert change_of(reviewed(third, "P1")) == ("returned", "earlier_reviewer", "reviewer")
    assert "repeats" not in notices(court, third)[0]
    assert all(court.ok("GET", f"/{trial}/proof")["overall_passed"] for trial in (second, third))

    events = court.run(court.services.events(second))
    appeal, hearing = case_of(events).appeal, hearing_of(events)
    argument = hearing.arguments["prosecutor"]
    again, *rest = argument.claims

    def struck_rows(claims):
        sides = hearing.arguments | {"prosecutor": argument.model_copy(update={"claims": claims})}
        rows = claim_changes(appeal, hearing.model_copy(update={"arguments": sides}))
        return [(row.change, row.statement_before) for row in rows if row.struck_before]

    reworded = again.model_copy(update={"statement": "Buyers did not mind paying more."})
    assert struck_rows([reworded, *rest]) == [("returned", struck["statement"])]
    assert struck_rows(rest) == [("dropped", None)]


@pytest.mark.parametrize("worded", ["We should raise prices for new customers.", "Prices should go up."])
def test_a_retrial_counts_once_with_its_first_trial_and_is_no_appeal(court, model, worded):
    def framed(proposition):
        model.script("framing", lambda request: request.default(proposition=proposition))

    framed("We should raise prices for new customers.")
    first = ended(court)
    witnessed = court.ok("GET", "/calibration")["advocates"]["defense"]["sustained"]
    framed(worded)
    voting(model, "opposite")
    again = court.ok("POST", f"/{first}/retrial")["session_id"]
    court.wait(again)
    for trial in (first, again):
        record_outcome(court, trial, False)

    assert scored(court) == [(1, 0.2, 0)]
    assert court.ok("GET", "/calibration")["advocates"]["defense"]["sustained"] == witnessed > 0
    assert court.ok("GET", "/sessions/analytics")["ruling_distribution"] == {"reject": 1}
    assert history(court, "on_appeal") == {first: None, again: None}
    assert notices(court, first) == notices(court, again) == []
    assert court.trial(precedents=True)["exhibits"][-1]["passage_count"] == 1
