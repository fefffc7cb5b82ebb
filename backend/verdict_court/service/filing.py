"""Takes in documents and cases. Secrets are masked here, before anything is stored."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from uuid import uuid4

from verdict_court.domains.detection import detect, format_advice
from verdict_court.evidence.reading import read_text
from verdict_court.guards.secrets import MASK
from verdict_court.models.request import estimate_tokens
from verdict_court.record import events as ev
from verdict_court.record import limits, result
from verdict_court.record.base import RULES, Format, Frozen, Status, now
from verdict_court.record.case import Case, Decision, Limits
from verdict_court.record.chain import extend
from verdict_court.record.errors import BadInput, Conflict, TooLarge
from verdict_court.record.exhibits import Document, Exhibit, number_of
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.casefile import admit
from verdict_court.service.outcomes import corrections_of
from verdict_court.service.precedents import precedents_for
from verdict_court.service.requests import ComparisonFiling, Evidence, Filing
from verdict_court.service.services import Services
from verdict_court.service.uploads import read_inline
from verdict_court.store.exhibits import StoredExhibit
from verdict_court.store.trials import Intake, TrialRow

Prepared = tuple[Case, list[StoredExhibit]]

_READINGS, _SHOWINGS = 20, 24
"""Enough to read a record for the points, the claims and the plan, and to show it to every role.

A small model is sent each section once for each question, and whether a model is small is not known until it is opened.
"""
_EVIDENCE_TOKENS = ModelProfile().evidence_tokens
# What the smallest window and the slowest machine need, with their repairs.
_TOKENS_A_CALL = 100
_TOKENS_A_SECOND = 2


class Started(Frozen):
    session_id: str
    decision: Decision
    status: Status
    output_format: Format
    domain: str
    """Provisional until the proposition is framed."""
    format_suggestion: str | None
    queue_position: int | None


def unstored(document: Document) -> StoredExhibit:
    return StoredExhibit(id=str(uuid4()), document=document, new=True)


async def as_filed(services: Services, earlier: Case) -> list[StoredExhibit]:
    """An earlier trial's exhibits, with the passages that its owner admitted."""
    stored = await services.stores.exhibits.of_trial(earlier.decision.id)
    return [
        exhibit.model_copy(update={"admitted": list(map(number_of, summary.admitted))})
        for exhibit, summary in zip(stored, earlier.exhibits, strict=False)
    ]


def entered(services: Services, exhibits: Sequence[StoredExhibit]) -> list[Exhibit]:
    return [
        admit(number, exhibit.document, services.guards, exhibit.admitted)
        for number, exhibit in enumerate(exhibits, 1)
    ]


async def gather(
    services: Services, owner: str, evidence: Evidence, before: Sequence[StoredExhibit] = ()
) -> list[StoredExhibit]:
    """The exhibits `before`, then the evidence. Limits are checked before anything is loaded or read."""
    earlier = {exhibit.id for exhibit in before}
    ids = [name for name in dict.fromkeys(evidence.exhibit_ids or []) if name not in earlier]
    texts = evidence.documents or []
    if (
        len(ids) + len(texts) + sum(exhibit.document.origin == "file" for exhibit in before)
        > limits.MAX_FILES
    ):
        raise TooLarge(f"A trial may have at most {limits.MAX_FILES} files.")
    size = sum(len(item.text) for item in texts) + sum(exhibit.document.characters for exhibit in before)
    if size + (await services.stores.exhibits.characters(owner, ids) if ids else 0) > limits.MAX_TRIAL_CHARS:
        raise TooLarge(f"A trial's documents may hold at most {limits.MAX_TRIAL_CHARS:,} characters.")
    uploaded = [await services.stores.exhibits.get(owner, exhibit_id) for exhibit_id in ids]
    read = [unstored(await read_inline(services, owner, item.name, item.text)) for item in texts]
    return await asyncio.to_thread(_each_once, before, [*uploaded, *read], evidence.admit or {})


def _each_once(
    before: Sequence[StoredExhibit], more: Sequence[StoredExhibit], admitted: Mapping[str, list[int]]
) -> list[StoredExhibit]:
    """Under whatever name, a second copy would pass for a second source."""
    filed = list(before)
    places = {exhibit.document.fingerprint: place for place, exhibit in enumerate(filed)}
    given: dict[str, int] = {exhibit.id: place for place, exhibit in enumerate(filed)}
    for exhibit in more:
        given[exhibit.id] = places.setdefault(exhibit.document.fingerprint, len(filed))
        if given[exhibit.id] == len(filed):
            filed.append(exhibit)
    for exhibit_id, numbers in admitted.items():
        if exhibit_id not in given:
            raise BadInput(f"admit names {exhibit_id}, which is not among exhibit_ids.")
        exhibit = filed[given[exhibit_id]]
        name, count = exhibit.document.name, len(exhibit.document.passages)
        if not all(1 <= number <= count for number in numbers):
            raise BadInput(f"{name} has passages 1 to {count}. No other can be admitted.")
        filed[given[exhibit_id]] = exhibit.model_copy(update={"admitted": [*exhibit.admitted, *numbers]})
    return filed


