"""What the filing form needs to take a case up again: after a reload, or from an earlier trial."""

from functools import partial

from verdict_court.record.base import Format, Frozen, ReviewMode
from verdict_court.record.errors import NotFound
from verdict_court.record.exhibits import Document, number_of
from verdict_court.record.reading import ReadingMode
from verdict_court.record.result import case_of
from verdict_court.service import parsing
from verdict_court.service.erased_text import screened
from verdict_court.service.originals import work_on
from verdict_court.service.services import Services, no_such_trial
from verdict_court.store.exhibits import Kept
from verdict_court.store.trials import TrialRow


class FiledFile(Frozen):
    exhibit_id: str
    name: str
    admitted: list[int]


class Filed(Frozen):
    question: str
    context: str
    """With the grounds of each appeal after it."""
    output_format: Format
    options: list[str]
    web_search: bool
    review: ReviewMode
    reading: ReadingMode
    precedents: bool
    files: list[FiledFile]


async def filed(services: Services, row: TrialRow) -> Filed:
    store, case = services.stores.exhibits, case_of(await services.events(row.id))
    ids = await store.ids_of(row.id)
    if len(ids) != len(case.exhibits):
        raise no_such_trial()
    statements = [number for number, exhibit in enumerate(case.exhibits, 1) if exhibit.origin == "context"]
    grounds = [case.appeal.grounds] if case.appeal and any(map(str.isalnum, case.appeal.grounds)) else []
    # The case has the context and the latest grounds as typed. Those of earlier appeals are only exhibits.
    has_context = any(map(str.isalnum, case.decision.context or ""))
    earlier = [
        passage.text
        for number in statements[has_context : len(statements) - len(grounds)]
        if (kept := await store.kept(row.id, number))
        for passage in Document.model_validate_json(kept.document).passages
    ]
    found = Filed(
        **case.model_dump(include={"output_format", "options", "web_search", "review", "reading"}),
        question=case.decision.question,
        context="\n\n".join(filter(None, [case.decision.context, *earlier, *grounds])),
        precedents=any(exhibit.origin == "precedent" for exhibit in case.exhibits),
        files=[
            FiledFile(
                exhibit_id=exhibit_id,
                name=exhibit.name,
                admitted=list(map(number_of, exhibit.admitted)),
            )
            for exhibit_id, exhibit in zip(ids, case.exhibits, strict=True)
            if exhibit.origin == "file"
        ],
    )
    return await screened(services, row, found)


async def upload(services: Services, owner: str, exhibit_id: str) -> bytes:
    """An `Uploaded`, as JSON."""
    if not (packed := await services.stores.exhibits.packed(owner, exhibit_id)):
        raise NotFound("There is no such upload.")
    document, tables = packed
    job = partial(parsing.stored_upload, exhibit_id, document, tables)
    return await work_on(services, "The upload", Kept(document, False), job, len(tables or ""))
