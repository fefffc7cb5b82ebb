"""The mock judge is scripted to obey the new text, so these tests show the gate, and never that a model can improve."""

import json
import re

import pytest

from verdict_court.domains.library import BUILT_IN, Library
from verdict_court.evals.cases import TrialCase
from verdict_court.evals.improve import versions
from verdict_court.evals.improve.experiment import Finding, is_held_out
from verdict_court.evals.improve.proposal import Proposal
from verdict_court.evals.scoring import Contest, Row, Share
from verdict_court.record.errors import BadInput, Conflict, Mistrial, NotFound

CURE = "Weigh what can be lost before what can be won."
PROPOSAL = {"reason": "It overlooks losses.", "slot": "domains/business/judge", "text": CURE}
TARGET = "domains/business"


@pytest.fixture
def failed_run(run, write_cases, judge, model, tmp_path):
    """A run of two misses that a proposal may see, and `unseen` that it may not. Returns the latter's numbers."""

    def evaluate(unseen=6):
        write_cases(["no"] * 40)
        path = tmp_path / "cases.jsonl"
        lines = path.read_text().splitlines()
        held = [line for line in lines if is_held_out(TrialCase.model_validate_json(line))]
        path.write_text("\n".join([line for line in lines if line not in held][:2] + held[:unseen]))
        judge(lambda site, request: "opposite" if CURE in request.text else "proposition")
        run("eval", "cases.jsonl", "--probes", 0, "--no-baselines")
        model.requests.clear()
        model.script("proposal", PROPOSAL)
        return {json.loads(line)["id"].partition("-")[2] for line in held[:unseen]}

    return evaluate


def proposal_for(folder, text=CURE):
    before = Library(folder).skills["pre-mortem"]
    return Proposal(
        target="skills/pre-mortem", before=before, after=before.model_copy(update={"method": text}), reason=""
    )


def test_a_real_gain_needs_a_yes_and_can_be_rolled_back(run, failed_run, model, tmp_path):
    unseen, data = failed_run(), tmp_path / "data"
    built_in = Library(data).domains["business"]
    shown = run("improve", typed="")
    assert f"+  judge: {CURE}" in shown and "right on 6 of 6 unseen cases, against 0" in shown
    assert re.search(r"Cost: [+-]\d+ tokens", shown)
    assert Library(data).domains["business"] == built_in
    [proposed] = model.asked("proposal")
    assert len(seen := set(re.findall(r"site (\d+)", proposed.text))) == 2 and not seen & unseen
    assert {re.search(r"open site (\d+)", vote.prompt)[1] for vote in model.asked("vote")} == unseen

    model.requests.clear()
    run("improve", typed="y\n")
    adopted = Library(data).domains["business"]
    assert (adopted.directives.judge, model.requests) == (CURE, [])
    assert f"{built_in.version} -> {adopted.version}" in run("improve", "--history")
    assert json.loads(run("ask", "Should we open site 1?", "--json"))["versions"][TARGET] == adopted.version

    run("improve", "--rollback", TARGET)
    assert Library(data).domains["business"] == built_in
    with pytest.raises(NotFound):
        run("improve", "--rollback", TARGET)


def test_a_change_within_noise_is_never_offered_and_raises_the_bar(run, failed_run, judge, tmp_path):
    lucky = sorted(failed_run())[:2]
    judge(lambda site, request: "opposite" if str(site) in lucky else "proposition")
    shown = run("improve", typed="y\n")
    assert "within noise" in shown and "Adopt this" not in shown
    assert not (tmp_path / "data").exists()
    with pytest.raises(BadInput, match="Too few unseen cases"):
        run("improve")


def test_nothing_but_directives_and_skills_can_be_changed(run, failed_run, model, tmp_path):
    failed_run()
    faults = [
        {"slot": "domains/business/review_threshold"},
        {"slot": "../guards/figures/method"},
        {"text": "a\u202eb"},
    ]
    for fault in faults:
        model.script("proposal", PROPOSAL | fault)
        with pytest.raises(Mistrial, match="nothing usable"):
            run("improve", typed="y\n")
    with pytest.raises(BadInput, match="guards/figures"):
        run("improve", "--target", "guards/figures")
    assert not model.asked("vote") and not (tmp_path / "data").exists()


def test_it_needs_a_finished_run_and_unseen_cases(run, failed_run):
    with pytest.raises(BadInput, match="no finished run"):
        run("improve")
    failed_run(unseen=0)
    with pytest.raises(BadInput, match="Too few unseen cases"):
        run("improve")


@pytest.mark.parametrize("worse", ["opposite", "mistrials"])
def test_accuracy_cannot_be_bought_with_worse_failures(tmp_path, worse):
    shares = dict.fromkeys(
        ("right", "opposite", "undecided", "decided", "mistrials", "gold_cited", "false_none"),
        Share(count=0, n=20),
    )
    before = Row(system="", brier=None, median_tokens=1, median_seconds=1, cost_usd=0, **shares)
    finding = Finding(
        proposal=proposal_for(tmp_path),
        before=before,
        after=before.model_copy(update={worse: Share(count=1, n=20)}),
        contest=Contest(wins=12, losses=0, p_value=0.001),
        threshold=0.025,
    )
    assert len(finding.objections) == 1


def test_the_users_own_file_comes_back_byte_for_byte_and_their_edits_are_kept(tmp_path):
    own = tmp_path / "skills" / "Mine.yml"
    own.parent.mkdir()
    original = f"# Mine\n{(BUILT_IN / 'skills' / 'pre-mortem.yaml').read_text()}".encode("utf-16")
    own.write_bytes(original)
    stale = proposal_for(tmp_path, "Another text.")
    versions.adopt(tmp_path, proposal_for(tmp_path), "gain")
    with pytest.raises(Conflict):
        versions.adopt(tmp_path, stale, "gain")
    adopted = own.read_text()
    own.write_text(adopted.replace(CURE, "My own words."))
    with pytest.raises(Conflict, match="edited"):
        versions.roll_back(tmp_path, "skills/pre-mortem")
    own.write_text(adopted)
    versions.roll_back(tmp_path, "skills/pre-mortem")
    assert [(path, path.read_bytes()) for path in own.parent.iterdir()] == [(own, original)]
