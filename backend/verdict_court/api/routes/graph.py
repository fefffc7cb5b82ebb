"""The pipeline, drawn from the compiled graph."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from verdict_court.api.dependencies import AppServices, Trial
from verdict_court.api.errors import documented
from verdict_court.record.base import Frozen
from verdict_court.service.progress import Diagram, Node, diagram

router = APIRouter(tags=["trial"])


class GraphEdge(Frozen):
    source: str = Field(serialization_alias="from")
    to: str
    type: Literal["direct", "conditional"]


class GraphMetadata(Frozen):
    session_id: str | None
    node_count: int
    edge_count: int


class Graph(Frozen):
    nodes: list[Node]
    edges: list[GraphEdge]
    metadata: GraphMetadata


def _graph(drawn: Diagram, session_id: str | None) -> Graph:
    return Graph(
        nodes=drawn.nodes,
        edges=[
            GraphEdge(
                source=edge.source, to=edge.target, type="conditional" if edge.conditional else "direct"
            )
            for edge in drawn.edges
        ],
        metadata=GraphMetadata(
            session_id=session_id, node_count=len(drawn.nodes), edge_count=len(drawn.edges)
        ),
    )


@router.get("/graph/topology")
async def read_topology(services: AppServices) -> Graph:
    """The graph that every trial runs on."""
    return _graph(diagram(services.graph), None)


@router.get("/{session_id}/graph", responses=documented(404))
async def read_graph(trial: Trial, services: AppServices) -> Graph:
    """The graph with each node's status, and the witnesses really called."""
    return _graph(diagram(services.graph, await services.events(trial.id)), trial.id)
