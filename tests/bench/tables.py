"""The largest table: how long it takes to upload and to query, and how much memory several trials on one take."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.bench.originals import cpu_seconds
from tests.bench.rig import SPEED, figure, server, timed_trials
from tests.support.accounts import accounts, as_csv, as_xlsx
from tests.support.court import QUESTION
from tests.support.model import MockModel
from verdict_court.evidence.reading import read_document
from verdict_court.evidence.sql.catalog import named_tables
from verdict_court.evidence.sql.database import Database
from verdict_court.evidence.sql.results import run_query
from verdict_court.evidence.tables.sheets import MAX_ROWS
from verdict_court.runtime.casefile import admit

SQL = (
    "SELECT segment, count(*), sum(monthly_fee), 100 * avg(cancelled = 'yes') AS churn FROM e1_t1 GROUP BY 1"
)


def eight_columns(count):
    """The accounts without two of the columns that are quickest to read."""
    return [{name: row[name] for name in row if name not in ("Region", "Seats")} for row in accounts(count)]


def large_table():
    rows = eight_columns(250_000)
    files = [
        ("200,000 rows of 8 columns as CSV, uploaded", "a.csv", as_csv(rows[:MAX_ROWS]), 200),
        ("The same as XLSX", "a.xlsx", as_xlsx(rows[:MAX_ROWS]), 200),
        ("250,000 rows as CSV, refused", "a.csv", as_csv(rows), 413),
    ]
    with MockModel().running() as model, server(model.environment) as court:
        for what, name, data, status in files:
            started, before = time.perf_counter(), sum(cpu_seconds(court))
            reply = court.upload(name, data)
            seconds, cpu = time.perf_counter() - started, sum(cpu_seconds(court)) - before
            assert reply.status_code == status and "200,000 rows" in reply.text, reply.text
            yield figure(f"{what} ({cpu:.1f} s of CPU)", seconds, " s", 5)


def grouped_query():
    tables = named_tables([admit(1, read_document("a.csv", as_csv(eight_columns(200_000)), str), [])])
    database, seconds = Database(), []
    for _ in range(2):
        started = time.perf_counter()
        assert run_query(database, tables, "", SQL).query.rows_counted == 200_000
        seconds.append(time.perf_counter() - started)
    yield figure("A trial's first query on 200,000 rows, which loads them", seconds[0], " s")
    yield figure("A grouped query on them", seconds[1], " s", 0.3)


def four_on_a_table():
    def research(request):
        return (
            None if "Rows counted" in request.prompt else request.default(queries=[{"asks": "", "sql": SQL}])
        )

    with (
        MockModel(*SPEED).running() as model,
        server(model.environment) as court,
        ThreadPoolExecutor() as pool,
    ):
        model.script("research", research)
        uploaded = court.upload("accounts.csv", as_csv(eight_columns(100_000))).json()["exhibit_id"]
        running = pool.submit(timed_trials, court, 4, {"question": QUESTION, "exhibit_ids": [uploaded]})
        process, memory = psutil.Process(court.pid), []
        while not running.done():
            memory.append(sum(part.memory_info().rss for part in [process, *process.children()]))
            time.sleep(0.05)
        assert all(court.result(t.trial_id)["exhibits"][-1]["origin"] == "query" for t in running.result())
    yield figure(
        "Four trials at once on 100,000 rows, the slowest", max(t.whole for t in running.result()), " s"
    )
    yield figure("Their peak memory, with the parser's process", round(max(memory) / 1e6), " MB", 600)
