"""Erasing: the text leaves the files, nobody waits, a crash is made good, and other trials stop showing it."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.support.court import Client, Process, running_court
from tests.support.loopback import eventually
from verdict_court.record.exhibits import Excerpt
from verdict_court.service.erased_text import ERASED

QUESTION = "Should we drop the axolotl account?"
NOTE = "Thackeray resigned, and it cost $913,000."
SECRETS = ("Marrowby", "Thackeray", "913,000", "A director walked out")

# Stops at the named step as `kill -9` would.
DIES_HALFWAY = """
import asyncio, os, sys
from verdict_court.service.erasing import erase
from verdict_court.settings import Settings
from verdict_court.wiring import open_services

async def main(trial, step):
    async with open_services(Settings(_env_file=None)) as services:
        setattr(services.graph if step == "forget" else services.stores.database, step, lambda *_: os._exit(9))
        await erase(services, [await services.find(trial)])

asyncio.run(main(*sys.argv[1:]))
"""


def on_disk(folder, word):
    """In another process: closing a file in this one would drop SQLite's locks on it."""
    found = subprocess.run(["grep", "-rl", word, folder], capture_output=True, text=True)
    return found.stdout.split()


def paused(court):
    upload = court.upload("note.txt", b"The axolotl contract renews in March.").json()["exhibit_id"]
    trial = court.start(QUESTION, context="The axolotl pays late.", exhibit_ids=[upload], review="always")
    court.wait(trial, "awaiting_review")
    return trial


@contextmanager
def reading(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM sqlite_schema").fetchall()
        yield


def test_an_erasure_waits_for_no_reader_and_the_text_goes_once_the_readers_have(court):
    folder, trial = court.services.settings.verdict_data_dir, paused(court)
    # A wait for the readers would take 30 s, and end in this timeout.
    court.http.timeout = 20
    with reading(folder / "verdict.db"), reading(folder / "checkpoints.db"):
        court.ok("DELETE", f"/{trial}")
        assert court.get(f"/{trial}/status").status_code == 404
        assert court.trial()["status"] == "complete"
        assert on_disk(folder, "axolotl")

    eventually(lambda: not on_disk(folder, "axolotl"))


def test_a_trial_that_is_erased_while_it_runs_leaves_nothing(court, model):
    hold = model.hold("vote")
    trial = court.start(QUESTION)
    eventually(lambda: model.asked("vote"))
    court.ok("DELETE", f"/{trial}")
    hold.set()

    assert court.trial()["status"] == "complete"
    eventually(lambda: not on_disk(court.services.settings.verdict_data_dir, "axolotl"))


@pytest.mark.parametrize("step", ["forget", "scrub"])
def test_an_erasure_that_is_killed_halfway_is_finished_at_the_next_start(model, tmp_path, step):
    with running_court(**model.environment) as court:
        trial, other = paused(court), court.start(review="always")
        court.wait(other, "awaiting_review")
    killed = subprocess.run([sys.executable, "-c", DIES_HALFWAY, trial, step], cwd=tmp_path)
    assert killed.returncode == 9 and on_disk(tmp_path / "data", "axolotl")

    with running_court(**model.environment) as court:
        assert not on_disk(tmp_path / "data", "axolotl")
        assert court.get(f"/{trial}/status").status_code == 404
        assert court.run(court.services.graph.remembered()) == [other]


def test_on_postgresql_the_next_start_drops_the_checkpoints_of_an_erased_trial(cluster, open_court):
    court = open_court(**cluster)
    court.run(court.services.stores.trials.delete([paused(court)]))
    assert court.run(court.services.graph.remembered())
    open_court(**cluster)

    with psycopg.connect(cluster["VERDICT_DATABASE_URL"]) as database:
        for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "exhibits", "originals"):
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)


def test_a_file_too_large_to_rewrite_at_once_is_rewritten_when_the_server_starts(
    model, tmp_path, monkeypatch
):
    def debt():
        with closing(sqlite3.connect(tmp_path / "data" / "verdict.db")) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    monkeypatch.setattr("verdict_court.store.scrubbing._QUICK_BYTES", 0)
    with running_court(**model.environment) as court:
        court.ok("DELETE", f"/{paused(court)}")
        assert debt() == 1
    with Process(tmp_path, model.environment) as server:
        server.ready()
        assert debt() == 0 and not on_disk(tmp_path / "data", "axolotl")


def with_precedent(court, model):
    """An earlier trial, and one whose witness, votes, plan and follow-up all repeat it."""
    earlier = court.trial("Should we buy the Marrowby warehouse?")["decision"]["id"]
    court.ok("POST", f"/{earlier}/outcome", json={"proposition_held": False, "note": NOTE})

    def testimony(request):
        cited = [name for name, text in request.passages.items() if "Marrowby" in text]
        return request.default(passage_ids=cited, resolution="A director walked out.") if cited else None

    model.script("testimony", testimony)
    model.script("vote", lambda asked: asked.default(reasoning="The pilot held. Remember Thackeray, though."))
    later = court.trial(precedents=True)["decision"]["id"]
    return earlier, later


