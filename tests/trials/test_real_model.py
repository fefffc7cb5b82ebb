"""A trial on real weights. The model is too small to be right, so only the procedure is checked."""

import json

import psutil

from tests.support.court import frames_until
from tests.support.loopback import eventually

MODEL = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
NOTES = "A second oven would add $9,000 of profit a month."


def engines():
    return [child for child in psutil.Process().children() if "embedded.child" in " ".join(child.cmdline())]


def test_a_trial_on_a_tiny_model_outlives_its_engine_and_can_be_verified(open_court):
    court = open_court(VERDICT_MODEL=MODEL)
    trial_id = court.start("Should we lease a second oven?", documents=[{"name": "notes.txt", "text": NOTES}])
    with court.socket(trial_id) as socket:
        next(frame for frame in socket if '"model_selected"' in frame or '"pipeline_complete"' in frame)
        [first] = engines()
        first.kill()
        eventually(lambda: not first.is_running(), 30, "The engine's end")
        call = frames_until(socket, "model_call")[-1]["data"]
    court.post(f"/{trial_id}/cancel")
    court.wait(trial_id)

    reply = call["reply"]["text"]
    assert (
        reply.startswith('{"question": "Should we lease a second oven?", "proposition": "')
        and "\n" not in reply
    )
    assert call["reply"]["truncated"] or json.loads(reply)["domain"]
    assert court.ok("GET", f"/{trial_id}/proof")["overall_passed"]
    assert len(engines()) == 1
