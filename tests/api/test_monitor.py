import json

from tests.support.court import Client
from tests.support.loopback import eventually
from tests.support.model import Refusal


def test_the_operator_sees_every_trial_and_no_other_owners_words(open_court, model):
    operator = open_court()
    guest = Client(operator.url, operator.run(operator.services.stores.keys.create("guest")))
    model.script(
        "research", lambda request: None if request.is_repair else request.default(summary="Zebras grew 77%.")
    )
    model.script("testimony", Refusal(413, "Zebras are too large."))
    theirs = guest.trial("Should we buy zebras?", context="Zebras cost a lot.")["decision"]["id"]
    held = model.hold("vote")
    own = operator.start()
    eventually(lambda: len(model.asked("vote")) == 4)
    monitor, timeline = operator.ok("GET", "/monitor"), operator.ok("GET", f"/monitor/{theirs}/timeline")
    held.set()

    assert [(row["session_id"], row["status"], bool(row["question"])) for row in monitor["active"]] == [
        (own, "running", True)
    ]
    assert [(row["session_id"], row["owner"]) for row in monitor["recent"]] == [(theirs, "guest")]
    assert monitor["roles"]["witness"]["failures"] == len(model.asked("testimony")) > 0
    assert monitor["roles"]["judge"]["error_rate"] == 0
    assert monitor["objections"] == {"figures_sourced": 2}
    assert monitor["usage_by_model"] == {"openai:mock": monitor["usage"]}
    assert [entry["seq"] for entry in timeline["entries"]] == [event["seq"] for event in guest.events(theirs)]
    assert "research:whole: figures_sourced" in [entry["detail"] for entry in timeline["entries"]]
    assert not any(
        word in json.dumps([monitor, timeline]).lower() for word in ("zebra", "77%", "memo", "churn")
    )
    assert operator.ok("GET", f"/monitor/{own}/timeline")["entries"][0]["text"].startswith("Should we")
    assert [guest.get(path).status_code for path in ("/monitor", f"/monitor/{theirs}/timeline")] == [403, 403]


def test_outcomes_and_precedents_stay_with_their_owner(court, model):
    guest = Client(court.url, court.run(court.services.stores.keys.create("guest")))
    theirs = guest.trial()["decision"]["id"]
    guest.ok("POST", f"/{theirs}/outcome", json={"proposition_held": True})

    assert court.ok("GET", "/calibration")["advocates"]["defense"]["sustained"] == 0
    assert [client.ok("GET", "/calibration")["overall"]["n"] for client in (court, guest)] == [0, 1]
    assert len(court.trial(precedents=True)["exhibits"]) == 1
    for route in ("outcome", "stress", "appeal"):
        assert (
            court.post(f"/{theirs}/{route}", json={"proposition_held": False, "grounds": "No."}).status_code
            == 404
        )
