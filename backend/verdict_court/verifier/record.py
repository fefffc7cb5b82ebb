"""The file that holds a whole trial: how it is written, and how it is read without trust."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, TypeVar

from pydantic import Field, ValidationError

from verdict_court.record import events as ev
from verdict_court.record.base import RULES, Frozen, grouped
from verdict_court.record.exhibits import Document, Exhibit, Passage
from verdict_court.record.result import Result, case_of
from verdict_court.record.wording import sentence
from verdict_court.verifier import first_rules

MAX_BYTES = 500 * 1024 * 1024
MAX_EVENTS = 10_000
"""With no documents. Reading them takes more."""
CHARACTERS_AN_EVENT = 50
MAX_ACTS = 500
# Checking one of these reads all the events before it. The reading of a section is not among them.
_ACTS = (
    ev.ActAccepted,
    ev.ReadingComplete,
    ev.ResearchComplete,
    ev.AbsenceChecked,
    ev.GateDecided,
    ev.ComparisonComplete,
    ev.VerdictComplete,
    ev.AnalysisComplete,
    ev.AppealCompared,
    ev.SynthesisComplete,
)

Kind = TypeVar("Kind", bound=ev.BaseEvent)


class Record(Frozen):
    format: Literal["verdict-record/1", "verdict-record/2"]
    """Names the rules under which the trial was opened."""
    events: list[ev.Event] = Field(min_length=1, fail_fast=True)
    documents: list[Document] = Field(fail_fast=True)
    """Those that were filed. Whatever the trial found later stands in its events."""
    result: Result


class Malformed(Exception):
    """The file is no record."""


def write_record(rules: int, frames: Sequence[str], documents: Sequence[Document], result: Result) -> bytes:
    """`frames` go in as they were stored and hashed, one a line."""
    lines = ",\n".join
    return (
        f'{{"format":"verdict-record/{rules}",\n"events":[\n{lines(frames)}\n],\n'
        f'"documents":[\n{lines(document.model_dump_json() for document in documents)}\n],\n'
        f'"result":{result.model_dump_json()}}}\n'
    ).encode()


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a name given twice, a person could read one value while the checks read the other."""
    members = dict(pairs)
    if len(members) < len(pairs):
        raise Malformed("An object in the file gives one name twice.")
    return members


def _parsed(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise Malformed(f"A record has at most {MAX_BYTES // 1024**2} MB.")
    try:
        raw = json.loads(content, object_pairs_hook=_unambiguous)
        # Python reads NaN and half of a surrogate pair, and no trial writes either.
        json.dumps(raw, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise Malformed(f"The file is no JSON: {error.msg} at line {error.lineno}.") from None
    except (ValueError, RecursionError):
        raise Malformed("The file is no JSON that can be read.") from None
    if isinstance(raw, dict) and "record_hash" in raw:
        raise Malformed("This is a Result, not a record. Download the trial's record instead.")
    if not isinstance(raw, dict) or raw.keys() != Record.model_fields.keys():
        raise Malformed(
            f"A record is an object with exactly these members: {', '.join(Record.model_fields)}."
        )
    if (named := re.fullmatch(r"verdict-record/([0-9]{1,6})", str(raw["format"]))) and int(named[1]) > RULES:
        raise Malformed(f"The format {named[0]} is that of a later release. Upgrade Verdict to check it.")
    most = MAX_EVENTS + len(json.dumps(raw["documents"])) // CHARACTERS_AN_EVENT
    if isinstance(raw["events"], list) and len(raw["events"]) > most:
        raise Malformed(f"A record with these documents has at most {most:,} events.")
    return raw


def is_section(event: ev.Event) -> bool:
    """A long record has thousands of these acts, so no check may do more than a little work for each."""
    return isinstance(event, ev.ActAccepted) and event.data.kind == "Pointers"


class LoadedRecord:
    """A record as it stands in the file, and as types. It has the right shape, and no more is known."""

    def __init__(self, content: bytes) -> None:
        self.raw = _parsed(content)
        try:
            record = Record.model_validate(self.raw)
            self.case = case_of(record.events)
        except ValidationError as error:
            raise Malformed(sentence(error.errors(include_input=False)[0], "The record")) from None
        except ValueError as error:
            raise Malformed(str(error)) from None
        self.events, self.documents, self.result = record.events, record.documents, record.result
        if record.format != f"verdict-record/{self.case.rules}":
            raise Malformed(
                f"The file's format is {record.format}, and its trial has rules {self.case.rules}."
            )
        if sum(isinstance(event, _ACTS) and not is_section(event) for event in self.events) > MAX_ACTS:
            raise Malformed(f"A record has at most {MAX_ACTS} acts, beside the reading of its sections.")
        self.older = next(
            (index for index, event in enumerate(self.events) if not first_rules.could_write(event)),
            len(self.events),
        )
        """So many events, from the start, were made under the first rules. What they hold says so, not the label."""
        self._by_kind: dict[type, list[tuple[int, Any]]] = grouped(
            enumerate(self.events), lambda pair: type(pair[1])
        )

    def each(self, *kinds: type[Kind]) -> list[tuple[int, Kind]]:
        """With its index in `events`."""
        return sorted(
            (pair for kind in kinds for pair in self._by_kind.get(kind, [])), key=lambda pair: pair[0]
        )

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [event for _, event in self.each(kind)]

    @cached_property
    def exhibits(self) -> list[Exhibit]:
        filed = zip(self.case.exhibits, self.documents, strict=False)
        return [
            *(Exhibit(summary=summary, document=document) for summary, document in filed),
            *(event.data for event in self.all(ev.ExhibitAdded)),
        ]

    @property
    def placed_exhibits(self) -> list[tuple[str, Exhibit]]:
        """Each with its pointer."""
        pointers = [f"/documents/{number}" for number in range(len(self.documents))]
        pointers += [f"/events/{index}" for index, _ in self.each(ev.ExhibitAdded)]
        return list(zip(pointers, self.exhibits, strict=True))

    @cached_property
    def passages(self) -> dict[str, Passage]:
        """Those that a role may be shown."""
        return {p.id: p for exhibit in self.exhibits for p in exhibit.readable()}

    @cached_property
    def _calls(self) -> dict[tuple[int | None, str, int], list[ev.ModelCalled]]:
        return grouped(self.all(ev.ModelCalled), lambda call: (call.option, call.data.act, call.data.attempt))

    def sources_of(self, accepted: ev.ActAccepted) -> list[ev.ModelCalled]:
        """The calls whose reply may have become this act's output. There is none if no model was asked."""
        return self._calls.get((accepted.option, accepted.data.act, accepted.data.attempts), [])
