"""schemathesis sends what the spec allows, and what it forbids, to every route that calls no other server."""

import os
import subprocess
import sys

from tests.support.tavily import MockTavily

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# They call whatever address they are given, or a provider's usual one. test_model_settings.py gives them mocks.
CALLING_OUT = ["list_served_models", "test_model"]
EXAMPLES = os.environ.get("VERDICT_FUZZ_EXAMPLES", "5")


def test_no_route_fails_or_answers_what_the_spec_does_not_say(cluster, open_court, tmp_path):
    with MockTavily() as tavily:
        # PostgreSQL refuses more than SQLite does. The rate limit keeps the trials that this starts few.
        court = open_court(
            **cluster, TAVILY_API_KEY="tvly-test", TAVILY_BASE_URL=tavily.url, VERDICT_RATE_LIMIT=20
        )
        trial = court.trial()["decision"]["id"]
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\n"path.session_id" = "{trial}"\n\n'
            '[[operations]]\ninclude-operation-id = "delete_trial"\nparameters = { "path.session_id" = "another" }\n'
        )
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{court.url}/openapi.json",
            "--checks",
            CHECKS,
        ]
        command += ["--phases", "coverage,fuzzing", "--max-examples", EXAMPLES, "--seed", "1", "--no-shrink"]
        command += ["--suppress-health-check", "all", "--request-timeout", "60"]
        command += [f"--exclude-operation-id={name}" for name in CALLING_OUT]
        # A key of its own making would be refused before any route saw the request.
        key = court.run(court.services.stores.keys.create("operator"))
        command += [
            "--header",
            f"Authorization: Bearer {key}",
            "--generation-with-security-parameters",
            "false",
        ]
        run = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"}
        )

        operations = sum(map(len, court.ok("GET", f"{court.url}/openapi.json")["paths"].values()))
        operations -= len(CALLING_OUT)
        assert run.returncode == 0, run.stdout + run.stderr
        assert f"Tested: {operations}" in run.stdout and "Authentication failed" not in run.stdout, run.stdout
        assert court.status(trial) == "complete"
