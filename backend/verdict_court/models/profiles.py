"""A model's profile: from the table of known models, else from what its server says, else the defaults."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

import aiohttp
import httpx

from verdict_court.record.profile import ModelProfile

EMBEDDED_WINDOW = 8_192
SMALL_BELOW_PARAMETERS = 7 * 10**9
_SMALL_BELOW_WINDOW = 6_000
_ASKING_SECONDS = 3
_WINDOW_NAMES = ("context_window", "max_model_len", "context_length", "n_ctx")

_FREE_TIER: dict[str, Any] = {"tokens_per_minute": 8_000, "requests_per_minute": 10}
_GPT_OSS: dict[str, Any] = {"window": 131_072, "reasoning_effort": "low"}
_REASONER = ModelProfile(window=200_000, refuses=["max_tokens", "temperature"], writes_per_second=50)

_KNOWN: Mapping[str, ModelProfile] = {
    "groq:openai/gpt-oss-120b": ModelProfile(**_GPT_OSS, **_FREE_TIER, writes_per_second=500),
    "groq:openai/gpt-oss-20b": ModelProfile(**_GPT_OSS, **_FREE_TIER, writes_per_second=1_000),
    "openai:gpt-4o*": ModelProfile(window=128_000),
    "openai:gpt-4.1*": ModelProfile(window=1_000_000),
    "openai:gpt-5*": _REASONER,
    "openai:o[134]": _REASONER,
    "openai:o[134]-*": _REASONER,
}


async def _stated_window(name: str, url: str, key: str | None, http: httpx.AsyncClient) -> int | None:
    """Groq, vLLM, OpenRouter and llama.cpp each give it in their list of models, under a name of their own."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        listed = (await http.get(f"{url}/models", headers=headers, timeout=_ASKING_SECONDS)).json()["data"]
        entry = next(entry for entry in listed if entry["id"] == name.partition(":")[2] or len(listed) == 1)
        facts = entry | entry.get("meta", {})
        return next(
            int(facts[field])
            for field in _WINDOW_NAMES
            if isinstance(facts.get(field), int) and facts[field] > 0
        )
    except (
        httpx.HTTPError,
        aiohttp.ClientError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        StopIteration,
    ):
        return None


def _with_window(profile: ModelProfile, window: int | None) -> ModelProfile:
    profile = profile.model_copy(update={"window": window or profile.window})
    # The full profile's claims and testimony alone would fill such a window.
    return profile.for_small_model() if profile.window < _SMALL_BELOW_WINDOW else profile


async def hosted_profile(
    name: str, url: str, key: str | None, http: httpx.AsyncClient, window: int | None
) -> ModelProfile:
    """`window` is the operator's, and overrides any other."""
    if known := next((profile for pattern, profile in _KNOWN.items() if fnmatchcase(name, pattern)), None):
        return _with_window(known, window)
    unknown = ModelProfile(**_FREE_TIER) if name.startswith("groq:") else ModelProfile()
    return _with_window(unknown, window or await _stated_window(name, url, key, http))


def embedded_profile(name: str, parameters: int, window: int) -> ModelProfile:
    """The speeds are those of SmolLM3-3B on two cores, scaled by size."""
    scale = 3 * 10**9 / parameters
    profile = ModelProfile(
        reasoning_tokens=0,
        # Without it, SmolLM3's template adds a preamble that holds today's date.
        system_prefix="/no_think /system_override " if "smollm3" in name.casefold() else "",
        reads_per_second=round(26 * scale, 1),
        writes_per_second=round(7 * scale, 1),
        calls_at_once=1,
        evidence_tokens=2_500,
        section_tokens=1_000,
    )
    return _with_window(profile.for_small_model() if parameters < SMALL_BELOW_PARAMETERS else profile, window)
