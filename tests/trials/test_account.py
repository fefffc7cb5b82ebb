"""The page's route, the link, the terminal, MCP and the reports give one account of a ruling."""

import json
import re

from tests.support import checked, replies
from tests.support.demo import voting
from tests.support.model import Refusal
from verdict_court.cli.summary import print_result
from verdict_court.mcp.ruling import report_of
from verdict_court.service import accounts
from verdict_court.service.services import OPERATOR

PROVIDERS_WORDS = "The account of Hollis Ltd has no credit."


def report(court, trial, query=""):
    return court.get(f"/{trial}/export/markdown{query}").raise_for_status().text.replace("\\", "")


def linked(court, trial):
    return court.ok("GET", court.ok("GET", f"/{trial}/share")["share_url"])


def views(court, trial, capsys):
    result, account = court.run(
        accounts.told(court.services, court.run(court.services.owned(OPERATOR, trial)))
    )
    capsys.readouterr()
    print_result(result, account)
    told = {
        "terminal": " ".join(capsys.readouterr().out.split()),
        "report": report(court, trial),
        "mcp": report_of(result, account).model_dump_json(),
        "page": json.dumps(court.ok("GET", f"/{trial}/account"), ensure_ascii=False),
    }
    return told | {"link": json.dumps(linked(court, trial), ensure_ascii=False)}


def lacking(told, *texts):
    return [(name, text) for name, view in told.items() for text in texts if text not in view]


def test_a_reject_has_one_chance_and_every_view_warns_once_a_stress_test_flips_it(court, model, capsys):
    model.script("vote", voting("opposite", 0.875))
    trial = court.trial()["decision"]["id"]
    before = views(court, trial, capsys)
    model.script("vote", voting("proposition"))
    summary = court.ok("POST", f"/{trial}/stress")["summary"]

    assert not lacking(before, "13%", "0 for, 2 against")
    assert not any(re.search(r"\b(12|88)%|stress test", view) for view in before.values())
    assert not lacking(views(court, trial, capsys), f"From a later stress test: {summary}")
    day = court.ok("GET", f"/{trial}/account")["day"]
    assert day.endswith("UTC") and day in before["report"] and day in before["link"]


def test_a_proceed_that_turns_conditional_or_much_less_sure_does_not_hold(court, model):
    wary, unsure = (court.trial()["decision"]["id"] for _ in range(2))
    model.script("vote", voting("proposition", 0.55, conditions=["The resellers renew."]))
    changed = court.ok("POST", f"/{wary}/stress")
    model.script("vote", voting("proposition", 0.55))
    weakened = court.ok("POST", f"/{unsure}/stress")

    tried = len(changed["probes"]) - 1
    assert (
        set(changed["effects"]) == {"changes"} and f"changed under {tried} of {tried}" in changed["summary"]
    )
    assert "CHANGES: Proceed, on conditions | 55%" in report(court, wary) and "Holds" not in report(
        court, wary
    )
    assert set(weakened["effects"]) == {"weakens"}
    assert "much less sure" in court.ok("GET", f"/{unsure}/account")["notices"][0]["text"]


def test_every_view_says_that_a_person_stepped_in_and_the_link_keeps_the_note(court, capsys):
    trial = court.start(review="always")
    court.wait(trial, "awaiting_review")
    court.ok(
        "POST", f"/{trial}/review", json={"action": "approve", "strike": ["D1"], "note": "Ask Thackeray."}
    )
    court.wait(trial)
    told = views(court, trial, capsys)

    assert not lacking(
        told,
        "A person reviewed the case before the vote, struck D1 and gave the judge a note.",
        "No vote read the opening or the answer",
        "passages stayed in evidence",
    )
    assert "Thackeray" not in told["link"]


def test_a_comparison_names_its_options_in_every_view(court, capsys):
    filed = {"question": "Where should the team work?", "options": ["Rent the loft", "Buy the mill"]}
    trial = court.ok("POST", "/compare", json=filed)["session_id"]
    court.wait(trial)
    told = views(court, trial, capsys)

    assert not lacking(told, "“Buy the mill” ranks first")
    assert re.search(r"\| Criterion \| Buy the mill \|.* Rent the loft \|", told["report"])
    assert not re.search(r"[Oo]ption \d", told["report"])


