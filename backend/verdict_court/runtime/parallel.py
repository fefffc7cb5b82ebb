"""Calls that run side by side."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

Value = TypeVar("Value")


async def all_settled(*work: Awaitable[Value]) -> list[Value]:
    """Lets every call finish before a failure is raised, so that none is paid for and then lost."""
    results = []
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
        results.append(outcome)
    return results
