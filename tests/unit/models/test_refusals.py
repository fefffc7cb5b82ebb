import httpx
import pytest

from verdict_court.models.refusals import refusal
from verdict_court.models.request import Oversized, Throttled, Transient, Unsupported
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
        (403, "You may not use Response_Format", "", Unsupported),
        (400, "Unknown field JSONSchema", "", Unsupported),
        (400, '[{"error": {"message": "API key not valid"}}]', "", "auth"),
        (498, "Flex tier capacity exceeded", "", Transient),
        (502, '{"error": "upstream"}', "", Transient),
        (301, "", "", "configuration"),
    ],
)
def test_a_refusal_is_sorted_by_what_must_happen_next(status, body, retry_after, expected):
    error = refusal(
        "groq:x",
        httpx.Response(status, text=body, headers={"retry-after": retry_after}),
        ["json_schema"],
        None,
    )

    assert (error.failure.kind if isinstance(error, Mistrial) else type(error)) == expected
