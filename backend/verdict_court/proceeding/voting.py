"""Each model votes in both orders. With no majority, each votes in both orders again."""

from itertools import product

from verdict_court.analysis.tally import majority
from verdict_court.harness.court import Court
from verdict_court.proceeding.sitting import all_settled
from verdict_court.record.acts import ORDERS, GateDecision, Vote
from verdict_court.record.events import VoteCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.roles.choice import method_for

_ROUNDS = 2


async def take_votes(court: Court, brief: Brief, hearing: Hearing, gate: GateDecision) -> list[Vote]:
    async def cast(ballot: Ballot) -> Vote:
        vote = await (await method_for(court, ballot.model)).vote(court, brief, hearing, ballot)
        court.ledger.append(
            VoteCast(key=f"vote:{ballot.number}", agent="judge", content=vote.reasoning, data=vote)
        )
        return vote

    votes: list[Vote] = []
    for _ in range(_ROUNDS):
        ballots = [
            Ballot(
                number=number, model=model, order=order, care="normal" if gate.route == "vote" else "careful"
            )
            for number, (model, order) in enumerate(product(court.settings.panel, ORDERS), len(votes) + 1)
        ]
        votes += await all_settled(*map(cast, ballots))
        if majority(votes):
            break
    return votes
