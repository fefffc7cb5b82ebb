"""One model call: screened, fitted to its model, and never paid for twice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from verdict_court.guards.guard import Facts, inspect
from verdict_court.models.model import Model
from verdict_court.models.request import OutOfRoom, Oversized, PromptCut, Request
from verdict_court.record import events as ev
from verdict_court.record.base import Role
from verdict_court.record.calls import Call, Message
from verdict_court.record.errors import OR_ANOTHER_MODEL, Mistrial
from verdict_court.record.profile import ModelProfile
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.sending import Sending
from verdict_court.runtime.view import View

_SHRINK_TO = (1, 0.6, 0.35, 0.15)
_SPARE_TOKENS = 50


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
    shares, refused, ran_out = list(_SHRINK_TO), 0, False
    while shares:
        prepare = partial(_prepared, trial, model.profile, request_for, shares[0], ran_out)
        view, request = _fitting(view.cut_to(int(tokens * shares[0])), prepare, model)
        size = model.tokens_in(request) + request.max_tokens
        sending = Sending(trial, step.key, step.role, step.agent, model, request)
        try:
            answered = await sending.until_answered(key, attempt, [passage.id for passage in view.passages])
        except OutOfRoom:
            model.thinks = ran_out = True
        except Oversized as error:
            cause = trial.mask(str(error))
            # A cut has already taught the model its window.
            refused = 0 if isinstance(error, PromptCut) else size
            del shares[0]
            message = (
                f"A request to {model.name} was too large, so a smaller one with fewer passages was sent."
            )
            trial.warn(step.agent, ev.Notice(kind="provider", message=message))
        else:
            if refused:
                model.narrow(refused, size)
            return answered
    remedy = f"Give this model a larger window or quota at its server, then resume. {OR_ANOTHER_MODEL}"
    raise Mistrial("too_large", cause, remedy, model.name)


def _fitting(view: View, request_for: Callable[[View], Request], model: Model) -> tuple[View, Request]:
    most = model.profile.request_tokens
    while True:
        request = request_for(view)
        counted = model.tokens_in(request)
        excess = counted + request.max_tokens - most
        if excess <= 0:
            return view, request
        # A view measures its passages by the plain estimate.
        smaller = view.cut_to(view.tokens - excess * request.input_tokens // counted - _SPARE_TOKENS)
        if smaller.tokens == view.tokens:
            return view, request
        view = smaller


def _prepared(
    trial: TrialContext,
    profile: ModelProfile,
    request_for: Callable[[View], Request],
    share: float,
    ran_out: bool,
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
            remedy = f"Start a new trial without what the guard {fault.guard} objects to."
            raise Mistrial("configuration", fault.message, remedy)
    # The act may have been drawn up before the model was known to think.
    room = profile.reasoning_tokens
    wanted = request.max_tokens + (room if ran_out or request.max_tokens < room else 0)
    max_tokens = max(1, round(wanted * (1 + share) / 2))
    return replace(
        request, messages=messages, max_tokens=max_tokens, reasoning_effort=profile.reasoning_effort
    )
