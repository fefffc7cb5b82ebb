"""Health for anyone, and metrics for the operator."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Gauge, generate_latest

from verdict_court import __version__
from verdict_court.api.dependencies import KEYED, AppServices, operator_only
from verdict_court.api.errors import documented
from verdict_court.record.base import Frozen
from verdict_court.service.health import Check, check_health
from verdict_court.service.metrics import AgentMetrics, Metrics, measure

router = APIRouter(tags=["operations"], responses=documented(403))


class Health(Frozen):
    status: Literal["ok"] = "ok"
    """The process answers. `health` says whether trials can run."""
    version: str
    health: Literal["healthy", "degraded"]
    uptime_seconds: float
    checks: dict[str, Check]


@router.get("/health")
async def read_health(request: Request, services: AppServices) -> Health:
    """Checks the database, the queue, the workers and the circuit breakers. Spends no tokens."""
    found = await check_health(services)
    return Health(
        version=__version__,
        health="healthy" if all(check.ok for check in found.values()) else "degraded",
        uptime_seconds=round(time.monotonic() - request.app.state.started, 1),
        checks=found,
    )


def _prometheus(metrics: Metrics) -> bytes:
    registry, pipeline = CollectorRegistry(), metrics.pipeline

    def gauges(name: str, meaning: str, label: str, values: dict[str, float]) -> None:
        gauge = Gauge(f"verdict_{name}", meaning, [label], registry=registry)
        for value_name, value in values.items():
            gauge.labels(value_name).set(value)

    window = f"over the latest {pipeline.window_calls} model calls"
    for field in AgentMetrics.model_fields:
        by_agent = {agent: getattr(figures, field) for agent, figures in metrics.agents.items()}
        gauges(f"agent_{field}", f"By agent, {window}", "agent", by_agent)
    gauges("trials", "Trials by status", "status", dict(pipeline.trials))
    gauges("objections", "Recent objections by guard", "guard", dict(pipeline.objections))
    gauges("usage", f"Spending {window}", "unit", dict(pipeline.usage))
    return generate_latest(registry)


@router.get(
    "/metrics",
    dependencies=[KEYED, Depends(operator_only)],
    response_model=Metrics,
    responses={200: {"content": {"text/plain": {}}}, **documented(401, 422)},
)
async def read_metrics(services: AppServices, accept: Annotated[str, Header()] = "") -> Metrics | Response:
    """JSON, or Prometheus text when `Accept` asks for it. For the operator alone."""
    metrics = await measure(services)
    if ("text/plain" in accept or "openmetrics" in accept) and not accept.startswith("application/json"):
        return Response(_prometheus(metrics), media_type=CONTENT_TYPE_PLAIN_0_0_4)
    return metrics
