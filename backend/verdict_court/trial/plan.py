"""Plan: an answer to each surviving objection, dated actions, and tripwires."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.analysis.plan import synthesis_of
from verdict_court.domains.audiences import AUDIENCES
from verdict_court.guards.figures import unsourced
from verdict_court.guards.prose import sentences_of
from verdict_court.guards.sourced import Sources, record_sources
from verdict_court.record import events as ev
from verdict_court.record.acts import Action, Plan, Response, Tripwire, Verdict
from verdict_court.record.calls import Call
from verdict_court.record.events import AnalysisComplete
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.record.result import hearing_of, ruled_on
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.casefile import in_turn
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Id, detail
from verdict_court.runtime.sections import fits_one_prompt
from verdict_court.trial.brief import view_of
from verdict_court.trial.prompts import TARGETS, cited_ids, facts_at, guidance_for
from verdict_court.trial.read import SECOND_READING_SECONDS, read_again
from verdict_court.trial.state import SynthesisView, TrialState

_MOST_HELD = 20
Days = Annotated[int, Field(ge=0, le=3650, description="days from today")]

PLAN = """\
You write the plan that follows the ruling, for {audience}. {task} Never ask anyone to find out or obtain what the \
passages or findings already give.{examples}"""
_TASKS = {
    "proceed": "Improve the proposal so that it survives the objections.",
    "conditional": "Improve the proposal, and make its conditions the first actions.",
    "reject": "The proposal was rejected: give the better course, and what would reopen the matter.",
    "undecided": "The court could not decide: plan how to find out, cheapest check first. Do not pick a side.",
}


class ResponseDraft(Draft):
    claim_id: Id
    response: str = Field(description="how the plan deals with it, at most {words} words")


class ActionDraft(Draft):
    action: str = Field(description="who does what")
    due_in_days: Days


class TripwireDraft(Draft):
    signal: str = Field(description="a measurable sign that the decision is going wrong, with its threshold")
    response: str = Field(description="what to do then")
    check_in_days: Days


class PlanDraft(Draft):
    improved_idea: str = Field(description="the course to take, at most {long_words} words")
    responses: list[ResponseDraft] = Field(description="one for each objection")
    actions: list[ActionDraft] = Field(
        description="up to {claims}, the first steps", json_schema_extra={"minItems": 1}
    )
    tripwires: list[TripwireDraft] = Field(description="the surest few", json_schema_extra={"minItems": 1})
    targets: list[str] = detail([], TARGETS)


def _targets(plan: Plan, listed: Sequence[str], sources: Sources, unasked: bool) -> list[str]:
    """The figures that are not from the record, and that the plan lists as targets or has in a target's place.

    A tripwire's signal is such a place, and so is a count or a period in an action.
    With `unasked`, nobody was asked for the list, so any period and any figure in an action is taken for one.
    """
    return list(
        dict.fromkeys(
            f"{figure.text} {figure.period}{'s' * (figure.text != '1')}" if figure.period else figure.text
            for sentence in sentences_of(plan)
            for figure in sources.missing(sentence.text)
            if sentence.mood == "target"
            or (sentence.mood == "order" and (unasked or not figure.is_amount))
            or (unasked and figure.period)
            or not unsourced(figure.text, listed)
        )
    )


def describe_ruling(brief: Brief, verdict: Verdict) -> str:
    lines = [f"Proposition: {brief.framing.proposition}", f"Ruling: {verdict.ruling}. {verdict.reasoning}"]
    lines += [f"The alternative: {brief.framing.opposite}"] if brief.option else []
    lines += [f"Condition: {condition}" for condition in verdict.conditions]
    lines += [f"To find out: {fact}" for fact in verdict.missing]
    return "\n".join(lines)


async def plan(trial: TrialContext, brief: Brief, hearing: Hearing, verdict: Verdict) -> Plan:
    objections = {claim.id: claim for claim in hearing.objections}
    support = [claim for claim in hearing.arguments["prosecutor"].claims if claim.verified is not False]
    cited = [*(citation.passage_id for citation in verdict.citations), *cited_ids(hearing.claims)]
    profile, tools = await trial.profile("synthesis"), trial.tools("synthesis", "synthesis")
    held: list[str] = []
    if verdict.missing and not fits_one_prompt(trial.casefile, profile):
        # The votes saw a part of the record, and what they miss may be in the rest.
        reading = await read_again(
            trial, brief, "plan", verdict.missing, SECOND_READING_SECONDS, whole_or_none=True
        )
        held = list(in_turn(reading.found))[:_MOST_HELD]
    view = view_of(
        trial, brief, profile, tools, [*held, *cited], [*verdict.missing, *verdict.conditions], minor=True
    )
    examples = "; ".join(brief.guidance.domain.plan_examples)
    instructions = PLAN.format(
        audience=AUDIENCES[brief.output_format].style,
        task=_TASKS[verdict.ruling],
        examples="" if profile.short_replies else f" Good steps in this field: {examples}.",
    )
    lines = [describe_ruling(brief, verdict)]
    lines += [f"In favour: {claim.statement} {claim.inference}".strip() for claim in support]
    lines += [
        f"Objection {claim.id}: {claim.statement} {claim.inference}".strip() for claim in objections.values()
    ]
    lines += [f"Be ready for this: {risk}" for risk in trial.log.all(AnalysisComplete)[0].data.contingencies]
    lines.append(instructions + guidance_for(brief, "synthesis", profile))

    def build(draft: PlanDraft, call: Call) -> Plan:
        answers = {item.claim_id: item.response for item in draft.responses if item.response}
        made = Plan(
            improved_idea=draft.improved_idea,
            responses=[
                Response(claim_id=name, objection=claim.statement, response=answers[name])
                for name, claim in objections.items()
                if name in answers
            ],
            actions=[
                Action(action=item.action, due=trial.today + timedelta(item.due_in_days))
                for item in sorted(draft.actions, key=lambda item: item.due_in_days)
            ],
            tripwires=[
                Tripwire(
                    signal=item.signal,
                    response=item.response,
                    check_on=trial.today + timedelta(item.check_in_days),
                )
                for item in draft.tripwires
            ],
        )
        sources = record_sources(facts_at(trial, call))
        return made.model_copy(
            update={"targets": _targets(made, draft.targets, sources, profile.short_replies)}
        )

    act = Act(
        key="plan",
        role="synthesis",
        agent="synthesis",
        view=view,
        task="\n".join(lines),
        draft=PlanDraft,
        choices={"claim_id": list(objections)},
        most={"actions": profile.claims, "tripwires": profile.witnesses, "responses": len(objections)},
        output=Plan,
        build=build,
        max_tokens=(250 if profile.short_replies else 280) * profile.claims,
        temperature=0.4,
    )
    return await perform(trial, act)


async def synthesis_node(state: SynthesisView, runtime: Runtime[TrialContext]) -> TrialState:
    trial, brief, verdict = runtime.context, state["brief"], state["verdict"]
    log = trial.log
    log.append(ev.StepStarted(event_type="synthesis_start", key="synthesis_start", agent="synthesis"))
    hearing = hearing_of(ruled_on(log.events))
    made = await plan(trial.about(brief.option), brief, hearing, verdict)
    written = synthesis_of(made, hearing, verdict, log.all(ev.AnalysisComplete)[0].data)
    log.append(
        ev.SynthesisComplete(key="synthesis", agent="synthesis", content=made.improved_idea, data=written)
    )
    await log.flush()
    return {}
