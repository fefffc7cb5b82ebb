"""The fictional cases that ship with Verdict."""

import asyncio
from functools import partial
from pathlib import Path

import yaml

from verdict_court.evidence.reading import read_document
from verdict_court.guards.secrets import mask
from verdict_court.record.base import Format, Frozen
from verdict_court.record.errors import NotFound, VerdictError
from verdict_court.record.exhibits import Document
from verdict_court.service.estimate import Estimate, estimate
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services

_FOLDER = Path(__file__).parent.parent / "examples"
_documents: dict[Path, Document] = {}


class Example(Frozen):
    id: str
    title: str
    question: str
    context: str | None = None
    output_format: Format
    files: list[str]


def catalogue() -> list[Example]:
    return [
        Example(id=path.parent.name, **yaml.safe_load(path.read_bytes()))
        for path in sorted(_FOLDER.glob("*/case.yaml"))
    ]


def find(example_id: str) -> Example:
    examples = {example.id: example for example in catalogue()}
    if example_id not in examples:
        raise NotFound(f"There is no such example. There are: {', '.join(examples)}.")
    return examples[example_id]


def files(example: Example) -> list[Path]:
    return [_FOLDER / example.id / name for name in example.files]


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
