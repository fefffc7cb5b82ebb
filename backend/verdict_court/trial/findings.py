"""Findings: what the record says on each point at issue, whether it was shown whole or read in sections."""

from typing import Annotated, Literal

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.guards.arithmetic import written_out
from verdict_court.guards.guard import Facts
from verdict_court.guards.sourced import own_sources
from verdict_court.record import events as ev
from verdict_court.record.acts import Research
from verdict_court.record.calls import Call
from verdict_court.record.guidance import Brief
from verdict_court.record.profile import ModelProfile
from verdict_court.record.reading import (
    Point,
    PointStatus,
    Reading,
    data_points,
)
from verdict_court.runtime import sections
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import CaseFile
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Id, Label, Querying, Unreadable, detail
from verdict_court.runtime.view import View, line_of
from verdict_court.trial.brief import opening_brief, view_of
from verdict_court.trial.consult import consult
from verdict_court.trial.point import find_leads
from verdict_court.trial.prompts import (
    CALCULATION,
    FACT_CHARS,
    LABELS,
    Calculation,
    cite,
    facts_at,
    guidance_for,
    keyed,
    meant,
    numbered,
    tidy_end,
    with_sources,
    working,
)
from verdict_court.trial.query import results_for, tables_for
from verdict_court.trial.read import coverage_after, questions_of, read_record
from verdict_court.trial.state import BriefView, TrialState

_MOST_OTHER_FINDINGS = 4

FIND = """\
You are the court's reader. Take no side and recommend nothing. For each point below, report what the passages \
say, with the amounts, dates, parties, exceptions and any clause numbers, so that it can be used without the rest."""

_NOT_FOUND = "All of the record was read, and nothing in it settles this."
_ROWS_UNREAD = " The rows of a large table are open to queries, and are not read one by one."
_NO_RECORD = "There are no documents to settle this."
_NOT_READ = "Nothing that was read settles this. It may be in the rest of the record."
_NOT_ALL_SHOWN = "More passages may bear on this than fit one prompt, and those that fitted do not settle it."


class FindingDraft(Draft):
    point: str = Field("", description="the point, copied")
    calculation: Calculation = Field("", description=CALCULATION)
    finding: str = Field(description="what the passages say to it, at most {words} words")
    passage_ids: list[Id] = Field(description="the passages that say so")
    status: Annotated[Literal["answered", "conflicting", "not_found"], Label] = Field(
        description="answered; conflicting if passages contradict each other; not_found if they do not say"
    )


class OtherFindingDraft(Draft):
    question: str
    passage_ids: list[Id]
    calculation: Calculation = ""
    finding: str


class ResearchDraft(Querying):
    findings: Draft
    other_findings: list[OtherFindingDraft] = detail(
        [],
        f"up to {_MOST_OTHER_FINDINGS} other things that the asker must know, each as a question and its finding",
    )
    summary: str = detail("", "what is to be decided and what is known, in 2 sentences")
    market_context: str = detail("", "the setting, in 1 sentence")
    precedents: list[str] = detail([], "up to 2 comparable cases from the passages")
    stakeholders: list[str] = detail([], "up to 4, a few words each")
    risk_landscape: list[str] = detail([], "up to 3 short risks, of acting and of not acting")


def _with_leads(casefile: CaseFile, view: View, question: str, leads: list[str]) -> str:
    """The reader's choice and the best search hit stand again under their point, since each often misses."""
    hits = [hit.id for hit in casefile.hits(question, 1) if leads and hit in view.passages]
    return "\n  ".join([question, *map(line_of, casefile.get(dict.fromkeys([*leads, *hits])))])


