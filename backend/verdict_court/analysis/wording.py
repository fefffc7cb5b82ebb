"""A rough measure of whether two texts speak of the same thing."""

from verdict_court.evidence.terms import telling_terms

_STEM = 5


def stems(text: str) -> set[str]:
    return {term[:_STEM] for term in telling_terms(text)}


def likeness(one: str, other: str) -> float:
    """The share of their word stems that both have."""
    first, second = stems(one), stems(other)
    return len(first & second) / len(first | second) if first else 0
