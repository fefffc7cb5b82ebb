import os
import sys

from mcp import Client, StdioServerParameters

from tests.support.court import MEMO, QUESTION
from tests.support.documents import make_pdf


async def test_a_client_that_cannot_wait_for_a_trial_gets_an_id_to_poll(model, tmp_path):
    (tmp_path / "memo.pdf").write_bytes(make_pdf([MEMO]))
    program = StdioServerParameters(
        command=sys.executable,
        args=["-m", "verdict_court.cli", "mcp"],
        env=os.environ | model.environment,
        cwd=tmp_path,
    )
    held = model.hold("vote")

    async with Client(program, read_timeout_seconds=60) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            return result.content[0].text if result.is_error else result.structured_content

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
    assert answer["citations"][0]["exhibit"] == "memo.pdf"
    for refusal, cause in zip(
        refusals, ["at least 5", "missing.pdf cannot be read", "no such trial"], strict=True
    ):
        assert cause in refusal
    assert (mistrial["verdict"], mistrial["failure"]["kind"]) == (None, "bad_output")
    assert [standing["name"] for standing in ranked["standings"]] == ["Alpha", "Beta", "Do nothing"]
