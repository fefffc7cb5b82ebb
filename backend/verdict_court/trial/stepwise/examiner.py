"""Cross-examination by rule: a small model cannot tell which claims are contested."""

from collections.abc import Sequence

from verdict_court.analysis.dependencies import load_bearing
from verdict_court.evidence.terms import terms
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Claim, Examination, Summons
from verdict_court.record.base import SIDES
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.examine import with_precedent
from verdict_court.trial.pointing import cited_ids
from verdict_court.trial.stepwise.asking import excerpt
from verdict_court.witnesses.witness import Witness

_CONTESTED_ABOVE = 0.2


def _departure(claim: Claim) -> float:
    """The share of a cited claim's words that its passages do not hold."""
    said = set(terms(claim.statement))
    return len(said - set(terms(claim.evidence))) / len(said) if claim.citations and said else 0


async def examine(
    trial: TrialContext, brief: Brief, hearing: Hearing, witnesses: Sequence[Witness]
) -> Examination:
    """Contests each side's freest wording, and confronts each side with the weightiest passage against it."""
    kinds = [witness.name for witness in witnesses]
    contested, questions = [], {}
    load = load_bearing(hearing)
    for side, other in zip(SIDES, reversed(SIDES), strict=True):
        claim = max(hearing.arguments[side].claims, key=lambda c: (_departure(c), load.get(c.id, 0)))
        if kinds and _departure(claim) > _CONTESTED_ABOVE:
            wanted = "data" if figures_in(claim.statement) else "fact"
            kind = wanted if wanted in kinds else kinds[0]
            issue = "Does the record bear this claim out, or does it go beyond its passage?"
            contested.append(Summons(claim_id=claim.id, witness_type=kind, issue=issue))
        against = [citation for claim in hearing.arguments[other].claims for citation in claim.citations]
        if against:
            questions[side] = f"What is your answer to this passage? {excerpt(against[0].quote)}"
    examination = Examination(contested=with_precedent(trial, hearing, contested, kinds), questions=questions)
    step = Step(key="examination", role="examiner", agent="judge")
    return submit(trial, step, examination, cited_ids(hearing.claims))
