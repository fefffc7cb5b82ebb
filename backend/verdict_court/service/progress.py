"""How far a trial has come, read from its events."""

from collections.abc import Sequence
from typing import Literal, get_args

from pydantic import Field

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, Stage, Status, now
from verdict_court.record.result import case_of, fold
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow
from verdict_court.trial.graph import TrialGraph

NodeStatus = Literal["pending", "running", "complete", "skipped", "failed"]

_STAGE_ENDS: dict[Stage, str] = {
    "research": "research_complete",
    "arguments": "judge_start",
    "cross_examination": "examination_complete",
    "witnesses": "gate",
    "verdict": "verdict_complete",
    "synthesis": "synthesis_complete",
}
# A node's label, the event that starts it, and the event that ends it.
_NODES = {
    "frame": ("Frame", "research_start", "proposition"),
    "research": ("Read", "proposition", "research_complete"),
    "prosecutor": ("Prosecutor (For)", "prosecutor_thinking", "prosecutor_complete"),
    "defense": ("Defense (Against)", "defense_thinking", "defense_complete"),
    "check": ("Each claim is checked", "judge_start", "examination_complete"),
    "examine": ("Judge examines", "judge_start", "examination_complete"),
    "witness": ("Witnesses", "witness_spawned", "gate"),
    "summon": ("Witnesses are called", "examination_complete", "examination_complete"),
    "answer": ("Each side answers", "examination_complete", "gate"),
    "gate": ("Gate", "gate", "gate"),
    "review": ("Human review", "review_requested", "review_submitted"),
    "votes": ("Votes", "verdict_start", "verdict_complete"),
    "synthesis": ("Synthesis", "synthesis_start", "synthesis_complete"),
}
# A node that a trial may not need, and the event which shows that it has gone past it.
_PASSED_BY = {"witness": "verdict_start", "review": "verdict_start"}


class Progress(Frozen):
    progress_pct: int
    current_stage: Stage | None
    completed_stages: list[Stage]
    stages_remaining: list[Stage]
    eta_seconds: float | None
    """From the pace of this trial's finished stages. Null until there is one, and while it is not running."""


class TrialStatus(Frozen):
    session_id: str
    status: Status
    event_count: int
    has_result: bool
    progress: Progress
    queue_position: int | None


class Node(Frozen):
    id: str
    label: str
    status: NodeStatus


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


async def status_of(services: Services, row: TrialRow) -> TrialStatus:
    times = dict(await services.stores.trials.timeline(row.id))
    stages: Sequence[Stage] = get_args(Stage)
    done = [stage for stage in stages if _STAGE_ENDS[stage] in times]
    remaining = [stage for stage in stages if stage not in done]
    eta = None
    if row.status == "running" and done and not times.keys() & {"review_requested", "trial_resumed"}:
        last_end = times[_STAGE_ENDS[done[-1]]]
        pace = (last_end - times["research_start"]).total_seconds() / len(done)
        eta = round(max(0, pace * len(remaining) - min(pace, (now() - last_end).total_seconds())), 1)
    complete = row.status == "complete"
    return TrialStatus(
        session_id=row.id,
        status=row.status,
        event_count=row.event_count,
        has_result=complete or "verdict_complete" in times,
        progress=Progress(
            progress_pct=100 if complete else 100 * len(done) // len(stages),
            current_stage=remaining[0] if remaining and row.status not in ("created", "complete") else None,
            completed_stages=done,
            stages_remaining=[] if complete else remaining,
            eta_seconds=0 if complete else eta,
        ),
        queue_position=await services.stores.trials.place_in_queue(row),
    )


def diagram(graph: TrialGraph, events: Sequence[ev.Event] = ()) -> Graph:
    """The compiled graph. With a trial's events, each node's status and the witnesses really called."""
    seen = {event.event_type for event in events}
    status = fold(events).status if events else "created"
    unfinished: NodeStatus = (
        "failed" if status == "error" else "skipped" if status == "cancelled" else "running"
    )

    def node(name: str) -> Node:
        label, start, end = _NODES[name]
        passed_by = status == "complete" or _PASSED_BY.get(name) in seen
        untouched: NodeStatus = "skipped" if passed_by else "pending"
        return Node(
            id=name,
            label=label,
            status=untouched if start not in seen else "complete" if end in seen else unfinished,
        )

    heard = {event.data.claim_id for event in events if isinstance(event, ev.WitnessComplete)}
    failed = {event.data.claim_id for event in events if isinstance(event, ev.Warned)}
    witnesses = [
        Node(
            id=f"witness_{summons.witness_type}:{summons.claim_id}",
            label=f"{summons.witness_type.capitalize()} witness on {summons.claim_id}",
            status="complete"
            if summons.claim_id in heard
            else "failed"
            if summons.claim_id in failed
            else unfinished,
        )
        for summons in (event.data for event in events if isinstance(event, ev.WitnessSpawned))
    ]
    drawn = {name: witnesses if name == "witness" and witnesses else [node(name)] for name in graph.nodes}
    nodes = [item for items in drawn.values() for item in items]
    edges = [
        GraphEdge(source=first.id, to=second.id, type="conditional" if conditional else "direct")
        for source, target, conditional in graph.edges
        for first in drawn[source]
        for second in drawn[target]
    ]
    trial_id = case_of(events).decision.id if events else None
    metadata = GraphMetadata(session_id=trial_id, node_count=len(nodes), edge_count=len(edges))
    return Graph(nodes=nodes, edges=edges, metadata=metadata)
