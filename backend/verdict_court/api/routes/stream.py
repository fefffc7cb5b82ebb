"""The WebSocket. It only watches: the server owns the trial."""

import asyncio
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER

from verdict_court.api.access import identify
from verdict_court.api.dependencies import AppServices, Owner
from verdict_court.record.errors import NotFound, Unauthorized, Unavailable
from verdict_court.service.watching import watch

NO_SUCH_TRIAL = 4404
_RECHECK_SECONDS = 5

router = APIRouter()


@router.websocket("/{session_id}/stream")
async def stream(
    socket: WebSocket,
    session_id: str,
    services: AppServices,
    owner: Owner,
    after: Annotated[int, Query(ge=0)] = 0,
) -> None:
    async def send_events() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                await services.owned(owner, session_id)
                async with aclosing(watch(services, session_id, after)) as frames:
                    async for frame in frames:
                        await socket.send_text(frame)
            except NotFound as error:
                await socket.close(NO_SUCH_TRIAL, str(error))
            except Unavailable as error:
                await socket.close(WS_1013_TRY_AGAIN_LATER, str(error))
            else:
                await socket.close()

    async def until_disconnect() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    async def until_revoked() -> None:
        with suppress(Unauthorized):
            while True:
                await asyncio.sleep(_RECHECK_SECONDS)
                with suppress(Unavailable):
                    if await identify(services, socket) != owner:
                        break
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(
                WS_1008_POLICY_VIOLATION, "The key has been revoked, or the sign-in has ended."
            )

    await socket.accept()
    tasks = [asyncio.create_task(part()) for part in (send_events, until_disconnect, until_revoked)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
