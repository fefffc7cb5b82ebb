"""What the court is compared with: asking the judge's model once, and asking it again and again."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from statistics import fmean
from typing import Annotated

from pydantic import Field

from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evals.trace import spent
from verdict_court.models.request import Request
from verdict_court.record.base import Score
from verdict_court.record.calls import Message
from verdict_court.record.exhibits import Passage
from verdict_court.record.result import usage_of
from verdict_court.record.tables import row_text
from verdict_court.runtime.calling import Step, call
from verdict_court.runtime.casefile import CaseFile, within
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Draft, Form, Label, Unreadable, parse
from verdict_court.runtime.view import View, in_order

_SYSTEM = "Answer the question from the documents: yes, no, or unknown if they do not settle it."
_SAMPLING_TEMPERATURE = 0.8
_MOST_SAMPLES = 60
_REPLY_TOKENS = 600
# A small model is stopped before it runs on, as it is in court.
_LONGEST = {"reasoning": 1_500, "quote": 400}


class _Direct(Draft):
    reasoning: str = Field(description="think it through first, in up to 200 words")
    answer: Annotated[Answer, Label] = Field(description="yes, no or unknown")
    probability: Score = Field(description="0 to 1: the chance that the answer is yes")
    quote: str = Field("", description="the sentence of the documents that decides it, if any")
    lacking: bool = Field(
        False, description="true if the answer rests on the documents holding no such term or fact"
    )

    def as_attempt(self, trial: TrialContext) -> Attempt:
        given = {"probability": self.probability, "quotes": [self.quote], "says_none": self.lacking}
        return spent(trial.log.events, self.answer).model_copy(update=given | {"reasoning": self.reasoning})


async def one_call(trial: TrialContext) -> Attempt:
    try:
        return (await _ask(trial, 0)).as_attempt(trial)
    except Unreadable as error:
        return spent(trial.log.events, None, str(error))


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
    (answer, count), *others = Counter(sample.answer for sample in samples).most_common()
    tallied = {
        "answer": "unknown" if others and others[0][1] == count else answer,
        "probability": fmean(sample.probability for sample in samples),
    }
    return (
        next(sample for sample in samples if sample.answer == answer)
        .as_attempt(trial)
        .model_copy(update=tallied)
    )


def _pasted(casefile: CaseFile) -> Iterator[Passage]:
    """The context and the documents, with a large table's rows after its profile."""
    for exhibit in casefile.exhibits:
        passages = casefile.get(passage.id for passage in exhibit.passages())
        yield from passages
        rows = (
            row_text(table, row)
            for table in exhibit.document.tables
            if table.large
            for row in json.loads(table.data)
        )
        for number, text in enumerate(rows, exhibit.summary.passage_count + 1):
            yield Passage(
                id=f"{exhibit.summary.id}.{number}", exhibit=exhibit.document.name, locator="", text=text
            )


async def _ask(trial: TrialContext, sample: int) -> _Direct:
    """Sample 0 is the model's likeliest answer. It gets all that a user would paste, as far as its window goes."""
    question, model, casefile = trial.case.decision.question, trial.settings.panel[0], trial.casefile
    step = Step(key=f"baseline:{sample}", role="judge", agent="judge", model=model)
    profile = await trial.profile("judge", model)
    form = Form(_Direct, profile, longest_when_short=_LONGEST)
    reply_tokens = _REPLY_TOKENS + profile.reasoning_tokens

    def request(view: View) -> Request:
        documents = groupby(in_order(view.passages), key=lambda passage: passage.exhibit)
        record = "\n\n".join("\n".join([f"{name}:", *(p.text for p in own)]) for name, own in documents)
        return Request(
            messages=[
                Message(role="system", content=f"{_SYSTEM}\n\n{form.guide()}"),
                Message(role="user", content=f"{record}\n\nQuestion: {question}"),
            ],
            max_tokens=reply_tokens,
            temperature=_SAMPLING_TEMPERATURE if sample else 0,
            schema_name="baseline",
            json_schema=form.schema(),
        )

    # More than can fit, since a passage's size counts an id that is not sent. The call cuts it to the window.
    view = View(casefile.record, shared=within(_pasted(casefile), 2 * profile.request_tokens))
    return parse((await call(trial, step, 1, view, request)).reply, _Direct)
