"""Cases whose documents lie on this machine. Only the command line and the MCP server file these."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from verdict_court.evidence.files import read_file
from verdict_court.evidence.progress import Progress
from verdict_court.record import limits
from verdict_court.record.errors import TooLarge
from verdict_court.service import filing, uploads
from verdict_court.service.requests import Filing
from verdict_court.service.services import OPERATOR, Services
from verdict_court.store.trials import TrialRow


async def file_with(
    services: Services,
    case: Filing,
    paths: Sequence[Path],
    admit: Mapping[Path, list[int]] | None = None,
    progress_of: Callable[[str], AbstractContextManager[Progress | None]] = lambda name: nullcontext(),
) -> TrialRow:
    if len(paths) > limits.MAX_FILES:
        raise TooLarge(f"A trial may have at most {limits.MAX_FILES} files.")
    ids: dict[Path, str] = {}
    try:
        for path in dict.fromkeys(paths):
            data = await asyncio.to_thread(read_file, path)
            with progress_of(path.name) as progress:
                ids[path] = (await uploads.upload(services, OPERATOR, path.name, data, progress)).exhibit_id
        admitted = {ids[path]: numbers for path, numbers in (admit or {}).items()}
        return await filing.file_case(
            services, OPERATOR, case.model_copy(update={"exhibit_ids": list(ids.values()), "admit": admitted})
        )
    finally:
        # Nobody holds these ids, so a refused case or a second copy of a file would leave them until they expire.
        await services.stores.exhibits.discard(list(ids.values()))
