"""Keys and passwords are masked before any provider or the record sees them."""

import re
from collections.abc import Iterable

from verdict_court.guards.guard import Facts, Guard, Outcome, require
from verdict_court.record.calls import Message

MASK = "[secret removed]"

_KEY = re.compile(
    r"""
    -----BEGIN[A-Z\ ]{0,30}PRIVATE\ KEY[A-Z\ ]{0,10}-----
        (?:[^-]|-(?!----)){0,8000}+(?:-----END[A-Z\ ]{0,50}-----)?
    | (?<![A-Za-z0-9])(?:
        (?:gsk_|tvly-|sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|hf_|npm_|AIza|vk_)
            (?=[A-Za-z0-9_-]{0,200}[A-Z0-9]|[a-z]{20})[A-Za-z0-9_-]{16,}
        | (?:AKIA|ASIA)[A-Z0-9]{16}
        | eyJ[A-Za-z0-9_-]{8,2000}\.[A-Za-z0-9_-]{8,8000}\.[A-Za-z0-9_-]{8,}
    )
    """,
    re.VERBOSE,
)
# The label stays, so that the passage still reads. A value needs a digit or a symbol, so that prose is spared.
_LABELLED = re.compile(
    r"""
    (?P<label>
        ://[^\s:/@]{0,100}:(?=[^\s@/]{1,200}@)
        | \bBearer\ (?=[\w.~+/-]{16})
        | (?:password|passwd|secret|(?:api|access|secret|private)[_\ -]?key|(?:api|access|auth|refresh)[_\ -]?token)
            ["']?\ ?(?:[:=]|\ is\b)\ ?["']?(?=[^\s"']{0,200}[\d!#$%&*])(?=[^\s"']{6})
    )
    (?!\[secret)(?:[^\s@/]{1,200}(?=@[\w\[])|[^\s"';,]+)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SHORTEST_KNOWN = 12
# Most text holds none of these, and looking for them is far quicker than the patterns.
_KEY_MARKS = tuple("_ -----BEGIN tvly- sk- glpat- xox AIza AKIA ASIA eyJ".split())
_LABEL_MARKS = ("://", "bearer", "passw", "secret", "key", "token")


def mask(text: str, known: Iterable[str] = ()) -> str:
    """`known` are the operator's own keys, whatever they look like. Placeholders such as `ollama` are spared."""
    for secret in known:
        if len(secret) >= _SHORTEST_KNOWN:
            text = text.replace(secret, MASK)
    if any(mark in text for mark in _KEY_MARKS):
        text = _KEY.sub(MASK, text)
    folded = text.casefold()
    return _LABELLED.sub(rf"\g<label>{MASK}", text) if any(mark in folded for mark in _LABEL_MARKS) else text


def no_secrets(message: Message, facts: Facts) -> Outcome:
    suspect = any(mark in message.content for mark in _KEY_MARKS)
    return require(not (suspect and _KEY.search(message.content)), "The prompt holds a key.")


PROVIDES = [Guard("no_secrets", (Message,), no_secrets)]
