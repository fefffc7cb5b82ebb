"""What a user should know before filing: who hears the case, and where the text goes."""

from urllib.parse import urlsplit

from verdict_court.models.embedded import engine, machine
from verdict_court.models.profiles import EMBEDDED_WINDOW, embedded_profile
from verdict_court.record.base import Frozen, ReviewMode
from verdict_court.record.errors import without_resume
from verdict_court.service.estimate import seconds_without_documents
from verdict_court.service.services import Services


class Hearer(Frozen):
    model: str
    roles: list[str]
    host: str | None
    """Where the text is sent. Null for the embedded model, which sends nothing."""
    download_bytes: int | None
    """What the embedded model must download before its first trial, if anything and if known."""


class EmbeddedCost(Frozen):
    model: str
    download_bytes: int | None
    """Zero once it is on disk, and null if not known."""
    seconds: int
    """Roughly, for a trial with no documents on two cores."""
    problem: str | None
    """Why this machine cannot run it, with the remedy."""


def embedded_cost(name: str) -> EmbeddedCost:
    plan, lack = engine.describe(name.removeprefix("local:")), machine.shortcoming()
    return EmbeddedCost(
        model=plan.name,
        download_bytes=plan.download_bytes,
        seconds=seconds_without_documents(embedded_profile(plan.name, plan.parameters, EMBEDDED_WINDOW)),
        problem=lack and f"{lack.cause} {without_resume(lack.remedy)}",
    )


class Disclosure(Frozen):
    models: list[Hearer]
    embedded: EmbeddedCost | None
    """Set if the embedded model hears any of the case."""
    search_provider: str
    web_search: bool
    review: ReviewMode
    outside_tools: list[str]
    """Namespaces of the operator's tools. They are sent what a model asks about the proposition or a claim."""
    remote_witnesses: dict[str, str | None]
    """Each one's host. It is sent a claim and the passages nearest to it."""


def disclose(services: Services) -> Disclosure:
    settings, trial, sources = services.settings, services.trial_settings, services.sources

    def hearer(name: str) -> Hearer:
        roles: list[str] = [role for role, model in trial.models.items() if model == name and role != "judge"]
        roles += ["judge"] if name in trial.panel else []
        provider, _, model = name.partition(":")
        if provider != "local":
            url = services.configuration.server_of(name).url
            return Hearer(model=model, roles=roles, host=urlsplit(url).hostname, download_bytes=None)
        plan = engine.describe(model)
        return Hearer(
            model=plan.name,
            roles=roles,
            host=None,
            download_bytes=None if plan.on_disk else plan.download_bytes,
        )

    return Disclosure(
        models=[found for found in map(hearer, trial.all_models) if found.roles],
        embedded=next((embedded_cost(name) for name in trial.all_models if name.startswith("local:")), None),
        search_provider=services.web.name,
        web_search=bool(settings.tavily_api_key),
        review="auto" if settings.interrupt_before_verdict else "never",
        outside_tools=[
            name
            for name in sources.namespaces
            if any(scope.may_reach(name) for scope in sources.config.roles.values())
        ],
        remote_witnesses={name: expert.url.host for name, expert in sources.config.witnesses.items()},
    )
