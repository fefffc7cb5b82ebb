"""What the engine and its child process tell each other, a line of JSON at a time."""

from verdict_court.record.base import Frozen
from verdict_court.record.errors import Failure
from verdict_court.record.events import Download

GUIDED = "%llguidance"


class Launch(Frozen):
    name: str
    api_key: str
    window: int


class Listening(Frozen):
    address: str
    parameters: int
    context_tokens: int
    guided: bool
    """Whether this build of llama.cpp takes llguidance's grammars."""


class Report(Frozen):
    news: Download | Listening | Failure
