"""Compare: in place of votes, blind rankings of all options."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.comparison import NOTHING, Mark, Ranking, Rating
from verdict_court.record.events import RankingCast
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.ruling.ballots import ballots_of
from verdict_court.runtime.act import Act, perform
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.parallel import all_settled
from verdict_court.runtime.replies import Draft, Id, Label, detail
from verdict_court.trial.blind import IN_PART, Blindfold, blind_note, judges_view
from verdict_court.trial.prompts import (
    LABELS,
    cite,
    guidance_for,
    keyed,
    meant,
)

# No E, which would read as a passage's id.
_SIDE_LETTERS = ("AB", "CD", "FG", "HJ", "KL")
_PLACES = "each option's place: 1 is best, and tied options share a number"

RANK = """\
You are the judge. Each option was argued against doing nothing. Rate every option by every criterion, then rank \
them all for the asker. The passages outweigh the sides. Give no weight to what the asker wishes for, to an \
overruled claim, or to the order in which things are shown. Options that the evidence cannot tell apart share a \
place."""


class MarkDraft(Draft):
    option: Annotated[str, Label]
    criterion: str
    passage_ids: list[Id]
    rating: Annotated[Rating, Label] = Field(description="strong, fair, weak, or unknown if no passage says")


class RankingDraft(Draft):
    marks: list[MarkDraft] = detail([], "one for each option and criterion")
    reasoning: str = Field(
        description="at most {long_words} words for the asker, on the facts, not the sides"
    )
    places: Draft
    relies_on: list[Id] = Field(description="the claims that decide it")
    passage_ids: list[Id] = Field(description="the passages that decide it")
    probability: Score = Field(description="0.5 to 1: the chance that your first is better than your second")
    missing: list[str] = Field(
        description="up to 3 facts that could change the ranking and that the record does not hold"
    )


async def rank(trial: TrialContext, brief: Brief, hearings: Sequence[Hearing], ballot: Ballot) -> Ranking:
    framing, profile = brief.framing, await trial.profile("judge", ballot.model)
    view = judges_view(trial, brief, profile, hearings)
    order = [*range(1, len(hearings) + 1), NOTHING][:: 1 if ballot.order == "for_first" else -1]
    options = dict(zip(LABELS, order, strict=False))
    names, statements = ["doing nothing", *trial.case.options], [framing.opposite, *framing.options]
    blindfolds = {
        option: Blindfold(hearings[option - 1], ballot.sides, view.passages, letters)
        for option, letters in zip(filter(None, order), _SIDE_LETTERS, strict=False)
    }
    claims = {
        label: claim.id for blindfold in blindfolds.values() for label, claim in blindfold.claims.items()
    }
    criteria = {criterion.casefold(): criterion for criterion in framing.criteria}

    lines = [f"To be decided: {framing.proposition}"]
    for label, option in options.items():
        lines.append(f"Option {label}: {statements[option]}")
        if blindfold := blindfolds.get(option):
            lines += [f"Side {blindfold.letters['prosecutor']} is for it.", blindfold.show()]
    lines += [
        blind_note(hearings[0].note, list(blindfolds.values())),
        RANK + ("" if view.whole else IN_PART) + guidance_for(brief, "judge", profile),
        f"Criteria: {'; '.join(framing.criteria)}",
    ]

    def reveal(text: str) -> str:
        named = {
            spelling: f"“{names[option]}”"
            for number, (label, option) in enumerate(options.items(), 1)
            for spelling in (label, str(number))
        }
        for blindfold in blindfolds.values():
            text = blindfold.reveal(text)
        return re.sub(r"(?i)\boption (\w+)\b", lambda match: named.get(match[1].lower(), match[0]), text)

    def build(draft: RankingDraft, call: Call) -> Ranking:
        places = {options[label]: place for label, place in draft.places}
        marks = {
            (options[mark.option], criteria[mark.criterion.casefold()]): mark
            for mark in draft.marks
            if mark.option in options and mark.criterion.casefold() in criteria
        }
        return Ranking(
            model=call.model,
            order=ballot.order,
            tiers=[sorted(o for o in places if places[o] == place) for place in sorted(set(places.values()))],
            probability=draft.probability,
            reasoning=reveal(draft.reasoning),
            marks=[
                Mark(
                    option=option, criterion=name, rating=mark.rating, citations=cite(trial, mark.passage_ids)
                )
                for (option, name), mark in marks.items()
            ],
            relies_on=[claims.get(label, f"“{label}”") for label in dict.fromkeys(draft.relies_on)],
            citations=cite(trial, draft.passage_ids),
            missing=[reveal(fact) for fact in meant(draft.missing)],
        )

    act = Act(
        key=f"ranking:{ballot.number}",
        role="judge",
        agent="judge",
        model=ballot.model,
        view=view,
        task="\n".join(filter(None, lines)),
        draft=keyed(RankingDraft, "places", int, _PLACES, len(options)),
        choices={
            "option": list(options),
            "criterion": framing.criteria,
            "relies_on": [label for blindfold in blindfolds.values() for label in blindfold.standing],
        },
        most={"missing": 3},
        output=Ranking,
        build=build,
        max_tokens=400 + 45 * len(options) * len(criteria),
        temperature=0.1 if ballot.care == "careful" else 0.4,
    )
    return await perform(trial, act)


async def take_rankings(trial: TrialContext, brief: Brief) -> None:
    """One round: where the two orders disagree, the options are tied."""
    hearings = [hearing_of(about(trial.log.events, matter.option)) for matter in brief.matters]

    async def cast(ballot: Ballot) -> None:
        ranking = await rank(trial, brief, hearings, ballot)
        key = f"ranking:{ballot.number}"
        trial.log.append(RankingCast(key=key, agent="judge", content=ranking.reasoning, data=ranking))

    await all_settled(*map(cast, ballots_of(trial.log.events, 0)))
