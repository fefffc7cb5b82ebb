"""The operator's figures, read from SQL so that they cover every process. No case text."""

from collections import Counter
from collections.abc import Sequence

from verdict_court.record.base import Frozen, grouped
from verdict_court.record.calls import Usage
from verdict_court.service.services import Services
from verdict_court.store.activity import CountedCall, CountedObjection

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


def figures_of(calls: Sequence[CountedCall]) -> AgentMetrics:
    durations = sorted(call.seconds * 1_000 for call in calls)
    failures = sum(call.failed for call in calls)
    p50, p95, p99 = (round(durations[int(len(durations) * share)]) for share in (0.5, 0.95, 0.99))
    return AgentMetrics(
        invocations=len(calls),
        failures=failures,
        error_rate=round(failures / len(calls), 4),
        p50_duration_ms=p50,
        p95_duration_ms=p95,
        p99_duration_ms=p99,
    )


def spent_on(calls: Sequence[CountedCall]) -> Usage:
    totals = {name: round(sum(getattr(call.usage, name) for call in calls), 8) for name in Usage.model_fields}
    return Usage.model_validate(totals)


async def latest_calls(services: Services) -> list[CountedCall]:
    return await services.stores.activity.counted(CountedCall, WINDOW)


async def latest_objections(services: Services) -> dict[str, int]:
    objections = await services.stores.activity.counted(CountedObjection, WINDOW)
    return Counter(guard for objection in objections for guard in objection.guards)


async def measure(services: Services) -> Metrics:
    calls = await latest_calls(services)
    by_agent = grouped(calls, lambda call: call.agent)
    return Metrics(
        agents={agent: figures_of(made) for agent, made in sorted(by_agent.items())},
        pipeline=PipelineMetrics(
            trials=await services.stores.activity.statuses(),
            window_calls=WINDOW,
            usage=spent_on(calls),
            objections=await latest_objections(services),
        ),
    )
