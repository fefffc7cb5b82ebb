import asyncio
import json

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.contract import contract
from tests.support.habits import tokens_of
from verdict_court.models.chat_format import reply_in_refusal, reply_of
from verdict_court.models.counting import TokenCounter
from verdict_court.models.line import Line
from verdict_court.models.request import Request
from verdict_court.record.calls import Message

PROSE = contract(30)["text"]
DIGITS = " ".join(f"{n * 7919 % 10**7},{n * 31 % 997}.{n % 100}" for n in range(5_000))


def request(text):
    return Request(messages=[Message(role="user", content=text)], max_tokens=500, temperature=0)


PROMPTS = st.lists(st.tuples(st.integers(200, 30_000), st.sampled_from([0, 0, 2_000, 9_000])), max_size=6)


@given(PROMPTS)
def test_a_prompt_that_was_read_whole_is_never_taken_for_cut(sizes):
    counter = TokenCounter()
    for prose, digits in sizes:
        asked = request(PROSE[:prose] + DIGITS[:digits])
        assert not counter.was_cut(asked, len(tokens_of(asked.text)))


@given(PROMPTS, st.sampled_from([2_048, 4_096, 8_192]))
def test_each_cut_is_noticed_and_shows_the_window(sizes, window):
    counter = TokenCounter()
    for prose, digits in sizes:
        asked = request(PROSE[:prose] + DIGITS[:digits])
        true = len(tokens_of(asked.text))
        assert counter.was_cut(asked, window // 2 + 2 if true > window else true) == (true > window)
        assert true <= window or window // 2 <= counter.window <= window


def test_digits_are_counted_as_the_server_has_counted_them():
    counter, first, second = TokenCounter(), request(DIGITS[:2_000]), request(DIGITS[2_000:9_000])
    counter.was_cut(first, len(tokens_of(first.text)))
    true = len(tokens_of(second.text))

    assert second.input_tokens < true / 2 and counter.count(second) == pytest.approx(true, rel=0.05)


@pytest.mark.parametrize(
    ("written", "text", "truncated"),
    [
        ("", "", True),
        ("max completion tokens reached before generating a valid document", "", True),
        ('{"a": [1, 2', '{"a": [1, 2', True),
        ('{"a": "over the max tokens"}', '{"a": "over the max tokens"}', False),
    ],
)
def test_the_two_causes_of_json_validate_failed_are_told_apart(written, text, truncated):
    error = {"code": "json_validate_failed", "failed_generation": written}
    reply = reply_in_refusal(request("Hello"), httpx.Response(400, json={"error": error}))

    assert (reply.text, reply.truncated) == (text, truncated)


@given(st.text(), st.text())
def test_only_the_object_that_ends_a_models_reasoning_is_its_reply(thought, value):
    final = json.dumps({"choice": value})

    assert reply_of(request("Hello"), "", f"{thought.replace('{', '')} {final}", "stop", None).text == final
    assert reply_of(request("Hello"), "", f"{final} But wait.", "stop", None).text == ""
    assert reply_of(request("Hello"), "", final, "length", None).text == ""


async def test_a_call_in_a_servers_queue_gets_a_fresh_clock_when_an_earlier_one_is_answered(monkeypatch):
    line, answered = Line(one_slot=False, timeout_seconds=100), asyncio.Event()
    loop, passed = asyncio.get_running_loop(), 0
    monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + passed)

    async def call(until):
        async with line.patience():
            await until.wait()

    first, second = asyncio.create_task(call(answered)), asyncio.create_task(call(asyncio.Event()))
    await asyncio.sleep(0)
    [_, clock] = line._sent_at
    nearly_out, passed = clock.when(), 70
    answered.set()
    await first

    assert clock.when() > nearly_out + 60
    second.cancel()
