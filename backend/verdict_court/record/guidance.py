"""What the roles are told about a case, beyond its exhibits."""

import hashlib
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from verdict_court.record.acts import Answer, Argument, Claim, Framing, Order, Testimony
from verdict_court.record.base import Format, Frozen, Role, Score, Side
from verdict_court.record.checks import AbsenceCheck
from verdict_court.record.reading import Coverage, Point

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")]


class Versioned(Frozen):
    model_config = ConfigDict(extra="forbid")

    name: Name

    @property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]


class Directives(Frozen):
    model_config = ConfigDict(extra="forbid")

    prosecutor: str
    defense: str
    judge: str


class Domain(Versioned):
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    formats: Annotated[list[Format], Field(min_length=1)]
    """The audiences that it suits, the best first."""
    keywords: list[str]
    directives: Directives
    evidence_order: list[str]
    """Kinds of evidence, the weightiest first."""
    review_threshold: Score
    plan_examples: list[str]
    skills: list[str] = []
    points: list[str] = []
    """Matters that such decisions often turn on. The framing picks those that fit."""


class Skill(Versioned):
    """A method, with examples, for the roles that it names."""

    roles: Annotated[list[Role], Field(min_length=1)]
    method: str
    examples: list[str] = []
    points: list[str] = []
    """As a domain's."""


class Guidance(Frozen):
    """The domain and skills as they stood when the trial took them."""

    domain: Domain
    skills: list[Skill]
    versions: dict[str, str]


class Brief(Frozen):
    """What every role may know. The question stays out: it can show what the user hopes for."""

    framing: Framing
    guidance: Guidance
    output_format: Format
    option: int | None = None
    points: list[Point] = []
    coverage: Coverage | None = None
    """Null until the record has been read."""
    evidence: list[str] = []
    """Ids of the passages that the reading found, each point's in turn."""
    leads: list[str] = []
    """Ids of the few among them that a small model found to bear most."""
    results: list[str] = []
    """Ids of the results of the reader's queries."""

    def about(self, option: int, proposition: str, opposite: str) -> "Brief":
        framing = self.framing.restated(proposition, opposite)
        return self.model_copy(update={"framing": framing, "option": option})

    @property
    def matters(self) -> list["Brief"]:
        """What is argued: the proposition or, in a comparison, each option against doing nothing."""
        options = enumerate(self.framing.options, 1)
        return [self.about(number, statement, self.framing.opposite) for number, statement in options] or [
            self
        ]


class Hearing(Frozen):
    """The two arguments once they have met, with all that was said about them."""

    arguments: dict[Side, Argument]
    testimony: list[Testimony] = []
    answers: list[Answer] = []
    unheard: list[str] = []
    """Contested claims whose witness failed."""
    absences: list[AbsenceCheck] = []
    note: str | None = None
    """The reviewer's note to the judge."""

    @property
    def claims(self) -> list[Claim]:
        return [claim for argument in self.arguments.values() for claim in argument.claims]

    @property
    def objections(self) -> list[Claim]:
        """The defense's claims that were neither struck nor overruled."""
        return [claim for claim in self.arguments["defense"].claims if claim.verified is not False]


class Ballot(Frozen):
    number: int
    model: str
    order: Order
    care: Literal["normal", "careful"]

    @property
    def sides(self) -> tuple[Side, Side]:
        return ("prosecutor", "defense") if self.order == "for_first" else ("defense", "prosecutor")
