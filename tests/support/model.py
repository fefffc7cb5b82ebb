"""A model server on loopback that speaks the OpenAI and Groq protocols, with replies that a test can script."""

import asyncio
import json
import re
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate

from starlette.requests import Request
from starlette.responses import JSONResponse

from tests.support.loopback import in_thread, serving
from tests.support.replies import DEFAULTS

# How to know an act when the request carries no schema name.
_MARKS = {
    "framing": "\nopposite:",
    "reading": "\nfound:",
    "pointer": "Which passage best answers",
    "research": "\nfindings:",
    "argument": "\nclaims:",
    "absence": "\npresent:",
    "check": "\nStatement: ",
    "examination": "\ncontested:",
    "testimony": "\nresolution:",
    "vote": "\nchoice:",
    "plan": "\nimproved_idea:",
    "answer": "\nanswer:",
}
_CACHE_BLOCK_CHARS = 512


def count_tokens(text):
    return len(text) // 4 + 1


@dataclass
class Refusal:
    status: int
    message: str = "Refused."
    code: str = "error"
    headers: dict = field(default_factory=dict)


@dataclass
class Raw:
    """A reply's content, exactly."""

    content: str | None
    finish_reason: str = "stop"


class Asked:
    def __init__(self, body, headers, path):
        self.body, self.headers, self.path, self.model = body, headers, path, body["model"]
        self.messages = [message["content"] for message in body["messages"]]
        self.text = "\n".join(self.messages)
        self.prompt = self.messages[min(1, len(self.messages) - 1)]
        self.schema = body.get("response_format", {}).get("json_schema")
        marked = (act for act, mark in _MARKS.items() if mark in self.prompt)
        self.act = self.schema["name"] if self.schema else next(marked, "greeting")
        self.side = next(iter(re.findall(r"^You are the (prosecutor|defense)", self.prompt, re.M)), None)
        self.passages = dict(re.findall(r"^\[(E\d+\.\d+)\] (.*)$", self.prompt, re.M))
        self.is_repair = len(self.messages) > 2
        self.input_tokens = count_tokens(self.text + (json.dumps(self.schema) if self.schema else ""))
        self.output_tokens, self.cached_tokens, self.held, self.abandoned = 0, 0, False, False
        self.started, self.finished, self.status = time.monotonic(), None, None

    def default(self, **changes):
        return DEFAULTS[self.act](self) | changes


def _prefixes(asked):
    starts = range(0, len(asked.text) - _CACHE_BLOCK_CHARS + 1, _CACHE_BLOCK_CHARS)
    blocks = (asked.text[start : start + _CACHE_BLOCK_CHARS] for start in starts)
    return set(accumulate(blocks, lambda before, block: hash((before, block)), initial=asked.model)) - {
        asked.model
    }


class MockModel:
    """`script(act, reply)` sets what an act is told: a value, or a function of the request.

    A reply is a dict, a string, a `Raw` or a `Refusal`. None passes the request on, at last to the default.
    The act "*" stands for all. Like a provider's prefix cache, it reports as cached the start that a prompt
    shares with one that the same model has already answered.
    """

    def __init__(self, latency=0.0, tokens_per_second=None):
        self.url = None
        self.requests = []
        self.headers = {}
        self.window = 131_072
        self._prefixes = set()
        self.latency, self.tokens_per_second = latency, tokens_per_second
        self._scripts = {}
        self._holds = []

    @contextmanager
    def running(self):
        with in_thread(serving(self)) as self.url:
            try:
                yield self
            finally:
                self.release()

    @property
    def environment(self):
        return {"VERDICT_MODEL": "openai:mock", "OPENAI_BASE_URL": f"{self.url}/v1"}

    @property
    def groq_environment(self):
        return {"GROQ_API_KEY": "gsk_" + "Mock0" * 8, "GROQ_API_BASE": self.url}

    def script(self, act, reply):
        self._scripts[act] = reply

    def script_in_turn(self, act, *replies):
        remaining = list(replies)
        self.script(act, lambda request: remaining.pop(0) if remaining else None)

    def hold(self, act, when=lambda request: True):
        """Keeps the act's replies back until the returned event is set."""
        released = threading.Event()
        self._holds.append((released, lambda request: request.act == act and when(request)))
        return released

    def release(self):
        for released, _ in self._holds:
            released.set()

    def asked(self, act, side=None):
        return [request for request in self.requests if request.act == act and side in (None, request.side)]

    def _reply(self, asked):
        for script in (self._scripts.get("*"), self._scripts.get(asked.act)):
            if (reply := script(asked) if callable(script) else script) is not None:
                return reply
        return asked.default() if asked.act in DEFAULTS else "OK"

    async def __call__(self, scope, receive, send):
        request = Request(scope, receive)
        if request.method == "GET":
            listed = [{"id": "mock", "context_window": self.window}]
            await JSONResponse({"data": listed})(scope, receive, send)
            return
        asked = Asked(await request.json(), request.headers, request.url.path)
        self.requests.append(asked)
        while any(not released.is_set() and applies(asked) for released, applies in self._holds):
            asked.held = True
            await asyncio.sleep(0.03)
            if await request.is_disconnected():
                asked.abandoned = True
                return
        response = await self._respond(asked, self._reply(asked))
        asked.finished, asked.status = time.monotonic(), response.status_code
        await response(scope, receive, send)

    async def _respond(self, asked, reply):
        if isinstance(reply, Refusal):
            error = {"error": {"message": reply.message, "code": reply.code}}
            return JSONResponse(error, reply.status, self.headers | reply.headers)
        if not isinstance(reply, Raw):
            reply = Raw(reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False))
        asked.output_tokens = count_tokens(reply.content or "")
        prefixes = _prefixes(asked)
        asked.cached_tokens = len(prefixes & self._prefixes) * _CACHE_BLOCK_CHARS // 4
        await asyncio.sleep(
            self.latency + (asked.output_tokens / self.tokens_per_second if self.tokens_per_second else 0)
        )
        self._prefixes |= prefixes
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": reply.content},
            "finish_reason": reply.finish_reason,
        }
        usage = {"prompt_tokens": asked.input_tokens, "completion_tokens": asked.output_tokens}
        usage["total_tokens"] = sum(usage.values())
        usage["prompt_tokens_details"] = {"cached_tokens": asked.cached_tokens}
        completion = {"id": "mock", "object": "chat.completion", "created": 0, "model": asked.model}
        return JSONResponse(completion | {"choices": [choice], "usage": usage}, headers=self.headers)
