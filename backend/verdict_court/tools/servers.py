"""MCP servers, through the official SDK. Each call has its own connection, so a server that died is no lasting loss."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import EmbeddedResource, TextContent, TextResourceContents, Tool
from pydantic_core import to_json

from verdict_court.tools.config import Server, bearer


@asynccontextmanager
async def _connected(server: Server) -> AsyncIterator[Client]:
    async with AsyncExitStack() as exits:
        if server.command:
            environment = {name: value.get_secret_value() for name, value in server.env.items()}
            program = StdioServerParameters(command=server.command, args=server.args, env=environment)
            # A server's own log may hold case text.
            transport = stdio_client(program, errlog=exits.enter_context(Path(os.devnull).open("w")))  # noqa: ASYNC230, SIM115
        else:
            http = await exits.enter_async_context(
                httpx2.AsyncClient(headers=bearer(server.key), timeout=None)
            )
            transport = streamable_http_client(str(server.url), http_client=http)
        yield await exits.enter_async_context(Client(transport))


async def list_tools(server: Server) -> list[Tool]:
    async with _connected(server) as client:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools


async def call_tool(server: Server, name: str, arguments: dict[str, Any]) -> str | None:
    """The result's text, or None if the tool reported an error."""
    async with _connected(server) as client:
        result = await client.call_tool(name, arguments)
    if result.is_error:
        return None
    parts = [part.resource if isinstance(part, EmbeddedResource) else part for part in result.content]
    texts = [part.text for part in parts if isinstance(part, TextContent | TextResourceContents)]
    if not texts and result.structured_content:
        return to_json(result.structured_content).decode()
    return "\n\n".join(texts)
