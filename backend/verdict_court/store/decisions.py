"""A trial, its appeals and its retrials are one decision. These say what the others make of a row of `trials`."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, case, exists, select

from verdict_court.record.case import Case
from verdict_court.store.tables import trials

_other = trials.alias("other")
_SAME_DECISION = _other.c.first_trial == trials.c.first_trial
_RULED_LATER = (_SAME_DECISION, _other.c.created_at > trials.c.created_at, _other.c.ruling.is_not(None))
# A retrial may word the proposition otherwise, so only an appeal upholds or overturns.
_APPEALED = (*_RULED_LATER, _other.c.appeal_of.is_not(None))
_FOR = ("proceed", "conditional")
_FATE = case(
    (trials.c.ruling.is_(None), None),
    (_other.c.winner.is_distinct_from(trials.c.winner), "overturned"),
    (_other.c.ruling == trials.c.ruling, "upheld"),
    (_other.c.ruling.in_(_FOR) & trials.c.ruling.in_(_FOR), "amended"),
    else_="overturned",
)

ON_APPEAL = (
    select(_FATE).where(*_APPEALED).order_by(_other.c.created_at.desc()).limit(1).correlate(trials)
).scalar_subquery()
"""What the decision's last appeal made of this ruling. Null if none has ruled since."""
IS_LATEST = ~exists().where(*_RULED_LATER).correlate(trials)
"""No later trial of the decision has ruled, so this is the one to count."""

# An appeal that agreed and then stopped before its plan leaves the earlier tripwires in force.
_LAPSED = exists().where(*_APPEALED, _other.c.check_on.is_not(None) | (_FATE != "upheld")).correlate(trials)
CHECK_ON = case((~_LAPSED, trials.c.check_on))

_OUTCOME = (
    select(_other.c.id)
    # In a comparison, an appeal may rule on another option, whose outcome is another matter.
    .where(_SAME_DECISION, _other.c.proposition == trials.c.proposition, _other.c.outcome_at.is_not(None))
    .where(trials.c.ruling.is_not(None))
    .order_by(_other.c.outcome_at.desc())
    .limit(1)
    .correlate(trials)
)


def of_outcome(name: str) -> ColumnElement[Any]:
    """That column of the row which holds this trial's outcome: its own, or else another of its decision's."""
    shared = _OUTCOME.with_only_columns(_other.c[name]).scalar_subquery()
    return case((trials.c.outcome_at.is_not(None), trials.c[name]), else_=shared)


def decision_of(trial_id: str) -> ColumnElement[bool]:
    return (
        trials.c.first_trial == select(_other.c.first_trial).where(_other.c.id == trial_id).scalar_subquery()
    )


def first_trial_of(connection: Connection, filed: Case) -> str:
    earlier = filed.retrial_of or (filed.appeal.session_id if filed.appeal else None)
    if earlier is None:
        return filed.decision.id
    return connection.scalar(select(trials.c.first_trial).where(trials.c.id == earlier)) or earlier
