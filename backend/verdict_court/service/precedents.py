"""An owner's earlier trials, as an exhibit for the precedent witness."""

import re

from verdict_court.analysis.wording import likeness
from verdict_court.record import events as ev
from verdict_court.record.exhibits import Document, Excerpt, Exhibit, Passage
from verdict_court.record.listing import TrialSummary
from verdict_court.record.outcomes import Outcome
from verdict_court.service.services import Services

FRAME = re.compile(
    r"^Earlier proposition:|Ruling: \w+\. Outcome: (?:Not yet known|The proposition (?:held|did not hold))\."
)
"""What code writes around an earlier trial's proposition and note."""

_LATEST = 1_000
_MOST = 8
_NOTE_CHARS = 600


def _text(trial: TrialSummary, outcome: Outcome | None) -> str:
    if outcome:
        note = " ".join((outcome.note or "").split())
        # A cut between sentences never leaves half a figure.
        note = note if len(note) <= _NOTE_CHARS else "".join(note[:_NOTE_CHARS].rpartition(". ")[:2])
        turned_out = f"The proposition {'held' if outcome.proposition_held else 'did not hold'}. {note}"
    else:
        turned_out = "Not yet known."
    return f"Earlier proposition: {trial.proposition} Ruling: {trial.ruling}. Outcome: {turned_out}".strip()


def _locator(trial: TrialSummary) -> str:
    return f"trial {trial.session_id[:8]} of {trial.created_at.date()}"


async def precedents_for(services: Services, owner: str, question: str) -> Document | None:
    """The decisions nearest to the question in their words. Among equals, those whose outcome is known."""
    history = await services.stores.history.page(owner, "", "complete", _LATEST, 0, latest=True)
    nearest = sorted(
        history.sessions,
        key=lambda trial: (-likeness(question, trial.question), trial.proposition_held is None),
    )
    passages = []
    for trial in nearest[:_MOST]:
        outcome = await services.stores.outcomes.get(trial.session_id)
        # It is filed under the trial that holds the note, so that deleting that one screens it.
        holder = await services.stores.trials.summaries(owner, (outcome or trial).session_id)
        passages += [Excerpt(locator=_locator(found), text=_text(trial, outcome)) for found in holder]
    return Document(name="Your earlier trials", passages=passages, origin="precedent") if passages else None


async def filed_precedents(services: Services, opened: ev.TrialOpened) -> list[Passage]:
    passages = []
    for number, summary in enumerate(opened.data.exhibits, 1):
        if summary.origin == "precedent" and (
            kept := await services.stores.exhibits.kept(opened.data.decision.id, number)
        ):
            document = Document.model_validate_json(kept.document)
            passages += Exhibit(summary=summary, document=document).passages()
    return passages


def may_tell_of(passage: Passage, trial: TrialSummary) -> bool:
    """The first release gave only the day, so two trials of one question can match its passage."""
    return passage.locator == _locator(trial) or (
        passage.locator == f"trial of {trial.created_at.date()}"
        and passage.text.startswith(f"Earlier proposition: {trial.proposition} Ruling: {trial.ruling}.")
    )


async def tells_of(services: Services, passage: Passage, trial: TrialSummary) -> bool:
    if not may_tell_of(passage, trial):
        return False
    if passage.locator == _locator(trial):
        return True
    outcome = await services.stores.outcomes.get(trial.session_id)
    return passage.text in (_text(trial, None), _text(trial, outcome))
