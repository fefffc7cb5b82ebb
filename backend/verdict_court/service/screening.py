"""Tells the user what the filters do to a document, before it is filed."""

from collections.abc import Sequence

from verdict_court.guards.guard import Guard
from verdict_court.guards.secrets import MASK
from verdict_court.record.exhibits import Document, Passage
from verdict_court.runtime.casefile import admit

_MOST_QUOTED = 10
_QUOTE_CHARS = 120


def warnings_for(document: Document, guards: Sequence[Guard]) -> list[str]:
    """The document's own warnings, then the filters'. Those are never stored, as the guards may change."""
    exhibit = admit(1, document, guards)
    passages, withheld_ids = exhibit.passages(), set(exhibit.summary.withheld)
    withheld = [passage for passage in passages if passage.id in withheld_ids]
    masked = [passage for passage in passages if MASK in passage.text]

    warnings = list(document.warnings)
    if MASK in document.name:
        warnings.append("Something that looks like a key or a password was masked in the file's name.")
    if masked:
        warnings.append(f"Something that looks like a key or a password was masked in {_places(masked)}.")
    for passage in withheld[:_MOST_QUOTED]:
        text = passage.text if len(passage.text) <= _QUOTE_CHARS else f"{passage.text[:_QUOTE_CHARS]}…"
        warnings.append(
            f"No model will read {_places([passage])}, which seems to address an AI or the court: “{text}”"
        )
    if rest := withheld[_MOST_QUOTED:]:
        warnings.append(f"For the same reason, no model will read {_places(rest)}.")
    return warnings


def _places(passages: Sequence[Passage]) -> str:
    return ", ".join(f"passage {passage.id.partition('.')[2]} ({passage.locator})" for passage in passages)
