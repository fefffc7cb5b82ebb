"""Each model votes in both orders. With no majority, each votes in both orders again."""

from itertools import product

from verdict_court.analysis.tally import majority
from verdict_court.harness.court import Court
from verdict_court.proceeding.sitting import all_settled
from verdict_court.record.acts import ORDERS, GateDecision, Vote
from verdict_court.record.events import RankingCast, VoteCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.roles.choice import method_for

_ROUNDS = 2


def _ballots(court: Court, gate: GateDecision, first: int) -> list[Ballot]:
    return [
        Ballot(number=number, model=model, order=order, care="normal" if gate.route == "vote" else "careful")
        for number, (model, order) in enumerate(product(court.settings.panel, ORDERS), first)
    ]


async def take_votes(court: Court, brief: Brief, hearing: Hearing, gate: GateDecision) -> list[Vote]:
    async def cast(ballot: Ballot) -> Vote:
        vote = await (await method_for(court, ballot.model)).vote(court, brief, hearing, ballot)
        court.ledger.append(
            VoteCast(key=f"vote:{ballot.number}", agent="judge", content=vote.reasoning, data=vote)
        )
        return vote

    votes: list[Vote] = []
    for _ in range(_ROUNDS):
        votes += await all_settled(*map(cast, _ballots(court, gate, len(votes) + 1)))
        if majority(votes):
            break
    return votes


async def take_rankings(court: Court, brief: Brief, gate: GateDecision) -> None:
    """One round: where the two orders disagree, the options are tied."""
    hearings = [hearing_of(about(court.ledger.events, matter.option)) for matter in brief.matters]

    async def cast(ballot: Ballot) -> None:
        ranking = await (await method_for(court, ballot.model)).rank(court, brief, hearings, ballot)
        key = f"ranking:{ballot.number}"
        court.ledger.append(RankingCast(key=key, agent="judge", content=ranking.reasoning, data=ranking))

    await all_settled(*map(cast, _ballots(court, gate, 1)))
