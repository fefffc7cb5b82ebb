"""What the verifier found. `docs/proof.schema.json` is generated from these types."""

from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from verdict_court.record.base import Frozen, Status
from verdict_court.record.case import Limits

FailureReason = Literal[
    "malformed_record",
    "broken_chain",
    "hash_mismatch",
    "exhibit_altered",
    "quote_not_in_exhibit",
    "guard_failed",
    "isolation_breached",
    "procedure_violated",
    "reading_overstated",
    "ruling_does_not_follow",
    "budget_exceeded",
    "result_does_not_follow",
]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Pointer = Annotated[str, Field(description="A JSON Pointer into the record, such as `/events/12`.")]


class _Part(Frozen):
    model_config = ConfigDict(extra="forbid")


class Artifact(_Part):
    name: str
    sha256: Sha256


class Flaw(_Part):
    pointer: Pointer
    message: str


class CheckRun(_Part):
    name: str
    shows: str
    status: Literal["passed", "failed", "not_applicable", "not_run_again"]
    """`not_applicable` if there was nothing to check, as with the tally of a mistrial.

    `not_run_again` if the record, or its start, was made under earlier rules, to which this check does not apply.
    """
    pointers: list[Pointer]
    """What was checked."""
    flaws: list[Flaw]
    """The first few."""
    flaw_count: int


class Environment(_Part):
    verifier_version: str
    recorded_by_version: str | None
    python: str
    platform: str
    guards: list[str]
    """Those that were at hand to be run again."""
    guards_not_installed: list[str]
    """The trial used them, and they could not be run again here."""
    models: list[str]


class Divergence(_Part):
    """One request that a model answered in more than one way."""

    pointers: list[Pointer]
    how_to_reproduce: str


class RepairLoop(_Part):
    act: str
    pointers: list[Pointer]
    faults_by_attempt: list[int]
    outcome: Literal["repaired", "accepted_after_strikes", "not_accepted"]


class Spending(_Part):
    limit: Limits
    used: Limits


class LoopMetrics(_Part):
    loops: list[RepairLoop]
    progress_signal: float | None
    """The share of the first attempts' faults that repair cured. Null if nothing was objected to."""
    regression_detected: bool
    """An attempt failed a guard that the one before it had passed."""
    stagnation_detected: bool
    """An attempt drew the same objections as the one before it."""
    root_cause_signature: str | None
    """`ACT:GUARD`, for the kind of act and the guard with the most objections."""
    budget: Spending


class Proof(_Part):
    """Shows that a trial's procedure was followed. It does not show that the ruling is right."""

    format: Literal["verdict-proof/1"] = "verdict-proof/1"
    overall_passed: bool
    failure_reason: FailureReason | None
    """The class of the first check that failed."""
    action_required: Literal["none", "repair", "human_review"]
    """`repair`: this copy is damaged, so export it again. `human_review`: the trial itself is in doubt."""
    summary: str
    trial_id: str | None
    trial_status: Status | None
    rules: int | None
    """Those under which the trial was opened."""
    record_hash: Sha256 | None
    """The end of the chain, as computed here."""
    anchored: bool
    """It matched a hash from elsewhere. If false, the proof shows only that the record agrees with itself."""
    inputs: list[Artifact]
    outputs: list[Artifact]
    tests_run: list[CheckRun]
    environment: Environment
    nondeterminism_detected: bool
    nondeterminism: list[Divergence]
    loop_metrics: LoopMetrics | None
    """Null if the record could not be read."""


def proof_schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | Proof.model_json_schema(mode="serialization")
