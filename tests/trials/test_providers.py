"""What providers do to a trial, through both clients: Groq's and the OpenAI-compatible one."""

import json

import pytest

from tests.support.contract import contract
from tests.support.court import MEMO, QUESTION, frames_until
from tests.support.free_tier import FreeTier
from tests.support.loopback import free_port
from tests.support.model import Refusal

LARGE, SMALL = "openai/gpt-oss-120b", "openai/gpt-oss-20b"
LONG = [{"name": "long.txt", "text": "\n".join(MEMO.replace(".\n", f" in region {n}.\n") for n in range(80))}]


@pytest.fixture(params=["compatible", "groq"])
def hosted(request, model, open_court):
    """Starts Verdict on each of the two clients."""
    provider = model.groq_environment | {"VERDICT_MODEL": None} if request.param == "groq" else {}
    return lambda **environment: open_court(**provider | environment)


def resume(court, result, **body):
    court.ok("POST", f"/{result['decision']['id']}/resume", json=body or None)
    return court.result(result["decision"]["id"])


def test_a_groq_key_alone_runs_a_priced_trial_on_strict_schemas(model, open_court):
    court = open_court(**model.groq_environment, VERDICT_MODEL=None)
    result = court.trial()

    assert (result["verdict"]["ruling"], result["errors"]) == ("proceed", [])
    assert {request.model for request in model.requests} == {LARGE, SMALL}
    assert {request.model for request in model.asked("argument")} == {LARGE}
    key = model.groq_environment["GROQ_API_KEY"]
    for request in model.requests:
        assert request.path == "/openai/v1/chat/completions"
        assert request.headers["authorization"] == f"Bearer {key}"
        assert request.schema["strict"] and request.body["reasoning_effort"] == "low"
        assert not any(request.body.get(name) for name in ("stream", "tools", "logprobs"))
    assert result["usage"]["tokens"] == sum(item.input_tokens + item.output_tokens for item in model.requests)
    assert 0 < result["usage"]["cost_usd"] < 0.05 and not result["usage"]["unpriced_calls"]
    assert key not in json.dumps(court.events(result["decision"]["id"]))


def test_groq_reasoning_that_uses_up_the_reply_is_given_more_room(model, open_court):
    model.script_in_turn("plan", Refusal(400, "Failed to validate JSON.", "json_validate_failed"))
    result = open_court(**model.groq_environment, VERDICT_MODEL=None).trial()

    first, second = model.asked("plan")
    assert result["status"] == "complete"
    assert second.schema and second.body["max_tokens"] > first.body["max_tokens"]


def test_each_role_has_its_own_model_and_a_panel_votes_in_both_orders(model, open_court):
    roles = {f"VERDICT_MODEL_{role.upper()}": f"openai:{role}" for role in ("advocate", "witness", "judge")}
    court = open_court(**roles, **model.groq_environment, VERDICT_PANEL=f"openai:one, groq:{LARGE}")
    votes = court.trial()["verdict"]["votes"]

    assert {(request.act, request.model) for request in model.requests} == {
        *((act, "mock") for act in ("framing", "research", "plan")),
        *((act, "advocate") for act in ("argument", "answer")),
        ("examination", "judge"),
        *((act, "witness") for act in ("check", "testimony")),
        ("vote", "one"),
        ("vote", LARGE),
    }
    assert len(votes) == len({(vote["model"], vote["order"]) for vote in votes}) == 4


def test_a_request_that_is_too_large_is_made_smaller_and_never_repeated(model, hosted):
    def refuse_large(request):
        if request.input_tokens + request.body["max_tokens"] > 8_000:
            return Refusal(413, "Request too large: Limit 8000.", "rate_limit_exceeded")
        return None

    model.script("*", refuse_large)
    result = hosted().trial(documents=[contract(15)])

    refused = [json.dumps(request.body) for request in model.requests if request.status == 413]
    assert result["status"] == "complete"
    assert 0 < len(set(refused)) == len(refused) <= 4
    assert any("too large" in error for error in result["errors"])
    assert result["coverage"]["passages_read"] == result["coverage"]["passages_total"]


def test_once_the_limit_is_known_the_sections_are_cut_to_fit_it(model, open_court):
    model.headers = {"x-ratelimit-limit-tokens": "6000"}
    court = open_court()
    trial = court.start(documents=[contract(40)])
    with court.socket(trial) as socket:
        planned = frames_until(socket, "reading_planned")[-1]["data"]
    court.ok("POST", f"/{trial}/cancel")

    # Without the limit, a section of this contract holds about 90 passages.
    assert planned["tokens_per_minute"] == 6_000
    assert all(40 < len(section["passage_ids"]) < 75 for section in planned["sections"])


