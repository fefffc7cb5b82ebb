"""Examine: the judge names the contested claims, and asks each side one question."""

from collections.abc import Sequence
from typing import Annotated, Literal

from langgraph.runtime import Runtime
from langgraph.types import Send
from pydantic import Field

from verdict_court.analysis.dependencies import carried, common_ground, load_bearing
from verdict_court.guards.procedure import MAX_WITNESSES
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument, Examination, Summons
from verdict_court.record.base import SIDES, Side
from verdict_court.record.calls import Call
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.record.result import hearing_of
from verdict_court.ruling.summonses import PLAIN_ISSUE, after_checks
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, Unreadable, detail
from verdict_court.trial.blind import Blindfold
from verdict_court.trial.brief import opening_brief, view_of
from verdict_court.trial.prompts import cited_ids, guidance_for
from verdict_court.trial.state import (
    AnswerView,
    ExaminerView,
    Plea,
    SummonerView,
    TrialState,
    WitnessView,
    stop_on_failure,
)

_PRECEDENT = "precedent"


def with_precedent(
    trial: TrialContext, hearing: Hearing, contested: Sequence[Summons], kinds: Sequence[str]
) -> list[Summons]:
    """Only the precedent witness reads earlier trials, so it is called if their owner has filed them."""
    filed = any(exhibit.origin == _PRECEDENT for exhibit in trial.case.exhibits)
    if (
        not filed
        or not hearing.claims
        or _PRECEDENT not in kinds
        or any(summons.witness_type == _PRECEDENT for summons in contested)
    ):
        return list(contested)
    kept, load = list(contested[: MAX_WITNESSES - 1]), load_bearing(hearing)
    free = [claim.id for claim in hearing.claims if all(summons.claim_id != claim.id for summons in kept)]
    if not free:
        kept, free = kept[:-1], [kept[-1].claim_id]
    issue = "Do the outcomes of earlier trials bear this claim out?"
    return [*kept, Summons(claim_id=max(free, key=load.__getitem__), witness_type=_PRECEDENT, issue=issue)]


EXAMINE = """\
You are the judge, and cross-examine two sides who have not seen each other. Name the claims that are contested \
and that the decision turns on, and call a witness for each. Prefer those that others rest on, those that read one \
passage in two ways, and any that says something is absent. Name none if nothing is in dispute. \
Witnesses: {witnesses}.
Then ask each side one question about its weakest point, which the passages can answer. Use your own words: never \
repeat or mention the other side's claims."""


class SummonsDraft(Draft):
    claim_id: Id
    witness_type: Annotated[str, Label]
    issue: str = detail(PLAIN_ISSUE, "what the witness must settle, in one sentence")


class ExaminationDraft(Draft):
    contested: list[SummonsDraft] = Field(description="0 to {witnesses} claims")
    question_for_side_a: str = Field(description="one short sentence")
    question_for_side_b: str = Field(description="one short sentence")


def _dependencies(hearing: Hearing, blindfold: Blindfold) -> str:
    lines = [
        f"\nIf {blindfold.label(name)} falls, so does {', '.join(map(blindfold.label, others))}."
        for name, others in carried(hearing).items()
        if others
    ]
    lines += [
        f"\nBoth sides cite {ground.passage_id}: {', '.join(map(blindfold.label, ground.claim_ids))}."
        for ground in common_ground(hearing)
    ]
    return "".join(lines)


