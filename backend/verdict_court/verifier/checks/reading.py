"""What the court says that it read, and did not find, follows from the calls that it made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from verdict_court.record import events as ev
from verdict_court.record.acts import Claim, Research
from verdict_court.record.exhibits import BESIDE_THE_RECORD, Exhibit, exhibit_of
from verdict_court.record.places import not_read
from verdict_court.record.reading import Coverage, Pointers, Reading
from verdict_court.verifier.checks.isolation import plain
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.checks.replies import replies_of
from verdict_court.verifier.record import LoadedRecord

_QUESTIONS_A_READING = 8


@dataclass(frozen=True)
class _Scope:
    """All that there was to read at one moment."""

    passages: set[str]
    context: set[str]
    exhibits: list[Exhibit]


def _scope(record: LoadedRecord, index: int) -> _Scope:
    later = sum(place > index for place, _ in record.each(ev.ExhibitAdded))
    exhibits = record.exhibits[: len(record.exhibits) - later]
    origins = {exhibit.summary.id: exhibit.summary.origin for exhibit in exhibits}
    passages = {
        name
        for name in record.passages
        if origins.get(exhibit_of(name), "precedent") not in BESIDE_THE_RECORD
    }
    return _Scope(
        passages=passages,
        context={name for name in passages if origins[exhibit_of(name)] == "context"},
        exhibits=exhibits,
    )


def _accepted(record: LoadedRecord, kind: str, before: int) -> list[ev.ActAccepted]:
    return [
        event for index, event in record.each(ev.ActAccepted) if index < before and event.data.kind == kind
    ]


def _shown_to_research(record: LoadedRecord, before: int) -> set[str]:
    return {name for event in _accepted(record, "Research", before)[-1:] for name in event.data.passage_ids}


def _pointers(record: LoadedRecord, key: str, before: int) -> list[Pointers]:
    accepted = _accepted(record, "Pointers", before)
    return [Pointers.model_validate(event.data.value) for event in accepted if event.data.act.startswith(key)]


def _found(record: LoadedRecord, index: int, parts: Sequence[Pointers], lists: int) -> list[set[str]]:
    """What the readers named, or the last shortlist that was made of all of that for every question."""

    def named(parts: Sequence[Pointers]) -> list[set[str]]:
        return [{name for part in parts for name in part.found[at]} for at in range(lists)]

    found = named(parts)
    for number in count(1):
        parts, pool = _pointers(record, f"shortlist:{number}:", index), set().union(*found)
        seen = ({name for part in parts if part.found[at] for name in part.read} for at in range(lists))
        if not parts or not all(pool <= read for read in seen):
            break
        found = named(parts)
    return found


def _parts(record: LoadedRecord, index: int, reading: Reading) -> list[Pointers]:
    """The readers' replies that went into it. An appeal with no new point keeps the first trial's."""
    parts = _pointers(record, "read:", index)
    appeal, framing = record.case.appeal, record.all(ev.PropositionFramed)[0].data
    if appeal and appeal.reading and appeal.reading.found and appeal.framing.points == framing.points:
        parts.append(appeal.reading)
    # A section counts only if all of it was read, which may have taken several calls.
    read = set(reading.read)
    return [part for part in parts if read.issuperset(part.read)]


def _names_the_rest(record: LoadedRecord, coverage: Coverage, scope: _Scope, read: set[str]) -> bool:
    def lines(unread: set[str]) -> list[str]:
        return not_read(scope.exhibits, (p for name, p in record.passages.items() if name in unread))

    if coverage.passages_read == len(read):
        return coverage.unread == lines(scope.passages - read)
    # Some of the context counts with no call to show which part, so only its own lines go unchecked.
    known = lines(scope.passages - scope.context - read)
    return set(known) <= set(coverage.unread) and bool(coverage.unread) == (
        bool(known) or coverage.passages_read < coverage.passages_total
    )


def coverage(record: LoadedRecord) -> Iterator[Point]:
    for index, event in record.each(ev.ReadingComplete):
        reading, scope = event.data, _scope(record, index)
        if reading.found:
            parts = _parts(record, index, reading)
            read = {name for part in parts for name in part.read}
            found = _found(record, index, parts, len(reading.found))
            yield at(
                index,
                read == set(reading.read) and found == list(map(set, reading.found)),
                "The reading is not what the readers of its sections reported.",
            )
        else:
            read = _shown_to_research(record, index)
        read &= scope.passages
        # The start of the context is in every prompt, so it counts even if no section was read.
        most = (
            len(read | scope.context)
            if reading.found and not _pointers(record, "read:", index)
            else len(read)
        )
        stated = reading.coverage
        yield at(
            index,
            len(read) <= stated.passages_read <= most and stated.passages_total == len(scope.passages),
            f"The court is said to have read {stated.passages_read:,} of {stated.passages_total:,} passages, "
            f"and its calls show {len(read):,} of {len(scope.passages):,}.",
        )
        yield at(
            index, _names_the_rest(record, stated, scope, read), "The reading misreports what was not read."
        )
    readings = [index for index, _ in record.each(ev.ReadingComplete)]
    for index, _ in record.each(ev.ResearchComplete):
        yield at(index, readings and readings[0] < index, "There are findings, and no reading before them.")


def findings(record: LoadedRecord) -> Iterator[Point]:
    reading = next((event.data for event in record.all(ev.ReadingComplete)), None)
    for index, event in record.each(ev.ResearchComplete):
        shown, asked = _shown_to_research(record, index), record.all(ev.PropositionFramed)[0].data.points
        questions = [point.question for point in event.data.points]
        yield at(index, questions[: len(asked)] == asked, "A point at issue has no finding.")
        for number, point in enumerate(event.data.points):
            if point.status == "not_found":
                pointed = reading.found[number] if reading and reading.found else []
                looked = reading and reading.coverage.whole and shown.issuperset(pointed)
                yield at(
                    index, looked, f"“{point.question}” is called not found, and not all was read for it."
                )
            elif point.status != "not_read":
                yield at(index, point.citations, f"The finding on “{point.question}” cites no passage.")


def _read_again(record: LoadedRecord, claim: Claim, number: int, before: int) -> Pointers:
    """What the second reading saw, and found, for the trial's claim of absence with this number."""
    batch, place = divmod(number, _QUESTIONS_A_READING)
    sought = plain([claim.absent or ""])
    parts = [
        Pointers.model_validate(event.data.value)
        for event in _accepted(record, "Pointers", before)
        if event.data.act.startswith(f"check:{batch * _QUESTIONS_A_READING}:")
        and any(sought in plain(m.content for m in call.data.messages) for call in record.sources_of(event))
    ]
    return Pointers(
        found=[[name for part in parts for name in part.found[place]]],
        read=[name for part in parts for name in part.read],
    )


