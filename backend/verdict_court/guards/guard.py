"""What a guard is, and how guards compose."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from verdict_court.record import events as ev
from verdict_court.record.acts import Synthesis, Vote
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Point
from verdict_court.record.result import case_of, hearing_of, points_of

Value = TypeVar("Value")
Status = Literal["passed", "failed", "unchecked"]


@dataclass(frozen=True)
class Facts:
    """All that a guard may check a value against."""

    question: str = ""
    statements: Sequence[str] = ()
    """The proposition and its opposite, and each option's."""
    options: int = 0
    """How many a comparison has."""
    passages: Mapping[str, Passage] = field(default_factory=dict)
    """Those that the role was shown."""
    hearing: Hearing = field(default_factory=lambda: Hearing(arguments={}))
    points: Sequence[Point] = ()
    votes: Sequence[Vote] = ()
    """Those of the ruling, once there is one."""
    plan: Synthesis | None = None
    objected_figures: tuple[str, ...] = ()
    """Figures that an earlier attempt at this act could not source."""

    @classmethod
    def of(cls, events: Sequence[ev.Event], act: str, shown: Iterable[Passage]) -> "Facts":
        """Read from the record alone, so that a verifier arrives at the same facts."""
        return cls(
            question=case_of(events).asked,
            statements=[
                statement
                for event in events
                if isinstance(event, ev.PropositionFramed)
                for statement in (event.data.proposition, event.data.opposite, *event.data.options)
            ],
            options=len(case_of(events).options),
            passages={passage.id: passage for passage in shown},
            hearing=hearing_of(events),
            points=points_of(events),
            votes=next((event.data.votes for event in events if isinstance(event, ev.VerdictComplete)), ()),
            plan=next((event.data for event in events if isinstance(event, ev.SynthesisComplete)), None),
            objected_figures=tuple(
                fault.figure
                for event in events
                if isinstance(event, ev.ObjectionRaised) and event.data.act == act
                for fault in event.data.faults
                if fault.figure and fault.blocks
            ),
        )


@dataclass(frozen=True)
class Problem:
    message: str
    claim_id: str | None = None
    """The claim to strike if repair fails."""
    sentence: str | None = None
    """The sentence to strike if repair fails."""
    figure: str | None = None


@dataclass(frozen=True)
class Outcome:
    status: Status
    problems: tuple[Problem, ...] = ()


PASSED = Outcome("passed")
UNCHECKED = Outcome("unchecked")
Check = Callable[[Value, Facts], Outcome]


def found(problems: Iterable[Problem]) -> Outcome:
    """Failed if there are problems, passed if there are none."""
    listed = tuple(dict.fromkeys(problems))
    return Outcome("failed", listed) if listed else PASSED


def require(holds: bool, message: str) -> Outcome:
    return PASSED if holds else found([Problem(message)])


def _combine(checks: Sequence[Check[Value]], precedence: tuple[Status, ...]) -> Check[Value]:
    def combined(value: Value, facts: Facts) -> Outcome:
        outcomes = [check(value, facts) for check in checks]
        status = min((outcome.status for outcome in outcomes), key=precedence.index)
        problems = tuple(problem for outcome in outcomes for problem in outcome.problems)
        return Outcome(status, problems if status == "failed" else ())

    return combined


def all_of(*checks: Check[Value]) -> Check[Value]:
    return _combine(checks, ("failed", "unchecked", "passed"))


def any_of(*checks: Check[Value]) -> Check[Value]:
    return _combine(checks, ("passed", "unchecked", "failed"))


def not_(check: Check[Value], message: str) -> Check[Value]:
    def negated(value: Value, facts: Facts) -> Outcome:
        status = check(value, facts).status
        return UNCHECKED if status == "unchecked" else require(status == "failed", message)

    return negated


@dataclass(frozen=True)
class Guard:
    name: str
    subjects: tuple[type, ...]
    check: Check[Any]
    blocks: bool = True
    """A blocking guard sends the output back for repair. Any other only warns."""
    waivable: bool = False
    """If repair fails, the output stands with a visible gap."""


@dataclass(frozen=True)
class Report:
    statuses: dict[str, Status]
    faults: list[ev.Fault]

    @property
    def objections(self) -> list[ev.Fault]:
        return [fault for fault in self.faults if fault.blocks]


def inspect(guards: Iterable[Guard], value: object, facts: Facts) -> Report:
    """Runs each guard whose subject the value is."""
    outcomes = [(guard, guard.check(value, facts)) for guard in guards if isinstance(value, guard.subjects)]
    return Report(
        statuses={guard.name: outcome.status for guard, outcome in outcomes},
        faults=[
            ev.Fault(guard=guard.name, blocks=guard.blocks, **vars(problem))
            for guard, outcome in outcomes
            for problem in outcome.problems
        ],
    )
