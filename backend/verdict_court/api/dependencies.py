"""What endpoints ask for."""

from typing import Annotated

from fastapi import Depends, Security
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from verdict_court.record.errors import Forbidden
from verdict_court.store.trials import Head
from verdict_court.trials.courthouse import OPERATOR, Courthouse

# The middleware checks the key. This puts it in the OpenAPI spec.
KEYED = Security(
    HTTPBearer(auto_error=False, description="Not needed on loopback, unless VERDICT_AUTH is keys.")
)


async def _house(connection: HTTPConnection) -> Courthouse:
    house: Courthouse = connection.app.state.house
    return house


async def _owner(connection: HTTPConnection) -> str:
    owner: str = connection.state.owner
    return owner


async def _trial(connection: HTTPConnection, session_id: str) -> Head:
    head = await (await _house(connection)).owned(await _owner(connection), session_id)
    connection.state.trial_id = head.id
    return head


async def operator_only(connection: HTTPConnection) -> None:
    if await _owner(connection) != OPERATOR:
        raise Forbidden("Only the operator may see this.")


House = Annotated[Courthouse, Depends(_house)]
Owner = Annotated[str, Depends(_owner)]
Trial = Annotated[Head, Depends(_trial)]
