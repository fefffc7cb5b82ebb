"""The models that a trial uses when the user names none."""

from collections.abc import Mapping
from types import MappingProxyType

EMBEDDED = "local:auto"

# Groq's free tier meters each model apart, so the roles are spread over two.
GROQ_MODELS: Mapping[str, str] = MappingProxyType(
    {
        "research": "groq:openai/gpt-oss-20b",
        "advocate": "groq:openai/gpt-oss-120b",
        "examiner": "groq:openai/gpt-oss-20b",
        "witness": "groq:openai/gpt-oss-20b",
        "judge": "groq:openai/gpt-oss-120b",
        "synthesis": "groq:openai/gpt-oss-20b",
    }
)
