"""Point: a small model names one passage for one question. Asked for lists, it gives ids in the order shown."""

from collections.abc import Collection, Sequence
from itertools import filterfalse

from verdict_court.evidence.retrieval import is_fragment
from verdict_court.record.calls import Call
from verdict_court.record.events import ActAccepted
from verdict_court.record.reading import Pointers
from verdict_court.runtime.act import Act, leaving_a_gap, perform
from verdict_court.runtime.casefile import in_turn
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Id, Unreadable
from verdict_court.runtime.view import View, in_order

POINT = "You are the court's reader. Which passage best answers the question?"
_LEAD = "lead"
"""Starts the key of an act that chooses among the passages that all roles are shown."""

_AT_A_GLANCE_TOKENS = 400


class PointerDraft(Draft):
    passage_id: Id


async def point_at(
    trial: TrialContext, key: str, view: View, questions: Sequence[str], at: int, but: Collection[str] = ()
) -> Pointers:
    """For the question `at`. The other questions' lists stay empty."""
    others = [passage for passage in in_order(view.passages) if passage.id not in but]
    # A heading names the topic, and answers nothing.
    offered = [passage.id for passage in [*filterfalse(is_fragment, others)] or others]

    def build(draft: PointerDraft, call: Call) -> Pointers:
        if draft.passage_id not in call.passage_ids:
            raise Unreadable(f"{draft.passage_id} is not one of the passages shown.")
        found = [[draft.passage_id] * (place == at) for place in range(len(questions))]
        return Pointers(found=found, read=call.passage_ids)

    act = Act(
        key=f"{key}#{at}",
        role="research",
        agent="research",
        name="pointer",
        view=view,
        task=POINT,
        closing=f"Question: {questions[at]}",
        draft=PointerDraft,
        choices={"passage_id": offered},
        output=Pointers,
        build=build,
        max_tokens=40,
        temperature=0.1,
    )
    return await perform(trial, act)


async def find_leads(trial: TrialContext, key: str, view: View, questions: Sequence[str]) -> list[list[str]]:
    """The passage that best answers each question, and the best two for the last."""
    leads: list[list[str]] = [[] for _ in questions]
    if view.tokens <= _AT_A_GLANCE_TOKENS or len(view.passages) < len(questions):
        return leads
    with leaving_a_gap():
        for at in [*range(len(questions)), len(questions) - 1]:
            step = f"{_LEAD}:{key}:{len(leads[at])}"
            leads[at] += (await point_at(trial, step, view, questions, at, leads[at])).found[at]
    return leads


def leads_found(trial: TrialContext) -> list[str]:
    """The latest first, so those for the decision itself come before those for its points."""
    return [
        name
        for event in reversed(trial.log.all(ActAccepted))
        if event.data.act.startswith(f"{_LEAD}:")
        for name in in_turn(Pointers.model_validate(event.data.value).found)
    ]
