"""Gets a model from Hugging Face into the models folder."""

import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock
from huggingface_hub import HfApi, get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils.tqdm import tqdm

from verdict_court.models.embedded.catalog import GB, listed
from verdict_court.models.embedded.convert import convert, family_of
from verdict_court.record.errors import WITH_ANOTHER_MODEL, Mistrial

Progress = Callable[[Literal["download", "convert"], int, int], None]

QUANTIZATIONS = ("q4_k_m", "q4_0", "q4_k_s", "q5_k_m", "q8_0")
BESIDE_THE_WEIGHTS = ("tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
NOT_A_WHOLE_MODEL = re.compile(r"mmproj|-\d{5}-of-\d{5}", re.IGNORECASE)
ANSWER_SECONDS = 15
CONVERTED_SHARE = 0.55


def fetch(repo: str, target: Path, on_progress: Progress) -> None:
    """Leaves `target` whole or absent. A second process waits, and then finds it there."""
    staging = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _build(repo, staging, on_progress).replace(target)
                shutil.rmtree(staging)
    except Mistrial:
        raise
    except Exception as error:
        raise _explained(repo, error) from error


def choose_gguf(files: list[str]) -> str | None:
    whole = sorted(f for f in files if f.lower().endswith(".gguf") and not NOT_A_WHOLE_MODEL.search(f))
    preferred = (file for quant in QUANTIZATIONS for file in whole if quant in file.lower())
    return next(preferred, whole[0] if whole else None)


def _build(repo: str, staging: Path, on_progress: Progress) -> Path:
    entry = listed(repo)
    if entry and entry.file:
        files = [entry.file]
    else:
        info = HfApi().model_info(repo, timeout=ANSWER_SECONDS)
        files = [sibling.rfilename for sibling in info.siblings or []]
    if ready := choose_gguf(files):
        _download(repo, [ready], staging, on_progress, spare=0)
        return staging / ready
    weights = [file for file in files if re.fullmatch(r"model[\w-]*\.safetensors", file)]
    if not weights or "config.json" not in files:
        raise Mistrial(
            "configuration",
            f"{repo} holds neither a single-file GGUF model nor safetensors weights.",
            f"Name a GGUF repository, or the path of a .gguf file, {WITH_ANOTHER_MODEL}.",
        )
    # Refuse what cannot be converted before gigabytes are downloaded.
    _download(repo, ["config.json"], staging, lambda *_: None, spare=0)
    family_of(json.loads((staging / "config.json").read_bytes()), repo)
    wanted = [file for file in BESIDE_THE_WEIGHTS if file in files] + weights
    _download(repo, wanted, staging, on_progress, spare=CONVERTED_SHARE)
    converted = staging / "converted.gguf"
    convert(staging, converted, repo, lambda done, total: on_progress("convert", done, total))
    return converted


def _download(repo: str, files: list[str], staging: Path, on_progress: Progress, spare: float) -> None:
    sizes = {f: get_hf_file_metadata(hf_hub_url(repo, f), timeout=ANSWER_SECONDS).size or 0 for f in files}
    total, done = sum(sizes.values()), 0
    needed = total * spare + sum(size for file, size in sizes.items() if not (staging / file).exists())
    if (free := shutil.disk_usage(staging.parent).free) < needed:
        raise Mistrial(
            "configuration",
            f"{repo} needs {needed / GB:.1f} GB of disk in {staging.parent}, which has {free / GB:.1f} GB.",
            "Free some space, or restart Verdict with VERDICT_MODELS_DIR in its environment, then resume.",
        )

    class Bar(tqdm):
        def __init__(self, **options: Any) -> None:
            super().__init__(**{**options, "disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            on_progress("download", min(total, done + int(self.n)), total)

    for file, size in sizes.items():
        on_progress("download", done, total)
        hf_hub_download(repo, file, local_dir=staging, tqdm_class=Bar)
        done += size
    on_progress("download", total, total)


def _explained(repo: str, error: Exception) -> Mistrial:
    status = error.response.status_code if isinstance(error, HfHubHTTPError) else None
    if isinstance(error, HFValidationError) or status in (401, 403, 404):
        return Mistrial(
            "configuration",
            f"Hugging Face does not serve {repo}" + (f" (HTTP {status})." if status else "."),
            f"Correct the name (owner/repository, or a path ending in .gguf), {WITH_ANOTHER_MODEL}. "
            "For a gated model, restart Verdict with HF_TOKEN in its environment, then resume.",
        )
    detail = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    return Mistrial(
        "unavailable",
        f"{repo} could not be fetched: {detail}.",
        "Check the connection to Hugging Face and the disk, then resume.",
    )
