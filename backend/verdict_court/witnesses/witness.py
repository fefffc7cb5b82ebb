"""What a kind of witness is."""

from dataclasses import dataclass

from verdict_court.tools.config import Expert


@dataclass(frozen=True)
class Witness:
    name: str
    when: str
    """Tells the judge which claims to call it for."""
    method: str
    """Tells the witness how to work."""
    tools: frozenset[str] = frozenset({"record_search"})
    search_words: str = ""
    """Added to the claim when the witness searches the record."""
    outside_tools: tuple[str, ...] = ("*",)
    """Narrows the outside tools that the operator allows witnesses."""
    expert: Expert | None = None
    """Where a remote witness is reached."""