def _same_as_a_point(record: LoadedRecord, accepted: ev.ActAccepted, research: Sequence[Research]) -> bool:
    not_found = [p.question for found in research for p in found.points if p.status == "not_found"]
    return any(said.get("same_as") in not_found for _, said in replies_of(record, accepted))


def _looked_everywhere(record: LoadedRecord, claim: Claim, number: int, index: int) -> bool:
    scope, research = _scope(record, index), [event.data for event in record.all(ev.ResearchComplete)]
    for accepted in _accepted(record, "AbsenceCheck", index):
        if accepted.data.act == f"absence:{claim.id}":
            shown, again = set(accepted.data.passage_ids), _read_again(record, claim, number, index)
            in_sections = scope.passages.issubset(again.read) and shown.issuperset(again.found[0])
            legible = not any(exhibit.document.unread for exhibit in scope.exhibits)
            looked = legible and (in_sections or shown >= scope.passages)
            return looked or _same_as_a_point(record, accepted, research)
    return False


def absences(record: LoadedRecord) -> Iterator[Point]:
    argued = sorted(record.all(ev.ArgumentComplete), key=lambda event: (event.option or 0, event.data.agent))
    claims = [(event.option, claim) for event in argued for claim in event.data.claims if claim.absent]
    numbers = {(option, claim.id): number for number, (option, claim) in enumerate(claims)}
    checked = set()
    for index, event in record.each(ev.AbsenceChecked):
        check, about = event.data, (event.option, event.data.claim_id)
        yield at(index, about in numbers, f"{check.claim_id} is no claim of absence, and was checked as one.")
        checked.add(about)
        if about in numbers and check.status == "not_found":
            looked = _looked_everywhere(record, claims[numbers[about]][1], numbers[about], index)
            yield at(
                index, looked, f"What {check.claim_id} calls missing was not looked for in all of the record."
            )
    for index, examined in record.each(ev.ExaminationComplete):
        for option, name in numbers:
            if option == examined.option:
                flaw = f"{name} says that the record lacks something, and stands without its check."
                yield at(index, (option, name) in checked, flaw)
