"""Filing a case."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request

from verdict_court.api.dependencies import AppServices, IdempotencyKey, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.domains.audiences import AUDIENCES
from verdict_court.domains.detection import Detection, detect
from verdict_court.record import limits
from verdict_court.record.base import Format, Frozen
from verdict_court.service import example_times, examples, filing, refiling
from verdict_court.service.appeals import prepare_appeal
from verdict_court.service.disclosure import Disclosure, disclose
from verdict_court.service.estimate import Estimate, estimate
from verdict_court.service.requests import AppealFiling, ComparisonFiling, Context, Filing, Question
from verdict_court.tools.experts import DEPTH_HEADER

router = APIRouter(tags=["filing"])


class DomainQuery(Frozen):
    question: Question
    context: Context | None = None


class FormatEntry(Frozen):
    id: str
    description: str


class Formats(Frozen):
    formats: list[FormatEntry]


class DomainEntry(Frozen):
    name: str
    suggested_format: Format
    colour: str


class Domains(Frozen):
    domains: list[DomainEntry]
    count: int


class Examples(Frozen):
    examples: list[examples.Example]


@dataclass
class Starter:
    """What starting any kind of trial has in common."""

    services: AppServices
    owner: Owner
    request: Request
    idempotency_key: IdempotencyKey = None
    depth: Annotated[
        int,
        Header(alias=DEPTH_HEADER, ge=0, le=100, description="A remote witness passes on what it was sent"),
    ] = 0

    async def start(self, asked: object, prepare: Callable[[], Awaitable[filing.Prepared]]) -> filing.Started:
        services, key = self.services, self.idempotency_key or None
        if not key or not await services.stores.trials.started_with(self.owner, key):
            await services.throttle(self.owner, "trials")
        row = await filing.file_once(services, self.owner, asked, prepare, key, self.depth)
        self.request.state.trial_id = row.id
        return await filing.enqueue(services, row)


@router.post("/start", responses=documented(409, 429))
async def start_trial(case: Filing, starter: Annotated[Starter, Depends()]) -> filing.Started:
    """Starts a trial and answers at once. A repeated `Idempotency-Key` returns the first trial."""
    return await starter.start(case, partial(filing.prepare_case, starter.services, starter.owner, case))


@router.post("/compare", responses=documented(409, 429))
async def compare_options(case: ComparisonFiling, starter: Annotated[Starter, Depends()]) -> filing.Started:
    """As `/start`, but ranks two to five options, and doing nothing, on one record."""
    return await start_trial(case, starter)


@router.post("/estimate", responses=documented(429))
async def estimate_trial(case: ComparisonFiling | Filing, services: AppServices, owner: Owner) -> Estimate:
    """How much of the record a trial would read, and its time, tokens and cost. It calls no model."""
    await services.throttle(owner, "estimates", limits.MAX_FILES)
    return await estimate(services, owner, case)


@router.post("/{session_id}/appeal", responses=documented(404, 409, 429))
async def appeal_ruling(
    trial: Trial, appeal: AppealFiling, starter: Annotated[Starter, Depends()]
) -> filing.Started:
    """Starts a new trial on the same exhibits, with grounds or new documents. The first is untouched."""
    return await starter.start((trial.id, appeal), partial(prepare_appeal, starter.services, trial, appeal))


@router.get("/{session_id}/filing", responses=documented(404))
async def read_filing(trial: Trial, services: AppServices) -> refiling.Filed:
    """The case as it was filed, with its files' ids, to change and file again."""
    return await refiling.filed(services, trial)


@router.post("/detect-domain")
async def detect_domain(query: DomainQuery, services: AppServices) -> Detection:
    """A first guess from the question's words. It costs no model call."""
    return detect(services.library.domains.values(), query.question, query.context)


@router.get("/formats")
async def list_formats() -> Formats:
    """The audiences that a plan can be written for."""
    return Formats(
        formats=[FormatEntry(id=name, description=item.description) for name, item in AUDIENCES.items()]
    )


@router.get("/domains")
async def list_domains(services: AppServices) -> Domains:
    """The built-in domains and the operator's own."""
    services.library.refresh()
    domains = [
        DomainEntry(name=domain.name, suggested_format=domain.formats[0], colour=domain.colour)
        for domain in services.library.domains.values()
    ]
    return Domains(domains=domains, count=len(domains))


@router.get("/disclosure")
async def read_disclosure(services: AppServices) -> Disclosure:
    """Which models will hear a case, where its text will go, and the defaults."""
    await services.configuration.refresh()
    return disclose(services)


@router.get("/examples")
async def list_examples() -> Examples:
    """Fictional cases to try."""
    return Examples(examples=examples.catalogue())


@router.get("/examples/estimates", responses=documented(429))
async def estimate_examples(services: AppServices, owner: Owner) -> dict[str, Estimate]:
    """What each example would take on today's models, by its id. Empty if a model cannot be used."""
    await services.throttle(owner, "estimates", limits.MAX_FILES)
    return await example_times.estimates(services)
