"""The mock model with the habits of real servers, as their docs and source describe them."""

import asyncio
import json
import re

from starlette.responses import JSONResponse

from tests.support.model import MockModel, Raw, Refusal

_TOKEN = re.compile(r"\d| ?[^\W\d]{1,9}| ?[^\w\s]{1,3}|\s+")


def tokens_of(text):
    """Like Qwen's tokenizer, it spends a token on each digit."""
    return _TOKEN.findall(text)


def _changed(response, change):
    body = json.loads(response.body)
    if response.status_code == 200:
        change(body["choices"][0], body["usage"])
    return JSONResponse(body, response.status_code)


class Thinker(MockModel):
    """Thinks inside `max_tokens`: `hidden`, in `tags`, or as `groq` does, which refuses the unfinished reply."""

    def __init__(self, how, tokens=1_400):
        super().__init__()
        self.how, self.tokens = how, tokens

    async def _respond(self, asked, reply):
        room, answer = asked.body["max_tokens"], json.dumps(reply)
        asked.ran_out = room < self.tokens + len(answer) // 4
        if asked.ran_out and self.how == "groq":
            return await super()._respond(
                asked, Refusal(400, "Failed to validate JSON.", "json_validate_failed")
            )
        thought = "<think>" + "hmm " * min(room, self.tokens) + ("" if asked.ran_out else "</think>")
        content = (thought if self.how == "tags" else "") + ("" if asked.ran_out else answer)
        response = await super()._respond(asked, Raw(content, "length" if asked.ran_out else "stop"))
        spent = min(room, self.tokens + len(answer) // 4)
        return _changed(response, lambda choice, usage: usage.update(completion_tokens=spent))


class Misfiler(MockModel):
    """Puts each reply in `reasoning_content`, as LM Studio can, or in Groq's `failed_generation`."""

    def __init__(self, field):
        super().__init__()
        self.field = field

    async def _respond(self, asked, reply):
        written = json.dumps(reply)
        if self.field == "failed_generation":
            error = {
                "message": "It does not match the schema.",
                "code": "json_validate_failed",
                self.field: written,
            }
            return JSONResponse({"error": error}, 400)
        thought = f'Perhaps {{"a": 1}}. No, a secret thought.\n{written}'
        response = await super()._respond(asked, Raw(""))
        return _changed(response, lambda choice, usage: choice["message"].update({self.field: thought}))


class Ollama(MockModel):
    """One slot, and no error for a long prompt: it keeps the last half window, and reports that."""

    def __init__(self, window=4_096, tells_window=True, latency=0.0):
        """A proxy in front of Ollama, which hides `/api/ps`, is one that never `tells_window`."""
        super().__init__(latency)
        self.window, self.tells_window = window, tells_window
        self._slot = asyncio.Lock()

    async def __call__(self, scope, receive, send):
        if scope["method"] != "GET":
            return await super().__call__(scope, receive, send)
        response = JSONResponse({"data": [{"id": "mock"}]})
        if scope["path"] == "/api/ps":
            loaded = [{"name": "mock:latest", "context_length": self.window}] if self.requests else []
            response = JSONResponse({"models": loaded}) if self.tells_window else JSONResponse({}, 404)
        return await response(scope, receive, send)

    async def _respond(self, asked, reply):
        count = len(tokens_of(asked.text))
        asked.cut = count > self.window
        asked.input_tokens = self.window // 2 + 2 if asked.cut else count
        async with self._slot:
            response = await super()._respond(asked, reply)
        return _changed(response, lambda choice, usage: usage.pop("prompt_tokens_details"))
