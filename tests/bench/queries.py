"""How long a query over the largest table takes, and how much memory several trials on a large one."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.bench.rig import SPEED, figure, server, timed_trials
from tests.support.accounts import accounts, as_csv
from tests.support.court import QUESTION
from tests.support.model import MockModel
from verdict_court.evidence.reading import read_document
from verdict_court.evidence.sql.catalog import named_tables
from verdict_court.evidence.sql.database import Database
from verdict_court.evidence.sql.results import run_query
from verdict_court.runtime.casefile import admit

SQL = (
    "SELECT segment, count(*), sum(monthly_fee), 100 * avg(cancelled = 'yes') AS churn FROM e1_t1 GROUP BY 1"
)


def grouped_query():
    tables = named_tables([admit(1, read_document("a.csv", as_csv(accounts(200_000)), str), [])])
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
        uploaded = court.upload("accounts.csv", as_csv(accounts(100_000))).json()["exhibit_id"]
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
