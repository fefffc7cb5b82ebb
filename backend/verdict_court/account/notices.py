"""What a reader must know beside a ruling, and what the trial went without."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from verdict_court.account import words
from verdict_court.record import events as ev
from verdict_court.record.acts import Review, Verdict
from verdict_court.record.appeal import Fate
from verdict_court.record.base import Frozen
from verdict_court.record.errors import Failure, FailureKind
from verdict_court.record.result import Result
from verdict_court.record.stress import Stress

_CAUSES: Mapping[FailureKind, str] = {
    "configuration": "A model could not be used as it was set up.",
    "auth": "The model's provider did not accept the key.",
    "billing": "The model's provider asked for payment.",
    "model_not_found": "The provider does not have the model.",
    "quota": "The quota with the model's provider ran out.",
    "too_large": "A request was too large for the model.",
    "unavailable": "The model did not answer.",
    "bad_output": "The model gave no usable reply.",
}
_TOOL_FAILED = "The trial went on without it."


class RulingNotice(Frozen):
    kind: Literal["appeal", "stress", "review", "stopped", "order", "caveat"]
    text: str
    leads: bool = False
    """It stands before the ruling itself, as that the ruling was overturned does."""
    session_id: str | None = None
    """Of another trial that it speaks of. Never set on a share link."""


class Beside(Frozen):
    """What an account needs that a Result does not hold."""

    gaps: list[str] = []
    """Its warnings: what the trial went without, and faults that repair did not cure."""
    adjustments: list[str] = []
    """Requests that were changed to suit a provider. No evidence is missing for them."""
    stress: Stress | None = None
    notices: list[RulingNotice] = []
    """From outside the trial's own record."""
    on_appeal: Fate | None = None


def _in_own_words(event: ev.Warned) -> str:
    """A provider's or a tool's words can name the operator's account."""
    notice = event.data
    if notice.kind == "search":
        return "The web search failed."
    if (event.key or "").startswith("gap:"):
        # The cause follows the sentence that says who was not heard.
        return f"{notice.message.partition('. ')[0].rstrip('.')}."
    return (
        f"An outside tool failed. {_TOOL_FAILED}" if notice.message.endswith(_TOOL_FAILED) else notice.message
    )


def warned(events: Sequence[ev.Event], with_causes: bool) -> Beside:
    """`with_causes` is for the owner, who may have to mend them."""
    gaps: dict[str, None] = {}
    adjustments: dict[str, None] = {}
    for event in events:
        if isinstance(event, ev.Warned):
            text = event.data.message if with_causes else _in_own_words(event)
            (adjustments if event.data.kind == "provider" else gaps)[text] = None
    return Beside(gaps=list(gaps), adjustments=list(adjustments))


def cause_of(failure: Failure) -> str:
    """Without what the provider said."""
    if failure.kind in ("budget", "outdated"):
        return failure.cause
    return _CAUSES.get(failure.kind, "The trial met a fault in Verdict itself.")


def _review(result: Result, review: Review) -> str:
    done = ["reviewed the case before the vote"]
    done += [f"struck {words.listed(review.strike)}"] if review.strike else []
    done += ["gave the judge a note"] if review.note else []
    sentences = [f"A person {words.listed(done)}."]
    if any(words.withheld_by(argument, review) for argument in words.all_arguments(result)):
        sentences.append("No vote read the opening or the answer of a side that lost a claim so.")
    if review.strike:
        sentences.append("A struck claim's passages stayed in evidence.")
    return " ".join(sentences)


def _own(result: Result, verdict: Verdict, stress: Stress | None) -> Iterator[RulingNotice]:
    if changes := result.appeal and result.appeal.changes:
        yield RulingNotice(kind="appeal", text=f"This is an appeal. {changes.summary}")
    if stress and stress.is_shaken:
        yield RulingNotice(kind="stress", text=f"From a later stress test: {stress.summary}")
    if result.review:
        yield RulingNotice(kind="review", text=_review(result, result.review))
    if result.failure:
        yield RulingNotice(
            kind="stopped", text=f"The trial stopped after the ruling. {cause_of(result.failure)}"
        )
    elif result.status == "cancelled":
        yield RulingNotice(kind="stopped", text="The trial was cancelled after the ruling.")
    for caveat in words.caveats(result, verdict):
        if not (result.review and caveat.startswith("The reviewer struck")):
            yield RulingNotice(kind="caveat", text=caveat)
    if doubted := [str(number) for number, point in enumerate(result.points, 1) if point.is_doubted]:
        which = f"finding{'s' * (len(doubted) > 1)} {words.listed(doubted)}"
        yield RulingNotice(kind="caveat", text=f"The check found against {which}, which no vote read.")
    if verdict.rules == 1:
        text = "An earlier release made this ruling, and did not check that a claim's passages mean what it says."
        yield RulingNotice(kind="caveat", text=text)
    if result.comparison and result.comparison.order_changed:
        yield RulingNotice(
            kind="order", text="A vote ranked the options differently when they were shown in reverse."
        )
    elif verdict.order_flipped and verdict.ruling != "undecided":
        yield RulingNotice(kind="order", text="A vote changed when the sides changed places.")


def notices_of(result: Result, beside: Beside) -> list[RulingNotice]:
    own = _own(result, result.verdict, beside.stress) if result.verdict else ()
    return sorted([*beside.notices, *own], key=lambda notice: not notice.leads)
