"""What an owner opens to check a passage: the exhibit's text, its file and its page.

An original is not masked. It leaves the store through this module alone.
"""

import asyncio
import re
from collections.abc import Callable
from functools import partial

from verdict_court.record import events as ev
from verdict_court.record.errors import NotFound
from verdict_court.record.exhibits import Document, ExhibitSummary, exhibit_of, number_of
from verdict_court.record.result import case_of
from verdict_court.service import parser_pool, parsing
from verdict_court.service.erased_text import screened
from verdict_court.service.services import Services
from verdict_court.store.exhibits import Kept
from verdict_court.store.trials import TrialRow

_SLIGHT_JSON = 200_000


async def prepare(services: Services) -> None:
    """After a restart, the first click on a citation should not wait for a process to start."""
    if await services.stores.exhibits.holds_originals():
        parser_pool.warm_up()


async def _find(services: Services, row: TrialRow, exhibit_id: str) -> tuple[ExhibitSummary, Kept]:
    events = await services.events(row.id)
    for number, summary in enumerate(case_of(events).exhibits, 1):
        if summary.id == exhibit_id and (kept := await services.stores.exhibits.kept(row.id, number)):
            if summary.origin == "precedent":
                document = await screened(services, row, Document.model_validate_json(kept.document))
                kept = Kept(document.model_dump_json(exclude={"tables"}), False)
            return summary, kept
    for event in events:
        if isinstance(event, ev.ExhibitAdded) and event.data.summary.id == exhibit_id:
            return event.data.summary, Kept(event.data.document.model_dump_json(exclude={"tables"}), False)
    raise NotFound("The trial has no such exhibit.")


async def work_on(
    services: Services, name: str, kept: Kept, job: Callable[[], bytes], more: int = 0
) -> bytes:
    return await (
        asyncio.to_thread(job)
        if len(kept.document) + more <= _SLIGHT_JSON
        else services.parsers.show(name, job)
    )


async def text(services: Services, row: TrialRow, exhibit_id: str) -> bytes:
    """An `ExhibitText`, as JSON."""
    summary, kept = await _find(services, row, exhibit_id)
    job = partial(parsing.exhibit_text, summary, kept.document, kept.has_original)
    return await work_on(services, summary.name, kept, job)


async def file(services: Services, row: TrialRow, exhibit_id: str) -> tuple[str, bytes]:
    """A name and the bytes. An exhibit that has no original comes as its passages, in a text file."""
    summary, kept = await _find(services, row, exhibit_id)
    if kept.has_original and (
        original := await services.stores.exhibits.original(row.id, int(exhibit_id[1:]))
    ):
        return summary.name, original
    job = partial(parsing.plain_text, kept.document)
    return f"{summary.name} (passages).txt", await work_on(services, summary.name, kept, job)


async def picture(services: Services, row: TrialRow, passage_id: str, page: int | None) -> bytes:
    if not re.fullmatch(r"E[1-9][0-9]{0,5}\.[1-9][0-9]{0,8}", passage_id):
        raise NotFound("There is no such passage. An id reads like E2.14.")
    exhibits, number = services.stores.exhibits, int(exhibit_of(passage_id)[1:])
    kept, original = await asyncio.gather(exhibits.kept(row.id, number), exhibits.original(row.id, number))
    if not (kept and original):
        raise NotFound("There is no picture of this passage, as no original file is kept for it.")
    job = partial(parsing.passage_picture, original, kept.document, number_of(passage_id), page)
    return await services.parsers.show(f"The page of {passage_id}", job)


async def grid(services: Services, row: TrialRow, passage_id: str, locator: str) -> bytes:
    """A `CitedRow`, as JSON."""
    summary, kept = await _find(services, row, exhibit_of(passage_id))
    own, filed = int(summary.id[1:]), len(case_of(await services.events(row.id)).exhibits)
    # An exhibit that the trial added may quote rows of any that was filed.
    tables = await services.stores.exhibits.tables(row.id, [own] if own <= filed else range(1, filed + 1))
    job = partial(parsing.cited_row, kept.document, tables, passage_id, locator)
    return await work_on(services, summary.name, kept, job, sum(map(len, tables)))
