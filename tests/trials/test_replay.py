"""A crash leaves no checkpoint, so the graph runs through the record again. It must add nothing twice."""

from collections import Counter

import pytest

from tests.support.contract import contract
from tests.support.court import MEMO, QUESTION
from verdict_court.runtime.event_log import EventLog

MEMOS = [{"name": "memo.txt", "text": MEMO}]
TABLE = "Account,Region,Revenue\n" + "".join(f"A{n},{'NS'[n % 2]},{100 + n}\n" for n in range(400))
FILINGS = {
    "a contract and a table": (
        "/start",
        {"documents": [contract(25), {"name": "accounts.csv", "text": TABLE}]},
    ),
    "a comparison": ("/compare", {"documents": MEMOS, "options": ["a rise for all", "a premium plan"]}),
}
STEP = 5


async def gone_on_from(services, events):
    log = EventLog(events)
    trial = await services.open_context(log)
    assert await services.graph.advance(trial)
    await services.graph.forget(trial.case.decision.id)
    return log.events


def kinds(events):
    return Counter((event.event_type, event.key) for event in events)


@pytest.mark.parametrize("filed", FILINGS)
def test_a_trial_goes_on_from_any_point_of_its_record_to_the_same_end(court, model, filed):
    route, filing = FILINGS[filed]
    trial = court.ok("POST", route, json={"question": QUESTION, **filing})["session_id"]
    court.wait(trial, "complete")
    *whole, _ = court.run(court.services.events(trial))

    for cut in range(len(whole), 0, -STEP):
        model.requests.clear()
        events = court.run(gone_on_from(court.services, whole[:cut]))

        assert kinds(events) == kinds(whole), cut
        assert len(model.requests) == sum(event.event_type == "model_call" for event in whole[cut:]), cut
