"""What endpoints ask for."""

from typing import Annotated

from fastapi import Depends, Header, Security
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from verdict_court.record.errors import Forbidden
from verdict_court.service.services import OPERATOR, Services
from verdict_court.store.trials import TrialRow

# The middleware checks the key. This puts it in the OpenAPI spec.
KEYED = Security(
    HTTPBearer(auto_error=False, description="An access key. The operator's is in operator.key.")
)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _owner(connection: HTTPConnection) -> str:
    owner: str = connection.state.owner
    return owner


async def _trial(connection: HTTPConnection, session_id: str) -> TrialRow:
    row = await (await _services(connection)).owned(await _owner(connection), session_id)
    connection.state.trial_id = row.id
    return row


async def operator_only(connection: HTTPConnection) -> None:
    if await _owner(connection) != OPERATOR:
        raise Forbidden("Only the operator may see this.")


AppServices = Annotated[Services, Depends(_services)]
Owner = Annotated[str, Depends(_owner)]
Trial = Annotated[TrialRow, Depends(_trial)]
IdempotencyKey = Annotated[str | None, Header(max_length=255)]
