"""What a run shows, for programs."""

from collections import defaultdict
from collections.abc import Iterator

from verdict_court.evals.attempts import Attempt, Grade, Run, Span
from verdict_court.evals.cases import Answer, TrialCase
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
    """The court against each baseline, over all cases and on each set."""
    signals: list[Signal]
    misses: list[Miss]
    next_actions: list[str]


def _set_of(case: TrialCase, with_evidence: set[str]) -> str:
    """Where other cases of its source have evidence, a no without any can be shown only by reading everything."""
    is_absence = case.answer == "no" and not case.evidence and case.source in with_evidence
    return f"{case.source}, whole reading" if is_absence else case.source


def _attempts(run: Run) -> Iterator[tuple[str, Attempt, Answer, list[str]]]:
    with_evidence = {tried.case.source for tried in run.trials if tried.case.evidence}
    sets = [_set_of(tried.case, with_evidence) for tried in run.trials]
    for chosen in [None, *dict.fromkeys(sets if len(set(sets)) > 1 else [])]:
        for tried in (tried for tried, name in zip(run.trials, sets, strict=True) if chosen in (None, name)):
            systems = {"court": tried.court, "one call": tried.one_call, "voting": tried.voting}
            if not chosen:
                systems |= {"court, no documents": tried.control, "one call, no documents": tried.guess}
            for name, attempt in systems.items():
                if attempt:
                    yield (
                        f"{name}: {chosen}" if chosen else name,
                        attempt,
                        tried.case.answer,
                        tried.case.evidence,
                    )
    yield from (("check", checked.check, checked.truth, []) for checked in run.pairs)
    if len({checked.pair.source for checked in run.pairs}) > 1:
        yield from ((f"check: {c.pair.source}", c.check, c.truth, []) for c in run.pairs)


def report_on(run: Run) -> Report:
    grouped, evidence = defaultdict(list), defaultdict(list)
    for system, attempt, truth, spans in _attempts(run):
        grouped[system].append((attempt, truth))
        evidence[system].append(spans)
    rows = {system: row(system, attempts, evidence[system]) for system, attempts in grouped.items()}
    rights = {
        system: [a.grade(truth) == "right" for a, truth in attempts] for system, attempts in grouped.items()
    }
    against: dict[str, Contest] = {
        name: contest(list(zip(rights[f"court{colon}{cases}"], rights[name], strict=True)))
        for name in rights
        for system, colon, cases in [name.partition(": ")]
        if system in ("one call", "voting")
    }
    signals, attempts = signals_of(run, rows), [attempt for _, attempt, _, _ in _attempts(run)]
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
    if unproven := [
        name for name, result in against.items() if result.p_value > SIGNIFICANT and ": " not in name
    ]:
        yield f"These cases do not show that the court is right more often than {' or '.join(unproven)}."
    widths = {signal.name: signal.interval[1] - signal.interval[0] for signal in signals if signal.interval}
    if widths and widths[widest := max(widths, key=widths.__getitem__)] > _WIDE_INTERVAL:
        yield f"Add cases: the interval of “{widest}” is {widths[widest] * 100:.0f} points wide."
    if run.trials and not run.pairs:
        yield "The check of claims was not measured. Add pairs of a claim and a passage."
    if any(tried.grade != "right" for tried in run.trials):
        yield "`verdict improve` can propose a change to the guidance from these misses."
    yield "Add decisions of your own whose outcome you know, and run this again when a model changes."
