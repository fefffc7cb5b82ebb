"""The schema that a reply is asked to follow, and the reading of what comes back."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, JsonValue, ValidationError

from verdict_court.record.calls import Reply

_THOUGHT_START = re.compile(r"<(?:think|thinking|reasoning)>", re.I)
_OBJECT_START = re.compile(r'\{\s*"')
_THOUGHT_END_OR_OBJECT = re.compile(rf"(</(?:think|thinking|reasoning)>)|{_OBJECT_START.pattern}", re.I)
_NULL = re.compile(r"(\\\\)|\\u0000|\x00")
_MOST_CHOSEN = 8
_KEPT = {"type", "enum", "minimum", "maximum", "minItems", "maxItems", "maxLength", "pattern"}

Label = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
"""Letter case aside, a label must match exactly: `unsupported` is never read as `supported`."""
Id = Annotated[
    str, BeforeValidator(lambda value: value.strip(" []").upper() if isinstance(value, str) else value)
]


class Draft(BaseModel):
    """A reply as the model writes it. Field descriptions go into the prompt."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)


Drafted = TypeVar("Drafted", bound=Draft)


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
            complaint = " ".join(
                f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}." for detail in error.errors()[:6]
            )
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


def strict_schema(draft: type[Draft], choices: Mapping[str, Sequence[str]]) -> dict[str, JsonValue]:
    """Every field required and no others. `choices` limits a field, or its items, to the values that exist."""

    def tighten(node: dict[str, Any], name: str) -> dict[str, Any]:
        node = _resolved(node, draft)
        strict = {key: value for key, value in node.items() if key in _KEPT}
        if "properties" in node:
            strict["properties"] = {
                field: tighten(child, field) for field, child in node["properties"].items()
            }
            strict |= {"required": list(node["properties"]), "additionalProperties": False}
        elif "items" in node:
            strict["items"] = tighten(node["items"], name)
            if name in choices:
                # Unbounded, a weak model repeats one id until its reply is cut off.
                strict["maxItems"] = min(len(choices[name]), _MOST_CHOSEN)
        elif choices.get(name):
            strict["enum"] = list(choices[name])
        return strict

    return tighten(_full_schema(draft), "")


@cache
def field_guide(draft: type[Draft]) -> str:
    """Many servers use a schema only as a grammar, and never show the model its descriptions."""

    def lines(node: dict[str, Any], indent: str) -> Iterator[str]:
        for name, child in _resolved(node, draft).get("properties", {}).items():
            if "description" in child:
                yield f"{indent}{name}: {child['description']}"
            yield from lines(child.get("items", child), indent + "  ")

    guide = "\n".join(lines(_full_schema(draft), ""))
    return f"\n\nReply in JSON.\n{guide}" if guide else ""
