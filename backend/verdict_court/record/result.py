"""The Result of a trial, folded from its events."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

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
from verdict_court.record.analysis import Analysis
from verdict_court.record.appeal import AppealReport
from verdict_court.record.base import SIDES, Format, Frozen, Side, Status
from verdict_court.record.calls import Usage
from verdict_court.record.case import Case, Decision, TrialSettings
from verdict_court.record.checks import AbsenceCheck, FactCheck, finding_id
from verdict_court.record.comparison import Comparison, OptionHearing
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import ExhibitSummary
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Coverage, Point, data_points

Fact = TypeVar("Fact", Claim, Point)

_CHECKED = (ev.AbsenceChecked, ev.FactChecked)
_CALLED = (ev.ModelCalled, ev.CallFailed)

_LOOKED_FOR = "It was looked for in all of the record, and not found."
_NOT_LOOKED_FOR = "It says that the record lacks something, which was not looked for in all of the record."


class Result(Frozen):
    """For a comparison, the proposition, the arguments and the testimony are those of the leading option."""

    decision: Decision
    status: Status
    proposition: str | None = None
    opposite: str | None = None
    asker: str = ""
    advice: list[str] = []
    output_format: Format
    domain: str
    colour: str | None = None
    """The domain's."""
    versions: dict[str, str] = {}
    """Of the domain and the skills that the trial used."""
    models: list[ev.ModelChoice] = []
    exhibits: list[ExhibitSummary]
    points: list[Point] = []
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
    analysis: Analysis | None = None
    options: list[OptionHearing] = []
    comparison: Comparison | None = None
    appeal: AppealReport | None = None
    retrial_of: str | None = None
    """The session id of the trial that this one holds afresh."""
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


def _with_check(fact: Fact, check: FactCheck | None) -> Fact:
    if check is None:
        return fact
    return fact.model_copy(
        update={"check": check.status, "checked_by": check.by, "check_reason": check.reason}
    )


def _struck(claim: Claim, reason: str, **changes: object) -> StruckClaim:
    return StruckClaim.model_validate(
        dict(claim) | changes | {"reason": reason.strip(), "struck_by": "check"}
    )


def _after_checks(claim: Claim, check: FactCheck | None, absence: AbsenceCheck | None) -> Claim:
    claim = _with_check(claim, check)
    if absence and absence.status == "found":
        # It cites what the check found, in place of what its side cited.
        return _struck(
            claim,
            f"The record has what it says is missing. {absence.finding}",
            basis="cited",
            citations=absence.citations,
            evidence=" ".join(citation.quote for citation in absence.citations),
            check="contradicted",
            checked_by="model",
            check_reason=absence.finding,
        )
    if absence and absence.status == "not_read":
        return _struck(claim, _NOT_LOOKED_FOR, check="unchecked", checked_by=None, check_reason="")
    if absence and not claim.citations:
        found = {"check": "supported", "checked_by": "model", "check_reason": _LOOKED_FOR}
        return claim.model_copy(update={"basis": "cited", **found})
    if check and check.is_against and (check.strikes or not claim.citations):
        if check.status == "contradicted":
            return _struck(claim, f"Its own passages contradict it. {check.reason}")
        return _struck(claim, f"Its passages do not show it. {check.reason}" if absence else _NOT_LOOKED_FOR)
    if check and check.status == "not_shown" and not check.is_against and claim.citations:
        assumed = {"basis": "assumption", "citations": [], "evidence": "", "unsourced_figures": check.figures}
        return claim.model_copy(update=assumed | {"not_shown_by": claim.citations})
    return claim


def as_examined(
    argument: Argument,
    testimony: Iterable[Testimony],
    review: Review | None,
    checks: Sequence[AbsenceCheck | FactCheck] = (),
) -> Argument:
    """The argument with the checks, the witnesses' findings and the reviewer's strikes applied."""
    findings = {report.claim_id: report.verdict_on_claim for report in testimony}
    facts = {check.subject: check for check in checks if isinstance(check, FactCheck)}
    absences = {check.claim_id: check for check in checks if isinstance(check, AbsenceCheck)}
    standing: list[Claim] = []
    struck = list(argument.struck_claims)
    for claim in argument.claims:
        verified = {"sustained": True, "overruled": False}.get(findings.get(claim.id, "inconclusive"))
        heard = claim if claim.verified is verified else claim.model_copy(update={"verified": verified})
        examined = _after_checks(heard, facts.get(claim.id), absences.get(claim.id))
        if isinstance(examined, StruckClaim):
            struck.append(examined)
        elif review and claim.id in review.strike:
            struck.append(
                StruckClaim(**dict(examined), reason="Struck by the reviewer.", struck_by="reviewer")
            )
        else:
            standing.append(examined)
    return argument.model_copy(update={"claims": standing, "struck_claims": struck})


def _checks(events: Sequence[ev.Event]) -> list[AbsenceCheck | FactCheck]:
    return [event.data for event in events if isinstance(event, _CHECKED)]


def points_of(events: Sequence[ev.Event]) -> list[Point]:
    """The findings, each with its check."""
    found = next((event.data.points for event in events if isinstance(event, ev.ResearchComplete)), [])
    checks = {event.data.subject: event.data for event in events if isinstance(event, ev.FactChecked)}
    return [_with_check(point, checks.get(finding_id(at))) for at, point in enumerate(found)]


def about(events: Sequence[ev.Event], option: int | None) -> Sequence[ev.Event]:
    """One option's events, with those that all options share. For no option, all events."""
    return events if option is None else [event for event in events if event.option in (None, option)]


def case_of(events: Sequence[ev.Event]) -> Case:
    if not events or not isinstance(events[0], ev.TrialOpened):
        raise ValueError("A record starts with trial_opened.")
    return events[0].data


