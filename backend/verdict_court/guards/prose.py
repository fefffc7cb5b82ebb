"""Which text in each output a model wrote, and how to strike a sentence from it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from verdict_court.guards.guard import Problem
from verdict_court.record import acts
from verdict_court.record.base import Frozen
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.comparison import Ranking
from verdict_court.record.reading import Point

Output = TypeVar("Output", bound=Frozen)

Mood = Literal["claim", "fact", "question", "order", "target"]
"""Each figure needs a source: in a `claim` its own passages, in a `fact` or an `order` the record or a listed target.

In a `question` only money and percentages do. In a `target`, such as a condition, none does.
An `order` or a `target` may also put words in quotation marks that nobody has written yet.
"""

QUESTION_MARKS = ("?", "？", "؟")

_WRITTEN: Mapping[type, Mapping[str, Mood]] = {
    acts.Framing: {
        "proposition": "fact",
        "opposite": "fact",
        "options": "fact",
        "criteria": "target",
        "asker": "fact",
        "points": "target",
        "neutral_question": "target",
    },
    acts.Research: {name: "fact" for name in acts.Research.model_fields if name != "key_data_points"},
    Point: {"finding": "fact"},
    AbsenceCheck: {"finding": "fact"},
    acts.Argument: {"opening": "fact", "claims": "fact"},
    acts.Claim: {"statement": "claim", "inference": "fact"},
    acts.Examination: {"questions": "question", "contested": "question"},
    acts.Summons: {"issue": "question"},
    acts.Answer: {"answer": "fact"},
    acts.Testimony: {"resolution": "fact"},
    acts.Vote: {"reasoning": "fact", "conditions": "target", "missing": "target"},
    Ranking: {"reasoning": "fact", "missing": "target"},
    acts.Plan: {"improved_idea": "fact", "responses": "fact", "actions": "order", "tripwires": "order"},
    acts.Response: {"response": "fact"},
    acts.Action: {"action": "order"},
    acts.Tripwire: {"signal": "target", "response": "order"},
    acts.FollowUp: {"answer": "fact"},
}
OUTPUTS = tuple(_WRITTEN)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[a-z]\.[a-z]\.)(?<!\bvs\.)\s+(?![a-z\d])|(?<=[。！？])|\n+")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}")


@dataclass(frozen=True)
class Sentence:
    text: str
    mood: Mood
    claim: acts.Claim | None

    def problem(self, message: str, figure: str | None = None) -> Problem:
        """A claim falls whole. Other text loses only the sentence."""
        if self.claim:
            return Problem(f"Claim {self.claim.id}: {message}", claim_id=self.claim.id, figure=figure)
        return Problem(message, sentence=self.text or None, figure=figure)


def count_words(text: str) -> int:
    return len(_UNSPACED.sub(" w ", text).split())


def split_sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def sentences_of(value: object, mood: Mood = "fact", claim: acts.Claim | None = None) -> Iterator[Sentence]:
    if isinstance(value, str):
        yield from (Sentence(text, mood, claim) for text in split_sentences(value))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from sentences_of(item, mood)
    else:
        for name, field_mood in _WRITTEN[type(value)].items():
            yield from sentences_of(
                getattr(value, name), field_mood, value if isinstance(value, acts.Claim) else None
            )


def _without(value: object, struck: Collection[str]) -> object:
    if isinstance(value, str):
        sentences = split_sentences(value)
        kept = [sentence for sentence in sentences if sentence not in struck]
        return value if kept == sentences else " ".join(kept)
    if isinstance(value, dict):
        return {name: text for name, item in value.items() if (text := _without(item, struck))}
    if isinstance(value, list):
        return [item for item in (_without(item, struck) for item in value) if _still_speaks(item)]
    return (
        without(value, struck) if isinstance(value, Frozen) and not isinstance(value, acts.Claim) else value
    )


def _still_speaks(item: object) -> bool:
    if isinstance(item, Point | acts.Claim):
        # A point's question and passages are still of use, and a claim is only ever struck whole.
        return True
    return bool(item) if isinstance(item, str) else all(getattr(item, name) for name in _WRITTEN[type(item)])


def without(output: Output, struck: Collection[str]) -> Output:
    """The output less these sentences. A list loses any item that is left with nothing to say."""
    return output.model_copy(
        update={name: _without(getattr(output, name), struck) for name in _WRITTEN[type(output)]}
    )
