"""Neither advocate was shown the other's words, and no vote what was struck or withheld."""

import re
from collections.abc import Iterable, Iterator

from verdict_court.guards.prose import count_words, split_sentences
from verdict_court.record import events as ev
from verdict_court.record.base import SIDES, Side
from verdict_court.record.exhibits import exhibit_of
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import about, hearing_of
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import LoadedRecord

_TELLING_WORDS = 7
"""Two sides can come upon a shorter sentence by chance."""


def plain(texts: Iterable[str]) -> str:
    return " ".join(re.findall(r"\w+", " ".join(texts).casefold()))


def _said(record: LoadedRecord, side: Side) -> Iterator[str]:
    for _, event in record.each(ev.ArgumentComplete):
        if event.data.agent == side:
            yield event.data.opening
            yield from (
                text
                for c in [*event.data.claims, *event.data.struck_claims]
                for text in (c.statement, c.inference)
            )
    yield from (event.data.answer for event in record.all(ev.AnswerComplete) if event.data.agent == side)


def _passages_shown(record: LoadedRecord) -> list[str]:
    shown = {name for call in record.all(ev.ModelCalled) for name in call.data.passage_ids}
    return [passage.text for name, passage in record.passages.items() if name in shown]


def _framing(record: LoadedRecord) -> list[str]:
    framings = [event.data for event in record.all(ev.PropositionFramed)]
    return [
        text
        for framed in framings
        for text in (framed.proposition, framed.opposite, framed.asker, *framed.options, *framed.criteria)
    ]


def _only_in(texts: Iterable[str], elsewhere: Iterable[str]) -> list[str]:
    common = plain(elsewhere)
    # The whole text too, which may be made of sentences that are each too short to tell.
    sentences = (sentence for text in texts for sentence in (text, *split_sentences(text)))
    telling = {plain([sentence]) for sentence in sentences if count_words(sentence) >= _TELLING_WORDS}
    return sorted(sentence for sentence in telling if sentence not in common)


def _leak(call: ev.ModelCalled, private: Iterable[str]) -> str | None:
    # In a repair, the assistant's turn is the listener's own last reply.
    prompt = plain(message.content for message in call.data.messages if message.role != "assistant")
    return next((sentence for sentence in private if sentence in prompt), None)


def _private(record: LoadedRecord, speaker: Side, listener: Side) -> list[str]:
    """The speaker's sentences, less those that it only repeated or that the listener came upon itself."""
    calls = record.all(ev.ModelCalled)
    briefed = [
        call.data
        for call in calls
        if call.agent == speaker and call.data.attempt == 1 and not call.data.act.startswith("answer")
    ]
    prompts = dict.fromkeys(message.content for call in briefed for message in call.messages)
    elsewhere = [*prompts, *_passages_shown(record), *_framing(record), *_said(record, listener)]
    return _only_in(_said(record, speaker), elsewhere)


def advocates_apart(record: LoadedRecord) -> Iterator[Point]:
    for listener, speaker in (SIDES, SIDES[::-1]):
        private = _private(record, speaker, listener)
        fetched = {event.data.summary.id for event in record.all(ev.ExhibitAdded) if event.agent == speaker}
        for used in record.all(ev.ToolCalled):
            if used.agent == listener and (used.data.outside or used.data.tool == "sql"):
                fetched -= set(used.data.output.split())
        for index, event in record.each(ev.ModelCalled):
            if event.agent != listener:
                continue
            leaked = _leak(event, private)
            yield at(index, not leaked, f"The {listener} was shown the {speaker}'s words: “{leaked}”.")
            seen = {exhibit_of(name) for name in event.data.passage_ids}
            yield at(index, seen.isdisjoint(fetched), f"The {listener} was shown what the {speaker} fetched.")


def _hearings(record: LoadedRecord) -> list[Hearing]:
    return [hearing_of(about(record.events, option)) for option in record.case.matters]


def _admitted(record: LoadedRecord, hearings: Iterable[Hearing]) -> Iterator[str]:
    """All that a vote may read. Struck text that only repeats some of this shows no leak."""
    yield from _passages_shown(record)
    yield from _framing(record)
    # An advocate's first prompt holds the findings and the guidance, and nothing that a side has said.
    for call in record.all(ev.ModelCalled):
        if call.data.act.startswith("argument:") and call.data.attempt == 1:
            yield from (message.content for message in call.data.messages)
    for hearing in hearings:
        yield from (argument.opening for argument in hearing.arguments.values())
        yield from (text for claim in hearing.claims for text in (claim.statement, claim.inference))
        yield from (check.finding for check in hearing.absences)
        yield from (report.resolution for report in hearing.testimony)
        yield from (text for answer in hearing.answers for text in (answer.question, answer.answer))
        yield hearing.note or ""


def struck_unread(record: LoadedRecord) -> Iterator[Point]:
    hearings = _hearings(record)
    arguments = [argument for hearing in hearings for argument in hearing.arguments.values()]
    struck = [text for side in arguments for c in side.struck_claims for text in (c.statement, c.inference)]
    if not struck:
        return
    admitted = list(_admitted(record, hearings))
    # Of all that was said, what is not admitted is what a strike withheld.
    said = [
        *(event.data.opening for event in record.all(ev.ArgumentComplete)),
        *(event.data.answer for event in record.all(ev.AnswerComplete)),
        *(event.data.resolution for event in record.all(ev.WitnessComplete)),
    ]
    barred = {
        "a struck claim": _only_in(struck, admitted),
        "what a strike withheld": _only_in(said, admitted),
    }
    for index, event in record.each(ev.ModelCalled):
        if event.data.act.startswith(("vote:", "ranking:")):
            for what, private in barred.items():
                leaked = _leak(event, private)
                yield at(index, not leaked, f"A vote was shown {what}: “{leaked}”.")
