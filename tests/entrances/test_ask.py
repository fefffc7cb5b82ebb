import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.court import MEMO, QUESTION, verdict

PLUGIN = Path(__file__).parents[2] / "docs/examples/plugin"


@pytest.fixture
def ask(model, tmp_path):
    (tmp_path / "memo.txt").write_text(MEMO)
    return lambda *arguments, **more: verdict("ask", *arguments, cwd=tmp_path, **model.environment | more)


def test_a_ruling_is_printed_with_its_passages_and_exported(ask, model, tmp_path):
    model.script("vote", lambda request: request.default(reasoning="Plain \x1b[31m [red]text[/red] 涨价."))
    done = ask("--example", "pricing", "--export", "report.md", PYTHONIOENCODING="ascii")

    assert done.returncode == 0, done.stderr
    assert all(
        part in done.stdout for part in ("Ruling: PROCEED", "pricing-memo.pdf, page", "What would change")
    )
    assert "[red]text[/red] 涨价" in done.stdout and "\x1b" not in done.stdout
    assert "Cross-examination" in done.stderr
    assert "pricing-memo.pdf" in (tmp_path / "report.md").read_text()


def test_a_mistrial_exits_with_1_and_resumes(ask, model):
    model.script("ranking", "No JSON here.")
    failed = ask("Which one?", "--option", "Alpha", "--option", "Beta", "--file", "memo.txt", "--json")
    model.script("ranking", None)
    resumed = ask("--resume", json.loads(failed.stdout)["decision"]["id"])

    assert (failed.returncode, json.loads(failed.stdout)["verdict"]) == (1, None)
    assert resumed.returncode == 0 and "1. Alpha (Revenue: strong" in resumed.stdout
    assert len(model.asked("argument")) == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Hm?"], "at least 5"),
        ([QUESTION, "--file", "memo.txt", "--file", "gone.pdf"], "gone.pdf cannot be read"),
        ([QUESTION, "--export", "report.odt"], ".pdf"),
        (["--resume", "an-id", "--file", "memo.txt"], "keeps what it was filed with"),
    ],
)
def test_bad_input_exits_with_2_before_any_model_is_asked(ask, model, arguments, cause):
    done = ask(*arguments)

    assert (done.returncode, done.stdout, model.requests) == (2, "", [])
    assert cause in done.stderr and "Traceback" not in done.stderr


def test_an_installed_plugin_adds_a_guard_and_a_witness(ask, model, tmp_path):
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-index",
        "--no-build-isolation",
        "--target",
        tmp_path / "site",
    ]
    subprocess.run([*install, PLUGIN], check=True, capture_output=True)
    summons = {"claim_id": "A1", "witness_type": "privacy", "issue": "Whether personal data is at stake."}
    model.script("examination", lambda request: request.default(contested=[summons]))
    model.script("plan", lambda request: request.default(improved_idea="Go ahead. Success is guaranteed."))
    done = ask(
        QUESTION,
        "--file",
        "memo.txt",
        "--json",
        "--export",
        "a.record.json",
        PYTHONPATH=str(tmp_path / "site"),
    )
    result = json.loads(done.stdout)

    assert [report["witness_type"] for report in result["witness_reports"]] == ["privacy"]
    assert "which personal data" in model.asked("testimony")[0].text
    assert result["synthesis"]["improved_idea"] == "Go ahead."
    assert result["struck"][0]["reason"] == "Promise nothing: say what the evidence shows."
    assert verdict("verify", "a.record.json", cwd=tmp_path).returncode == 0
