"""A model's profile: from the table of known models, else from what its server says, else the defaults."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from verdict_court.record.profile import ModelProfile

EMBEDDED_WINDOW = 8_192
SMALL_BELOW_PARAMETERS = 7 * 10**9
SMALL_BELOW_WINDOW = 6_000
_OLLAMA_WINDOW = 4_096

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


def with_window(profile: ModelProfile, window: int | None) -> ModelProfile:
    profile = profile.model_copy(update={"window": window or profile.window})
    # The full profile's claims and testimony alone would fill such a window.
    return profile.for_small_model() if profile.window < SMALL_BELOW_WINDOW else profile


def known_profile(name: str) -> ModelProfile | None:
    return next((profile for pattern, profile in _KNOWN.items() if fnmatchcase(name, pattern)), None)


def hosted_profile(name: str, window: int | None) -> ModelProfile:
    unknown = ModelProfile(**_FREE_TIER) if name.startswith("groq:") else ModelProfile()
    return with_window(known_profile(name) or unknown, window)


def ollama_profile(window: int | None) -> ModelProfile:
    """Ollama states a window only for a model that is in memory. Until then its least is assumed."""
    return ModelProfile(window=window or _OLLAMA_WINDOW, calls_at_once=1)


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
    return with_window(profile.for_small_model() if parameters < SMALL_BELOW_PARAMETERS else profile, window)
