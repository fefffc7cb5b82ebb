"""Labelled cases, read from JSON lines."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, ValidationError

from verdict_court.record import limits
from verdict_court.record.base import Frozen
from verdict_court.record.errors import BadInput, invalid
from verdict_court.runtime.replies import Label
from verdict_court.service.requests import Context, Question, TextDocument

Answer = Literal["yes", "no", "unknown"]
Relation = Literal["supports", "contradicts", "neither"]
_Id = Annotated[str, BeforeValidator(lambda value: str(value) if isinstance(value, int) else value)]
_Text = Annotated[str, Field(pattern=r"\w", max_length=limits.MAX_CONTEXT_CHARS)]

SUITES = Path(__file__).parent / "suites"
_OPPOSITE = "/opposite"


def mirrored(answer: Answer) -> Answer:
    return "unknown" if answer == "unknown" else "no" if answer == "yes" else "yes"


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


class Matter(Frozen):
    """What a user would file, or paste into a chat."""

    question: Question
    context: Context | None = None
    documents: Annotated[list[TextDocument], Field(max_length=limits.MAX_FILES)] = []
    files: Annotated[list[Path], Field(max_length=limits.MAX_FILES)] = []
    """In a file of cases, from that file's folder."""


class TrialCase(Matter):
    id: _Id
    source: str = "cases"
    opposite_question: Question | None = None
    answer: Annotated[Answer, Label]
    evidence: list[str] = []
    """The text that a right ruling rests on."""

    def asked_as(self, question: str) -> "TrialCase":
        """The case as `question` puts it the opposite way."""
        turned = {"id": self.id + _OPPOSITE, "question": question, "answer": mirrored(self.answer)}
        return self.model_copy(update=turned | {"opposite_question": None})

    @property
    def bare(self) -> "TrialCase":
        """With nothing but its question."""
        return self.model_copy(update={"context": None, "documents": [], "files": []})

    @property
    def both_ways(self) -> list["TrialCase"]:
        return [self, self.asked_as(self.opposite_question)] if self.opposite_question else [self]


class Pair(Frozen):
    """A claim to be checked against one passage."""

    id: _Id
    source: str = "pairs"
    claim: _Text
    passage: _Text
    label: Annotated[Relation, Label]


class Suite(Frozen):
    trials: list[TrialCase]
    pairs: list[Pair]

    def narrowed(self, trials: slice, pairs: slice) -> "Suite":
        """`trials` counts within each source, and `pairs` over all of them."""
        chosen = {case.id for group in self._by_source for case in group[trials]}
        return Suite(trials=[case for case in self.trials if case.id in chosen], pairs=self.pairs[pairs])

    def leading(self, count: int) -> set[str]:
        """The ids of each source's first trials."""
        return {case.id for group in self._by_source for case in group[:count]}

    @property
    def _by_source(self) -> list[list[TrialCase]]:
        groups = defaultdict(list)
        for case in self.trials:
            groups[case.source].append(case)
        return list(groups.values())


def read_suite(paths: Sequence[Path]) -> Suite:
    """A name that is no file may be that of a suite that Verdict ships."""
    rows: dict[str, TrialCase | Pair] = {}
    for path in paths:
        shipped = SUITES / f"{path}.jsonl"
        for place, row in _rows(shipped if not path.is_file() and shipped.is_file() else path):
            if len(paths) > 1 and row.id.isdecimal():
                # Two files may each go by line numbers.
                row = row.model_copy(update={"id": f"{path.stem}:{row.id}"})
            if row.id in rows:
                raise BadInput(f"{place}: an earlier case has the id {row.id}.")
            rows[row.id] = row
    return Suite(
        trials=[row for row in rows.values() if isinstance(row, TrialCase)],
        pairs=[row for row in rows.values() if isinstance(row, Pair)],
    )


def _rows(path: Path) -> Iterator[tuple[str, TrialCase | Pair]]:
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        shipped = ", ".join(sorted(suite.stem for suite in SUITES.glob("*.jsonl")))
        raise BadInput(f"{path} cannot be read: {error.strerror}. Verdict ships: {shipped}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            place = f"{path.name}, line {number}"
            row = _row(place, line, number)
            if isinstance(row, TrialCase):
                row = row.model_copy(update={"files": [path.parent / file for file in row.files]})
            yield place, row


def _row(place: str, line: str, number: int) -> TrialCase | Pair:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise BadInput(f"{place} is not a JSON object. Each line must hold one whole case.")
    fields.setdefault("id", number)
    try:
        return Pair.model_validate(fields) if "claim" in fields else TrialCase.model_validate(fields)
    except ValidationError as error:
        raise BadInput(f"{place}: {invalid(error.errors())}") from None
