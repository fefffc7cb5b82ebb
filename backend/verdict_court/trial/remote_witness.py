"""A witness that the operator runs elsewhere. It is shown passages, and heard under the same guards."""

import json
import time

from verdict_court.guards.procedure import MAX_WITNESSES
from verdict_court.models.request import estimate_tokens
from verdict_court.record import events as ev
from verdict_court.record.acts import Claim, Summons, Testimony
from verdict_court.record.calls import Call, FailedCall, Message, Reply
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import accepted, submit
from verdict_court.runtime.budget import Spend
from verdict_court.runtime.calling import Step
from verdict_court.runtime.casefile import size, within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Unreadable, parse
from verdict_court.tools.config import Expert
from verdict_court.tools.experts import ask_expert
from verdict_court.tools.sources import OutsideFailed
from verdict_court.trial.prompts import (
    cited_ids,
)
from verdict_court.trial.witness import TestimonyDraft, queries_for, testimony_from
from verdict_court.witnesses.witness import Witness

_HITS = 10
_NEAREST_TOKENS = 600


class RemoteDraft(TestimonyDraft):
    tokens: int = 0
    """What the witness says that it spent."""


async def _hear(
    trial: TrialContext, step: Step, name: str, expert: Expert, sent: str, shown: list[str], most: int
) -> Call:
    key, model = f"call:{step.key}:remote", f"remote:{name}"
    if earlier := trial.log.find(key, ev.ModelCalled):
        return earlier.data
    async with trial.budget.reserve(step.role, Spend(most, 0)), trial.calling():
        await trial.log.flush()
        started = time.monotonic()
        try:
            text = trial.mask(await ask_expert(name, expert, sent, trial.case.depth + 1))
        except OutsideFailed as error:
            seconds = round(time.monotonic() - started, 3)
            failed = FailedCall(
                act=step.key,
                role=step.role,
                model=model,
                cause=str(error),
                tokens=0,
                cost_usd=0,
                seconds=seconds,
            )
            trial.log.append(ev.CallFailed(agent=step.agent, content=failed.cause, data=failed))
            raise Mistrial("unavailable", str(error), "") from None
        call = Call(
            act=step.key,
            attempt=1,
            role=step.role,
            model=model,
            messages=[Message(role="user", content=sent)],
            passage_ids=shown,
            temperature=0,
            max_tokens=most,
            reply=_charged(text, estimate_tokens(sent), most),
            cost_usd=None,
            seconds=round(time.monotonic() - started, 3),
        )
        trial.log.append(ev.ModelCalled(key=key, agent=step.agent, data=call))
        return call


def _charged(text: str, sent: int, most: int) -> Reply:
    """The trial pays what the witness says that it spent, or else the size of the exchange, up to its share."""
    reply = Reply(text=text, input_tokens=sent, output_tokens=0)
    try:
        claimed = parse(reply, RemoteDraft).tokens
    except Unreadable:
        claimed = 0
    spent = min(max(claimed, sent + estimate_tokens(text)), most)
    return reply.model_copy(update={"output_tokens": spent - sent})


async def testify(
    trial: TrialContext, brief: Brief, witness: Witness, expert: Expert, summons: Summons, claim: Claim
) -> Testimony:
    step = Step(key=f"testimony:{claim.id}", role="witness", agent=f"witness_{witness.name}")
    if earlier := accepted(trial, step.key, Testimony):
        return earlier
    if trial.case.depth >= expert.max_depth:
        cause = f"The {witness.name} witness was not called: remote witnesses are already {trial.case.depth} deep."
        raise Mistrial("configuration", cause, "")
    summonses = MAX_WITNESSES * max(1, len(trial.case.options))
    most = int(trial.settings.budget.tokens * expert.budget_share / summonses)
    # It is somebody else's server, so it is sent the nearest passages, and neither the whole record nor the context.
    hits = trial.tools("witness", step.agent, witness.tools).search(
        queries_for(witness, summons, claim), _HITS
    )
    cited = trial.casefile.get(cited_ids([claim]))
    passages = within([*cited, *hits], sum(map(size, cited)) + _NEAREST_TOKENS)
    shown = [passage.id for passage in passages]
    request = {
        "proposition": brief.framing.proposition,
        "claim": claim.statement,
        "issue": summons.issue,
        "passages": [{"id": passage.id, "text": passage.text} for passage in passages],
        "max_tokens": most,
    }
    sent = trial.mask(json.dumps(request, ensure_ascii=False))
    over_budget = f"The {witness.name} witness has a share of {most:,} tokens for one claim, and needs more."
    if estimate_tokens(sent) >= most:
        raise Mistrial("budget", over_budget, "Raise its budget_share.")
    call = await _hear(trial, step, witness.name, expert, sent, shown, most)
    try:
        draft = parse(call.reply, RemoteDraft)
    except Unreadable as error:
        raise Mistrial(
            "bad_output", f"The {witness.name} witness gave no usable reply. {error}", ""
        ) from None
    if draft.tokens > most:
        raise Mistrial("budget", over_budget, "Raise its budget_share.")
    return submit(trial, step, testimony_from(trial, witness, claim, draft, call), call.passage_ids)
