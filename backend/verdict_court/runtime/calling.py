"""One model call: screened, budgeted, retried and recorded, and never paid for twice."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential_jitter

from verdict_court.guards.guard import Facts, inspect
from verdict_court.models.model import Model, Resting
from verdict_court.models.request import Oversized, Request, Throttled, Transient, Unsupported
from verdict_court.record import events as ev
from verdict_court.record.base import Role
from verdict_court.record.calls import Call, FailedCall, Message, Reply
from verdict_court.record.errors import FailureKind, Mistrial
from verdict_court.record.exhibits import Passage
from verdict_court.record.profile import Feature, ModelProfile
from verdict_court.runtime.budget import Spend
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import without_reasoning
from verdict_court.runtime.view import View

_TRIES = 5
_TRIES_WHEN_THROTTLED = 12
# A call that timed out may have been paid for, and has already taken minutes.
_TRIES_WHEN_SILENT = 2
_SHRINK_TO = (1, 0.6, 0.35, 0.15)
_SPARE_TOKENS = 50
_BACKOFF = wait_exponential_jitter(multiplier=0.4, max=20, jitter=0.4)


@dataclass(frozen=True, kw_only=True)
class Step:
    """Who asks, under which stable key."""

    key: str
    role: Role
    agent: str
    model: str | None = None
    """In place of the role's own model."""


async def call(
    trial: TrialContext,
    step: Step,
    attempt: int,
    view: View,
    request_for: Callable[[View], Request],
) -> Call:
    """A request that is too large loses the least needed of its passages. The call says which it showed."""
    requested = step.model or trial.settings.models[step.role]
    # After a mistrial for bad output, the recorded replies would only fail again.
    retrial = sum(event.data.kind == "bad_output" for event in trial.log.all(ev.MistrialDeclared))
    key = f"call:{step.key}:{attempt}:{retrial}:{requested}"
    if earlier := trial.log.find(key, ev.ModelCalled):
        return earlier.data
    model, tokens = await trial.model(requested), view.tokens
    refused = 0
    for share in _SHRINK_TO:
        view = view.cut_to(int(tokens * share))
        view, request = _fitting(
            view, partial(_prepared, trial, model.profile, request_for, share), model.profile
        )
        size = request.input_tokens + request.max_tokens
        try:
            answered = await _send_until_answered(
                trial, _Sending(step, key, attempt, model, request, view.passages)
            )
        except Oversized as error:
            cause, refused = trial.mask(str(error)), size
            message = (
                f"A request to {model.name} was too large, so a smaller one with fewer passages was sent."
            )
            trial.warn(step.agent, ev.Notice(kind="provider", message=message))
        else:
            if refused:
                model.narrow(refused, size)
            return answered
    raise Mistrial(
        "too_large", cause, "Choose a model with a larger context or quota, then resume.", model.name
    )


def _fitting(
    view: View, request_for: Callable[[View], Request], profile: ModelProfile
) -> tuple[View, Request]:
    while True:
        request = request_for(view)
        excess = request.input_tokens + request.max_tokens - profile.request_tokens
        if (
            excess <= 0
            or (smaller := view.cut_to(view.tokens - excess - _SPARE_TOKENS)).tokens == view.tokens
        ):
            return view, request
        view = smaller


def _prepared(
    trial: TrialContext,
    profile: ModelProfile,
    request_for: Callable[[View], Request],
    share: float,
    view: View,
) -> Request:
    """Masked, screened, and with the parameters that this model takes."""
    request = request_for(view)
    messages = [
        Message(
            role=message.role,
            content=(profile.system_prefix if message.role == "system" else "") + trial.mask(message.content),
        )
        for message in request.messages
    ]
    for message in messages:
        for fault in inspect(trial.guards, message, Facts()).objections:
            raise Mistrial("configuration", fault.message, f"Remove what the guard {fault.guard} objects to.")
    max_tokens = max(1, round(request.max_tokens * (1 + share) / 2))
    return request.model_copy(
        update={"messages": messages, "max_tokens": max_tokens, "reasoning_effort": profile.reasoning_effort}
    )


@dataclass(frozen=True)
class _Sending:
    step: Step
    key: str
    attempt: int
    model: Model
    request: Request
    shown: Sequence[Passage]
    suspected: set[Feature] = field(default_factory=set)


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _pause(state: RetryCallState) -> float:
    error = _error(state)
    return (error.retry_after or 0) + _BACKOFF(state) if isinstance(error, Transient) else 0


