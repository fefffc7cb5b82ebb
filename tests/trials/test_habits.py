"""Whole trials on servers that think, cut prompts, misfile replies, queue calls and fall silent."""

import json
import random

import pytest

from tests.support.contract import contract
from tests.support.court import frames_until, running_court
from tests.support.habits import Misfiler, Ollama, Thinker
from tests.support.loopback import free_port, in_thread, serving
from tests.support.model import MockModel, Refusal


def environment(server, groq):
    return (
        server.groq_environment | {"VERDICT_MODEL": "groq:openai/gpt-oss-20b"} if groq else server.environment
    )


def ledger(rows):
    chance = random.Random(rows)
    lines = (
        f"Invoice {chance.randrange(10**9)} of {chance.randrange(10**8)} paid {chance.randrange(10**9)} "
        f"against order {chance.randrange(10**11)}."
        for _ in range(rows)
    )
    return {"name": "ledger.txt", "text": "\n\n".join(lines)}


@pytest.mark.parametrize("how", ["hidden", "tags", "groq"])
def test_a_thinking_model_gets_room_once_and_keeps_it(how):
    with Thinker(how).running() as server, running_court(**environment(server, how == "groq")) as court:
        first, second = court.trial(), court.trial()
        [selected] = court.record(second, "model_selected")

        assert (first["status"], first["errors"], second["status"]) == ("complete", [], "complete")
        assert [request.act for request in server.requests if request.ran_out] == ["framing"]
        assert selected["data"]["profile"]["reasoning_tokens"] > 1_400
        assert court.record(first, "call_failed")[0]["data"]["tokens"] > server.requests[0].body["max_tokens"]
        assert "hmm" not in json.dumps(first) and not court.record(first, "objection")


def test_a_model_that_never_stops_thinking_is_a_mistrial_after_a_few_calls():
    with Thinker("hidden", 10**6).running() as server, running_court(**server.environment) as court:
        assert court.trial()["failure"]["kind"] == "bad_output"
        assert len(server.requests) <= 4


@pytest.mark.parametrize(
    ("window", "tells_window", "document"),
    [
        (4_096, True, ledger(150)),
        (4_096, False, contract(16)),
        (4_096, False, ledger(150)),
        (4_096, False, contract(5)),
    ],
    ids=["digits", "prose-by-proxy", "digits-by-proxy", "one-prompt-by-proxy"],
)
def test_no_passage_counts_as_read_that_the_server_cut(window, tells_window, document):
    with Ollama(window, tells_window).running() as server, running_court(**server.environment) as court:
        result = court.trial(documents=[document])
        used = [event["data"]["messages"] for event in court.record(result, "model_call")]
        cut = [request.body["messages"] for request in server.requests if request.cut]
        whole = [request for request in server.requests if not request.cut]
        seen = {
            name
            for request in whole
            if request.act in ("reading", "pointer", "research")
            for name in request.passages
        }

        assert result["status"] == "complete" and court.verifies(result)
        assert not [messages for messages in used if messages in cut]
        assert len(seen) == result["coverage"]["passages_read"] == result["coverage"]["passages_total"]
        assert len(cut) in ([0] if tells_window else range(1, 5))
        assert court.services.hub.opened["openai:mock"].profile.window == window


def test_a_window_too_small_for_any_act_is_a_mistrial_until_it_is_widened():
    with Ollama(512).running() as server, running_court(**server.environment) as court:
        stopped = court.trial()
        server.window = 16_384
        court.ok("POST", f"/{stopped['decision']['id']}/resume")

        assert stopped["failure"]["kind"] == "too_large" and "a larger window" in stopped["failure"]["remedy"]
        assert court.result(stopped["decision"]["id"])["status"] == "complete"


