"""Neither advocate was shown the other's words."""

import re
from collections.abc import Iterable, Iterator

from verdict_court.guards.prose import count_words, split_sentences
from verdict_court.record import events as ev
from verdict_court.record.base import SIDES, Side
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import Dossier

_TELLING_WORDS = 7
"""Two sides can come upon a shorter sentence by chance."""


def plain(texts: Iterable[str]) -> str:
    return " ".join(re.findall(r"\w+", " ".join(texts).casefold()))


def _said(dossier: Dossier, side: Side) -> Iterator[str]:
    for _, event in dossier.each(ev.ArgumentComplete):
        if event.data.agent == side:
            yield event.data.opening
            yield from (claim.statement for claim in [*event.data.claims, *event.data.struck_claims])
    yield from (event.data.answer for event in dossier.all(ev.AnswerComplete) if event.data.agent == side)


def _private(dossier: Dossier, speaker: Side, listener: Side) -> set[str]:
    """The speaker's sentences, less those that it only repeated or that the listener came upon itself."""
    calls = dossier.all(ev.ModelCalled)
    briefed = [
        call.data
        for call in calls
        if call.agent == speaker and call.data.attempt == 1 and not call.data.act.startswith("answer")
    ]
    shown = {name for call in calls for name in call.data.passage_ids}
    common = plain(
        [
            *dict.fromkeys(message.content for call in briefed for message in call.messages),
            *(passage.text for name, passage in dossier.passages.items() if name in shown),
            *(
                text
                for e in dossier.all(ev.PropositionFramed)
                for text in (e.data.proposition, e.data.opposite)
            ),
            *_said(dossier, listener),
        ]
    )
    sentences = [sentence for text in _said(dossier, speaker) for sentence in split_sentences(text)]
    telling = {plain([sentence]) for sentence in sentences if count_words(sentence) >= _TELLING_WORDS}
    return {sentence for sentence in telling if sentence not in common}


def advocates_apart(dossier: Dossier) -> Iterator[Point]:
    for listener, speaker in (SIDES, SIDES[::-1]):
        private = _private(dossier, speaker, listener)
        fetched = {event.data.summary.id for event in dossier.all(ev.ExhibitAdded) if event.agent == speaker}
        for used in dossier.all(ev.ToolCalled):
            if used.agent == listener and used.data.outside:
                fetched -= set(used.data.output.split())
        for index, event in dossier.each(ev.ModelCalled):
            if event.agent != listener:
                continue
            # In a repair, the assistant's turn is the listener's own last reply.
            prompt = plain(message.content for message in event.data.messages if message.role != "assistant")
            leaked = next((sentence for sentence in sorted(private) if sentence in prompt), None)
            yield at(index, not leaked, f"The {listener} was shown the {speaker}'s words: “{leaked}”.")
            seen = {name.partition(".")[0] for name in event.data.passage_ids}
            yield at(index, seen.isdisjoint(fetched), f"The {listener} was shown what the {speaker} fetched.")
