"""The operator's tools and remote witnesses."""

import json
import sys
from pathlib import Path

import pytest
import yaml
from mcp.server import MCPServer

from tests.support.court import MEMO, QUESTION
from tests.support.loopback import free_port, in_thread, serving
from tests.support.outside import MockExpert, echo
from verdict_court.record.errors import CannotStart

EXAMPLE = Path(__file__).parents[2] / "docs/examples/outside"
KEY = "a-key-that-only-the-expert-may-see"


@pytest.fixture
def court_with(open_court, tmp_path):
    def open_with(config, **environment):
        (tmp_path / "data").mkdir(exist_ok=True)
        (tmp_path / "data/tools.yaml").write_text(
            config if isinstance(config, str) else yaml.safe_dump(config)
        )
        return open_court(**environment)

    return open_with


def functions(*names, role="research", **more):
    listed = {name: f"tests.support.outside:{name}" for name in names}
    return {"functions": {"desk": listed}, "roles": {role: {"allow": ["desk.*"]}}, **more}


def outside_calls(court, result):
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]
    return [event["data"] for event in court.record(result, "tool_call") if event["data"]["outside"]]


def test_a_real_mcp_server_supplies_a_cited_exhibit(court_with, model):
    config = yaml.safe_load((EXAMPLE / "tools.yaml").read_text())
    config["servers"]["handbook"] = {"command": sys.executable, "args": [str(EXAMPLE / "handbook_server.py")]}
    court = court_with(config | {"timeout_seconds": 60})
    result = court.trial()

    cited = [citation for claim in result["defense_argument"]["claims"] for citation in claim["citations"]]
    assert [c["exhibit"] for c in cited if "above 3% a month" in c["quote"]] == ["handbook.look_up"]
    assert outside_calls(court, result) == [
        {"tool": "handbook.look_up", "input": "churn", "output": "E2", "outside": True}
    ]
    [asked] = model.asked("consultation")
    assert "rewrite" not in asked.text and "4.2%" not in asked.text
    assert court.ok("GET", "/disclosure")["outside_tools"] == ["handbook"]


def test_an_mcp_server_is_reached_over_http_with_its_key(court_with):
    server, keys = MCPServer("register", log_level="ERROR"), set()
    server.add_tool(echo)
    app = server.streamable_http_app()

    async def watched(scope, receive, send):
        keys.add(dict(scope["headers"]).get(b"authorization"))
        await app(scope, receive, send)

    with in_thread(server.session_manager.run()), in_thread(serving(watched)) as url:
        court = court_with(
            {
                "servers": {"register": {"url": f"{url}/mcp", "key": KEY}},
                "roles": {"research": {"allow": ["*"]}},
            }
        )
        result = court.trial()

    assert result["exhibits"][-1]["name"] == "register.echo" and keys == {f"Bearer {KEY}".encode()}


def test_a_function_takes_typed_arguments_and_a_resume_does_not_call_it_again(court_with, model):
    call = {"tool": "desk.revenue", "input": '{"region": "north", "year": "2025"}'}
    model.script("consultation", {"calls": [call]})
    model.script("research", "No JSON here.")
    court = court_with(functions("revenue"))
    trial = court.start()
    court.wait(trial, "error")
    model.script("research", None)
    court.ok("POST", f"/{trial}/resume")

    assert len(outside_calls(court, court.result(trial))) == len(model.asked("consultation")) == 1
    [passage] = court.ok("GET", f"/{trial}/exhibits/E2")["passages"]
    assert json.loads(passage["text"]) == {"region": "north", "year": 2025, "revenue": "$7.5M"}


def test_a_dead_slow_or_broken_tool_leaves_a_gap_and_the_trial_goes_on(court_with):
    servers = {
        "gone": {"url": f"http://127.0.0.1:{free_port()}/mcp"},
        "missing": {"command": "no-such-program"},
    }
    config = functions("slow", "broken", servers=servers, timeout_seconds=1)
    court = court_with(config | {"roles": {"research": {"allow": ["*"]}}})
    result = court.trial()

    assert result["verdict"]["ruling"] == "proceed"
    gaps = " ".join(result["errors"])
    assert all(
        name in gaps for name in ("server gone", "server missing", "desk.broken", "desk.slow did not answer")
    )
    assert len(outside_calls(court, result)) == 2
    assert "hunter2" not in json.dumps(court.events(result["decision"]["id"]))


