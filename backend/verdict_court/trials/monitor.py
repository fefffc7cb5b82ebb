"""The operator's view of all trials. Another owner's case text is never in it."""

from collections import defaultdict
from datetime import datetime

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, Status
from verdict_court.record.calls import Usage
from verdict_court.record.listing import Docketed
from verdict_court.record.result import usage_of
from verdict_court.trials.courthouse import OPERATOR, Courthouse, no_such_trial
from verdict_court.trials.metrics import WINDOW, AgentMetrics, figures_of, latest_calls, latest_objections

_LISTED = 100


class Monitor(Frozen):
    trials: dict[str, int]
    """By status, over all time."""
    active: list[Docketed]
    """Running, queued or waiting for review, oldest first."""
    recent: list[Docketed]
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


async def overview(house: Courthouse) -> Monitor:
    activity, calls = house.stores.activity, await latest_calls(house)
    by_role, by_model = defaultdict(list), defaultdict(list)
    for call in calls:
        by_role[call.data.role].append(call)
        by_model[call.data.model].append(call)
    return Monitor(
        trials=await activity.statuses(),
        active=await activity.docket(OPERATOR, ended=False, limit=_LISTED),
        recent=await activity.docket(OPERATOR, ended=True, limit=_LISTED),
        window_calls=WINDOW,
        roles={role: figures_of(made) for role, made in sorted(by_role.items())},
        objections=await latest_objections(house),
        usage=usage_of(calls),
        usage_by_model={model: usage_of(made) for model, made in sorted(by_model.items())},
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


async def timeline(house: Courthouse, trial_id: str) -> Timeline:
    head = await house.find(trial_id)
    if head is None:
        raise no_such_trial()
    events = await house.events(trial_id)
    entries = [
        Entry(
            seq=event.seq or 0,
            timestamp=event.timestamp,
            event_type=event.event_type,
            agent=event.agent,
            option=event.option,
            detail=_detail(event),
            text=event.content if head.owner == OPERATOR else None,
            seconds=event.data.seconds
            if isinstance(event, ev.ModelCalled | ev.CallFailed | ev.Waiting)
            else None,
            tokens=usage_of([event]).tokens or None,
        )
        for event in events
    ]
    return Timeline(
        session_id=head.id, owner=head.owner, status=head.status, usage=usage_of(events), entries=entries
    )
