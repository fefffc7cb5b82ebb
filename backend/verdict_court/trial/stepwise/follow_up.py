"""A question after the ruling, answered from the few passages that are nearest to it."""

from verdict_court.record.acts import FollowUp, Verdict
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.runtime.act import challenge, submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import cite, in_order
from verdict_court.trial.stepwise.asking import Prompt, as_sentence, complete, part, plain

_STEP = Step(key="follow_up", role="synthesis", agent="synthesis")
_TOKENS = 250
_SYSTEM = "Answer from the record alone, in one sentence. If the record does not say, say so."
_NO_ANSWER = "The model gave no answer that could be checked. The nearest passages, if any, are cited."


async def follow_up(
    trial: TrialContext, brief: Brief, hearing: Hearing, verdict: Verdict, question: str
) -> FollowUp:
    shown = in_order(trial.tools("synthesis", "synthesis").search([question], _TOKENS)[:4])
    ids = [passage.id for passage in shown]
    record = f"Ruling: {verdict.ruling}. {verdict.reasoning}\nRecord: {plain(shown)}"
    prompt = Prompt(f"{record}\nQuestion: {question}", _SYSTEM, shown=shown)
    text = await complete(trial, part(_STEP, "answer"), prompt, 80)
    given = FollowUp(question=question, answer=as_sentence(text), citations=cite(trial, ids))
    if not text or challenge(trial, _STEP, given, ids):
        given = given.model_copy(update={"answer": _NO_ANSWER})
    return submit(trial, _STEP, given, ids)
