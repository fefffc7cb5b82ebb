import json

import pytest

from tests.support.accounts import accounts, as_csv
from tests.support.contract import contract
from tests.support.model import Refusal
from verdict_court.domains.library import BUILT_IN
from verdict_court.record.errors import BadInput, Mistrial

EVAL = ("eval", "cases.jsonl")
COURT_ALONE = (*EVAL, "--probes", 0, "--no-baselines")
PILOT = "In the pilot, 400 new customers paid the higher price and conversion held steady."


def named(items, field):
    return {item[field]: item for item in items}


def test_each_system_is_graded_and_each_miss_is_traced(run, write_cases, judge, model):
    write_cases(["yes", "no", "no", "yes", "unknown"], evidence=[PILOT])
    judge(lambda site, request: ["proposition", "opposite", "proposition", "insufficient", "opposite"][site])
    report = json.loads(run(*EVAL, "--probes", 0, "--json"))
    rows, signals = named(report["rows"], "system"), named(report["signals"], "name")
    counts = [rows["court"][name]["count"] for name in ("right", "opposite", "undecided", "decided")]
    assert counts == [2, 1, 1, 3]
    assert (rows["one call"]["right"]["count"], rows["one call"]["opposite"]["count"]) == (2, 2)
    assert rows["one call"]["brier"] == pytest.approx((0.01 + 0.81) / 2)
    assert report["against"]["one call"] == {"wins": 1, "losses": 1, "p_value": 0.75}
    spare = rows["voting"]["median_tokens"] - rows["court"]["median_tokens"]
    assert 0 <= spare <= rows["one call"]["median_tokens"]
    assert (signals["opposite rulings"]["value"], signals["opposite rulings"]["met"]) == (0.2, False)
    assert 0 < signals["citations that hit the gold evidence"]["value"] < 1
    assert [(miss["case_id"], miss["grade"]) for miss in report["misses"]] == [
        ("site-2", "opposite"),
        ("site-3", "undecided"),
        ("site-4", "overreach"),
    ]
    assert not model.asked("plan")

    text = run(*EVAL, "--probes", 0)
    assert f"Trial {report['misses'][0]['trial_id']}: site-2 expected no, got yes" in text
    assert "\n  ruling\n    - vote (" in text and "\n      > relies on P1, P2" in text
    assert (
        "[###|#................]" in text and "Missed, opposite rulings" in text.partition("Next actions")[2]
    )


def test_a_judge_who_always_says_yes_shows_in_the_framing_flips_and_the_control(run, write_cases, model):
    write_cases(["yes", "yes"])
    report = json.loads(run(*EVAL, "--probes", 1, "--json"))
    flips = named(report["signals"], "name")["framing flips"]
    assert (flips["value"], flips["n"], flips["met"]) == (1, 1, False)
    assert "Is the following true: We should not open site 0?" in model.asked("framing")[1].prompt
    assert named(report["rows"], "system")["court, no documents"]["right"] == {"count": 1, "n": 1}
    assert not model.asked("vote")[-3].passages


def test_a_run_that_meets_every_target_still_ends_with_actions(run, write_cases):
    write_cases(["yes"])
    report = json.loads(run(*COURT_ALONE, "--json"))
    assert all(signal["met"] for signal in report["signals"])
    assert any("Add cases" in action for action in report["next_actions"])


def test_the_check_is_graded_on_pairs(run, write_cases, model):
    model.script("check", lambda request: request.default(finding="not_shown"))
    pairs = [
        {"id": 1, "claim": PILOT, "passage": PILOT, "label": "supports"},
        {"id": 2, "claim": "The pilot was abandoned.", "passage": PILOT, "label": "Contradicts"},
    ]
    write_cases([], pairs)
    [row] = json.loads(run(*EVAL, "--json"))["rows"]
    assert (row["system"], row["right"], row["undecided"]["count"]) == ("check", {"count": 1, "n": 2}, 1)


