"""Has files and texts read, each where it cannot stall the server, and keeps what was uploaded."""

import asyncio
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from verdict_court.evidence.masking import shown
from verdict_court.evidence.progress import Progress
from verdict_court.evidence.reading import read_text
from verdict_court.record.exhibits import Document
from verdict_court.service.parsing import is_slight, parse_text, parse_upload
from verdict_court.service.services import Services
from verdict_court.store.packing import unpack


@dataclass(frozen=True)
class Receipt:
    exhibit_id: str
    uploaded: bytes
    """An `Uploaded`, as JSON."""


async def upload(
    services: Services, owner: str, name: str, data: bytes, progress: Progress | None = None
) -> Receipt:
    exhibit_id, name = str(uuid4()), shown(name, services.mask)
    job = partial(parse_upload, exhibit_id, name, data, services.secrets)
    packed, uploaded = await (
        asyncio.to_thread(job) if is_slight(name, data) else services.parsers.read(owner, name, job, progress)
    )
    await services.stores.exhibits.add(owner, exhibit_id, packed, data)
    return Receipt(exhibit_id, uploaded)


async def read_inline(services: Services, owner: str, name: str, text: str) -> Document:
    name = shown(name, services.mask)
    if is_slight(name, text):
        return await asyncio.to_thread(read_text, name, text, services.mask)
    packed = await services.parsers.read(owner, name, partial(parse_text, name, text, services.secrets))
    return await asyncio.to_thread(unpack, packed.document, packed.tables)