def test_an_ollama_that_starts_after_verdict_is_known_and_its_larger_window_used():
    server, port = Ollama(32_768), free_port()
    with (
        running_court(VERDICT_MODEL="openai:mock", OPENAI_BASE_URL=f"http://127.0.0.1:{port}/v1") as court,
        in_thread(serving(server, port)),
    ):
        result = court.trial(documents=[contract(12)])

        assert result["status"] == "complete" and not server.asked("reading")
        assert court.services.hub.opened["openai:mock"].profile.calls_at_once == 1


@pytest.mark.parametrize("field", ["reasoning_content", "failed_generation"])
def test_a_misfiled_reply_is_used_under_the_same_guards(field):
    def invent(request):
        reply = request.default()
        reply["claims"][0]["statement"] = "Monthly churn is 14.2% among small accounts."
        return reply if request.side == "defense" else None

    groq = field == "failed_generation"
    with Misfiler(field).running() as server, running_court(**environment(server, groq)) as court:
        server.script("argument", invent)
        result = court.trial()

        assert result["status"] == "complete" and len(server.asked("framing")) == 1
        assert "14.2%" in result["defense_argument"]["struck_claims"][0]["statement"]
        assert "secret thought" not in json.dumps(court.events(result["decision"]["id"]))
        assert not any(model.thinks for model in court.services.hub.opened.values())


def test_a_403_that_names_a_parameter_is_no_bad_key(model, court):
    refusal = Refusal(403, "You are not allowed to set Temperature for this model.")
    model.script("*", lambda request: refusal if "temperature" in request.body else None)

    assert court.trial()["status"] == "complete"
    assert [request.status for request in model.requests].count(403) == 1


def test_cached_tokens_cost_their_own_price(model):
    with running_court(**environment(model, groq=True)) as court:
        result = court.trial(documents=[contract(3)])
        read, written, again = court.services.hub.opened["groq:openai/gpt-oss-20b"].price.rates

    cached = sum(request.cached_tokens for request in model.requests)
    full = sum(request.input_tokens * read + request.output_tokens * written for request in model.requests)
    assert cached and again < read
    assert result["usage"]["cost_usd"] == pytest.approx(full - cached * (read - again), abs=1e-6)


def test_a_limit_on_requests_is_kept_before_the_provider_has_to(model, court):
    model.headers = {"x-ratelimit-limit-requests": "3"}
    trial = court.start()
    with court.socket(trial) as socket:
        wait = frames_until(socket, "waiting")[-1]
    court.ok("POST", f"/{trial}/cancel")

    assert "limit for this minute" in wait["content"] and len(model.requests) <= 3


def test_a_silent_model_is_shown_as_silent_and_the_trial_goes_on(model, court, monkeypatch):
    monkeypatch.setattr("verdict_court.runtime.sending._SILENT_AFTER_SECONDS", 0.3)
    answer = model.hold("argument", lambda request: request.side == "defense")
    trial = court.start()
    with court.socket(trial) as socket:
        while (wait := frames_until(socket, "waiting")[-1])["agent"] != "defense":
            pass
    answer.set()
    result = court.result(trial)

    assert wait["data"]["silent"] and "openai:mock has been silent" in wait["content"]
    assert (result["status"], result["errors"]) == ("complete", []) and court.verifies(result)


def test_ollama_is_sent_one_call_at_a_time_so_that_its_queue_is_no_timeout():
    with Ollama(16_384, latency=0.02).running() as server, running_court(**server.environment) as court:
        results = [court.result(trial) for trial in [court.start(), court.start()]]

    assert [result["status"] for result in results] == ["complete"] * 2
    assert all(a.finished <= b.started for a, b in zip(server.requests, server.requests[1:], strict=False))


def test_a_server_that_gives_no_real_count_is_not_taken_for_one_that_cuts():
    class Uncounting(MockModel):
        async def _respond(self, asked, reply):
            asked.input_tokens = 100
            return await super()._respond(asked, reply)

    with Uncounting().running() as server, running_court(**server.environment) as court:
        result = court.trial(documents=[contract(12)])

        assert (result["status"], result["errors"]) == ("complete", [])
        assert not court.record(result, "call_failed")
