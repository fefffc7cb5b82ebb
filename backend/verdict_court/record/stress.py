"""A ruling voted on again under changes."""

from datetime import datetime
from typing import Literal

from pydantic import Field, computed_field

from verdict_court.record.acts import Ruling, Vote
from verdict_court.record.base import Frozen, Score, now

Change = Literal["unchanged", "opposite", "without_claim", "without_exhibit"]
Effect = Literal["flips", "changes", "weakens", "holds", "untested"]

_NOTABLY_NEARER_EVEN = 0.15


class Probe(Frozen):
    change: Change
    target: str | None
    """The id of the claim or the exhibit."""
    label: str
    ruling: Ruling | None = None
    """On the trial's own proposition. Null if the votes could not be taken."""
    probability: Score | None = None
    flipped: bool | None = None
    """It went from for, against or undecided to another of the three."""
    votes: list[Vote] = []
    failure: str | None = None


class Stress(Frozen):
    session_id: str
    ruling: Ruling
    probability: Score
    probes: list[Probe]
    complete: bool
    """If false, asking again takes only the votes that are missing."""
    timestamp: datetime = Field(default_factory=now)

    def _effect(self, probe: Probe) -> Effect:
        if probe.ruling is None or probe.probability is None:
            return "untested"
        if probe.flipped or probe.ruling != self.ruling:
            return "flips" if probe.flipped else "changes"
        loss = (self.probability - probe.probability) * (-1 if self.ruling == "reject" else 1)
        return "weakens" if self.ruling != "undecided" and round(loss, 4) >= _NOTABLY_NEARER_EVEN else "holds"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def effects(self) -> list[Effect]:
        """Of each probe. `changes` gains or loses conditions, and `weakens` loses 15 points of its chance."""
        return [self._effect(probe) for probe in self.probes]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def summary(self) -> str:
        control, *changes = effects = self.effects
        tried = len(changes) - changes.count("untested")
        changed, weakened = changes.count("flips") + changes.count("changes"), changes.count("weakens")
        sentences = [
            f"The ruling changed under {changed} of {tried} changes." if tried else "No change was voted on."
        ]
        if conditions := changes.count("changes"):
            became = "it needed conditions" if self.ruling == "proceed" else "it needed no conditions"
            sentences.append(f"Under {conditions} of them {became}.")
        if weakened:
            sentences.append(f"Under {weakened} it stood, but the votes were much less sure.")
        if control in ("flips", "changes", "weakens"):
            moved = "weakened" if control == "weakens" else "changed"
            sentences.append(f"It also {moved} with nothing changed, so chance may be behind any of these.")
        if missing := effects.count("untested"):
            sentences.append(f"The votes could not be taken for {missing} of {len(effects)}.")
        return " ".join(sentences)

    @property
    def is_shaken(self) -> bool:
        return not {"holds", "untested"}.issuperset(self.effects)