def test_a_request_that_can_never_fit_is_a_mistrial(model, hosted):
    model.script("research", Refusal(400, "This model's maximum context length is 512 tokens."))
    result = hosted().trial()

    sizes = [request.input_tokens + request.body["max_tokens"] for request in model.asked("research")]
    assert result["failure"]["kind"] == "too_large" and "512 tokens" in result["failure"]["cause"]
    assert sizes == sorted(set(sizes), reverse=True)


def test_a_rate_limit_and_an_overload_are_waited_out_visibly(model, hosted):
    model.script_in_turn("research", Refusal(429, headers={"retry-after": "1"}), Refusal(529, "Overloaded."))
    court = hosted()
    result = court.trial()

    first, second, _ = model.asked("research")
    waits = court.record(result, "waiting")
    assert (result["status"], result["errors"]) == ("complete", [])
    assert second.started - first.finished >= 1
    assert ["429" in waits[0]["content"], "529" in waits[1]["content"]] == [True, True]
    assert result["usage"]["calls"] == len(model.requests)


def test_the_limiter_holds_calls_back_before_the_provider_has_to(open_court):
    with FreeTier(tokens=5_000).running() as tier:
        court = open_court(**tier.environment, VERDICT_MODEL=f"groq:{SMALL}")
        with court.socket(court.start()) as socket:
            wait = next(frame for frame in map(json.loads, socket) if frame["event_type"] == "waiting")

        assert "has reached its limit for this minute" in wait["content"]
        assert 0 < wait["data"]["seconds"] <= 61
        assert tier.requests and not any(request.status == 429 for request in tier.requests)


def test_a_daily_quota_at_synthesis_keeps_the_ruling_and_resume_runs_that_act_alone(model, hosted):
    spent = Refusal(429, "Rate limit reached on tokens per day (TPD).", headers={"retry-after": "3400"})
    model.script_in_turn("plan", spent)
    court = hosted()
    stopped = court.trial()

    assert (stopped["status"], stopped["failure"]["kind"], stopped["synthesis"]) == ("error", "quota", None)
    assert stopped["verdict"]["ruling"] == "proceed"

    model.requests.clear()
    result = resume(court, stopped)

    assert [request.act for request in model.requests] == ["plan"]
    assert (result["status"], result["failure"], result["verdict"]) == ("complete", None, stopped["verdict"])
    kinds = [event["event_type"] for event in court.events(result["decision"]["id"])]
    assert (
        kinds.count("pipeline_complete") == kinds.count("verdict_complete") == kinds.count("adjourned") == 1
    )


def test_a_quota_that_ends_at_a_witness_is_no_gap_as_a_resume_can_still_hear_it(model, court):
    model.script_in_turn("testimony", Refusal(429, "Daily limit reached."))
    stopped = court.trial()
    model.requests.clear()
    result = resume(court, stopped)

    assert (stopped["failure"]["kind"], stopped["verdict"]) == ("quota", None)
    assert (len(result["witness_reports"]), result["errors"]) == (3, [])
    assert [request.act for request in model.requests] == ["testimony", "vote", "vote", "plan"]


@pytest.mark.parametrize(
    ("refusal", "kind", "remedy"),
    [
        (Refusal(401, "Invalid API Key"), "auth", "_API_KEY"),
        (Refusal(402, "Payment required"), "billing", "Add credit"),
        (Refusal(404, "No such model", "model_not_found"), "model_not_found", "VERDICT_MODEL"),
    ],
)
def test_one_roles_refused_model_is_named_with_its_remedy_and_not_retried(
    model, hosted, refusal, kind, remedy
):
    model.script("examination", refusal)
    result = hosted().trial()

    assert (result["status"], result["verdict"], result["failure"]["kind"]) == ("error", None, kind)
    assert refusal.message in result["failure"]["cause"] and remedy in result["failure"]["remedy"]
    assert [request.model for request in model.asked("examination")] == [
        result["failure"]["model"].partition(":")[2]
    ]


def test_a_key_that_the_provider_echoes_stays_out_of_the_record(model, open_court):
    model.script("framing", Refusal(401, "Incorrect API key provided: correct-horse-battery."))
    court = open_court(OPENAI_API_KEY="correct-horse-battery")
    result = court.trial()

    assert result["failure"]["kind"] == "auth"
    assert "horse" not in json.dumps(court.events(result["decision"]["id"]))


def test_a_mended_panel_keeps_the_votes_that_were_cast_and_counts_none_twice(model, open_court):
    model.script(
        "*", lambda request: Refusal(404, code="model_not_found") if request.model == "gone" else None
    )
    stopped = open_court(VERDICT_PANEL="openai:gone,openai:sound").trial()
    current = {"use_current_models": True}
    refused = open_court(VERDICT_PANEL="openai:sound").post(
        f"/{stopped['decision']['id']}/resume", json=current
    )
    votes = resume(open_court(VERDICT_PANEL="openai:sound,openai:new"), stopped, **current)["verdict"][
        "votes"
    ]

    assert refused.status_code == 409 and "in place of openai:gone" in refused.text
    assert [vote["model"] for vote in votes] == ["openai:new"] * 2 + ["openai:sound"] * 2
    assert sum(request.model == "sound" for request in model.requests) == 2


