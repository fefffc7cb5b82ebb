"""The rows of the first schema are filled in alike on SQLite and on PostgreSQL."""

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, make_url, select

from tests.released.stored import TRIALS, files
from verdict_court.store import tables
from verdict_court.store.database import Database


def copy_to_postgres(path, url):
    """As the first release would have stored it there."""
    source = create_engine(f"sqlite:///{path}")
    target = create_engine(make_url(url).set(drivername="postgresql+psycopg"))
    with source.connect() as old, target.begin() as new:
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", "verdict_court.store:migrations")
        command.upgrade(config, "1")
        new.exec_driver_sql("SET TIME ZONE 'UTC'")
        schema = MetaData()
        schema.reflect(old, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            if rows := old.execute(select(table)).mappings().all():
                new.execute(insert(table), list(map(dict, rows)))
    source.dispose()
    target.dispose()


async def migrated(location):
    def rows(connection):
        return {
            table.name: sorted(map(dict, connection.execute(select(table)).mappings()), key=repr)
            for table in tables.metadata.sorted_tables
        }

    database = Database(location)
    try:
        await database.migrate()
        return await database.read(rows)
    finally:
        database.close()


@pytest.fixture
def old_file(tmp_path):
    (tmp_path / "verdict.db").write_bytes(files()["verdict.db"])
    return tmp_path / "verdict.db"


async def test_postgres_gets_the_same_rows_as_sqlite(old_file, postgres):
    url = postgres.new_database()
    copy_to_postgres(old_file, url)
    found, expected = await migrated(url), await migrated(old_file)
    trials = {row["id"]: row for row in found["trials"]}
    appeal = trials[TRIALS["appealed"]]

    for name, rows in expected.items():
        assert found[name] == rows, name
    assert appeal["first_trial"] == appeal["appeal_of"] and appeal["search_proposition"]
    assert trials[TRIALS["small_steps_compared"]]["winner"] and found["activity"]
