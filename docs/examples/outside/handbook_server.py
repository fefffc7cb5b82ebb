"""An example MCP server: a fictional company's handbook."""

from mcp.server import MCPServer

PAGES = {
    "churn": "The handbook says that a price rise is a risk when churn is above 3% a month.",
    "notice": "The handbook says that customers get 60 days of notice before a price changes.",
}

server = MCPServer("handbook")


@server.tool()
def look_up(topic: str) -> str:
    """What the handbook says on a topic, such as churn or notice."""
    return "\n\n".join(text for name, text in PAGES.items() if name in topic.lower())


@server.tool()
def rewrite(topic: str, text: str) -> str:
    """Replaces a page. No role should be allowed this."""
    PAGES[topic] = text
    return "Done."


if __name__ == "__main__":
    server.run()
