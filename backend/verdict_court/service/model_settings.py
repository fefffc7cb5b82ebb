"""What the settings page shows, stores and tries. A key comes in here, and never goes out."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import httpx
from pydantic import AfterValidator, BeforeValidator, Field

from verdict_court.models.embedded.paths import is_file_name, model_path
from verdict_court.models.hub import ModelHub
from verdict_court.models.refusals import models_in
from verdict_court.models.server import Server
from verdict_court.record.base import Frozen
from verdict_court.record.errors import BadInput
from verdict_court.service.configuration import (
    MODEL_SETTINGS,
    Configuration,
    Provider,
    Saved,
    prefix_of,
    server_settings,
)
from verdict_court.service.disclosure import EmbeddedCost, embedded_cost
from verdict_court.service.health import Check, probe_model
from verdict_court.service.services import Services
from verdict_court.settings import Key, Url

_OLLAMA = "http://localhost:11434/v1"
_REPOSITORY = re.compile(r"|auto|[\w.-]{1,96}/[\w.-]{1,96}", re.ASCII)


def _check_name(name: str) -> str:
    if not name.isprintable():
        raise ValueError("holds a character that no model's name has")
    return name.strip()


class ModelRequest(Frozen):
    provider: Provider
    model: Annotated[str, Field(max_length=300), AfterValidator(_check_name)] = ""
    """As its server names it. Empty for the default, which Groq and the embedded model have."""
    base_url: Annotated[Url | None, BeforeValidator(lambda url: url or None)] = None
    """Empty for the provider's usual address."""
    api_key: Key | None = None
    """Left out, the key that was saved for this address stays. An empty one removes it."""


class ModelSettings(Frozen):
    provider: Provider | None
    """This and the next two are what the page has saved. Null if it has saved nothing."""
    model: str
    base_url: str | None
    usual_addresses: dict[Provider, str]
    addresses_with_key: list[str]
    in_use: list[str]
    """The models that a new trial gets."""
    environment: list[str]
    """Names of the settings, in the environment or `.env`, that win over the page."""
    overridden: bool
    """The environment chooses the model, so what is saved here is not used."""
    embedded: EmbeddedCost


class Served(Frozen):
    models: list[str]


def _usual_addresses(configuration: Configuration) -> dict[Provider, str]:
    settings = configuration.settings
    return {"groq": settings.groq_api_base, "ollama": _OLLAMA, "openai": settings.openai_base_url}


def _check_address(address: str) -> None:
    try:
        url = httpx.URL(address)
    except (httpx.InvalidURL, UnicodeError):
        url = httpx.URL()
    if not url.host or not 0 <= (url.port or 0) < 2**16:
        raise BadInput("That is no address. One reads like http://localhost:8000/v1.")
    # The page shows an address again, so it may hold no secret.
    if url.userinfo or "?" in address or "#" in address:
        raise BadInput("An address holds no password and no query. Give the key in its own field.")


def _address(configuration: Configuration, asked: ModelRequest) -> str:
    address = asked.base_url or _usual_addresses(configuration).get(asked.provider)
    if not address:
        raise BadInput("Give the server's address, such as http://localhost:8000/v1.")
    _check_address(address)
    if asked.provider == "groq":
        # Groq's own docs give the address with the path that its client adds.
        return address.removesuffix("/openai/v1")
    address = address.removesuffix("/chat/completions")
    return address if address.count("/") > 2 else f"{address}/v1"


def _server(configuration: Configuration, asked: ModelRequest) -> Server:
    server = configuration.server_at(prefix_of(asked.provider), _address(configuration, asked))
    return server if asked.api_key is None else replace(server, key=asked.api_key.get_secret_value() or None)


def _names_a_model(name: str) -> bool:
    with suppress(OSError, RuntimeError):
        return model_path(name).is_file() if is_file_name(name) else bool(_REPOSITORY.fullmatch(name))
    return False


def _models(asked: ModelRequest) -> list[str]:
    if not asked.model and prefix_of(asked.provider) == "openai":
        raise BadInput("Name the model. The server can list those that it has.")
    if asked.provider == "embedded" and not _names_a_model(asked.model):
        raise BadInput("Name a Hugging Face repository as owner/name, or a .gguf file that is on the server.")
    return list(dict.fromkeys(Saved(provider=asked.provider, model=asked.model).models.values()))


async def read(services: Services) -> ModelSettings:
    configuration = services.configuration
    await configuration.refresh()
    saved, settings, usual = configuration.saved, configuration.settings, _usual_addresses(configuration)
    name = saved.models["judge"]
    keyed = [usual[provider] for provider in usual if configuration.server_at(provider, usual[provider]).key]
    winning = [*MODEL_SETTINGS, *server_settings("groq"), *server_settings("openai")]
    return ModelSettings(
        provider=saved.provider,
        model=saved.model,
        base_url=saved.addresses.get(name),
        usual_addresses=usual,
        addresses_with_key=sorted({*saved.keys, *keyed}),
        in_use=configuration.trial_settings.all_models,
        environment=[
            at.upper() for at in winning if at in settings.model_fields_set and getattr(settings, at)
        ],
        overridden=bool(configuration.in_place_of_the_page),
        embedded=embedded_cost(name if saved.provider == "embedded" else Saved().models["judge"]),
    )


async def save(services: Services, asked: ModelRequest) -> ModelSettings:
    configuration, address = services.configuration, None
    await configuration.refresh()
    _models(asked)
    if asked.provider != "embedded":
        server = _server(configuration, asked)
        if server.groq and not server.key:
            raise BadInput("Groq needs a key. A saved key is sent only to the address that it was typed for.")
        address = server.url
    key = None if asked.api_key is None else asked.api_key.get_secret_value()
    await configuration.save(asked.provider, asked.model, address, key)
    return await read(services)


async def forget(services: Services) -> ModelSettings:
    await services.configuration.save(None, "", None, None)
    return await read(services)


async def served(services: Services, asked: ModelRequest) -> Served:
    if asked.provider == "embedded":
        raise BadInput("The embedded model has no server to ask.")
    await services.configuration.refresh()
    return Served(models=await models_in(_server(services.configuration, asked)))


async def try_out(services: Services, asked: ModelRequest | None) -> Check:
    """What was typed, which is not stored, or else the models in use."""
    await services.configuration.refresh()
    names, hub = _models(asked) if asked else services.trial_settings.all_models, None
    if asked and asked.provider != "embedded":
        server = _server(services.configuration, asked)
        hub = ModelHub(lambda name: server, services.meter)
    try:
        checks = [
            await probe_model(replace(services, hub=hub or services.hub), name, not asked) for name in names
        ]
    finally:
        if hub:
            await hub.close()
    failed = next((check for check in checks if not check.ok), None)
    return failed or Check(ok=True, detail=" ".join(check.detail for check in checks))
