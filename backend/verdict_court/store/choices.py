"""What the operator has chosen on the settings page, where every worker finds it."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, insert, select

from verdict_court.store.database import Database
from verdict_court.store.tables import choices


def _value(connection: Connection, name: str) -> str | None:
    return connection.scalars(select(choices.c.value).filter_by(name=name)).first()


class ChoiceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        return await self._database.read(lambda connection: _value(connection, name))

    async def change(self, name: str, changed: Callable[[str | None], str]) -> None:
        """The old value may hold a key, so it is erased like a user's text."""

        def work(connection: Connection) -> None:
            self._database.lock(connection)
            value = changed(_value(connection, name))
            connection.execute(delete(choices).filter_by(name=name))
            connection.execute(insert(choices), {"name": name, "value": value})

        await self._database.erase(work)
