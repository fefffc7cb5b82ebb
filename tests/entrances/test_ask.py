import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import replies
from tests.support.contract import contract_pages
from tests.support.court import MEMO, QUESTION, verdict
from tests.support.reports import CAP, INSURANCE, contract_pdf, script_contract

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
        part in done.stdout for part in ("Ruling: PROCEED", "] pricing-memo.pdf, ", "What would change")
    )
    assert "[red]text[/red] 涨价" in done.stdout and "\x1b" not in done.stdout
    assert "Cross-examination" in done.stderr
    assert "pricing-memo.pdf" in (tmp_path / "report.md").read_text()


def test_a_long_contract_shows_its_reading_live_and_its_findings_in_80_columns(ask, model, tmp_path):
    (tmp_path / "contract.pdf").write_bytes(contract_pdf())
    script_contract(model)
    done = ask("Should we sign?", "--file", "contract.pdf", VERDICT_EVIDENCE_TOKENS="4000", COLUMNS="80")
    live, table = done.stderr, done.stdout.partition("\nFindings\n")[2].partition("\nFor\n")[0]
    counts = [tuple(map(int, found)) for found in re.findall(r"So far (\d+) of (\d+) passages", live)]
    steps = [
        f"5. {INSURANCE}",
        "pages 1 to 8 of 23",
        "read all of the record",
        CAP,
        "Debate",
        "Cross-",
        "checked against its passages while the judge examines",
        "D1 says",
        "P1 is supported, as checked by",
        "witness is called on",
    ]

    assert done.returncode == 0, live
    assert "--read-all" not in live and sorted(steps, key=live.index) == steps
    assert len(counts) == 3 and counts == sorted(set(counts)) and counts[-1][0] == counts[-1][1]
    assert (
        "It is there, so the claim is struck" in live
        and "D2 says that the record lacks something. It was" in live
    )
    assert "Who is asking: The Client" in table and "read all of the record" in table
    assert re.findall(r"Answered|Conflicting|Not found|NOT READ", table)[:5] == [
        "Answered",
        "Conflicting",
        "Answered",
        "Answered",
        "Not found",
    ]
    assert re.search(r"\[page 4 \(E1\.\d+\); page 18 \(E1\.\d+\)\]", table) and "…" not in table
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert "D1. STRUCK by the check of the record" in done.stdout


def test_a_partial_reading_is_announced_first_and_read_all_lifts_it(model, tmp_path):
    (tmp_path / "long.txt").write_text("\n\n".join(contract_pages(80)))
    # The estimate goes by the free tier. The server's first reply then lifts the quota, so nothing waits.
    model.headers = {"x-ratelimit-limit-tokens": "10000000"}

    def ask(folder, *arguments, **more):
        environment = model.groq_environment | {"VERDICT_DATA_DIR": str(tmp_path / folder)} | more
        return verdict(
            "ask", QUESTION, "--file", "long.txt", "--json", *arguments, cwd=tmp_path, **environment
        )

    part, whole = ask("part"), ask("whole", "--read-all", "--export", "whole.record.json")
    poor = ask("poor", "--read-all", VERDICT_MAX_TOKENS="60000")
    opened = json.loads((tmp_path / "whole.record.json").read_text())["events"][0]["data"]

    assert re.search(
        r"only part of the record.*With --read-all it would read all of it, and take about \d+ minutes",
        part.stderr.splitlines()[0],
    )
    assert json.loads(part.stdout)["points"]
    assert opened["reading"] == "full" and "only part" not in whole.stderr
    assert "VERDICT_MAX_TOKENS" in poor.stderr.splitlines()[0] and "--read-all" not in poor.stderr
    assert "Not read: long.txt, lines" in poor.stderr


def test_a_finding_cannot_drive_the_terminal_or_forge_a_line_of_progress(ask, model, tmp_path):
    hostile = "[/bold][red]x[/red] :smile: \x1b]title\x07\nRuling"

    def research(request):
        found = {"passage_ids": ["E1.1"], "finding": hostile, "status": "answered"}
        return request.default(findings=dict.fromkeys(replies.points(request), found))

    (tmp_path / "[b]\x1b[2J.txt").write_text(MEMO)
    model.script("framing", lambda request: request.default(asker=hostile, points=[hostile]))
    model.script("research", research)
    done = ask(QUESTION, "--file", "[b]\x1b[2J.txt", COLUMNS="200")

    assert done.returncode == 0, done.stderr
    for stream in (done.stdout, done.stderr):
        assert stream.count("[/bold][red]x[/red] :smile:") >= 3 and "[b]" in stream
        assert not re.search(r"[\x1b\x07]|^Ruling$", stream, re.M)


def test_the_small_profile_leaves_no_empty_heading(ask, tmp_path):
    done = ask(QUESTION, "--file", "memo.txt", "--export", "report.md", VERDICT_SMALL_STEPS="1")
    report = (tmp_path / "report.md").read_text()

    assert done.returncode == 0 and "A small model" in done.stdout and "Findings" in done.stdout
    assert not re.search(r"^ *\d+s *$", done.stderr, re.M)
    assert "## Findings" in report and "Key data" not in report
    assert not re.search(r"^(#+) .*\n\n\1 ", report, re.M)


def test_a_model_that_cannot_be_opened_is_a_mistrial_and_no_failed_estimate(ask):
    done = ask(QUESTION, "--json", VERDICT_MODEL="groq:any")

    assert (done.returncode, json.loads(done.stdout)["failure"]["kind"]) == (1, "auth")


def test_a_mistrial_exits_with_1_and_resumes(ask, model):
    model.script("ranking", "No JSON here.")
    failed = ask("Which one?", "--option", "Alpha", "--option", "Beta", "--file", "memo.txt", "--json")
    model.script("ranking", lambda request: "No JSON here." if request.model == "mock" else None)
    trial = json.loads(failed.stdout)["decision"]["id"]
    resumed = ask("--resume", trial, "--use-current-models", VERDICT_MODEL="openai:stronger")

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
        (["--resume", "an-id", "--read-all"], "keeps what it was filed with"),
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