def test_a_report_holds_private_additions_only_when_asked_and_never_a_providers_words(court, model):
    earlier = court.trial()["decision"]["id"]
    court.ok(
        "POST", f"/{earlier}/outcome", json={"proposition_held": False, "note": "Oyelaran resigned over it."}
    )

    def testimony(request):
        found = [name for name, text in request.passages.items() if "Oyelaran" in text]
        return (
            request.default(passage_ids=found, resolution="Last time Oyelaran resigned.") if found else None
        )

    model.script("testimony", testimony)
    trial = court.trial(precedents=True)["decision"]["id"]
    court.ok("POST", f"/{trial}/followup", json={"question": "Could we let Thackeray go?"})
    court.ok("POST", f"/{trial}/outcome", json={"proposition_held": True, "note": "Lindqvist was wrong."})
    model.script("vote", Refusal(402, PROVIDERS_WORDS))
    court.post(f"/{trial}/stress")
    stopped = court.trial()
    plain, whole = (report(court, trial, query) for query in ("", "?include_private=true"))

    for private in ("Oyelaran", "Thackeray", "Lindqvist"):
        assert private in whole and private not in plain
    assert "The proposition held" in plain and "Not voted on" in plain
    assert PROVIDERS_WORDS in stopped["failure"]["cause"]
    mistrial = report(court, stopped["decision"]["id"], "?include_private=true")
    assert "asked for payment" in mistrial and "Hollis" not in plain + whole + mistrial


def test_a_model_without_json_schemas_leaves_no_gap_and_a_failed_witness_does(court, model):
    model.script(
        "*", lambda r: Refusal(400, "response_format json_schema is not supported.") if r.schema else None
    )
    model.script("testimony", lambda request: None if request.schema else "Hollis says no.")
    trial = court.trial()["decision"]["id"]

    for account in (court.ok("GET", f"/{trial}/account"), linked(court, trial)["account"]):
        assert account["adjustments"] and account["gaps"]
        assert all(gap.startswith("No witness could check") for gap in account["gaps"])
    written = report(court, trial)
    assert (
        re.search(r"^- No witness could check claim \w+\.$", written, re.M) and "JSON schema" not in written
    )


def test_an_objection_that_the_plan_leaves_open_is_a_warning_and_no_gap_in_the_record(court, model, capsys):
    model.script("plan", lambda request: request.default(responses=[]))
    told = views(court, court.trial()["decision"]["id"], capsys)

    for view in (told["terminal"], told["report"]):
        assert re.search(r"Warnings\W+The plan does not answer objection D1", view) and "Gaps" not in view


def test_a_small_models_check_leaves_a_claim_disputed(open_court, model):
    court = open_court(VERDICT_SMALL_STEPS="1")
    model.script("check", lambda request: replies.check(request, lambda statement: "contradicted"))
    trial = court.trial()["decision"]["id"]

    told = court.ok("GET", f"/{trial}/account")["checks"]["D1"]
    assert told["label"] == "Disputed" and "for a witness to settle" in told["effect"]
    assert told["reason"] and told["effect"] in report(court, trial)


def test_every_view_says_what_was_checked_and_by_what_and_shows_each_query(court, model, capsys):
    trial = checked.hold_checked_trial(court, model)
    court.wait(trial)
    told, account = views(court, trial, capsys), court.ok("GET", f"/{trial}/account")

    statuses = [account["checks"][name]["status"] for name in ("P1", "D1", "D2", "D3", "F1", "F2")]
    assert statuses == ["supported", "contradicted", "not_shown", "unchecked", "supported", "contradicted"]
    assert account["checks"]["F1"]["by_code"] == "Code ran its query."
    assert account["checks"]["F3"]["by_code"] == "Code found it word for word in its passages."
    assert account["counts"][2] == {
        "name": "Claims supported",
        "value": "1 of 4",
        "note": "1 struck, 1 assumed, 1 unchecked",
    }
    assert not lacking(
        told,
        checked.FOLLOWS,
        "180000-60000 = 120,000",
        "Code matched its figures and ran its sum.",
        "A model read it beside its passages, and found that they show it.",
        "It goes on as an assumption.",
        "Nothing has checked that its passages mean this.",
        "The check found against finding 2, which no vote read.",
        checked.WHY,
        "Monthly churn is 4.2% among the small accounts",
        checked.ASKS,
        checked.SQL,
        f"‹small accounts›: {checked.SMALL}",
        f"Rows counted: {checked.SMALL} of 600.",
    )
    for text in ("DOUBTED", "Proposed, and not from the record: 90 days", "typed by a model"):
        assert text in told["report"] and text in told["terminal"]
    assert "accounts.csv" in [exhibit["name"] for exhibit in linked(court, trial)["result"]["exhibits"]]

    court.ok("POST", f"/{trial}/followup", json={"question": "What is the most seats?"})
    assert "Run by code: SELECT max(seats) FROM e2_t1" in report(court, trial, "?include_private=true")
