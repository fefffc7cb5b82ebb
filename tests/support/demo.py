"""Serves Verdict on the mock model, with a trial of each kind: `python -m tests.support.demo [PORT]`."""

import sys
import tempfile
from pathlib import Path

from tests.support import replies
from tests.support.court import Process
from tests.support.model import MockModel, Refusal

INVENTED = "Monthly churn is 14.2% among the small accounts."
NEW_FACT = "However, there is a new risk: the largest reseller will cancel and leave if prices rise."
RIGHT_TO_LEFT = "هل يجب أن نرفع الأسعار بنسبة 15% هذا العام؟"


def inventing(request):
    """The defense holds to a figure that no exhibit has."""
    reply = request.default()
    if request.side == "defense":
        reply["claims"][2]["statement"] = INVENTED
    return reply


def voting(choice, probability=0.8, **changes):
    return lambda request: replies.vote(request, choice, probability) | changes


def _doubting(request):
    overruled = {"finding": "overruled", "resolution": "The passage covers a shorter period than the claim."}
    return request.default(**overruled) if "\nClaim: Worryingly" in request.prompt else None


def seed(court, model):
    """Hears a trial of each kind, and returns their ids by kind."""
    examples = {example["id"]: example for example in court.ok("GET", "/examples")["examples"]}

    def hear(path, body, **scripts):
        for act, reply in scripts.items():
            model.script(act, reply)
        trial = court.ok("POST", path, json=body)["session_id"]
        court.wait(trial, "complete", "error", "awaiting_review")
        for act in scripts:
            model.script(act, None)
        return trial

    def example(name, **changes):
        files = court.ok("POST", f"/examples/{name}/exhibits")
        return examples[name] | {"exhibit_ids": [file["exhibit_id"] for file in files]} | changes

    pricing, lease = example("pricing"), example("lease")
    choice = example(
        "database", question="PostgreSQL or MongoDB for orders?", options=["PostgreSQL", "MongoDB"]
    )
    conditions = ["The landlord caps the service charge in writing."]
    trials = {
        "proceed": hear("/start", pricing, argument=inventing, testimony=_doubting),
        "conditional": hear("/start", lease, vote=voting("proposition", 0.68, conditions=conditions)),
        "split": hear("/start", example("database"), vote=lambda request: request.default(choice="one")),
        "ungrounded": hear("/start", {"question": RIGHT_TO_LEFT}, vote=voting("insufficient", 0.5)),
        "mistrial": hear("/start", lease, vote=Refusal(401, "Invalid API Key")),
        "review": hear("/start", pricing | {"review": "always"}),
        "comparison": hear("/compare", choice),
    }
    grounds = {
        "grounds": "The reseller has answered.",
        "documents": [{"name": "letter.txt", "text": NEW_FACT}],
    }
    trials["appeal"] = hear(f"/{trials['proceed']}/appeal", grounds, vote=voting("opposite"))
    court.ok("POST", f"/{trials['proceed']}/stress")
    for kind, held in {"conditional": True, "split": False, "appeal": False}.items():
        court.ok("POST", f"/{trials[kind]}/outcome", json={"proposition_held": held})
    return trials


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, MockModel().running() as model:
        environment = model.environment | {"VERDICT_DATA_DIR": folder, "VERDICT_RATE_LIMIT": "0"}
        with Process(Path(folder), environment, port=int(sys.argv[1]) if sys.argv[1:] else 8000) as server:
            for kind, trial in seed(server.ready(), model).items():
                print(f"{kind:<12} {server.url}/trials/{trial}", flush=True)
            model.latency, model.tokens_per_second = 0.25, 275
            server.process.wait()
