"""Files a case from the terminal, and runs it in this process."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from verdict_court.cli.live import LiveView
from verdict_court.record.base import Format
from verdict_court.record.errors import invalid
from verdict_court.record.events import EVENT
from verdict_court.record.result import Result, fold
from verdict_court.store.trials import Head
from verdict_court.trials import control, examples, local_files
from verdict_court.trials.courthouse import OPERATOR, Courthouse
from verdict_court.trials.requests import filing_of
from verdict_court.trials.runner import Runner
from verdict_court.trials.watching import watch


@dataclass(frozen=True)
class Petition:
    question: str | None
    context: str | None
    files: list[Path]
    web: bool | None
    output_format: Format | None
    options: list[str] | None
    precedents: bool
    example: str | None
    resume: str | None


async def _file(house: Courthouse, petition: Petition) -> Head:
    if petition.example:
        example = examples.find(petition.example)
        petition = replace(
            petition,
            question=example.question,
            context=petition.context or example.context,
            files=[*examples.files(example), *petition.files],
            output_format=petition.output_format or example.output_format,
        )
    try:
        case = filing_of(
            petition.options,
            question=petition.question or "",
            context=petition.context,
            output_format=petition.output_format,
            web_search=petition.web,
            precedents=petition.precedents,
            review="never",
        )
    except ValidationError as error:
        raise invalid(error.errors()) from None
    return await local_files.file_with(house, case, petition.files)


async def hear(house: Courthouse, petition: Petition) -> Result:
    head = await (
        control.resume(house, OPERATOR, petition.resume) if petition.resume else _file(house, petition)
    )
    runner = Runner(house)
    async with runner.in_session():
        running = asyncio.create_task(runner.advance(head.id))
        try:
            with LiveView() as view:
                async for frame in watch(house, head.id, head.event_count - 1 if petition.resume else 0):
                    view.show(EVENT.validate_json(frame))
        except asyncio.CancelledError:
            # Ctrl-C. Left as it is, the trial would go on spending at the next `verdict serve`.
            await control.cancel(house, OPERATOR, head.id)
            raise
        finally:
            await running
    return fold(await house.events(head.id))
