"""Read: the exhibits, and the neutral research package."""

from langgraph.runtime import Runtime
from pydantic import Field

from verdict_court.record import events as ev
from verdict_court.record.acts import Research
from verdict_court.record.calls import Call
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id
from verdict_court.trial.blind import without_preference
from verdict_court.trial.briefing import opening_brief
from verdict_court.trial.choice import method_of
from verdict_court.trial.consult import consult
from verdict_court.trial.frame import search_web, settle_framing
from verdict_court.trial.pointing import show
from verdict_court.trial.prompts import RULES, meant, methods, topic_queries
from verdict_court.trial.state import ResearchView, TrialState

RESEARCH = f"""\
You write the neutral research package for a decision. Take no side and recommend nothing. Report what the \
passages say, and note where they conflict. Leave a list empty if you have nothing for it. Never mention \
yourself. {RULES}"""


class DataPointDraft(Draft):
    passage_id: Id
    fact: str = Field(description="what that passage says, in one short sentence")


class ResearchDraft(Draft):
    summary: str = Field(description="what is to be decided and what is known, in 2 or 3 sentences")
    market_context: str = Field(description="the setting, in 1 or 2 sentences")
    key_data_points: list[DataPointDraft] = Field(description="up to 6; none without passages")
    precedents: list[str] = Field(description="up to 2 comparable cases from the passages")
    stakeholders: list[str] = Field(description="up to 4, a few words each")
    risk_landscape: list[str] = Field(description="up to 4 short risks, of acting and of not acting")


def _package(draft: ResearchDraft, call: Call) -> Research:
    points = [f"{point.fact.rstrip('.。')} [{point.passage_id}]." for point in draft.key_data_points]
    # With no passages, a data point has no source to name.
    fields = dict(draft) | {"key_data_points": points if call.passage_ids else []}
    return Research.model_validate(
        {name: meant(v) if isinstance(v, list) else v for name, v in fields.items()}
    )


async def research(trial: TrialContext, brief: Brief) -> Research:
    matter = " ".join([brief.framing.proposition, *brief.framing.options])
    queries = [*topic_queries(brief), *brief.framing.options]
    found = trial.tools("research", "research").search(queries, trial.settings.evidence_tokens)
    act = Act(
        key="research",
        role="research",
        agent="research",
        system=RESEARCH + methods(brief, "research"),
        prompt=lambda passages: f"{show(passages)}\nProposition: {matter}",
        passages=without_preference(trial, found),
        draft=ResearchDraft,
        output=Research,
        build=_package,
        max_tokens=900,
    )
    return await perform(trial, act)


async def research_node(state: ResearchView, runtime: Runtime[TrialContext]) -> TrialState:
    trial = runtime.context
    trial.log.append(ev.StepStarted(event_type="research_start", key="research_start", agent="research"))
    await all_settled(settle_framing(trial), search_web(trial))
    brief = opening_brief(trial)
    matter = " ".join([brief.framing.proposition, *brief.framing.options])
    step = Step(key="consult:research", role="research", agent="research")
    await consult(trial, trial.sources, step, f"Proposition: {matter}")
    report_on_exhibits(trial)
    package = await (await method_of(trial, "research")).research(trial, brief)
    trial.log.append(
        ev.ResearchComplete(key="research_complete", agent="research", content=package.summary, data=package)
    )
    await trial.log.flush()
    return {"brief": brief, "research": package}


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
