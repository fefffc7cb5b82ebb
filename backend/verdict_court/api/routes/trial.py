"""One trial: its state, its result, and what its owner can do to it."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query
from pydantic import Field

from verdict_court.api.dependencies import AppServices, Trial
from verdict_court.api.errors import documented
from verdict_court.api.routes.filing import Starter
from verdict_court.record import limits
from verdict_court.record.acts import Review
from verdict_court.record.base import Frozen, Status
from verdict_court.record.result import Result
from verdict_court.service import accounts, control, erasing, followups, progress
from verdict_court.service.filing import Started
from verdict_court.service.requests import Name, Storable
from verdict_court.service.retrial import prepare_retrial

router = APIRouter(prefix="/{session_id}", tags=["trial"], responses=documented(404))


class ReviewRequest(Frozen):
    action: Literal["approve", "dismiss"]
    note: Annotated[str, Field(max_length=limits.MAX_QUESTION_CHARS), Storable] | None = None
    """The judge reads it."""
    strike: Annotated[list[Name], Field(max_length=50)] | None = None
    """Ids of claims that no judge is to read."""


class ResumeRequest(Frozen):
    use_current_models: bool = False
    """Go on with the models that a new trial would get. Otherwise the trial keeps its own."""


class Changed(Frozen):
    session_id: str
    status: Status


class Holders(Frozen):
    holders: list[erasing.Holder]


class Deleted(Holders):
    """`holders` are the trials that are left and still hold some of its text."""

    session_id: str


@router.get("/status")
async def read_status(trial: Trial, services: AppServices) -> progress.TrialStatus:
    """How far the trial has come, or its place in the queue."""
    return await progress.status_of(services, trial)


@router.get("/result", responses=documented(202))
async def read_result(trial: Trial, services: AppServices) -> Result:
    """For a mistrial or a cancelled trial: what exists, with `verdict` null unless one was delivered."""
    return await followups.result_of(services, trial)


@router.get("/account")
async def read_account(trial: Trial, services: AppServices) -> accounts.TrialAccount:
    """The headline, figures and notices that every view and report gives, as they stand at any stage."""
    return await accounts.trial_account(services, trial)


@router.post("/review", responses=documented(409))
async def review_trial(trial: Trial, request: ReviewRequest, services: AppServices) -> Changed:
    """Answers a trial that waits for review. A second answer is refused. A dismissed trial is cancelled."""
    review = Review(action=request.action, note=request.note, strike=request.strike or [])
    return Changed(
        session_id=trial.id, status=(await control.review(services, trial.owner, trial.id, review)).status
    )


@router.post("/cancel", responses=documented(409))
async def cancel_trial(trial: Trial, services: AppServices) -> Changed:
    """Stops the trial and keeps what exists."""
    return Changed(session_id=trial.id, status=(await control.cancel(services, trial.owner, trial.id)).status)


@router.post("/resume", responses=documented(409, 429))
async def resume_trial(trial: Trial, services: AppServices, request: ResumeRequest | None = None) -> Changed:
    """Goes on after a mistrial. No accepted act is paid for again."""
    await services.throttle(trial.owner, "resumes")
    row = await control.resume(services, trial.owner, trial.id, bool(request and request.use_current_models))
    return Changed(session_id=trial.id, status=row.status)


@router.post("/retrial", responses=documented(409, 429))
async def retry_trial(trial: Trial, starter: Annotated[Starter, Depends()]) -> Started:
    """Starts a new trial of the same question, context, options and exhibits, on today's settings."""
    return await starter.start((trial.id, "retrial"), partial(prepare_retrial, starter.services, trial))


@router.get("/holders")
async def list_holders(trial: Trial, services: AppServices) -> Holders:
    """The other trials whose sealed records hold some of this one's text, and would after it is erased."""
    return Holders(holders=await erasing.holders_of(services, trial))


@router.delete("")
async def delete_trial(
    trial: Trial,
    services: AppServices,
    also: Annotated[list[str] | None, Query(description="Other trials to erase with it")] = None,
) -> Deleted:
    """Erases the trial, its checkpoints, and the exhibits that no other trial uses."""
    others = [await services.owned(trial.owner, other) for other in set(also or [])]
    return Deleted(session_id=trial.id, holders=await erasing.erase(services, [trial, *others]))
