"""The Result of a trial, folded from its events."""

from collections.abc import Iterable, Sequence

from verdict_court.record import events as ev
from verdict_court.record.acts import (
    Answer,
    Argument,
    Claim,
    Examination,
    GateDecision,
    Research,
    Review,
    StruckClaim,
    Synthesis,
    Testimony,
    Verdict,
)
from verdict_court.record.base import SIDES, Format, Frozen, Status
from verdict_court.record.calls import Usage
from verdict_court.record.case import Decision, TrialSettings
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import ExhibitSummary
from verdict_court.record.guidance import Hearing


class Coverage(Frozen):
    """How much of the record some role was shown."""

    passages_read: int
    passages_total: int


class Result(Frozen):
    decision: Decision
    status: Status
    proposition: str | None = None
    opposite: str | None = None
    advice: list[str] = []
    output_format: Format
    domain: str
    colour: str | None = None
    """The domain's."""
    versions: dict[str, str] = {}
    """Of the domain and the skills that the trial used."""
    models: list[ev.ModelChoice] = []
    exhibits: list[ExhibitSummary]
    coverage: Coverage
    web_queries: list[str] = []
    research_package: Research | None = None
    prosecutor_argument: Argument | None = None
    defense_argument: Argument | None = None
    examination: Examination | None = None
    answers: list[Answer] = []
    witness_reports: list[Testimony] = []
    gate: GateDecision | None = None
    review: Review | None = None
    verdict: Verdict | None = None
    synthesis: Synthesis | None = None
    struck: list[ev.Struck] = []
    """Struck text other than claims, which stand in their argument's `struck_claims`."""
    errors: list[str] = []
    """Warnings and gaps. The trial went on despite them."""
    failure: Failure | None = None
    usage: Usage
    record_hash: str
    """The hash of the record's last event."""

    @property
    def arguments(self) -> list[Argument]:
        return [argument for argument in (self.prosecutor_argument, self.defense_argument) if argument]


def as_examined(argument: Argument, testimony: Iterable[Testimony], review: Review | None) -> Argument:
    """The argument with the witnesses' findings and the reviewer's strikes applied."""
    findings = {report.claim_id: report.verdict_on_claim for report in testimony}
    standing: list[Claim] = []
    struck = list(argument.struck_claims)
    for claim in argument.claims:
        verified = {"sustained": True, "overruled": False}.get(findings.get(claim.id, "inconclusive"))
        examined = claim.model_copy(update={"verified": verified})
        if review and claim.id in review.strike:
            struck.append(
                StruckClaim(**dict(examined), reason="Struck by the reviewer.", struck_by="reviewer")
            )
        else:
            standing.append(examined)
    return argument.model_copy(update={"claims": standing, "struck_claims": struck})


def hearing_of(events: Sequence[ev.Event]) -> Hearing:
    testimony = sorted(
        (event.data for event in events if isinstance(event, ev.WitnessComplete)),
        key=lambda report: report.claim_id,
    )
    review = next((event.data for event in events if isinstance(event, ev.ReviewSubmitted)), None)
    struck = set(review.strike if review else ())
    arguments = {event.data.agent: event.data for event in events if isinstance(event, ev.ArgumentComplete)}
    answers = {event.data.agent: event.data for event in events if isinstance(event, ev.AnswerComplete)}
    return Hearing(
        arguments={
            side: as_examined(arguments[side], testimony, review) for side in SIDES if side in arguments
        },
        testimony=[report for report in testimony if report.claim_id not in struck],
        # An answer that builds on a struck claim would carry it to the judge.
        answers=[
            answers[side] for side in SIDES if side in answers and struck.isdisjoint(answers[side].claim_ids)
        ],
        unheard=[
            event.data.claim_id for event in events if isinstance(event, ev.Warned) and event.data.claim_id
        ],
        note=review.note if review else None,
    )


