"""The base of every record type, and the vocabulary that they share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

Item = TypeVar("Item")
Key = TypeVar("Key")

Format = Literal["executive", "technical", "legal", "investor"]
Status = Literal["created", "running", "awaiting_review", "complete", "error", "cancelled"]
Stage = Literal["research", "arguments", "cross_examination", "witnesses", "verdict", "synthesis"]
Side = Literal["prosecutor", "defense"]
Role = Literal["research", "advocate", "examiner", "witness", "judge", "synthesis"]
ReviewMode = Literal["never", "auto", "always"]
Score = Annotated[float, Field(ge=0, le=1)]

RULES = 2
"""Rises when a change to the acts, the guards or the tally would fail an older honest record."""

SIDES: tuple[Side, Side] = ("prosecutor", "defense")
OPEN_STATUSES: tuple[Status, ...] = ("created", "running", "awaiting_review")
FINAL_STATUSES: tuple[Status, ...] = ("complete", "error", "cancelled")


class Frozen(BaseModel):
    model_config = ConfigDict(
        frozen=True, json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )


def parts_of(value: object) -> Iterator[BaseModel]:
    """Every record that the value is or holds."""
    if isinstance(value, BaseModel):
        yield value
        value = dict(value)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from parts_of(item)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def now() -> datetime:
    return datetime.now(UTC)
