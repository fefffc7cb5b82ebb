"""Nothing in the file was edited, dropped or moved."""

from collections.abc import Iterator
from functools import reduce

from verdict_court.record import events as ev
from verdict_court.record.chain import GENESIS, link
from verdict_court.record.result import fold
from verdict_court.verifier.checks.point import Point, at, difference
from verdict_court.verifier.record import Dossier


def final_hash(dossier: Dossier) -> str:
    """From the events' content. No hash that the file states goes into it."""
    return reduce(link, dossier.raw["events"], GENESIS)


def chain(dossier: Dossier) -> Iterator[Point]:
    previous = GENESIS
    for index, (event, frame) in enumerate(zip(dossier.events, dossier.raw["events"], strict=True)):
        if event.seq != index + 1:
            yield at(index, False, f"Event {index + 1} is missing or out of place.")
            return
        yield at(index, event.hash == link(previous, frame), f"Event {event.seq} does not match its hash.")
        # Going on from the stated hash names each edited event, and not all those after it.
        previous = event.hash or ""
    last = len(dossier.events) - 1
    yield at(last, isinstance(dossier.events[last], ev.PipelineComplete), "The record stops before its end.")


def exhibits(dossier: Dossier) -> Iterator[Point]:
    filed = len(dossier.case.exhibits)
    if len(dossier.documents) != filed:
        yield Point(
            "/documents", f"{filed} documents were filed, and the record holds {len(dossier.documents)}."
        )
        return
    pointers = [f"/documents/{number}" for number in range(filed)]
    pointers += [f"/events/{index}" for index, _ in dossier.each(ev.ExhibitAdded)]
    for number, (pointer, exhibit) in enumerate(zip(pointers, dossier.exhibits, strict=True)):
        summary, document = exhibit.summary, exhibit.document
        facts = {"id": f"E{number + 1}", "passage_count": len(document.passages), "sha256": document.sha256}
        whole = summary.model_dump(exclude={"withheld"}) == facts | document.model_dump(exclude={"passages"})
        if number < filed:
            whole &= difference(dossier.raw["documents"][number], document.model_dump(mode="json")) is None
        yield Point(
            pointer, None if whole else f"Exhibit E{number + 1} is not the one that the trial admitted."
        )


def result(dossier: Dossier) -> Iterator[Point]:
    place = difference(dossier.raw["result"], fold(dossier.events).model_dump(mode="json"))
    yield Point(
        f"/result{place or ''}", None if place is None else "The Result does not follow from the events."
    )
