"""The graph's state, and the part of it that each node may see. Documents stay out: each step stores it all."""

import operator
from collections.abc import Sequence
from typing import Annotated, TypedDict

from verdict_court.record.acts import Argument, Claim, Examination, GateDecision, Summons, Verdict
from verdict_court.record.base import Frozen
from verdict_court.record.checks import AbsenceCheck, FactCheck
from verdict_court.record.errors import Failure, Mistrial
from verdict_court.record.guidance import Brief


class Plea(Frozen):
    option: int | None
    argument: Argument


class Checks(Frozen):
    option: int | None
    facts: list[FactCheck] = []
    absences: list[AbsenceCheck] = []


def stop_on_failure(failures: Sequence[Failure]) -> None:
    for failure in failures:
        raise Mistrial(**dict(failure))


STORED_TYPES = (Argument, Brief, Checks, Claim, Examination, Failure, GateDecision, Plea, Summons, Verdict)


class TrialState(TypedDict, total=False):
    trial_id: str
    brief: Brief
    pleas: Annotated[list[Plea], operator.add]
    failures: Annotated[list[Failure], operator.add]
    """Of parallel nodes. The node that joins them raises the first, once the others have finished."""
    checks: list[Checks]
    standing: list[Plea]
    """The pleas, less the claims that the check struck."""
    examinations: list[Examination]
    """One for each of the brief's matters."""
    gate: GateDecision
    verdict: Verdict


class FrameView(TypedDict):
    trial_id: str


class BriefView(TypedDict):
    brief: Brief


class ExaminerView(TypedDict):
    brief: Brief
    pleas: list[Plea]
    failures: list[Failure]


class SummonerView(TypedDict):
    brief: Brief
    checks: list[Checks]
    examinations: list[Examination]
    failures: list[Failure]


class WitnessView(TypedDict):
    brief: Brief
    summons: Summons
    claim: Claim


class AnswerView(TypedDict):
    brief: Brief
    argument: Argument
    question: str


class GateView(TypedDict):
    failures: list[Failure]


class JudgeView(TypedDict):
    brief: Brief
    gate: GateDecision


class SynthesisView(TypedDict):
    brief: Brief
    verdict: Verdict
