"""Lists and calls the operator's tools, each as `namespace.name`."""

import asyncio
import inspect
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from anyio import to_thread
from pydantic import TypeAdapter, validate_call
from pydantic_core import to_json

from verdict_court.record.errors import VerdictError
from verdict_court.tools.config import Outside


class OutsideFailed(VerdictError):
    """The message is for the user, so it never repeats the other program's words, which may hold a key."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Mapping[str, Any]

    @property
    def text_parameter(self) -> str | None:
        """If plain text is all that it needs, the parameter that takes it."""
        properties = self.schema.get("properties", {})
        needed = self.schema.get("required") or list(properties)
        return (
            needed[0] if len(needed) == 1 and properties.get(needed[0], {}).get("type") == "string" else None
        )

    def arguments(self, given: str) -> dict[str, Any]:
        """Raises `ValueError` unless `given` is a JSON object, or the plain text that the tool takes."""
        if self.text_parameter and not given.startswith("{"):
            return {self.text_parameter: given}
        if not isinstance(arguments := json.loads(given or "{}"), dict):
            raise ValueError("not an object")
        return arguments


@asynccontextmanager
async def patiently(name: str, seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except OutsideFailed:
        raise
    except TimeoutError:
        raise OutsideFailed(f"{name} did not answer within {seconds:g} seconds.") from None
    except Exception as error:
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        raise OutsideFailed(f"{name} could not be reached, or failed ({type(error).__name__}).") from None


class Sources:
    def __init__(self, config: Outside) -> None:
        self.config = config
        self._listed = {
            namespace: [
                Tool(
                    f"{namespace}.{name}",
                    inspect.getdoc(function) or "",
                    TypeAdapter(cast(Any, function)).json_schema(),
                )
                for name, function in functions.items()
            ]
            for namespace, functions in config.functions.items()
        }

    @property
    def namespaces(self) -> list[str]:
        return [*self.config.servers, *self.config.functions]

    async def tools(self, namespace: str) -> list[Tool]:
        if namespace not in self._listed:
            # The SDK is slow to import, and most servers have no use for it.
            from verdict_court.tools.servers import list_tools

            async with patiently(f"The tool server {namespace}", self.config.timeout_seconds):
                self._listed[namespace] = [
                    Tool(f"{namespace}.{tool.name}", tool.description or "", tool.input_schema)
                    for tool in await list_tools(self.config.servers[namespace])
                ]
        return self._listed[namespace]

    async def call(self, tool: Tool, given: str) -> str:
        namespace, _, name = tool.name.partition(".")
        async with patiently(f"The tool {tool.name}", self.config.timeout_seconds):
            arguments = tool.arguments(given)
            if namespace in self.config.servers:
                from verdict_court.tools.servers import call_tool

                text = await call_tool(self.config.servers[namespace], name, arguments)
                if text is None:
                    raise OutsideFailed(f"The tool {tool.name} reported an error.")
                return text
            function = validate_call(self.config.functions[namespace][name])
            value = await to_thread.run_sync(partial(function, **arguments), abandon_on_cancel=True)
            value = await value if inspect.isawaitable(value) else value
            return value if isinstance(value, str) else "" if value is None else to_json(value).decode()
