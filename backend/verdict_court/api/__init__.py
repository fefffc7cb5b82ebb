"""The HTTP and WebSocket entrance."""
