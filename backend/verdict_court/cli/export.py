"""A report, or the whole record, written to a file of the user's choice."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verdict_court.exports.export import Export
from verdict_court.record.errors import BadInput, VerdictError
from verdict_court.service import downloads
from verdict_court.service.services import OPERATOR, Services


@dataclass(frozen=True)
class ReportFile:
    path: Path
    export: Export | None
    """None for the whole record."""

    @classmethod
    def checked(cls, path: Path, documents: Sequence[Path]) -> "ReportFile":
        """Refuses, before anything is paid for, a path that the report could not or should not be written to."""
        export = None if path.name.lower().endswith(downloads.RECORD_SUFFIX) else downloads.export_for(path)
        if not path.parent.is_dir():
            raise BadInput(f"The report cannot be written: there is no folder {path.parent}.")
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise BadInput(f"The report cannot be written to {path}. Choose another path.")
        if path.exists() and any(document.exists() and path.samefile(document) for document in documents):
            raise BadInput(f"The report would overwrite the document {path}. Choose another path.")
        return cls(path, export)

    async def write(self, services: Services, trial_id: str, include_private: bool) -> None:
        row = await services.owned(OPERATOR, trial_id)
        content = await (
            downloads.report(services, row, self.export, include_private)
            if self.export
            else downloads.record(services, row)
        )
        try:
            self.path.write_bytes(content)
        except OSError as error:
            raise VerdictError(
                f"{self.path} cannot be written: {error.strerror}. The trial is kept as {trial_id}, "
                "and `verdict serve` offers its report."
            ) from None
