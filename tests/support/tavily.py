"""A stand-in for Tavily's search API, on loopback."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

RESULTS = (
    {
        "title": "A fictional survey of software prices",
        "url": "https://example.com/survey",
        "content": "Of the 212 vendors in this fictional survey, 61% raised prices last year.",
        "score": 0.9,
    },
)


class MockTavily:
    """Gives each scripted answer once, in order, and `results` after that.

    with MockTavily() as tavily:
        tavily.fail(429)
        SearchConfig(tavily_api_key="tvly-test", tavily_base_url=tavily.url)
    """

    def __init__(self, results=RESULTS):
        self.results = list(results)
        self.queries: list[str] = []
        self.authorizations: list[str | None] = []
        self._script = deque()
        self._closing = threading.Event()

    def answer(self, results, delay: float = 0):
        self._script.append((200, {"results": results}, delay))

    def fail(self, status: int, message: str = "Refused.", times: int = 1):
        self._script.extend([(status, {"detail": {"error": message}}, 0)] * times)

    def __enter__(self):
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                mock.queries.append(request["query"])
                mock.authorizations.append(self.headers["Authorization"])
                usual = (200, {"results": mock.results}, 0)
                status, body, delay = mock._script.popleft() if mock._script else usual
                if mock._closing.wait(delay):
                    return
                payload = json.dumps(body).encode()
                self.send_response(status if self.path == "/search" else 404)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(payload)))
                self.end_headers()
                self.wfile.write(payload)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
