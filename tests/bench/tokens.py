"""What a trial costs. The mock model counts four characters as a token."""

from tests.bench.rig import FILING, SPEED, figure, server, timed_trials
from tests.support.free_tier import FreeTier
from tests.support.model import MockModel


def tokens():
    with MockModel().running() as model, server(model.environment) as client:
        usage = client.trial(**FILING)["usage"]
        yield figure(f"A 1,000-word memo, in {usage['calls']} calls", usage["tokens"], " tokens", 30_000)
        options = ["a rise for all", "a rise for new customers", "a new premium plan"]
        compared = client.result(
            client.ok("POST", "/compare", json=FILING | {"options": options})["session_id"]
        )
        assert compared["status"] == "complete", compared["failure"]
        spent = compared["usage"]
        what = f"Three options, {spent['tokens']:,} tokens in {spent['calls']} calls, over one trial"
        yield figure(what, spent["tokens"] / usage["tokens"], at_most=2.5)


def free_tier():
    with FreeTier(*SPEED).running() as model, server(model.environment) as client:
        [timing] = timed_trials(client)
        result = client.result(timing.trial_id)
    assert not result["errors"], result["errors"]
    yield figure("A 1,000-word memo on the mock of Groq's free tier", timing.whole, " s", 180)
    yield figure("Requests that it refused", sum(request.status != 200 for request in model.requests))