async def _find(
    trial: TrialContext, brief: Brief, profile: ModelProfile, reading: Reading | None
) -> Research:
    """With no `reading`, this one call is shown the whole record."""
    casefile, questions = trial.casefile, questions_of(brief)

    tools = trial.tools("research", "research")
    step = Step(key="research", role="research", agent="research")
    results = await results_for(trial, step, profile, questions, trial.case.asked)

    def found(
        question: str, status: PointStatus, draft: FindingDraft | OtherFindingDraft, facts: Facts
    ) -> Point:
        text, named, calculation = draft.finding, draft.passage_ids, draft.calculation
        if profile.short_replies:
            text = tidy_end(text, FACT_CHARS)
            named, calculation = with_sources(text, named, facts), written_out(text)
        citations = cite(trial, named)
        worked = working(calculation, text, own_sources(citations, facts))
        return Point(question=question, status=status, finding=text, citations=citations, **worked)

    def point(at: int, draft: FindingDraft, facts: Facts) -> Point:
        shown = list(facts.passages)
        if draft.point != questions[at] and draft.point in questions:
            raise Unreadable(f"Finding {LABELS[at]} must be on point {LABELS[at]}: {questions[at]}")
        if draft.status != "not_found" and casefile.record:
            if not draft.passage_ids:
                raise Unreadable("A finding with no passage must have the status not_found.")
            return found(questions[at], draft.status, draft, facts)
        # The model's own words are dropped: they may say "there is none" of a record that was read in part.
        coverage = reading.coverage if reading else coverage_after(casefile, shown)
        if coverage.whole and set(shown).issuperset(reading.found[at] if reading else ()):
            finding = _NOT_FOUND if casefile.record else _NO_RECORD
            finding += _ROWS_UNREAD * any(named.table.large for named in casefile.tables.values())
            return Point(question=questions[at], status="not_found", finding=finding, citations=[])
        finding = _NOT_ALL_SHOWN if coverage.whole else _NOT_READ
        return Point(question=questions[at], status="not_read", finding=finding, citations=[])

    def build(draft: ResearchDraft, call: Call) -> Research:
        facts = facts_at(trial, call)
        points = [point(at, finding, facts) for at, (_, finding) in enumerate(draft.findings)]
        others = draft.other_findings[:_MOST_OTHER_FINDINGS]
        points += [found(other.question, "answered", other, facts) for other in others if other.passage_ids]
        return Research(
            summary=draft.summary,
            market_context=draft.market_context,
            key_data_points=data_points(points),
            precedents=meant(draft.precedents),
            stakeholders=meant(draft.stakeholders),
            risk_landscape=meant(draft.risk_landscape),
            points=points,
        )

    key, view = "research" if reading else "research:whole", view_of(trial, brief, profile, needed=results)
    asked = list(questions)
    if profile.short_replies:
        leads = await find_leads(trial, key, view, [*questions, brief.framing.yes_or_no])
        asked = [_with_leads(casefile, view, *pair) for pair in zip(questions, leads, strict=False)]
    act = Act(
        key=key,
        role="research",
        agent="research",
        view=view,
        tables=tables_for(trial, tools, profile),
        task=f"{FIND}{guidance_for(brief, 'research', profile)}\n"
        f"Proposition: {brief.framing.matter}\n{numbered('Point', asked)}",
        draft=keyed(ResearchDraft, "findings", FindingDraft, "one for each point", len(questions)),
        most={"other_findings": _MOST_OTHER_FINDINGS},
        longest_when_short={"finding": FACT_CHARS},
        # Unless it copies each point, a small model answers with the passages in their order. Allowed to, it cites none.
        choices={f"{label}.point": [question] for label, question in zip(LABELS, questions, strict=False)},
        # Asked for a calculation, it reports that the passages give none.
        omit=["calculation" if profile.short_replies else "point"],
        filled=["passage_ids"] if profile.short_replies else [],
        output=Research,
        build=build,
        max_tokens=160 * len(questions) if profile.short_replies else 800 + 170 * len(questions),
    )
    return await perform(trial, act)


def _record_reading(trial: TrialContext, reading: Reading) -> None:
    content = f"Read {reading.coverage.passages_read:,} of {reading.coverage.passages_total:,} passages."
    trial.log.append(ev.ReadingComplete(key="reading", agent="research", content=content, data=reading))


async def _investigate(trial: TrialContext, brief: Brief) -> Research:
    casefile, profile = trial.casefile, await trial.profile("research")
    if len(sections.pinned(casefile, profile)) < len(casefile.of_origin("context")):
        message = "Your context is too long for every prompt. Each holds its start, and the rest is read like a file."
        trial.warn("research", ev.Notice(kind="exhibit", message=message))
    if sections.fits_one_prompt(casefile, profile) and not trial.log.all(ev.ReadingPlanned):
        research = await _find(trial, brief, profile, None)
        accepted = trial.log.find("act:research:whole", ev.ActAccepted)
        coverage = coverage_after(casefile, accepted.data.passage_ids if accepted else [])
        # A server may take less than its profile said. Then the record is read in sections after all.
        if coverage.passages_read == coverage.passages_total:
            _record_reading(trial, Reading(found=[], read=[], coverage=coverage))
            return research
    if not trial.log.all(ev.ReadingComplete):
        _record_reading(trial, await read_record(trial, brief, profile))
    return await _find(trial, opening_brief(trial), profile, trial.log.all(ev.ReadingComplete)[0].data)


async def research_node(state: BriefView, runtime: Runtime[TrialContext]) -> TrialState:
    trial, framing = runtime.context, state["brief"].framing
    if not trial.log.all(ev.ResearchComplete):
        step = Step(key="consult:research", role="research", agent="research")
        await consult(trial, step, f"Proposition: {framing.matter}")
        report_on_exhibits(trial)
        found = await _investigate(trial, state["brief"])
        trial.log.append(
            ev.ResearchComplete(key="research_complete", agent="research", content=found.summary, data=found)
        )
        await trial.log.flush()
    return {"brief": opening_brief(trial)}


def report_on_exhibits(trial: TrialContext) -> None:
    for exhibit in trial.casefile.exhibits:
        summary = exhibit.summary
        messages = [
            warning if summary.name in warning else f"{summary.name}: {warning}"
            for warning in summary.warnings
        ]
        if summary.withheld:
            listed = ", ".join(summary.withheld[:10]) + (" and more" if summary.withheld[10:] else "")
            messages.append(f"{summary.name} holds instructions to the court, which were withheld: {listed}.")
        for message in messages:
            trial.warn("research", ev.Notice(kind="exhibit", message=message))
