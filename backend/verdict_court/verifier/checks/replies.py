"""What decides a case is what the recorded model said, about the passages that it was really shown."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import isclose
from typing import Any

from verdict_court.guards.prose import count_words
from verdict_court.guards.secrets import MASK
from verdict_court.record import events as ev
from verdict_court.record.acts import Testimony, Vote
from verdict_court.record.calls import Call
from verdict_court.record.comparison import NOTHING, Ranking
from verdict_court.record.exhibits import Citation, exhibit_of
from verdict_court.verifier.checks.evidence import output_of, parts_of
from verdict_court.verifier.checks.isolation import plain
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

_LABELS = ("one", "two", "three", "four", "five", "six")
_SHORTEST_CONDITION = 3
_Said = dict[str, Any]


def _objects(text: str) -> Iterator[_Said]:
    """Read apart from the court's own parser, so that a fault in that one shows here."""
    decoder, opening, end = json.JSONDecoder(strict=False), re.compile(r'\{\s*"'), 0
    with suppress(ValueError, RecursionError):
        while start := opening.search(text, end):
            said, end = decoder.raw_decode(text, start.start())
            yield said


def _label(value: object) -> str:
    return str(value).strip().lower()


def _casts(said: _Said, call: Call, vote: Vote, struck_from: bool) -> bool:
    meanings = ("proposition", "opposite")[:: 1 if vote.order == "for_first" else -1]
    choice = _label(said["choice"])
    for_one = 1 - float(said["probability"]) if choice == "two" else float(said["probability"])
    # A model fills a list that should be empty with such words as "None", and a guard may strike a condition.
    demanded = not struck_from and any(
        count_words(text) >= _SHORTEST_CONDITION for text in said["conditions"]
    )
    return (
        vote.choice == dict(zip(_LABELS, meanings, strict=False)).get(choice, choice)
        and isclose(vote.probability, for_one if vote.order == "for_first" else 1 - for_one, abs_tol=1e-4)
        and demanded <= bool(vote.conditions) <= bool(said["conditions"])
    )


def _ranks(said: _Said, ranking: Ranking, option_count: int) -> bool:
    shown = [*range(1, option_count + 1), NOTHING][:: 1 if ranking.order == "for_first" else -1]
    places = {option: float(said["places"][label]) for label, option in zip(_LABELS, shown, strict=False)}
    tiers = [sorted(o for o in places if places[o] == place) for place in sorted(set(places.values()))]
    return tiers == ranking.tiers and float(said["probability"]) == ranking.probability


def _given(record: LoadedRecord, output: Vote | Ranking | Testimony, calls: Sequence[ev.ModelCalled]) -> bool:
    objected = {(e.option, e.data.act, e.data.attempt) for e in record.all(ev.ObjectionRaised)}
    for event in calls:
        call = event.data
        for said in _objects(call.reply.text):
            # A reply may hold other objects beside its answer.
            with suppress(LookupError, TypeError, ValueError):
                if isinstance(output, Testimony):
                    agrees = _label(said["finding"]) == output.verdict_on_claim
                elif isinstance(output, Vote):
                    struck_from = (event.option, call.act, call.attempt) in objected
                    agrees = call.model == output.model and _casts(said, call, output, struck_from)
                else:
                    agrees = call.model == output.model and _ranks(said, output, len(record.case.options))
                if agrees:
                    return True
    return False


def _shows(call: Call, quotations: list[str]) -> bool:
    prompt = " ".join(message.content for message in call.messages)
    words = plain([prompt])
    # A remote witness is sent its passages as JSON.
    spellings = ((quotation, json.dumps(quotation, ensure_ascii=False)) for quotation in quotations)
    # A secret that only the assembled prompt reveals is masked there, and not in the passage.
    return MASK in prompt or all(any(plain([text]) in words for text in either) for either in spellings)


def replies(record: LoadedRecord) -> Iterator[Point]:
    # Only a model that the ruling's caveats call small can claim to have worked in small steps.
    stepwise = {
        event.data.model
        for event in record.all(ev.ModelSelected)
        if event.data.small_steps and event.data.small
    }
    # The user's own wishes are cut from their context before a role reads it.
    abridged = {exhibit.summary.id for exhibit in record.exhibits if exhibit.summary.origin == "context"}
    for index, event in record.each(ev.ActAccepted):
        output, calls = output_of(event), record.sources_of(event)
        # In small steps code assembles an output from many calls, and with no exhibits no witness is asked.
        if (isinstance(output, Vote | Ranking) and output.model not in stepwise) or (
            isinstance(output, Testimony)
            and (calls or not (stepwise or output.verdict_on_claim == "inconclusive"))
        ):
            yield at(
                index, _given(record, output, calls), f"No recorded reply says what {event.data.act} does."
            )
        if calls:
            cited = [
                part.quote
                for part in parts_of(output)
                if isinstance(part, Citation)
                and part.passage_id in event.data.passage_ids
                and exhibit_of(part.passage_id) not in abridged
            ]
            seen = any(e.data.passage_ids == event.data.passage_ids and _shows(e.data, cited) for e in calls)
            yield at(index, seen, f"The act {event.data.act} rests on passages that its prompt did not hold.")
