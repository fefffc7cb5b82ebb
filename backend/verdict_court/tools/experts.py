"""A remote witness, over HTTP."""

import httpx

from verdict_court.tools.config import Expert, bearer
from verdict_court.tools.sources import OutsideFailed, patiently

DEPTH_HEADER = "X-Verdict-Depth"
_MAX_REPLY_BYTES = 64 * 1024


async def ask_expert(name: str, expert: Expert, summons: str, depth: int) -> str:
    """Posts the summons as JSON. A redirect is not followed: only the operator names the address."""
    headers = {"Content-Type": "application/json", DEPTH_HEADER: str(depth), **bearer(expert.key)}
    async with (
        patiently(f"The {name} witness", expert.timeout_seconds),
        httpx.AsyncClient(timeout=None) as client,
        client.stream("POST", str(expert.url), content=summons, headers=headers) as response,
    ):
        if not response.is_success:
            raise OutsideFailed(f"The {name} witness answered with status {response.status_code}.")
        body = b""
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > _MAX_REPLY_BYTES:
                raise OutsideFailed(f"The {name} witness sent more than {_MAX_REPLY_BYTES // 1024} kB.")
        return body.decode()
