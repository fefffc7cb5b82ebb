"""An owner's earlier trials, as an exhibit for the precedent witness."""

from verdict_court.analysis.wording import likeness
from verdict_court.record.exhibits import Document, Excerpt
from verdict_court.record.listing import TrialSummary
from verdict_court.service.services import Services

_LATEST = 1_000
_MOST = 8
_NOTE_CHARS = 600


async def _passage(services: Services, trial: TrialSummary) -> Excerpt:
    outcome = await services.stores.outcomes.get(trial.session_id)
    if outcome:
        note = " ".join((outcome.note or "").split())
        # A cut between sentences never leaves half a figure.
        note = note if len(note) <= _NOTE_CHARS else "".join(note[:_NOTE_CHARS].rpartition(". ")[:2])
        turned_out = f"The proposition {'held' if outcome.proposition_held else 'did not hold'}. {note}"
    else:
        turned_out = "Not yet known."
    return Excerpt(
        locator=f"trial of {trial.created_at.date()}",
        text=f"Earlier proposition: {trial.proposition} Ruling: {trial.ruling}. Outcome: {turned_out}".strip(),
    )


async def precedents_for(services: Services, owner: str, question: str) -> Document | None:
    """The trials nearest to the question in their words. Among equals, those whose outcome is known."""
    history = await services.stores.history.page(owner, "", "complete", _LATEST, 0)
    nearest = sorted(
        history.sessions,
        key=lambda trial: (-likeness(question, trial.question), trial.proposition_held is None),
    )
    passages = [await _passage(services, trial) for trial in nearest[:_MOST]]
    return Document(name="Your earlier trials", passages=passages, origin="precedent") if passages else None
