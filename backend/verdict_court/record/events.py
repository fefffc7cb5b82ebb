"""A trial is one tagged union of events. Everything else is read from them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, JsonValue, TypeAdapter

from verdict_court.record.acts import (
    Answer,
    Argument,
    Examination,
    Framing,
    GateDecision,
    Research,
    Review,
    Summons,
    Synthesis,
    Testimony,
    Verdict,
    Vote,
)
from verdict_court.record.analysis import Analysis
from verdict_court.record.appeal import Changes
from verdict_court.record.base import Frozen, Status, now
from verdict_court.record.calls import Call, FailedCall
from verdict_court.record.case import Case, TrialSettings
from verdict_court.record.checks import AbsenceCheck, FactCheck
from verdict_court.record.comparison import Comparison, Ranking
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import Exhibit
from verdict_court.record.guidance import Guidance
from verdict_court.record.profile import ModelProfile
from verdict_court.record.reading import Reading, ReadingProgress, Sections


class Nothing(Frozen):
    pass


class Fault(Frozen):
    """One thing that a guard found wrong."""

    guard: str
    message: str
    blocks: bool = True
    claim_id: str | None = None
    sentence: str | None = None
    """The offending text, when striking it out would cure the fault."""
    figure: str | None = None


class Objections(Frozen):
    act: str
    attempt: int
    faults: list[Fault]


class Struck(Frozen):
    """Text that still failed after repair. The user sees it and why; no judge reads it."""

    agent: str
    text: str
    reason: str


class Acceptance(Frozen):
    """An act's guarded output. A resumed trial reuses it."""

    act: str
    kind: str
    """The name of the output's type."""
    value: JsonValue
    passage_ids: list[str]
    """What the role was shown."""
    guards: dict[str, Literal["passed", "failed", "unchecked"]]
    attempts: int


class ModelChoice(Frozen):
    requested: str
    model: str
    small: bool
    small_steps: bool = False
    """True only under the first rules, which had another way of holding a trial for small models."""
    profile: ModelProfile | None = None


class ToolCall(Frozen):
    tool: str
    input: str
    output: str
    outside: bool = False
    """It left this program, and counts as a call against the budget."""


class Wait(Frozen):
    model: str
    seconds: float
    reason: str
    silent: bool = False
    """A call is still waiting for its reply, so there is no next try to count down to."""


class Notice(Frozen):
    kind: Literal["search", "exhibit", "secret", "provider", "gap"]
    message: str
    claim_id: str | None = None


class Closing(Frozen):
    status: Status


class Pulse(Frozen):
    status: Status
    queue_position: int | None


class Download(Frozen):
    model: str
    step: Literal["download", "convert", "load"]
    done_bytes: int
    total_bytes: int


class BaseEvent(Frozen):
    seq: int | None = None
    """Rises by one. Null for a frame that is not stored."""
    agent: str = "court"
    content: str = ""
    timestamp: datetime = Field(default_factory=now)
    key: str | None = None
    """Names a step that happens once, however often the trial is resumed."""
    option: int | None = None
    """In a comparison, the option that it is about. Null for what all options share."""
    hash: str | None = None


class TrialOpened(BaseEvent):
    event_type: Literal["trial_opened"] = "trial_opened"
    data: Case


class TrialResumed(BaseEvent):
    event_type: Literal["trial_resumed"] = "trial_resumed"
    data: TrialSettings


class StepStarted(BaseEvent):
    event_type: Literal[
        "research_start",
        "prosecutor_thinking",
        "defense_thinking",
        "judge_start",
        "verdict_start",
        "synthesis_start",
    ]
    data: Nothing = Nothing()


class ModelSelected(BaseEvent):
    event_type: Literal["model_selected"] = "model_selected"
    data: ModelChoice


class PropositionFramed(BaseEvent):
    event_type: Literal["proposition"] = "proposition"
    data: Framing


class GuidanceTaken(BaseEvent):
    event_type: Literal["guidance"] = "guidance"
    data: Guidance


class ExhibitAdded(BaseEvent):
    event_type: Literal["exhibit_added"] = "exhibit_added"
    data: Exhibit


class ReadingPlanned(BaseEvent):
    event_type: Literal["reading_planned"] = "reading_planned"
    data: Sections


class SectionRead(BaseEvent):
    event_type: Literal["section_read"] = "section_read"
    data: ReadingProgress


class ReadingComplete(BaseEvent):
    event_type: Literal["reading_complete"] = "reading_complete"
    data: Reading


class ResearchComplete(BaseEvent):
    event_type: Literal["research_complete"] = "research_complete"
    data: Research


