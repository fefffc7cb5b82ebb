"""A trial's reports, its whole record, and the proof of that record."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Response

from verdict_court.api.dependencies import AppServices, Trial
from verdict_court.api.errors import documented
from verdict_court.service import downloads
from verdict_court.verifier.proof import Proof
from verdict_court.verifier.record import Record

_ALLOWANCE = 10


async def _within_the_limit(trial: Trial, services: AppServices) -> None:
    """Each of these keeps a processor busy for up to a few seconds."""
    await services.throttle(trial.owner, "reports, records and proofs", _ALLOWANCE)


router = APIRouter(
    dependencies=[Depends(_within_the_limit)],
    prefix="/{session_id}",
    tags=["downloads"],
    responses=documented(202, 404, 429),
)

_A_FILE: dict[int | str, dict[str, Any]] = {
    200: {"description": "The report", "content": {"*/*": {}}},
}


def _download(content: bytes, media_type: str, trial_id: str, ending: str) -> Response:
    disposition = f'attachment; filename="verdict-{trial_id[:8]}{ending}"'
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})


@router.get("/export/{format}", response_class=Response, responses=_A_FILE)
async def export_report(
    trial: Trial,
    services: AppServices,
    name: Annotated[str, Path(alias="format", examples=["markdown", "pdf", "docx", "json"])],
    include_private: Annotated[
        bool, Query(description="Add follow-up questions, the outcome's note and other trials to a report")
    ] = False,
) -> Response:
    """The report as `markdown`, `pdf` or `docx`, the Result as `json`, or a format that a plugin adds."""
    export = await asyncio.to_thread(downloads.export_named, name)
    content = await downloads.report(services, trial, export, include_private)
    return _download(content, export.media_type, trial.id, export.suffixes[0])


@router.get("/record", response_model=Record)
async def read_record(trial: Trial, services: AppServices) -> Response:
    """The file that `verdict verify` reads. It holds every exhibit, prompt and reply. Keep it as it comes."""
    return _download(
        await downloads.record(services, trial), "application/json", trial.id, downloads.RECORD_SUFFIX
    )


@router.get("/proof")
async def read_proof(trial: Trial, services: AppServices) -> Proof:
    """This server's own check of the record. To check without trusting it, run `verdict verify`."""
    return await downloads.proof(services, trial)
