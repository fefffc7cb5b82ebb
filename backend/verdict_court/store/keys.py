"""Access keys and browser sign-ins. Only their hashes are stored."""

import hashlib
import os
import secrets
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, or_, select, update

from verdict_court.record.base import Frozen, now
from verdict_court.store.database import Database
from verdict_court.store.tables import access_keys, sign_ins, trials

SIGN_IN_LASTS = timedelta(days=30)
_OWNER = select(access_keys.c.name).filter_by(hash=bindparam("hash"), revoked=False)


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


def _owner_of(connection: Connection, key: str) -> str | None:
    return connection.scalars(_OWNER, {"hash": _digest(key)}).first()


def _named(id_or_name: str) -> ColumnElement[bool]:
    return or_(access_keys.c.id == id_or_name, access_keys.c.name == id_or_name)


def _left_shared(id_or_name: str) -> ColumnElement[bool]:
    """The shared trials of this key's owner, if that owner has no key left to unshare them with."""
    names = select(access_keys.c.name)
    return (
        trials.c.share_token.is_not(None)
        & trials.c.owner.in_(names.where(_named(id_or_name)))
        & trials.c.owner.not_in(names.filter_by(revoked=False))
    )


class KeyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str) -> str:
        return await self._database.write(lambda connection: _create(connection, name))

    async def keep_in(self, path: Path, name: str) -> str:
        """The key of `name` in this private file. A new one takes the place of one that is lost or revoked."""

        def work(connection: Connection) -> str:
            self._database.lock(connection)
            key = path.read_text(errors="replace").strip() if path.exists() else ""
            if _owner_of(connection, key) != name:
                key = _create(connection, name)
                path.unlink(missing_ok=True)
                with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                    file.write(f"{key}\n")
            return key

        return await self._database.write(work)

    async def all(self) -> list[AccessKey]:
        query = select(access_keys).order_by(access_keys.c.created_at)
        return await self._database.records(AccessKey, query)

    async def revoke(self, id_or_name: str) -> int:
        change = update(access_keys).where(_named(id_or_name)).values(revoked=True)
        return await self._database.change(change)

    async def links_left(self, id_or_name: str) -> int:
        query = select(func.count()).where(_left_shared(id_or_name))
        return await self._database.value(query) or 0

    async def end_links(self, id_or_name: str) -> int:
        change = update(trials).where(_left_shared(id_or_name)).values(share_token=None, share_choices=None)
        return await self._database.change(change)

    async def owner_of_key(self, key: str) -> str | None:
        return await self._database.read(lambda connection: _owner_of(connection, key))

    async def owner_of_sign_in(self, token: str) -> str | None:
        query = select(access_keys.c.name).filter_by(revoked=False).join(sign_ins)
        query = query.where(sign_ins.c.hash == _digest(token), sign_ins.c.expires_at > now())
        return await self._database.value(query)

    async def sign_in(self, key: str, token: str) -> None:
        def work(connection: Connection) -> None:
            connection.execute(delete(sign_ins).where(sign_ins.c.expires_at < now()))
            row = {"hash": _digest(token), "key_hash": _digest(key), "expires_at": now() + SIGN_IN_LASTS}
            connection.execute(insert(sign_ins), row)

        await self._database.write(work)

    async def sign_out(self, token: str) -> None:
        await self._database.change(delete(sign_ins).filter_by(hash=_digest(token)))
