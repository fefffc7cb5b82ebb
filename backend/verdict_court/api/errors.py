"""Every error leaves as `{detail}`, with a message that a person can act on."""

from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from verdict_court.record import errors
from verdict_court.record.base import Frozen

_STATUSES: dict[type[Exception], int] = {
    errors.NotReady: 202,
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.BadInput: 422,
    # A failed dependency: the model, not this server, could not answer.
    errors.Mistrial: 424,
    errors.Busy: 429,
    errors.Unavailable: 503,
}
_MEANINGS = {
    202: "The trial has not ended yet",
    400: "The body cannot be parsed",
    401: "An access key is needed",
    403: "The caller, or the web page, may not do this",
    404: "It does not exist, or is someone else's",
    409: "The trial is not in a state that allows this",
    413: "The input is past a limit",
    422: "The input is not valid",
    424: "The model could not answer",
    429: "A rate limit was reached, or the queue is full",
    503: "The database does not answer",
}


class Problem(Frozen):
    detail: str


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in statuses}


def error_response(error: Exception) -> JSONResponse:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    headers = {"Retry-After": str(error.retry_after)} if isinstance(error, errors.Busy) else {}
    headers |= {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JSONResponse({"detail": str(error).encode(errors="replace").decode()}, status, headers)


async def handle(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = errors.invalid(error.errors())
    return error_response(error)
