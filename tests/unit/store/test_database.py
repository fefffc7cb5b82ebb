import asyncio
import threading
from contextlib import closing

from sqlalchemy import event, text

from verdict_court.store.database import Database


def adding(number, fails=False):
    def work(connection):
        connection.execute(text("INSERT INTO numbers VALUES (:number)"), {"number": number})
        if fails:
            raise ValueError(number)
        return number

    return work


async def written_together(folder, works, given_up=()):
    """The outcomes, the rows and the commits of writes that all waited for the writer."""
    with closing(Database(folder / "verdict.db")) as database:
        await database.write(lambda connection: connection.execute(text("CREATE TABLE numbers (number)")))
        free, commits = threading.Event(), []
        event.listen(database._engine, "commit", commits.append)
        ahead = asyncio.create_task(database.write(lambda connection: free.wait(20)))
        writes = [asyncio.create_task(database.write_beside_others(work)) for work in works]
        await asyncio.sleep(0)
        for place in given_up:
            writes[place].cancel()
            await asyncio.wait([writes[place]])
        free.set()
        _, *outcomes = await asyncio.gather(ahead, *writes, return_exceptions=True)
        rows = await database.read(lambda connection: list(connection.scalars(text("SELECT * FROM numbers"))))
    return outcomes, rows, len(commits) - 1


async def test_writes_that_wait_share_one_commit_and_one_that_was_given_up_is_left_out(tmp_path):
    outcomes, rows, commits = await written_together(tmp_path, map(adding, range(4)), given_up=[3])

    assert (outcomes[:3], rows, commits) == ([0, 1, 2], [0, 1, 2], 1)


async def test_a_write_that_fails_is_undone_alone(tmp_path):
    (first, failed, last), rows, _ = await written_together(tmp_path, [adding(1), adding(2, True), adding(3)])

    assert (first, last, rows) == (1, 3, [1, 3]) and isinstance(failed, ValueError)
