"""What each act of a trial produces."""

from datetime import date, datetime
from typing import Literal

from pydantic import Field

from verdict_court.record.analysis import PlanCoverage
from verdict_court.record.base import Frozen, Score, Side, now
from verdict_court.record.checks import Calculated, Checkable
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Coverage, Point

Finding = Literal["sustained", "overruled", "inconclusive"]
Choice = Literal["proposition", "opposite", "insufficient"]
Order = Literal["for_first", "against_first"]
Ruling = Literal["proceed", "reject", "conditional", "undecided"]

ORDERS: tuple[Order, Order] = ("for_first", "against_first")


class Framing(Frozen):
    """The question as a neutral statement, with its opposite."""

    proposition: str
    opposite: str
    domain: str
    asker: str = ""
    """Who is asking, such as which party to a contract. Empty if the context does not say."""
    points: list[str] = []
    """The points at issue: the questions of fact that the decision turns on."""
    search_terms: list[str] = []
    """Other words under which the exhibits may speak of the matter."""
    advice: list[str] = []
    """How the question or the audience could be better chosen. Never a refusal."""
    options: list[str] = []
    """In a comparison, a statement for each option. `opposite` is then that of doing nothing."""
    criteria: list[str] = []
    """What the options are compared by."""
    neutral_question: str = ""
    """The proposition as a question, if a small model framed it."""

    def restated(self, proposition: str, opposite: str) -> "Framing":
        return self.model_copy(
            update={"proposition": proposition, "opposite": opposite, "neutral_question": ""}
        )

    @property
    def matter(self) -> str:
        return " ".join([self.proposition, *self.options])

    @property
    def yes_or_no(self) -> str:
        return self.neutral_question or f"Is this right? {self.matter}"


class Research(Frozen):
    summary: str
    market_context: str
    key_data_points: list[str]
    precedents: list[str]
    stakeholders: list[str]
    risk_landscape: list[str]
    points: list[Point] = []
    """The points at issue, then whatever else the reading found that the asker must know."""


class Claim(Checkable):
    id: str
    """`P1` is the prosecutor's first claim, `D1` the defense's. In a comparison `P2.1` is about option 2."""
    statement: str
    """The fact, which is checked."""
    inference: str = ""
    """What its side says follows from the fact. That is argument, and is not checked."""
    evidence: str
    """The cited passages' own text. Empty for an assumption."""
    basis: Literal["cited", "assumption"]
    citations: list[Citation]
    confidence: Score
    verified: bool | None = None
    """True if a witness sustained it, false if one overruled it."""
    not_shown_by: list[Citation] = []
    """What it cited, if the check found that these do not show it. It then goes on as an assumption."""
    unsourced_figures: list[str] = []
    """Figures in an assumption. No exhibit stands behind them."""
    builds_on: list[str] = []
    """Earlier claims of its side that it needs, as its advocate says."""
    absent: str | None = None
    """What it says that the record lacks. That is looked for in all of the record."""

    @property
    def is_disputed(self) -> bool:
        """The check found against it, and was not trusted to strike it alone."""
        return self.basis == "cited" and self.check in ("contradicted", "not_shown")


class StruckClaim(Claim):
    reason: str
    struck_by: Literal["guard", "check", "reviewer"] = "guard"


class Argument(Frozen):
    agent: Side
    opening: str
    claims: list[Claim]
    struck_claims: list[StruckClaim] = []
    confidence: Score
    timestamp: datetime = Field(default_factory=now)

    @property
    def entered(self) -> list[Claim]:
        """Standing or not. A claim that a guard struck never entered the hearing."""
        return [*self.claims, *(claim for claim in self.struck_claims if claim.struck_by != "guard")]


class Summons(Frozen):
    claim_id: str
    witness_type: str
    issue: str
    """What the witness is to settle."""


class Examination(Frozen):
    contested: list[Summons]
    questions: dict[Side, str]


class Answer(Calculated):
    """One side's reply to the judge's question."""

    agent: Side
    question: str
    answer: str
    claim_ids: list[str]
    citations: list[Citation]


class Testimony(Calculated):
    claim_id: str
    witness_type: str
    verdict_on_claim: Finding
    resolution: str
    citations: list[Citation]
    confidence: Score | None
    """Null when there was nothing to check against, so that no model was asked."""


