"""The models that can run inside Verdict, best first."""

from dataclasses import dataclass

GB = 10**9


@dataclass(frozen=True)
class EmbeddedModel:
    repo: str
    """A Hugging Face repository."""
    parameters: int
    download_bytes: int
    memory_bytes: int
    """What it takes while it runs, with its context."""
    file: str | None = None
    """A ready GGUF file. Without one, the repository's safetensors are converted."""


RANKED = (
    EmbeddedModel(
        "unsloth/Qwen3-4B-Instruct-2507-GGUF",
        parameters=4 * 10**9,
        download_bytes=int(2.5 * GB),
        memory_bytes=int(5 * GB),
        file="Qwen3-4B-Instruct-2507-Q4_K_M.gguf",
    ),
    EmbeddedModel(
        "HuggingFaceTB/SmolLM3-3B",
        parameters=3 * 10**9,
        download_bytes=int(6.2 * GB),
        memory_bytes=int(3.6 * GB),
    ),
    EmbeddedModel(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct",
        parameters=17 * 10**8,
        download_bytes=int(3.4 * GB),
        memory_bytes=int(4.1 * GB),
    ),
)

CAVEAT_BELOW_PARAMETERS = 14 * 10**9
"""A ruling by a smaller model says so."""


def listed(repo: str) -> EmbeddedModel | None:
    return next((model for model in RANKED if model.repo.casefold() == repo.casefold()), None)
