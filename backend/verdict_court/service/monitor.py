"""The operator's view of all trials. Another owner's case text is never in it."""

from datetime import datetime

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, Status, grouped
from verdict_court.record.calls import Usage
from verdict_court.record.listing import TrialOverview
from verdict_court.record.result import usage_of
from verdict_court.service.erased_text import screened
from verdict_court.service.metrics import (
    WINDOW,
    AgentMetrics,
    figures_of,
    latest_calls,
    latest_objections,
    spent_on,
)
from verdict_court.service.services import OPERATOR, Services, no_such_trial

_LISTED = 100


class Monitor(Frozen):
    trials: dict[str, int]
    """By status, over all time."""
    active: list[TrialOverview]
    """Running, queued or waiting for review, oldest first."""
    recent: list[TrialOverview]
    """Ended, newest first."""
    window_calls: int
    """The figures below cover at most this many of the latest model calls and objections."""
    roles: dict[str, AgentMetrics]
    objections: dict[str, int]
    """By guard."""
    usage: Usage
    usage_by_model: dict[str, Usage]


class Entry(Frozen):
    seq: int
    timestamp: datetime
    event_type: str
    agent: str
    option: int | None
    detail: str
    """Names of acts, models, guards and tools. Never case text."""
    text: str | None
    """The event's own words, in the operator's own trials alone."""
    seconds: float | None
    tokens: int | None


class Timeline(Frozen):
    session_id: str
    owner: str
    status: Status
    usage: Usage
    entries: list[Entry]


async def overview(services: Services) -> Monitor:
    activity, calls = services.stores.activity, await latest_calls(services)
    by_role, by_model = grouped(calls, lambda call: call.role), grouped(calls, lambda call: call.model)
    return Monitor(
        trials=await activity.statuses(),
        active=await activity.docket(OPERATOR, ended=False, limit=_LISTED),
        recent=await activity.docket(OPERATOR, ended=True, limit=_LISTED),
        window_calls=WINDOW,
        roles={role: figures_of(made) for role, made in sorted(by_role.items())},
        objections=await latest_objections(services),
        usage=spent_on(calls),
        usage_by_model={model: spent_on(made) for model, made in sorted(by_model.items())},
    )


def _detail(event: ev.Event) -> str:
    match event:
        case ev.ModelCalled() | ev.CallFailed():
            return f"{event.data.act}, on {event.data.model}"
        case ev.ObjectionRaised():
            return f"{event.data.act}: {', '.join(dict.fromkeys(fault.guard for fault in event.data.faults))}"
        case ev.ActAccepted():
            return f"{event.data.act}, at attempt {event.data.attempts}"
        case ev.ModelSelected() | ev.Waiting():
            return event.data.model
        case ev.ToolCalled():
            return event.data.tool
        case ev.Warned() | ev.MistrialDeclared():
            return event.data.kind
        case ev.GateDecided():
            return event.data.route
        case ev.PipelineComplete():
            return event.data.status
    return ""


async def timeline(services: Services, trial_id: str) -> Timeline:
    row = await services.find(trial_id)
    if row is None:
        raise no_such_trial()
    events = await services.events(trial_id)
    entries = [
        Entry(
            seq=event.seq or 0,
            timestamp=event.timestamp,
            event_type=event.event_type,
            agent=event.agent,
            option=event.option,
            detail=_detail(event),
            text=event.content if row.owner == OPERATOR else None,
            seconds=event.data.seconds
            if isinstance(event, ev.ModelCalled | ev.CallFailed | ev.Waiting)
            else None,
            tokens=usage_of([event]).tokens or None,
        )
        for event in events
    ]
    entries = await screened(services, row, entries)
    return Timeline(
        session_id=row.id, owner=row.owner, status=row.status, usage=usage_of(events), entries=entries
    )
