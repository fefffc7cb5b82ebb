"""Each quotation is real, and each accepted output still passes the guards."""

from collections.abc import Iterator, Mapping, Sequence

from verdict_court.guards.guard import Facts, Guard, inspect
from verdict_court.guards.instructions import withholds
from verdict_court.plugins import built_in, discover
from verdict_court.record import acts
from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, parts_of
from verdict_court.record.checks import AbsenceCheck, FactChecks
from verdict_court.record.comparison import Ranking
from verdict_court.record.exhibits import Citation, Passage
from verdict_court.record.reading import Pointers
from verdict_court.record.result import about
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

_OUTPUTS: Mapping[str, type[Frozen]] = {
    kind.__name__: kind
    for kind in (
        acts.Framing,
        acts.Consultation,
        Pointers,
        acts.Research,
        acts.Argument,
        AbsenceCheck,
        FactChecks,
        acts.Examination,
        acts.Testimony,
        acts.Answer,
        acts.Vote,
        Ranking,
        acts.Plan,
    )
}


def output_of(event: ev.ActAccepted) -> Frozen:
    return _OUTPUTS[event.data.kind].model_validate(event.data.value)


def quotes(record: LoadedRecord) -> Iterator[Point]:
    for index, event in enumerate(record.events):
        for part in parts_of(output_of(event) if isinstance(event, ev.ActAccepted) else event.data):
            if isinstance(part, Citation):
                passage = record.passages.get(part.passage_id)
                flaw = f"The quotation given as {part.passage_id} is not that passage of the exhibits."
                yield at(index, passage and passage.cite() == part, flaw)
            elif isinstance(part, acts.Claim) and (part.evidence or part.citations):
                quoted = " ".join(citation.quote for citation in part.citations)
                yield at(index, part.evidence == quoted, f"The evidence of {part.id} is not what it cites.")


def guards_named(record: LoadedRecord) -> set[str]:
    accepted = (event for index, event in record.each(ev.ActAccepted) if index >= record.older)
    return {name for event in accepted for name in event.data.guards}


def guards_for(named: set[str]) -> list[Guard]:
    """Every built-in guard, whatever the record says, and each installed one that the trial used."""
    own = built_in("verdict_court.guards", Guard)
    others = named - {guard.name for guard in own}
    return (
        own + [guard for guard in discover("verdict_court.guards", Guard) if guard.name in others]
        if others
        else own
    )


def _screening(record: LoadedRecord, guards: Sequence[Guard]) -> Iterator[Point]:
    screens, facts = [guard for guard in guards if Passage in guard.subjects], Facts()
    for index, event in record.each(ev.ModelCalled):
        faults = [fault for said in event.data.messages for fault in inspect(guards, said, facts).objections]
        yield at(index, not faults, faults[0].message if faults else "")
    shown = {name: index for index, event in record.each(ev.ModelCalled) for name in event.data.passage_ids}
    admitted = {name for summary in record.case.exhibits for name in summary.admitted}
    for name, index in shown.items():
        passage = record.passages.get(name)
        admissible = passage and not withholds(screens, passage, name in admitted)
        yield at(
            index, admissible, f"A model was shown {name}, which is withheld, should be, or does not exist."
        )


def guards(record: LoadedRecord) -> Iterator[Point]:
    in_force = guards_for(guards_named(record))
    waivable = {guard.name for guard in in_force if guard.waivable}
    for index, event in record.each(ev.ActAccepted):
        act, output = event.data, output_of(event)
        if index < record.older or not any(isinstance(output, guard.subjects) for guard in in_force):
            continue
        before = record.events[:index]
        shown = [record.passages[name] for name in act.passage_ids if name in record.passages]
        report = inspect(in_force, output, Facts.of(about(before, event.option), act.act, shown))
        warned = {earlier.data.message for earlier in before if isinstance(earlier, ev.Warned)}
        for fault in report.faults:
            allowed = (fault.guard in waivable or not fault.blocks) and fault.message in warned
            yield at(index, allowed, f"The act {act.act} fails the guard {fault.guard}: {fault.message}")
        differing = [name for name, status in report.statuses.items() if act.guards.get(name) != status]
        yield at(index, not differing, f"The act {act.act} misreports the guard {', '.join(differing)}.")
    yield from _screening(record, in_force)
