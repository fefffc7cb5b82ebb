"""The schema that a reply is asked to follow, and the reading of what comes back."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, ValidationError

from verdict_court.record.calls import Reply
from verdict_court.record.profile import ModelProfile
from verdict_court.record.wording import sentence

_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>", re.I)
_OBJECT_START = re.compile(r'\{\s*"')
_THOUGHT_END_OR_OBJECT = re.compile(rf"(</(?:think|thinking|reasoning)>)|{_OBJECT_START.pattern}", re.I)
_NULL = re.compile(r"(\\\\)|\\u0000|\x00")
_CALCULATIONS = ", such as 80*12; 960*0.6; 2030-01-31 + 60 days"
_MOST_CHOSEN = 8
_KEPT = {"type", "enum", "minimum", "maximum", "minItems", "maxItems", "pattern"}

Label = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
"""Letter case aside, a label must match exactly: `unsupported` is never read as `supported`."""
Id = Annotated[
    str, BeforeValidator(lambda value: value.strip(" []").upper() if isinstance(value, str) else value)
]


class Draft(BaseModel):
    """A reply as the model writes it. Field descriptions go into the prompt, filled in from the profile."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)


Drafted = TypeVar("Drafted", bound=Draft)


def detail(default: object, description: str) -> Any:
    """A field that a profile with short replies does not ask for."""
    return Field(default, description=description, json_schema_extra={"detail": True})


class QueryDraft(Draft):
    asks: str = Field("", description="what it finds out, in words")
    sql: str = Field(description="one SELECT")


class Querying(Draft):
    """A reply that may first ask something of the tables."""

    queries: list[QueryDraft] = Field(
        [],
        description="empty, or queries whose results you need first; then keep the rest short, as you are asked again",
    )


class Asking(Querying):
    """A reply that may also ask for one more search."""

    search: str = detail(
        "", "usually empty; words to search the rest of the record for, after which you are asked again"
    )


class Unreadable(Exception):
    pass


def without_reasoning(text: str) -> str:
    """What follows the last closing tag. A tag inside a JSON object is part of what the reply says."""
    begins, position, decoder = 0, 0, json.JSONDecoder(strict=False)
    while found := _THOUGHT_END_OR_OBJECT.search(text, position):
        position = found.end()
        if found[1]:
            begins = position
            continue
        try:
            position = decoder.raw_decode(text, found.start())[1]
        except ValueError:
            continue
        except RecursionError:
            return ""
    answer = text[begins:].strip()
    return "" if _THOUGHT_START.match(answer) else _NULL.sub(r"\1", answer)


def _objects(text: str) -> Iterator[str]:
    """The outermost JSON objects. Reading stops at a broken one, so that no part of it passes for a whole."""
    position, decoder = 0, json.JSONDecoder(strict=False)
    while start := _OBJECT_START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            return
        yield json.dumps(value)


def parse(reply: Reply, draft: type[Drafted]) -> Drafted:
    drafts, complaint = [], "The reply holds no complete JSON object."
    for candidate in _objects(reply.text):
        try:
            drafts.append(draft.model_validate_json(candidate))
        except ValidationError as error:
            complaint = " ".join(sentence(detail, "The reply") for detail in error.errors()[:6])
    if not drafts:
        raise Unreadable("The reply was cut off. Write less." if reply.truncated else complaint)
    if any(other != drafts[0] for other in drafts):
        raise Unreadable("The reply holds several different answers. Give one.")
    return drafts[0]


@cache
def _full_schema(draft: type[Draft]) -> dict[str, Any]:
    return draft.model_json_schema()


def _resolved(node: dict[str, Any], draft: type[Draft]) -> dict[str, Any]:
    return dict(_full_schema(draft)["$defs"][node["$ref"].rpartition("/")[2]]) if "$ref" in node else node


@dataclass(frozen=True)
class Form:
    """A draft as one model is asked to fill it in. Fields are named wherever in the draft they stand."""

    draft: type[Draft]
    profile: ModelProfile
    choices: Mapping[str, Sequence[str | float]] = field(default_factory=dict)
    """The values that a field, or its items, may take. `parent.field` names it under that parent alone."""
    most: Mapping[str, int] = field(default_factory=dict)
    """How many items a list may have."""
    omit: Collection[str] = ()
    filled: Collection[str] = ()
    """Lists that may not be empty."""
    longest_when_short: Mapping[str, int] = field(default_factory=dict)
    """How many characters a small model's text may have. The server stops it there."""

    def _fields(self, node: dict[str, Any]) -> dict[str, dict[str, Any]]:
        return {
            name: child
            for name, child in _resolved(node, self.draft).get("properties", {}).items()
            if name not in self.omit and not (child.get("detail") and self.profile.short_replies)
        }

    def _strict(self, node: dict[str, Any], name: str) -> dict[str, Any]:
        node = _resolved(node, self.draft)
        strict = {key: value for key, value in node.items() if key in _KEPT}
        if fields := self._fields(node):
            strict["properties"] = {
                key: self._strict(child, f"{name}.{key}" if f"{name}.{key}" in self.choices else key)
                for key, child in fields.items()
            }
            strict |= {"required": list(fields), "additionalProperties": False}
        elif "items" in node:
            strict["items"] = self._strict(node["items"], name)
            if name in self.choices:
                # Unbounded, a weak model repeats one id until its reply is cut off.
                strict["maxItems"] = min(len(self.choices[name]), self.most.get(name, _MOST_CHOSEN))
            elif name in self.most:
                strict["maxItems"] = self.most[name]
            if name in self.filled and strict.get("maxItems", 1):
                strict["minItems"] = 1
        elif self.choices.get(name):
            strict = {"type": strict["type"], "enum": list(self.choices[name])}
        elif self.profile.short_replies and name in self.longest_when_short:
            strict["maxLength"] = self.longest_when_short[name]
        return strict

    def schema(self) -> dict[str, JsonValue]:
        """Every field required, and no others."""
        return self._strict(_full_schema(self.draft), "")

    def _lines(self, node: dict[str, Any], indent: str) -> Iterator[str]:
        described: list[object] = []
        # A small model would copy the example.
        words = vars(self.profile) | {"for_example": "" if self.profile.short_replies else _CALCULATIONS}
        for name, child in self._fields(node).items():
            if "description" in child:
                yield f"{indent}{name}: {child['description'].format_map(words)}"
            if (inner := child.get("items", child).get("$ref")) and inner not in described:
                described.append(inner)
                yield from self._lines({"$ref": inner}, indent + "  ")

    def guide(self) -> str:
        """Many servers use a schema only as a grammar, and never show the model its descriptions."""
        return "\n".join(["Reply in JSON, on one line.", *self._lines(_full_schema(self.draft), "")])
