"""Documents as read. One may serve several trials of its owner."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import Connection, delete, exists, insert, select

from verdict_court.record.base import Frozen, now
from verdict_court.record.errors import BadInput
from verdict_court.record.exhibits import Document
from verdict_court.store.database import Database
from verdict_court.store.tables import exhibits, trial_exhibits

_UNUSED = ~exists().where(trial_exhibits.c.exhibit_id == exhibits.c.id)
_UNUSED_ARE_KEPT = timedelta(days=7)
# How the first release, whose documents have no `unread`, worded each warning of missing text.
_MISSING_TEXT = ("Run OCR", "was not read. Open it in Word", "formulas with no saved value", "may be missing")


class StoredExhibit(Frozen):
    id: str
    document: Document
    new: bool
    """It came with the request, and is stored together with the trial."""


def _loaded(stored: str) -> Document:
    document = Document.model_validate_json(stored)
    if "unread" in document.model_fields_set:
        return document
    unread = [warning for warning in document.warnings if any(words in warning for words in _MISSING_TEXT)]
    return document.model_copy(update={"unread": unread})


def _insert(connection: Connection, owner: str, exhibit: StoredExhibit) -> None:
    row = {"id": exhibit.id, "owner": owner, "created_at": now(), "characters": exhibit.document.characters}
    connection.execute(insert(exhibits), row | {"document": exhibit.document.model_dump_json()})


def unknown_exhibit(exhibit_id: str) -> BadInput:
    return BadInput(f"There is no exhibit {exhibit_id}. Upload the file again.")


def link_exhibits(connection: Connection, owner: str, trial_id: str, filed: Sequence[StoredExhibit]) -> None:
    for number, exhibit in enumerate(filed, 1):
        if exhibit.new:
            _insert(connection, owner, exhibit)
        elif not connection.scalar(select(exhibits.c.id).filter_by(id=exhibit.id)):
            raise unknown_exhibit(exhibit.id)
        connection.execute(
            insert(trial_exhibits), {"trial_id": trial_id, "number": number, "exhibit_id": exhibit.id}
        )


def drop_unused(connection: Connection, exhibit_ids: Sequence[str]) -> None:
    connection.execute(delete(exhibits).where(exhibits.c.id.in_(exhibit_ids), _UNUSED))


class ExhibitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, owner: str, exhibit: StoredExhibit) -> None:
        def work(connection: Connection) -> None:
            self._database.lock(connection)
            connection.execute(
                delete(exhibits).where(exhibits.c.created_at < now() - _UNUSED_ARE_KEPT, _UNUSED)
            )
            _insert(connection, owner, exhibit)

        await self._database.write(work)

    async def characters(self, owner: str, exhibit_ids: Sequence[str]) -> int:
        """Their total size, without loading them."""
        query = select(exhibits.c.id, exhibits.c.characters).where(
            exhibits.c.owner == owner, exhibits.c.id.in_(exhibit_ids)
        )
        sizes: dict[str, int] = await self._database.read(
            lambda connection: dict(list(connection.execute(query)))
        )
        for exhibit_id in exhibit_ids:
            if exhibit_id not in sizes:
                raise unknown_exhibit(exhibit_id)
        return sum(sizes.values())

    async def get(self, owner: str, exhibit_id: str) -> StoredExhibit:
        def work(connection: Connection) -> StoredExhibit:
            stored = connection.scalar(select(exhibits.c.document).filter_by(id=exhibit_id, owner=owner))
            if stored is None:
                raise unknown_exhibit(exhibit_id)
            return StoredExhibit(id=exhibit_id, document=_loaded(stored), new=False)

        return await self._database.read(work)

    async def of_trial(self, trial_id: str) -> list[StoredExhibit]:
        query = select(exhibits.c.id, exhibits.c.document).join(trial_exhibits)
        query = query.where(trial_exhibits.c.trial_id == trial_id).order_by(trial_exhibits.c.number)
        return await self._database.read(
            lambda connection: [
                StoredExhibit(id=exhibit_id, document=_loaded(document), new=False)
                for exhibit_id, document in connection.execute(query)
            ]
        )
