"""How long each shipped example would take on today's models."""

import asyncio
from functools import partial
from pathlib import Path

from verdict_court.evidence.reading import read_document
from verdict_court.guards.secrets import mask
from verdict_court.record.errors import VerdictError
from verdict_court.record.exhibits import Document
from verdict_court.service.estimate import Estimate, estimate
from verdict_court.service.examples import catalogue, files
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services

_documents: dict[Path, Document] = {}


async def _read(services: Services, path: Path) -> Document:
    if path not in _documents:
        job = partial(read_document, path.name, await asyncio.to_thread(path.read_bytes), mask)
        # Under a name of their own, so that they take no turn from a caller's uploads.
        _documents[path] = await services.parsers.read("examples", path.name, job)
    return _documents[path]


async def estimates(services: Services) -> dict[str, Estimate]:
    """By example, on today's models. Nothing is stored. Empty if a model cannot be used."""
    found = {}
    try:
        for example in catalogue():
            documents = [await _read(services, path) for path in files(example)]
            asked = Filing(question=example.question, context=example.context)
            found[example.id] = await estimate(services, OPERATOR, asked, documents)
    except VerdictError:
        return {}
    return found
