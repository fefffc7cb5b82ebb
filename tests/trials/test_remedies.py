"""Each remedy is followed to the letter, on a server that is never restarted."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.support.court import running_court
from tests.support.loopback import eventually
from tests.support.model import MockModel, Refusal
from verdict_court.models.embedded import engine, machine
from verdict_court.record.case import Limits
from verdict_court.service import filing

GOOD, BAD = "right-key-0123456789", "wrong-key-0123456789"
AFTER_THE_DEBATE = ("testimony", "answer", "vote", "plan")
CURRENT = {"use_current_models": True}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("verdict_court.runtime.sending._backoff", lambda tries: 0)
    monkeypatch.setattr("verdict_court.models.model._OPEN_SECONDS", 0)


@pytest.fixture
def write_env(model, tmp_path):
    def write(**settings):
        lines = (f"{name}={value}\n" for name, value in (model.environment | settings).items())
        (tmp_path / ".env").write_text("".join(lines))

    return write


@pytest.fixture
def open_on_env(write_env, tmp_path, model):
    with ExitStack() as exits:

        def opened(**settings):
            write_env(**settings)
            return exits.enter_context(running_court(tmp_path / ".env"))

        yield opened
        model.release()


def follow(court, stopped, *words, **body):
    """Resumes, once the remedy is known to say these words."""
    assert all(part in stopped["failure"]["remedy"] for part in words), stopped["failure"]
    trial = stopped["decision"]["id"]
    court.ok("POST", f"/{trial}/resume", json=body or None)
    result = court.result(trial)
    assert court.ok("GET", f"/{trial}/proof")["overall_passed"]
    return result


def is_whole(result):
    return (result["status"], result["failure"], result["errors"]) == ("complete", None, []) and result[
        "witness_reports"
    ]


def test_a_wrong_key_in_env_is_corrected_and_the_trial_resumed(model, open_on_env, write_env):
    model.script("*", lambda request: None if GOOD in request.headers["authorization"] else Refusal(401))
    court = open_on_env(OPENAI_API_KEY=BAD)
    stopped = court.trial()
    write_env(OPENAI_API_KEY="half a key")
    refused = court.post(f"/{stopped['decision']['id']}/resume")
    write_env(OPENAI_API_KEY=GOOD)
    result = follow(court, stopped, "Give Verdict a key", "OPENAI_API_KEY in .env")

    assert refused.status_code == 409 and "OPENAI_API_KEY" in refused.text and "half" not in refused.text
    assert is_whole(result) and "restart" not in stopped["failure"]["remedy"]
    assert GOOD not in court.services.mask(f"My key is {GOOD}")


def test_the_page_takes_over_once_env_names_no_model(model, open_on_env, tmp_path):
    court = open_on_env(VERDICT_MODEL="openai:from-env")
    choice = {"provider": "compatible", "base_url": model.url, "model": "from-page"}
    before = court.ok("PUT", "/settings/model", json=choice)
    (tmp_path / ".env").write_text("VERDICT_MODEL=\n")
    after = court.ok("GET", "/settings/model")

    assert (before["in_use"], after["in_use"], after["environment"]) == (
        ["openai:from-env"],
        ["openai:from-page"],
        [],
    )
    assert court.services.configuration.server_of("openai:from-page").url == f"{model.url}/v1"


def test_a_key_in_the_real_environment_is_said_to_need_a_restart(model, open_on_env, monkeypatch):
    model.script("*", lambda request: None if GOOD in request.headers["authorization"] else Refusal(401))
    monkeypatch.setenv("OPENAI_API_KEY", BAD)
    stopped = open_on_env(OPENAI_API_KEY=GOOD).trial()

    assert "OPENAI_API_KEY in the server's environment, which takes a restart" in stopped["failure"]["remedy"]


@pytest.mark.parametrize(
    ("refusal", "act", "kind", "words"),
    [
        (Refusal(401), "testimony", "auth", "a key that may use this model, then resume"),
        (Refusal(402), "testimony", "billing", "Add credit with the provider, then resume"),
        (Refusal(503), "answer", "unavailable", "Check that the server runs"),
        (Refusal(429, headers={"retry-after": "0"}), "answer", "quota", "Wait a minute"),
        (Refusal(404), "check", "model_not_found", "Put the model on the server"),
    ],
)
def test_a_failure_during_cross_examination_is_mended_and_the_witnesses_heard(
    model, court, refusal, act, kind, words
):
    model.script(act, refusal)
    stopped = court.trial()
    assert (stopped["verdict"], stopped["failure"]["kind"]) == (None, kind)
    model.script(act, None)
    result = follow(court, stopped, words)

    assert is_whole(result) and len(result["witness_reports"]) == 3
    assert len(court.record(result, "answer_complete")) == 2 and len(model.asked("argument")) == 2


@pytest.mark.parametrize("act", ["testimony", "plan"])
def test_a_spent_quota_is_left_for_another_model_only_when_that_is_asked(model, open_on_env, write_env, act):
    spent = Refusal(429, "Rate limit reached on tokens per day (TPD).")
    model.script(act, lambda request: spent if request.model == "mock" else None)
    court = open_on_env()
    stopped = court.trial()
    write_env(VERDICT_MODEL="openai:other")
    again = follow(court, stopped, "Wait until the quota is renewed")
    assert again["failure"]["model"] == "openai:mock" and {r.model for r in model.requests} == {"mock"}
    model.requests.clear()
    result = follow(court, again, "resume with the current models", "VERDICT_MODEL in .env", **CURRENT)

    assert is_whole(result) and {request.model for request in model.requests} == {"other"}
    assert {vote["model"] for vote in result["verdict"]["votes"]} == {
        f"openai:{'mock' if act == 'plan' else 'other'}"
    }
    assert not model.asked("argument") and (act != "plan" or not model.asked("vote"))


def test_the_remedy_names_the_role_setting_that_chose_the_model(model, open_on_env, write_env):
    model.script("*", lambda request: "No JSON." if request.model == "weak" else None)
    court = open_on_env(VERDICT_MODEL_ADVOCATE="openai:weak")
    stopped = court.trial()
    calls = len(model.requests)
    again = follow(court, stopped, "Resume to ask again")
    assert again["failure"]["kind"] == "bad_output" and len(model.requests) > calls
    write_env(VERDICT_MODEL_ADVOCATE="openai:strong")

    assert is_whole(follow(court, again, "a stronger model", "VERDICT_MODEL_ADVOCATE in .env", **CURRENT))


def test_a_wrong_address_is_corrected(model, open_on_env, write_env):
    with MockModel().running() as elsewhere:
        elsewhere.script("*", Refusal(405))
        court = open_on_env(**elsewhere.environment)
        stopped = court.trial()
        write_env()

        assert is_whole(follow(court, stopped, "address is wrong, correct it", "OPENAI_BASE_URL in .env"))


def test_a_budget_is_raised(open_on_env, write_env):
    court = open_on_env(VERDICT_MAX_TOKENS=4_000)
    stopped = court.trial()
    write_env(VERDICT_MAX_TOKENS=200_000)

    assert is_whole(follow(court, stopped, "Raise VERDICT_MAX_TOKENS, then resume", "in .env"))


def test_a_resume_grants_as_many_calls_again(court, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(filing, "Limits", lambda **limits: Limits(**limits | {"calls": 4}))
        stopped = court.trial()

    assert is_whole(follow(court, stopped, "Resume, and the trial is granted"))


def test_a_fault_of_verdicts_own_is_resumed(court, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("verdict_court.runtime.calling._fitting", None)
        stopped = court.trial()

    assert stopped["failure"]["kind"] == "internal" and is_whole(follow(court, stopped, "Resume."))


def test_a_slow_model_is_given_longer(model, open_on_env, write_env):
    answer = model.hold("framing")
    court = open_on_env(VERDICT_TIMEOUT_SECONDS=0.2)
    stopped = court.trial()
    write_env(VERDICT_TIMEOUT_SECONDS=60)
    court.ok("POST", f"/{stopped['decision']['id']}/resume")
    model.latency = 0.3
    answer.set()
    eventually(lambda: model.asked("research"))
    model.latency = 0

    assert "give it longer with VERDICT_TIMEOUT_SECONDS" in stopped["failure"]["remedy"]
    assert is_whole(court.result(stopped["decision"]["id"]))


def test_a_window_is_widened_at_the_server(model, court):
    model.window = 2_048
    court.services.hub.forget("openai:mock")
    model.script("framing", Refusal(400, "This model's maximum context length is 2048 tokens."))
    stopped = court.trial()
    model.window = 32_000
    model.script("framing", None)
    result = follow(court, stopped, "a larger window")

    assert (
        result["status"] == "complete" and court.services.hub.opened["openai:mock"].profile.window == 32_000
    )


def test_a_follow_up_is_told_to_ask_again_as_there_is_nothing_to_resume(model, court):
    path, question = f"/{court.trial()['decision']['id']}/followup", {"question": "Why is that so?"}
    model.script("*", Refusal(402))
    refused = court.post(path, json=question)
    model.script("*", None)

    assert refused.json()["detail"].endswith("Add credit with the provider, then ask again.")
    assert court.ok("POST", path, json=question)["answer"]


@pytest.fixture
def launches(model, monkeypatch, tmp_path):
    """The mock model stands in for the engine, and each download and launch is listed."""
    launched = []

    async def launch(name, on_progress, window):
        async def stop():
            pass

        launched.append(name)
        child = SimpleNamespace(process=SimpleNamespace(returncode=None), stop=stop)
        return engine.Engine(name, f"{model.url}/v1", "key", 8 * 10**9, window, False, child)

    monkeypatch.setenv("VERDICT_MODELS_DIR", str(tmp_path / "models"))
    monkeypatch.setattr(engine, "_launch", launch)
    monkeypatch.setattr(machine.sys, "platform", "linux")
    monkeypatch.setattr(machine, "OPENMP", None)
    monkeypatch.setattr(machine, "CPU_INFO", tmp_path / "cpuinfo")
    return launched


def test_a_missing_libgomp_is_found_before_the_download_and_then_installed(launches, monkeypatch):
    monkeypatch.setattr(machine, "OPENMP", "libgomp-that-is-absent.so.1")
    with running_court() as court:
        told, stopped = court.ok("GET", "/disclosure")["embedded"], court.trial()
        tested = court.ok("POST", "/settings/model/test")
        assert "apt install libgomp1" in told["problem"] and "libgomp" in tested["detail"]
        assert not launches and not tested["ok"]
        monkeypatch.setattr(machine, "OPENMP", None)

        assert follow(court, stopped, "apt install libgomp1")["status"] == "complete"


def test_without_avx2_a_hosted_model_is_chosen_on_the_page(model, launches):
    machine.CPU_INFO.write_text("processor\t: 0\nflags\t\t: fpu sse2 avx\n")
    with running_court() as court:
        stopped = court.trial()
        court.ok(
            "PUT", "/settings/model", json={"provider": "ollama", "base_url": model.url, "model": "mock"}
        )
        result = follow(court, stopped, "Choose a hosted model", "on the Settings page", **CURRENT)

        assert "AVX2" in json.dumps(stopped["failure"]) and is_whole(result) and not launches
