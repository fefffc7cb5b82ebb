"""The operator's page."""

from fastapi import APIRouter, Depends

from verdict_court.api.dependencies import House, operator_only
from verdict_court.api.errors import documented
from verdict_court.trials import monitor

router = APIRouter(prefix="/monitor", tags=["operations"], dependencies=[Depends(operator_only)])


@router.get("")
async def read_monitor(house: House) -> monitor.Monitor:
    """All owners' trials, latency and errors by role, objections by guard, and spending."""
    return await monitor.overview(house)


@router.get("/{session_id}/timeline", responses=documented(404))
async def read_timeline(session_id: str, house: House) -> monitor.Timeline:
    """Any trial's audit log. Case text is left out unless the trial is the operator's own."""
    return await monitor.timeline(house, session_id)
