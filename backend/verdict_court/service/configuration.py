"""The settings as they are now: the environment, then `.env` as last saved, then the settings page."""

import os
from typing import Literal, get_args

from pydantic import Field

from verdict_court.models.defaults import EMBEDDED, GROQ_MODELS
from verdict_court.models.server import Server
from verdict_court.record.base import Frozen, Role
from verdict_court.record.case import Limits, TrialSettings
from verdict_court.record.errors import WITH_ANOTHER_MODEL, BadInput, Conflict, Failure, reading_settings
from verdict_court.settings import Settings
from verdict_court.store.choices import ChoiceStore

Provider = Literal["embedded", "groq", "ollama", "openai", "compatible"]

_CHOICE = "model"
_ROLES: tuple[Role, ...] = get_args(Role)
MODEL_SETTINGS = ("verdict_model", *(f"verdict_model_{role}" for role in _ROLES), "verdict_panel")


def prefix_of(provider: Provider) -> str:
    return {"embedded": "local", "groq": "groq"}.get(provider, "openai")


def server_settings(name: str) -> tuple[str, str]:
    """The settings that hold the address and the key for this model."""
    return (
        ("groq_api_base", "groq_api_key")
        if name.startswith("groq")
        else ("openai_base_url", "openai_api_key")
    )


class Saved(Frozen):
    """What the settings page has stored."""

    provider: Provider | None = None
    model: str = ""
    """Empty for the provider's default."""
    addresses: dict[str, str] = {}
    """By model, so that a trial's text still goes where it was said to go once another is chosen."""
    keys: dict[str, str] = Field({}, repr=False)
    """By address, so that none is ever sent to another."""

    @property
    def models(self) -> dict[Role, str]:
        if self.provider and self.model:
            return dict.fromkeys(_ROLES, f"{prefix_of(self.provider)}:{self.model}")
        return {role: GROQ_MODELS[role] if self.provider == "groq" else EMBEDDED for role in _ROLES}


