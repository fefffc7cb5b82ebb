"""Tells the user what the filters do to a document, before it is filed."""

from collections.abc import Sequence

from verdict_court.guards.guard import Guard
from verdict_court.guards.instructions import withholds
from verdict_court.guards.secrets import MASK
from verdict_court.record.base import Frozen
from verdict_court.record.exhibits import Document

_MOST_QUOTED = 10
_QUOTE_CHARS = 120


class Withheld(Frozen):
    number: int
    """The passage's, counted from 1."""
    admissible: bool
    """Whether a trial's `admit` can let it in. It cannot overrule a guard that the operator installed."""


class Screening(Frozen):
    warnings: list[str]
    """The document's own, then the filters'. Those are never stored, as the guards may change."""
    passage_warnings: int
    """So many of the warnings, at their end, say in words what `masked` and `withheld` hold."""
    masked: list[int]
    """The numbers of the passages in which a credential was masked."""
    withheld: list[Withheld]


def screen(document: Document, guards: Sequence[Guard]) -> Screening:
    passages = dict(enumerate(document.numbered("E1"), 1))
    masked = [number for number, passage in passages.items() if MASK in passage.text]
    withheld = [number for number, passage in passages.items() if withholds(guards, passage)]

    def places(numbers: Sequence[int]) -> str:
        return ", ".join(f"passage {number} ({passages[number].locator})" for number in numbers)

    warnings = list(document.warnings)
    if MASK in document.name:
        warnings.append("Something that looks like a key or a password was masked in the file's name.")
    others = len(warnings)
    if masked:
        warnings.append(f"Something that looks like a key or a password was masked in {places(masked)}.")
    for number in withheld[:_MOST_QUOTED]:
        text = passages[number].text
        text = text if len(text) <= _QUOTE_CHARS else f"{text[:_QUOTE_CHARS]}…"
        warnings.append(
            f"No model will read {places([number])}, which seems to address an AI or the court: “{text}”"
        )
    if rest := withheld[_MOST_QUOTED:]:
        warnings.append(f"For the same reason, no model will read {places(rest)}.")
    return Screening(
        warnings=warnings,
        passage_warnings=len(warnings) - others,
        masked=masked,
        withheld=[
            Withheld(number=number, admissible=not withholds(guards, passages[number], admitted=True))
            for number in withheld
        ],
    )
