"""Keeps an erased trial's proposition and note off the views of the trials that read it as a precedent.

Their records are sealed, so nothing stored changes. What is shown passes through a `Screen`.
"""

import asyncio
import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from verdict_court.evidence.sentences import sentence_spans
from verdict_court.record import events as ev
from verdict_court.record.acts import Testimony
from verdict_court.record.base import parts_of
from verdict_court.record.exhibits import Exhibit, Passage
from verdict_court.service.precedents import FRAME, filed_precedents, tells_of
from verdict_court.service.privacy import vocabulary
from verdict_court.service.private_words import PrivateWords
from verdict_court.service.services import Services
from verdict_court.service.shared_fields import SHOWN
from verdict_court.store.trials import TrialRow

Value = TypeVar("Value")

ERASED = "[Erased: it came from a trial that was deleted.]"

_PROSE = {name for fields in SHOWN.values() for name in fields.prose.split()} | set(
    "content text input output message sentence label".split()
)


def _texts(value: object) -> Iterator[str]:
    for part in parts_of(value):
        for _, field in part:
            yield from (
                text for text in (field if isinstance(field, list) else [field]) if isinstance(text, str)
            )


class Screen:
    """Called on any value, it returns a copy in which a mark stands for the erased text."""

    def __init__(
        self,
        erased: Sequence[Passage] = (),
        events: Sequence[ev.Event] = (),
        exhibits: Sequence[Exhibit] = (),
        mark: str = ERASED,
    ) -> None:
        self.active, self._mark = bool(erased), mark
        if not erased:
            return
        self._events = len(events)
        ids = {passage.id for passage in erased}
        citing = [
            part.resolution
            for part in parts_of(list(events))
            if isinstance(part, Testimony) and ids & {citation.passage_id for citation in part.citations}
        ]
        self._whole = sorted(filter(None, {*citing, *(p.text for p in erased)}), key=len, reverse=True)
        # Only a witness reads earlier trials, so all that was said before the first is the trial's own.
        spawned = (event.seq for event in events if isinstance(event, ev.WitnessSpawned))
        self._first_witness = next(spawned, None) or float("inf")
        before = [
            event.data.model_copy(update={"appeal": None})
            if isinstance(event, ev.TrialOpened)
            else event.data
            for event in events
            if (event.seq or 0) < self._first_witness and not isinstance(event, ev.ModelCalled)
        ]
        others = [e for e in exhibits if e.summary.origin == "precedent"]
        words = PrivateWords(
            private=[FRAME.sub("\n", passage.text) for passage in erased],
            shown=[*set(_texts(before)), *(p.text for e in others for p in e.passages() if p.id not in ids)],
            ordinary=vocabulary([exhibit for exhibit in exhibits if exhibit not in others]),
        )
        self._repeats = lru_cache(maxsize=None)(words.repeated_in)

    def __call__(self, value: Value) -> Value:
        return cast(Value, self._walk(value, "", by_words=True)) if self.active else value

    def has_read(self, frame: str) -> bool:
        """False for a witness's step that is newer than this screen, which must then be made again."""
        event = json.loads(frame)
        return (event["seq"] or 0) <= self._events or not event["agent"].startswith("witness")

    def frame(self, frame: str) -> str:
        event = json.loads(frame)
        by_words = not 1 < (event["seq"] or 0) < self._first_witness
        return json.dumps(self._walk(event, "", by_words), ensure_ascii=False, separators=(",", ":"))

    def _walk(self, value: Any, name: str, by_words: bool) -> Any:
        if isinstance(value, BaseModel):
            return value.model_copy(update=self._walk(dict(value), name, by_words))
        if isinstance(value, dict):
            return {key: self._walk(item, key, by_words) for key, item in value.items()}
        if isinstance(value, list):
            return [self._walk(item, name, by_words) for item in value]
        if not isinstance(value, str):
            return value
        for text in self._whole:
            value = value.replace(text, self._mark)
        if by_words and name in _PROSE:
            return self._mark.join(map(self._without_repeats, value.split(self._mark)))
        return value

    def _without_repeats(self, text: str) -> str:
        for start, end in reversed(list(sentence_spans(text))):
            if self._repeats(text[start:end]):
                text = text[:start] + self._mark + text[end:]
        return text


async def screen_for(services: Services, row: TrialRow) -> Screen:
    opened = await services.stores.trials.opening(row.id)
    passages = await filed_precedents(services, opened) if opened else []
    if not passages:
        return Screen()
    kept = await services.stores.trials.summaries(row.owner)
    erased = [p for p in passages if not any([await tells_of(services, p, trial) for trial in kept])]
    if not erased:
        return Screen()
    events = await services.events(row.id)
    return await asyncio.to_thread(Screen, erased, events, await services.exhibits(events))


async def screened(services: Services, row: TrialRow, value: Value) -> Value:
    screen = await screen_for(services, row)
    return await asyncio.to_thread(screen, value) if screen.active else value