def ruled_on(events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    """The events that the ruling is about: in a comparison, those of the leading option."""
    leading = (event.data.leading for event in events if isinstance(event, ev.ComparisonComplete))
    return about(events, next(leading, None))


def _pooled(arguments: Sequence[Argument]) -> Argument:
    claims = [claim for argument in arguments for claim in argument.claims]
    struck = [claim for argument in arguments for claim in argument.struck_claims]
    return arguments[0].model_copy(update={"claims": claims, "struck_claims": struck})


def hearing_of(events: Sequence[ev.Event]) -> Hearing:
    """Given the events of several options, each side's claims about all of them."""
    testimony = sorted(
        (event.data for event in events if isinstance(event, ev.WitnessComplete)),
        key=lambda report: report.claim_id,
    )
    review = next((event.data for event in events if isinstance(event, ev.ReviewSubmitted)), None)
    struck = set(review.strike if review else ())
    argued = sorted((e for e in events if isinstance(e, ev.ArgumentComplete)), key=lambda e: e.option or 0)
    # An opening or an answer may repeat a claim without saying so, so a strike takes both with it.
    withheld = {(e.option, e.data.agent) for e in argued if any(c.id in struck for c in e.data.claims)}
    arguments: dict[Side, list[Argument]] = {
        side: [
            event.data.model_copy(update={"opening": ""}) if (event.option, side) in withheld else event.data
            for event in argued
            if event.data.agent == side
        ]
        for side in SIDES
    }
    answers = [event for event in events if isinstance(event, ev.AnswerComplete)]
    checks = _checks(events)
    absences = [check for check in checks if isinstance(check, AbsenceCheck) and check.claim_id not in struck]
    return Hearing(
        arguments={
            side: as_examined(_pooled(made), testimony, review, checks)
            for side, made in arguments.items()
            if made
        },
        testimony=[report for report in testimony if report.claim_id not in struck],
        answers=[
            event.data
            for side in SIDES
            for event in answers
            if event.data.agent == side and (event.option, side) not in withheld
        ],
        absences=sorted(absences, key=lambda check: check.claim_id),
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
    """Before the reading has ended, and under the first rules, what some role has been shown."""
    for event in events:
        if isinstance(event, ev.ReadingComplete):
            return event.data.coverage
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
        if isinstance(event, _CALLED)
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


def _option_hearings(events: Sequence[ev.Event]) -> list[OptionHearing]:
    statements = next((e.data.options for e in events if isinstance(e, ev.PropositionFramed)), None)
    review = next((event.data for event in events if isinstance(event, ev.ReviewSubmitted)), None)
    names, heard = case_of(events).options, []
    for option, (name, proposition) in enumerate(zip(names, statements or names, strict=True), 1):
        own = about(events, option)
        testimony = [event.data for event in own if isinstance(event, ev.WitnessComplete)]
        # Not as the votes heard them: the user sees an opening that a strike withheld.
        arguments = {
            event.data.agent: as_examined(event.data, testimony, review, _checks(own))
            for event in own
            if isinstance(event, ev.ArgumentComplete)
        }
        heard.append(
            OptionHearing(
                option=option,
                name=name,
                proposition=proposition,
                prosecutor_argument=arguments.get("prosecutor"),
                defense_argument=arguments.get("defense"),
                answers=[event.data for event in own if isinstance(event, ev.AnswerComplete)],
                witness_reports=testimony,
            )
        )
    return heard


def fold(events: Sequence[ev.Event]) -> Result:
    case = case_of(events)
    # Until a comparison has a leading option, no option's events stand for the trial.
    leading = next((event.data.leading for event in events if isinstance(event, ev.ComparisonComplete)), 0)
    main = about(events, leading)
    testimony = [event.data for event in main if isinstance(event, ev.WitnessComplete)]
    changes = next((event.data for event in events if isinstance(event, ev.AppealCompared)), None)
    review = next((event.data for event in events if isinstance(event, ev.ReviewSubmitted)), None)
    status: Status = "created"
    acts: dict[str, object] = {}
    for event in main:
        status = status_after(event, status)
        match event:
            case ev.PropositionFramed(data=framing):
                acts |= framing.model_dump(include={"proposition", "opposite", "asker", "domain", "advice"})
            case ev.GuidanceTaken(data=guidance):
                acts |= {"colour": guidance.domain.colour, "versions": guidance.versions}
            case ev.ResearchComplete():
                points = points_of(events)
                checked = {"points": points, "key_data_points": data_points(points)} if points else {}
                acts |= {"research_package": event.data.model_copy(update=checked), "points": points}
            case ev.ArgumentComplete():
                acts[f"{event.data.agent}_argument"] = as_examined(
                    event.data, testimony, review, _checks(main)
                )
            case ev.ExaminationComplete():
                acts["examination"] = event.data
            case ev.GateDecided():
                acts["gate"] = event.data
            case ev.VerdictComplete():
                acts["verdict"] = event.data
            case ev.ComparisonComplete(data=found):
                acts |= {"comparison": found, "proposition": found.proposition, "opposite": found.opposite}
            case ev.AnalysisComplete():
                acts["analysis"] = event.data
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
        answers=[event.data for event in main if isinstance(event, ev.AnswerComplete)],
        witness_reports=testimony,
        options=_option_hearings(events),
        appeal=case.appeal
        and AppealReport(session_id=case.appeal.session_id, grounds=case.appeal.grounds, changes=changes),
        retrial_of=case.retrial_of,
        review=review,
        struck=[event.data for event in events if isinstance(event, ev.TextStruck)],
        errors=[event.data.message for event in events if isinstance(event, ev.Warned)],
        usage=usage_of(events),
        record_hash=events[-1].hash or "",
    ).model_copy(update=acts)
