"""Who is calling, and whether it is another web page that calls in their name."""

import hashlib
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from verdict_court.record.errors import Forbidden, Unauthorized
from verdict_court.service.services import OPERATOR, Services

COOKIE = "verdict_sign_in"
_ANOTHER_PAGE = "Another web page may not call Verdict."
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
    # Its recipe for WebSockets asks to upgrade every request, also those that name nothing to upgrade to.
    forwarded |= connection.headers.get("connection") == "upgrade" and "upgrade" not in connection.headers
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


def origin_mark(connection: HTTPConnection) -> str:
    """A cookie ends with this, and so remembers the page that signed in."""
    return "." + hashlib.sha256(connection.headers.get("origin", "").encode()).hexdigest()[:32]


def check_site(connection: HTTPConnection) -> None:
    if connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise Forbidden(_ANOTHER_PAGE)


def check_origin(connection: HTTPConnection, cookie: str = "") -> None:
    """Behind a proxy that rewrites Host, only a valid `cookie` tells which page is Verdict's own."""
    check_site(connection)
    headers = connection.headers
    origin, hosts = headers.get("origin"), (headers.get("host"), headers.get("x-forwarded-host"))
    if not (
        origin is None or origin.partition("://")[2] in hosts or cookie.endswith(origin_mark(connection))
    ):
        raise Forbidden(_ANOTHER_PAGE)


async def owner_of(services: Services, key: str) -> str:
    if owner := await services.stores.keys.owner_of_key(key):
        return owner
    raise Unauthorized("This access key is unknown, or has been revoked.")


async def identify(services: Services, connection: HTTPConnection) -> str | None:
    """The owner, or None for a stranger."""
    if (key := bearer(connection)) is not None:
        return await owner_of(services, key)
    cookie = connection.cookies.get(COOKIE)
    if cookie and (owner := await services.stores.keys.owner_of_sign_in(cookie)):
        check_origin(connection, cookie)
        return owner
    if keys_required(connection):
        return None
    check_origin(connection)
    return OPERATOR
