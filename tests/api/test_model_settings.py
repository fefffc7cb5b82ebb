"""The operator's choice of model. Every address here is a mock's, and no trial starts before one is chosen."""

import json
import stat

import pytest

from tests.support.court import Client, running_court
from tests.support.habits import Thinker
from tests.support.loopback import eventually, free_port
from tests.support.model import MockModel, Refusal
from verdict_court.settings import Settings
from verdict_court.wiring import saved_choice

PATH, KEY = "/settings/model", "typed-key-0123456789"


@pytest.fixture
def fresh():
    with running_court() as court:
        yield court


@pytest.fixture
def other():
    with MockModel().running() as mock:
        yield mock


def at(server, **more):
    return {"provider": "compatible", "base_url": f"{server.url}/v1", "model": "mock", **more}


def keys_sent(server):
    return {request.headers.get("authorization") for request in server.requests}


def test_a_choice_takes_effect_at_once_and_its_key_never_comes_back(model, fresh):
    before = fresh.ok("GET", PATH)
    told = fresh.ok("GET", "/disclosure")["embedded"]
    saved = fresh.ok("PUT", PATH, json=at(model, api_key=KEY))
    result = fresh.trial(context=f"Our key is {KEY} for now.")
    folder = fresh.services.settings.verdict_data_dir

    def holders():
        return [path for path in folder.iterdir() if path.is_file() and KEY.encode() in path.read_bytes()]

    assert (before["provider"], before["in_use"]) == (None, ["local:auto"]) and told["seconds"] > 60
    assert (saved["in_use"], saved["addresses_with_key"]) == (["openai:mock"], [f"{model.url}/v1"])
    assert result["status"] == "complete" and keys_sent(model) == {f"Bearer {KEY}"}
    assert fresh.ok("GET", "/disclosure")["embedded"] is None
    assert KEY not in json.dumps([saved, fresh.ok("GET", PATH), fresh.events(result["decision"]["id"])])
    assert {stat.S_IMODE(path.stat().st_mode) for path in holders()} == {0o600}
    assert fresh.run(saved_choice(Settings(_env_file=None))).model == "mock"
    assert fresh.ok("DELETE", PATH) == before
    eventually(lambda: not holders())


def test_every_worker_follows_and_stops_holding_one_trial_at_a_time(cluster, model):
    with running_court(**cluster) as first, running_court(**cluster) as second:
        first.ok("PUT", PATH, json=at(model))
        go_on = model.hold("framing")
        trials = [second.start() for _ in range(3)]
        eventually(lambda: len(model.asked("framing")) == 3)
        go_on.set()

        assert {second.result(trial)["status"] for trial in trials} == {"complete"}


def test_a_key_goes_to_no_other_address_and_a_trial_keeps_its_own_server(model, other, fresh):
    fresh.ok("PUT", PATH, json=at(model, api_key=KEY))
    fresh.ok("PUT", PATH, json=at(model, model="first"))
    go_on = model.hold("examination")
    running = fresh.start()
    eventually(lambda: model.asked("examination"))
    assert fresh.ok("POST", f"{PATH}/test", json=at(other))["ok"]
    fresh.ok("PUT", PATH, json=at(other, model="second"))
    go_on.set()

    assert fresh.result(running)["status"] == fresh.trial()["status"] == "complete"
    assert (keys_sent(model), keys_sent(other)) == ({f"Bearer {KEY}"}, {None})
    assert "first" not in {request.model for request in other.requests}


def test_the_environments_key_stays_with_the_environments_address(model):
    with running_court(OPENAI_API_KEY=KEY) as court:
        court.ok("PUT", PATH, json=at(model))

        assert court.trial()["status"] == "complete" and keys_sent(model) == {None}


def test_the_environment_wins_and_the_page_is_told(model, other, court):
    saved = court.ok("PUT", PATH, json=at(other))

    assert saved["overridden"] and saved["environment"] == ["VERDICT_MODEL", "OPENAI_BASE_URL"]
    assert court.trial()["status"] == "complete" and model.requests and not other.requests


