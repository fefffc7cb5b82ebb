"""What happens to every request before its body is read: ids, access, size limits and security headers."""

import asyncio
import re
import time
from collections.abc import Awaitable
from contextlib import suppress
from uuid import uuid4

import structlog
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from verdict_court.api.access import check_host, identify
from verdict_court.api.errors import error_response
from verdict_court.record import limits
from verdict_court.record.errors import TooLarge, Unauthorized, VerdictError

PREFIX = "/api/verdict"

_MEGABYTE = 1024 * 1024
_FILE = (limits.MAX_FILE_BYTES + 65_536, f"A file may be at most {limits.MAX_FILE_BYTES // _MEGABYTE} MB.")
# JSON may spell a character in six bytes.
_CASE = (
    6 * limits.MAX_TRIAL_CHARS + _MEGABYTE,
    f"The request is too large: a trial's documents may hold at most {limits.MAX_TRIAL_CHARS:,} characters.",
)
_OTHER = (_MEGABYTE, "This request may be at most 1 MB.")
# A large case, or a slow sender, keeps the next one waiting no longer than this.
_TURN_SECONDS = 0.1
# In a crowd, turns grow slow, and those at the back would start when the others have all but finished.
_WAIT_SECONDS = 1
_GUARDED = re.compile(rf"/metrics/?$|{PREFIX}/(?!shared/[^/]+$|session$)")
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(self)",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_log = structlog.get_logger()


class Observed:
    """Gives each request an id, headers and one log line, and turns a crash into a plain answer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        given = HTTPConnection(scope).headers.get("x-request-id", "")
        request_id = given if re.fullmatch(r"[A-Za-z0-9_-]{1,64}", given) else uuid4().hex
        started, status = time.perf_counter(), None

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, headers = message["status"], MutableHeaders(scope=message)
                headers.update(_SECURITY_HEADERS)
                headers["X-Request-ID"] = request_id
                headers["X-Response-Time"] = f"{(time.perf_counter() - started) * 1_000:.1f}ms"
                lasting = scope["path"].startswith("/assets/") and status == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-store"
            await send(message)

        with structlog.contextvars.bound_contextvars(request_id=request_id):
            try:
                await self._app(scope, receive, send_with_headers)
            except Exception as error:
                _log.error("request_failed", exc_info=error)
                if status is None:
                    detail = f"Verdict failed. Its log has the cause under request {request_id}."
                    await JSONResponse({"detail": detail}, 500)(scope, receive, send_with_headers)
            # The route's pattern and not the path, which may hold a share token.
            route = getattr(scope.get("route"), "path", None)
            if route or (status or 0) >= 400:
                trial_id = scope.get("state", {}).get("trial_id")
                milliseconds = round((time.perf_counter() - started) * 1_000)
                polled = scope["method"] == "GET" and (route or "").endswith(("/health", "/session"))
                log = _log.debug if polled else _log.info
                log(
                    "request",
                    method=scope["method"],
                    route=route,
                    status=status,
                    ms=milliseconds,
                    trial_id=trial_id,
                )
        return None


class Guarded:
    """Refuses strangers and oversized bodies, and leaves the caller in `state.owner`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._desk = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection, path = HTTPConnection(scope), scope["path"]
        most, refusal = _FILE if path.endswith("/exhibits") else _OTHER
        if filing := path.endswith(("/start", "/appeal", "/compare")):
            most, refusal = _CASE
        try:
            check_host(connection)
            if _GUARDED.match(path):
                connection.state.owner = await identify(connection.app.state.services, connection)
                if connection.state.owner is None:
                    raise Unauthorized(
                        "An access key is needed. Send it as Authorization: Bearer KEY, or sign in. "
                        "The operator's is in operator.key in the data folder."
                    )
            if int(connection.headers.get("content-length", 0)) > most:
                raise TooLarge(refusal)
        except VerdictError as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await error_response(error)(scope, receive, send)

        received = 0

        async def receive_counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise HTTPException(413, refusal)
            return message

        handling = self._app(scope, receive_counted, send)
        return await (self._in_turn(handling) if filing else handling)

    async def _in_turn(self, filing: Awaitable[None]) -> None:
        """Cases that are filed side by side all start late, and then want the processor at the same moments."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS), self._desk:
                filing = task = asyncio.ensure_future(filing)
                await asyncio.wait([task], timeout=_TURN_SECONDS)
        await filing
