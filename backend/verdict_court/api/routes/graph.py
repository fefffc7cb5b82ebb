"""The pipeline, drawn from the compiled graph."""

from fastapi import APIRouter

from verdict_court.api.dependencies import AppServices, Trial
from verdict_court.api.errors import documented
from verdict_court.service.progress import Graph, diagram

router = APIRouter(tags=["trial"])


@router.get("/graph/topology")
async def read_topology(services: AppServices) -> Graph:
    """The graph that every trial runs on."""
    return diagram(services.graph)


@router.get("/{session_id}/graph", responses=documented(404))
async def read_graph(trial: Trial, services: AppServices) -> Graph:
    """The graph with each node's status, and the witnesses really called."""
    return diagram(services.graph, await services.events(trial.id))
