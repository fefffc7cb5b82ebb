"""Share links, and what their owners chose for them."""

import asyncio
import re
import secrets
from collections.abc import Sequence

from verdict_court.record.base import Frozen
from verdict_court.record.errors import NotFound, NotReady
from verdict_court.service.accounts import beside
from verdict_court.service.erased_text import screened
from verdict_court.service.followups import require_ended
from verdict_court.service.services import Services, no_such_trial
from verdict_court.service.shared_view import Shared, SharedView, shared_view
from verdict_court.store.trials import TrialRow


class Choices(Frozen):
    include_private: bool = False
    hidden: list[str] = []
    """Ids of paragraphs."""
    event_count: int | None = None
    """The record's length when the owner chose. A resumed trial holds text that they have not seen."""


class Share(Frozen):
    session_id: str
    share_token: str | None
    share_url: str | None
    include_private: bool
    hidden: list[str]
    outdated: bool
    """The trial was resumed after these choices. The link shows nothing until they are made again."""


def _stored(row: TrialRow) -> Choices:
    return Choices.model_validate_json(row.share_choices or "{}")


def link_of(row: TrialRow | None) -> Share:
    if row is None:
        raise no_such_trial()
    choices = _stored(row)
    return Share(
        session_id=row.id,
        share_token=row.share_token,
        share_url=row.share_token and f"/shared/{row.share_token}",
        include_private=choices.include_private,
        hidden=choices.hidden,
        outdated=choices.event_count not in (None, row.event_count),
    )


def choose(row: TrialRow, include_private: bool, hidden: Sequence[str] | None) -> Choices:
    """With `hidden` None, what was hidden stays hidden."""
    require_ended(row)
    return Choices(
        include_private=include_private,
        hidden=_stored(row).hidden if hidden is None else sorted(set(hidden)),
        event_count=row.event_count,
    )


async def share(services: Services, row: TrialRow, choices: Choices | None = None) -> Share:
    chosen = choices.model_dump_json() if choices else None
    return link_of(await services.stores.trials.share(row.id, secrets.token_urlsafe(24), chosen))


async def revoke(services: Services, row: TrialRow) -> Share:
    """The next link starts with nothing private, and with the same paragraphs hidden."""
    kept = Choices(hidden=_stored(row).hidden)
    return link_of(await services.stores.trials.share(row.id, None, kept.model_dump_json()))


async def view(services: Services, row: TrialRow, choices: Choices) -> SharedView:
    events = await services.events_at(row)
    exhibits = await services.exhibits(events)
    later = await beside(services, row, events, "link")
    built = await asyncio.to_thread(
        shared_view, events, exhibits, choices.include_private, choices.hidden, later
    )
    # Last, so that a paragraph keeps its id, and stays hidden, when part of it is erased.
    return await screened(services, row, built)


async def read(services: Services, token: str) -> Shared:
    row = (
        await services.stores.trials.shared_as(token) if re.fullmatch(r"[\w-]{32}", token, re.ASCII) else None
    )
    if row is None:
        raise NotFound("This link does not exist, or has been revoked.")
    require_ended(row)
    if link_of(row).outdated:
        raise NotReady("The trial has gone on since it was shared. Ask its owner to update the link.")
    return (await view(services, row, _stored(row))).shared
