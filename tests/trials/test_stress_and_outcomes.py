"""Analysis, stress tests, outcomes, calibration and precedents."""

from tests.support import replies
from tests.support.court import MEMO
from tests.support.model import Refusal

PILOT = "In the second pilot the higher price would add $90,000, and no customer left."
DOCUMENTS = [{"name": "memo.txt", "text": MEMO}, {"name": "pilot.txt", "text": PILOT}]


def ended(court, *question, **fields):
    return court.trial(*question, **fields)["decision"]["id"]


def flips(stress):
    return [(probe["change"], probe["target"]) for probe in stress["probes"] if probe["flipped"]]


def test_the_graph_of_claims_reaches_the_examiner_and_the_doubts_reach_the_plan(court, model):
    def chained(request):
        reply = request.default(confidence=0.7)
        reply["claims"][2]["builds_on"] = [1, 3, 9]
        return reply

    model.script("argument", chained)
    result = court.trial()
    analysis = court.ok("GET", f"/{result['decision']['id']}/analysis")

    assert "If A1 falls, so does A3." in model.asked("examination")[0].prompt
    assert analysis["argument_graphs"]["prosecutor"]["critical_path"] == ["P1", "P3"]
    assert analysis.items() >= result["analysis"].items() and analysis["plan_coverage"]["score"]
    assert result["synthesis"]["contingencies"] == analysis["contingencies"] != []
    assert all(contingency in model.asked("plan")[0].prompt for contingency in analysis["contingencies"])
    assert all(analysis["what_would_change"].values())


def test_a_stress_test_really_votes_again_and_shows_what_flips(court, model):
    model.script(
        "vote", lambda request: None if "$90,000" in request.prompt else replies.vote(request, "opposite")
    )
    trial = ended(court, documents=DOCUMENTS)
    before, unstressed = court.result(trial), court.ok("GET", f"/{trial}/stress")
    stress = court.ok("POST", f"/{trial}/stress")

    assert unstressed is None
    assert [probe["target"] for probe in stress["probes"]] == [None, None, "P1", "P2", "E1", "E2"]
    assert flips(stress) == [("without_claim", "P1"), ("without_exhibit", "E2")]
    assert stress["summary"] == "The ruling changed under 2 of 5 changes."
    assert [probe["probability"] for probe in stress["probes"]] == [0.8, 0.8, 0.2, 0.8, 0.8, 0.2]
    assert court.ok("POST", f"/{trial}/stress") == court.ok("GET", f"/{trial}/stress") == stress
    assert len(model.asked("vote")) == 2 + 2 * 6
    assert court.result(trial) == before


def test_a_judge_that_follows_the_questions_lead_is_found_out(court, model):
    led = "whether this is right: We should not"
    model.script("vote", lambda request: replies.vote(request, "opposite") if led in request.prompt else None)

    assert flips(court.ok("POST", f"/{ended(court)}/stress")) == [("opposite", None)]


def test_a_vote_that_fails_under_stress_is_a_gap_and_only_it_is_taken_again(court, model):
    trial = ended(court, documents=DOCUMENTS)
    model.script("vote", lambda request: None if "$60,000" in request.prompt else Refusal(401))
    partial = court.ok("POST", f"/{trial}/stress")
    model.script("vote", None)
    model.requests.clear()
    whole = court.ok("POST", f"/{trial}/stress")

    [failed] = [probe for probe in partial["probes"] if probe["failure"]]
    assert (failed["target"], failed["ruling"], failed["flipped"], partial["complete"]) == (
        "E1",
        None,
        None,
        False,
    )
    assert whole["complete"] and len(model.requests) == 2


def test_a_mistrial_has_nothing_to_analyse_stress_or_score(court, model):
    model.script("vote", "No JSON here.")
    trial = ended(court)
    responses = [
        court.get(f"/{trial}/analysis"),
        court.post(f"/{trial}/stress"),
        court.post(f"/{trial}/outcome", json={"proposition_held": True}),
    ]

    assert [response.status_code for response in responses] == [409] * 3


def test_history_shows_due_tripwires_until_the_outcome_is_recorded(court, model):
    ended(court)
    wire = {"signal": "A reseller gives notice.", "response": "Pause.", "check_in_days": 0}
    model.script("plan", lambda request: request.default(tripwires=[wire]))
    trial = ended(court)

    def due():
        return [row["session_id"] for row in court.ok("GET", "/sessions/history?due=true")["sessions"]]

    assert due() == [trial]
    court.ok("POST", f"/{trial}/outcome", json={"proposition_held": True, "note": "It worked."})
    assert due() == []
    assert court.ok("GET", f"/{trial}/outcome")["note"] == "It worked."


def test_calibration_scores_outcomes_and_keeps_the_witnesses_apart(court):
    trials = [ended(court) for _ in range(3)]
    empty = court.ok("GET", "/calibration")
    for trial, held in [(trials[0], False), (trials[0], True), (trials[1], False)]:
        court.ok("POST", f"/{trial}/outcome", json={"proposition_held": held})
    scores = court.ok("GET", "/calibration")

    assert empty["overall"] == {"n": 0, "brier": None, "ece": None, "bins": []}
    assert [scores["overall"][name] for name in ("n", "brier", "ece")] == [2, 0.34, 0.3]
    assert scores["by_domain"] == {"business": scores["overall"]}
    assert scores["by_model"]["openai:mock"]["correction"] is None
    assert scores["advocates"] == empty["advocates"]
    assert [scores["advocates"][side]["sustained"] for side in ("prosecutor", "defense")] == [6, 3]


def test_a_correction_that_helps_reaches_later_rulings_beside_the_raw_probability(court, model):
    model.script("vote", lambda request: replies.vote(request, probability=0.95))
    model.script(
        "examination",
        lambda request: request.default(contested=[], question_for_side_a="", question_for_side_b=""),
    )
    trials = [court.start(documents=[]) for _ in range(30)]
    for number, trial in enumerate(trials):
        court.wait(trial)
        court.ok("POST", f"/{trial}/outcome", json={"proposition_held": number % 3 == 0})
    result = court.trial()

    assert court.result(trials[0])["analysis"]["calibrated"] is None
    assert result["verdict"]["probability"] == 0.95
    assert round(result["analysis"]["calibrated"]["probability"], 1) == 0.3
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]


def test_earlier_trials_are_read_only_on_request_and_only_by_the_precedent_witness(court, model):
    earlier = ended(court, "Should we raise prices for resellers?")
    court.ok("POST", f"/{earlier}/outcome", json={"proposition_held": False, "note": "A third of them left."})
    model.script("examination", lambda request: request.default(contested=[]))
    court.trial()
    assert not any("A third of them" in request.text for request in model.requests)

    result = court.trial(precedents=True)

    [reader] = [request for request in model.requests if "A third of them" in request.text]
    assert "You are a neutral precedent witness" in reader.prompt
    assert "Ruling: proceed. Outcome: The proposition did not hold." in reader.prompt
    assert result["exhibits"][-1]["origin"] == "precedent"
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]
