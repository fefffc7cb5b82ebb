"""One way to find guards, witnesses, search providers and exports, built in or installed."""

import pkgutil
from importlib import import_module
from importlib.metadata import entry_points
from typing import TypeVar

Part = TypeVar("Part")


def discover(package: str, kind: type[Part]) -> list[Part]:
    """Every `kind` in the `PROVIDES` list of a module of `package` or of its entry-point group."""
    files = pkgutil.iter_modules(import_module(package).__path__)
    modules = [import_module(f"{package}.{file.name}") for file in files]
    modules += [point.load() for point in sorted(entry_points(group=package), key=lambda point: point.name)]
    parts = []
    for module in modules:
        for part in getattr(module, "PROVIDES", ()):
            if not isinstance(part, kind):
                raise TypeError(f"{module.__name__}.PROVIDES holds {part!r}, which is no {kind.__name__}.")
            parts.append(part)
    return parts
