import json
import re

import pytest
from typer.testing import CliRunner

from tests.support import replies
from tests.support.court import MEMO
from verdict_court.cli import app


@pytest.fixture
def run(model, monkeypatch, tmp_path):
    """Runs a command in this process, on the mock model. Returns its output, or raises its error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("verdict_court.logs.configure", lambda level: None)
    for name, value in model.environment.items():
        monkeypatch.setenv(name, value)
    model.script("baseline", {"reasoning": "It seems so.", "answer": "yes", "probability": 0.9})

    def invoke(*arguments, typed=None):
        return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False).stdout

    return invoke


@pytest.fixture
def write_cases(tmp_path):
    """Case N has the Nth answer, and asks about site N."""

    def write(answers, pairs=(), **fields):
        rows = [
            {
                "id": f"site-{number}",
                "question": f"Should we open site {number}?",
                "documents": [{"name": "memo.txt", "text": f"{MEMO}\nThis memo is about site {number}."}],
                "answer": answer,
                **fields,
            }
            for number, answer in enumerate(answers)
        ]
        (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, [*rows, *pairs])))

    return write


@pytest.fixture
def judge(model):
    """`choose` gets the site's number and the request, and returns the vote's meaning."""

    def script(choose):
        def vote(request):
            return replies.vote(
                request, choose(int(re.search(r"open site (\d+)", request.prompt)[1]), request)
            )

        model.script("vote", vote)

    return script
