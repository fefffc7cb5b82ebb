"""After the ruling: history, follow-up questions and share links."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Depends, Query
from pydantic import Field

from verdict_court.api.dependencies import AppServices, IdempotencyKey, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.record.acts import FollowUp
from verdict_court.record.base import Frozen, Status
from verdict_court.record.jobs import Job
from verdict_court.record.listing import Analytics, History
from verdict_court.service import followups, sharing
from verdict_court.service.requests import FollowUpQuestion, Name, Storable
from verdict_court.service.shared_view import PARAGRAPH_ID, Paragraph, Shared

router = APIRouter(tags=["followups"])
public = APIRouter(tags=["followups"])


class FollowUpRequest(Frozen):
    question: FollowUpQuestion


class FollowUpAnswer(FollowUp):
    session_id: str


class FollowUps(Frozen):
    followups: list[FollowUp]


class Jobs(Frozen):
    jobs: list[Job]


class Paragraphs(Frozen):
    paragraphs: list[Paragraph]


class ShareRequest(Frozen):
    include_private: bool = False
    hidden: list[Annotated[str, Field(pattern=f"^{PARAGRAPH_ID}$")]] | None = Field(None, max_length=2_000)
    """Ids of the paragraphs to hide. Left out, those that were hidden stay so."""


def _choices(
    trial: Trial,
    include_private: bool = False,
    hidden: Annotated[
        str | None,
        Query(
            pattern=f"^({PARAGRAPH_ID}(,{PARAGRAPH_ID})*)?$",
            description="Paragraph ids, with commas between. Left out, those that are hidden now",
        ),
    ] = None,
) -> sharing.Choices:
    return sharing.choose(
        trial, include_private, None if hidden is None else hidden.replace(",", " ").split()
    )


Previewed = Annotated[sharing.Choices, Depends(_choices)]


@router.get("/sessions/history")
async def read_history(
    services: AppServices,
    owner: Owner,
    q: Annotated[
        str,
        Query(max_length=200, description="Words of the question, the proposition or the options"),
        Storable,
    ] = "",
    status: Status | None = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    due: Annotated[bool, Query(description="Only those with a tripwire due and no outcome yet")] = False,
    appeal_of: Annotated[UUID | None, Query(description="Only the appeals against this trial")] = None,
) -> History:
    """The caller's trials, newest first."""
    return await services.stores.history.page(owner, q, status, limit, offset, due, str(appeal_of or ""))


@router.get("/sessions/analytics")
async def read_analytics(services: AppServices, owner: Owner) -> Analytics:
    """Counts over the caller's trials."""
    return await services.stores.history.analytics(owner)


@router.post("/{session_id}/followup", responses=documented(202, 404, 409, 424, 429))
async def ask_follow_up(
    trial: Trial, request: FollowUpRequest, services: AppServices, idempotency_key: IdempotencyKey = None
) -> FollowUpAnswer:
    """Answers from the record, under the same guards, and keeps the answer even if the caller hangs up."""
    await services.throttle(trial.owner, "follow-up questions")
    answer = await followups.follow_up(services, trial, request.question, idempotency_key)
    return FollowUpAnswer(**dict(answer), session_id=trial.id)


@router.post("/{session_id}/jobs/followup", responses=documented(202, 404, 409, 429))
async def start_follow_up(
    trial: Trial, request: FollowUpRequest, services: AppServices, idempotency_key: IdempotencyKey = None
) -> Jobs:
    """As `POST /{id}/followup`, but answers at once, with the trial's jobs."""
    await services.throttle(trial.owner, "follow-up questions")
    await followups.start_follow_up(services, trial, request.question, idempotency_key)
    return await list_jobs(trial, services)


@router.post("/{session_id}/jobs/stress", responses=documented(202, 404, 409, 429))
async def start_stress(trial: Trial, services: AppServices) -> Jobs:
    """As `POST /{id}/stress`, but answers at once, with the trial's jobs."""
    await services.throttle(trial.owner, "stress tests")
    await followups.start_stress(services, trial)
    return await list_jobs(trial, services)


@router.get("/{session_id}/jobs", responses=documented(404))
async def list_jobs(trial: Trial, services: AppServices) -> Jobs:
    """The follow-up questions and stress tests that are running, done or failed, oldest first."""
    return Jobs(jobs=await followups.jobs_of(services, trial))


@router.delete("/{session_id}/jobs/{job_id}", responses=documented(404))
async def withdraw_job(trial: Trial, job_id: Name, services: AppServices) -> Jobs:
    """Stops and erases a job that is running, or erases one that failed. One that is done stays."""
    await followups.withdraw(services, trial, job_id)
    return await list_jobs(trial, services)


@router.get("/{session_id}/followups", responses=documented(404))
async def list_follow_ups(trial: Trial, services: AppServices) -> FollowUps:
    """The follow-up questions so far, oldest first."""
    return FollowUps(followups=await followups.follow_ups(services, trial))


@router.get("/{session_id}/share", responses=documented(404))
async def share_trial(trial: Trial, services: AppServices, create: bool = True) -> sharing.Share:
    """The trial's read-only link. If there is none and `create` is not false, one is made with nothing private."""
    return await sharing.share(services, trial) if create else sharing.link_of(trial)


@router.post("/{session_id}/share", responses=documented(202, 404))
async def choose_share(
    trial: Trial, services: AppServices, request: ShareRequest | None = None
) -> sharing.Share:
    """Makes the link, or changes what it shows. Its address stays."""
    request = request or ShareRequest()
    return await sharing.share(
        services, trial, sharing.choose(trial, request.include_private, request.hidden)
    )


@router.get("/{session_id}/share/preview", responses=documented(202, 404))
async def preview_share(trial: Trial, services: AppServices, choices: Previewed) -> Shared:
    """Exactly what a link with these choices would show. Makes no link."""
    return (await sharing.view(services, trial, choices)).shared


@router.get("/{session_id}/share/paragraphs", responses=documented(202, 404))
async def list_share_paragraphs(trial: Trial, services: AppServices, choices: Previewed) -> Paragraphs:
    """Each text of that preview once, with the id that hides it."""
    return Paragraphs(paragraphs=(await sharing.view(services, trial, choices)).paragraphs)


@router.delete("/{session_id}/share", responses=documented(404))
async def revoke_share(trial: Trial, services: AppServices) -> sharing.Share:
    """The link stops working at once. Sharing again makes a new one."""
    return await sharing.revoke(services, trial)


@public.get("/shared/{token}", responses=documented(202, 404))
async def read_shared(token: str, services: AppServices) -> Shared:
    """Needs no key. Holds the cited passages, and by default nothing from the context, grounds, note or other trials."""
    return await sharing.read(services, token)
