"""The operator's `tools.yaml`. Nothing that a request or a model says can add to it."""

from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import ConfigDict, Field, HttpUrl, ImportString, SecretStr, model_validator

from verdict_court.record.base import Frozen
from verdict_court.record.guidance import Name

Seconds = Annotated[float, Field(gt=0, le=600)]


class _Entry(Frozen):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True, coerce_numbers_to_str=True)


class Server(_Entry):
    """An MCP server: a program on stdio, or an address."""

    command: str | None = None
    args: list[str] = []
    env: dict[str, SecretStr] = {}
    url: HttpUrl | None = None
    key: SecretStr | None = None

    @model_validator(mode="after")
    def _one_way_to_reach_it(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("must have either command or url")
        return self


class Scope(_Entry):
    allow: list[str] = []
    deny: list[str] = []

    def permits(self, tool: str) -> bool:
        allowed, denied = (
            any(fnmatchcase(tool, rule) for rule in rules) for rules in (self.allow, self.deny)
        )
        return allowed and not denied

    def may_reach(self, namespace: str) -> bool:
        return any(fnmatchcase(namespace, rule.partition(".")[0]) for rule in self.allow)


class Expert(_Entry):
    """A remote witness."""

    url: HttpUrl
    when: str
    """Tells the judge which claims to call it for."""
    key: SecretStr | None = None
    timeout_seconds: Seconds = 30
    budget_share: Annotated[float, Field(gt=0, le=0.5)] = 0.1
    """Of a trial's tokens, for all of its testimony together."""
    max_depth: Annotated[int, Field(ge=1, le=5)] = 1


class Outside(_Entry):
    servers: dict[Name, Server] = {}
    functions: dict[Name, dict[Name, ImportString[Callable[..., Any]]]] = {}
    """By namespace and name."""
    roles: dict[Literal["research", "advocate", "witness"], Scope] = {}
    witnesses: dict[Name, Expert] = {}
    timeout_seconds: Seconds = 20

    @model_validator(mode="after")
    def _namespaces_differ(self) -> Self:
        if shared := self.servers.keys() & self.functions.keys():
            raise ValueError(f"{', '.join(sorted(shared))} names both a server and functions.")
        return self

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate((yaml.safe_load(path.read_bytes()) if path.exists() else None) or {})

    @property
    def secrets(self) -> list[str]:
        keys = [server.key for server in self.servers.values()]
        keys += [value for server in self.servers.values() for value in server.env.values()]
        keys += [expert.key for expert in self.witnesses.values()]
        return [key.get_secret_value() for key in keys if key]


def bearer(key: SecretStr | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
