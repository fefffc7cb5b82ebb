"""How far a ruling can be trusted: its analysis, a stress test, its outcome, and calibration."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictBool

from verdict_court.account.ruling import Figure, counts_of
from verdict_court.api.dependencies import AppServices, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.record import limits
from verdict_court.record.analysis import Analysis, PlanCoverage
from verdict_court.record.base import Frozen
from verdict_court.record.errors import Conflict
from verdict_court.record.outcomes import Calibration, Outcome
from verdict_court.record.stress import Stress
from verdict_court.service import followups, outcomes
from verdict_court.service.requests import Storable

router = APIRouter(tags=["analysis"])


class TrialAnalysis(Analysis):
    session_id: str
    counts: list[Figure]
    """What a reader can count again. Read these before any score."""
    plan_coverage: PlanCoverage | None


class OutcomeRequest(Frozen):
    proposition_held: StrictBool
    note: Annotated[str, Field(max_length=limits.MAX_QUESTION_CHARS), Storable] | None = None


@router.get("/calibration")
async def read_calibration(services: AppServices, owner: Owner) -> Calibration:
    """How well the court's probabilities foretold the outcomes that the caller has recorded."""
    return await outcomes.calibration_of(services, owner)


@router.get("/{session_id}/analysis", responses=documented(202, 404, 409))
async def read_analysis(trial: Trial, services: AppServices) -> TrialAnalysis:
    """Grades, the graph of claims, stability and what would change the ruling. Each score is a heuristic."""
    result = await followups.result_of(services, trial)
    if result.analysis is None:
        raise Conflict("The trial has no ruling to analyse.")
    coverage = result.synthesis.coverage if result.synthesis else None
    return TrialAnalysis(
        **dict(result.analysis), session_id=trial.id, counts=counts_of(result), plan_coverage=coverage
    )


@router.post("/{session_id}/stress", responses=documented(202, 404, 409, 424, 429))
async def stress_ruling(trial: Trial, services: AppServices) -> Stress:
    """Votes again without each key claim, without each exhibit, and on the opposite question.

    Answers when all votes are in. It joins a test that is running, and takes no vote twice.
    """
    await services.throttle(trial.owner, "stress tests")
    return await followups.stress_test(services, trial)


@router.get("/{session_id}/stress", responses=documented(404))
async def read_stress(trial: Trial, services: AppServices) -> Stress | None:
    """The stress test, or null if none was made."""
    return await followups.latest_stress(services, trial)


@router.post("/{session_id}/outcome", responses=documented(404, 409))
async def record_outcome(trial: Trial, request: OutcomeRequest, services: AppServices) -> Outcome:
    """Whether the proposition proved right, whatever the ruling was.

    A trial and its appeals share one outcome, and a second answer replaces the first.
    """
    return await outcomes.record_outcome(services, trial, request.proposition_held, request.note)


@router.delete("/{session_id}/outcome", responses=documented(404))
async def remove_outcome(trial: Trial, services: AppServices) -> Outcome | None:
    """Erases the outcome and its note, for the trial and its appeals. Gives what was removed, or null."""
    outcome = await services.stores.outcomes.get(trial.id)
    await services.stores.outcomes.remove(trial.id)
    return outcome


@router.get("/{session_id}/outcome", responses=documented(404))
async def read_outcome(trial: Trial, services: AppServices) -> Outcome | None:
    """The outcome, or null if none was recorded."""
    return await services.stores.outcomes.get(trial.id)