def _note_wait(trial: TrialContext, sending: _Sending, seconds: float, reason: str) -> None:
    wait = ev.Wait(model=sending.model.name, seconds=round(seconds, 1), reason=reason)
    trial.log.append(
        ev.Waiting(agent=sending.step.agent, content=f"Waiting {seconds:.0f} s. {reason}", data=wait)
    )


async def _send_until_answered(trial: TrialContext, sending: _Sending) -> Call:
    errors: list[BaseException | None] = []

    def exhausted(state: RetryCallState) -> bool:
        errors.append(_error(state))
        passing = [error for error in errors if isinstance(error, Transient)]
        return (
            len(passing) >= _TRIES_WHEN_THROTTLED
            or sum(not isinstance(error, Throttled) for error in passing) >= _TRIES
            or sum(error.maybe_billed for error in passing) >= _TRIES_WHEN_SILENT
        )

    def before_sleep(state: RetryCallState) -> None:
        error = _error(state)
        if isinstance(error, Transient):
            _note_wait(trial, sending, state.upcoming_sleep, trial.mask(str(error)))
        elif isinstance(error, Unsupported):
            sending.suspected.add(error.feature)

    retrying = AsyncRetrying(
        retry=retry_if_exception_type((Transient, Unsupported)),
        wait=_pause,
        stop=exhausted,
        before_sleep=before_sleep,
        reraise=True,
    )
    try:
        answered: Call = await retrying(_send, trial, sending)
    except Transient as error:
        cause = next(
            (str(earlier) for earlier in reversed(errors) if not isinstance(earlier, Resting)), str(error)
        )
        remedy = "Check that the provider is running and has quota, then resume."
        kind: FailureKind = "quota" if isinstance(error, Throttled) else "unavailable"
        raise Mistrial(kind, trial.mask(cause), remedy, sending.model.name) from error
    except Mistrial as error:
        failure = error.failure
        raise Mistrial(failure.kind, trial.mask(failure.cause), failure.remedy, failure.model) from None
    if "json_schema" in sending.suspected:
        message = f"{sending.model.name} does not accept JSON schemas, so plain JSON was asked for."
        trial.warn("court", ev.Notice(kind="provider", message=message))
    return answered


async def _send(trial: TrialContext, sending: _Sending) -> Call:
    step, model, request = sending.step, sending.model, sending.request
    most = Spend(
        request.input_tokens + request.max_tokens, model.price(request.input_tokens, request.max_tokens) or 0
    )
    async with trial.budget.reserve(step.role, most):
        reason = f"{model.name} has used its tokens for this minute."
        await model.quota.admit(most.tokens, lambda seconds: _note_wait(trial, sending, seconds, reason))
        # A worker that has lost its trial learns it here, before it spends anything.
        await trial.log.flush()
        try:
            async with trial.calling():
                started = time.monotonic()
                reply = await model.send(request, sending.suspected)
        except Resting:
            raise
        except (Transient, Oversized, Unsupported, Mistrial) as error:
            billed = isinstance(error, Transient) and error.maybe_billed
            failed = FailedCall(
                act=step.key,
                role=step.role,
                model=model.name,
                cause=trial.mask(error.failure.cause if isinstance(error, Mistrial) else str(error)),
                tokens=most.tokens if billed else 0,
                cost_usd=most.cost_usd if billed else 0,
                seconds=round(time.monotonic() - started, 3),
            )
            trial.log.append(ev.CallFailed(agent=step.agent, content=failed.cause, data=failed))
            raise
        return _record(trial, sending, reply, time.monotonic() - started)


def _record(trial: TrialContext, sending: _Sending, reply: Reply, seconds: float) -> Call:
    step, model, request = sending.step, sending.model, sending.request
    answered = Call(
        act=step.key,
        attempt=sending.attempt,
        role=step.role,
        model=model.name,
        messages=request.messages,
        passage_ids=[passage.id for passage in sending.shown],
        temperature=request.temperature,
        max_tokens=request.max_tokens,
        reply=reply.model_copy(update={"text": trial.mask(without_reasoning(reply.text))}),
        cost_usd=model.price(reply.input_tokens, reply.output_tokens),
        seconds=round(seconds, 3),
    )
    trial.log.append(ev.ModelCalled(key=sending.key, agent=step.agent, data=answered))
    return answered
