"""What decides a case is what the recorded model said, about the passages that it was really shown."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import isclose
from typing import Any, get_args

from pydantic import TypeAdapter

from verdict_court.guards.prose import count_words
from verdict_court.guards.secrets import MASK
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument, Finding, Research, Testimony, Vote
from verdict_court.record.base import Frozen, parts_of
from verdict_court.record.calls import Call
from verdict_court.record.checks import AbsenceCheck, CheckStatus, FactChecks, finding_meant
from verdict_court.record.comparison import NOTHING, Ranking
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Pointers
from verdict_court.verifier.checks.evidence import output_of
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

_LABELS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_FEWEST_WORDS = 3
"""A model fills what should be empty with such words as "None" or "Not applicable"."""
_TRUTH = TypeAdapter(bool)
_COMPARED = (Pointers, Research, Argument, AbsenceCheck, FactChecks, Testimony, Vote, Ranking)
_Said = dict[str, Any]


def _objects(text: str) -> Iterator[_Said]:
    """Read apart from the court's own parser, so that a fault in that one shows here."""
    decoder, opening, end = json.JSONDecoder(strict=False), re.compile(r'\{\s*"'), 0
    with suppress(ValueError, RecursionError):
        while start := opening.search(text, end):
            said, end = decoder.raw_decode(text, start.start())
            yield said


def replies_of(record: LoadedRecord, accepted: ev.ActAccepted) -> Iterator[tuple[Call, _Said]]:
    for event in record.sources_of(accepted):
        yield from ((event.data, said) for said in _objects(event.data.reply.text))


def _ids(given: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name.strip(" []").upper().strip() for name in given))


def _cited(citations: Iterable[Citation]) -> list[str]:
    return [citation.passage_id for citation in citations]


def _label(value: object) -> str:
    return str(value).strip().lower()


def _casts(said: _Said, vote: Vote, struck_from: bool) -> bool:
    """Worked out apart from `ruling.ballots`, so that a swapped meaning there shows here."""
    one, two = ("proposition", "opposite")[:: 1 if vote.order == "for_first" else -1]
    label = _label(said["choice"])
    stated = float(said["confidence" if label in ("yes", "no", "unknown") else "probability"])
    meant = {"one": one, "two": two, "yes": "proposition", "no": "opposite", "unknown": "insufficient"}
    chance = 0.5 if label == "unknown" else stated if meant.get(label, one) == "proposition" else 1 - stated
    # A guard may strike a condition.
    demanded = not struck_from and any(count_words(text) >= _FEWEST_WORDS for text in said["conditions"])
    return (
        vote.choice == meant.get(label, label)
        and isclose(vote.probability, chance, abs_tol=1e-4)
        and demanded <= bool(vote.conditions) <= bool(said["conditions"])
    )


def _ranks(said: _Said, ranking: Ranking, option_count: int) -> bool:
    shown = [*range(1, option_count + 1), NOTHING][:: 1 if ranking.order == "for_first" else -1]
    places = {option: float(said["places"][label]) for label, option in zip(_LABELS, shown, strict=False)}
    tiers = [sorted(o for o in places if places[o] == place) for place in sorted(set(places.values()))]
    return tiers == ranking.tiers and float(said["probability"]) == ranking.probability


def _points_at(said: _Said, call: Call, pointers: Pointers) -> bool:
    lists = {label: number for number, label in enumerate(_LABELS)} | {"other": len(pointers.found) - 1}
    found: list[list[str]] = [[] for _ in pointers.found]
    if "#" in call.act:
        # A small model is asked about one list at a time.
        found[int(call.act.rpartition("#")[2])] = [said["passage_id"]]
    else:
        for item in said["found"]:
            found[lists[_label(item["point"])]] += item["passage_ids"]
    return pointers.found == list(map(_ids, found)) and pointers.read == call.passage_ids


def _starts_with(cited: list[str], given: Iterable[str]) -> bool:
    """Code may add a passage that gives its words or an amount."""
    ids = _ids(given)
    return bool(ids) and cited[: len(ids)] == ids