class Configuration:
    def __init__(self, settings: Settings, store: ChoiceStore | None, saved: Saved | None = None) -> None:
        """With no store, `saved` holds for good."""
        self.settings = settings
        self.saved = saved or Saved()
        self._store = store
        self._reads = self._latest_read = 0
        self._env_file_content = settings.env_file_content()

    async def refresh(self, strict: bool = True) -> None:
        """A `.env` that has become unusable refuses new work, if `strict`. Other work keeps the last good one."""
        if self._store:
            asked = self._reads = self._reads + 1
            stored = await self._store.get(_CHOICE)
            # A slow read must not undo a later one.
            if asked > self._latest_read:
                self.saved, self._latest_read = Saved.model_validate_json(stored or "{}"), asked
        if (content := self.settings.env_file_content()) != self._env_file_content:
            try:
                with reading_settings():
                    self.settings, self._env_file_content = self.settings.read_again(), content
            except BadInput as error:
                if strict:
                    raise Conflict(f"The server's .env cannot be used. {error}") from None

    async def save(self, provider: Provider | None, model: str, address: str | None, key: str | None) -> None:
        """A `key` of None keeps the one that this address has. No `provider` forgets everything."""

        def changed(stored: str | None) -> str:
            before = Saved.model_validate_json((provider and stored) or "{}")
            addresses, keys = before.addresses, before.keys
            if address:
                names = Saved(provider=provider, model=model).models.values()
                addresses = addresses | dict.fromkeys(names, address)
                keys = keys if key is None else keys | {address: key}
            keys = {at: key for at, key in keys.items() if key and at in addresses.values()}
            return Saved(provider=provider, model=model, addresses=addresses, keys=keys).model_dump_json()

        assert self._store
        await self._store.change(_CHOICE, changed)
        await self.refresh()

    @property
    def secrets(self) -> list[str]:
        return [*self.settings.secrets, *self.saved.keys.values()]

    @property
    def in_place_of_the_page(self) -> str | None:
        """The setting that chooses the model, whatever the page says."""
        if self.settings.verdict_model:
            return "verdict_model"
        return "groq_api_key" if self.settings.groq_api_key and self.saved.provider != "groq" else None

    @property
    def trial_settings(self) -> TrialSettings:
        settings = self.settings
        usual = (Saved(provider="groq") if self.in_place_of_the_page else self.saved).models

        def model_for(role: Role) -> str:
            own: str | None = getattr(settings, f"verdict_model_{role}")
            judge = settings.verdict_model_judge if role == "examiner" else None
            return own or judge or settings.verdict_model or usual[role]

        models = {role: model_for(role) for role in _ROLES}
        panel = list(dict.fromkeys(settings.verdict_panel)) or [models["judge"]]
        embedded = any(name.startswith("local:") for name in [*models.values(), *panel])
        return TrialSettings(
            models=models,
            panel=panel,
            budget=Limits(
                calls=80 + 20 * len(panel),
                tokens=settings.verdict_max_tokens or 150_000,
                cost_usd=settings.verdict_max_cost_usd,
                seconds=20_000 if embedded else 3_600,
            ),
            evidence_tokens=settings.verdict_evidence_tokens,
            small_steps=settings.verdict_small_steps,
        )

    def _named_by(self, name: str) -> list[str]:
        values = {setting: getattr(self.settings, setting) for setting in MODEL_SETTINGS}
        return [at for at, value in values.items() if name in (value if isinstance(value, list) else [value])]

    def _from_the_page(self, name: str) -> bool:
        by_groq_key = self.in_place_of_the_page == "groq_api_key" and name.startswith("groq:")
        return name in self.saved.addresses and not (self._named_by(name) or by_groq_key)

    def server_of(self, name: str) -> Server:
        setting = server_settings(name)[0]
        from_page = self._from_the_page(name) and setting not in self.settings.model_fields_set
        return self.server_at(
            name, self.saved.addresses[name] if from_page else getattr(self.settings, setting)
        )

    def key_in_environment(self, name: str, address: str) -> str | None:
        """It belongs to the environment's address alone."""
        own_address, key = (getattr(self.settings, setting) for setting in server_settings(name))
        return key.get_secret_value() if key and address == own_address else None

    def server_at(self, name: str, address: str) -> Server:
        return Server(
            url=address,
            key=self.key_in_environment(name, address) or self.saved.keys.get(address),
            groq=name.startswith("groq"),
            window=self.settings.verdict_context_tokens,
            timeout_seconds=self.settings.verdict_timeout_seconds,
        )

    def _where(self, setting: str, on_page: bool = False) -> str:
        name = setting.upper()
        # The environment beats `.env`, and a process cannot read it again.
        if os.environ.get(name):
            return f"with {name} in the server's environment, which takes a restart"
        unset = setting not in self.settings.model_fields_set
        return f"{'on the Settings page, or ' if on_page and unset else ''}with {name} in .env"

    def with_directions(self, failure: Failure) -> Failure:
        """Adds where each thing that the remedy names is changed, on this server."""
        remedy, name = failure.remedy, failure.model or ""
        (address, key), on_page = server_settings(name), self._from_the_page(name)
        places = {}
        if name and not name.startswith("local:"):
            if failure.kind == "auth":
                ours = not on_page or self.key_in_environment(name, self.server_of(name).url)
                places["key"] = self._where(key) if ours else "on the Settings page"
            if "address" in remedy:
                places["address"] = self._where(address, on_page)
            if failure.kind == "too_large" and self.settings.verdict_context_tokens:
                places["window"] = self._where("verdict_context_tokens")
        for setting in ("verdict_max_tokens", "verdict_max_cost_usd", "verdict_timeout_seconds"):
            if setting.upper() in remedy:
                places["limit"] = self._where(setting)
        if WITH_ANOTHER_MODEL in remedy:
            [setting, *_] = [*self._named_by(name), "verdict_model"]
            places["model"] = self._where(setting, on_page=not self.settings.groq_api_key)
        directions = [f"The {what} is set {where}." for what, where in places.items()]
        return failure.model_copy(update={"remedy": " ".join([remedy, *directions])})
