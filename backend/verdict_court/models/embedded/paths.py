"""Where models are kept: the user's cache folder, which every data folder shares."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".gguf")


def model_path(name: str) -> Path:
    """The file that a path or a repository id runs from. It exists only when it is whole."""
    if is_file_name(name):
        return Path(name).expanduser().resolve()
    folder = os.environ.get("VERDICT_MODELS_DIR") or user_cache_path("verdict") / "models"
    return Path(folder).expanduser().resolve() / f"{name.casefold().replace('/', '--')}.gguf"