def limits_for(services: Services, documents: Sequence[Document], options: int) -> Limits:
    """The default budget grows with the record, and with the options, each of which is argued in full."""
    base, matters = services.trial_settings.budget, max(1, options)
    record = sum(estimate_tokens(passage.text) + 5 for document in documents for passage in document.passages)
    more_tokens = _READINGS * record + _SHOWINGS * matters * min(record, _EVIDENCE_TOKENS)
    return Limits(
        calls=base.calls * matters + record // _TOKENS_A_CALL,
        tokens=services.settings.verdict_max_tokens or base.tokens * matters + more_tokens,
        cost_usd=base.cost_usd,
        seconds=base.seconds * matters + record // _TOKENS_A_SECOND,
    )


def with_limits(services: Services, case: Case, exhibits: Sequence[StoredExhibit]) -> Case:
    budget = limits_for(services, [exhibit.document for exhibit in exhibits], len(case.options))
    return case.model_copy(update={"settings": case.settings.model_copy(update={"budget": budget})})


def statement(services: Services, name: str, text: str | None) -> list[StoredExhibit]:
    """The user's own words as an exhibit, if there are any."""
    if not text or not any(map(str.isalnum, text)):
        return []
    return [unstored(read_text(name, text, services.mask, origin="context"))]


def case_of(services: Services, filing: Filing, options: Sequence[str] = ()) -> Case:
    settings, library = services.settings, services.library
    library.refresh()
    return Case(
        decision=Decision(
            id=str(uuid4()),
            question=services.mask(filing.question),
            context=filing.context and services.mask(filing.context),
            created_at=now(),
        ),
        output_format=filing.output_format or "executive",
        domain=detect(library.domains.values(), filing.question, filing.context).domain,
        web_search=bool(settings.tavily_api_key) if filing.web_search is None else filing.web_search,
        review=filing.review or ("auto" if settings.interrupt_before_verdict else "never"),
        exhibits=[],
        settings=services.trial_settings,
        rules=RULES,
        reading=filing.reading or "auto",
        options=[services.mask(option) for option in options],
    )


def case_again(services: Services, earlier: Case) -> Case:
    """What was asked then, under today's rules and settings."""
    asked = earlier.decision.model_dump(include={"question", "context"})
    asked |= earlier.model_dump(include={"output_format", "web_search", "review", "reading"})
    return case_of(services, Filing.model_construct(**asked), earlier.options)


async def open_trial(
    services: Services,
    owner: str,
    case: Case,
    exhibits: Sequence[StoredExhibit],
    idempotency_key: str | None = None,
    request_hash: str = "",
) -> TrialRow:
    def opening() -> list[ev.Event]:
        filed = with_limits(services, case, exhibits).model_copy(
            update={"exhibits": [exhibit.summary for exhibit in entered(services, exhibits)]}
        )
        events: list[ev.Event] = [ev.TrialOpened(key="opened", content=case.decision.question, data=filed)]
        texts = [passage.text for exhibit in exhibits for passage in exhibit.document.passages]
        if any(MASK in text for text in [case.asked, *texts]):
            message = "Something that looks like a key or a password was removed before any model saw it."
            events.append(ev.Warned(content=message, data=ev.Notice(kind="secret", message=message)))
        return extend(events)

    intake = Intake(
        owner=owner,
        idempotency_key=idempotency_key,
        request_hash=request_hash,
        max_queue=services.settings.verdict_max_queue,
    )
    return await services.stores.trials.open(await asyncio.to_thread(opening), exhibits, intake)


async def prepare_case(services: Services, owner: str, filing: Filing) -> Prepared:
    exhibits = await gather(services, owner, filing, statement(services, "Your context", filing.context))
    case = case_of(services, filing, filing.options if isinstance(filing, ComparisonFiling) else ())
    if filing.precedents and (earlier := await precedents_for(services, owner, case.asked)):
        exhibits.append(unstored(earlier))
    return case, exhibits


async def file_once(
    services: Services,
    owner: str,
    request: object,
    prepare: Callable[[], Awaitable[Prepared]],
    idempotency_key: str | None = None,
    depth: int = 0,
) -> TrialRow:
    """Stores the trial, unless its key has been used. Whoever files it then queues it or runs it."""
    request_hash = hashlib.sha256(ascii(request).encode()).hexdigest() if idempotency_key else ""
    row = await services.stores.trials.started_with(owner, idempotency_key) if idempotency_key else None
    if row is None:
        await services.configuration.refresh()
        case, exhibits = await prepare()
        case = case.model_copy(update={"depth": depth, "corrections": await corrections_of(services, owner)})
        row = await open_trial(services, owner, case, exhibits, idempotency_key, request_hash)
    if row.request_hash != request_hash:
        raise Conflict("This Idempotency-Key was already used for a different request.")
    return row


async def file_case(services: Services, owner: str, filing: Filing) -> TrialRow:
    return await file_once(services, owner, filing, lambda: prepare_case(services, owner, filing))


async def enqueue(services: Services, row: TrialRow) -> Started:
    case = result.case_of(await services.events(row.id))
    position = await services.stores.trials.place_in_queue(row)
    await services.queue.add(row.id)
    return Started(
        session_id=row.id,
        decision=case.decision,
        status=row.status,
        output_format=case.output_format,
        domain=case.domain,
        format_suggestion=format_advice(services.library.guidance(case.domain).domain, case.output_format),
        queue_position=position,
    )
