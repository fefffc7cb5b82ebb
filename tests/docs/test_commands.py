"""The manual's commands, as they are written, on the mock model."""

import json
import re
from pathlib import Path

import pytest
from typer.main import get_command

from tests.bench.__main__ import ON_REQUEST, PARTS
from tests.cli.conftest import run  # noqa: F401
from tests.docs.pages import PAGES, blocks, commands
from tests.support.court import MEMO
from tests.support.documents import make_pdf
from verdict_court.cli import app

# These never end, need a real model or run whole suites, so their arguments are only parsed.
ONLY_PARSED = {"serve", "worker", "eval", "improve"}


@pytest.fixture
def files(tmp_path):
    (tmp_path / "lease.pdf").write_bytes(make_pdf([MEMO]))
    (tmp_path / "spike.md").write_text(MEMO)


def last_hash():
    return json.loads(Path("ruling.record.json").read_text())["events"][-1]["hash"]


@pytest.mark.parametrize("page", [p for p in PAGES if any(commands(p, "verdict"))], ids=lambda p: p.name)
def test_the_verdict_commands_work(page, run, model, files):  # noqa: F811
    for environment, (name, *words) in commands(page, "verdict"):
        if name in ONLY_PARSED:
            get_command(app).commands[name].make_context(name, words)
            continue
        words = [last_hash() if word == "HASH" else word for word in words]
        code, printed, complaint = run(name, *words, **environment | model.environment)

        assert code == 0 and printed + complaint, (name, words, printed, complaint)


def test_the_example_cases_are_evaluated(run, model, files):  # noqa: F811
    [cases] = blocks("measurements.md", "json")
    Path("our-decisions.jsonl").write_text(cases)
    [words] = [words for _, words in commands("measurements.md", "verdict") if "our-decisions.jsonl" in words]
    code, printed, complaint = run(*words, "--json", **model.environment)

    assert code == 0, complaint
    assert {"court", "one call", "check"} <= {row["system"] for row in json.loads(printed)["rows"]}


def test_the_benchmarks_that_are_named_exist():
    named = " ".join(words[1] for _, words in commands("measurements.md", "make"))

    assert named and set(named.replace("ARGS=", "").split()) <= set(PARTS | ON_REQUEST)


def test_the_curl_commands_work(court):
    ids, answers = {}, {}
    for _, words in commands("api.md", "curl"):
        words = [re.sub(r"\b(EXHIBIT|SESSION)_ID\b", lambda name: ids[name[0]], word) for word in words]
        path, options = words[1].removeprefix("$API"), dict(zip(words[2::2], words[3::2], strict=True))
        if "-F" in options:
            response = court.upload(options["-F"].removeprefix("file=@"), make_pdf([MEMO]))
            ids["EXHIBIT_ID"] = response.json()["exhibit_id"]
        elif "-d" in options:
            response = court.post(path, json=json.loads(options["-d"]))
        else:
            response = court.get(path)
        assert response.status_code == 200, (path, response.text)
        if path == "/start":
            ids["SESSION_ID"] = response.json()["session_id"]
            court.wait(ids["SESSION_ID"])
        answers[path.rpartition("/")[2]] = response

    assert answers["result"].json()["verdict"]["grounded"] and answers["pdf"].content.startswith(b"%PDF")
    assert answers["outcome"].json()["note"]
    assert court.result(answers["appeal"].json()["session_id"])["appeal"]["changes"]
