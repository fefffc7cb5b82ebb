"""Whether a question may be a choice between options. Naming them is left to the user."""

import re

_OR = re.compile(r"\w,? (?:or|vs\.?|versus|oder|ou|oppure|czy|или|أم) \S|还是|還是", re.IGNORECASE)
# An "or" that joins yes to no, or widens a bound.
_NO_CHOICE = re.compile(
    r"\b(?:or (?:not|no|more|less|fewer|so|later|earlier|else|higher|lower|above|below)|oder nicht|ou non|ou pas"
    r"|или нет|(?:on|at|by|in) or (?:before|after|about|around|near|over|under)|\d+ or \d+(?= [a-z]))\b",
    re.IGNORECASE,
)
_ABOUT_A_FACT = re.compile(r"(?:is(?! it better)|are|was|were|does|did|may|will|has|have) ", re.IGNORECASE)


def is_either_or(question: str) -> bool:
    asked = _NO_CHOICE.sub("x", " ".join(question.split()))
    return bool(_OR.search(asked)) and not _ABOUT_A_FACT.match(asked)
