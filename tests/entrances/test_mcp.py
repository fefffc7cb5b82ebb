import os
import sys
from contextlib import asynccontextmanager

from mcp import Client, StdioServerParameters

from tests.support.contract import contract
from tests.support.court import MEMO, QUESTION
from tests.support.documents import make_pdf
from tests.support.reports import CAP, CONTRACT_ASKED, INSURANCE, contract_pdf, script_contract


@asynccontextmanager
async def connected(folder, environment):
    """A client, and a function that calls a tool and gives its content or its error."""
    program = StdioServerParameters(
        command=sys.executable,
        args=["-m", "verdict_court.cli", "mcp"],
        env=os.environ | environment,
        cwd=folder,
    )
    async with Client(program, read_timeout_seconds=60) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            return result.content[0].text if result.is_error else result.structured_content

        yield client, call


async def test_a_client_that_cannot_wait_for_a_trial_gets_an_id_to_poll(model, tmp_path):
    (tmp_path / "memo.pdf").write_bytes(make_pdf([MEMO]))
    held = model.hold("vote")

    async with connected(tmp_path, model.environment) as (client, call):
        tools = {tool.name for tool in (await client.list_tools()).tools}
        trial = (await call("start_trial", question=QUESTION, files=[str(tmp_path / "memo.pdf")]))[
            "session_id"
        ]
        waiting = await call("get_status", session_id=trial, wait_seconds=0.2)
        early = await call("get_ruling", session_id=trial)
        held.set()
        ended = await call("get_status", session_id=trial, wait_seconds=600)
        ruling = await call("get_ruling", session_id=trial)
        answer = await call("ask_follow_up", session_id=trial, question="What is the churn?")
        refusals = [
            await call("start_trial", question="Hm?"),
            await call("start_trial", question=QUESTION, files=["missing.pdf"]),
            await call("get_status", session_id="nothing"),
        ]

        model.script("ranking", "No JSON here.")
        compared = (await call("start_trial", question="Which one?", options=["Alpha", "Beta"]))["session_id"]
        await call("get_status", session_id=compared, wait_seconds=45)
        mistrial = await call("get_ruling", session_id=compared)
        model.script("ranking", None)
        await call("resume_trial", session_id=compared)
        await call("get_status", session_id=compared, wait_seconds=45)
        ranked = await call("get_ruling", session_id=compared)

    assert tools == {"start_trial", "get_status", "get_ruling", "ask_follow_up", "resume_trial"}
    assert waiting["status"] in ("created", "running") and "has not ended" in early
    assert (ended["status"], ruling["verdict"]["ruling"]) == ("complete", "proceed")
    assert ruling["passages"] and all(passage["quote"] in MEMO for passage in ruling["passages"])
    assert answer["citations"][0]["exhibit"] == "memo.pdf" and answer["caveat"] is None
    for refusal, cause in zip(
        refusals, ["at least 5", "missing.pdf cannot be read", "no such trial"], strict=True
    ):
        assert cause in refusal
    assert (mistrial["verdict"], mistrial["failure"]["kind"]) == (None, "bad_output")
    assert [standing["name"] for standing in ranked["standings"]] == ["Alpha", "Beta", "Do nothing"]


async def test_the_ruling_holds_the_findings_and_says_what_was_not_read(model, tmp_path):
    (tmp_path / "contract.pdf").write_bytes(contract_pdf())
    script_contract(model, whole=False)
    model.script("followup", lambda request: request.default(settled=False))

    async with connected(tmp_path, model.environment | {"VERDICT_EVIDENCE_TOKENS": "4000"}) as (_, call):
        trial = (await call("start_trial", **CONTRACT_ASKED, files=["contract.pdf"]))["session_id"]
        await call("get_status", session_id=trial, wait_seconds=45)
        ruling = await call("get_ruling", session_id=trial)
        answer = await call("ask_follow_up", session_id=trial, question="Who signs?")

    points = {point["question"]: point for point in ruling["points"]}
    [source] = ruling["points"][0]["citations"]
    quotes = {passage["passage_id"]: passage["quote"] for passage in ruling["passages"]}
    unread = "Not read: contract.pdf, pages 16 to 23 of 23."
    assert (ruling["asker"], len(points), points[INSURANCE]["status"]) == ("The Client", 8, "not_read")
    assert source["locator"] == "page 15" and CAP in quotes[source["passage_id"]]
    assert unread in ruling["coverage"]["summary"] and unread in answer["caveat"]
    assert [claim["struck_by"] for claim in ruling["struck_claims"]] == ["check", "check"]
    assert ruling["side_notes"] == {"prosecutor": [], "defense": ["No claim of this side stands."]}


async def test_a_partial_reading_is_announced_at_the_start_with_the_way_to_read_all(model, tmp_path):
    # Until the server has replied, the estimate goes by the free tier.
    held, filing = model.hold("framing"), {"question": QUESTION, "documents": [contract(80)]}
    model.headers = {"x-ratelimit-limit-tokens": "10000000"}

    async with connected(tmp_path, model.groq_environment) as (_, call):
        part = await call("start_trial", **filing)
        whole = await call("start_trial", **filing, reading="full")
        held.set()
        for started in (part, whole):
            await call("get_status", session_id=started["session_id"], wait_seconds=45)

    assert 'With reading: "full" it would read all of it, and take about' in part["partial_reading"]
    assert part["estimate"]["passages_to_read"] < whole["estimate"]["passages_to_read"]
    assert whole["partial_reading"] is None
