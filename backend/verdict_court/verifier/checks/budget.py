"""No call began once the budget was spent."""

from bisect import bisect_left
from collections.abc import Iterator

from verdict_court.record import events as ev
from verdict_court.record.case import Limits
from verdict_court.record.result import usage_of
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

NOTHING_SPENT = Limits(calls=0, tokens=0, cost_usd=0, seconds=0)
_UNITS = {"tokens": "tokens", "cost_usd": "money", "seconds": "time"}


def spent_after(event: ev.ModelCalled | ev.CallFailed, before: Limits) -> Limits:
    usage = usage_of([event])
    return Limits(
        calls=before.calls + 1,
        tokens=before.tokens + usage.tokens,
        cost_usd=round(before.cost_usd + usage.cost_usd, 8),
        seconds=round(before.seconds + event.data.seconds, 3),
    )


def budget(record: LoadedRecord) -> Iterator[Point]:
    """A call is admitted on an estimate, so the last ones may end above a limit. None may begin above it."""
    limit = record.case.settings.budget
    ends: list[float] = []
    totals = [NOTHING_SPENT]
    for index, event in enumerate(record.events):
        if isinstance(event, ev.TrialResumed):
            limit = event.data.budget
        elif isinstance(event, ev.ModelCalled | ev.CallFailed):
            ended = event.timestamp.timestamp()
            at_start = totals[bisect_left(ends, ended - event.data.seconds)]
            over = [unit for name, unit in _UNITS.items() if getattr(at_start, name) > getattr(limit, name)]
            ends.append(ended)
            totals.append(spent_after(event, totals[-1]))
            over += ["calls"] if totals[-1].calls > limit.calls else []
            yield at(index, not over, f"A call began after the budget for {' and '.join(over)} was spent.")
