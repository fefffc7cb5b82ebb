"""What a share link shows, and what its owner chooses."""

import json
import random
import re
from typing import get_args

import pytest
from pydantic import BaseModel

from tests.support import demo, records
from tests.support.court import MEMO
from tests.support.model import Refusal
from verdict_court.record.exhibits import Citation, Document, Excerpt
from verdict_court.record.result import Result
from verdict_court.record.tables import Query
from verdict_court.runtime.casefile import admit
from verdict_court.service import shared_fields
from verdict_court.service.shared_view import HIDDEN, WITHHELD, shared_view

CONTEXT = "Our buyer is Quillfeather, and the least that we would take is $731,500."
_PROSE = """proposition opposite asker points finding question summary market_context precedents stakeholders
    risk_landscape opening statement issue question_for_side_a question_for_side_b answer resolution reasoning
    conditions missing improved_idea response action signal criteria""".split()


def link(court, trial, **choices):
    court.wait(trial)
    return court.get(court.ok("POST", f"/{trial}/share", json=choices)["share_url"])


def repeat(model, words, citing=False):
    """Each role adds `words()` to all that it writes. Unless `citing`, it cites no passage of the context."""

    def added(value, name=""):
        if isinstance(value, dict):
            return {key: added(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [added(item, name) for item in value]
        return f"{value} {words()}".strip() if name in _PROSE else value

    def reply(request):
        if not citing:
            request.passages = {name: text for name, text in request.passages.items() if text in MEMO}
        return added(request.default())

    model.script("*", reply)


def planted(seed):
    """A context, ways to repeat it, and what must not be found."""
    chance = random.Random(seed)
    first, second, third = (
        "".join(chance.choice("bdfgkvxz") + chance.choice("aeiou") for _ in range(3)).title()
        for _ in range(3)
    )
    other = chance.choice(["王伟", "Жуковский", "Ødegård"])
    amount, share = chance.randrange(211, 989) * 1000, chance.randrange(511, 989) / 10
    context = (
        f"{first} wants out. We owe {second} ${amount:,}.\n\nAsk {third.lower()}@example.org or {other} "
        f"about the {share}% stake."
    )
    said = [first, first.lower(), f"{second}'s", second.upper(), third, f"{third.lower()}@example.org", other]
    said += [f"${amount:,}", f"{amount}", f"{amount // 1000}k", f"{share}%", f"{share} percent"]
    names = [
        first,
        second,
        third,
        other,
        f"{amount:,}",
        f"{amount // 1000}k",
        f"{share}%",
        f"{share} percent",
    ]
    return context, lambda: f"Mind {chance.choice(said)} here.", [*names, f" {amount}"]


@pytest.mark.parametrize("seed", range(6))
def test_no_planted_name_or_figure_is_in_any_field(court, model, seed):
    context, words, secrets = planted(seed)
    repeat(model, words, citing=seed % 2)
    trial = records._compare(court, context=context) if seed >= 4 else court.start(context=context)
    whole = json.dumps(court.result(trial), ensure_ascii=False).casefold()
    shared = link(court, trial)

    assert sum(whole.count(secret.casefold()) for secret in secrets) > 30
    assert [secret for secret in secrets if secret.casefold() in shared.text.casefold()] == []
    assert shared.json()["result"]["verdict"]["reasoning"] == WITHHELD and shared.json()["gaps"] > 10
    assert "400 new customers paid the higher price" in shared.text
    assert shared.json() == court.ok("GET", f"/{trial}/share/preview")


def test_a_paraphrase_that_cites_the_context_goes_with_all_that_speaks_of_it(court, model):
    def argument(request):
        reply = request.default()
        if request.side == "defense":
            reply["claims"][0] |= {"statement": "A suitor is waiting.", "passage_ids": ["E1.1"]}
        return reply

    model.script("argument", argument)
    trial = court.start(context=CONTEXT)
    shared = link(court, trial)
    result = shared.json()["result"]
    first, second = result["defense_argument"]["claims"][:2]

    assert "A suitor" in json.dumps(court.result(trial)["synthesis"])
    assert not re.search("suitor|Quillfeather|731,500|Your context", shared.text)
    assert first["statement"] == first["evidence"] == first["citations"][0]["quote"] == WITHHELD
    assert [r["resolution"] for r in result["witness_reports"] if r["claim_id"] == "D1"] == [WITHHELD]
    assert second["statement"].startswith("Worryingly") and second["evidence"] in MEMO


def shared_with(court, exhibit=None, **changes):
    """The default view of a trial whose first claim against has these changes. `exhibit` is its E3."""
    trial = court.trial(context=CONTEXT)["decision"]["id"]
    events = court.run(court.services.events(trial))
    exhibits = court.run(court.services.exhibits(events))
    for event in events:
        if event.event_type == "defense_complete":
            event.data.claims[0] = event.data.claims[0].model_copy(update=changes)
    result = shared_view(events, [*exhibits, *filter(None, [exhibit])], False, []).shared.result
    return result.defense_argument.claims[0], result.model_dump_json()


@pytest.mark.parametrize("field", ["citations", "not_shown_by", "calculation"])
def test_what_follows_from_a_private_claim_goes_with_it(court, field):
    cited = [Citation(passage_id="E1.1", exhibit="Your context", locator="line 1", quote=CONTEXT)]
    source = {field: "731500*2" if field == "calculation" else cited}
    prose = {"statement": "A suitor waits.", "inference": "We can sell.", "check_reason": "No suitor signed."}
    claim, whole = shared_with(court, **source, **prose, computed=["Twice that = 1463000"])

    assert claim.statement == claim.inference == claim.check_reason == claim.computed[0] == WITHHELD
    assert not re.search("suitor|can sell|1463000|731,?500", whole)


@pytest.mark.parametrize(
    ("read", "condition", "shown"),
    [("E2", "fee > 20", True), ("E2", "fee > 731500", False), ("E1", "fee > 20", False)],
)
def test_a_query_of_the_context_or_by_a_private_figure_is_withheld_with_its_result(
    court, read, condition, shown
):
    sql = f"SELECT count(*) FROM t WHERE {condition}"
    query = Query(asks="How many pay more?", sql=sql, exhibits=[read], rows_counted=377, rows_total=600)
    passages = [Excerpt(locator="sheet", text="Count: 377")]
    exhibit = admit(3, Document(name="Query of memo.txt", origin="query", passages=passages, query=query), [])
    cited = [exhibit.passages()[0].cite()]
    claim, _ = shared_with(court, exhibit, citations=cited, statement="In all, 377 pay more.")

    assert claim.citations[0].query == (query if shown else None)
    assert ("377" in claim.model_dump_json()) == shown


def test_findings_stay_when_the_context_only_says_which_party_asks(court, model):
    def research(request):
        found = {
            label: demo._finding(request, names) | {"passage_ids": [*names, "E1.1"] if names else []}
            for label, names in demo._by_clause(request).items()
        }
        return request.default(findings=found)

    demo.read_the_contract(model)
    model.script("research", research)
    upload = court.upload("agreement.pdf", demo.contract()).json()["exhibit_id"]
    trial = court.start(**demo.SIGNING, documents=[], exhibit_ids=[upload])
    own, shared = court.result(trial)["points"], link(court, trial)
    points = shared.json()["result"]["points"]

    assert [(p["question"], p["finding"]) for p in points] == [(p["question"], p["finding"]) for p in own]
    assert [citation["quote"] for citation in points[0]["citations"]] == [f"14.9 {demo.CAP}", WITHHELD]
    assert "We are the Client" not in shared.text and shared.json()["result"]["asker"] == ""


def test_note_grounds_other_trials_and_uncited_files_are_shown_only_if_included(court, model):
    earlier = court.trial("Should we buy the Marrowby warehouse?")["decision"]["id"]
    court.ok("POST", f"/{earlier}/outcome", json={"proposition_held": False, "note": "Thackeray resigned."})

    def testimony(request):
        cited = [name for name, text in request.passages.items() if "Marrowby" in text]
        return request.default(passage_ids=cited, resolution="Thackeray left after it.") if cited else None

    model.script("testimony", testimony)
    files = [{"name": "memo.txt", "text": MEMO}, {"name": "redundancies.txt", "text": "Empty."}]
    first = court.start(documents=files, precedents=True, review="always")
    court.wait(first, "awaiting_review")
    model.script("vote", lambda request: request.default(reasoning="Oyelaran is right, so go ahead."))
    court.ok("POST", f"/{first}/review", json={"action": "approve", "note": "Trust Oyelaran on this."})
    court.wait(first)
    model.script("vote", lambda request: request.default(reasoning="Vantongeren changes little."))
    second = court.ok("POST", f"/{first}/appeal", json={"grounds": "Vantongeren has quit."})["session_id"]
    court.wait(second, "awaiting_review")
    court.ok("POST", f"/{second}/review", json={"action": "approve"})

    for trial, secrets in (
        (first, ["Marrowby", "Thackeray", "Oyelaran", "redundancies", "company's management"]),
        (second, ["Marrowby", "Thackeray", "Vantongeren", "redundancies", first]),
    ):
        default, everything = link(court, trial), link(court, trial, include_private=True)
        assert [secret for secret in secrets if secret in default.text] == []
        assert [secret for secret in secrets if secret not in everything.text] == []
        assert everything.json() == court.ok("GET", f"/{trial}/share/preview?include_private=true")


def test_a_hidden_paragraph_leaves_every_field_and_stays_hidden(court):
    trial = court.trial()["decision"]["id"]
    paragraphs = court.ok("GET", f"/{trial}/share/paragraphs")["paragraphs"]
    [passage] = [p for p in paragraphs if p["text"].startswith("Monthly churn") and "[" not in p["text"]]
    preview = court.ok("GET", f"/{trial}/share/preview", params={"hidden": passage["id"]})

    assert court.ok("GET", f"/{trial}/share?create=false")["share_token"] is None
    shared = link(court, trial, hidden=[passage["id"]])
    assert shared.json() == preview and "4.2%" not in shared.text and HIDDEN in shared.text
    assert "4.2%" not in link(court, trial, include_private=True).text
    assert court.ok("GET", f"/{trial}/share")["include_private"]

    court.ok("DELETE", f"/{trial}/share")
    again = court.get(court.ok("GET", f"/{trial}/share")["share_url"])
    assert "4.2%" not in again.text and not again.json()["include_private"]
    assert "4.2%" in link(court, trial, hidden=[]).text
    assert link(court, trial, hidden=[p["id"] for p in paragraphs]).json()["gaps"] == len(paragraphs)
    assert court.post(f"/{trial}/share", json={"hidden": ["churn"]}).status_code == 422


def test_a_link_shows_nothing_of_a_resumed_trial_until_its_owner_has_seen_it(court, model):
    model.script("vote", Refusal(401, "Account org-zebra is suspended."))
    trial = court.start()
    stopped = link(court, trial, include_private=True)
    assert stopped.json()["result"]["failure"]["kind"] == "auth" and "org-zebra" not in stopped.text

    model.script("vote", None)
    court.ok("POST", f"/{trial}/resume")
    court.wait(trial, "complete")
    assert court.get(stopped.url).status_code == 202 and court.ok("GET", f"/{trial}/share")["outdated"]
    updated = link(court, trial)
    assert updated.url == stopped.url and updated.json()["result"]["verdict"]["ruling"] == "proceed"


def test_a_field_that_is_not_on_the_list_is_not_shown(court, monkeypatch):
    trial = court.trial()["decision"]["id"]
    assert link(court, trial).json()["result"]["verdict"]
    listed = shared_fields.Fields(plain="decision status output_format domain coverage usage")
    monkeypatch.setitem(shared_fields.SHOWN, Result, listed)
    result = link(court, trial).json()["result"]

    assert (result["verdict"], result["exhibits"], result["record_hash"]) == (None, [], "")


def test_every_field_of_a_result_is_listed_or_left_out_on_purpose():
    def left_out(annotation):
        if not (isinstance(annotation, type) and issubclass(annotation, BaseModel)):
            return {name for inner in get_args(annotation) for name in left_out(inner)}
        kinds, fields = shared_fields.SHOWN[annotation].kinds, annotation.model_fields
        assert kinds.keys() <= fields.keys()
        inner = {name for listed in kinds for name in left_out(fields[listed].annotation)}
        return inner | {f"{annotation.__name__}.{name}" for name in fields.keys() - kinds.keys()}

    assert left_out(Result) == {"ModelChoice.profile", "Claim.evidence", "StruckClaim.evidence"}