def test_groq_needs_only_a_key_and_a_wrong_one_is_corrected_on_the_page(model, fresh):
    model.script("*", lambda request: None if KEY in request.headers["authorization"] else Refusal(401))
    groq = {"provider": "groq", "base_url": f"{model.url}/openai/v1"}
    assert "needs a key" in fresh.http.put(PATH, json=groq).text
    fresh.ok("PUT", PATH, json=groq | {"api_key": "mistyped-key"})
    stopped = fresh.trial()
    fresh.ok("PUT", PATH, json=groq | {"api_key": KEY})
    fresh.ok("POST", f"/{stopped['decision']['id']}/resume")

    assert "The key is set on the Settings page." in stopped["failure"]["remedy"]
    assert fresh.result(stopped["decision"]["id"])["status"] == "complete"
    assert {request.path for request in model.requests} == {"/openai/v1/chat/completions"}
    assert len({request.model for request in model.requests}) == 2


def test_the_test_is_a_real_act_that_a_model_which_only_says_ok_fails(model, fresh, monkeypatch):
    monkeypatch.setattr("verdict_court.runtime.sending._backoff", lambda tries: 0)

    def tested(server, **more):
        return fresh.ok("POST", f"{PATH}/test", json=at(server, **more))

    with Thinker("hidden").running() as thinker:
        assert tested(thinker)["ok"] and thinker.requests[-1].schema["name"] == "framing"
    model.script("*", "OK")
    weak = tested(model)
    model.script("*", Refusal(401, f"Incorrect API key: {KEY}"))
    locked = tested(model, api_key=KEY)
    down = tested(model, base_url=f"http://127.0.0.1:{free_port()}")

    assert not weak["ok"] and "no usable reply" in weak["detail"] and "stronger model" in weak["detail"]
    assert not locked["ok"] and "401" in locked["detail"] and KEY not in locked["detail"]
    assert not down["ok"] and "Check that the server runs" in down["detail"]
    assert "resume" not in json.dumps([weak, locked, down]).lower()
    assert fresh.ok("GET", PATH)["provider"] is None and not fresh.ok("GET", "/sessions/history")["sessions"]


def test_a_servers_models_are_listed_and_bad_input_names_its_cause(model, court):
    listed = court.ok("POST", f"{PATH}/list", json=at(model, model=""))
    down = court.post(f"{PATH}/list", json=at(model, base_url=f"http://127.0.0.1:{free_port()}"))
    assert listed == {"models": ["mock"]} and down.status_code == 424 and "could not be reached" in down.text
    assert court.ok("POST", f"{PATH}/test", json={})["ok"] and court.ok("POST", f"{PATH}/test")["ok"]

    for change, cause in [
        ({"model": " "}, "Name the model"),
        ({"model": "a\nb"}, "no model's name"),
        ({"base_url": ""}, "Give the server's address"),
        ({"base_url": "127.0.0.1:1"}, "must start with http"),
        ({"base_url": "http://127.0.0.1:99999"}, "no address"),
        ({"base_url": f"http://me:{KEY}@127.0.0.1"}, "no password"),
        ({"api_key": f"{KEY} and more"}, "paste it again"),
        ({"provider": "embedded", "model": "0" * 300}, "Hugging Face repository"),
        ({"provider": "embedded", "model": "0" * 290 + ".gguf"}, ".gguf file"),
    ]:
        refused = court.http.put(PATH, json=at(model, **change))
        assert (refused.status_code, cause in refused.text, KEY in refused.text) == (422, True, False), change


def test_only_the_operator_may_see_change_or_try_the_settings(model, court):
    user = Client(court.url, court.run(court.services.stores.keys.create("user")))
    asked = [("GET", ""), ("PUT", ""), ("DELETE", ""), ("POST", "/list"), ("POST", "/test")]

    assert {user.http.request(method, PATH + end, json=at(model)).status_code for method, end in asked} == {
        403
    }
    assert not model.requests
