"""Settings, from the environment or `.env`. An empty value means unset."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_LIVE = re.compile(r"groq_|openai_|verdict_(model|panel|small_steps|timeout|max_cost|\w+_tokens)")


def _check_model(name: str) -> str:
    if not re.fullmatch(r"(groq|openai|local):\S.*", name.strip()):
        raise ValueError("must read groq:NAME, openai:NAME or local:REPO_OR_FILE")
    return name.strip()


def _check_url(url: str) -> str:
    if not re.match(r"https?://\S+$", url.strip()):
        raise ValueError("must start with http:// or https://")
    return url.strip().rstrip("/")


def _check_key(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not re.fullmatch(r"[!-~]*", text):
        raise ValueError("holds a space or a character that no key has; paste it again")
    return SecretStr(text)


def _split_commas(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


ModelName = Annotated[str, AfterValidator(_check_model)]
Url = Annotated[str, AfterValidator(_check_url)]
Key = Annotated[SecretStr, AfterValidator(_check_key)]
Commas = BeforeValidator(_split_commas)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
    )

    groq_api_key: Key | None = None
    """With a key, Groq is the default provider."""
    groq_api_base: Url = "https://api.groq.com"
    """Where Groq is reached."""
    verdict_model: ModelName | None = None
    """`groq:NAME`, `openai:NAME` or `local:REPO_OR_FILE`. Unset and no Groq key: the embedded model."""
    openai_base_url: Url = "https://api.openai.com/v1"
    """The server for `openai:` models, such as Ollama or vLLM."""
    openai_api_key: Key | None = None
    """Its key. This alone never selects that provider."""
    verdict_model_research: ModelName | None = None
    """The model that frames the question, reads the record and writes the findings."""
    verdict_model_advocate: ModelName | None = None
    """The model of both the prosecutor and the defense."""
    verdict_model_examiner: ModelName | None = None
    """The model that cross-examines. Unset: `VERDICT_MODEL_JUDGE`, if that is set."""
    verdict_model_witness: ModelName | None = None
    """The witnesses' model."""
    verdict_model_judge: ModelName | None = None
    """The model that votes."""
    verdict_model_synthesis: ModelName | None = None
    """The model that writes the plan and answers follow-up questions."""
    verdict_panel: Annotated[list[ModelName], NoDecode, Commas] = []
    """Comma-separated models that vote in place of the judge's, each in both orders."""
    verdict_small_steps: bool = False
    """Use the small profile on any model: fewer points and claims, and short replies."""
    verdict_context_tokens: Annotated[int, Field(ge=2_048)] | None = None
    """The model's window. Unset: from the table of known models, else from its server, else 8,192."""
    verdict_timeout_seconds: Annotated[float, Field(gt=0)] | None = None
    """How long one call may take. Unset: 240, or 1,200 on Ollama and the embedded model."""
    verdict_evidence_tokens: Annotated[int, Field(ge=300)] | None = None
    """The most that passages fill of one prompt. Unset: 12,000, or 2,500 on the small profile."""
    verdict_max_tokens: Annotated[int, Field(gt=0)] | None = None
    """Tokens that one trial may spend. Unset: 150,000, and more for a longer record."""
    verdict_max_cost_usd: Annotated[float, Field(ge=0)] = 2.0
    """Money that one trial may spend on models whose price is known."""

    tavily_api_key: Key | None = None
    """With a key, web search is on by default. Without, a trial that asks for it uses DuckDuckGo."""
    tavily_base_url: Url | None = None
    """Where Tavily is reached."""

    verdict_data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("verdict-court")
    )
    """SQLite files, the operator's key, and your own domains and skills. Unset: the user data folder."""
    verdict_database_url: SecretStr | None = None
    """PostgreSQL, for several hosts."""
    redis_url: SecretStr | None = None
    """Redis, for several processes. It must be trusted: jobs are pickled."""
    verdict_concurrency: Annotated[int, Field(gt=0)] | None = None
    """Trials that one worker runs at once. Unset: 200, or 1 on the embedded model."""
    verdict_max_queue: Annotated[int, Field(gt=0)] = 500
    """Trials that may wait for a worker."""
    verdict_lease_seconds: Annotated[float, Field(ge=1)] = 12
    """How long a silent worker keeps its trials."""

    interrupt_before_verdict: bool = False
    """The default of a trial's `review`: `auto` if true, `never` if false."""
    verdict_rate_limit: Annotated[int, Field(ge=0)] = 20
    """Trials that one caller may start in a minute. 0 turns it off."""
    verdict_auth: Literal["keys", "none"] = "keys"
    """`none` lets unproxied callers of a server on loopback in without a key, as the operator."""
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(str.upper)
    ] = "INFO"
    """How much is logged."""

    _env_file: Path | None = PrivateAttr(None)

    @classmethod
    def load(cls, env_file: Path) -> Self:
        """Settings that follow later changes to the file."""
        settings = cls(_env_file=env_file)
        settings._env_file = env_file.absolute()
        return settings

    def env_file_content(self) -> bytes | None:
        with suppress(OSError):
            return self._env_file.read_bytes() if self._env_file and self._env_file.is_file() else None
        return None

    def read_again(self) -> Self:
        """With the models, their servers and the budgets as they are set now. The rest takes a restart."""
        assert self._env_file
        now = self.load(self._env_file)
        live = {name for name in type(self).model_fields if _LIVE.match(name)}
        settings = self.model_copy(update={name: getattr(now, name) for name in live})
        # A copy takes all that it was given for set, and a setting that is set wins over the page.
        settings.model_fields_set.difference_update(live - now.model_fields_set)
        return settings

    @property
    def secrets(self) -> list[str]:
        keys = (self.groq_api_key, self.openai_api_key, self.tavily_api_key)
        return [key.get_secret_value() for key in keys if key]
