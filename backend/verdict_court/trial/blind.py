"""What the judge may see: Side A and Side B, with no role names and no sign of what the user hopes for."""

import re
from collections.abc import Iterable, Sequence

from verdict_court.guards.figures import figures_in
from verdict_court.guards.prose import split_sentences
from verdict_court.record.acts import Claim
from verdict_court.record.base import Side
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Hearing
from verdict_court.runtime.context import TrialContext

_PREFERENCE = re.compile(
    r"\b(?:I|we)(?:['’](?:m|d|re|ve)| am| are| would| have)?(?: (?:really|strongly|personally|definitely|all|"
    r"already|honestly|very much|just|do not|don['’]t))* (?:want|prefer|hope|love|hate|favou?r|lean\w*|convinced|"
    r"keen|inclined|rather|in favou?r|against|excited|made up (?:my|our) minds?|"
    r"(?:think|believe|feel|sure)(?: that)? (?:we|I|it|this)(?: should| must| ought| is a|['’]s a))\b|"
    r"\b(?:my|our) (?:own |strong |personal )*(?:preference|gut|instinct|hunch|inclination)\b|"
    r"\bplease (?:say|agree|confirm|tell me (?:yes|no))\b",
    re.IGNORECASE,
)
_ROLE_NAME = re.compile(r"\b(?:the )?(prosecutor|prosecution|defen[sc]e)\b", re.IGNORECASE)
_CLAUSE = re.compile(r"(?<=[,;:]) | (?=(?:because|since|as|but|although) )")


def states_preference(text: str) -> bool:
    return bool(_PREFERENCE.search(text))


def without_preference(trial: TrialContext, passages: Iterable[Passage]) -> list[Passage]:
    """Drops the user's wishes from their context, and keeps any figure that they gave with them."""
    own = {exhibit.summary.id for exhibit in trial.casefile.exhibits if exhibit.summary.origin == "context"}
    neutral = []
    for passage in passages:
        if passage.exhibit_id not in own or not _PREFERENCE.search(passage.text):
            neutral.append(passage)
        elif kept := " ".join(filter(None, map(_facts_alone, split_sentences(passage.text)))):
            neutral.append(passage.model_copy(update={"text": kept}))
    return neutral


def _facts_alone(sentence: str) -> str:
    if not _PREFERENCE.search(sentence):
        return sentence
    clauses = [
        clause for clause in _CLAUSE.split(sentence) if figures_in(clause) or not _PREFERENCE.search(clause)
    ]
    return _PREFERENCE.sub("…", " ".join(clauses))


class Blindfold:
    """Shows a hearing in one order, and turns the judge's labels back into the record's."""

    def __init__(
        self, hearing: Hearing, sides: tuple[Side, Side], passages: Sequence[Passage], letters: str = "AB"
    ) -> None:
        self._hearing = hearing
        self._record_text = " ".join(passage.text for passage in passages).casefold()
        self.letters = dict(zip(sides, letters, strict=True))
        self.claims = {
            f"{letter}{number}": claim
            for side, letter in self.letters.items()
            for number, claim in enumerate(hearing.arguments[side].claims, 1)
        }

    @property
    def standing(self) -> list[str]:
        return [label for label, claim in self.claims.items() if claim.verified is not False]

    def label(self, claim_id: str) -> str:
        return next(label for label, claim in self.claims.items() if claim.id == claim_id)

    def claim_id(self, label: str) -> str:
        """A label that names no claim is marked, lest it pass for the id of a real one."""
        return self.claims[label].id if label in self.claims else f"“{label}”"

    def show(self) -> str:
        lines = []
        for side, letter in self.letters.items():
            lines.append(f"Side {letter}:")
            lines += [self._claim(label, claim) for label, claim in self.claims.items() if label[0] == letter]
            lines += [
                f"Asked: {answer.question} Answered: {answer.answer}"
                for answer in self._hearing.answers
                if answer.agent == side
            ]
        return _ROLE_NAME.sub(lambda name: self._unless_recorded(name, name[1], "one side"), "\n".join(lines))

    def reveal(self, text: str) -> str:
        """Rewrites the judge's words for a reader who never saw the labels."""
        for side, letter in self.letters.items():
            name = "the case for" if side == "prosecutor" else "the case against"
            text = re.sub(rf"\b[Ss]ide {letter}\b", name, text)
        text = re.sub(
            r"\b[A-Z]\d\b(?!\.\d)",
            lambda label: (
                self._unless_recorded(label, label[0], self.claims[label[0]].id)
                if label[0] in self.claims
                else label[0]
            ),
            text,
        )
        return re.sub(r"(^|[.!?] )the ", r"\1The ", text)

    def _unless_recorded(self, match: re.Match[str], word: str, replacement: str) -> str:
        """A word that the exhibits use themselves means what it means there."""
        return match[0] if re.search(rf"\b{word.casefold()}\b", self._record_text) else replacement

    def _claim(self, label: str, claim: Claim) -> str:
        basis = ", ".join(citation.passage_id for citation in claim.citations) or "assumption"
        if claim.unsourced_figures:
            basis += f"; no source for {', '.join(claim.unsourced_figures)}"
        line = f"{label}{' OVERRULED' if claim.verified is False else ''} ({basis}): {claim.statement}"
        for report in self._hearing.testimony:
            if report.claim_id == claim.id:
                return f"{line}\n  Witness, {report.verdict_on_claim}: {report.resolution}"
        return (
            f"{line}\n  Contested, and no witness could check it."
            if claim.id in self._hearing.unheard
            else line
        )
