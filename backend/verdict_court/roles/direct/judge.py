"""One blind vote, between the proposition and its opposite under neutral labels."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Annotated, Literal

from pydantic import Field

from verdict_court.harness.act import Act, perform
from verdict_court.harness.court import Court
from verdict_court.harness.replies import Draft, Id, Label
from verdict_court.record.acts import Choice, Vote
from verdict_court.record.base import Score
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.roles.blind import Blindfold, without_preference
from verdict_court.roles.direct.common import RULES, evidence_order, meant, methods, topic_queries
from verdict_court.roles.pointing import cite, cited_ids, show

_LABELS = ("one", "two", "insufficient")

VOTE = f"""\
You are the judge. Vote for the statement that the evidence better supports. Read the passages yourself: they \
outweigh both sides. Give no weight to an overruled claim, or to the order in which things are shown. The sides \
always conflict, which is no reason to hedge. {{doubt}} {{directive}} {{order}}{{methods}}
{RULES.replace("proposition's", "statements'")}"""
_WITH_RECORD = "Choose insufficient only if a fact that the decision turns on is missing."
_WITHOUT_RECORD = "There are no documents, so judge by the reasoning, and list what to find out."


class VoteDraft(Draft):
    reasoning: str = Field(description="at most 90 words for the decision maker, on the facts, not the sides")
    relies_on: list[Id] = Field(description="the claims that decide it")
    passage_ids: list[Id] = Field(description="the passages that decide it")
    choice: Annotated[Literal["one", "two", "insufficient"], Label] = Field(
        description="one, two or insufficient"
    )
    probability: Score = Field(
        description="0 to 1: the chance that the chosen statement (if none, one) is right"
    )
    conditions: list[str] = Field(
        description="usually empty; a checkable thing that must hold first, without which you would vote otherwise"
    )
    missing: list[str] = Field(description="up to 3 facts to find out that could change the vote")


def passages_for(court: Court, brief: Brief, hearing: Hearing) -> list[Passage]:
    """The sides' passages take turns, so that a cut falls on both alike."""
    cited = zip_longest(*(cited_ids(argument.claims) for argument in hearing.arguments.values()))
    heard = [cited.passage_id for report in hearing.testimony for cited in report.citations]
    heard += [cited.passage_id for answer in hearing.answers for cited in answer.citations]
    first = [*filter(None, chain.from_iterable(cited)), *heard]
    found = court.tools("judge", "judge").search(topic_queries(brief), court.settings.evidence_tokens, first)
    return without_preference(court, found)


async def vote(court: Court, brief: Brief, hearing: Hearing, ballot: Ballot) -> Vote:
    shown = passages_for(court, brief, hearing)
    blindfold = Blindfold(hearing, ballot.sides, shown)
    meanings: list[Choice] = ["proposition" if side == "prosecutor" else "opposite" for side in ballot.sides]
    choices: dict[str, Choice] = {"one": meanings[0], "two": meanings[1], "insufficient": "insufficient"}
    one, two = (getattr(brief.framing, meaning) for meaning in meanings)
    note = f"\nA reviewer's note: {hearing.note}" if hearing.note else ""

    def prompt(passages: Sequence[Passage]) -> str:
        statements = f"Statement one (Side A): {one}\nStatement two (Side B): {two}"
        return f"{show(passages)}\n{blindfold.show()}{note}\n{statements}"

    def reveal(text: str) -> str:
        for pattern, meaning in zip(("one|1", "two|2"), meanings, strict=True):
            text = re.sub(rf"\b[Ss]tatement (?:{pattern})\b", f"the {meaning}", text, flags=re.IGNORECASE)
        return blindfold.reveal(text)

    def build(draft: VoteDraft, call: Call) -> Vote:
        tokens = call.reply.label_probabilities
        if tokens:
            chance_of_one = tokens["one"] + tokens["insufficient"] / 2
        else:
            chance_of_one = 1 - draft.probability if draft.choice == "two" else draft.probability
        return Vote(
            model=call.model,
            order=ballot.order,
            choice=choices[draft.choice],
            probability=round(chance_of_one if meanings[0] == "proposition" else 1 - chance_of_one, 4),
            probability_source="tokens" if tokens else "stated",
            reasoning=reveal(draft.reasoning),
            relies_on=[blindfold.claim_id(label) for label in dict.fromkeys(draft.relies_on)],
            citations=cite(court, draft.passage_ids),
            conditions=[reveal(condition) for condition in meant(draft.conditions)],
            missing=[reveal(fact) for fact in meant(draft.missing)],
        )

    act = Act(
        key=f"vote:{ballot.number}",
        role="judge",
        agent="judge",
        model=ballot.model,
        system=VOTE.format(
            doubt=_WITH_RECORD if shown else _WITHOUT_RECORD,
            directive=brief.guidance.domain.directives.judge,
            order=evidence_order(brief),
            methods=methods(brief, "judge"),
        ),
        prompt=prompt,
        passages=shown,
        draft=VoteDraft,
        choices={"relies_on": blindfold.standing},
        labels=_LABELS,
        label_field="choice",
        output=Vote,
        build=build,
        max_tokens=700,
        temperature=0.1 if ballot.care == "careful" else 0.4,
    )
    return await perform(court, act)
