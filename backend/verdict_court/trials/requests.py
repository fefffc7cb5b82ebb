"""What a caller may send, with its limits."""

from typing import Annotated

from pydantic import AfterValidator, Field

from verdict_court.record import limits
from verdict_court.record.base import Format, Frozen, ReviewMode


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\x00", "")


def _question(text: str) -> str:
    if len(text.strip()) < limits.MIN_QUESTION_CHARS:
        raise ValueError(f"must have at least {limits.MIN_QUESTION_CHARS} characters")
    return text.strip()


Storable = AfterValidator(_storable)
Question = Annotated[
    str,
    Field(min_length=limits.MIN_QUESTION_CHARS, max_length=limits.MAX_QUESTION_CHARS),
    Storable,
    AfterValidator(_question),
]
Context = Annotated[str, Field(max_length=limits.MAX_CONTEXT_CHARS), Storable]
Name = Annotated[str, Field(min_length=1, max_length=255), Storable]


class TextDocument(Frozen):
    name: Name
    text: Annotated[str, Field(max_length=limits.MAX_TRIAL_CHARS)]


class Evidence(Frozen):
    documents: Annotated[list[TextDocument], Field(max_length=limits.MAX_FILES)] | None = None
    exhibit_ids: Annotated[list[Name], Field(max_length=limits.MAX_FILES)] | None = None
    """From `POST /exhibits`."""


class Filing(Evidence):
    question: Question
    context: Context | None = None
    output_format: Format | None = None
    """The plan's audience. Unset: executive."""
    web_search: bool | None = None
    """Unset: on if the server has a Tavily key."""
    review: ReviewMode | None = None
    """Whether the trial pauses for a person before the vote. Unset: as INTERRUPT_BEFORE_VERDICT says."""
