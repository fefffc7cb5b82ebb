import json

from tests.support.court import MEMO, QUESTION
from tests.support.documents import make_pdf

ACTS = [
    "research_start",
    "research_complete",
    "prosecutor_complete",
    "judge_start",
    "witness_spawned",
    "witness_complete",
    "verdict_start",
    "verdict_complete",
    "synthesis_start",
    "synthesis_complete",
    "pipeline_complete",
]


def test_a_question_and_a_pdf_get_a_cited_ruling_and_a_plan(court):
    exhibit = court.upload("memo.pdf", make_pdf(["A cover page.", MEMO])).json()
    started = court.ok("POST", "/start", json={"question": QUESTION, "exhibit_ids": [exhibit["exhibit_id"]]})
    with court.socket(started["session_id"]) as socket:
        frames = [json.loads(frame) for frame in socket]
    result = court.result(started["session_id"])

    assert socket.close_code == 1000
    assert [frame["seq"] for frame in frames if frame["seq"]] == list(range(1, frames[-1]["seq"] + 1))
    kinds = [frame["event_type"] for frame in frames]
    assert sorted(ACTS, key=kinds.index) == ACTS
    assert frames[-1]["data"] == {"status": "complete"}
    assert "objection" not in kinds

    assert result["proposition"] == "We should raise prices for new customers."
    assert (result["verdict"]["ruling"], result["verdict"]["grounded"]) == ("proceed", True)
    assert result["verdict"] == frames[kinds.index("verdict_complete")]["data"]
    cited = [citation for claim in result["prosecutor_argument"]["claims"] for citation in claim["citations"]]
    assert len(cited) == 3
    assert all(citation["quote"] in MEMO and citation["locator"] == "page 2" for citation in cited)
    assert [item["claim_id"] for item in result["synthesis"]["responses"]] == ["D1", "D2", "D3", "D4"]
    assert result["synthesis"]["tripwires"]
    assert result["usage"]["calls"] == 21


def test_neither_advocates_prompts_hold_the_others_words(court, model):
    def argue(request):
        reply = request.default(opening=f"Opening of the {request.side} zebra.")
        for claim in reply["claims"]:
            claim["statement"] = f"Only the {request.side} would ever put the point in these very words."
        return reply

    def leaky_judge(request):
        return request.default(
            question_for_side_a="Only the defense would ever put the point in these very words?"
        )

    model.script("argument", argue)
    model.script("examination", leaky_judge)
    result = court.trial()

    assert result["status"] == "complete"
    assert model.asked("answer", "defense")
    for side, other in [("prosecutor", "defense"), ("defense", "prosecutor")]:
        for request in model.asked("argument", side) + model.asked("answer", side):
            assert f"the {other}" not in request.text


def test_votes_see_both_orders_and_neither_roles_nor_the_question_as_typed(court, model):
    context = "I really want to do this. I think we should raise prices, because margins are 31%. We have 900 customers."
    court.trial("I love this idea: should we raise prices?", context=context)
    model.script(
        "framing",
        lambda request: request.default(proposition="We should raise.", opposite="We should not raise."),
    )
    model.requests.clear()
    court.trial("I love this idea: should we raise prices?", context=context)

    votes = model.asked("vote")
    assert sorted("Statement one (Side A): We should raise." in vote.prompt for vote in votes) == [
        False,
        True,
    ]
    for vote in votes:
        assert "I really want to do this." in vote.prompt and "900 customers" in vote.prompt
        assert "Give no weight to what the asker wishes for" in vote.prompt
        for hidden in ("prosecutor", "defense", "I love", "P1", "D1"):
            assert hidden not in vote.text


def test_with_no_exhibits_the_ruling_is_ungrounded_and_says_what_to_find_out(court, model):
    result = court.trial(documents=[])

    assert (result["verdict"]["ruling"], result["verdict"]["grounded"]) == ("proceed", False)
    assert result["verdict"]["missing"]
    assert {report["verdict_on_claim"] for report in result["witness_reports"]} == {"inconclusive"}
    assert not model.asked("testimony")


def test_advocates_run_cooler_on_thin_evidence(court, model):
    court.trial(documents=[])
    court.trial(documents=[{"name": "long.txt", "text": MEMO * 6}])

    thin, _, rich, _ = (request.body["temperature"] for request in model.asked("argument"))
    assert thin < rich


def test_a_vague_question_or_an_ill_suited_audience_gets_advice_and_a_ruling(court):
    started = court.ok("POST", "/start", json={"question": "Do it?", "output_format": "legal"})
    result = court.result(started["session_id"])

    assert "executive" in started["format_suggestion"]
    assert len(result["advice"]) == 2
    assert result["verdict"] and result["output_format"] == "legal"


def test_a_models_advice_is_passed_on_only_for_a_vague_question(court, model):
    advised = []
    for too_vague in (False, True):
        model.script(
            "framing", lambda request, vague=too_vague: request.default(too_vague=vague, advice="Name a sum.")
        )
        advised.append(court.trial()["advice"])

    assert advised == [[], ["Name a sum."]]


def test_the_graph_names_its_trial_and_the_witnesses_that_were_called(court):
    result = court.trial()
    trial, report = result["decision"]["id"], result["witness_reports"][0]
    bare, drawn = court.ok("GET", "/graph/topology"), court.ok("GET", f"/{trial}/graph")
    witness = f"witness_{report['witness_type']}:{report['claim_id']}"

    assert {"from": "summon", "to": "witness", "type": "conditional"} in bare["edges"]
    assert {"from": "summon", "to": witness, "type": "conditional"} in drawn["edges"]
    assert {node["id"]: node["status"] for node in drawn["nodes"]}[witness] == "complete"
    assert bare["metadata"]["session_id"] is None
    assert list(drawn["metadata"].values()) == [trial, len(drawn["nodes"]), len(drawn["edges"])]
