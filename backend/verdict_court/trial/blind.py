"""What the judge may see: Side A and Side B, with no role names, and no struck claim."""

import re
from collections.abc import Sequence

from verdict_court.record.acts import Claim
from verdict_court.record.base import Side
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.casefile import in_turn
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.view import View
from verdict_court.trial.brief import close_view, view_of
from verdict_court.trial.prompts import (
    cited_ids,
    ids_of,
)

IN_PART = " Say that the record lacks something only where a finding or a check says that it was not found."
_ROLE_NAME = re.compile(r"\b(?:the )?(prosecutor|prosecution|defen[sc]e)\b", re.IGNORECASE)
_CLAIM_ID = re.compile(r"\b[PD]\d+(?:\.\d+)?\b", re.IGNORECASE)


class Blindfold:
    """Shows a hearing in one order, and turns the judge's labels back into the record's."""

    def __init__(
        self,
        hearing: Hearing,
        sides: tuple[Side, Side],
        passages: Sequence[Passage],
        letters: str = "AB",
        checked: bool = True,
    ) -> None:
        """`checked` is false while the claims are still being checked."""
        self._hearing, self._checked = hearing, checked
        self._record_text = " ".join(passage.text for passage in passages).casefold()
        self.letters = dict(zip(sides, letters, strict=True))
        self.struck = [claim.id for side in hearing.arguments.values() for claim in side.struck_claims]
        self.claims = {
            f"{letter}{number}": claim
            for side, letter in self.letters.items()
            for number, claim in enumerate(hearing.arguments[side].claims, 1)
        }

    @property
    def standing(self) -> list[str]:
        return [label for label, claim in self.claims.items() if claim.verified is not False]

    @property
    def passed(self) -> list[str]:
        """Those that stand, less any that the check disputed and no witness sustained."""
        return [
            label
            for label in self.standing
            if self.claims[label].verified or not self.claims[label].is_disputed
        ]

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
            lines += self._fallen(side)
            lines += [
                f"Asked: {answer.question} Answered: {answer.answer}"
                for answer in self._hearing.answers
                if answer.agent == side
            ]
        return self._without_roles(lines)

    def in_brief(self) -> str:
        """For a small model, which believes a claim even when told that it fell, and mixes up the sides."""
        passed = {label: self.claims[label] for label in self.passed}
        lines = [f"{label}: {' Computed: '.join([c.statement, *c.computed])}" for label, c in passed.items()]
        lines += [line for side in self.letters for line in self._found_after_all(side)]
        if fallen := len(self.claims) - len(passed) + len(self.struck):
            lines.append(f"Claims that fell, and are not shown: {fallen}.")
        return self._without_roles(["Claims, which may be wrong:", *lines])

    def _without_roles(self, lines: Sequence[str]) -> str:
        return _ROLE_NAME.sub(lambda name: self.unless_recorded(name, name[1], "one side"), "\n".join(lines))

    def _fallen(self, side: Side) -> list[str]:
        """A vote learns that a claim was struck, and never what it said."""
        argument = self._hearing.arguments[side]
        struck = len(argument.struck_claims)
        lines = [f"Claims of this side that were struck, and are not shown: {struck}."] if struck else []
        lines += self._found_after_all(side)
        if all(claim.verified is False for claim in argument.claims):
            lines.append("No claim of this side stands.")
        return lines

    def _found_after_all(self, side: Side) -> list[str]:
        struck = {claim.id for claim in self._hearing.arguments[side].struck_claims}
        return [
            f"A check of the record found ({', '.join(ids_of(check.citations))}): {check.finding}"
            for check in self._hearing.absences
            if check.status == "found" and check.claim_id in struck
        ]

    def reveal(self, text: str) -> str:
        """Rewrites the judge's words for a reader who never saw the labels."""
        for side, letter in self.letters.items():
            name = "the case for" if side == "prosecutor" else "the case against"
            text = re.sub(rf"\b[Ss]ide {letter}\b", name, text)
        text = re.sub(
            r"\b[A-Z]\d\b(?!\.\d)",
            lambda label: (
                self.unless_recorded(label, label[0], self.claims[label[0]].id)
                if label[0] in self.claims
                else label[0]
            ),
            text,
        )
        return re.sub(r"(^|[.!?] )the ", r"\1The ", text)

    def unless_recorded(self, match: re.Match[str], word: str, replacement: str) -> str:
        """A word that the exhibits use themselves means what it means there."""
        return match[0] if re.search(rf"\b{word.casefold()}\b", self._record_text) else replacement

    def _claim(self, label: str, claim: Claim) -> str:
        basis = ", ".join(ids_of(claim.citations)) or ("no passage" if claim.absent else "assumption")
        if claim.absent and self._checked:
            basis += "; looked for in all of the record, and not found"
        if claim.is_disputed and not claim.verified:
            basis += f"; a check found it {claim.check.replace('_', ' ')}"
        elif claim.citations and claim.check == "unchecked" and self._checked:
            basis += "; unchecked"
        if claim.unsourced_figures:
            basis += f"; no source for {', '.join(claim.unsourced_figures)}"
        line = f"{label}{' OVERRULED' if claim.verified is False else ''} ({basis}): {claim.statement}"
        line += "".join(f"\n  Computed: {step}" for step in claim.computed)
        line += f"\n  Its side infers: {claim.inference}" if claim.inference else ""
        for report in self._hearing.testimony:
            if report.claim_id == claim.id:
                return f"{line}\n  Witness, {report.verdict_on_claim}: {report.resolution}"
        return (
            f"{line}\n  Contested, and no witness could check it."
            if claim.id in self._hearing.unheard
            else line
        )


def blind_note(note: str | None, blindfolds: Sequence[Blindfold]) -> str:
    """A reviewer's note names claims and sides as the page does. The judge knows them by other labels."""
    if not note:
        return ""
    struck = [name for blindfold in blindfolds for name in blindfold.struck]
    names = dict.fromkeys(struck, "a struck claim") | {
        claim.id: label for blindfold in blindfolds for label, claim in blindfold.claims.items()
    }
    text = _CLAIM_ID.sub(lambda name: names.get(name[0].upper(), name[0]), note)

    def side_of(name: re.Match[str]) -> str:
        side: Side = "defense" if name[1].lower().startswith("d") else "prosecutor"
        letters = " or ".join(blindfold.letters[side] for blindfold in blindfolds)
        return blindfolds[0].unless_recorded(name, name[1], f"Side {letters}")

    return f"A reviewer's note: {_ROLE_NAME.sub(side_of, text)}"


def judges_view(
    trial: TrialContext, brief: Brief, profile: ModelProfile, hearings: Sequence[Hearing]
) -> View:
    """For a vote or a ranking. Every side's passages take turns, so that a cut falls on all alike."""
    cited = [cited_ids(side.claims) for hearing in hearings for side in hearing.arguments.values()]
    heard = [
        citation.passage_id
        for hearing in hearings
        for said in (hearing.absences, hearing.testimony, hearing.answers)
        for item in said
        for citation in item.citations
    ]
    tools, needed = trial.tools("judge", "judge"), [*in_turn(cited), *heard]
    if profile.short_replies and len(hearings) == 1 and trial.casefile.tokens > profile.section_tokens:
        return close_view(trial, brief, profile, needed)
    return view_of(trial, brief, profile, tools, needed, [brief.framing.proposition])
