"""The check of one claim against one passage, as a trial makes it."""

from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evals.trace import spent
from verdict_court.guards.guard import Facts
from verdict_court.record.checks import CheckStatus
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.argue import ClaimDraft, make_claim
from verdict_court.trial.check import check_facts

_ANSWERS: dict[CheckStatus, Answer] = {"supported": "yes", "contradicted": "no", "not_shown": "unknown"}


async def check(trial: TrialContext, statement: str) -> Attempt:
    draft = ClaimDraft(statement=statement, passage_ids=list(trial.casefile.passages), confidence=0.5)
    claim = make_claim(trial, "prosecutor", 1, draft, Facts())
    [found] = await check_facts(trial, "", {claim.id: claim})
    failure = None if found.by else "The check gave no usable reply."
    return spent(trial.log.events, _ANSWERS.get(found.status), failure).model_copy(
        update={"reasoning": found.reason}
    )