class ArgumentComplete(BaseEvent):
    event_type: Literal["prosecutor_complete", "defense_complete"]
    data: Argument


class AbsenceChecked(BaseEvent):
    event_type: Literal["absence_checked"] = "absence_checked"
    data: AbsenceCheck


class FactChecked(BaseEvent):
    event_type: Literal["fact_checked"] = "fact_checked"
    data: FactCheck


class ExaminationComplete(BaseEvent):
    event_type: Literal["examination_complete"] = "examination_complete"
    data: Examination


class WitnessSpawned(BaseEvent):
    event_type: Literal["witness_spawned"] = "witness_spawned"
    data: Summons


class WitnessComplete(BaseEvent):
    event_type: Literal["witness_complete"] = "witness_complete"
    data: Testimony


class AnswerComplete(BaseEvent):
    event_type: Literal["answer_complete"] = "answer_complete"
    data: Answer


class GateDecided(BaseEvent):
    event_type: Literal["gate", "review_requested"]
    data: GateDecision


class ReviewSubmitted(BaseEvent):
    event_type: Literal["review_submitted"] = "review_submitted"
    data: Review


class VoteCast(BaseEvent):
    event_type: Literal["vote_cast"] = "vote_cast"
    data: Vote


class VerdictComplete(BaseEvent):
    event_type: Literal["verdict_complete"] = "verdict_complete"
    data: Verdict


class RankingCast(BaseEvent):
    event_type: Literal["ranking_cast"] = "ranking_cast"
    data: Ranking


class ComparisonComplete(BaseEvent):
    event_type: Literal["comparison_complete"] = "comparison_complete"
    data: Comparison


class AnalysisComplete(BaseEvent):
    event_type: Literal["analysis_complete"] = "analysis_complete"
    data: Analysis


class AppealCompared(BaseEvent):
    event_type: Literal["appeal_compared"] = "appeal_compared"
    data: Changes


class SynthesisComplete(BaseEvent):
    event_type: Literal["synthesis_complete"] = "synthesis_complete"
    data: Synthesis


class ModelCalled(BaseEvent):
    event_type: Literal["model_call"] = "model_call"
    data: Call


class CallFailed(BaseEvent):
    event_type: Literal["call_failed"] = "call_failed"
    data: FailedCall


class ToolCalled(BaseEvent):
    event_type: Literal["tool_call"] = "tool_call"
    data: ToolCall


class ObjectionRaised(BaseEvent):
    event_type: Literal["objection"] = "objection"
    data: Objections


class TextStruck(BaseEvent):
    event_type: Literal["struck"] = "struck"
    data: Struck


class ActAccepted(BaseEvent):
    event_type: Literal["act_accepted"] = "act_accepted"
    data: Acceptance


class Waiting(BaseEvent):
    event_type: Literal["waiting"] = "waiting"
    data: Wait


class Warned(BaseEvent):
    event_type: Literal["warning"] = "warning"
    data: Notice


class MistrialDeclared(BaseEvent):
    event_type: Literal["error"] = "error"
    data: Failure


class PipelineComplete(BaseEvent):
    """A stream replays it as `adjourned` if the trial was resumed afterwards."""

    event_type: Literal["pipeline_complete", "adjourned"] = "pipeline_complete"
    data: Closing


class Heartbeat(BaseEvent):
    event_type: Literal["heartbeat"] = "heartbeat"
    data: Pulse


class ModelLoading(BaseEvent):
    event_type: Literal["model_loading"] = "model_loading"
    data: Download


Event = Annotated[
    TrialOpened
    | TrialResumed
    | StepStarted
    | ModelSelected
    | PropositionFramed
    | GuidanceTaken
    | ExhibitAdded
    | ReadingPlanned
    | SectionRead
    | ReadingComplete
    | ResearchComplete
    | ArgumentComplete
    | AbsenceChecked
    | FactChecked
    | ExaminationComplete
    | WitnessSpawned
    | WitnessComplete
    | AnswerComplete
    | GateDecided
    | ReviewSubmitted
    | VoteCast
    | VerdictComplete
    | RankingCast
    | ComparisonComplete
    | AnalysisComplete
    | AppealCompared
    | SynthesisComplete
    | ModelCalled
    | CallFailed
    | ToolCalled
    | ObjectionRaised
    | TextStruck
    | ActAccepted
    | Waiting
    | Warned
    | MistrialDeclared
    | PipelineComplete
    | Heartbeat
    | ModelLoading,
    Field(discriminator="event_type"),
]

EVENT: TypeAdapter[Event] = TypeAdapter(Event)
