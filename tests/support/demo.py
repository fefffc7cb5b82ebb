"""Serves Verdict on the mock model, with a trial of each kind: `python -m tests.support.demo [PORT]`."""

import re
import sys
import tempfile
from pathlib import Path

from tests.support import replies
from tests.support.court import Process
from tests.support.documents import make_pdf
from tests.support.model import MockModel, Refusal

INVENTED = "Monthly churn is 14.2% among the small accounts."
NEW_FACT = "However, there is a new risk: the largest reseller will cancel and leave if prices rise."
RIGHT_TO_LEFT = "هل يجب أن نرفع الأسعار بنسبة 15% هذا العام؟"

SIGNING = {"question": "Should we sign the services agreement?", "context": "We are the Client."}
CAP = "The Supplier's total liability is capped at the fees paid in the 3 months before the claim."
# Each point at issue, with the clauses that speak to it and their pages.
CLAUSES = {
    "Is the Supplier's liability capped, and at what amount?": {14: CAP},
    "How much notice must the Client give to end the agreement?": {
        3: "The Client may end this agreement on 30 days' written notice.",
        9: "The Client may not end this agreement on less than 180 days' notice.",
    },
    "Who owns the work that the Supplier delivers?": {},
}
LAST_PAGE = "Signed for both parties by their directors."
_DUTIES = ["keep a register of", "report each quarter on", "name a contact for", "review with the Client"]
_MATTERS = ["site visits", "staff training", "planned maintenance", "change requests", "test results"]


def contract(pages=23):
    """A fictional agreement as a PDF. It is too long for one prompt."""
    written = {page: text for clauses in CLAUSES.values() for page, text in clauses.items()}

    def clause(page, number):
        if number == 9 and (text := (written | {pages: LAST_PAGE}).get(page)):
            return text
        return (
            f"The Supplier shall {_DUTIES[(page + number) % 4]} {_MATTERS[number % 5]} under work order "
            f"{100 * page + number}, in the form that the parties agree from time to time, and without delay."
        )

    return make_pdf(
        ["\n\n".join(f"{page}.{n} {clause(page, n)}" for n in range(1, 17)) for page in range(1, pages + 1)]
    )


def _holding(request, texts):
    return [name for name, passage in request.passages.items() if any(text in passage for text in texts)]


def _by_clause(request):
    """For each point in the prompt, the passages shown that hold its clauses."""
    return {
        label: _holding(request, CLAUSES.get(question, {14: CAP} if "cap" in question else {}).values())
        for label, question in replies.points(request).items()
    }


def _finding(request, names):
    status = ["not_found", "answered", "conflicting"][len(names)]
    said = (re.sub(r"^[\d.]+ ", "", request.passages[name]) for name in names)
    return {"passage_ids": names, "finding": " ".join(said), "status": status}


def read_the_contract(model, skipping=None):
    """Scripts a reader that finds the contract's clauses. It fails on the section that holds `skipping`."""

    def skips(request):
        return bool(skipping and _holding(request, [skipping]))

    def reading(request):
        found = [{"point": label, "passage_ids": names} for label, names in _by_clause(request).items()]
        return "No comment." if skips(request) else {"found": found}

    def research(request):
        found = _by_clause(request)
        return request.default(findings={label: _finding(request, found[label]) for label in found})

    asker = "The Client, who buys the services"
    model.script("framing", lambda request: request.default(asker=asker, domain="legal", points=[*CLAUSES]))
    model.script("reading", reading)
    model.script("research", research)
    # A reader that fails before it has read anything is a mistrial.
    model.hold(
        "reading",
        lambda request: skips(request) and not any(other.finished for other in model.asked("reading")),
    )


def denying_the_cap(request):
    """The defense says that the contract lacks a clause that it has, and one that it does lack."""
    reply = request.default()
    if request.side == "defense":
        for number, lack in enumerate(["cap on liability", "right of audit"]):
            denial = {"statement": f"The agreement has no {lack}.", "absent": f"a {lack}", "passage_ids": []}
            reply["claims"][number] |= denial
    return reply


def finding_the_cap(request):
    if "Said to be missing: a cap" in request.prompt:
        return {"finding": "It caps liability.", "passage_ids": _holding(request, [CAP]), "present": True}
    return None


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
    signing = SIGNING | {"exhibit_ids": [court.upload("agreement.pdf", contract()).json()["exhibit_id"]]}
    for kind, skipping in {"contract": None, "read in part": LAST_PAGE}.items():
        read_the_contract(model, skipping)
        trials[kind] = hear("/start", signing, argument=denying_the_cap, absence=finding_the_cap)
    for act in ("framing", "reading", "research"):
        model.script(act, None)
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
            print(f"Sign in with the key in {server.key_file}", flush=True)
            model.latency, model.tokens_per_second = 0.25, 275
            server.process.wait()
