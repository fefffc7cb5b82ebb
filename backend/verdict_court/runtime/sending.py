"""One request on its way: budgeted, retried, and recorded with every wait and failure."""

import asyncio
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field

from verdict_court.models.model import Model, Resting
from verdict_court.models.request import (
    OutOfRoom,
    Oversized,
    Request,
    Throttled,
    Transient,
    Unsupported,
    Wasted,
    estimate_tokens,
)
from verdict_court.record import events as ev
from verdict_court.record.base import Role
from verdict_court.record.calls import CUT_OFF, Call, FailedCall, Reply
from verdict_court.record.errors import OR_ANOTHER_MODEL, Mistrial
from verdict_court.record.profile import Feature
from verdict_court.runtime.budget import Spend
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.replies import without_reasoning

_TRIES = 5
_TRIES_WHEN_THROTTLED = 12
# A call that timed out may have been paid for, and has already taken minutes.
_TRIES_WHEN_SILENT = 2
_SILENT_AFTER_SECONDS = 20
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.4, 20


def _exhausted(errors: Sequence[Transient]) -> bool:
    return (
        len(errors) >= _TRIES_WHEN_THROTTLED
        or sum(not isinstance(error, Throttled) for error in errors) >= _TRIES
        or sum(error.maybe_billed for error in errors) >= _TRIES_WHEN_SILENT
    )


def _backoff(tries: int) -> float:
    return min(_FIRST_PAUSE_SECONDS * (2.0 ** (tries - 1) + random.random()), _LONGEST_PAUSE_SECONDS)


def _spent_on_thinking(reply: Reply) -> bool:
    """It was cut off, and most of what it wrote is thought: hidden by the server, or inside tags."""
    if not reply.truncated:
        return False
    answer = without_reasoning(reply.text)
    thought_aloud = estimate_tokens(reply.text.strip()) - estimate_tokens(answer)
    hidden = max(0, reply.output_tokens - estimate_tokens(reply.text))
    return not answer or thought_aloud + hidden > reply.output_tokens / 2