def views(court, trial):
    link = court.ok("POST", f"/{trial}/share", json={"include_private": True})["share_url"]
    routes = [
        "result",
        "share/paragraphs",
        "followups",
        "stress",
        "analysis",
        "exhibits/E2",
        "exhibits/E2/file",
    ]
    routes += [f"export/{name}?include_private=true" for name in ("markdown", "json")]
    paths = [link, f"/monitor/{trial}/timeline", *(f"/{trial}/{route}" for route in routes)]
    answers = {path: court.get(path).raise_for_status().text for path in paths}
    return answers | {"stream": json.dumps(court.events(trial))}


def test_an_erased_precedent_is_shown_nowhere_and_its_holders_are_named(court, model):
    earlier, later = with_precedent(court, model)
    court.ok("POST", f"/{later}/stress")
    appeal = court.ok("POST", f"/{later}/appeal", json={"grounds": "Look at it again."})["session_id"]
    court.wait(appeal)
    model.script("vote", None)
    court.trial()
    before, record = court.result(later), court.get(f"/{later}/record").content
    assert all(secret in json.dumps(before) for secret in SECRETS)
    named = court.ok("GET", f"/{earlier}/holders")["holders"]
    assert [(holder["session_id"], holder["kind"]) for holder in named] == [
        (later, "precedent"),
        (appeal, "precedent"),
    ]

    assert court.ok("DELETE", f"/{earlier}")["holders"] == named
    for trial in (later, appeal):
        shown = views(court, trial)
        assert [(path, secret) for path in shown for secret in SECRETS if secret in shown[path]] == []
    after = court.result(later)
    assert after["verdict"]["reasoning"] == f"The pilot held. {ERASED}"
    changed = {name for name in before if before[name] != after[name]}
    assert changed <= {"verdict", "witness_reports", "analysis"}
    assert court.get(f"/{later}/record").content == record
    assert court.ok("GET", f"/{later}/proof")["overall_passed"]

    again = court.ok("POST", f"/{later}/retrial")["session_id"]
    assert [secret for secret in SECRETS if secret in json.dumps(court.events(again))] == []
    assert [holder["kind"] for holder in court.ok("GET", f"/{later}/holders")["holders"]] == [
        "appeal",
        "retrial",
    ]
    assert court.ok("DELETE", f"/{later}", params={"also": [appeal, again]})["holders"] == []
    eventually(lambda: not on_disk(court.services.settings.verdict_data_dir, "Marrowby\\|Thackeray"))


def test_a_hidden_paragraph_stays_hidden_when_part_of_it_is_erased(court, model):
    earlier, later = with_precedent(court, model)
    listed = court.ok("GET", f"/{later}/share/paragraphs?include_private=true")["paragraphs"]
    hidden = [paragraph["id"] for paragraph in listed if "Remember Thackeray" in paragraph["text"]]
    link = court.ok("POST", f"/{later}/share", json={"include_private": True, "hidden": hidden})["share_url"]
    court.ok("DELETE", f"/{earlier}")

    assert hidden and "The pilot held." not in court.get(link).raise_for_status().text


@pytest.mark.parametrize("first_release", [False, True])
def test_of_two_like_trials_only_the_erased_one_goes(court, monkeypatch, first_release):
    twins = {name: court.trial(QUESTION)["decision"]["id"] for name in ("Thackeray", "Oyelaran")}
    for name, twin in twins.items():
        court.ok("POST", f"/{twin}/outcome", json={"proposition_held": True, "note": f"{name} agreed."})
    with monkeypatch.context() as patch:
        if first_release:
            patch.setattr(
                "verdict_court.service.precedents.Excerpt",
                lambda locator, text: Excerpt(locator=f"trial of {locator[-10:]}", text=text),
            )
        later = court.trial(precedents=True)["decision"]["id"]

    assert court.ok("DELETE", f"/{twins['Thackeray']}")["holders"][0]["session_id"] == later
    texts = [passage["text"] for passage in court.ok("GET", f"/{later}/exhibits/E2")["passages"]]
    assert texts[0].endswith("Oyelaran agreed.") and texts[1] == ERASED


def test_nothing_is_erased_if_one_of_the_trials_is_someone_elses(court):
    ada = Client(court.url, court.run(court.services.stores.keys.create("ada")))
    mine, hers = court.start(), ada.start()

    assert court.delete(f"/{mine}", params={"also": hers}).status_code == 404
    assert court.result(mine)["status"] == ada.result(hers)["status"] == "complete"
