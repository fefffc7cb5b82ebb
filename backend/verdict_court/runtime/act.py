"""The one function that runs every act: call, parse, guards, bounded repair, record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic

from verdict_court.guards.guard import Facts, Report, inspect
from verdict_court.models.request import Request
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument
from verdict_court.record.calls import Call, Message
from verdict_court.record.errors import Mistrial
from verdict_court.record.exhibits import Passage
from verdict_court.runtime.calling import Step, call
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import Drafted, Unreadable, field_guide, parse, strict_schema
from verdict_court.runtime.salvage import Output, reasons, strike

MAX_ATTEMPTS = 3
_ECHOED_CHARS = 3_000


@dataclass(frozen=True, kw_only=True)
class Act(Step, Generic[Drafted, Output]):
    system: str
    prompt: Callable[[Sequence[Passage]], str]
    """Writes the user message around the passages that fit."""
    draft: type[Drafted]
    output: type[Output]
    build: Callable[[Drafted, Call], Output]
    """Turns the model's draft into the record's type. Here code inserts the quotations."""
    max_tokens: int
    temperature: float = 0.2
    passages: Sequence[Passage] = ()
    """Best first."""
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The values that a field of the draft may take. Those of passage ids are filled in."""
    labels: Sequence[str] = ()
    label_field: str | None = None
    attempts: int = MAX_ATTEMPTS


def accepted(trial: TrialContext, key: str, output: type[Output]) -> Output | None:
    earlier = trial.log.find(f"act:{key}", ev.ActAccepted)
    return output.model_validate(earlier.data.value) if earlier else None


async def perform(trial: TrialContext, act: Act[Drafted, Output]) -> Output:
    """Returns a guarded output, or raises `Mistrial`. There is no default."""
    if (earlier := accepted(trial, act.key, act.output)) is not None:
        return earlier
    last: Call | None = None
    readable: tuple[Output, Call] | None = None
    objections: list[ev.Fault] = []
    for attempt in range(1, act.attempts + 1):
        try:
            last = await call(trial, act, attempt, act.passages, partial(_request, act, last, objections))
        except Mistrial as error:
            if readable and error.failure.kind == "budget":
                break
            raise
        previous = objections
        try:
            readable = act.build(parse(last.reply, act.draft), last), last
        except Unreadable as error:
            objections = [ev.Fault(guard="schema", message=str(error))]
        else:
            report = _inspect(trial, act, readable[0], last.passage_ids)
            objections = report.objections
            if not objections:
                return _accept(trial, act, readable[0], last.passage_ids, report, attempt)
        _object(trial, act, attempt, objections)
        if objections == previous and not last.reply.truncated:
            break
    if readable is None:
        raise _bad_output(act, objections, last.model if last else None)
    output, source = readable
    return submit(trial, act, output, source.passage_ids, source)


def submit(
    trial: TrialContext, step: Step, output: Output, shown: Sequence[str], source: Call | None = None
) -> Output:
    """Puts an output that gets no (more) repair through the guards, and strikes what fails."""
    if (earlier := accepted(trial, step.key, type(output))) is not None:
        return earlier
    report = _inspect(trial, step, output, shown)
    if faults := report.objections:
        if source is None:
            _object(trial, step, 1, faults)
        output = strike(output, faults)
        report = _inspect(trial, step, output, shown)
        waivable = {guard.name for guard in trial.guards if guard.waivable}
        fatal = [fault for fault in report.objections if fault.guard not in waivable]
        struck = [
            ev.Struck(agent=step.agent, text=text, reason=reasons([f for f in faults if f.sentence == text]))
            for text in dict.fromkeys(fault.sentence for fault in faults if fault.sentence)
        ]
        if fatal and isinstance(output, Argument):
            struck += [
                ev.Struck(agent=step.agent, text=c.statement, reason=c.reason) for c in output.struck_claims
            ]
        for item in struck:
            if all(event.data != item for event in trial.log.all(ev.TextStruck)):
                trial.log.append(ev.TextStruck(agent=step.agent, content=f"Struck. {item.reason}", data=item))
        if fatal:
            raise _bad_output(step, [*faults, *fatal], source.model if source else None)
    return _accept(trial, step, output, shown, report, source.attempt if source else 1)


