"""What is said of a ruling, worded once for the page, the link, the terminal, MCP and every report."""
