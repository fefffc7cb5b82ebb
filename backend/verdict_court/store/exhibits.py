"""Documents as read, and the files that they were read from. One may serve several trials of its owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, insert, select

from verdict_court.record import limits
from verdict_court.record.base import Frozen, now
from verdict_court.record.errors import BadInput, Conflict, NotFound
from verdict_court.record.exhibits import Document
from verdict_court.store.database import Database
from verdict_court.store.packing import Packed, pack, unpack
from verdict_court.store.tables import exhibits, originals, trial_exhibits

_UNUSED = ~exists().where(trial_exhibits.c.exhibit_id == exhibits.c.id)
_UNUSED_ARE_KEPT = timedelta(days=limits.UNUSED_UPLOAD_DAYS)
_WHOLE = select(exhibits.c.id, exhibits.c.document, exhibits.c.tables)
# A stored document starts with its name, which ends within so many characters.
_NAME_SPAN = 2_000


class StoredExhibit(Frozen):
    id: str
    document: Document
    new: bool
    """It came with the request, and is stored together with the trial."""
    admitted: Sequence[int] = ()
    """The numbers of withheld passages that its owner admits to the trial being filed."""


class ListedUpload(Frozen):
    exhibit_id: str
    name: str
    size: int | None
    """In bytes. Null if no original is kept."""
    created_at: datetime
    expires_at: datetime | None
    """Null while a trial uses it."""


@dataclass(frozen=True)
class Kept:
    document: str
    """A `Document` without its tables, as JSON."""
    has_original: bool


def _loaded(exhibit_id: str, stored: str, tables: str | None) -> StoredExhibit:
    return StoredExhibit(id=exhibit_id, document=unpack(stored, tables), new=False)


def _insert(connection: Connection, owner: str, exhibit_id: str, packed: Packed) -> None:
    row = {"id": exhibit_id, "owner": owner, "created_at": now(), "characters": packed.characters}
    connection.execute(insert(exhibits), row | {"document": packed.document, "tables": packed.tables})


def unknown_exhibit(exhibit_id: str) -> BadInput:
    return BadInput(f"There is no exhibit {exhibit_id}. Upload the file again.")


def link_exhibits(connection: Connection, owner: str, trial_id: str, filed: Sequence[StoredExhibit]) -> None:
    for number, exhibit in enumerate(filed, 1):
        if exhibit.new:
            _insert(connection, owner, exhibit.id, pack(exhibit.document))
        elif not connection.scalar(select(exhibits.c.id).filter_by(id=exhibit.id)):
            raise unknown_exhibit(exhibit.id)
        connection.execute(
            insert(trial_exhibits), {"trial_id": trial_id, "number": number, "exhibit_id": exhibit.id}
        )


def drop_unused(connection: Connection, exhibit_ids: Sequence[str]) -> None:
    connection.execute(delete(exhibits).where(exhibits.c.id.in_(exhibit_ids), _UNUSED))


def _filed_as(trial_id: str, number: int) -> ColumnElement[bool]:
    filed = select(trial_exhibits.c.exhibit_id).filter_by(trial_id=trial_id, number=number)
    return exhibits.c.id == filed.scalar_subquery()


class ExhibitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, owner: str, exhibit_id: str, packed: Packed, original: bytes) -> None:
        def work(connection: Connection) -> None:
            _insert(connection, owner, exhibit_id, packed)
            file = {"exhibit_id": exhibit_id, "name": packed.name, "size": len(original), "content": original}
            connection.execute(insert(originals), file)

        await self.expire()
        await self._database.write(work)

    async def listed(self, owner: str, limit: int, offset: int) -> list[ListedUpload]:
        """The first release kept no originals. Its uploads are listed while no trial uses them."""
        old = originals.c.exhibit_id.is_(None)
        start = case((old, func.substr(exhibits.c.document, 1, _NAME_SPAN)))
        query = (
            select(exhibits.c.id, exhibits.c.created_at, originals.c.name, originals.c.size, start, _UNUSED)
            .outerjoin_from(exhibits, originals)
            .where(exhibits.c.owner == owner, ~old | _UNUSED)
            .order_by(case((_UNUSED, 0), else_=1), exhibits.c.created_at.desc())
            .limit(limit)
            .offset(offset)
        )
        await self.expire()
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [
            ListedUpload(
                exhibit_id=exhibit_id,
                name=from_json(opening, allow_partial=True).get("name", "") if opening else name,
                size=size,
                created_at=created_at,
                expires_at=created_at + _UNUSED_ARE_KEPT if unused else None,
            )
            for exhibit_id, created_at, name, size, opening, unused in rows
        ]

    async def erase(self, owner: str, exhibit_id: str) -> None:
        own = (exhibits.c.id == exhibit_id) & (exhibits.c.owner == owner)
        if await self._erase_unused(own):
            return
        if await self._any(own):
            raise Conflict("A trial uses this upload. Delete that trial, which erases the upload with it.")
        raise NotFound("There is no such upload.")

    async def discard(self, exhibit_ids: Sequence[str]) -> None:
        """Erases those that no trial uses."""
        await self._erase_unused(exhibits.c.id.in_(exhibit_ids))

    async def expire(self) -> None:
        await self._erase_unused(exhibits.c.created_at < now() - _UNUSED_ARE_KEPT)

    async def _any(self, *conditions: ColumnElement[bool]) -> bool:
        query = select(exhibits.c.id).where(*conditions).limit(1)
        return await self._database.value(query) is not None

    async def _erase_unused(self, which: ColumnElement[bool]) -> bool:
        def work(connection: Connection) -> bool:
            self._database.lock(connection)
            return connection.execute(delete(exhibits).where(which, _UNUSED)).rowcount > 0

        # An erasure rewrites SQLite's file, so none is begun for nothing.
        return await self._any(which, _UNUSED) and await self._database.erase(work)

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
            if not (row := connection.execute(_WHOLE.filter_by(id=exhibit_id, owner=owner)).first()):
                raise unknown_exhibit(exhibit_id)
            return _loaded(*row)

        return await self._database.read(work)

    async def packed(self, owner: str, exhibit_id: str) -> tuple[str, str | None] | None:
        """The document and its tables, unparsed."""
        query = _WHOLE.filter_by(id=exhibit_id, owner=owner)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return (row.document, row.tables) if row else None

    async def ids_of(self, trial_id: str) -> list[str]:
        query = (
            select(trial_exhibits.c.exhibit_id).filter_by(trial_id=trial_id).order_by(trial_exhibits.c.number)
        )
        return await self._database.values(query)

    async def of_trial(self, trial_id: str) -> list[StoredExhibit]:
        query = _WHOLE.join(trial_exhibits).where(trial_exhibits.c.trial_id == trial_id)
        query = query.order_by(trial_exhibits.c.number)
        return await self._database.read(
            lambda connection: [_loaded(*row) for row in connection.execute(query)]
        )

    async def kept(self, trial_id: str, number: int) -> Kept | None:
        """One exhibit of a trial, unparsed."""
        query = select(exhibits.c.document, originals.c.size).outerjoin_from(exhibits, originals)
        query = query.where(_filed_as(trial_id, number))
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return Kept(row.document, row.size is not None) if row else None

    async def tables(self, trial_id: str, numbers: Sequence[int]) -> list[str]:
        """The tables of those exhibits of a trial, unparsed."""
        query = select(exhibits.c.tables).join(trial_exhibits).where(exhibits.c.tables.is_not(None))
        query = query.where(trial_exhibits.c.trial_id == trial_id, trial_exhibits.c.number.in_(numbers))
        return await self._database.values(query)

    async def original(self, trial_id: str, number: int) -> bytes | None:
        query = select(originals.c.content).join_from(originals, exhibits).where(_filed_as(trial_id, number))
        return await self._database.value(query)

    async def holds_originals(self) -> bool:
        return await self._any(exists().where(originals.c.exhibit_id == exhibits.c.id))