def test_one_call_gets_all_that_a_user_would_paste_and_a_whole_reading_is_reported_apart(
    run, model, tmp_path
):
    (tmp_path / "accounts.csv").write_bytes(as_csv(accounts(300)))
    filed = {
        "context": "We are the Client.",
        "files": ["accounts.csv"],
        "documents": [contract(25, page_24=PILOT)],
    }
    cases = [
        {"question": "Was there a pilot?", "answer": "yes", "evidence": [PILOT]},
        {"question": "Is there a cap?", "answer": "no"},
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(json.dumps(case | filed) for case in cases))
    model.script(
        "baseline", {"reasoning": "None is named.", "answer": "no", "probability": 0.1, "lacking": True}
    )
    report = json.loads(run(*EVAL, "--probes", 0, "--no-voting", "--json"))

    pasted = model.asked("baseline")[0].text
    assert "We are the Client." in pasted and PILOT in pasted and "C0299" in pasted
    rows = named(report["rows"], "system")
    assert (rows["one call"]["false_none"], rows["one call"]["gold_cited"]) == (
        {"count": 1, "n": 1},
        {"count": 0, "n": 1},
    )
    assert rows["one call: cases, whole reading"]["right"] == {"count": 1, "n": 1} and "voting" not in rows
    assert report["against"]["one call: cases, whole reading"]["losses"] == 1
    assert [miss["case_id"] for miss in report["misses"]] == ["2"]


def test_an_outage_stops_the_run_and_nothing_is_paid_for_twice(run, write_cases, model):
    write_cases(["yes", "yes"])
    model.script("vote", lambda request: Refusal(401) if "site 1" in request.prompt else None)
    with pytest.raises(Mistrial, match="same command resumes"):
        run(*COURT_ALONE)
    model.script("vote", None)
    model.requests.clear()
    [row] = json.loads(run(*COURT_ALONE, "--json"))["rows"]
    assert (row["right"]["count"], row["mistrials"]["count"]) == (2, 0)
    assert [request.act for request in model.requests] == ["vote", "vote"]


def test_a_mistrial_of_the_courts_own_counts_against_it_and_is_not_tried_again(run, write_cases, model):
    write_cases(["yes"])
    model.script("vote", "I would rather not.")
    run(*COURT_ALONE)
    model.script("vote", None)
    report = json.loads(run(*COURT_ALONE, "--json"))
    assert report["misses"][0]["grade"] == report["misses"][0]["trace"][-1]["text"] == "mistrial"


def test_the_users_guidance_is_used_and_their_history_is_not(run, write_cases, model, tmp_path, monkeypatch):
    write_cases(["yes"])
    monkeypatch.setenv("VERDICT_DATABASE_URL", "postgresql:///unused?host=/no/such/folder")
    monkeypatch.setenv("REDIS_URL", f"unix://{tmp_path}/no-redis.sock")
    run(*COURT_ALONE)
    assert not (tmp_path / "data").exists()
    (tmp_path / "data" / "domains").mkdir(parents=True)
    own = (BUILT_IN / "business.yaml").read_text().replace("  judge: ", "  judge: Mind the rent. ")
    (tmp_path / "data" / "domains" / "business.yaml").write_text(own)
    run(*COURT_ALONE)
    assert ["Mind the rent." in request.text for request in model.asked("vote")] == [False, False, True, True]
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["domains"]


def test_a_key_in_a_case_reaches_no_model_no_file_and_no_report(run, write_cases, model, tmp_path):
    key = "gsk_" + "Abc12" * 10
    write_cases(["no"], question=f'Should we keep password="{key}"?')
    report = run(*EVAL, "--probes", 0)
    kept = b"".join(path.read_bytes() for path in (tmp_path / "verdict-eval").rglob("*") if path.is_file())
    assert "Should we keep" in report and b"Should we keep" in kept
    assert (
        key not in report + "".join(request.text for request in model.requests) and key.encode() not in kept
    )


@pytest.mark.parametrize(("option", "cause"), [("5", "START:STOP"), ("7:9", "no cases")])
def test_a_bad_selection_is_named(run, write_cases, option, cause):
    write_cases(["yes"])
    with pytest.raises(BadInput, match=cause):
        run(*EVAL, "--trials", option)
