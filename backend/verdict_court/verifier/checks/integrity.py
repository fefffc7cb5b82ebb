"""Nothing in the file was edited, dropped or moved."""

from collections.abc import Iterator
from functools import reduce

from verdict_court.record import events as ev
from verdict_court.record.chain import GENESIS, link
from verdict_court.record.result import fold
from verdict_court.verifier.checks.point import Point, at, difference
from verdict_court.verifier.record import LoadedRecord


def final_hash(record: LoadedRecord) -> str:
    """From the events' content. No hash that the file states goes into it."""
    return reduce(link, record.raw["events"], GENESIS)


def chain(record: LoadedRecord) -> Iterator[Point]:
    previous = GENESIS
    for index, (event, frame) in enumerate(zip(record.events, record.raw["events"], strict=True)):
        if event.seq != index + 1:
            yield at(index, False, f"Event {index + 1} is missing or out of place.")
            return
        yield at(index, event.hash == link(previous, frame), f"Event {event.seq} does not match its hash.")
        # Going on from the stated hash names each edited event, and not all those after it.
        previous = event.hash or ""
    last = len(record.events) - 1
    yield at(last, isinstance(record.events[last], ev.PipelineComplete), "The record stops before its end.")


def exhibits(record: LoadedRecord) -> Iterator[Point]:
    filed = len(record.case.exhibits)
    if len(record.documents) != filed:
        yield Point(
            "/documents", f"{filed} documents were filed, and the record holds {len(record.documents)}."
        )
        return
    pointers = [f"/documents/{number}" for number in range(filed)]
    pointers += [f"/events/{index}" for index, _ in record.each(ev.ExhibitAdded)]
    for number, (pointer, exhibit) in enumerate(zip(pointers, record.exhibits, strict=True)):
        summary, document = exhibit.summary, exhibit.document
        facts = {"id": f"E{number + 1}", "passage_count": len(document.passages), "sha256": document.sha256}
        whole = summary.model_dump(exclude={"withheld"}) == facts | document.model_dump(exclude={"passages"})
        if number < filed:
            whole &= difference(record.raw["documents"][number], document.model_dump(mode="json")) is None
        yield Point(
            pointer, None if whole else f"Exhibit E{number + 1} is not the one that the trial admitted."
        )


def result(record: LoadedRecord) -> Iterator[Point]:
    place = difference(record.raw["result"], fold(record.events).model_dump(mode="json"))
    yield Point(
        f"/result{place or ''}", None if place is None else "The Result does not follow from the events."
    )
