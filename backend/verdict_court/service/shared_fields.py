"""The list of what a share link may show. A field that is not named here never reaches one."""

from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import BaseModel

from verdict_court.record import acts, analysis, comparison
from verdict_court.record import events as ev
from verdict_court.record.appeal import AppealReport, Changes, ClaimChange
from verdict_court.record.calls import Usage
from verdict_court.record.case import Decision
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import Citation, ExhibitSummary
from verdict_court.record.reading import Coverage, Point
from verdict_court.record.result import Result
from verdict_court.record.tables import Query


@dataclass(frozen=True)
class Fields:
    """Each is field names with spaces between. A part within a part is shown by its own entry."""

    plain: str = ""
    """Numbers, fixed choices, parts, and words that code made from those alone."""
    ids: str = ""
    """Ids that a model gave. Anything else in their place is dropped."""
    prose: str = ""
    """Withheld if it draws on something private."""
    notices: str = ""
    """Words of code or of a file, which may name an exhibit."""
    private: str = ""
    """Only if the owner includes everything."""

    @cached_property
    def kinds(self) -> dict[str, str]:
        kinds = ("plain", "ids", "prose", "notices", "private")
        return {name: kind for kind in kinds for name in getattr(self, kind).split()}


_CLAIM = Fields(
    plain="id basis citations not_shown_by confidence verified check checked_by",
    ids="builds_on",
    prose="statement inference calculation computed check_reason unsourced_figures absent",
)

SHOWN: dict[type[BaseModel], Fields] = {
    Result: Fields(
        plain="""decision status output_format domain colour versions models verdict points synthesis coverage
        research_package prosecutor_argument defense_argument examination answers witness_reports gate review
        analysis options comparison appeal struck exhibits failure usage record_hash""",
        prose="proposition opposite advice web_queries",
        notices="errors",
        private="asker retrial_of",
    ),
    Decision: Fields(plain="id created_at", prose="question", private="context"),
    ev.ModelChoice: Fields(plain="requested model small small_steps"),
    ExhibitSummary: Fields(
        plain="id origin url passage_count sha256 withheld admitted", notices="name warnings"
    ),
    Citation: Fields(plain="passage_id query", notices="exhibit locator quote"),
    Query: Fields(plain="exhibits rows_counted rows_total hidden_rows", prose="asks sql"),
    Point: Fields(
        plain="status citations check checked_by", prose="question finding calculation computed check_reason"
    ),
    Coverage: Fields(plain="passages_read passages_total", notices="unread"),
    acts.Research: Fields(
        plain="points", prose="summary market_context key_data_points precedents stakeholders risk_landscape"
    ),
    acts.Argument: Fields(plain="agent claims struck_claims confidence timestamp", prose="opening"),
    # `evidence` is put together again from the quotations that are shown.
    acts.Claim: _CLAIM,
    acts.StruckClaim: replace(_CLAIM, plain=f"{_CLAIM.plain} struck_by", prose=f"{_CLAIM.prose} reason"),
    acts.Examination: Fields(plain="contested", prose="questions"),
    acts.Summons: Fields(plain="witness_type", ids="claim_id", prose="issue"),
    acts.Answer: Fields(
        plain="agent citations", ids="claim_ids", prose="question answer calculation computed"
    ),
    acts.Testimony: Fields(
        plain="claim_id witness_type verdict_on_claim citations confidence",
        prose="resolution calculation computed",
    ),
    acts.GateDecision: Fields(plain="route assurance threshold reasons"),
    acts.Review: Fields(plain="action strike withholds", private="note"),
    acts.Vote: Fields(
        plain="model order choice probability probability_source citations",
        ids="relies_on",
        prose="reasoning calculation computed conditions missing",
    ),
    acts.Verdict: Fields(
        plain="""decision_id ruling undecided_because citations confidence probability grounded votes
        order_flipped rules timestamp""",
        ids="key_claim_ids",
        prose="reasoning key_factors conditions missing dissent",
        notices="caveats",
    ),
    acts.Synthesis: Fields(
        plain="decision_id responses actions tripwires strength_score coverage timestamp",
        prose="improved_idea addressed_objections recommended_actions contingencies targets",
    ),
    acts.Response: Fields(ids="claim_id", prose="objection response"),
    acts.Action: Fields(plain="due", prose="action"),
    acts.Tripwire: Fields(plain="check_on", prose="signal response"),
    analysis.PlanCoverage: Fields(plain="answered followed_up unanswered score"),
    analysis.Analysis: Fields(
        plain="""research_quality argument_quality argument_graphs common_ground verdict_stability
        what_would_change""",
        prose="contingencies",
        # It is fitted to the outcomes of the owner's other trials.
        private="calibrated",
    ),
    analysis.Quality: Fields(plain="dimensions score grade"),
    analysis.Dimension: Fields(plain="name score basis"),
    analysis.ArgumentGraph: Fields(plain="nodes foundations critical_path concentration"),
    analysis.ClaimNode: Fields(plain="claim_id passage_ids builds_on carries"),
    analysis.CommonGround: Fields(plain="passage_id claim_ids"),
    analysis.Stability: Fields(
        plain="evidence_score low high holds label agrees_with_ruling pivotal_witnesses seed runs"
    ),
    analysis.WhatWouldChange: Fields(plain="unexamined_claims single_source_facts", prose="next_check"),
    analysis.OpenPoint: Fields(plain="claim_id citations", prose="statement"),
    analysis.Calibrated: Fields(plain="probability method outcomes"),
    comparison.OptionHearing: Fields(
        plain="option prosecutor_argument defense_argument answers witness_reports", prose="name proposition"
    ),
    comparison.Comparison: Fields(
        plain="standings leading rival rankings order_changed", prose="criteria proposition opposite"
    ),
    comparison.Standing: Fields(plain="option place cells", prose="name"),
    comparison.Cell: Fields(plain="rating citations", prose="criterion"),
    comparison.Ranking: Fields(
        plain="model order tiers probability probability_source marks citations",
        ids="relies_on",
        prose="reasoning missing",
    ),
    comparison.Mark: Fields(plain="option rating citations", prose="criterion"),
    # The ruling under appeal is another trial's.
    AppealReport: Fields(private="session_id grounds changes"),
    Changes: Fields(
        plain="ruling_before ruling_after probability_before probability_after ruling_changed claims decisive",
        prose="summary proposition_before ranked_first_before ranked_first_after",
    ),
    ClaimChange: Fields(
        plain="change agent id_before id_after finding_before finding_after struck_before struck_after",
        prose="statement statement_before",
    ),
    ev.Struck: Fields(plain="agent", prose="text reason"),
    Failure: Fields(plain="kind model", notices="cause remedy"),
    Usage: Fields(plain="calls tokens cost_usd unpriced_calls"),
}
