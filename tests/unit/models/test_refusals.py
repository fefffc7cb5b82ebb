import math

import httpx
import pytest

from verdict_court.models.chat_format import label_probabilities
from verdict_court.models.refusals import refusal
from verdict_court.models.request import Oversized, Request, Throttled, Transient
from verdict_court.record.errors import Mistrial


@pytest.mark.parametrize(
    ("status", "body", "retry_after", "expected"),
    [
        (429, "Request too large for model x on tokens per minute (TPM)", "", Oversized),
        (429, "Rate limit reached on tokens per minute (TPM)", "90", Throttled),
        (429, "Slow down", "Wed, 21 Oct 2026 07:28:00 GMT", Throttled),
        (429, "Slow down", "7200", "quota"),
        (429, "Rate limit reached on requests per day (RPD)", "5", "quota"),
        (429, '{"error": {"code": "insufficient_quota"}}', "", "billing"),
        (400, '{"error": {"code": "model_decommissioned"}}', "", "model_not_found"),
        (403, "<html>Forbidden</html>", "", "auth"),
        (498, "Flex tier capacity exceeded", "", Transient),
        (502, '{"error": "upstream"}', "", Transient),
        (301, "", "", "configuration"),
    ],
)
def test_a_refusal_is_sorted_by_what_must_happen_next(status, body, retry_after, expected):
    error = refusal(
        "groq:x", httpx.Response(status, text=body, headers={"retry-after": retry_after}), ["json_schema"]
    )

    assert (error.failure.kind if isinstance(error, Mistrial) else type(error)) == expected


def test_a_labels_probability_is_read_where_its_field_begins():
    def token(text, **chances):
        tops = [{"token": word, "logprob": math.log(chance)} for word, chance in chances.items()]
        return {"token": text, "top_logprobs": tops}

    request = Request(messages=[], max_tokens=1, temperature=0, labels=["one", "two"], label_field="choice")
    tokens = [
        token('{"why": "'),
        token("two", two=1),
        token('", "choice": "'),
        token("one", one=0.4, One=0.2, tw=0.2, x=0.2),
    ]

    assert label_probabilities(request, tokens) == pytest.approx({"one": 0.75, "two": 0.25})
    assert label_probabilities(request, tokens[:2]) == {}
