"""The WebSocket. It only watches: the server owns the trial."""

import asyncio
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect

from verdict_court.api.dependencies import House, Owner
from verdict_court.record.errors import NotFound
from verdict_court.trials.watching import watch

NO_SUCH_TRIAL = 4404

router = APIRouter()


@router.websocket("/{session_id}/stream")
async def stream(
    socket: WebSocket, session_id: str, house: House, owner: Owner, after: Annotated[int, Query(ge=0)] = 0
) -> None:
    async def send_events() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                await house.owned(owner, session_id)
                async with aclosing(watch(house, session_id, after)) as frames:
                    async for frame in frames:
                        await socket.send_text(frame)
            except NotFound as error:
                await socket.close(NO_SUCH_TRIAL, str(error))
            else:
                await socket.close(1000)

    async def until_disconnect() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    await socket.accept()
    tasks = [asyncio.create_task(send_events()), asyncio.create_task(until_disconnect())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
