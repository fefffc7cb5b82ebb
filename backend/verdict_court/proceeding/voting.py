"""Each model votes in both orders. With no majority, each votes in both orders again."""

from verdict_court.analysis.ballots import ROUNDS, ballots_of
from verdict_court.analysis.tally import majority
from verdict_court.harness.court import Court
from verdict_court.harness.settling import all_settled
from verdict_court.record.acts import Vote
from verdict_court.record.events import RankingCast, VoteCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.roles.choice import method_for


async def take_votes(court: Court, brief: Brief, hearing: Hearing) -> list[Vote]:
    async def cast(ballot: Ballot) -> Vote:
        vote = await (await method_for(court, ballot.model)).vote(court, brief, hearing, ballot)
        court.ledger.append(
            VoteCast(key=f"vote:{ballot.number}", agent="judge", content=vote.reasoning, data=vote)
        )
        return vote

    votes: list[Vote] = []
    for round_number in range(ROUNDS):
        votes += await all_settled(*map(cast, ballots_of(court.ledger.events, round_number)))
        if majority(votes):
            break
    return votes


async def take_rankings(court: Court, brief: Brief) -> None:
    """One round: where the two orders disagree, the options are tied."""
    hearings = [hearing_of(about(court.ledger.events, matter.option)) for matter in brief.matters]

    async def cast(ballot: Ballot) -> None:
        ranking = await (await method_for(court, ballot.model)).rank(court, brief, hearings, ballot)
        key = f"ranking:{ballot.number}"
        court.ledger.append(RankingCast(key=key, agent="judge", content=ranking.reasoning, data=ranking))

    await all_settled(*map(cast, ballots_of(court.ledger.events, 0)))
