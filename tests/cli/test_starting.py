"""What a command loads, and what it says when an extra is missing."""

import sys

import pytest

from tests.support.court import verdict


@pytest.mark.parametrize("command", ["keys list", "examples"])
def test_a_command_that_holds_no_trial_loads_none_of_its_machinery(command, tmp_path):
    done = verdict(*command.split(), cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")

    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in loaded
    assert not loaded & {"aiohttp", "docket", "fastapi", "langgraph", "numpy", "redis"}


@pytest.mark.parametrize("driver", ["psycopg", "psycopg_pool", "langgraph.checkpoint.postgres"])
def test_postgres_without_a_driver_names_the_extra(driver, run, monkeypatch):
    monkeypatch.setitem(sys.modules, driver, None)

    code, _, complaint = run(
        "keys", "list", VERDICT_DATABASE_URL="postgresql://ada:secret@127.0.0.1:1/verdict"
    )

    assert code == 1 and "pip install '.[postgres]'" in complaint and "secret" not in complaint
