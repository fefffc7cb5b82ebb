"""Real Redis, PostgreSQL and nginx, started on loopback for a test."""

import os
import shutil
import socket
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


# The recipe of nginx's own page on WebSockets. It adds no forwarding header, and rewrites Host.
_NGINX = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {
        listen 127.0.0.1:%d;
        location / {
            proxy_pass %s;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
        }
    }
}"""


class Nginx:
    def __init__(self, folder, upstream):
        self._port, self._folder = free_port(), folder / "nginx"
        self.url, self.log = f"http://127.0.0.1:{self._port}", self._folder / "access.log"
        self._folder.mkdir()
        (self._folder / "nginx.conf").write_text(_NGINX % (self._port, upstream))

    def start(self):
        command = [_program("nginx", "/usr/sbin"), "-p", self._folder, "-c", "nginx.conf", "-e", "error.log"]
        self._process = subprocess.Popen(command)
        eventually(self._answers, what="nginx's start")

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def stop(self):
        self._process.kill()
        self._process.wait()


@contextmanager
def _running(service):
    service.start()
    try:
        yield service
    finally:
        service.stop()


def running_nginx(folder, upstream):
    return _running(Nginx(folder, upstream))


def running_redis():
    return _running(Redis())


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory() as folder, _running(Postgres(folder)) as postgres:
        yield postgres
