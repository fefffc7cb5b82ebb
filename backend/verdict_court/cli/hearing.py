"""Files a case from the terminal, and runs it in this process."""

import asyncio
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from verdict_court.cli.live import LiveView
from verdict_court.cli.terminal import read_file
from verdict_court.record import limits
from verdict_court.record.base import Format
from verdict_court.record.errors import TooLarge, invalid
from verdict_court.record.events import EVENT
from verdict_court.record.result import Result, fold
from verdict_court.settings import Settings
from verdict_court.store.trials import Head
from verdict_court.trials import control, examples, filing
from verdict_court.trials.courthouse import OPERATOR, Courthouse
from verdict_court.trials.requests import Filing
from verdict_court.trials.runner import Runner
from verdict_court.trials.watching import watch
from verdict_court.wiring import open_courthouse


@dataclass(frozen=True)
class Petition:
    question: str | None
    context: str | None
    files: list[Path]
    web: bool | None
    output_format: Format | None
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
    if len(petition.files) > limits.MAX_FILES:
        raise TooLarge(f"A trial may have at most {limits.MAX_FILES} files.")
    try:
        case = Filing(
            question=petition.question or "",
            context=petition.context,
            output_format=petition.output_format,
            web_search=petition.web,
            review="never",
        )
    except ValidationError as error:
        raise invalid(error.errors()) from None
    uploaded = [await filing.upload(house, OPERATOR, path.name, read_file(path)) for path in petition.files]
    return await filing.file_case(
        house, OPERATOR, case.model_copy(update={"exhibit_ids": [item.id for item in uploaded]})
    )


async def hear(settings: Settings, petition: Petition) -> Result:
    async with open_courthouse(settings) as house:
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