async def examine(trial: TrialContext, brief: Brief, hearing: Hearing) -> Examination:
    blindfold = Blindfold(hearing, SIDES, trial.casefile.get(cited_ids(hearing.claims)), checked=False)
    kinds, profile = [witness.name for witness in trial.witnesses], await trial.profile("examiner")
    witnesses = "; ".join(f"{witness.name}, for {witness.when}" for witness in trial.witnesses)

    def build(draft: ExaminationDraft, call: Call) -> Examination:
        if any(summons.witness_type not in kinds for summons in draft.contested):
            raise Unreadable(f"witness_type must be one of {', '.join(kinds)}.")
        contested = [
            Summons(
                claim_id=blindfold.claim_id(s.claim_id),
                witness_type=s.witness_type,
                issue=blindfold.reveal(s.issue),
            )
            for s in draft.contested
        ]
        return Examination(
            contested=with_precedent(trial, hearing, contested, kinds),
            questions={
                side: blindfold.reveal(question)
                for side, question in zip(
                    SIDES, (draft.question_for_side_a, draft.question_for_side_b), strict=True
                )
                if question and hearing.arguments[side].claims
            },
        )

    act = Act(
        key="examination",
        role="examiner",
        agent="judge",
        view=view_of(trial, brief, profile, needed=cited_ids(hearing.claims), minor=True),
        task=f"Proposition: {brief.framing.proposition}\n{blindfold.show()}{_dependencies(hearing, blindfold)}\n"
        f"{EXAMINE.format(witnesses=witnesses)}{guidance_for(brief, 'examiner', profile)}",
        draft=ExaminationDraft,
        choices={"claim_id": blindfold.standing, "witness_type": kinds},
        most={"contested": min(profile.witnesses, len(blindfold.standing))},
        output=Examination,
        build=build,
        max_tokens=350,
    )
    return await perform(trial, act)


def _arguments(pleas: Sequence[Plea], matter: Brief) -> dict[Side, Argument]:
    own = {plea.argument.agent: plea.argument for plea in pleas if plea.option == matter.option}
    return {side: own[side] for side in SIDES}


async def examine_node(state: ExaminerView, runtime: Runtime[TrialContext]) -> TrialState:
    stop_on_failure(state["failures"])
    trial = runtime.context
    trial.log.append(ev.StepStarted(event_type="judge_start", key="judge_start", agent="judge"))
    examining = (
        examine(trial.about(matter.option), matter, Hearing(arguments=_arguments(state["pleas"], matter)))
        for matter in state["brief"].matters
    )
    try:
        outcome: TrialState = {"examinations": await all_settled(*examining)}
    except Mistrial as error:
        outcome = {"failures": [error.failure]}
    await trial.log.flush()
    return outcome


def _as_checked(trial: TrialContext) -> Hearing:
    """A resumed trial's record also holds what came later."""
    kinds = (ev.ArgumentComplete, ev.AbsenceChecked, ev.FactChecked)
    return hearing_of([event for event in trial.log.events if isinstance(event, kinds)])


async def summon_node(state: SummonerView, runtime: Runtime[TrialContext]) -> TrialState:
    """The checks enter the record only now, so that the judge's guards saw the claims as the judge did."""
    stop_on_failure(state["failures"])
    trial, standing, examinations = runtime.context, [], []
    for checks in state["checks"]:
        log, agent = trial.about(checks.option).log, "witness_fact"
        for found in checks.absences:
            log.append(
                ev.AbsenceChecked(
                    key=f"absence:{found.claim_id}", agent=agent, content=found.finding, data=found
                )
            )
        for fact in checks.facts:
            log.append(
                ev.FactChecked(key=f"fact:{fact.subject}", agent=agent, content=fact.reason, data=fact)
            )
    for matter, asked in zip(state["brief"].matters, state["examinations"], strict=True):
        part = trial.about(matter.option)
        hearing = _as_checked(part)
        examination = after_checks(asked, hearing)
        content = f"Contested claims: {len(examination.contested)}."
        part.log.append(
            ev.ExaminationComplete(key="examination", agent="judge", content=content, data=examination)
        )
        standing += [Plea(option=matter.option, argument=argument) for argument in hearing.arguments.values()]
        examinations.append(examination)
    await trial.log.flush()
    return {"brief": opening_brief(trial), "standing": standing, "examinations": examinations}


def summon(state: TrialState) -> list[Send] | Literal["gate"]:
    """`input_schema` does not filter a `Send`, so each payload holds only what its node may see."""
    sends = []
    for brief, examination in zip(state["brief"].matters, state["examinations"], strict=True):
        arguments = _arguments(state["standing"], brief)
        claims = {claim.id: claim for argument in arguments.values() for claim in argument.claims}
        sends += [
            Send("witness", WitnessView(brief=brief, summons=summons, claim=claims[summons.claim_id]))
            for summons in examination.contested
        ]
        sends += [
            Send("answer", AnswerView(brief=brief, argument=arguments[side], question=question))
            for side, question in examination.questions.items()
        ]
    return sends or "gate"
