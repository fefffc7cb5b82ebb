"""Query: a role asks about whole tables in SQL, and each result becomes an exhibit."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from pydantic import Field

from verdict_court.evidence.sql.catalog import READ_AT_A_GLANCE, BadQuery, Named, describe
from verdict_court.evidence.sql.forms import categories, offered, query_of
from verdict_court.evidence.sql.lookups import lookups
from verdict_court.models.request import estimate_tokens
from verdict_court.record import events as ev
from verdict_court.record.acts import Consultation, ToolRequest
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import Document, Passage
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.act import MOST_QUERIES, Act, Tables, leaving_a_gap, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import CaseFile
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, QueryDraft
from verdict_court.runtime.sections import evidence_room
from verdict_court.runtime.toolbox import Toolbox

QUERY = """\
You may query these tables in SQLite. A count, sum, share or mean over a table must come from a query of all its \
rows, or from its profile, and never from a few rows. Division is real, and median() exists. Select no figure that \
you typed yourself, beyond a factor such as 100. Give shares in percent."""

FORM = """\
A table has these columns:
{columns}
Code will work out the counts, sums, means and shares of one column, for each group of rows. \
Choose the columns that answer the question."""

_NONE = "none"
_LEAST_LISTING_TOKENS = 500
_TABLES_ON_A_FORM = 2


class FormDraft(Draft):
    column: str = Field(
        description="the column with what the question wants to know, or none if no column has it"
    )
    groups: str = Field(description="the column with the kind of rows that the question is about, or none")


def _listing(tables: Sequence[Named], room: int) -> str:
    """The longest first, since the rows of a short one are there to be read."""
    lines: list[str] = []
    for named in sorted(tables, key=lambda named: -named.table.row_count):
        line = describe(named)[: 4 * room]
        if lines and estimate_tokens("\n".join([*lines, line])) > room:
            lines.append(
                f"{len(tables) - len(lines)} shorter tables are not listed. Their rows are passages."
            )
            break
        lines.append(line)
    return "\n".join(["<tables>", *lines, "</tables>"])


def _run(casefile: CaseFile, asks: str, sql: str) -> Document:
    # The SQL parser takes a quarter of a second to load, which a trial with no query does not pay.
    from verdict_court.evidence.sql.results import run_query

    return run_query(casefile.database, casefile.tables, asks, sql)


async def run_queries(
    trial: TrialContext, tools: Toolbox, queries: Sequence[QueryDraft]
) -> tuple[list[Passage], list[str]]:
    """The results, and the reason for each query that was refused."""
    tools.require("sql")
    results, refusals = [], []
    for query in queries[:MOST_QUERIES]:
        try:
            document = await asyncio.to_thread(
                _run, trial.casefile, trial.mask(query.asks), trial.mask(query.sql)
            )
            [exhibit] = await trial.enter(tools.agent, [document])
            if exhibit.summary.withheld:
                raise BadQuery("its result addresses the court, and is withheld")
        except BadQuery as error:
            refusals.append(f"The query {query.sql[:300]} is refused: {error}.")
        else:
            tools.record("sql", trial.mask(query.sql), exhibit.summary.id)
            results += exhibit.passages()
    return results, refusals


def _worth_querying(trial: TrialContext) -> list[Named]:
    return [
        named
        for named in trial.casefile.tables.values()
        if named.table.large
        or (named.table.row_count > 2 and any(c.type != "text" for c in named.table.columns))
    ]


def tables_for(trial: TrialContext, tools: Toolbox, profile: ModelProfile) -> Tables | None:
    """What an act's own reply may query. A small model asks beforehand instead, in `results_for`."""
    tables = _worth_querying(trial)
    if not tables or profile.short_replies or not tools.allows("sql"):
        return None
    room = max(_LEAST_LISTING_TOKENS, evidence_room(trial.casefile, profile) // 8)
    return Tables(f"{QUERY}\n{_listing(tables, room)}", partial(run_queries, trial, tools))


async def find_rows(trial: TrialContext, tools: Toolbox, words: str) -> list[Passage]:
    """The rows of large tables that the words name, as by an account's number or a customer's name."""
    if not tools.allows("sql") or not any(named.table.large for named in trial.casefile.tables.values()):
        return []
    casefile = trial.casefile
    found = await asyncio.to_thread(list, lookups(casefile.database, casefile.tables.values(), words))
    return (await run_queries(trial, tools, [QueryDraft(asks=asks, sql=sql) for asks, sql in found]))[0]


async def _fill_in(
    trial: TrialContext, step: Step, tables: Sequence[Named], questions: Sequence[str]
) -> list[QueryDraft]:
    """One call for each question, since a small model mixes several up."""
    groups = {
        named.name: await asyncio.to_thread(categories, trial.casefile.database, named) for named in tables
    }
    columns = {
        f"{f'{named.file}, {named.table.place}: ' * (len(tables) > 1)}{column.label or column.name}": (
            named,
            column,
        )
        for named in tables
        for column in offered(named, groups[named.name])
    }
    listed = "\n".join(
        f"- {name} ({', '.join(groups[named.name].get(column.name, [column.unit or column.type]))[:200]})"
        for name, (named, column) in columns.items()
    )

    def build(draft: FormDraft, call: Call) -> Consultation:
        if draft.column not in columns:
            return Consultation(calls=[])
        (named, column), (other, by) = columns[draft.column], columns.get(draft.groups, (None, None))
        asks, sql = query_of(named, groups[named.name], column, by if other is named else None)
        return Consultation(calls=[ToolRequest(tool="sql", input=sql, asks=asks)])

    async def ask(number: int, question: str) -> list[ToolRequest]:
        act = Act(
            key=f"form:{step.key}:{number}",
            role=step.role,
            agent=step.agent,
            name="table_form",
            task=FORM.format(columns=listed),
            closing=f"Question: {question}",
            draft=FormDraft,
            choices={
                "column": [*columns, _NONE],
                "groups": [
                    *(name for name, (_, column) in columns.items() if column.type != "number"),
                    _NONE,
                ],
            },
            output=Consultation,
            build=build,
            max_tokens=120,
            temperature=0.1,
        )
        with leaving_a_gap():
            return (await perform(trial, act)).calls
        trial.warn(step.agent, ev.Notice(kind="gap", message=f"No table could be queried for: {question}"))
        return []

    asked = await all_settled(*starmap(ask, enumerate(questions))) if columns else []
    return [QueryDraft(asks=call.asks, sql=call.input) for calls in asked for call in calls]


async def results_for(
    trial: TrialContext, step: Step, profile: ModelProfile, questions: Sequence[str], named_in: str = ""
) -> list[str]:
    """Ids of the results that an act is shown from the start: rows that are named, and a small model's forms."""
    tools = trial.tools(step.role, step.agent)
    results = await find_rows(trial, tools, " ".join([named_in, *questions]))
    long = [named for named in _worth_querying(trial) if named.table.row_count > READ_AT_A_GLANCE]
    if long and profile.short_replies:
        longest = sorted(long, key=lambda named: -named.table.row_count)[:_TABLES_ON_A_FORM]
        results += (await run_queries(trial, tools, await _fill_in(trial, step, longest, questions)))[0]
    return list(dict.fromkeys(passage.id for passage in results))
