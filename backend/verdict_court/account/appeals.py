"""What the other trials of a decision mean for one of them."""

from collections.abc import Iterator, Mapping, Sequence

from verdict_court.account import words
from verdict_court.account.notices import RulingNotice
from verdict_court.record.appeal import Fate
from verdict_court.record.base import OPEN_STATUSES
from verdict_court.record.listing import TrialSummary

_FATES: Mapping[Fate, str] = {
    "overturned": "Overturned on appeal. This ruling and its plan no longer stand.",
    "amended": "Amended on appeal. The court still finds for the proposition, but on other terms than these.",
    "upheld": "Upheld on appeal.",
}
_DELETED = "The trial that this one appeals was deleted."


def _ruled(trial: TrialSummary) -> str:
    if trial.option_count:
        return f"“{trial.winner}” ranks first" if trial.winner else "a tie for first place"
    assert trial.ruling
    return words.RULINGS[trial.ruling]


def on_a_link(fate: Fate | None) -> list[RulingNotice]:
    """The appeal is another trial, which its owner has not shared by sharing this one."""
    if fate is None or fate == "upheld":
        return []
    text = f"{_FATES[fate]} Ask whoever sent this link for the later ruling."
    return [RulingNotice(kind="appeal", leads=True, text=text)]


def of_appeals(trial: TrialSummary, decision: Sequence[TrialSummary]) -> Iterator[RulingNotice]:
    """`decision` holds the trial, with all of its decision's that are left, oldest first."""
    others = {other.session_id: other for other in decision if other is not trial}
    if trial.appeal_of and trial.appeal_of not in others:
        yield RulingNotice(kind="appeal", text=_DELETED)
    # The rulings that led to this one need no notice.
    earlier = trial
    while appealed := others.pop(earlier.appeal_of or "", None):
        earlier = appealed
    last = next((other for other in reversed(decision) if other.ruling and other.appeal_of), None)
    for other in reversed(others.values()):
        filed, leads = f"filed on {words.day(other.created_at)}", False
        if other is last and trial.on_appeal:
            text = f"{_FATES[trial.on_appeal]} The appeal {filed} ruled: {_ruled(other)}."
            leads = trial.on_appeal != "upheld"
            text += " Its plan replaces this one." if other.check_on and not leads else ""
        elif not other.appeal_of:
            continue
        elif other.ruling:
            text = f"Another appeal, {filed}, ruled: {_ruled(other)}."
        elif other.status in OPEN_STATUSES:
            text = f"An appeal {filed} has no ruling yet."
        elif other.created_at > trial.created_at:
            text = f"An appeal {filed} ended with no ruling."
        else:
            continue
        yield RulingNotice(kind="appeal", text=text, leads=leads, session_id=other.session_id)
