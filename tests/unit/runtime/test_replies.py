import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.record.calls import Reply
from verdict_court.runtime.replies import Draft, Unreadable, parse, without_reasoning


class Note(Draft):
    text: str


def read(text, truncated=False):
    reply = Reply(text=without_reasoning(text), input_tokens=0, output_tokens=0, truncated=truncated)
    return parse(reply, Note).text


WORDS = st.lists(
    st.sampled_from(["a", "股", "{", "}", '"', "\\", "```", "<think>", "</think>", "</Reasoning>", "\\u0000"])
)
WRAPPINGS = [
    "%s",
    "```json\n%s\n```",
    'Like {"a": 1}:\n%s\nDone {}',
    '<think>{"text": "no"}</think>%s',
    "hm</think>\n%s",
]


@given(WORDS.map("".join), st.sampled_from(WRAPPINGS))
def test_whatever_a_reply_says_it_is_read_out_of_its_wrapping_unchanged(text, wrapping):
    assert read(wrapping % json.dumps({"text": text})) == text


@given(st.text('{}[]":,\\ text0u<>/hink\x00'))
def test_any_other_reply_is_read_or_unreadable(text):
    with suppress(Unreadable):
        assert isinstance(read(text), str)


@pytest.mark.parametrize(
    "text",
    [
        '<think>{"text": "only a thought"}',
        '{"outer": {"text": "a part"}, "more": ',
        '{"text": "one"} {"text": "another"}',
        '{"text": null}',
        '{"text": ' * 50_000,
    ],
    ids=lambda text: text[:20],
)
def test_a_thought_a_part_or_two_answers_are_no_answer(text):
    with pytest.raises(Unreadable):
        read(text)


def test_a_null_character_which_no_store_accepts_is_dropped():
    assert read('{"text": "a\\u0000b\x00c"}') == "abc"
