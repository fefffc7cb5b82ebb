"""Files a case from the terminal, and runs it in this process."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from verdict_court.account.ruling import Account
from verdict_court.cli.live import LiveView
from verdict_court.cli.terminal import scan_progress
from verdict_court.record.base import Format
from verdict_court.record.errors import BadInput, NotFound, invalid
from verdict_court.record.events import EVENT
from verdict_court.record.result import Result
from verdict_court.service import accounts, control, examples, local_files
from verdict_court.service.forecast import forecast
from verdict_court.service.requests import Filing, filing_of
from verdict_court.service.runner import Runner
from verdict_court.service.services import OPERATOR, Services
from verdict_court.service.watching import watch
from verdict_court.store.trials import TrialRow


@dataclass(frozen=True)
class AskOptions:
    question: str | None
    context: str | None
    files: list[Path]
    web: bool | None
    output_format: Format | None
    options: list[str] | None
    read_all: bool
    precedents: bool
    example: str | None
    resume: str | None
    use_current_models: bool
    admit: list[str]


def _admitted(asked: AskOptions) -> dict[Path, list[int]]:
    admitted: dict[Path, list[int]] = {}
    for given in asked.admit:
        name, _, number = given.rpartition(":")
        if Path(name) not in asked.files or not number.isdecimal():
            raise BadInput(f"--admit {given} must be a path given to --file, a colon and a passage's number.")
        admitted.setdefault(Path(name), []).append(int(number))
    return admitted


async def _file(services: Services, asked: AskOptions) -> tuple[TrialRow, Filing]:
    if asked.example:
        try:
            example = examples.find(asked.example)
        except NotFound as error:
            raise NotFound(f"{error} `verdict examples --times` says how long each takes.") from None
        asked = replace(
            asked,
            question=example.question,
            context=asked.context or example.context,
            files=[*examples.files(example), *asked.files],
            output_format=asked.output_format or example.output_format,
        )
    try:
        case = filing_of(
            asked.options,
            question=asked.question or "",
            context=asked.context,
            output_format=asked.output_format,
            web_search=asked.web,
            reading="full" if asked.read_all else None,
            precedents=asked.precedents,
            review="never",
        )
    except ValidationError as error:
        raise invalid(error.errors()) from None
    return await local_files.file_with(services, case, asked.files, _admitted(asked), scan_progress), case


async def hear(services: Services, asked: AskOptions) -> tuple[Result, Account]:
    if asked.resume:
        row, case = await control.resume(services, OPERATOR, asked.resume, asked.use_current_models), None
    else:
        row, case = await _file(services, asked)
    runner, running = Runner(services), None
    async with runner.running():
        try:
            with LiveView() as view:
                if case:
                    view.announce(await forecast(services, row.id, case, "--read-all"))
                running = asyncio.create_task(runner.advance(row.id))
                async for frame in watch(services, row.id, row.event_count - 1 if asked.resume else 0):
                    view.show(EVENT.validate_json(frame))
        except asyncio.CancelledError:
            # Ctrl-C. Left as it is, the trial would go on spending at the next `verdict serve`.
            await control.cancel(services, OPERATOR, row.id)
            raise
        finally:
            if running:
                await running
    return await accounts.told(services, row)
