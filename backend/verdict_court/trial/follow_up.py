"""A question after the ruling, answered from the record."""

from itertools import groupby

from pydantic import Field

from verdict_court.record.acts import FollowUp, Verdict
from verdict_court.record.comparison import Comparison
from verdict_court.record.events import ComparisonComplete, SynthesisComplete
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.record.reading import Coverage
from verdict_court.runtime import sections
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Id, Querying, detail
from verdict_court.runtime.view import View
from verdict_court.trial.brief import view_of
from verdict_court.trial.plan import describe_ruling
from verdict_court.trial.prompts import (
    CALCULATION,
    TARGETS,
    Calculation,
    cite,
    ids_of,
    meant,
    working_on_record,
)
from verdict_court.trial.query import results_for, tables_for
from verdict_court.trial.read import read_again

FOLLOW_UP = """\
You answer a follow-up question about a finished trial, from its record alone. If the record does not say, say \
so. Do not change the ruling."""
_ALL_READ = "All of the record has now been read for this question, and what bears on it is shown."
_PART_READ = "Not all of the record could be read for this question, so do not say that it lacks something."
_STANDING = {True: "sustained", False: "overruled", None: "unexamined"}


class FollowUpDraft(Querying):
    passage_ids: list[Id] = Field(description="the passages behind the answer")
    calculation: Calculation = Field("", description=CALCULATION)
    answer: str = Field(description="at most 150 words")
    targets: list[str] = detail([], f"usually empty; {TARGETS}")
    settled: bool = Field(True, description="false if the rest of the record must be read to answer it")

    @property
    def search(self) -> str:
        return "" if self.settled and self.passage_ids else "the question"


def _ranking(comparison: Comparison) -> str:
    tiers = groupby(comparison.standings, key=lambda standing: standing.place)
    order = " > ".join(" = ".join(standing.name for standing in tier) for _, tier in tiers)
    claims = (f"P{s.option}.x and D{s.option}.x are about {s.name}" for s in comparison.standings if s.option)
    return f"Ranking, best first: {order}. Claims {'; '.join(claims)}."


async def follow_up(
    trial: TrialContext, brief: Brief, hearing: Hearing, verdict: Verdict, question: str
) -> FollowUp:
    profile, tools = await trial.profile("synthesis"), trial.tools("synthesis", "synthesis")
    results = await results_for(
        trial, Step(key="follow_up", role="synthesis", agent="synthesis"), profile, [question]
    )
    view = view_of(trial, brief, profile, tools, [*results, *ids_of(verdict.citations)], [question])
    coverage: Coverage | None = None

    async def read_for_it(shown: View, words: str) -> View:
        nonlocal coverage
        reading = await read_again(trial, brief, "follow_up", [question], sections.READING_SECONDS)
        found = within(trial.casefile.get(reading.found[0]), profile.evidence_tokens // 2)
        coverage = reading.coverage
        return shown.adding(found, _ALL_READ if coverage.whole else _PART_READ)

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
        view=view,
        task="\n".join([*record, FOLLOW_UP, f"Question: {question}"]),
        omit=["settled"] if view.whole else [],
        search=read_for_it,
        tables=tables_for(trial, tools, profile),
        draft=FollowUpDraft,
        output=FollowUp,
        build=lambda draft, call: FollowUp(
            question=question,
            answer=draft.answer,
            citations=cite(trial, draft.passage_ids),
            targets=meant(draft.targets),
            coverage=coverage,
            **working_on_record(trial, call, draft.calculation, draft.answer),
        ),
        max_tokens=550,
    )
    return await perform(trial, act)