class GateDecision(Frozen):
    route: Literal["vote", "careful_vote", "review"]
    assurance: Score
    """A heuristic from witness agreement, the spread of confidence and overruled claims."""
    threshold: Score
    reasons: list[str]


class Review(Frozen):
    action: Literal["approve", "dismiss"]
    note: str | None = None
    strike: list[str] = []
    withholds: bool = False
    """A strike also kept its side's opening and answer from the votes. False only under the first rules."""


class Vote(Calculated):
    model: str
    order: Order
    choice: Choice
    probability: Score
    """This vote's chance that the proposition is right."""
    probability_source: Literal["stated", "tokens"] = "stated"
    """`tokens` occurs only under the first rules."""
    reasoning: str
    relies_on: list[str]
    """Ids of the claims that decided it."""
    citations: list[Citation] = []
    conditions: list[str] = []
    missing: list[str] = []
    """What would have to be known to settle the matter."""


class Verdict(Frozen):
    decision_id: str
    ruling: Ruling
    undecided_because: Literal["split", "insufficient_evidence"] | None
    reasoning: str
    key_factors: list[str]
    key_claim_ids: list[str]
    """The claim behind each key factor."""
    citations: list[Citation]
    conditions: list[str]
    """Every condition that a vote for the winning proposition named, even if the ruling does not hang on it."""
    missing: list[str]
    """What to find out, when the ruling is undecided or ungrounded."""
    confidence: Score
    """Of the side that won or, with no winner, of the side that the mean leans to. Uncalibrated."""
    probability: Score
    """The mean of the votes' chances that the proposition is right. Uncalibrated."""
    grounded: bool
    votes: list[Vote]
    dissent: list[str]
    order_flipped: bool
    """A model chose differently when the sides changed places."""
    caveats: list[str]
    """To be shown beside the ruling, such as that a small model made it."""
    rules: int = 1
    """The rules under which it was tallied."""
    timestamp: datetime = Field(default_factory=now)

    @property
    def judges(self) -> str:
        """The model that voted. A panel counts as one."""
        return " + ".join(sorted({vote.model for vote in self.votes}))


class Response(Frozen):
    """The plan's answer to one surviving claim of the defense."""

    claim_id: str
    objection: str
    response: str


class Action(Frozen):
    action: str
    due: date


class Tripwire(Frozen):
    """A checkable sign that the decision is going wrong."""

    signal: str
    response: str
    check_on: date

    @property
    def line(self) -> str:
        return f"Check on {self.check_on}: {self.signal.rstrip('.')}. If so: {self.response}"


class Plan(Frozen):
    improved_idea: str
    responses: list[Response]
    actions: list[Action]
    tripwires: list[Tripwire]
    targets: list[str] = []
    """Figures that the plan proposes, such as a threshold or a period. They are not from the record."""


class Synthesis(Plan):
    decision_id: str
    addressed_objections: list[str]
    """`responses` as plain lines."""
    recommended_actions: list[str]
    """`actions` as plain lines."""
    strength_score: Score
    """No probability: the share of objections taken up, times that of claims supported, times the research's score."""
    coverage: PlanCoverage
    contingencies: list[str]
    """From the analysis: where the ruling is weakest, and what to do if that gives way."""
    timestamp: datetime = Field(default_factory=now)

    @property
    def plan(self) -> Plan:
        return Plan(**{name: getattr(self, name) for name in Plan.model_fields})

    @property
    def lines(self) -> list[str]:
        return [self.improved_idea, *self.recommended_actions, *(wire.line for wire in self.tripwires)]


class ToolRequest(Frozen):
    tool: str
    input: str
    asks: str = ""
    """A query, in words."""


class Consultation(Frozen):
    """The outside tools, or the queries, that a role asks for before it speaks."""

    calls: list[ToolRequest]


class FollowUp(Calculated):
    question: str
    answer: str
    citations: list[Citation]
    targets: list[str] = []
    """As a plan's."""
    coverage: Coverage | None = None
    """Set if the record was read again for this question."""
    timestamp: datetime = Field(default_factory=now)
