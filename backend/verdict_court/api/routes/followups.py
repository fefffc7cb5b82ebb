"""After the ruling: history, follow-up questions and share links."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query

from verdict_court.api.dependencies import AppServices, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.record.acts import FollowUp
from verdict_court.record.base import Format, Frozen, Status
from verdict_court.record.listing import Analytics, History
from verdict_court.record.result import Result
from verdict_court.service import followups, sharing
from verdict_court.service.requests import Question, Storable

router = APIRouter(tags=["followups"])
public = APIRouter(tags=["followups"])


class FollowUpRequest(Frozen):
    question: Question


class FollowUpAnswer(FollowUp):
    session_id: str


class FollowUps(Frozen):
    followups: list[FollowUp]


class Share(Frozen):
    session_id: str
    share_token: str | None
    share_url: str | None

    @classmethod
    def of(cls, session_id: str, token: str | None) -> "Share":
        return cls(session_id=session_id, share_token=token, share_url=token and f"/shared/{token}")


class Shared(Frozen):
    question: str
    domain: str
    output_format: Format
    result: Result


@router.get("/sessions/history")
async def read_history(
    services: AppServices,
    owner: Owner,
    q: Annotated[str, Query(max_length=200, description="Words that the question must hold"), Storable] = "",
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
async def ask_follow_up(trial: Trial, request: FollowUpRequest, services: AppServices) -> FollowUpAnswer:
    """Answers from the record, under the same guards, and keeps the answer."""
    await services.throttle(trial.owner, "follow-up questions")
    return FollowUpAnswer(
        **dict(await followups.follow_up(services, trial, request.question)), session_id=trial.id
    )


@router.get("/{session_id}/followups", responses=documented(404))
async def list_follow_ups(trial: Trial, services: AppServices) -> FollowUps:
    """The follow-up questions so far, oldest first."""
    return FollowUps(followups=await services.stores.followups.all(trial.id, FollowUp))


@router.get("/{session_id}/share", responses=documented(404))
async def share_trial(trial: Trial, services: AppServices, create: bool = True) -> Share:
    """The trial's read-only link. It is made if there is none, unless `create` is false."""
    return Share.of(trial.id, await sharing.share(services, trial) if create else trial.share_token)


@router.delete("/{session_id}/share", responses=documented(404))
async def revoke_share(trial: Trial, services: AppServices) -> Share:
    """The link stops working at once. Sharing again makes a new one."""
    return Share.of(trial.id, await services.stores.trials.share(trial.id, None))


@public.get("/shared/{token}", responses=documented(202, 404))
async def read_shared(token: str, services: AppServices) -> Shared:
    """Needs no key. Holds the cited passages, and neither the whole exhibits nor the context."""
    result = await sharing.shared_result(services, token)
    return Shared(
        question=result.decision.question,
        domain=result.domain,
        output_format=result.output_format,
        result=result,
    )
