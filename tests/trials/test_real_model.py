"""A whole trial on real weights. The model is too small to be right, so only the procedure is checked."""

import psutil

from tests.support.loopback import eventually

MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
NOTES = [
    "A second oven would add $9,000 of profit a month.",
    "Installing it would close the kitchen for a week.",
]


def engines():
    return [child for child in psutil.Process().children() if "embedded.child" in " ".join(child.cmdline())]


def test_a_trial_on_a_tiny_model_outlives_its_engine_and_can_be_verified(open_court):
    court = open_court(VERDICT_MODEL=MODEL)
    trial_id = court.start(
        "Should we lease a second oven?", documents=[{"name": "notes.txt", "text": "\n\n".join(NOTES)}]
    )
    with court.socket(trial_id) as socket:
        next(frame for frame in socket if '"research_complete"' in frame or '"pipeline_complete"' in frame)
    assert court.status(trial_id) != "error", court.result(trial_id)["failure"]
    [first] = engines()
    first.kill()
    eventually(lambda: not first.is_running(), 30, "The engine's end")

    court.wait(trial_id, seconds=600)
    result = court.result(trial_id)
    assert result["status"] == "complete", result["failure"]
    assert "SmolLM2-135M" in result["verdict"]["caveats"][0]
    claims = result["prosecutor_argument"]["claims"] + result["defense_argument"]["claims"]
    assert all(citation["quote"] in NOTES for claim in claims for citation in claim["citations"])
    assert result["synthesis"]["actions"] and result["synthesis"]["tripwires"]
    assert court.ok("GET", f"/{trial_id}/proof")["overall_passed"]
    assert court.ok("POST", f"/{trial_id}/followup", json={"question": "What would the oven add?"})[
        "citations"
    ]
    assert len(engines()) == 1
