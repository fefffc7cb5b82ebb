"""The MCP server."""

import asyncio

from verdict_court.cli.terminal import load_settings


def mcp() -> None:
    """Serve Verdict to an MCP client on stdio."""
    from verdict_court.mcp.server import serve_on_stdio

    asyncio.run(serve_on_stdio(load_settings()))
