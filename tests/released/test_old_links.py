"""A link that the first release made, after the upgrade."""

import json
import sqlite3
from contextlib import closing

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from tests.released.stored import SHARES, TRIALS, files, old_record
from verdict_court.store.tables import metadata


def test_an_old_link_keeps_its_address_and_follows_the_new_default(open_court, tmp_path):
    path, trial = tmp_path / "data/verdict.db", TRIALS["proceed"]
    path.parent.mkdir()
    path.write_bytes(files()["verdict.db"])
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute("SELECT version_num FROM alembic_version").fetchall() == [("1",)]
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("DELETE FROM trials WHERE id != ?", [trial])
    court = open_court()
    shared = court.get(f"/shared/{SHARES['proceed']}")

    assert "margins are 31%" in json.dumps(json.loads(old_record("proceed"))["result"]["verdict"])
    assert "31%" not in shared.text and "900 customers" not in shared.text
    assert shared.json()["result"]["verdict"]["ruling"] == "proceed" and "the higher price" in shared.text
    assert (
        court.ok("POST", f"/{trial}/share", json={"include_private": True})["share_token"]
        == SHARES["proceed"]
    )
    assert "margins are 31%" in court.get(shared.url).text
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
