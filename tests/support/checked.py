"""A trial on a memo and a table, in which the check finds each thing that it can."""

from tests.support import replies
from tests.support.accounts import accounts, as_csv
from tests.support.court import MEMO

ROWS = accounts(600)
SMALL = sum(row["Segment"] == "Small" for row in ROWS)
ASKS, SQL = (
    "How many accounts are small",
    "SELECT count(*) AS small_accounts FROM e2_t1 WHERE segment = 'Small'",
)
COUNTED = f"There are {SMALL} small accounts."
NETS, FOLLOWS = "The first year nets $120,000.", "So the rise pays for itself."
CONTRADICTED = "Monthly churn fell to 4.2% among the large accounts."
NOT_SHOWN = "The 400 pilot customers were chosen at random."
UNCHECKED = "The resellers have said that they will go."
DOUBTED = "Rebuilding the billing system saves $60,000."
WHY = "They are the small accounts."
_FOUND = {
    CONTRADICTED: "contradicted",
    DOUBTED: "contradicted",
    NOT_SHOWN: "not_shown",
    UNCHECKED: "no answer",
}


def hold_checked_trial(court, model, **fields):
    def holding(request, *words):
        return [name for name, text in request.passages.items() if any(word in text for word in words)]

    def research(request):
        if not (found := holding(request, "Rows counted")):
            return request.default(queries=[{"asks": ASKS, "sql": SQL}])
        reply = request.default()
        reply["findings"]["one"] = {"finding": COUNTED, "passage_ids": found, "status": "answered"}
        reply["findings"]["two"] = {"finding": DOUBTED, "passage_ids": ["E1.6"], "status": "answered"}
        return reply

    def argue(request):
        net = {"passage_ids": ["E1.3", "E1.6"], "calculation": "180000-60000", "inference": FOLLOWS}
        made = {
            "prosecutor": {NETS: net},
            "defense": {
                CONTRADICTED: {"passage_ids": ["E1.4"]},
                NOT_SHOWN: {"passage_ids": ["E1.2"]},
                UNCHECKED: {"passage_ids": ["E1.5"]},
            },
        }[request.side]
        return request.default(
            claims=[{"statement": s, "confidence": 0.8, **more} for s, more in made.items()]
        )

    def check(request):
        reply = replies.check(request, lambda statement: _FOUND.get(statement, "supported"))
        return reply | {"reason": WHY} if CONTRADICTED in request.prompt else reply

    def follow_up(request):
        if found := holding(request, "Highest Seats"):
            return {"passage_ids": found, "answer": "The most seats are 40."}
        return request.default(queries=[{"asks": "Most seats", "sql": "SELECT max(seats) FROM e2_t1"}])

    for act, reply in {
        "research": research,
        "argument": argue,
        "check": check,
        "followup": follow_up,
    }.items():
        model.script(act, reply)
    model.script("examination", lambda request: request.default(contested=[]))
    model.script(
        "plan", lambda request: request.default(improved_idea="Try it for 90 days.", targets=["90 days"])
    )
    files = {"memo.txt": MEMO.encode(), "accounts.csv": as_csv(ROWS)}
    ids = [court.upload(name, content).json()["exhibit_id"] for name, content in files.items()]
    return court.start(documents=[], exhibit_ids=ids, **fields)
