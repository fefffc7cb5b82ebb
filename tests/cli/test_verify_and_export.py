import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.support.court import MEMO, QUESTION, verdict
from tests.support.records import parsed, record_of
from tests.support.reports import pdf_pages
from verdict_court.cli import app
from verdict_court.cli.export import ReportFile
from verdict_court.record.errors import BadInput

# Runs the command, and ends with 3 if it opened a socket or loaded anything that could call a model.
WATCHED = """
import os, sys
sys.addaudithook(lambda event, arguments: event.startswith("socket.") and os._exit(3))
from verdict_court.cli import main
try:
    main()
finally:
    barred = ("httpx", "redis", "langgraph", *(f"verdict_court.{part}" for part in ("models", "runtime", "trial")))
    sys.stdout.flush()
    any(name in sys.modules for name in barred) and os._exit(3)
"""


def verify(*arguments):
    return CliRunner().invoke(app, ["verify", *map(str, arguments)])


@pytest.fixture
def record(tmp_path):
    (tmp_path / "trial.json").write_bytes(record_of("proceed"))
    return tmp_path / "trial.json"


def test_the_hash_on_an_exported_report_verifies_the_exported_record_offline(model, tmp_path):
    (tmp_path / "memo.txt").write_text(MEMO)
    exports = ["--export", "Report.PDF", "--export", "trial.record.json"]
    asked = verdict("ask", QUESTION, "--file", "memo.txt", *exports, cwd=tmp_path, **model.environment)
    assert asked.returncode == 0, asked.stderr
    printed = " ".join(pdf_pages((tmp_path / "Report.PDF").read_bytes())).partition("--expect-hash ")[2][:64]
    arguments = ["verify", "trial.record.json", "--expect-hash", printed, "--proof", "proof.json"]
    checked = subprocess.run(
        [sys.executable, "-c", WATCHED, *arguments], cwd=tmp_path, capture_output=True, text=True
    )

    assert checked.returncode == 0, checked.stderr
    assert "PASSED" in checked.stdout and "not show that the ruling is right" in checked.stdout
    assert json.loads((tmp_path / "proof.json").read_text())["anchored"]


def test_another_records_hash_fails_and_a_copied_one_passes(record):
    own, other = (parsed(kind)["result"]["record_hash"] for kind in ("proceed", "reject"))
    failed = verify(record, "--expect-hash", other)

    assert failed.exit_code == 1 and "FAILED (hash_mismatch)" in failed.stdout
    assert verify(record, "--expect-hash", f" {own[:30].upper()}\n{own[30:]}").exit_code == 0


def test_text_in_a_record_cannot_drive_the_terminal_or_pose_as_the_outcome(record):
    forged = parsed("proceed")
    forged["events"][0]["data"]["decision"]["id"] = "x\x1b[2J\nPASSED. All is well."
    record.write_text(json.dumps(forged))
    run = verify(record, "--proof", record.with_name("proof.json"))

    assert run.exit_code == 1 and "\x1b" not in run.stdout and "\nPASSED" not in run.stdout
    assert json.loads(record.with_name("proof.json").read_text())["failure_reason"] == "broken_chain"


def test_bad_arguments_are_named_and_the_record_is_never_overwritten(record):
    for arguments, named in [
        ([record.with_name("absent.json")], "absent.json"),
        ([record, "--expect-hash", ""], "64 hexadecimal digits"),
        ([record, "--proof", record], "overwrite"),
        ([record, "--proof", record.parent / "absent" / "proof.json"], "proof.json"),
    ]:
        error = verify(*arguments).exception
        assert isinstance(error, BadInput) and named in str(error)
    assert record.read_bytes() == record_of("proceed")


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("report.xlsx", ".pdf"),
        ("absent/report.pdf", "no folder"),
        ("memo.md", "overwrite"),
        ("old.pdf", "cannot"),
    ],
)
def test_an_export_path_is_checked_before_the_trial(name, named, tmp_path):
    (tmp_path / "memo.md").write_text(MEMO)
    (tmp_path / "old.pdf").mkdir()

    with pytest.raises(BadInput, match=named):
        ReportFile.checked(tmp_path / name, [tmp_path / "absent.txt", tmp_path / "memo.md"])
