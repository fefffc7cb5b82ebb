"""The process that fetches a model and serves it. It ends when its standard input closes."""

import os
import signal
import sys
import threading
import time
from pathlib import Path
from typing import Literal, TextIO

import psutil

from verdict_court.models.embedded.messages import GUIDED, Launch, Listening, Report
from verdict_court.models.embedded.paths import model_path
from verdict_court.record.errors import Failure, Mistrial
from verdict_court.record.events import Download

PROMPT_CACHE_MIB = 512
SECONDS_BETWEEN_REPORTS = 0.3
ERRORS_ONLY = 1


class Reporter:
    def __init__(self, model: str, stream: TextIO) -> None:
        self._model, self._stream = model, stream
        self._last: Download | None = None
        self._last_at = 0.0

    def send(self, news: Download | Listening | Failure) -> None:
        print(Report(news=news).model_dump_json(), file=self._stream, flush=True)

    def progress(self, step: Literal["download", "convert", "load"], done: int, total: int) -> None:
        news = Download(model=self._model, step=step, done_bytes=done, total_bytes=total)
        milestone = self._last is None or self._last.step != step or done == total
        due = time.monotonic() - self._last_at >= SECONDS_BETWEEN_REPORTS
        if news != self._last and (milestone or due):
            self._last, self._last_at = news, time.monotonic()
            self.send(news)


def main() -> None:
    # Ctrl-C reaches the whole process group, and the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    launch = Launch.model_validate_json(sys.stdin.buffer.readline())
    # Reports get the pipe to themselves: whatever a library prints goes to standard error.
    reporter = Reporter(launch.name, os.fdopen(os.dup(1), "w", encoding="utf-8"))
    os.dup2(2, 1)
    watcher = threading.Thread(target=_end_with_parent, daemon=True)
    watcher.start()
    path = model_path(launch.name)
    try:
        if not path.exists():
            from verdict_court.models.embedded.fetch import fetch

            fetch(launch.name, path, reporter.progress)
    except Mistrial as mistrial:
        reporter.send(mistrial.failure)
        return
    size = path.stat().st_size
    reporter.progress("load", 0, size)
    server, listening = _serve(path, launch)
    reporter.progress("load", size, size)
    reporter.send(listening)
    watcher.join()
    del server


def _end_with_parent() -> None:
    # The system closes the pipe however the parent ends, even by kill -9.
    while os.read(0, 1024):
        pass
    os._exit(0)


def _threads() -> int:
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores


def _serve(path: Path, launch: Launch) -> tuple[object, Listening]:
    import httpx
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.hostnames, params.port = ["127.0.0.1"], 0
    params.api_keys = [launch.api_key]
    params.ui = params.endpoint_slots = params.cors_credentials = False
    params.cors_origins, params.cors_origins_explicit = "", True
    params.n_ctx, params.n_parallel, params.cache_ram_mib = launch.window, 1, PROMPT_CACHE_MIB
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    params.cpuparams.poll = params.cpuparams_batch.poll = 0
    # Weights are repacked for the CPU, so a mapped file would hold them in memory twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.enable_reasoning = 0
    params.default_template_kwargs = {"enable_thinking": "false"}
    params.verbosity = ERRORS_ONLY
    server = xllamacpp.Server(params)
    address = server.listening_address
    headers = {"Authorization": f"Bearer {launch.api_key}"}
    reply = httpx.get(f"{address}/v1/models", headers=headers, trust_env=False, timeout=60)
    facts = reply.raise_for_status().json()["data"][0]["meta"]
    context = min(launch.window, facts["n_ctx_train"])
    guided = xllamacpp.json_schema_to_grammar({"type": "object"}).startswith(GUIDED)
    return server, Listening(
        address=address, parameters=facts["n_params"], context_tokens=context, guided=guided
    )


if __name__ == "__main__":
    main()
