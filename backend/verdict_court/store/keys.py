"""Access keys and browser sign-ins. Only their hashes are stored."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, insert, or_, select, update

from verdict_court.record.base import Frozen, now
from verdict_court.store.database import Database
from verdict_court.store.tables import access_keys, sign_ins

SIGN_IN_LASTS = timedelta(days=30)


class AccessKey(Frozen):
    id: str
    name: str
    """The owner. Keys of one name open the same trials, so a key can be replaced."""
    created_at: datetime
    revoked: bool


def _digest(secret: str) -> str:
    # The secrets are 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _create(connection: Connection, name: str) -> str:
    key = f"vk_{secrets.token_hex(32)}"
    row = {
        "hash": _digest(key),
        "id": secrets.token_hex(4),
        "name": name,
        "created_at": now(),
        "revoked": False,
    }
    connection.execute(insert(access_keys), row)
    return key


class KeyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str) -> str:
        return await self._database.write(lambda connection: _create(connection, name))

    async def create_first(self, name: str, hand_over: Callable[[str], None]) -> None:
        """Does nothing if the name ever had a key. If handing it over fails, no key is made."""

        def work(connection: Connection) -> None:
            self._database.lock(connection)
            if not connection.scalar(select(access_keys.c.id).filter_by(name=name).limit(1)):
                hand_over(_create(connection, name))

        await self._database.write(work)

    async def all(self) -> list[AccessKey]:
        query = select(access_keys).order_by(access_keys.c.created_at)
        return await self._database.read(
            lambda connection: [AccessKey.model_validate(row) for row in connection.execute(query).mappings()]
        )

    async def revoke(self, id_or_name: str) -> int:
        named = or_(access_keys.c.id == id_or_name, access_keys.c.name == id_or_name)
        change = update(access_keys).where(named).values(revoked=True)
        return await self._database.write(lambda connection: connection.execute(change).rowcount)

    async def owner_of_key(self, key: str) -> str | None:
        query = select(access_keys.c.name).filter_by(hash=_digest(key), revoked=False)
        return await self._database.read(lambda connection: connection.scalars(query).first())

    async def owner_of_sign_in(self, token: str) -> str | None:
        query = select(access_keys.c.name).filter_by(revoked=False).join(sign_ins)
        query = query.where(sign_ins.c.hash == _digest(token), sign_ins.c.expires_at > now())
        return await self._database.read(lambda connection: connection.scalars(query).first())

    async def sign_in(self, key: str) -> str:
        token = secrets.token_urlsafe(32)

        def work(connection: Connection) -> None:
            connection.execute(delete(sign_ins).where(sign_ins.c.expires_at < now()))
            row = {"hash": _digest(token), "key_hash": _digest(key), "expires_at": now() + SIGN_IN_LASTS}
            connection.execute(insert(sign_ins), row)

        await self._database.write(work)
        return token

    async def sign_out(self, token: str) -> None:
        await self._database.write(
            lambda connection: connection.execute(delete(sign_ins).filter_by(hash=_digest(token)))
        )
