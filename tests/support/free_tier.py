"""The mock model behind the limits of Groq's free tier."""

import math
import time
from collections import defaultdict

from tests.support.model import MockModel, Refusal


class FreeTier(MockModel):
    """The harshest reading of the published limits.

    Each model has a moving minute. A request is charged its prompt and all of `max_tokens` when it is
    admitted, and gets nothing back.
    """

    def __init__(self, *speed, tokens=8_000, requests=10):
        super().__init__(*speed)
        self.tokens_a_minute, self.requests_a_minute = tokens, requests
        self.headers = {"x-ratelimit-limit-tokens": str(tokens)}
        self._admitted = defaultdict(list)
        self.script("*", self._admit)

    @property
    def environment(self):
        return self.groq_environment

    def _admit(self, request):
        now, wanted = time.monotonic(), request.input_tokens + request.body["max_tokens"]
        limit = f"on tokens per minute (TPM): Limit {self.tokens_a_minute}, Requested {wanted}."
        if wanted > self.tokens_a_minute:
            return Refusal(413, f"Request too large for model {request.model} {limit}", "rate_limit_exceeded")
        window = [(at, tokens) for at, tokens in self._admitted[request.model] if at > now - 60]
        opens = now
        while (
            len(window) >= self.requests_a_minute or wanted + sum(t for _, t in window) > self.tokens_a_minute
        ):
            opens = window.pop(0)[0] + 60
        if opens > now:
            wait = {"retry-after": str(math.ceil(opens - now))}
            return Refusal(
                429, f"Rate limit reached for model {request.model} {limit}", "rate_limit_exceeded", wait
            )
        self._admitted[request.model].append((now, wanted))
        return None
