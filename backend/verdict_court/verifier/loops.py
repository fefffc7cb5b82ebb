"""How the repair loops went, and where a model answered one request in two ways."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

from verdict_court.record import events as ev
from verdict_court.record.base import grouped
from verdict_court.record.calls import Call
from verdict_court.record.result import settings_of
from verdict_court.verifier.checks.budget import NOTHING_SPENT, spent_after
from verdict_court.verifier.proof import Divergence, LoopMetrics, RepairLoop, Spending
from verdict_court.verifier.record import LoadedRecord

_Raised = Sequence[tuple[int, ev.ObjectionRaised]]


def _loop(raised: _Raised, accepted: ev.Acceptance | None) -> RepairLoop:
    last = raised[-1][1]
    repaired = accepted is not None and accepted.attempts > last.data.attempt
    return RepairLoop(
        act=last.data.act if last.option is None else f"option {last.option}, {last.data.act}",
        pointers=[f"/events/{index}" for index, _ in raised],
        faults_by_attempt=[*(len(event.data.faults) for _, event in raised), *([0] if repaired else [])],
        outcome="repaired" if repaired else "accepted_after_strikes" if accepted else "not_accepted",
    )


def _guards(objections: ev.Objections) -> set[str]:
    return {fault.guard for fault in objections.faults}


def loop_metrics(record: LoadedRecord) -> LoopMetrics:
    by_act = grouped(record.each(ev.ObjectionRaised), lambda pair: (pair[1].option, pair[1].data.act))
    accepted = {(event.option, event.data.act): event.data for event in record.all(ev.ActAccepted)}
    loops = [_loop(raised, accepted.get(act)) for act, raised in by_act.items()]
    steps = [
        (earlier.data, later.data)
        for raised in by_act.values()
        for (_, earlier), (_, later) in pairwise(raised)
        if later.data.attempt == earlier.data.attempt + 1
    ]
    at_first, at_last = (sum(loop.faults_by_attempt[end] for loop in loops) for end in (0, -1))
    causes = Counter(
        f"{event.data.act.partition(':')[0]}:{fault.guard}"
        for event in record.all(ev.ObjectionRaised)
        for fault in event.data.faults
    )
    calls = [event for event in record.events if isinstance(event, ev.ModelCalled | ev.CallFailed)]
    used = reduce(lambda before, event: spent_after(event, before), calls, NOTHING_SPENT)
    return LoopMetrics(
        loops=loops,
        progress_signal=round(max(0, 1 - at_last / at_first), 4) if at_first else None,
        # A reply that could not be read was never put to the other guards.
        regression_detected=any(_guards(b) - _guards(a) and _guards(a) != {"schema"} for a, b in steps),
        stagnation_detected=any(a.faults == b.faults for a, b in steps),
        root_cause_signature=causes.most_common(1)[0][0] if causes else None,
        budget=Spending(limit=settings_of(record.events).budget, used=used),
    )


def divergences(record: LoadedRecord) -> list[Divergence]:
    def request(call: Call) -> object:
        return call.model, call.temperature, call.max_tokens, *call.messages

    alike = grouped(record.each(ev.ModelCalled), lambda pair: request(pair[1].data))
    return [
        Divergence(
            pointers=[f"/events/{index}" for index, _ in calls],
            how_to_reproduce=f"Send the messages at /events/{calls[0][0]}/data/messages to {first.model} "
            f"several times, at temperature {first.temperature:g}.",
        )
        for calls in alike.values()
        for first in [calls[0][1].data]
        if any(event.data.reply.text != first.reply.text for _, event in calls)
    ]
