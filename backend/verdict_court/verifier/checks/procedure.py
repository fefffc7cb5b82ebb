"""The acts came in their order, and the record shows each as the guards accepted it."""

from collections import Counter
from collections.abc import Iterator

from verdict_court.record import events as ev
from verdict_court.record.acts import Examination, Framing, Synthesis
from verdict_court.record.base import SIDES, Frozen
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.ruling.summonses import after_checks
from verdict_court.verifier.checks.evidence import output_of
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord, is_section

_STAGES = (
    ("trial_opened",),
    ("proposition", "guidance"),
    ("reading_planned",),
    ("section_read",),
    ("reading_complete",),
    ("research_complete",),
    ("prosecutor_complete", "defense_complete"),
    ("absence_checked", "fact_checked"),
    ("examination_complete",),
    ("witness_complete", "answer_complete"),
    ("gate",),
    ("review_requested",),
    ("review_submitted",),
    ("vote_cast", "ranking_cast"),
    ("comparison_complete",),
    ("verdict_complete",),
    ("analysis_complete", "appeal_compared", "synthesis_complete"),
)
_STAGE = {name: number for number, names in enumerate(_STAGES) for name in names}
_REPEATED = (
    "section_read",
    "absence_checked",
    "fact_checked",
    "witness_complete",
    "answer_complete",
    "vote_cast",
    "ranking_cast",
)
_OF_ONE_OPTION = {
    name for name, stage in _STAGE.items() if _STAGE["research_complete"] < stage < _STAGE["gate"]
}
_HEARD = frozenset({"AbsenceCheck", "Testimony", "Answer", "Vote", "Ranking"})
_PUBLISHED = (
    ev.PropositionFramed,
    ev.ResearchComplete,
    ev.ArgumentComplete,
    ev.AbsenceChecked,
    ev.ExaminationComplete,
    ev.WitnessComplete,
    ev.AnswerComplete,
    ev.VoteCast,
    ev.RankingCast,
    ev.SynthesisComplete,
)


def _sequence(record: LoadedRecord) -> Iterator[Point]:
    reached = dict.fromkeys(record.case.matters, 0)
    seen: set[tuple[str, int | None]] = set()
    keys: set[str | None] = set()
    for index, event in enumerate(record.events):
        name = event.event_type
        if event.key and event.key in keys:
            yield at(index, False, f"The step {event.key} happens twice.")
        keys.add(event.key)
        if name not in _STAGE:
            continue
        # The check of a finding is about every option.
        is_own = name in _OF_ONE_OPTION and (name != "fact_checked" or event.option is not None)
        concerned = [event.option] if is_own else list(reached)
        step = (name, event.option if is_own else None)
        in_turn = all(option in reached and reached[option] <= _STAGE[name] for option in concerned)
        yield at(index, in_turn and (name in _REPEATED or step not in seen), f"{name} comes out of turn.")
        seen.add(step)
        reached |= {option: max(reached[option], _STAGE[name]) for option in concerned if option in reached}


def _endings(record: LoadedRecord) -> Iterator[Point]:
    case, events = record.case, record.events
    held = {event.event_type for event in events}
    due = {"verdict_complete", "analysis_complete"} | ({"appeal_compared"} if case.appeal else set())
    due |= set() if case.stop_at_ruling else {"synthesis_complete"}
    for index, event in record.each(ev.PipelineComplete):
        status, later = event.data.status, events[index + 1 : index + 2]
        resumed = status == "error" and all(isinstance(following, ev.TrialResumed) for following in later)
        yield at(index, resumed or not later, "The record goes on after its end.")
        if status == "complete":
            yield at(
                index, due <= held, f"The trial is called complete without {', '.join(sorted(due - held))}."
            )
        else:
            declared = isinstance(events[index - 1], ev.MistrialDeclared)
            yield at(index, status == ("error" if declared else "cancelled"), "The trial's end is misnamed.")


def _hearing(record: LoadedRecord) -> Iterator[Point]:
    """By the gate, both sides have spoken, and each summons has one finding or a visible gap."""
    for index, gate in record.each(ev.GateDecided):
        if gate.event_type != "gate":
            continue
        for option in record.case.matters:
            before = about(record.events[:index], option)
            hearing = hearing_of(before)
            examined = [event.data for event in before if isinstance(event, ev.ExaminationComplete)]
            yield at(
                index, examined and len(hearing.arguments) == len(SIDES), "A side was not heard or examined."
            )
            summoned = Counter(summons.claim_id for found in examined for summons in found.contested)
            settled = Counter([*(report.claim_id for report in hearing.testimony), *hearing.unheard])
            yield at(
                index, summoned == settled, "The testimony does not match the claims that were contested."
            )
    gates = [event.data for event in record.all(ev.GateDecided)]
    approved = any(event.data.action == "approve" for event in record.all(ev.ReviewSubmitted))
    for index, _ in record.each(ev.VoteCast, ev.RankingCast, ev.VerdictComplete):
        cleared = gates and (approved or gates[0].route != "review")
        yield at(index, cleared, "The case was judged before the gate, or its reviewer, let it through.")
    for index, _ in record.each(ev.ReviewSubmitted):
        yield at(index, gates and gates[0].route == "review", "There is a review that nobody asked for.")


def order(record: LoadedRecord) -> Iterator[Point]:
    yield from _sequence(record)
    yield from _endings(record)
    yield from _hearing(record)


def _as_guarded(value: Frozen) -> Frozen:
    """Less what code adds to an output after the guards have passed it."""
    if isinstance(value, Framing):
        return value.model_copy(update={"domain": "", "advice": []})
    return value.plan if isinstance(value, Synthesis) else value


def _published(accepted: Frozen, hearing: Hearing | None) -> Frozen:
    return after_checks(accepted, hearing) if hearing and isinstance(accepted, Examination) else accepted


def _unchecked(claim_id: str) -> AbsenceCheck:
    return AbsenceCheck(claim_id=claim_id, status="not_read", finding="", citations=[])


def acts_as_accepted(record: LoadedRecord) -> Iterator[Point]:
    appeal = record.case.appeal
    waiting = {-1: _as_guarded(appeal.framing)} if appeal else {}
    for index, event in enumerate(record.events):
        if isinstance(event, ev.ActAccepted):
            if not is_section(event):
                waiting[index] = _as_guarded(output_of(event))
        elif isinstance(event, _PUBLISHED):
            shown = _as_guarded(event.data)
            hearing = (
                hearing_of(about(record.events[:index], event.option))
                if isinstance(shown, Examination)
                else None
            )
            source = next(
                (place for place, accepted in waiting.items() if _published(accepted, hearing) == shown), None
            )
            # A check with no usable reply is recorded as having found nothing out.
            gave_up = isinstance(shown, AbsenceCheck) and shown == _unchecked(shown.claim_id)
            yield at(
                index, source is not None or gave_up, f"{event.event_type} is not what the guards accepted."
            )
            if source is not None:
                del waiting[source]
        elif isinstance(event, ev.VerdictComplete):
            left_out = {type(value).__name__ for value in waiting.values()} & _HEARD
            yield at(index, not left_out, f"The ruling leaves out an accepted {', '.join(left_out).lower()}.")
