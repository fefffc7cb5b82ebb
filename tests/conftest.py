import os
from contextlib import ExitStack

import pytest
import structlog
from hypothesis import settings

from tests.support.court import running_court
from tests.support.model import MockModel
from tests.support.services import running_postgres, running_redis
from verdict_court.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Through the standard library, so that pytest shows a server's log only beside a test that fails.
structlog.configure(logger_factory=structlog.stdlib.LoggerFactory())


@pytest.fixture(autouse=True)
def private_environment(monkeypatch, tmp_path):
    """No test sees the developer's keys or data, so none can reach a real provider."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("VERDICT_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("VERDICT_RATE_LIMIT", "0")
    # Without cached bytecode, each process that a test starts spends seconds compiling its imports.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture
def model():
    with MockModel().running() as mock:
        yield mock


@pytest.fixture
def open_court(model):
    """Starts Verdict on the mock model, with these settings on top."""
    with ExitStack() as exits:
        yield lambda **environment: exits.enter_context(running_court(**model.environment | environment))
        # A court that closes waits for its calls in flight.
        model.release()


@pytest.fixture
def court(open_court):
    return open_court()


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def redis():
    with running_redis() as server:
        yield server


@pytest.fixture
def cluster(postgres, redis):
    """The settings that let several processes share an empty database and queue. Ask for it before a court."""
    return {"VERDICT_DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("VERDICT_TESTS_MAY_NOT_SKIP"):
        report.outcome, report.longrepr = "failed", f"No test may skip here: {report.longrepr}"
    return report
