"""Cases whose documents lie on this machine. Only the command line and the MCP server file these."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from verdict_court.evidence.files import read_file
from verdict_court.record import limits
from verdict_court.record.errors import TooLarge
from verdict_court.service import filing
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services
from verdict_court.store.trials import TrialRow


async def file_with(services: Services, case: Filing, paths: Sequence[Path]) -> TrialRow:
    if len(paths) > limits.MAX_FILES:
        raise TooLarge(f"A trial may have at most {limits.MAX_FILES} files.")
    uploaded = [
        await filing.upload(services, OPERATOR, path.name, await asyncio.to_thread(read_file, path))
        for path in paths
    ]
    return await filing.file_case(
        services, OPERATOR, case.model_copy(update={"exhibit_ids": [item.id for item in uploaded]})
    )
