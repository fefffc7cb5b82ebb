"""One way to find guards, witnesses, search providers and exports, built in or installed."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from types import ModuleType
from typing import TypeVar

Part = TypeVar("Part")


class BrokenPlugin(Exception):
    pass


def _load(point: EntryPoint) -> ModuleType:
    try:
        return import_module(point.module)
    except Exception as error:
        raise BrokenPlugin(
            f"The plugin {point.value} cannot be loaded ({error!r}). Repair or uninstall it."
        ) from error


def _provided(modules: Iterable[ModuleType], kind: type[Part]) -> list[Part]:
    parts = []
    for module in modules:
        for part in getattr(module, "PROVIDES", ()):
            if not isinstance(part, kind):
                raise BrokenPlugin(f"{module.__name__}.PROVIDES holds {part!r}, which is no {kind.__name__}.")
            parts.append(part)
    return parts


def built_in(package: str, kind: type[Part]) -> list[Part]:
    """Every `kind` in the `PROVIDES` list of a module of `package`."""
    files = pkgutil.iter_modules(import_module(package).__path__)
    return _provided((import_module(f"{package}.{file.name}") for file in files), kind)


def discover(package: str, kind: type[Part]) -> list[Part]:
    """The built-in parts, then those of the entry-point group that is named after `package`."""
    points = sorted(entry_points(group=package), key=lambda point: point.name)
    return built_in(package, kind) + _provided(map(_load, points), kind)
