"""Uploads, and the exhibits that they become."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine
from functools import partial
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Header, Query, Response, UploadFile
from fastapi.responses import StreamingResponse

from verdict_court.api.dependencies import AppServices, Owner, Trial
from verdict_court.api.errors import documented
from verdict_court.evidence.progress import Progress
from verdict_court.record import limits
from verdict_court.record.base import Frozen
from verdict_court.record.errors import VerdictError
from verdict_court.service import examples, originals, refiling, uploads
from verdict_court.service.parsing import CitedRow, ExhibitText, Uploaded
from verdict_court.service.requests import Name
from verdict_court.store.exhibits import ListedUpload

router = APIRouter(tags=["exhibits"])

_EVENTS = "text/event-stream"
_ANY_FILE = "application/octet-stream"
# Proxies give up on a silent answer after about a minute.
_HEARTBEAT_SECONDS = 15


class UploadList(Frozen):
    exhibits: list[ListedUpload]


class ErasedUpload(Frozen):
    exhibit_id: str


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json")


def _also(media_type: str, *refusals: int) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {}}}, **documented(*refusals)}


async def _with_progress(
    upload: Callable[[Progress], Coroutine[None, None, uploads.Receipt]],
) -> AsyncIterator[bytes]:
    frames = asyncio.Queue[bytes | None]()
    reading = asyncio.create_task(
        upload(lambda done, total: frames.put_nowait(json.dumps({"done": done, "total": total}).encode()))
    )
    reading.add_done_callback(lambda _: frames.put_nowait(None))
    try:
        while True:
            try:
                if not (frame := await asyncio.wait_for(frames.get(), _HEARTBEAT_SECONDS)):
                    break
                yield b"data: %b\n\n" % frame
            except TimeoutError:
                yield b":\n\n"
        yield b"data: %b\n\n" % reading.result().uploaded
    except VerdictError as refusal:
        yield b"data: %b\n\n" % json.dumps({"detail": str(refusal)}).encode()
    finally:
        reading.cancel()


@router.post("/exhibits", response_model=Uploaded, responses=_also(_EVENTS, 429))
async def upload_exhibit(
    file: UploadFile, services: AppServices, owner: Owner, accept: Annotated[str, Header()] = ""
) -> Response:
    """Reads a file into passages, and keeps it.

    With `Accept: text/event-stream`, each scanned page sends `{done, total}`, and the last event is the reply or
    `{detail}`. Hanging up then stops the reading.
    """
    await services.throttle(owner, "uploads", limits.MAX_FILES)
    # A browser sends a quotation mark in a name as %22.
    name = (file.filename or "").replace("%22", '"').replace("\\", "/").rpartition("/")[2][-255:]
    upload = partial(uploads.upload, services, owner, name, await file.read())
    if _EVENTS in accept:
        return StreamingResponse(
            _with_progress(upload), media_type=_EVENTS, headers={"X-Accel-Buffering": "no"}
        )
    return _json((await upload()).uploaded)


@router.post("/examples/{example_id}/exhibits", response_model=list[Uploaded], responses=documented(404, 429))
async def upload_example(example_id: str, services: AppServices, owner: Owner) -> Response:
    """Uploads an example's documents as the caller's own."""
    await services.throttle(owner, "uploads", limits.MAX_FILES)
    files = examples.files(examples.find(example_id))
    receipts = [await uploads.upload(services, owner, path.name, path.read_bytes()) for path in files]
    return _json(b"[%b]" % b",".join(receipt.uploaded for receipt in receipts))


@router.get("/exhibits")
async def list_uploads(
    services: AppServices,
    owner: Owner,
    limit: Annotated[int, Query(ge=1, le=1_000)] = 200,
    offset: Annotated[int, Query(ge=0, le=2**31 - 1)] = 0,
) -> UploadList:
    """The caller's uploads: those that no trial uses, then the others, each newest first."""
    return UploadList(exhibits=await services.stores.exhibits.listed(owner, limit, offset))


@router.get("/exhibits/{exhibit_id}", response_model=Uploaded, responses=documented(404))
async def read_upload(exhibit_id: Name, services: AppServices, owner: Owner) -> Response:
    """What was read in one of the caller's files, as `POST /exhibits` gave it."""
    return _json(await refiling.upload(services, owner, exhibit_id))


@router.delete("/exhibits/{exhibit_id}", responses=documented(404, 409))
async def erase_upload(exhibit_id: Name, services: AppServices, owner: Owner) -> ErasedUpload:
    """Erases an upload that no trial uses, with its original."""
    await services.stores.exhibits.erase(owner, exhibit_id)
    return ErasedUpload(exhibit_id=exhibit_id)


@router.get("/{session_id}/exhibits/{exhibit}", response_model=ExhibitText, responses=documented(404))
async def read_exhibit(trial: Trial, exhibit: str, services: AppServices) -> Response:
    """All passages of one exhibit, such as `E2`."""
    return _json(await originals.text(services, trial, exhibit))


@router.get("/{session_id}/exhibits/{exhibit}/file", response_class=Response, responses=_also(_ANY_FILE, 404))
async def download_exhibit(trial: Trial, exhibit: str, services: AppServices) -> Response:
    """The file as it was uploaded, with nothing masked. With no original, the passages as a text file."""
    name, content = await originals.file(services, trial, exhibit)
    # Never the file's own type: a browser would run a web page's scripts as this site's.
    escaped = quote(name, safe="")
    disposition = f"attachment; filename=\"{escaped}\"; filename*=UTF-8''{escaped}"
    return Response(content, media_type=_ANY_FILE, headers={"Content-Disposition": disposition})


@router.get(
    "/{session_id}/passages/{passage_id}/picture", response_class=Response, responses=_also("image/png", 404)
)
async def draw_passage(
    trial: Trial,
    passage_id: str,
    services: AppServices,
    page: Annotated[int | None, Query(ge=1, description="Unset: the passage's first")] = None,
) -> Response:
    """The passage's page in a PDF or a photo, with the passage marked."""
    return Response(await originals.picture(services, trial, passage_id, page), media_type="image/png")


@router.get("/{session_id}/passages/{passage_id}/grid", response_model=CitedRow, responses=documented(404))
async def show_row(
    trial: Trial,
    passage_id: str,
    services: AppServices,
    locator: Annotated[
        str, Query(max_length=1_000, description="The citation's, for a large table's row")
    ] = "",
) -> Response:
    """A cited row among its neighbours, under its table's headings."""
    return _json(await originals.grid(services, trial, passage_id, locator))
