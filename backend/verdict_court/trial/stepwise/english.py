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
_MODALS = ("should", "must", "can", "could", "may", "might", "will", "would")
_PASSIVE = re.compile(rf"((?:(?!(?:{_AUXILIARY}|to) )\S+ )+?)be ")
_ASKS_TRUTH = re.compile(
    r"(?P<lead>.+?[,:;] )??is (?:it (?:true|correct|the case)(?: that|:)|"
    r"(?:this|the following)(?: statement| claim)? (?:true|correct|right)[:,]) (?P<statement>.+)",
    re.IGNORECASE,
)
_NOT_TRUE = "It is not true that "
_PLAINLY_DENIED = re.compile(
    r"(?!(?:some|many|most|all|every\w*)\b)((?:(?!(?:that|who|which|if|when)\b)[^\s,]+ )+?"
    r"(?:should|do|does|did|is|are|was|were|am|has|have|will|can)) ?not (?!only)(.+)",
    re.IGNORECASE,
)
"""Taking this `not` out gives the true opposite. Out of "shall not" or "some are not", it would not."""
_COMMON_OPENING = re.compile(r"^(?:The|An?|Our|My|We|It|They|There|This|Under|In|If)\b")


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
        if self.auxiliary in _MODALS and (passive := _PASSIVE.match(self.rest)):
            return [passive[1].strip()]
        words = self.rest.split()[:-1][:_MAX_SUBJECT_WORDS]
        return [" ".join(words[:count]) for count in range(1, len(words) + 1)]

    def predicate(self, subject: str) -> str:
        return self.rest.removeprefix(subject).strip()

    def state(self, subject: str, predicate: str) -> str:
        subject = "I" if subject == "i" else subject
        sentence = " ".join(filter(None, [self.lead, subject, self.auxiliary, predicate]))
        return f"{_capital(sentence)}.".replace(" can not ", " cannot ")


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


def wrapped_statement(sentence: str) -> tuple[str, str] | None:
    """`Is it true that X?` gives X and its opposite."""
    match = _ASKS_TRUTH.fullmatch(" ".join(sentence.split()).rstrip("?!. "))
    if not match:
        return None
    inner = re.sub(r'^["“]([^"“”]+?)\.?["”]$', r"\1", match["statement"])
    statement = _capital(f"{match['lead']}{mid_sentence(inner)}" if match["lead"] else inner)
    if statement.startswith(_NOT_TRUE):
        return f"{statement}.", f"{_capital(statement.removeprefix(_NOT_TRUE))}."
    if denied := _PLAINLY_DENIED.fullmatch(statement):
        return f"{statement}.", f"{denied[1]} {denied[2]}."
    return f"{statement}.", f"{_NOT_TRUE}{mid_sentence(statement)}."


def question_between(statement: str, denial: str) -> str | None:
    """The question to which they answer yes and no. None unless `denial` is `statement` negated."""
    if denial.casefold() == (_NOT_TRUE + statement).casefold():
        return f"Is it true that {mid_sentence(statement).rstrip('.')}?"
    said, denied = statement.split(), denial.replace(" cannot ", " can not ").split()
    for place in range(2, len(said)):
        if denied == [*said[:place], "not", *said[place:]]:
            lead, comma, subject = " ".join(said[: place - 1]).rpartition(", ")
            rest = " ".join(said[place:]).rstrip(".")
            return _capital(f"{lead}{comma}{said[place - 1]} {mid_sentence(subject)} {rest}?")
    return None


def mid_sentence(text: str) -> str:
    return _COMMON_OPENING.sub(lambda word: word[0].lower(), text)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_open(sentence: str) -> bool:
    return bool(_OPEN.search(sentence)) and not re.match(rf"(?:{_AUXILIARY}) ", sentence, re.IGNORECASE)


def negate(predicate: str) -> str:
    return predicate[4:] if predicate.lower().startswith("not ") else f"not {predicate}"


def alternatives(predicate: str) -> tuple[str, str] | None:
    """`use Postgres or MongoDB` gives `use Postgres` and `MongoDB`."""
    parts = _OR.split(predicate)
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else None
