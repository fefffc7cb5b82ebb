"""Plan: an answer to each surviving objection, dated actions, and tripwires."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.analysis.plan import synthesis_of
from verdict_court.domains.audiences import AUDIENCES
from verdict_court.record import events as ev
from verdict_court.record.acts import Action, Plan, Response, Tripwire, Verdict
from verdict_court.record.calls import Call
from verdict_court.record.events import AnalysisComplete
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.record.result import hearing_of, ruled_on
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Id
from verdict_court.trial.choice import method_of
from verdict_court.trial.pointing import cited_ids, show
from verdict_court.trial.prompts import RULES, methods, topic_queries
from verdict_court.trial.state import SynthesisView, TrialState

Days = Annotated[int, Field(ge=0, le=3650, description="days from today")]

PLAN = f"""\
You write the plan that follows a ruling, for {{audience}}. {{task}} You may propose targets, worded as \
targets. Good steps in this field: {{examples}}.{{methods}}
{RULES}"""
_TASKS = {
    "proceed": "Improve the proposal so that it survives the objections.",
    "conditional": "Improve the proposal, and make its conditions the first actions.",
    "reject": "The proposal was rejected: give the better course, and what would reopen the matter.",
    "undecided": "The court could not decide: plan how to find out, cheapest check first. Do not pick a side.",
}


class ResponseDraft(Draft):
    claim_id: Id
    response: str = Field(description="how the plan deals with it, at most 35 words")


class ActionDraft(Draft):
    action: str = Field(description="who does what")
    due_in_days: Days


class TripwireDraft(Draft):
    signal: str = Field(description="a measurable sign that the decision is going wrong, with its threshold")
    response: str = Field(description="what to do then")
    check_in_days: Days


class PlanDraft(Draft):
    improved_idea: str = Field(description="the course to take, at most 100 words")
    responses: list[ResponseDraft] = Field(description="one for each objection")
    actions: list[ActionDraft] = Field(description="3 to 5", json_schema_extra={"minItems": 1})
    tripwires: list[TripwireDraft] = Field(description="2 or 3", json_schema_extra={"minItems": 1})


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
    found = trial.tools("synthesis", "synthesis").search(
        topic_queries(brief), trial.settings.evidence_tokens // 3, cited
    )
    analysis = trial.log.all(AnalysisComplete)[0].data

    def prompt(passages: Sequence[Passage]) -> str:
        lines = [show(passages), describe_ruling(brief, verdict)]
        lines += [f"In favour: {claim.statement}" for claim in support]
        lines += [f"Objection {claim.id}: {claim.statement}" for claim in objections.values()]
        lines += [f"Be ready for this: {contingency}" for contingency in analysis.contingencies]
        return "\n".join(lines)

    def build(draft: PlanDraft, call: Call) -> Plan:
        answers = {item.claim_id: item.response for item in draft.responses if item.response}
        return Plan(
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

    act = Act(
        key="plan",
        role="synthesis",
        agent="synthesis",
        system=PLAN.format(
            audience=AUDIENCES[brief.output_format].style,
            task=_TASKS[verdict.ruling],
            examples="; ".join(brief.guidance.domain.plan_examples),
            methods=methods(brief, "synthesis"),
        ),
        prompt=prompt,
        passages=found,
        draft=PlanDraft,
        choices={"claim_id": list(objections)},
        output=Plan,
        build=build,
        max_tokens=1_300,
        temperature=0.4,
    )
    return await perform(trial, act)


async def synthesis_node(state: SynthesisView, runtime: Runtime[TrialContext]) -> TrialState:
    trial, brief, verdict = runtime.context, state["brief"], state["verdict"]
    log = trial.log
    log.append(ev.StepStarted(event_type="synthesis_start", key="synthesis_start", agent="synthesis"))
    hearing, method = hearing_of(ruled_on(log.events)), await method_of(trial, "synthesis")
    plan = await method.plan(trial.about(brief.option), brief, hearing, verdict)
    written = synthesis_of(plan, hearing, verdict, log.all(ev.AnalysisComplete)[0].data)
    log.append(
        ev.SynthesisComplete(key="synthesis", agent="synthesis", content=plan.improved_idea, data=written)
    )
    await log.flush()
    return {}
