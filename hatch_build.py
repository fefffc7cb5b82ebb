"""Builds the courtroom into the package, so that a wheel serves it with no Node.js."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_STATIC = "backend/verdict_court/api/static"


class CourtroomHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        frontend, built = Path(self.root, "frontend"), Path(self.root, _STATIC, "index.html").is_file()
        build_data["artifacts"].append(f"/{_STATIC}")
        # An sdist holds the built app and not its source. In an editable install, `make` keeps it fresh.
        if built and (version == "editable" or not frontend.is_dir()):
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building Verdict from source needs Node.js 20.19 or later, and npm was not found."
            )
        subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
