"""A question after the ruling, answered from the few passages that are nearest to it."""

from verdict_court.harness.act import challenge, submit
from verdict_court.harness.calling import Step
from verdict_court.harness.court import Court
from verdict_court.record.acts import FollowUp, Verdict
from verdict_court.record.guidance import Brief, Hearing
from verdict_court.roles.pointing import cite, in_order
from verdict_court.roles.stepwise.asking import Prompt, as_sentence, complete, part, plain

_STEP = Step(key="follow_up", role="synthesis", agent="synthesis")
_TOKENS = 250
_SYSTEM = "Answer from the record alone, in one sentence. If the record does not say, say so."
_NO_ANSWER = "The model gave no answer that could be checked. The nearest passages, if any, are cited."


async def follow_up(
    court: Court, brief: Brief, hearing: Hearing, verdict: Verdict, question: str
) -> FollowUp:
    shown = in_order(court.tools("synthesis", "synthesis").search([question], _TOKENS)[:4])
    ids = [passage.id for passage in shown]
    record = f"Ruling: {verdict.ruling}. {verdict.reasoning}\nRecord: {plain(shown)}"
    prompt = Prompt(f"{record}\nQuestion: {question}", _SYSTEM, shown=shown)
    text = await complete(court, part(_STEP, "answer"), prompt, 80)
    given = FollowUp(question=question, answer=as_sentence(text), citations=cite(court, ids))
    if not text or challenge(court, _STEP, given, ids):
        given = given.model_copy(update={"answer": _NO_ANSWER})
    return submit(court, _STEP, given, ids)
