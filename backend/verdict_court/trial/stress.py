"""Votes again on a finished trial, under one change at a time."""

import asyncio
from collections.abc import Collection, Mapping, Sequence

from verdict_court.analysis.dependencies import carried, passages_of
from verdict_court.record.acts import Choice, Verdict, Vote
from verdict_court.record.base import SIDES
from verdict_court.record.errors import Mistrial, asked_again
from verdict_court.record.exhibits import Citation
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import hearing_of
from verdict_court.record.stress import Probe, Stress
from verdict_court.ruling.tally import majority, tally
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.trial.brief import brief_of
from verdict_court.trial.vote import take_votes

_TURNED: Mapping[Choice, Choice] = {
    "proposition": "opposite",
    "opposite": "proposition",
    "insufficient": "insufficient",
}
# More at once would only queue at a slow model or a quota, and time out there.
_AT_ONCE = 3
_OTHER_SIDE = dict(zip(SIDES, reversed(SIDES), strict=True))


def _planned(trial: TrialContext, hearing: Hearing, verdict: Verdict) -> list[Probe]:
    statements = {claim.id: claim.statement for claim in hearing.claims}
    key_claims = verdict.key_claim_ids or [
        claim.id for argument in hearing.arguments.values() for claim in argument.claims[:1]
    ]
    return [
        Probe(change="unchanged", target=None, label="With nothing changed"),
        Probe(change="opposite", target=None, label="With the question asked the opposite way"),
        *(Probe(change="without_claim", target=n, label=f"Without {n}: {statements[n]}") for n in key_claims),
        *(
            Probe(change="without_exhibit", target=item.summary.id, label=f"Without {item.summary.name}")
            for item in trial.casefile.exhibits
            if not item.document.query
        ),
    ]


def _without(hearing: Hearing, claim_ids: Collection[str], passage_ids: Collection[str]) -> Hearing:
    """Takes out all that would carry these claims or passages to the judge."""

    def tainted(citations: Sequence[Citation]) -> bool:
        return any(citation.passage_id in passage_ids for citation in citations)

    gone = {claim.id for claim in hearing.claims if claim.id in claim_ids or tainted(claim.citations)}
    testimony = [r for r in hearing.testimony if r.claim_id not in gone and not tainted(r.citations)]
    heard = {report.claim_id for report in testimony}
    arguments = {
        side: argument.model_copy(
            update={
                "claims": [
                    claim if claim.id in heard else claim.model_copy(update={"verified": None})
                    for claim in argument.claims
                    if claim.id not in gone
                ]
            }
        )
        for side, argument in hearing.arguments.items()
    }
    answers = [a for a in hearing.answers if gone.isdisjoint(a.claim_ids) and not tainted(a.citations)]
    absences = [check for check in hearing.absences if not tainted(check.citations)]
    return hearing.model_copy(
        update={"arguments": arguments, "testimony": testimony, "answers": answers, "absences": absences}
    )


def _removed(trial: TrialContext, hearing: Hearing, probe: Probe) -> tuple[set[str], set[str]]:
    """The claims and the passages. A claim takes its passages along, since the judge would read it there."""
    if probe.change == "without_claim" and probe.target:
        passages = {
            name for claim in hearing.claims if claim.id == probe.target for name in passages_of(claim)
        }
        return {probe.target, *carried(hearing)[probe.target]}, passages
    return set(), {
        name
        for name, passage in trial.casefile.passages.items()
        if probe.target in (passage.exhibit_id, *(passage.query.exhibits if passage.query else ()))
    }


async def _opposite_votes(trial: TrialContext, hearing: Hearing) -> list[Vote]:
    """The sides change roles, and the judge is asked outright whether the opposite is right."""
    brief = brief_of(trial)
    framing = brief.framing.restated(brief.framing.opposite, brief.framing.proposition)
    turned = hearing.model_copy(
        update={
            "arguments": {
                side: hearing.arguments[other].model_copy(update={"agent": side})
                for side, other in _OTHER_SIDE.items()
            },
            "answers": [
                answer.model_copy(update={"agent": _OTHER_SIDE[answer.agent]}) for answer in hearing.answers
            ],
            "note": f"{hearing.note or ''} The question is whether this is right: {framing.proposition}".strip(),
        }
    )
    return [
        vote.model_copy(
            update={
                "choice": _TURNED[vote.choice],
                "probability": round(1 - vote.probability, 4),
                "order": "against_first" if vote.order == "for_first" else "for_first",
            }
        )
        for vote in await take_votes(trial, brief.model_copy(update={"framing": framing}), turned)
    ]


def _stance(votes: Sequence[Vote]) -> Choice:
    return majority(votes) or "insufficient"


async def _run(whole: TrialContext, hearing: Hearing, verdict: Verdict, probe: Probe) -> Probe:
    claim_ids, passage_ids = _removed(whole, hearing, probe)
    trial = whole.aside(f"{probe.change}:{probe.target}/", whole.casefile.without(passage_ids))
    hearing = _without(hearing, claim_ids, passage_ids)
    try:
        if probe.change == "opposite":
            votes = await _opposite_votes(trial, hearing)
        else:
            votes = await take_votes(trial, brief_of(trial), hearing)
    except Mistrial as error:
        return probe.model_copy(
            update={"failure": f"{error.failure.cause} {asked_again(error.failure).remedy}"}
        )
    again = tally(verdict.decision_id, votes, hearing, [])
    flipped = _stance(votes) != _stance(verdict.votes)
    return probe.model_copy(
        update={"ruling": again.ruling, "probability": again.probability, "votes": votes, "flipped": flipped}
    )


async def stress(trial: TrialContext, verdict: Verdict, earlier: Stress | None) -> Stress:
    """Votes that `earlier` already holds are not taken again."""
    hearing = hearing_of(trial.log.events)
    done = {
        (probe.change, probe.target): probe for probe in (earlier.probes if earlier else ()) if probe.ruling
    }

    turns = asyncio.Semaphore(_AT_ONCE)

    async def probed(probe: Probe) -> Probe:
        async with turns:
            return done.get((probe.change, probe.target)) or await _run(trial, hearing, verdict, probe)

    probes = await all_settled(*map(probed, _planned(trial, hearing, verdict)))
    return Stress(
        session_id=verdict.decision_id,
        ruling=verdict.ruling,
        probability=verdict.probability,
        probes=probes,
        complete=all(probe.ruling for probe in probes),
    )
