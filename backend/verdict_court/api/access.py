"""Who is calling. On loopback nobody logs in, so a web page must be kept out instead."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from verdict_court.record.errors import Forbidden, Unauthorized
from verdict_court.service.services import OPERATOR, Services

COOKIE = "verdict_sign_in"
_FORWARDING = ("forwarded", "via", "x-real-ip", "cf-connecting-ip", "true-client-ip")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def keys_required(connection: HTTPConnection) -> bool:
    forwarded = any(name in _FORWARDING or name.startswith("x-forwarded-") for name in connection.headers)
    # nginx, as it comes, adds no header and is told apart only by speaking HTTP/1.0, which no browser does.
    forwarded |= connection.scope.get("http_version") == "1.0"
    local = connection.client is not None and is_loopback(connection.client.host)
    return bool(connection.app.state.keys_always) or forwarded or not local


def bearer(connection: HTTPConnection) -> str | None:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _hostname(authority: str) -> str | None:
    try:
        return urlsplit(f"//{authority}").hostname
    except ValueError:
        return None


def check_host(connection: HTTPConnection) -> None:
    """A page can point its own name at 127.0.0.1, but cannot change the name that the browser sends."""
    if not keys_required(connection) and not is_loopback(_hostname(connection.headers.get("host", ""))):
        raise Forbidden("Without access keys, Verdict answers only as localhost or 127.0.0.1.")


def check_origin(connection: HTTPConnection) -> None:
    headers = connection.headers
    origin, site = headers.get("origin"), headers.get("sec-fetch-site")
    own = origin is None or origin.partition("://")[2] in (
        headers.get("host"),
        headers.get("x-forwarded-host"),
    )
    # Behind a proxy that rewrites Host, the browser's own word is all there is.
    if site in ("cross-site", "same-site") or not (
        own or (site == "same-origin" and keys_required(connection))
    ):
        raise Forbidden("Another web page may not call Verdict.")


async def identify(services: Services, connection: HTTPConnection) -> str | None:
    """The owner, or None for a stranger."""
    if (key := bearer(connection)) is not None:
        if owner := await services.stores.keys.owner_of_key(key):
            return owner
        raise Unauthorized("This access key is unknown, or has been revoked.")
    token = connection.cookies.get(COOKIE)
    owner = await services.stores.keys.owner_of_sign_in(token) if token else None
    owner = owner or (None if keys_required(connection) else OPERATOR)
    if owner:
        check_origin(connection)
    return owner
