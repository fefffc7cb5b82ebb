import asyncio
from contextlib import aclosing

import httpx
import pytest

from tests.support.loopback import free_port
from verdict_court.models import connections
from verdict_court.models.connections import Connections


class Listening:
    """Answers each request once `answering` is set, and counts its connections."""

    def __init__(self):
        self.opened, self.open, self.asked, self.answering = 0, 0, [], asyncio.Event()

    async def __call__(self, reader, writer):
        self.opened, self.open = self.opened + 1, self.open + 1
        while request := await reader.read(4_096):
            self.asked.append(request.split()[1].decode())
            await self.answering.wait()
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok")
        self.open -= 1
        writer.close()


@pytest.fixture
async def server():
    listening = Listening()
    async with await asyncio.start_server(listening, "127.0.0.1", 0) as started:
        listening.url = f"http://127.0.0.1:{started.sockets[0].getsockname()[1]}"
        yield listening


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_calls_run_side_by_side_on_connections_that_are_used_again_and_closed_when_idle(
    server, monkeypatch
):
    monkeypatch.setattr(connections, "_KEEP_ALIVE_SECONDS", 1)
    async with aclosing(Connections(server.url)) as http:
        calls = asyncio.gather(*(http.get(server.url) for _ in range(5)))
        await until(lambda: len(server.asked) == 5)
        server.answering.set()
        assert [response.text for response in await calls] == ["ok"] * 5
        await http.get(server.url)

        assert server.opened == 5
        await until(lambda: not server.open)


async def test_a_call_that_is_given_up_leaves_no_connection_and_no_reply_for_the_next(server):
    async with aclosing(Connections(server.url)) as http:
        call = asyncio.create_task(http.get(server.url))
        await until(lambda: server.asked)
        call.cancel()
        await asyncio.wait([call])
        server.answering.set()
        await until(lambda: not server.open)

        assert (await http.get(server.url)).text == "ok" and server.opened == 2


async def test_a_model_elsewhere_is_reached_through_the_environments_proxy(server, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{free_port()}")
    monkeypatch.setattr(connections, "_THIS_MACHINE", ())
    server.answering.set()
    address = f"http://127.0.0.1:{free_port()}/v1"
    async with aclosing(Connections(address)) as http:
        assert (await http.get(address)).status_code == httpx.codes.OK

    assert server.asked == [address]
