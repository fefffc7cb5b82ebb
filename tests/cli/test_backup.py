"""`verdict backup` while the server runs, and `verdict restore`."""

import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import func, select

from tests.support.court import MEMO, Client, running_court
from tests.support.documents import make_pdf
from verdict_court.store.tables import events, trials

SKILL = "# A skill of our own\n"


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_backup_of_a_running_server_restores_all_that_it_held(
    postgres, model, run, tmp_path, source, target
):
    def place(kind):
        database = {"VERDICT_DATABASE_URL": postgres.new_database()} if kind == "postgresql" else {}
        return model.environment | {"VERDICT_DATA_DIR": str(tmp_path / kind)} | database

    old, new, file, pdf = place(source), place(target), tmp_path / "out" / "all.backup", make_pdf([MEMO])
    file.parent.mkdir()
    with running_court(**old) as court:
        key = run("keys", "create", "ada", **old)[1].strip()
        ada = Client(court.url, key)
        upload = ada.upload("memo.pdf", pdf).json()["exhibit_id"]
        trial = ada.trial(documents=[], exhibit_ids=[upload])["decision"]["id"]
        ada.ok("POST", f"/{trial}/followup", json={"question": "What is the churn?"})
        ada.ok("POST", f"/{trial}/outcome", json={"proposition_held": True, "note": "It held. 股票"})
        link, waiting = ada.ok("GET", f"/{trial}/share")["share_url"], ada.start(review="always")
        ada.wait(waiting, "awaiting_review")
        paths = [
            link,
            "/sessions/history",
            *(f"/{trial}/{name}" for name in ("record", "followups", "outcome")),
        ]
        before = [ada.get(path).raise_for_status().content for path in paths]
        (tmp_path / source / "skills").mkdir()
        (tmp_path / source / "skills" / "ours.yaml").write_text(SKILL)

        assert run("backup", file, **old)[:2] == (0, f"Trials backed up to {file}: 2.\n")

    assert list(file.parent.iterdir()) == [file] and stat.S_IMODE(file.stat().st_mode) == 0o600
    assert key.encode() not in file.read_bytes() and court.key.encode() not in file.read_bytes()
    assert run("restore", file, **new)[:2] == (0, "Trials restored: 2.\n")
    assert (tmp_path / target / "skills" / "ours.yaml").read_text() == SKILL
    with running_court(**new) as court:
        ada = Client(court.url, key)
        assert [ada.get(path).content for path in paths] == before
        assert ada.get(f"/{trial}/exhibits/E1/file").content == pdf
        ada.ok("POST", f"/{trial}/followup", json={"question": "And the revenue?"})
        ada.ok("POST", f"/{waiting}/review", json={"action": "approve"})
        assert ada.result(waiting)["status"] == "complete"

        code, _, complaint = run("restore", file, **new)
        assert code == 2 and "already holds trials" in complaint
        assert len(ada.ok("GET", f"/{trial}/followups")["followups"]) == 2


@pytest.mark.parametrize("shared", [False, True])
def test_what_a_backup_reads_is_of_one_moment_and_keeps_no_trial_waiting(postgres, open_court, shared):
    court = open_court(**{"VERDICT_DATABASE_URL": postgres.new_database()} if shared else {})
    with court.services.stores.database.snapshot() as snapshot:
        assert snapshot.scalar(select(func.count()).select_from(trials)) == 0
        assert court.trial()["status"] == "complete"
        assert snapshot.scalar(select(func.count()).select_from(events)) == 0


def test_what_cannot_be_backed_up_or_restored_is_named_and_nothing_is_lost(run, model, tmp_path):
    def refusal(*arguments):
        code, _, complaint = run(*arguments, **model.environment)
        assert code == 2
        return complaint

    good, bad = tmp_path / "good", tmp_path / "bad"
    assert "There is no database" in refusal("backup", good)
    run("keys", "create", "ada")
    assert run("backup", good)[0] == 0
    assert "already exists" in refusal("backup", good)
    assert "cannot be written" in refusal("backup", tmp_path / "missing" / "file")

    run("keys", "create", "bob")
    for content in (b"", b"A letter. " * 500, good.read_bytes()[:20_000]):
        bad.write_bytes(content)
        assert "damaged" in refusal("restore", bad)
    for change, words in [
        ("UPDATE alembic_version SET version_num = '99'", "later release"),
        ("INSERT INTO backed_up_files VALUES ('../outside', x'00')", "outside the data folder"),
    ]:
        bad.write_bytes(good.read_bytes())
        with closing(sqlite3.connect(bad)) as database, database:
            database.execute(change)
        assert words in refusal("restore", bad)
    assert "bob" in run("keys", "list")[1] and not (tmp_path / "outside").exists()


@pytest.mark.parametrize("shared", [False, True])
def test_a_restore_drops_the_checkpoints_of_the_database_that_was_lost(
    postgres, model, run, tmp_path, shared
):
    database = {"VERDICT_DATABASE_URL": postgres.new_database()} if shared else {}
    place = model.environment | {"VERDICT_DATA_DIR": str(tmp_path / "data")} | database
    with running_court(**place) as court:
        services, trial = court.services, court.start(review="always")
        court.wait(trial, "awaiting_review")
        assert run("backup", tmp_path / "all.backup", **place)[0] == 0
        court.run(services.stores.trials.delete([trial]))
        assert court.run(services.graph.remembered()) == [trial]
        assert run("restore", tmp_path / "all.backup", **place)[:2] == (0, "Trials restored: 1.\n")
        assert court.run(services.graph.remembered()) == []
