"""What a run shows, for programs."""

from collections import defaultdict
from collections.abc import Iterator

from verdict_court.evals.attempts import Attempt, Grade, Run, Span
from verdict_court.evals.cases import Answer
from verdict_court.evals.scoring import Contest, Row, contest, row
from verdict_court.evals.targets import Signal, signals_of
from verdict_court.record.base import Frozen

SIGNIFICANT = 0.05
_WIDE_INTERVAL = 0.2


class Miss(Frozen):
    case_id: str
    trial_id: str | None
    question: str
    expected: Answer
    given: Answer | None
    grade: Grade
    trace: list[Span]


class Report(Frozen):
    models: list[str]
    versions: dict[str, str]
    rows: list[Row]
    against: dict[str, Contest]
    """The court against each baseline."""
    signals: list[Signal]
    misses: list[Miss]
    next_actions: list[str]


def _attempts(run: Run) -> Iterator[tuple[str, Attempt, Answer]]:
    for tried in run.trials:
        systems = {"court": tried.court, "one call": tried.one_call, "voting": tried.voting}
        systems |= {"court, no documents": tried.control, "one call, no documents": tried.guess}
        yield from ((name, attempt, tried.case.answer) for name, attempt in systems.items() if attempt)
    if len({tried.case.source for tried in run.trials}) > 1:
        yield from ((f"court: {t.case.source}", t.court, t.case.answer) for t in run.trials)
    yield from (("check", checked.check, checked.truth) for checked in run.pairs)
    if len({checked.pair.source for checked in run.pairs}) > 1:
        yield from ((f"check: {c.pair.source}", c.check, c.truth) for c in run.pairs)


def report_on(run: Run) -> Report:
    grouped = defaultdict(list)
    for system, attempt, truth in _attempts(run):
        grouped[system].append((attempt, truth))
    rows = {system: row(system, attempts) for system, attempts in grouped.items()}
    rights = {
        system: [a.grade(truth) == "right" for a, truth in attempts] for system, attempts in grouped.items()
    }
    against: dict[str, Contest] = {
        name: contest(list(zip(rights["court"], rights[name], strict=True)))
        for name in ("one call", "voting")
        if name in rights
    }
    signals, attempts = signals_of(run, rows), [attempt for _, attempt, _ in _attempts(run)]
    return Report(
        models=list(dict.fromkeys(model for attempt in attempts for model in attempt.models)),
        versions={name: version for attempt in attempts for name, version in attempt.versions.items()},
        rows=list(rows.values()),
        against=against,
        signals=signals,
        misses=[
            Miss(
                case_id=tried.case.id,
                trial_id=tried.court.trial_id,
                question=tried.case.question,
                expected=tried.case.answer,
                given=tried.court.answer,
                grade=tried.grade,
                trace=tried.court.trace,
            )
            for tried in sorted(run.trials, key=lambda tried: tried.grade != "opposite")
            if tried.grade != "right"
        ],
        next_actions=list(_next_actions(run, signals, against)),
    )


def _next_actions(run: Run, signals: list[Signal], against: dict[str, Contest]) -> Iterator[str]:
    yield from (f"Missed, {signal.name}: {signal.remedy}" for signal in signals if not signal.met)
    if unproven := [name for name, result in against.items() if result.p_value > SIGNIFICANT]:
        yield f"These cases do not show that the court is right more often than {' or '.join(unproven)}."
    widths = {signal.name: signal.interval[1] - signal.interval[0] for signal in signals if signal.interval}
    if widths and widths[widest := max(widths, key=widths.__getitem__)] > _WIDE_INTERVAL:
        yield f"Add cases: the interval of “{widest}” is {widths[widest] * 100:.0f} points wide."
    if run.trials and not run.pairs:
        yield "The check of claims was not measured. Add pairs of a claim and a passage."
    if any(tried.grade != "right" for tried in run.trials):
        yield "`verdict improve` can propose a change to the guidance from these misses."
    yield "Add decisions of your own whose outcome you know, and run this again when a model changes."
