"""What the court is compared with: asking the judge's model once, and asking it again and again."""

from collections import Counter
from contextlib import suppress
from statistics import fmean
from typing import Annotated, get_args

from pydantic import Field

from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evals.trace import spent
from verdict_court.models.request import Request
from verdict_court.record.base import Score
from verdict_court.record.calls import Message
from verdict_court.record.result import usage_of
from verdict_court.runtime.calling import Step, call
from verdict_court.runtime.casefile import within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Form, Label, Unreadable, parse
from verdict_court.runtime.view import View, in_order

_ANSWERS: tuple[Answer, ...] = get_args(Answer)
_SYSTEM = "Answer the question from the documents: yes, no, or unknown if they do not settle it."
_SAMPLING_TEMPERATURE = 0.8
_MOST_SAMPLES = 60


class _Direct(Draft):
    reasoning: str = Field(description="at most 90 words")
    answer: Annotated[Answer, Label] = Field(description="yes, no or unknown")
    probability: Score = Field(description="0 to 1: the chance that the answer is yes")


async def one_call(trial: TrialContext) -> Attempt:
    try:
        answer, probability = await _ask(trial, 0)
    except Unreadable as error:
        return spent(trial.log.events, None, str(error))
    return spent(trial.log.events, answer).model_copy(update={"probability": probability})


async def voting(trial: TrialContext, tokens: int) -> Attempt:
    """Samples until `tokens` are spent. The commonest answer wins, and a tie is unknown."""
    samples = []
    for number in range(1, _MOST_SAMPLES + 1):
        with suppress(Unreadable):
            samples.append(await _ask(trial, number))
        if usage_of(trial.log.events).tokens >= tokens:
            break
    if not samples:
        return spent(trial.log.events, None, "No sample could be read.")
    (answer, count), *others = Counter(answer for answer, _ in samples).most_common()
    attempt = spent(trial.log.events, "unknown" if others and others[0][1] == count else answer)
    return attempt.model_copy(update={"probability": fmean(probability for _, probability in samples)})


async def _ask(trial: TrialContext, sample: int) -> tuple[Answer, float]:
    """Sample 0 is the model's likeliest answer. It sees the documents from their start, as far as they fit."""
    question, model, casefile = trial.case.decision.question, trial.settings.panel[0], trial.casefile
    step = Step(key=f"baseline:{sample}", role="judge", agent="judge", model=model)
    profile = await trial.profile("judge", model)
    form = Form(_Direct, profile)

    def request(view: View) -> Request:
        record = "\n".join(passage.text for passage in in_order(view.passages))
        return Request(
            messages=[
                Message(role="system", content=f"{_SYSTEM}\n\n{form.guide()}"),
                Message(role="user", content=f"{record}\n\nQuestion: {question}"),
            ],
            max_tokens=450 + profile.reasoning_tokens,
            temperature=_SAMPLING_TEMPERATURE if sample else 0,
            schema_name="baseline",
            json_schema=form.schema(),
        )

    view = View(casefile.record, shared=within(casefile.record.values(), profile.request_tokens))
    draft = parse((await call(trial, step, 1, view, request)).reply, _Direct)
    return draft.answer, draft.probability
