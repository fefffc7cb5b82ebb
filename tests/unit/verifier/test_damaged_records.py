import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.forgery import altered, events, holder, paths, proof_of, resealed
from tests.support.records import parsed, record_of
from verdict_court.verifier import record as limits
from verdict_court.verifier.verify import prove

PARTS = st.sampled_from(["events", "documents", "result"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


def somewhere(data, record, part):
    found = paths(record[part], (part,))
    path = found[data.draw(st.randoms(use_true_random=True)).randrange(len(found))]
    return holder(record, path), path[-1]


@settings(max_examples=40)
@given(part=PARTS, data=st.data())
def test_any_single_edit_fails(part, data):
    record = parsed("struck")
    parent, step = somewhere(data, record, part)
    parent[step] = altered(parent[step])

    assert not proof_of(record).overall_passed


@settings(max_examples=40)
@given(part=PARTS, data=st.data())
def test_any_single_removal_fails(part, data):
    record = parsed("struck")
    parent, step = somewhere(data, record, part)
    del parent[step]

    assert not proof_of(record).overall_passed


@settings(max_examples=40)
@given(part=PARTS, data=st.data())
def test_any_reordering_fails(part, data):
    record = parsed("struck")
    values = [record[part], *(holder(record, path)[path[-1]] for path in paths(record[part], (part,)))]
    items = data.draw(st.sampled_from([value for value in values if isinstance(value, list) and value[1:]]))
    one, other = data.draw(st.permutations(range(len(items))))[:2]
    assume(items[one] != items[other])
    items[one], items[other] = items[other], items[one]

    assert not proof_of(record).overall_passed


@settings(max_examples=8)
@given(data=st.data())
def test_a_missing_event_is_named(data):
    record = parsed("proceed")
    index = data.draw(st.integers(1, len(record["events"]) - 2))
    del record["events"][index]
    proof = proof_of(record)

    assert (proof.failure_reason, proof.action_required) == ("broken_chain", "repair")
    assert proof.summary == f"Event {index + 1} is missing or out of place."


def test_a_record_that_is_cut_short_fails_even_with_a_result_to_fit():
    record = parsed("proceed")
    del record["events"][-5:]

    assert proof_of(resealed(record)).failure_reason == "broken_chain"


@settings(max_examples=40)
@given(data=st.data(), junk=JSON)
def test_any_value_anywhere_gives_a_proof_that_the_true_hash_fails(data, junk):
    record = parsed("appealed")
    true_hash = record["result"]["record_hash"]
    parent, step = somewhere(data, record, "events")
    assume(isinstance(step, str) and step not in ("seq", "hash") and parent[step] != junk)
    parent[step] = junk
    proof = proof_of(resealed(record), true_hash)

    assert not proof.overall_passed and not proof.anchored
    assert json.loads(proof.model_dump_json())["failure_reason"]


@given(content=st.binary(max_size=40) | JSON.map(lambda value: json.dumps(value).encode()))
def test_anything_else_is_a_malformed_record(content):
    assert prove(content).failure_reason == "malformed_record"


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda content: b"", "no JSON"),
        (lambda content: content[: len(content) // 2], "no JSON"),
        (lambda content: b"%PDF-1.7\n\xff\xfe", "no JSON"),
        (lambda content: b"[" * 200_000, "no JSON"),
        (lambda content: content.replace(b'"seq":1,', b'"seq":' + b"9" * 5_000 + b","), "no JSON"),
        (lambda content: content.replace(b'"confidence":0.8', b'"confidence":NaN'), "no JSON"),
        (lambda content: content.replace(b"memo.txt", rb"\ud800"), "no JSON"),
        (lambda content: content.replace(b'"ruling":', b'"ruling":"reject","ruling":'), "twice"),
        (lambda content: content.replace(b"verdict-record/2", b"verdict-record/3"), "later release"),
        (lambda content: content.replace(b"verdict-record/2", b"verdict-record/1"), "has rules 2"),
        (lambda content: content.replace(b"verdict-record/2", b"minutes"), "format"),
        (lambda content: content.replace(b"{", b'{"approved":true,', 1), "exactly these members"),
        (lambda content: json.dumps(json.loads(content)["result"]).encode(), "a Result, not a record"),
    ],
)
def test_a_malformed_file_gets_a_failed_proof_that_names_the_cause(damage, named):
    proof = prove(damage(record_of("proceed")))

    assert (proof.overall_passed, proof.failure_reason) == (False, "malformed_record")
    assert named in proof.summary


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_EVENTS", "MAX_ACTS"])
def test_a_record_past_a_limit_is_refused_before_any_check(limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 5)
    proof = prove(record_of("proceed"))

    assert "at most" in proof.summary and len(proof.tests_run) == 1


def test_the_limits_grow_with_the_documents(monkeypatch):
    record = parsed("absence_refuted")
    monkeypatch.setattr(limits, "MAX_EVENTS", 5)
    monkeypatch.setattr(limits, "MAX_ACTS", 30)

    assert len(events(record, "act_accepted")) > 30 and proof_of(record).overall_passed
