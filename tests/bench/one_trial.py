"""What Verdict adds to the time that the model takes."""

from statistics import median

from tests.bench.rig import SPEED, cpu_seconds, figure, seconds_in_flight, server, timed_trials
from tests.support.model import MockModel


def _calls_in_series(requests):
    """The longest chain of calls of which each began after the one before had ended."""
    depths = []
    for request in requests:
        before = [
            depth for depth, other in zip(depths, requests, strict=False) if other.finished <= request.started
        ]
        depths.append(1 + max(before, default=0))
    return max(depths)


def overhead():
    runs, cpu = [], []
    with MockModel(*SPEED).running() as model, server(model.environment) as client:
        for _ in range(3):
            model.requests.clear()
            before = cpu_seconds(client.pid)
            runs.append((timed_trials(client)[0], list(model.requests)))
            cpu.append(cpu_seconds(client.pid) - before)
    yield figure("One trial, median of 3", median(timing.whole for timing, _ in runs), " s")
    yield figure("The server's CPU meanwhile, idling included, median", round(median(cpu) * 1_000), " ms")
    ratio = max(timing.whole / seconds_in_flight(requests) for timing, requests in runs)
    yield figure("Wall time over time in model calls, worst", ratio, at_most=1.05)
    yield figure("Calls in series", max(_calls_in_series(requests) for _, requests in runs), at_most=7)
    yield figure("Time to the proposition, worst", max(timing.proposition for timing, _ in runs), " s", 1)


def instant():
    with MockModel().running() as model, server(model.environment) as client:
        first, before = timed_trials(client)[0].whole, cpu_seconds(client.pid)
        later = [timed_trials(client)[0].whole for _ in range(10)]
        cpu = (cpu_seconds(client.pid) - before) / len(later)
    yield figure("Instant model, first trial after the start", first, " s", 0.5)
    yield figure("Instant model, median of the next 10", median(later), " s", 0.5)
    yield figure("Instant model, CPU for each of those", round(cpu * 1_000), " ms", 120)
