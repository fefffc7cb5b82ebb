"""A validator's findings, in words for a person."""

from collections.abc import Mapping, Sequence
from typing import Any

# The fields that a person types into. Any other is set by a program or a file, and keeps the name that it has there.
_TYPED = {
    "question": "The question",
    "context": "The context",
    "grounds": "The grounds",
    "note": "The note",
    "options": "The options",
    "q": "The search",
    "key": "The key",
    "api_key": "The API key (api_key)",
    "base_url": "The server's address (base_url)",
}
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "decimal": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "an object with named fields",
    "model": "an object with named fields",
    "date": "a date such as 2030-12-31",
    "url": "an address that starts with http:// or https://",
    "uuid": "a trial's id",
}
_RULES = {
    "missing": "is missing",
    "extra_forbidden": "is not a known field",
    "string_too_short": "must have at least {min_length:,} characters",
    "string_too_long": "may have at most {max_length:,} characters",
    "too_short": "must have at least {min_length:,} items",
    "too_long": "may have at most {max_length:,} items",
    "greater_than": "must be more than {gt:,}",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than": "must be less than {lt:,}",
    "less_than_equal": "may be at most {le:,}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "union_tag_invalid": "is of no known kind",
    "string_pattern_mismatch": "must fit the pattern /{pattern}/",
    "string_unicode": "holds a broken character",
    "json_invalid": "is not valid JSON",
    "import_error": "cannot be imported: {error}",
    "value_error": "{error}",
}


def _subject(place: Sequence[str | int], whole: str) -> str:
    # Beside the fields, a place names the part of the request, and each type that a union has tried.
    place = place[1:] if place and place[0] in ("body", "query", "header", "path") else place
    match [part for part in place if part not in ("Filing", "ComparisonFiling")]:
        case []:
            return whole
        case [*_, "options", int(index)]:
            return f"Option {index + 1}"
        case [str(name)] if name in _TYPED:
            return _TYPED[name]
        case parts:
            return ".".join(map(str, parts))


def sentence(finding: Mapping[str, Any], whole: str = "The request") -> str:
    """It names the field and the limit, and never echoes the value."""
    kind, limits = finding["type"], finding.get("ctx", {})
    subject = _subject(() if kind == "json_invalid" else finding["loc"], whole)
    if limits.get("min_length") == 1:
        rule = "cannot be empty"
    elif kind in _RULES:
        rule = _RULES[kind].format(**limits)
    else:
        wanted = _KINDS.get(kind.partition("_")[0])
        rule = f"must be {wanted}" if wanted else "is not valid"
    # A check of our own raises the rest of a sentence about its field, or a whole one with a full stop.
    if not rule.endswith("."):
        return f"{subject} {rule}."
    return rule if subject == whole else f"{subject}: {rule}"
