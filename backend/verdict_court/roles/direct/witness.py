"""A witness searches the whole record itself, and finds on one claim."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from verdict_court.harness.act import Act, perform
from verdict_court.harness.court import Court
from verdict_court.harness.replies import Draft, Id, Label
from verdict_court.record.acts import Claim, Finding, Summons, Testimony
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Brief
from verdict_court.roles.blind import without_preference
from verdict_court.roles.direct.common import RULES, methods
from verdict_court.roles.pointing import cite, cited_ids, show, working
from verdict_court.witnesses.witness import Witness

TESTIFY = f"""\
You are a neutral {{name}} witness. {{method}}{{methods}}
If passages conflict, cite both and say so. {RULES}"""


class TestimonyDraft(Draft):
    passage_ids: list[Id] = Field(description="the passages behind your finding")
    calculation: str = Field(description="empty, or arithmetic on the cited figures")
    resolution: str = Field(description="what the passages show, at most 50 words")
    finding: Annotated[Finding, Label] = Field(
        description="sustained if the passages show the claim, overruled if they contradict it, else inconclusive"
    )
    confidence: Score = Field(description="0 to 1")


def passages_for(court: Court, witness: Witness, summons: Summons, claim: Claim) -> list[Passage]:
    """Searching with the cited text finds the other passages that give the same figure differently."""
    queries = [f"{claim.statement} {witness.search_words}", summons.issue, claim.evidence]
    tools = court.tools("witness", f"witness_{witness.name}", witness.tools)
    found = tools.search(queries, court.settings.evidence_tokens // 3, first=cited_ids([claim])[:4])
    return without_preference(court, found)


def testimony_from(court: Court, witness: Witness, claim: Claim, draft: TestimonyDraft) -> Testimony:
    citations = cite(court, draft.passage_ids)
    calculation = draft.calculation if "calculator" in witness.tools else ""
    return Testimony(
        claim_id=claim.id,
        witness_type=witness.name,
        verdict_on_claim=draft.finding,
        resolution=draft.resolution,
        citations=citations,
        confidence=draft.confidence,
        calculation=working(calculation, draft.resolution, citations),
    )


async def testify(court: Court, brief: Brief, witness: Witness, summons: Summons, claim: Claim) -> Testimony:
    agent = f"witness_{witness.name}"
    tools = court.tools("witness", agent, witness.tools)
    recomputed = ""
    if claim.calculation and "calculator" in witness.tools:
        recomputed = (
            f"\nCalculator: {claim.calculation} = {tools.calculate(claim.calculation, claim.citations)}"
        )

    def prompt(passages: Sequence[Passage]) -> str:
        return f"{show(passages)}\nClaim: {claim.statement}{recomputed}\nTo settle: {summons.issue}"

    def build(draft: TestimonyDraft, call: Call) -> Testimony:
        return testimony_from(court, witness, claim, draft)

    act = Act(
        key=f"testimony:{claim.id}",
        role="witness",
        agent=agent,
        system=TESTIFY.format(name=witness.name, method=witness.method, methods=methods(brief, "witness")),
        prompt=prompt,
        passages=passages_for(court, witness, summons, claim),
        draft=TestimonyDraft,
        output=Testimony,
        build=build,
        max_tokens=500,
        temperature=0.1,
    )
    testimony = await perform(court, act)
    if testimony.calculation:
        tools.calculate(testimony.calculation, testimony.citations)
    return testimony
