"""The operator's figures, read from the record so that they cover every process. No case text."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen
from verdict_court.record.calls import Usage
from verdict_court.record.result import usage_of
from verdict_court.service.services import Services

WINDOW = 2_000


class AgentMetrics(Frozen):
    invocations: int
    failures: int
    error_rate: float
    p50_duration_ms: float
    p95_duration_ms: float
    p99_duration_ms: float


class PipelineMetrics(Frozen):
    trials: dict[str, int]
    """By status, over all time."""
    window_calls: int
    """Every other figure covers at most this many of the latest model calls and objections."""
    usage: Usage
    objections: dict[str, int]
    """By guard."""


class Metrics(Frozen):
    agents: dict[str, AgentMetrics]
    pipeline: PipelineMetrics


def figures_of(calls: Sequence[ev.ModelCalled | ev.CallFailed]) -> AgentMetrics:
    durations = sorted(call.data.seconds * 1_000 for call in calls)
    failures = sum(isinstance(call, ev.CallFailed) for call in calls)
    p50, p95, p99 = (round(durations[int(len(durations) * share)]) for share in (0.5, 0.95, 0.99))
    return AgentMetrics(
        invocations=len(calls),
        failures=failures,
        error_rate=round(failures / len(calls), 4),
        p50_duration_ms=p50,
        p95_duration_ms=p95,
        p99_duration_ms=p99,
    )


async def latest_calls(services: Services) -> list[ev.ModelCalled | ev.CallFailed]:
    events = await services.stores.activity.latest(["model_call", "call_failed"], WINDOW)
    return [event for event in events if isinstance(event, ev.ModelCalled | ev.CallFailed)]


async def latest_objections(services: Services) -> dict[str, int]:
    return Counter(
        guard
        for event in await services.stores.activity.latest(["objection"], WINDOW)
        if isinstance(event, ev.ObjectionRaised)
        for guard in {fault.guard for fault in event.data.faults}
    )


async def measure(services: Services) -> Metrics:
    calls, by_agent = await latest_calls(services), defaultdict(list)
    for call in calls:
        by_agent[call.agent].append(call)
    return Metrics(
        agents={agent: figures_of(made) for agent, made in sorted(by_agent.items())},
        pipeline=PipelineMetrics(
            trials=await services.stores.activity.statuses(),
            window_calls=WINDOW,
            usage=usage_of(calls),
            objections=await latest_objections(services),
        ),
    )
