"""What decides a case is what the recorded model said, about the passages that it was really shown."""

import re
from collections.abc import Iterator, Mapping

from verdict_court.guards.secrets import MASK
from verdict_court.record import events as ev
from verdict_court.record.acts import Testimony, Vote
from verdict_court.record.calls import Call
from verdict_court.record.exhibits import Citation
from verdict_court.verifier.checks.evidence import output_of, parts_of
from verdict_court.verifier.checks.isolation import plain
from verdict_court.verifier.checks.point import Point, at
from verdict_court.verifier.record import Dossier

_LABELS: Mapping[tuple[str, str], str] = {
    ("for_first", "proposition"): "one",
    ("for_first", "opposite"): "two",
    ("against_first", "proposition"): "two",
    ("against_first", "opposite"): "one",
}


def _says(call: Call, field: str, label: str) -> bool:
    return bool(re.search(rf'"{field}"\s*:\s*"\W*{label}\b', call.reply.text, re.IGNORECASE))


def _shows(call: Call, quotations: list[str]) -> bool:
    prompt = " ".join(message.content for message in call.messages)
    # A secret that only the assembled prompt reveals is masked there, and not in the passage.
    words = plain([prompt])
    return MASK in prompt or all(plain([quotation]) in words for quotation in quotations)


def replies(dossier: Dossier) -> Iterator[Point]:
    stepwise = {event.data.model for event in dossier.all(ev.ModelSelected) if event.data.small_steps}
    # The user's own wishes are cut from their context before a role reads it.
    abridged = {exhibit.summary.id for exhibit in dossier.exhibits if exhibit.summary.origin == "context"}
    for index, event in dossier.each(ev.ActAccepted):
        output, calls = output_of(event), [call.data for call in dossier.sources_of(event)]
        if isinstance(output, Vote) and output.model not in stepwise:
            label = _LABELS.get((output.order, output.choice), output.choice)
            cast = any(call.model == output.model and _says(call, "choice", label) for call in calls)
            yield at(index, cast, f"No recorded reply casts {event.data.act}.")
        if isinstance(output, Testimony) and (
            calls or (output.verdict_on_claim != "inconclusive" and not stepwise)
        ):
            found = any(_says(call, "finding", output.verdict_on_claim) for call in calls)
            yield at(index, found, f"No recorded reply finds {output.claim_id} {output.verdict_on_claim}.")
        if calls:
            cited = [
                part.quote
                for part in parts_of(output)
                if isinstance(part, Citation)
                and part.passage_id in event.data.passage_ids
                and part.passage_id.partition(".")[0] not in abridged
            ]
            seen = any(call.passage_ids == event.data.passage_ids and _shows(call, cited) for call in calls)
            yield at(index, seen, f"The act {event.data.act} rests on passages that its prompt did not hold.")
