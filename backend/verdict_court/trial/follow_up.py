"""A question after the ruling, answered from the record."""

from itertools import groupby

from pydantic import Field

from verdict_court.record.acts import FollowUp, Verdict
from verdict_court.record.comparison import Comparison
from verdict_court.record.events import ComparisonComplete, SynthesisComplete
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Id
from verdict_court.trial.plan import describe_ruling
from verdict_court.trial.pointing import cite, show
from verdict_court.trial.prompts import RULES

FOLLOW_UP = f"""\
You answer a follow-up question about a finished trial, from its record alone. If the record does not say, say \
so. Do not change the ruling. {RULES.replace("proposition's", "question's")}"""
_STANDING = {True: "sustained", False: "overruled", None: "unexamined"}


class FollowUpDraft(Draft):
    passage_ids: list[Id] = Field(description="the passages behind the answer")
    answer: str = Field(description="at most 150 words")


def _ranking(comparison: Comparison) -> str:
    tiers = groupby(comparison.standings, key=lambda standing: standing.place)
    order = " > ".join(" = ".join(standing.name for standing in tier) for _, tier in tiers)
    claims = (f"P{s.option}.x and D{s.option}.x are about {s.name}" for s in comparison.standings if s.option)
    return f"Ranking, best first: {order}. Claims {'; '.join(claims)}."


async def follow_up(
    trial: TrialContext, brief: Brief, hearing: Hearing, verdict: Verdict, question: str
) -> FollowUp:
    cited = [citation.passage_id for citation in verdict.citations]
    found = trial.tools("synthesis", "synthesis").search(
        [question], trial.settings.evidence_tokens, cited[:6]
    )
    record = [describe_ruling(brief, verdict)]
    record += [
        f"{claim.id} ({claim.basis}, {_STANDING[claim.verified]}): {claim.statement}"
        for claim in hearing.claims
    ]
    record += [f"Witness on {report.claim_id}: {report.resolution}" for report in hearing.testimony]
    record += [f"Dissent. {line}" for line in verdict.dissent]
    record += [f"Plan: {line}" for event in trial.log.all(SynthesisComplete) for line in event.data.lines]
    record += [_ranking(event.data) for event in trial.log.all(ComparisonComplete)]
    act = Act(
        key="follow_up",
        role="synthesis",
        agent="synthesis",
        system=FOLLOW_UP,
        prompt=lambda passages: "\n".join([show(passages), *record, f"Question: {question}"]),
        passages=found,
        draft=FollowUpDraft,
        output=FollowUp,
        build=lambda draft, call: FollowUp(
            question=question, answer=draft.answer, citations=cite(trial, draft.passage_ids)
        ),
        max_tokens=700,
    )
    return await perform(trial, act)
