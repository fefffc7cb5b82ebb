"""A first guess at a question's domain, from whole words. It costs no model call."""

import re
from collections.abc import Iterable
from functools import lru_cache

from verdict_court.domains.alternatives import is_either_or
from verdict_court.record.base import Format, Frozen, Score
from verdict_court.record.guidance import Domain

_QUESTION_WEIGHT = 3


class Detection(Frozen):
    domain: str
    confidence: Score
    """A heuristic: the domain's share of the keywords found."""
    suggested_format: Format
    reasoning: str
    either_or: bool
    """The question may be a choice between options, which could be compared instead."""


@lru_cache(maxsize=512)
def _matches(keywords: tuple[str, ...], text: str) -> tuple[str, ...]:
    spellings = (re.escape(word) + "(?:s|es|d|ed|ing)?" for word in keywords if word)
    found = re.findall(rf"\b(?:{'|'.join(spellings)})\b", text, re.IGNORECASE)
    return tuple(dict.fromkeys(word.casefold() for word in found if word))


def detect(domains: Iterable[Domain], question: str, context: str | None) -> Detection:
    scored = []
    for domain in domains:
        asked, mentioned = (
            _matches(tuple(domain.keywords), text) for text in (question, (context or "")[:2_000])
        )
        scored.append((_QUESTION_WEIGHT * len(asked) + min(len(mentioned), 2), domain, asked + mentioned))
    # Business is the general domain: it takes what nothing else does, and loses a tie.
    score, best, words = max(scored, key=lambda row: (row[0], (row[1].name == "business") == (row[0] == 0)))
    named = ", ".join(list(dict.fromkeys(words))[:5])
    return Detection(
        domain=best.name,
        confidence=round(score / (sum(row[0] for row in scored) + 1), 2),
        suggested_format=best.formats[0],
        reasoning=f"It mentions {named}."
        if words
        else "No word points to one domain. The trial will settle it.",
        either_or=is_either_or(question),
    )


def format_advice(domain: Domain, chosen: Format) -> str | None:
    if chosen in domain.formats:
        return None
    return f"A {domain.name} question is usually best written for the {domain.formats[0]} audience, not the {chosen}."
