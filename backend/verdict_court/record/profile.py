"""What differs between models. Every model runs the same acts, and the acts read only this."""

from typing import Literal

from verdict_court.record.base import Frozen

Feature = Literal["json_schema", "json_object", "max_tokens", "temperature", "reasoning_effort"]

_RATIONED_BELOW = 30_000


class ModelProfile(Frozen):
    """The defaults are those of a capable hosted model of which nothing is known."""

    window: int = 8_192
    """Tokens that a prompt and its reply may take together."""
    reasoning_tokens: int = 250
    """Room added to each reply, for what the model thinks before it answers."""
    reasoning_effort: Literal["low"] | None = None
    """Sent to a model that takes it."""
    refuses: list[Feature] = []
    """Parameters that are never sent. Others are dropped once the server has refused them."""
    system_prefix: str = ""
    """Starts the system message, for a chat template that takes switches there."""

    reads_per_second: float = 5_000
    """Prompt tokens. The speeds feed estimates only: the limit on reading goes by the clock."""
    writes_per_second: float = 100
    calls_at_once: int = 32
    """Sections of a record that are read side by side."""
    tokens_per_minute: int | None = None
    """The quota, which also bounds one request. What the provider's headers say replaces it."""
    requests_per_minute: int | None = None

    evidence_tokens: int = 12_000
    """The most that passages fill of one prompt, if the window, the quota and the budget allow."""
    section_tokens: int = 6_000
    """How much of a long record one call reads."""
    points: int = 6
    claims: int = 4
    """For each side."""
    witnesses: int = 3
    words: int = 40
    """In a claim, a finding or an answer."""
    long_words: int = 90
    """In a vote's reasoning or a plan."""
    short_replies: bool = False
    """Ask only for the fields that a ruling needs, and offer ids and numbers as lists to choose from."""
    check_strikes: bool = True
    """False if its check finds against over 5% of true claims. Such a claim then goes to a witness."""

    @property
    def is_rationed(self) -> bool:
        """A quota counts cached tokens too, so under a small one each prompt costs much of a minute."""
        return (self.tokens_per_minute or _RATIONED_BELOW) < _RATIONED_BELOW

    @property
    def request_tokens(self) -> int:
        """The most that one request may take, with its reply."""
        return min(self.window, self.tokens_per_minute or self.window)

    def for_small_model(self) -> "ModelProfile":
        return self.model_copy(update=_SMALL)


_SMALL = {
    "evidence_tokens": 2_500,
    "section_tokens": 1_000,
    "points": 3,
    "claims": 2,
    "witnesses": 1,
    "words": 25,
    "long_words": 50,
    "short_replies": True,
    "check_strikes": False,
}
