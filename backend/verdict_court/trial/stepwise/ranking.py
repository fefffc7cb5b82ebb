"""A comparison in small steps: each option is voted on against doing nothing, and code puts them in order."""

from collections.abc import Sequence

from verdict_court.record.acts import Framing, Vote
from verdict_court.record.base import SIDES
from verdict_court.record.comparison import NOTHING, Mark, Ranking, Rating
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import cite, cited_ids
from verdict_court.trial.stepwise.judge import vote

_CRITERIA = {"prosecutor": "Passages in its favour", "defense": "Freedom from drawbacks"}
_BY_COUNT: tuple[Rating, ...] = ("weak", "fair", "strong")
_TIED_WITHIN = 0.15
"""The votes were taken apart from one another, so a small difference between them means nothing."""


async def frame_options(trial: TrialContext, domains: Sequence[str]) -> Framing:
    # A statement must be one sentence.
    options = [" ".join(option.split()).rstrip(".?!").replace(". ", "; ") for option in trial.case.options]
    framing = Framing(
        proposition=f"We should choose one of these: {'; '.join(options)}.",
        opposite="We should keep things as they are.",
        domain=trial.case.domain,
        options=[f"We should go with “{option}”." for option in options],
        criteria=list(_CRITERIA.values()),
    )
    return submit(trial, Step(key="framing", role="research", agent="research"), framing, [])


def _marks(trial: TrialContext, option: int, hearing: Hearing) -> list[Mark]:
    marks = []
    for side, scale in zip(SIDES, (_BY_COUNT, _BY_COUNT[::-1]), strict=True):
        cited = cited_ids(claim for claim in hearing.arguments[side].claims if claim.verified is not False)
        rating = scale[min(len(cited), len(scale) - 1)] if cited else "unknown"
        marks.append(
            Mark(option=option, criterion=_CRITERIA[side], rating=rating, citations=cite(trial, cited))
        )
    return marks


def _tiers(merit: dict[int, float]) -> list[list[int]]:
    tiers: list[list[int]] = []
    for option in sorted(merit, key=lambda option: -merit[option]):
        if tiers and merit[tiers[-1][-1]] - merit[option] < _TIED_WITHIN:
            tiers[-1].append(option)
        else:
            tiers.append([option])
    return [sorted(tier) for tier in tiers]


async def rank(trial: TrialContext, brief: Brief, hearings: Sequence[Hearing], ballot: Ballot) -> Ranking:
    votes: dict[int, Vote] = {}
    for option, (matter, hearing) in enumerate(zip(brief.matters, hearings, strict=True), 1):
        votes[option] = await vote(trial.about(option), matter, hearing, ballot)
    merit = {option: 0.5 if v.choice == "insufficient" else v.probability for option, v in votes.items()}
    best = votes[max(merit, key=merit.__getitem__)]
    first, second = sorted([*merit.values(), 0.5], reverse=True)[:2]
    marks = [mark for option in votes for mark in _marks(trial, option, hearings[option - 1])]
    ranking = Ranking(
        model=best.model,
        order=ballot.order,
        tiers=_tiers(merit | {NOTHING: 0.5}),
        probability=round(min(1, 0.5 + first - second), 4),
        probability_source="tokens",
        reasoning=best.reasoning,
        marks=marks,
        relies_on=best.relies_on,
        citations=best.citations,
        missing=best.missing,
    )
    cited = [
        citation.passage_id for group in (best.citations, *(m.citations for m in marks)) for citation in group
    ]
    step = Step(key=f"ranking:{ballot.number}", role="judge", agent="judge", model=ballot.model)
    return submit(trial, step, ranking, list(dict.fromkeys(cited)))