def _finds(said: _Said, call: Call, research: Research) -> bool:
    given = [
        said["findings"][label] for label in _LABELS[: len(research.points)] if label in said["findings"]
    ]
    return bool(given) and all(
        point.status == _label(finding["status"])
        and _starts_with(_cited(point.citations), finding["passage_ids"])
        if point.citations
        else _label(finding["status"]) == "not_found" or not call.passage_ids
        for point, finding in zip(research.points, given, strict=False)
    )


def _keeps_absences(said: _Said, call: Call, argument: Argument) -> bool:
    """A claim that lost its `absent` would escape its check."""
    return not call.passage_ids or all(
        claim.absent
        or count_words(said["claims"][int(re.split(r"\D", claim.id)[-1]) - 1].get("absent", ""))
        < _FEWEST_WORDS
        for claim in argument.claims
    )


def _checks(said: _Said, check: AbsenceCheck) -> bool:
    if _TRUTH.validate_python(said["present"]):
        return check.status == "found" and _cited(check.citations) == _ids(said["passage_ids"])
    return check.status != "found"


def _judges(said: _Said, found: FactChecks) -> bool:
    given = said["statements"] if len(found.checks) > 1 else {_LABELS[0]: said}
    # With no passage to show it, an assumption is not shown, whatever the reply says.
    return all(
        check.status == finding_meant(given[label]["finding"], get_args(CheckStatus))
        or (check.status == "not_shown" and not check.reason)
        for label, check in zip(_LABELS, found.checks, strict=False)
    )


def _agrees(record: LoadedRecord, output: Frozen, call: Call, said: _Said, struck_from: bool) -> bool:
    # A reply may hold other objects beside its answer.
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        match output:
            case Pointers():
                return _points_at(said, call, output)
            case Research():
                return _finds(said, call, output)
            case Argument():
                return _keeps_absences(said, call, output)
            case AbsenceCheck():
                return _checks(said, output)
            case FactChecks():
                return _judges(said, output)
            case Testimony():
                return finding_meant(said["finding"], get_args(Finding)) == output.verdict_on_claim
            case Vote():
                return call.model == output.model and _casts(said, output, struck_from)
            case Ranking():
                return call.model == output.model and _ranks(said, output, len(record.case.options))
    return False


def _shows(record: LoadedRecord, call: Call, passage_ids: Iterable[str]) -> bool:
    prompt = " ".join(word for message in call.messages for word in message.content.split())

    def holds(name: str) -> bool:
        text = record.passages[name].text if name in record.passages else None
        # A remote witness is sent its passages as JSON.
        spellings = [text, json.dumps(text, ensure_ascii=False)[1:-1]] if text else []
        # A secret that only the assembled prompt reveals is masked there, and not in the passage.
        return any(" ".join(one.split()) in prompt for one in spellings) or (
            MASK in prompt and name in prompt
        )

    return all(map(holds, passage_ids))


def replies(record: LoadedRecord) -> Iterator[Point]:
    objected = {(e.option, e.data.act, e.data.attempt) for e in record.all(ev.ObjectionRaised)}
    for index, event in record.each(ev.ActAccepted):
        act, output, calls = event.data, output_of(event), record.sources_of(event)
        if calls and all((call.seq or 0) <= record.older for call in calls):
            continue
        # With no exhibits, no witness is asked.
        unasked = isinstance(output, Testimony) and not calls and output.verdict_on_claim == "inconclusive"
        if isinstance(output, _COMPARED) and not unasked:
            struck_from = (event.option, act.act, act.attempts) in objected
            given = any(_agrees(record, output, *reply, struck_from) for reply in replies_of(record, event))
            yield at(index, given, f"No recorded reply says what {act.act} does.")
        if calls:
            cited = {part.passage_id for part in parts_of(output) if isinstance(part, Citation)}
            # What these acts were shown counts as read, so all of it must have been there.
            reads = isinstance(output, Pointers | Research | AbsenceCheck | FactChecks)
            needed = [name for name in act.passage_ids if reads or name in cited]
            seen = any(
                e.data.passage_ids == act.passage_ids and _shows(record, e.data, needed) for e in calls
            )
            yield at(index, seen, f"The act {act.act} rests on passages that its prompt did not hold.")
