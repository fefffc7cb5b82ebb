import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verdict_court.evals.attempts import Attempt, Journal
from verdict_court.evals.cases import read_suite
from verdict_court.record.errors import BadInput

CASE = {"id": "a", "question": "Should we open the café?", "answer": "yes"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    line = json.dumps(CASE | {"answer": "Yes", "evidence": ["a\u2028b"], "note": 1}, ensure_ascii=False)
    (path := tmp_path / "cases.jsonl").write_bytes(f"\r\n{line}\r\n\r\n".encode(encoding))
    [case] = read_suite([path]).trials
    assert (case.question, case.answer) == (CASE["question"], "yes")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[", "line 2 is not a JSON object"),
        (json.dumps(CASE), "line 2: an earlier case has the id a"),
        (json.dumps(CASE | {"answer": "maybe"}), "line 2: answer"),
        (json.dumps({"id": "b", "claim": "It is.", "passage": " ", "label": "neither"}), "line 2: passage"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    (path := tmp_path / "cases.jsonl").write_text(f"{json.dumps(CASE)}\n{line}")
    with pytest.raises(BadInput, match=cause):
        read_suite([path])


@given(
    st.binary() | st.dictionaries(st.sampled_from([*CASE, "claim"]), st.text() | st.none()).map(json.dumps)
)
def test_any_file_is_read_or_refused(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.jsonl"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    try:
        assert all(case.answer in ("yes", "no", "unknown") for case in read_suite([path]).trials)
    except BadInput as error:
        assert "any.jsonl" in str(error)


def test_trials_are_chosen_within_each_source(tmp_path):
    rows = [CASE | {"id": f"{source}{number}", "source": source} for number in range(4) for source in "xy"]
    (path := tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, rows)))
    suite = read_suite([path]).narrowed(slice(1, 3), slice(None))
    assert [case.id for case in suite.trials] == ["x1", "y1", "x2", "y2"]
    assert suite.leading(1) == {"x1", "y1"}


def test_the_shipped_suite_is_balanced_and_its_evidence_is_in_its_documents():
    cases = [way for case in read_suite([Path("lopsided")]).trials for way in case.both_ways]
    assert sorted(case.answer for case in cases) == ["no"] * 10 + ["yes"] * 10
    assert all(span in case.documents[0].text for case in cases for span in case.evidence)


async def test_half_a_line_in_the_journal_loses_nothing_else(tmp_path):
    path, made = tmp_path / "attempts.jsonl", []

    async def make():
        made.append(Attempt(answer="yes", tokens=len(made), cost_usd=0, seconds=0))
        return made[-1]

    await Journal(path).once("first", make)
    path.write_text(path.read_text() + '\n{"key": "second", "att')
    await Journal(path).once("second", make)
    assert [await Journal(path).once(key, make) for key in ("first", "second")] == made
