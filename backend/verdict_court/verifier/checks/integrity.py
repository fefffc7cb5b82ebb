"""Nothing in the file was edited, dropped or moved."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any

from verdict_court.record import events as ev
from verdict_court.record.base import RULES, Frozen
from verdict_court.record.chain import GENESIS, link
from verdict_court.record.result import fold
from verdict_court.verifier import first_rules
from verdict_court.verifier.checks.point import Point, as_far_as, at, difference
from verdict_court.verifier.record import LoadedRecord


def _link(record: LoadedRecord, previous: str, frame: dict[str, Any]) -> str:
    """A trial that was opened under the first rules and went on has hashes of both kinds."""
    hashed = link(previous, frame)
    return (
        hashed if record.case.rules > 1 or hashed == frame.get("hash") else first_rules.link(previous, frame)
    )


def final_hash(record: LoadedRecord) -> str:
    """From the events' content. No hash that the file states goes into it."""
    return reduce(partial(_link, record), record.raw["events"], GENESIS)


def chain(record: LoadedRecord) -> Iterator[Point]:
    previous = GENESIS
    for index, (event, frame) in enumerate(zip(record.events, record.raw["events"], strict=True)):
        if event.seq != index + 1:
            yield at(index, False, f"Event {index + 1} is missing or out of place.")
            return
        matches = event.hash == _link(record, previous, frame)
        yield at(index, matches, f"Event {event.seq} does not match its hash.")
        # Going on from the stated hash names each edited event, and not all those after it.
        previous = event.hash or ""
    last = len(record.events) - 1
    yield at(last, isinstance(record.events[last], ev.PipelineComplete), "The record stops before its end.")


def _difference(record: LoadedRecord, raw: object, read: Frozen, expected: Frozen) -> str | None:
    """An older file may lack a member that has been added since, if its default is right. It may add none."""
    wanted = expected.model_dump(mode="json")
    if record.case.rules == RULES:
        return difference(raw, wanted)
    place = difference(raw, as_far_as(raw, wanted))
    return difference(read.model_dump(mode="json"), wanted) if place is None else place


def exhibits(record: LoadedRecord) -> Iterator[Point]:
    filed = len(record.case.exhibits)
    if len(record.documents) != filed:
        yield Point(
            "/documents", f"{filed} documents were filed, and the record holds {len(record.documents)}."
        )
        return
    for number, (pointer, exhibit) in enumerate(record.placed_exhibits):
        summary, document = exhibit.summary, exhibit.document
        facts = {"id": f"E{number + 1}", "passage_count": len(document.passages), "sha256": document.sha256}
        facts |= document.model_dump(exclude={"passages", "unread", "tables", "query"})
        whole = summary.model_dump(exclude={"withheld", "admitted"}) == facts and {*document.unread} <= {
            *summary.warnings
        }
        if number < filed:
            whole &= _difference(record, record.raw["documents"][number], document, document) is None
        yield Point(
            pointer, None if whole else f"Exhibit E{number + 1} is not the one that the trial admitted."
        )


def result(record: LoadedRecord) -> Iterator[Point]:
    place = _difference(record, record.raw["result"], record.result, fold(record.events))
    yield Point(
        f"/result{place or ''}", None if place is None else "The Result does not follow from the events."
    )
