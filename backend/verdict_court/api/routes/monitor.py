"""The operator's page."""

from fastapi import APIRouter, Depends

from verdict_court.api.dependencies import AppServices, operator_only
from verdict_court.api.errors import documented
from verdict_court.service import monitor

router = APIRouter(prefix="/monitor", tags=["operations"], dependencies=[Depends(operator_only)])


@router.get("")
async def read_monitor(services: AppServices) -> monitor.Monitor:
    """All owners' trials, latency and errors by role, objections by guard, and spending."""
    return await monitor.overview(services)


@router.get("/{session_id}/timeline", responses=documented(404))
async def read_timeline(session_id: str, services: AppServices) -> monitor.Timeline:
    """Any trial's audit log. Case text is left out unless the trial is the operator's own."""
    return await monitor.timeline(services, session_id)
