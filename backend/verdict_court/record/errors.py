"""Errors, sorted by who must act."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from pydantic import ValidationError

from verdict_court.record.base import Frozen
from verdict_court.record.wording import sentence

FailureKind = Literal[
    "configuration",
    "auth",
    "billing",
    "model_not_found",
    "quota",
    "too_large",
    "unavailable",
    "bad_output",
    "budget",
    "internal",
    "outdated",
]

WITH_ANOTHER_MODEL = "then resume with the current models"
"""A plain resume keeps the trial's own."""
OR_ANOTHER_MODEL = f"Or choose another model, {WITH_ANOTHER_MODEL}."


def without_resume(remedy: str) -> str:
    """For a failure that is no mistrial."""
    return remedy.replace(f", {WITH_ANOTHER_MODEL}", "").replace(", then resume", "")


class Failure(Frozen):
    kind: FailureKind
    cause: str
    remedy: str
    model: str | None = None


def asked_again(failure: Failure) -> Failure:
    """Work after the ruling keeps the trial's models and budget. It is not resumed, but asked for again."""
    own = failure.remedy.partition(" Or choose")[0].replace("then resume", "then ask again")
    remedies = {"bad_output": "Ask again.", "budget": "Start a new trial with a larger budget."}
    return failure.model_copy(update={"remedy": remedies.get(failure.kind, own)})


class VerdictError(Exception):
    """Carries a message that a person can act on."""


class BadInput(VerdictError):
    """The caller must change what they sent."""


class TooLarge(BadInput):
    """The input is past a stated limit."""


class NotFound(VerdictError):
    """It does not exist, or it is someone else's."""


class Conflict(VerdictError):
    """The trial is not in a state that allows this."""


class NotReady(VerdictError):
    """The caller must wait for the trial."""


class Unauthorized(VerdictError):
    """The caller must bring a valid access key."""


class Forbidden(VerdictError):
    """The caller may not do this, whatever they send."""


class Unavailable(VerdictError):
    """The database does not answer. The caller must try again, and the operator may have to act."""


class CannotStart(VerdictError):
    """The operator must change a setting, or start a service."""


class Busy(VerdictError):
    """The caller must try again later."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Mistrial(VerdictError):
    """The trial cannot go on until the remedy is applied. Never a ruling."""

    def __init__(self, kind: FailureKind, cause: str, remedy: str, model: str | None = None) -> None:
        super().__init__(f"{cause} {remedy}")
        self.failure = Failure(kind=kind, cause=cause, remedy=remedy, model=model)


def invalid(details: Sequence[Mapping[str, Any]]) -> BadInput:
    """Pydantic's findings as one message."""
    return BadInput(" ".join(dict.fromkeys(map(sentence, details[:5]))))


@contextmanager
def reading_settings() -> Iterator[None]:
    """Names a bad setting as its user spells it."""
    try:
        yield
    except ValidationError as error:
        raise invalid(
            [{**found, "loc": [str(found["loc"][0]).upper()]} for found in error.errors()]
        ) from None
    except (OSError, UnicodeError):
        raise BadInput(".env cannot be read. Save it as UTF-8 text.") from None
