"""The proposition and its opposite. The model only points at words of the question; code writes both."""

import json
import re
from collections.abc import Sequence

from verdict_court.guards.prose import split_sentences
from verdict_court.models.request import Request
from verdict_court.record.acts import Framing
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step, call
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.blind import states_preference
from verdict_court.trial.stepwise import english
from verdict_court.trial.stepwise.asking import Prompt, as_sentence, complete, part

_STEP = Step(key="framing", role="research", agent="research")
_SUBJECTS = (
    ("Does regular exercise lower blood pressure?", "regular exercise"),
    ("Should the head of sales visit Rome?", "the head of sales"),
    ("Are cars from Japan cheaper than ours?", "cars from Japan"),
)
_FIRST_OPTIONS = (
    ("paint the door red or blue", "red"),
    ("rent a van or buy one", "rent a van"),
    ("open the shop in New York or in Boston", "in New York"),
)
_FOREIGN_OR = re.compile(r"\s(?:or|oder|ou|o|oppure|czy|или|أم)\s|还是|還是|それとも|아니면")
_ASK_YES_OR_NO = "A small model rules best on one yes-or-no question in English, such as “Should we …?”"


async def frame(trial: TrialContext, domains: Sequence[str]) -> Framing:
    *background, asked = _sentences(trial.case.decision.question)
    advice = []
    if wrapped := english.wrapped_statement(asked):
        statements = wrapped
    elif question := english.parse(asked):
        statements = await _restated(trial, question)
    elif english.is_open(asked) and (course := await _suggested_course(trial, asked)):
        statements = f"We should {course}", f"We should {english.negate(course)}"
        advice = [f"The question is open, so the model chose a course to try. {_ASK_YES_OR_NO}"]
    else:
        labels = ("The first option", "The second option") if _FOREIGN_OR.search(asked) else ("Yes", "No")
        statements = f"{labels[0]}: {asked}", f"{labels[1]}: {asked}"
        advice = [_ASK_YES_OR_NO]
    proposition, opposite = (" ".join([*background, statement]) for statement in statements)
    framing = Framing(proposition=proposition, opposite=opposite, domain=trial.case.domain, advice=advice)
    return submit(trial, _STEP, framing, [])


def _sentences(question: str) -> list[str]:
    """What the asker says about the case, less their wishes, and then the question itself."""
    sentences = split_sentences(question)
    questions = [sentence for sentence in sentences if sentence.endswith(("?", "？"))]
    asked = next(filter(english.parse, [*questions, *sentences]), (questions or sentences)[-1])
    facts = [s for s in sentences if s != asked and s not in questions and not states_preference(s)]
    return [*map(as_sentence, facts), asked]


async def _restated(trial: TrialContext, question: english.Question) -> tuple[str, str]:
    asked = f"{question.auxiliary.capitalize()} {question.rest}?"
    subject = await _point(trial, "subject", Prompt(asked, examples=_SUBJECTS), question.subjects)
    predicate = question.predicate(subject)
    if question.auxiliary != "should" or not (options := english.alternatives(predicate)):
        return question.state(subject, predicate), question.state(subject, english.negate(predicate))
    words, second = options[0].split(), options[1]
    endings = [" ".join(words[start:]) for start in range(len(words))]
    first = await _point(trial, "first_option", Prompt(predicate, examples=_FIRST_OPTIONS), endings)
    stem = options[0].removesuffix(first)
    return (
        question.state(subject, f"{stem}{first} rather than {second}"),
        question.state(subject, f"{stem}{second} rather than {first}"),
    )


async def _point(trial: TrialContext, field: str, prompt: Prompt, candidates: Sequence[str]) -> str:
    """The model may only choose among `candidates`. A poor choice reads badly, and means the same."""
    if len(candidates) == 1:
        return candidates[0]
    examples = [(asked, json.dumps({field: replied})) for asked, replied in prompt.examples]
    request = Request(
        messages=Prompt(prompt.user, f"Name the {field.replace('_', ' ')}.", examples).messages(),
        max_tokens=20 + max(map(len, candidates)),
        temperature=0,
        json_schema={
            "type": "object",
            "properties": {field: {"type": "string", "enum": list(candidates)}},
            "required": [field],
            "additionalProperties": False,
        },
    )
    reply = (await call(trial, part(_STEP, field), 1, [], lambda passages: request)).reply
    return next((c for c in candidates if json.dumps(c, ensure_ascii=False) in reply.text), candidates[0])


async def _suggested_course(trial: TrialContext, asked: str) -> str:
    prompt = Prompt(f"{asked}\nName one course of action, in a few words and no figures.", begun="We should")
    course = await complete(trial, part(_STEP, "course"), prompt, 30)
    return "" if any(map(str.isdigit, course)) else course