def test_a_server_that_refuses_schemas_gets_plain_json_under_the_same_guards(model, hosted):
    def invent(request):
        reply = request.default()
        reply["claims"][0]["statement"] = "Monthly churn is 14.2% among small accounts."
        return reply

    model.script("*", lambda request: Refusal(400, "Unknown response format.") if request.schema else None)
    model.script("argument", lambda request: invent(request) if request.side == "defense" else None)
    court = hosted()
    result = court.trial()
    refused = [request.model for request in model.requests if request.status == 400]

    assert result["status"] == "complete" and any("plain JSON" in error for error in result["errors"])
    assert "14.2%" in result["defense_argument"]["struck_claims"][0]["statement"]
    # The two advocates may both ask before either has been answered.
    assert len(refused) <= len(set(refused)) + 1
    model.requests.clear()
    court.trial()
    assert {request.body["response_format"]["type"] for request in model.requests} == {"json_object"}


def test_a_400_for_another_cause_does_not_cost_later_trials_their_schemas(model, court):
    model.script("framing", lambda request: Refusal(400, "Flagged.") if "arson" in request.prompt else None)
    flagged = court.trial("Should we insure against arson?")
    model.requests.clear()
    court.trial()

    assert "Flagged." in flagged["failure"]["cause"] and not flagged["errors"]
    assert all(request.schema for request in model.requests)


def test_parameters_that_a_reasoning_model_refuses_are_given_up(model, court):
    def refuse(request):
        for name in ("max_tokens", "temperature"):
            if name in request.body:
                return Refusal(400, f"Unsupported parameter: '{name}' is not supported with this model.")
        return None

    model.script("*", refuse)

    assert court.trial()["status"] == "complete"
    [plan] = model.asked("plan")
    assert plan.schema and plan.body["max_completion_tokens"]


def test_a_small_budget_stops_a_model_that_writes_nonsense_before_the_cap(model, open_court):
    model.script("framing", lambda request: f"Nonsense number {len(model.requests)}. " * 150)
    result = open_court(VERDICT_MAX_TOKENS=4_000).trial()

    assert (result["failure"]["kind"], result["verdict"]) == ("budget", None)
    assert (
        "4,000 tokens" in result["failure"]["cause"] and "VERDICT_MAX_TOKENS" in result["failure"]["remedy"]
    )
    assert model.asked("framing")
    assert sum(request.input_tokens + request.output_tokens for request in model.requests) <= 4_000


def test_a_money_budget_holds_across_a_resume_until_it_is_raised(model, open_court):
    groq = model.groq_environment | {"VERDICT_MODEL": None}
    court = open_court(**groq, VERDICT_MAX_COST_USD=0.001)
    stopped = court.trial()
    again = resume(court, stopped)
    result = resume(open_court(**groq), again)

    assert stopped["failure"] == again["failure"] and "VERDICT_MAX_COST_USD" in stopped["failure"]["remedy"]
    assert 0 < stopped["usage"]["cost_usd"] == again["usage"]["cost_usd"] <= 0.001
    assert (result["status"], len(model.asked("framing"))) == ("complete", 1)


def test_a_provider_that_is_down_opens_the_breaker_and_trials_resume_when_it_is_back(
    model, open_court, monkeypatch
):
    monkeypatch.setattr("verdict_court.models.model._OPEN_SECONDS", 1)
    monkeypatch.setattr("verdict_court.runtime.sending._backoff", lambda tries: 0.05)
    model.script("*", Refusal(503, "Down for maintenance."))
    court = open_court()
    trials = [court.start() for _ in range(6)]
    stopped = [court.result(trial) for trial in trials]

    assert not court.ok("GET", f"{court.url}/health")["checks"]["models"]["ok"]
    assert {result["failure"]["kind"] for result in stopped} == {"unavailable"}
    assert "maintenance" in stopped[0]["failure"]["cause"]
    assert len(model.requests) < 5 * len(trials)

    model.script("*", None)
    assert resume(court, stopped[0])["status"] == "complete"
    assert court.ok("GET", f"{court.url}/health")["health"] == "healthy"


def test_a_server_that_is_not_running_is_retried_visibly(hosted):
    nowhere = f"http://127.0.0.1:{free_port()}"
    court = hosted(OPENAI_BASE_URL=nowhere, GROQ_API_BASE=nowhere)
    with court.socket(court.start(QUESTION)) as socket:
        wait = next(frame for frame in map(json.loads, socket) if frame["event_type"] == "waiting")

    assert "could not be reached" in wait["content"]


def test_a_model_on_this_machine_is_not_reached_through_a_proxy(model, hosted, monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)

    assert hosted().trial()["status"] == "complete"