@dataclass
class Sending:
    trial: TrialContext
    act: str
    role: Role
    agent: str
    model: Model
    request: Request
    _suspected: set[Feature] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._has_room = self.model.thinks

    async def until_answered(self, key: str, attempt: int, shown: list[str]) -> Call:
        """Raises `Oversized` or `OutOfRoom` if another request could succeed, and else `Mistrial`."""
        trial, errors = self.trial, list[Transient]()
        while True:
            try:
                answered = await self._send(key, attempt, shown)
                break
            except Unsupported as error:
                self._suspected.add(error.feature)
            except Transient as error:
                errors.append(error)
                if _exhausted(errors):
                    raise self._given_up(errors) from None
                seconds = (error.retry_after or 0) + _backoff(len(errors))
                self._note_wait(seconds, trial.mask(str(error)))
                await asyncio.sleep(seconds)
            except Mistrial as error:
                failure = error.failure
                raise Mistrial(
                    failure.kind, trial.mask(failure.cause), failure.remedy, failure.model
                ) from None
        if "json_schema" in self._suspected:
            message = f"{self.model.name} does not accept JSON schemas, so plain JSON was asked for."
            trial.warn("court", ev.Notice(kind="provider", message=message))
        return answered

    def _given_up(self, errors: Sequence[Transient]) -> Mistrial:
        last = errors[-1]
        cause = self.trial.mask(str(next((e for e in errors[::-1] if not isinstance(e, Resting)), last)))
        if isinstance(last, Throttled):
            remedy = f"Wait a minute, or raise the limit with the provider, then resume. {OR_ANOTHER_MODEL}"
            return Mistrial("quota", cause, remedy, self.model.name)
        slow = ", or give it longer with VERDICT_TIMEOUT_SECONDS" if last.maybe_billed else ""
        remedy = f"Check that the server runs, and its address{slow}, then resume. {OR_ANOTHER_MODEL}"
        return Mistrial("unavailable", cause, remedy, self.model.name)

    def _note_wait(self, seconds: float, reason: str) -> None:
        wait = ev.Wait(model=self.model.name, seconds=round(seconds, 1), reason=reason)
        content = f"Waiting {seconds:.0f} s. {reason}"
        self.trial.log.append(ev.Waiting(agent=self.agent, content=content, data=wait))

    @contextmanager
    def _telling_of_silence(self, what: str) -> Iterator[None]:
        """Says how long it has been, each time that this doubles."""
        loop, log = asyncio.get_running_loop(), self.trial.log

        timer: asyncio.TimerHandle

        def tell(seconds: float) -> None:
            nonlocal timer
            reason = f"{self.model.name} {what} for {seconds:g} s."
            wait = ev.Wait(model=self.model.name, seconds=0, reason=reason, silent=True)
            # Sections are read side by side, and one notice speaks for all.
            if (log.events[-1].agent, log.events[-1].data) != (self.agent, wait):
                log.append(ev.Waiting(agent=self.agent, content=reason, data=wait))
            timer = loop.call_later(seconds, tell, 2 * seconds)

        first = min(_SILENT_AFTER_SECONDS, self.model.line.seconds / 4)
        timer = loop.call_later(first, tell, first)
        # The embedded model takes longer than this for every reply, and its death is noticed at once.
        if self.model.name.startswith("local:"):
            timer.cancel()
        try:
            yield
        finally:
            timer.cancel()

    async def _send(self, key: str, attempt: int, shown: list[str]) -> Call:
        trial, model, request = self.trial, self.model, self.request
        async with AsyncExitStack() as exits:
            with self._telling_of_silence("has been busy with earlier calls"):
                await exits.enter_async_context(model.line.slot)
            read = model.tokens_in(request)
            most = Spend(read + request.max_tokens, model.price(read, request.max_tokens) or 0)
            await exits.enter_async_context(trial.budget.reserve(self.role, most))
            reason = f"{model.name} has reached its limit for this minute."
            await model.quota.admit(most.tokens, lambda seconds: self._note_wait(seconds, reason))
            # A worker that has lost its trial learns it here, before it spends anything.
            await trial.log.flush()
            await exits.enter_async_context(trial.calling())
            started = time.monotonic()
            try:
                with self._telling_of_silence("has been silent"):
                    reply = await model.send(request, self._suspected)
                if not self._has_room and _spent_on_thinking(reply):
                    raise OutOfRoom(f"{model.name} spent its reply on thinking, so it gets more room.", reply)
            except Resting:
                raise
            except asyncio.CancelledError:
                # Its record may be closed or erased by now, but the call was made.
                trial.log.count(self._failed(CUT_OFF, (0, None), time.monotonic() - started))
                raise
            except (Transient, Oversized, Unsupported, Wasted, Mistrial) as error:
                self._record_failure(error, most, time.monotonic() - started)
                raise
            answered = Call(
                act=self.act,
                attempt=attempt,
                role=self.role,
                model=model.name,
                messages=request.messages,
                passage_ids=shown,
                temperature=request.temperature,
                max_tokens=request.max_tokens,
                reply=reply.model_copy(update={"text": trial.mask(without_reasoning(reply.text))}),
                cost_usd=self._cost(reply),
                seconds=round(time.monotonic() - started, 3),
            )
            trial.log.append(ev.ModelCalled(key=key, agent=self.agent, data=answered))
            return answered

    def _cost(self, reply: Reply) -> float | None:
        return self.model.price(reply.input_tokens, reply.output_tokens, reply.cached_tokens)

    def _record_failure(self, error: Exception, most: Spend, seconds: float) -> None:
        spent: tuple[int, float | None] = (0, 0)
        if isinstance(error, Wasted):
            spent = error.reply.input_tokens + error.reply.output_tokens, self._cost(error.reply)
        elif isinstance(error, Transient) and error.maybe_billed:
            spent = most.tokens, most.cost_usd
        cause = self.trial.mask(error.failure.cause if isinstance(error, Mistrial) else str(error))
        self.trial.log.append(self._failed(cause, spent, seconds))

    def _failed(self, cause: str, spent: tuple[int, float | None], seconds: float) -> ev.CallFailed:
        failed = FailedCall(
            act=self.act,
            role=self.role,
            model=self.model.name,
            cause=cause,
            tokens=spent[0],
            cost_usd=spent[1],
            seconds=round(seconds, 3),
        )
        return ev.CallFailed(agent=self.agent, content=cause, data=failed)
