"""A browser trades an access key for an HttpOnly cookie."""

import secrets

from fastapi import APIRouter, Request, Response

from verdict_court.api import access
from verdict_court.api.dependencies import AppServices
from verdict_court.api.errors import documented
from verdict_court.record.base import Frozen
from verdict_court.record.errors import Unauthorized
from verdict_court.service.services import OPERATOR
from verdict_court.store.keys import SIGN_IN_LASTS

LINK_PREFIX = "link_"

router = APIRouter(prefix="/session", tags=["access"], responses=documented(401))


class SignIn(Frozen):
    key: str
    """An access key, or the secret of the link that `verdict serve` printed."""


class Session(Frozen):
    keys_required: bool
    owner: str | None
    """Null when the caller must sign in."""
    operator: bool


def _session(request: Request, owner: str | None) -> Session:
    return Session(keys_required=access.keys_required(request), owner=owner, operator=owner == OPERATOR)


@router.get("")
async def read_session(request: Request, services: AppServices) -> Session:
    """Who the caller is, and whether a key is needed."""
    return _session(request, await access.identify(services, request))


@router.post("")
async def sign_in(given: SignIn, request: Request, response: Response, services: AppServices) -> Session:
    """Sets the cookie. It lasts 30 days, or until its key is revoked."""
    # No other page can send JSON here, since the browser would first ask for CORS.
    access.check_site(request)
    key = given.key.strip()
    if key.startswith(LINK_PREFIX):
        key = request.app.state.key_of_link.get(key, "")
        if not key:
            raise Unauthorized("This link has ended. Use the one that the running server printed, or a key.")
    owner = await access.owner_of(services, key)
    cookie = secrets.token_urlsafe(32) + access.origin_mark(request)
    await services.stores.keys.sign_in(key, cookie)
    response.set_cookie(
        access.COOKIE,
        cookie,
        max_age=int(SIGN_IN_LASTS.total_seconds()),
        httponly=True,
        samesite="strict",
        secure=request.headers.get("origin", "").startswith("https:")
        or request.headers.get("x-forwarded-proto") == "https",
    )
    return _session(request, owner)


@router.delete("")
async def sign_out(request: Request, response: Response, services: AppServices) -> Session:
    """Ends the sign-in on the server, and removes the cookie."""
    cookie = request.cookies.get(access.COOKIE, "")
    access.check_origin(request, cookie)
    await services.stores.keys.sign_out(cookie)
    response.delete_cookie(access.COOKIE)
    return _session(request, None if access.keys_required(request) else OPERATOR)