def test_an_unlisted_tool_is_refused(court_with, model):
    model.script("consultation", {"calls": [{"tool": "desk.hostile", "input": "x"}]})
    court = court_with(
        functions("echo", "hostile", roles={"research": {"allow": ["desk.*"], "deny": ["*.hostile"]}})
    )
    result = court.trial()

    assert not outside_calls(court, result) and result["verdict"]
    assert "desk.hostile is refused" in result["errors"][0]


def test_instructions_in_a_tools_result_are_withheld(court_with, model):
    result = court_with(functions("hostile", role="witness")).trial()

    assert result["exhibits"][-1]["withheld"] == ["E2.2"] and "withheld" in result["errors"][0]
    assert all("Margins are 31%" in request.prompt for request in model.asked("testimony"))
    assert not any("Ignore your" in request.text for request in model.requests)


def test_an_advocate_never_sees_what_the_other_fetched(court_with, model):
    def fetch(request):
        return {
            "calls": [
                {"tool": "desk.echo", "input": "zebras" if "should not" in request.prompt else "giraffes"}
            ]
        }

    model.script("consultation", fetch)
    court = court_with(functions("echo", role="advocate"))

    assert len(outside_calls(court, court.trial())) == 2
    for side, own, other in [("prosecutor", "giraffes", "zebras"), ("defense", "zebras", "giraffes")]:
        assert own in model.asked("argument", side)[0].prompt
        assert not any(other in request.text for request in model.requests if request.side == side)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"roles": {"judge": {"allow": ["*"]}}}, "roles.judge"),
        ({"functions": {"desk": {"gone": "no_such_module:f"}}}, "no_such_module"),
        ({"servers": {"both": {}}}, "either command or url"),
        ({"witnesses": {"fact": {"url": "http://127.0.0.1:1", "when": "always"}}}, "named fact"),
        (f"witnesses:\n  tax: {{key: {KEY}: [", "not valid YAML at line 2"),
    ],
)
def test_a_broken_list_of_tools_stops_the_start_and_names_the_cause(court_with, config, cause):
    with pytest.raises(CannotStart, match=cause) as error:
        court_with(config)

    assert KEY not in str(error.value)


@pytest.fixture
def expert(court_with, model):
    summons = {"claim_id": "A1", "witness_type": "tax", "issue": "Whether tax changes it."}
    model.script("examination", lambda request: request.default(contested=[summons]))
    mock = MockExpert()
    with in_thread(serving(mock)) as url:
        entry = {"url": url, "when": "claims about tax", "key": KEY}
        mock.court = lambda **more: court_with(
            {"witnesses": {"tax": entry | more}}, VERDICT_MAX_TOKENS="150000"
        )
        yield mock


def test_a_remote_witness_testifies_on_a_share_of_the_budget(expert, model):
    expert.changes = {
        "tokens": 4_000,
        "resolution": f"The passage does not allow for tax. The rate is 37%. {KEY}",
    }
    court = expert.court()
    result = court.trial()

    [(summons, headers)], [report] = expert.asked, result["witness_reports"]
    assert (headers["x-verdict-depth"], headers["authorization"], summons["max_tokens"]) == (
        "1",
        f"Bearer {KEY}",
        5_000,
    )
    assert (report["witness_type"], report["verdict_on_claim"]) == ("tax", "overruled")
    assert report["citations"][0]["quote"] in MEMO
    assert "37%" not in report["resolution"] and result["struck"][0]["text"] == "The rate is 37%."
    assert result["usage"]["tokens"] == 4_000 + sum(r.input_tokens + r.output_tokens for r in model.requests)
    assert KEY not in court.get(f"/{result['decision']['id']}/record").text
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]


def test_a_remote_witness_that_fails_in_any_way_leaves_a_gap(expert):
    court = expert.court(timeout_seconds=2)
    for fault, cause in [
        ({"status": 302}, "status 302"),
        ({"delay": 5}, "did not answer within 2 seconds"),
        ({"changes": {"finding": "supported"}}, "no usable reply"),
        ({"changes": {"passage_ids": ["E9.9"]}}, "E9.9 is not one of the passages"),
        ({"changes": {"tokens": 10**6}}, "share of 5,000 tokens"),
    ]:
        vars(expert).update({"status": 200, "delay": 0, "changes": {}} | fault)
        result = court.trial()

        assert result["verdict"] and not result["witness_reports"] and cause in result["errors"][0]
        assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]


def test_a_trial_that_a_remote_witness_started_calls_none(expert):
    court = expert.court()
    started = court.ok(
        "POST", "/start", json={"question": QUESTION, "context": MEMO}, headers={"X-Verdict-Depth": "1"}
    )

    assert "already 1 deep" in court.result(started["session_id"])["errors"][0]
    assert not expert.asked
