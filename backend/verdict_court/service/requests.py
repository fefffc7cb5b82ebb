"""What a caller may send, with its limits."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from verdict_court.record import limits
from verdict_court.record.base import Format, Frozen, ReviewMode
from verdict_court.record.reading import ReadingMode


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\x00", "")


def _question(text: str) -> str:
    if len(text.strip()) < limits.MIN_QUESTION_CHARS:
        raise ValueError(f"must have at least {limits.MIN_QUESTION_CHARS} characters")
    return text.strip()


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("cannot be empty")
    return text.strip()


def _options(options: list[str]) -> list[str]:
    named = [" ".join(option.split()) for option in options]
    if not all(named) or len({option.casefold() for option in named}) < len(named):
        raise ValueError("must each have a name, and no two the same")
    # Doing nothing is always among those ranked.
    if kept := [option for option in named if not _NOTHING.fullmatch(option)]:
        return kept
    raise ValueError("must name something besides doing nothing")


_NOTHING = re.compile(r"(?:do(?:ing)? nothing|nothing|neither|none|no change)\.?", re.IGNORECASE)
Storable = AfterValidator(_storable)
Question = Annotated[
    str,
    Field(min_length=limits.MIN_QUESTION_CHARS, max_length=limits.MAX_QUESTION_CHARS),
    Storable,
    AfterValidator(_question),
]
FollowUpQuestion = Annotated[
    str, Field(max_length=limits.MAX_QUESTION_CHARS), Storable, AfterValidator(_not_blank)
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
    admit: Annotated[dict[Name, list[int]], Field(max_length=limits.MAX_FILES)] | None = None
    """For an id in `exhibit_ids`, the numbers of its withheld passages that the court is to read all the same."""


class Filing(Evidence):
    question: Question
    context: Context | None = None
    output_format: Format | None = None
    """The plan's audience. Unset: executive."""
    web_search: bool | None = None
    """Unset: on if the server has a Tavily key."""
    review: ReviewMode | None = None
    """Whether the trial pauses for a person before the vote. Unset: as INTERRUPT_BEFORE_VERDICT says."""
    reading: ReadingMode | None = None
    """`full` reads all of the record however long that takes. Unset: `auto`, which stops after five minutes."""
    precedents: bool | None = None
    """Let the precedent witness read the caller's earlier trials and their outcomes. Unset: no."""


class ComparisonFiling(Filing):
    options: Annotated[
        list[Annotated[str, Field(max_length=limits.MAX_OPTION_CHARS), Storable]],
        Field(min_length=limits.MIN_OPTIONS, max_length=limits.MAX_OPTIONS),
        AfterValidator(_options),
    ]


class AppealFiling(Evidence):
    grounds: Context = ""

    @model_validator(mode="after")
    def _brings_something(self) -> Self:
        if not any(map(str.isalnum, self.grounds)) and not self.documents and not self.exhibit_ids:
            raise ValueError("An appeal needs grounds or a new document.")
        return self


def filing_of(options: list[str] | None, **fields: object) -> Filing:
    """A comparison if there are options."""
    return (
        ComparisonFiling.model_validate(fields | {"options": options})
        if options
        else Filing.model_validate(fields)
    )