def challenge(trial: TrialContext, step: Step, output: Output, shown: Sequence[str]) -> list[ev.Fault]:
    """Raises the guards' objections to an output that code will repair before it is submitted."""
    faults = _inspect(trial, step, output, shown).objections
    if faults:
        _object(trial, step, 1, faults)
    return faults


async def weigh(
    trial: TrialContext,
    step: Step,
    messages: Sequence[Message],
    labels: Sequence[str],
    shown: Sequence[Passage] = (),
) -> dict[str, float]:
    """The model's probabilities for the next word, over `labels`. A last assistant message is continued."""
    request = Request(messages=list(messages), max_tokens=1, temperature=0, labels=list(labels))
    answered = await call(trial, step, 1, shown, lambda passages: request)
    if not answered.reply.label_probabilities:
        cause = f"{answered.model} gave no token probabilities for {' or '.join(labels)}."
        remedy = "Small steps need a server that returns logprobs. Choose another model, then resume."
        raise Mistrial("bad_output", cause, remedy, answered.model)
    return answered.reply.label_probabilities


def _request(
    act: Act[Drafted, Output], last: Call | None, objections: list[ev.Fault], passages: Sequence[Passage]
) -> Request:
    messages = [
        Message(role="system", content=act.system + field_guide(act.draft)),
        Message(role="user", content=act.prompt(passages)),
    ]
    max_tokens, temperature = act.max_tokens, act.temperature
    if last:
        listed = "\n".join(f"- {message}" for message in dict.fromkeys(fault.message for fault in objections))
        messages += [
            Message(role="assistant", content=last.reply.text[:_ECHOED_CHARS] or "(no reply)"),
            Message(
                role="user", content=f"Objection:\n{listed}\nSend the whole JSON reply again, corrected."
            ),
        ]
        max_tokens = (
            round(last.max_tokens * 1.6) if last.reply.truncated else max(max_tokens, last.max_tokens)
        )
        temperature = last.temperature / 2
    shown = [passage.id for passage in passages]
    choices = {"passage_id": shown, "passage_ids": shown, **act.choices}
    return Request(
        messages=messages,
        max_tokens=max_tokens,
        temperature=temperature,
        schema_name=act.output.__name__.lower(),
        json_schema=strict_schema(act.draft, choices),
        labels=list(act.labels),
        label_field=act.label_field,
    )


def _inspect(trial: TrialContext, step: Step, output: object, shown: Sequence[str]) -> Report:
    return inspect(trial.guards, output, Facts.of(trial.log.events, step.key, trial.casefile.get(shown)))


def _object(trial: TrialContext, step: Step, attempt: int, faults: list[ev.Fault]) -> None:
    objections = ev.Objections(act=step.key, attempt=attempt, faults=faults)
    if all(event.data != objections for event in trial.log.all(ev.ObjectionRaised)):
        trial.log.append(ev.ObjectionRaised(agent=step.agent, content=reasons(faults), data=objections))


def _accept(
    trial: TrialContext, step: Step, output: Output, shown: Sequence[str], report: Report, attempts: int
) -> Output:
    for fault in report.faults:
        trial.warn(step.agent, ev.Notice(kind="gap", message=fault.message))
    acceptance = ev.Acceptance(
        act=step.key,
        kind=type(output).__name__,
        value=output.model_dump(mode="json"),
        passage_ids=list(shown),
        guards=report.statuses,
        attempts=attempts,
    )
    trial.log.append(ev.ActAccepted(key=f"act:{step.key}", agent=step.agent, data=acceptance))
    return output


def _bad_output(step: Step, faults: Sequence[ev.Fault], model: str | None) -> Mistrial:
    cause = f"The {step.agent.replace('_', ' ')} gave no usable reply. {reasons(faults)}"
    remedy = f"Resume to ask again, or set a stronger model in VERDICT_MODEL_{step.role.upper()} first."
    return Mistrial("bad_output", cause, remedy, model)
