"""Starts a model on this machine, as an OpenAI-compatible server on loopback."""

import asyncio
import os
import secrets
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

from verdict_court.models.embedded import catalog, machine
from verdict_court.models.embedded.messages import Launch, Listening, Report
from verdict_court.models.embedded.paths import is_file_name, model_path
from verdict_court.models.profiles import EMBEDDED_WINDOW
from verdict_court.record.base import Frozen
from verdict_court.record.errors import OR_ANOTHER_MODEL, WITH_ANOTHER_MODEL, Failure, Mistrial
from verdict_court.record.events import Download

AUTO = "auto"
SHARE_OF_MEMORY = 0.6
"""The rest is left to the user's other programs."""
CONTAINER_MEMORY_LIMIT = "/sys/fs/cgroup/memory.max"


class EnginePlan(Frozen):
    """What `start` would try first."""

    name: str
    parameters: int
    """For a model that is not on the list, a guess."""
    on_disk: bool
    download_bytes: int | None
    """Zero when there is nothing to download, and null for a repository that is not on the list."""


class _Child:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self._complaints: deque[bytes] = deque(maxlen=4)
        self._listener = asyncio.create_task(self._keep_complaints())

    async def _keep_complaints(self) -> None:
        assert self.process.stderr
        while chunk := await self.process.stderr.read(4096):
            self._complaints.append(chunk)

    async def last_words(self) -> str:
        await self._listener
        lines = b"".join(self._complaints).decode(errors="replace").strip().splitlines()
        errors = [line[line.index("error") :] for line in lines if "error loading model" in line]
        return (errors or lines[-1:] or [f"exit status {await self.process.wait()}"])[0].rstrip(".")

    async def stop(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()
        await self._listener


@dataclass(frozen=True)
class Engine:
    name: str
    """`start(name)` gives the same model again."""
    base_url: str
    api_key: str = field(repr=False)
    parameters: int
    context_tokens: int
    guided: bool
    _child: _Child = field(repr=False)

    @property
    def running(self) -> bool:
        return self._child.process.returncode is None

    async def stop(self) -> None:
        await self._child.stop()


def describe(requested: str) -> EnginePlan:
    name = _candidates(requested)[0]
    on_disk = model_path(name).is_file()
    entry = catalog.listed(name)
    download = 0 if on_disk or is_file_name(name) else entry.download_bytes if entry else None
    parameters = (entry or catalog.RANKED[0]).parameters
    return EnginePlan(name=name, parameters=parameters, on_disk=on_disk, download_bytes=download)


async def start(
    requested: str, on_progress: Callable[[Download], None], window: int = EMBEDDED_WINDOW
) -> Engine:
    """`requested` is "auto", a Hugging Face repository or the path of a .gguf file."""
    if lack := machine.shortcoming():
        raise Mistrial(lack.kind, lack.cause, lack.remedy, f"local:{requested}")
    failures = []
    for name in _candidates(requested):
        try:
            return await _launch(name, on_progress, window)
        except Mistrial as mistrial:
            failures.append(mistrial.failure)
    first, causes = failures[0], " ".join(failure.cause for failure in failures)
    cause = f"No embedded model could be started. {causes}" if requested == AUTO else causes
    remedy = first.remedy if WITH_ANOTHER_MODEL in first.remedy else f"{first.remedy} {OR_ANOTHER_MODEL}"
    raise Mistrial(first.kind, cause, remedy, f"local:{requested}")


def _candidates(requested: str) -> list[str]:
    if requested != AUTO:
        return [str(model_path(requested)) if is_file_name(requested) else requested]
    room = _memory_bytes() * SHARE_OF_MEMORY
    smallest = min(catalog.RANKED, key=lambda model: model.memory_bytes)
    fitting = [model for model in catalog.RANKED if model.memory_bytes <= room] or [smallest]
    # What is on disk goes first, so that a start needs no network.
    return sorted((model.repo for model in fitting), key=lambda repo: not model_path(repo).is_file())


def _memory_bytes() -> int:
    total: int = psutil.virtual_memory().total
    with suppress(OSError, ValueError), open(CONTAINER_MEMORY_LIMIT) as limit:  # noqa: PTH123
        return min(total, int(limit.read()))
    return total


async def _launch(name: str, on_progress: Callable[[Download], None], window: int) -> Engine:
    if is_file_name(name) and not model_path(name).is_file():
        raise Mistrial(
            "configuration", f"There is no model file at {name}.", "Put the file there, then resume."
        )
    launch = Launch(name=name, api_key=secrets.token_urlsafe(32), window=window)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "verdict_court.models.embedded.child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        # Threads that spin while they wait make decoding five times slower on a busy machine.
        env={"OMP_WAIT_POLICY": "PASSIVE", **os.environ},
    )
    child = _Child(process)
    try:
        listening = await _follow(child, launch, on_progress)
    except BaseException:
        await child.stop()
        raise
    return Engine(
        name=name,
        base_url=f"{listening.address}/v1",
        api_key=launch.api_key,
        parameters=listening.parameters,
        context_tokens=listening.context_tokens,
        guided=listening.guided,
        _child=child,
    )


async def _follow(child: _Child, launch: Launch, on_progress: Callable[[Download], None]) -> Listening:
    assert child.process.stdin and child.process.stdout
    child.process.stdin.write(launch.model_dump_json().encode() + b"\n")
    async for line in child.process.stdout:
        news = Report.model_validate_json(line).news
        if isinstance(news, Listening):
            return news
        if isinstance(news, Failure):
            raise Mistrial(news.kind, news.cause, news.remedy)
        on_progress(news)
    raise Mistrial(
        "configuration",
        f"llama.cpp could not load {launch.name}: {await child.last_words()}.",
        f"Check that {model_path(launch.name)} is a whole GGUF chat model that fits in memory, then resume.",
    )
