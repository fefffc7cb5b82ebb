"""Turns an English question into a statement and its negation by moving words, so that neither can drift."""

import re
from dataclasses import dataclass

_AUXILIARY = "should|shall|must|can|could|may|might|will|would|does|do|did|is|are|was|were|am|has|have"
_INVERTED = re.compile(
    rf"(?:(?P<lead>.+[,:;—])\s+|(?:so|and|but|then)\s+)??(?P<auxiliary>{_AUXILIARY})(?:n['’]t)? (?P<rest>\S+ .+)",
    re.IGNORECASE,
)
_OPEN = re.compile(r"(?:^|[,:;] )(?:what|which|who|whom|when|where|why|how)\b(?![^,]*,)", re.IGNORECASE)
_PRONOUN = re.compile(r"(?:we|i|you|they|he|she|it|there)\b(?!['’-])", re.IGNORECASE)
_ASKS_ADVICE = re.compile(
    r"^(?:(?:is it|would it be) (?:an? )?(?:good idea|wise|sensible|advisable|better|best|right|time|worth it)"
    r"(?: for (?:us|me))? to|(?:does|would) it make sense (?:for (?:us|me) )?to|"
    r"do you (?:think|agree)(?: that)? we should|we should) ",
    re.IGNORECASE,
)
_OR_NOT = re.compile(r",? or (?:not|no)$", re.IGNORECASE)
_OR = re.compile(r",? (?:or|vs\.?|versus) (?:should (?:we|I) )?(?!(?:more|less|fewer|so|later|earlier)\b)")
_MAX_SUBJECT_WORDS = 16


@dataclass(frozen=True)
class Question:
    """`lead auxiliary rest?`, where `rest` begins with the subject."""

    lead: str
    auxiliary: str
    rest: str

    @property
    def subjects(self) -> list[str]:
        """Every way in which the subject could end. A pronoun leaves one."""
        if pronoun := _PRONOUN.match(self.rest):
            return [pronoun[0]]
        words = self.rest.split()[:-1][:_MAX_SUBJECT_WORDS]
        return [" ".join(words[:count]) for count in range(1, len(words) + 1)]

    def predicate(self, subject: str) -> str:
        return self.rest.removeprefix(subject).strip()

    def state(self, subject: str, predicate: str) -> str:
        subject = "I" if subject == "i" else subject
        sentence = " ".join(filter(None, [self.lead, subject, self.auxiliary, predicate]))
        return f"{sentence[0].upper()}{sentence[1:]}.".replace(" can not ", " cannot ")


def parse(sentence: str) -> Question | None:
    """None unless it is an English question that yes or no could answer, or a choice between two."""
    text = _OR_NOT.sub("", " ".join(sentence.split()).rstrip("?!. "))
    text = _ASKS_ADVICE.sub("should we ", text)
    if is_open(text):
        return None
    if match := _INVERTED.fullmatch(text):
        auxiliary = match["auxiliary"].lower().replace("shall", "should")
        return Question(match["lead"] or "", auxiliary, match["rest"])
    if len(options := _OR.split(text)) == 2 and text.isascii() and all(len(o.split()) <= 3 for o in options):
        return Question("", "should", f"we choose {text}")
    return None


def is_open(sentence: str) -> bool:
    return bool(_OPEN.search(sentence)) and not re.match(rf"(?:{_AUXILIARY}) ", sentence, re.IGNORECASE)


def negate(predicate: str) -> str:
    return predicate[4:] if predicate.lower().startswith("not ") else f"not {predicate}"


def alternatives(predicate: str) -> tuple[str, str] | None:
    """`use Postgres or MongoDB` gives `use Postgres` and `MongoDB`."""
    parts = _OR.split(predicate)
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else None
