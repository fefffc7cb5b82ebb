"""The domains and skills in force. The user's files override the built-in ones, and reload when they change."""

from pathlib import Path
from typing import Generic, TypeVar

import yaml
from pydantic import ValidationError

from verdict_court.record.guidance import Domain, Guidance, Skill
from verdict_court.record.wording import sentence

Entry = TypeVar("Entry", Domain, Skill)

BUILT_IN = Path(__file__).parent


def _why(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return " ".join(sentence(part, "The file") for part in error.errors())
    return " ".join(str(error).split())


class YamlFolder(Generic[Entry]):
    """The YAML files of one kind. A file that breaks is reported, and its last good version stays."""

    def __init__(self, kind: type[Entry], built_in: Path, own: Path) -> None:
        self._kind: type[Entry] = kind
        self._built_in: dict[str, Entry] = {
            entry.name: entry for entry in map(self._read, sorted(built_in.glob("*.yaml")))
        }
        self._own = own
        self._stamps: dict[Path, tuple[int, int]] = {}
        self._good: dict[Path, Entry] = {}
        self.entries: dict[str, Entry] = {}
        self.problems: dict[Path, str] = {}

    def _read(self, path: Path) -> Entry:
        return self._kind.model_validate(yaml.safe_load(path.read_bytes()))

    def refresh(self) -> None:
        paths = sorted(self._own.glob("*.[yY]*[mM][lL]"))
        for path in paths:
            try:
                status = path.stat()
                if self._stamps.get(path) != (stamp := (status.st_mtime_ns, status.st_size)):
                    self._stamps[path] = stamp
                    self._good[path] = self._read(path)
                    self.problems.pop(path, None)
            except (OSError, yaml.YAMLError, ValidationError) as error:
                self.problems[path] = f"{path.parent.name}/{path.name} was not loaded: {_why(error)}"
        self.problems = {path: problem for path, problem in self.problems.items() if path in paths}
        own = [self._good[path] for path in paths if path in self._good]
        self.entries = self._built_in | {entry.name: entry for entry in own}


class Library:
    def __init__(self, user_folder: Path) -> None:
        self._domains = YamlFolder(Domain, BUILT_IN, user_folder / "domains")
        self._skills = YamlFolder(Skill, BUILT_IN / "skills", user_folder / "skills")
        self.refresh()

    def refresh(self) -> None:
        self._domains.refresh()
        self._skills.refresh()

    @property
    def domains(self) -> dict[str, Domain]:
        return self._domains.entries

    @property
    def skills(self) -> dict[str, Skill]:
        return self._skills.entries

    @property
    def problems(self) -> list[str]:
        unknown = [
            f"The domain {domain.name} names the skill {skill}, which does not exist."
            for domain in self.domains.values()
            for skill in domain.skills
            if skill not in self.skills
        ]
        return [*self._domains.problems.values(), *self._skills.problems.values(), *unknown]

    def guidance(self, name: str) -> Guidance:
        domain = self.domains.get(name) or self.domains["business"]
        skills = [self.skills[skill] for skill in domain.skills if skill in self.skills]
        versions = {f"domains/{domain.name}": domain.version} | {
            f"skills/{s.name}": s.version for s in skills
        }
        return Guidance(domain=domain, skills=skills, versions=versions)
