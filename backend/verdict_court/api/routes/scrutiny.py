"""How far a ruling can be trusted: its analysis, a stress test, its outcome, and calibration."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StrictBool

from verdict_court.api.dependencies import House, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.record import limits
from verdict_court.record.analysis import Analysis, PlanCoverage
from verdict_court.record.base import Frozen
from verdict_court.record.errors import Conflict
from verdict_court.record.outcomes import Calibration, Outcome
from verdict_court.record.stress import Stress
from verdict_court.trials import afterwards, outcomes
from verdict_court.trials.requests import Storable

router = APIRouter(tags=["scrutiny"])


class TrialAnalysis(Analysis):
    session_id: str
    plan_coverage: PlanCoverage | None


class OutcomeRequest(Frozen):
    proposition_held: StrictBool
    note: Annotated[str, Field(max_length=limits.MAX_QUESTION_CHARS), Storable] | None = None


@router.get("/calibration")
async def read_calibration(house: House, owner: Owner) -> Calibration:
    """How well the court's probabilities foretold the outcomes that the caller has recorded."""
    return await outcomes.calibration_of(house, owner)


@router.get("/{session_id}/analysis", responses=documented(202, 404, 409))
async def read_analysis(trial: Trial, house: House) -> TrialAnalysis:
    """Grades, the graph of claims, stability and what would change the ruling. Each score is a heuristic."""
    result = await afterwards.result_of(house, trial)
    if result.analysis is None:
        raise Conflict("The trial has no ruling to analyse.")
    coverage = result.synthesis.coverage if result.synthesis else None
    return TrialAnalysis(**dict(result.analysis), session_id=trial.id, plan_coverage=coverage)


@router.post("/{session_id}/stress", responses=documented(202, 404, 409, 429))
async def stress_ruling(trial: Trial, house: House) -> Stress:
    """Votes again without each key claim, without each exhibit, and on the opposite question.

    Answers when all votes are in. Votes that an earlier request took are not taken again.
    """
    await house.throttle(trial.owner, "stress tests")
    return await afterwards.stress_test(house, trial)


@router.get("/{session_id}/stress", responses=documented(404))
async def read_stress(trial: Trial, house: House) -> Stress | None:
    """The stress test, or null if none was made."""
    return await afterwards.latest_stress(house, trial)


@router.post("/{session_id}/outcome", responses=documented(404, 409))
async def record_outcome(trial: Trial, request: OutcomeRequest, house: House) -> Outcome:
    """Whether the proposition proved right, whatever the ruling was. A second answer replaces the first."""
    return await outcomes.record_outcome(house, trial, request.proposition_held, request.note)


@router.get("/{session_id}/outcome", responses=documented(404))
async def read_outcome(trial: Trial, house: House) -> Outcome | None:
    """The outcome, or null if none was recorded."""
    return await house.stores.outcomes.get(trial.id)
