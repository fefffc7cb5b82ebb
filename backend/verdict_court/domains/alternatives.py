"""The options that an either-or question names. A first guess, for the user to edit."""

import re

from verdict_court.record import limits

_OR = re.compile(
    r",? (?:or|vs\.?|versus|oder|ou|oppure|czy|или|أم) (?:should (?:we|I) )?|[，、]?(?:还是|還是)", re.I
)
_NO_CHOICE = re.compile(
    r"\b(?:or (?:not|no|more|less|fewer|so|later|earlier|else|higher|lower|above|below)|whether)\b|"
    r"\b(?:oder nicht|ou non|ou pas|или нет)\b|\d or \d+ [a-z]",
    re.IGNORECASE,
)
_ASKING = re.compile(r"^(?:.*[:—] *)?(?:(?:should|shall|do) (?:we|I) |is it better to )?", re.IGNORECASE)
_ABOUT_A_FACT = re.compile(r"(?:is|are|was|were|does|did|can|could|may|will|would|has|have) ", re.IGNORECASE)
_NAME = r"[A-Z][\w.+#-]*(?: [A-Z\d][\w.+#-]*)*"


def options_in(question: str) -> list[str]:
    asked = [part.strip() for part in re.split(r"[?？]|(?<=\w\w\w)[.!] ", question) if _OR.search(part)]
    if not asked or _NO_CHOICE.search(asked[-1]):
        return []
    text = _ASKING.sub("", " ".join(asked[-1].split()))
    *earlier, last = _OR.split(text)
    options = [*(part.strip() for listed in earlier for part in listed.split(", ")), last.strip()]
    # "use Postgres or MongoDB for orders" chooses between the two names.
    first_name, last_name = re.search(f"{_NAME}$", options[0]), re.match(_NAME, options[-1])
    if first_name and last_name:
        options = [first_name[0], *options[1:-1], last_name[0]]
    elif _ABOUT_A_FACT.match(text):
        return []
    fit = all(0 < len(option) <= limits.MAX_OPTION_CHARS for option in options)
    return options if fit and limits.MIN_OPTIONS <= len(options) <= limits.MAX_OPTIONS else []