def settings_of(events: Sequence[ev.Event]) -> TrialSettings:
    return next(
        event.data.settings if isinstance(event, ev.TrialOpened) else event.data
        for event in reversed(events)
        if isinstance(event, ev.TrialOpened | ev.TrialResumed)
    )


def exhibits_of(events: Sequence[ev.Event]) -> list[ExhibitSummary]:
    filed = [
        exhibit for event in events if isinstance(event, ev.TrialOpened) for exhibit in event.data.exhibits
    ]
    return filed + [event.data.summary for event in events if isinstance(event, ev.ExhibitAdded)]


def coverage_of(events: Sequence[ev.Event]) -> Coverage:
    read = {name for event in events if isinstance(event, ev.ModelCalled) for name in event.data.passage_ids}
    return Coverage(
        passages_read=len(read), passages_total=sum(exhibit.passage_count for exhibit in exhibits_of(events))
    )


def usage_of(events: Iterable[ev.Event]) -> Usage:
    spent = [
        (event.data.reply.input_tokens + event.data.reply.output_tokens, event.data.cost_usd)
        if isinstance(event, ev.ModelCalled)
        else (event.data.tokens, event.data.cost_usd)
        for event in events
        if isinstance(event, ev.ModelCalled | ev.CallFailed)
    ]
    return Usage(
        calls=len(spent),
        tokens=sum(tokens for tokens, _ in spent),
        cost_usd=round(sum(cost or 0 for _, cost in spent), 8),
        unpriced_calls=sum(cost is None for _, cost in spent),
    )


def status_after(event: ev.Event, before: Status) -> Status:
    match event:
        case ev.PipelineComplete():
            return event.data.status
        case ev.TrialResumed() | ev.ReviewSubmitted() | ev.StepStarted(event_type="research_start"):
            return "running"
        case ev.GateDecided(event_type="review_requested"):
            return "awaiting_review"
    return before


def fold(events: Sequence[ev.Event]) -> Result:
    opened = events[0]
    if not isinstance(opened, ev.TrialOpened):
        raise ValueError("A record starts with trial_opened.")
    case = opened.data
    testimony = [event.data for event in events if isinstance(event, ev.WitnessComplete)]
    review = next((event.data for event in events if isinstance(event, ev.ReviewSubmitted)), None)
    status: Status = "created"
    acts: dict[str, object] = {}
    for event in events:
        status = status_after(event, status)
        match event:
            case ev.PropositionFramed(data=framing):
                acts |= framing.model_dump(exclude={"search_terms"})
            case ev.GuidanceTaken(data=guidance):
                acts |= {"colour": guidance.domain.colour, "versions": guidance.versions}
            case ev.ResearchComplete():
                acts["research_package"] = event.data
            case ev.ArgumentComplete():
                acts[f"{event.data.agent}_argument"] = as_examined(event.data, testimony, review)
            case ev.ExaminationComplete():
                acts["examination"] = event.data
            case ev.GateDecided():
                acts["gate"] = event.data
            case ev.VerdictComplete():
                acts["verdict"] = event.data
            case ev.SynthesisComplete():
                acts["synthesis"] = event.data
            case ev.MistrialDeclared():
                acts["failure"] = event.data
            case ev.TrialResumed():
                acts["failure"] = None
    return Result(
        decision=case.decision,
        status=status,
        output_format=case.output_format,
        domain=case.domain,
        models=[event.data for event in events if isinstance(event, ev.ModelSelected)],
        exhibits=exhibits_of(events),
        coverage=coverage_of(events),
        web_queries=[
            event.data.input
            for event in events
            if isinstance(event, ev.ToolCalled) and event.data.tool == "web_search"
        ],
        answers=[event.data for event in events if isinstance(event, ev.AnswerComplete)],
        witness_reports=testimony,
        review=review,
        struck=[event.data for event in events if isinstance(event, ev.TextStruck)],
        errors=[event.data.message for event in events if isinstance(event, ev.Warned)],
        usage=usage_of(events),
        record_hash=events[-1].hash or "",
    ).model_copy(update=acts)
