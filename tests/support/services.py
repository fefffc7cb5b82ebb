"""Real Redis and PostgreSQL, started on loopback for a test."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
import redis

from tests.support.loopback import eventually, free_port


def _program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    return found or pytest.skip(f"{name} is not installed")


class Redis:
    """It stores nothing, so it restarts empty."""

    def __init__(self):
        self._port = free_port()
        self.url = f"redis://127.0.0.1:{self._port}"

    def start(self):
        command = [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        eventually(self._answers, what="Redis's start")

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    def stop(self):
        self._process.kill()
        self._process.wait()


class Postgres:
    def __init__(self, folder):
        self._port, self._data = free_port(), Path(folder, "data")
        # Debian keeps the server's programs off the PATH, and they refuse to run as root.
        self._control = _program("pg_ctl", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-o", "--username=verdict --auth=trust --encoding=UTF8 --locale=C --no-sync")

    def _run(self, *arguments):
        command = [self._control, *arguments, "--silent", "--pgdata", self._data]
        subprocess.run(command, user=self._user, cwd=self._data.parent, check=True)

    def _url(self, database):
        return f"postgresql://verdict@127.0.0.1:{self._port}/{database}"

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync=off"
        self._run("start", "-o", options, "--log", self._data / "server.log")

    def stop(self):
        self._run("stop", "--mode", "immediate")

    def new_database(self):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)


@contextmanager
def _running(service):
    service.start()
    try:
        yield service
    finally:
        service.stop()


def running_redis():
    return _running(Redis())


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder, _running(Postgres(folder)) as postgres:
        yield postgres
