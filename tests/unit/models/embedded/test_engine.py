import asyncio
import json
import sys
from pathlib import Path

import gguf
import httpx
import psutil
import pytest

from verdict_court.models.embedded import engine
from verdict_court.models.embedded.catalog import GB, RANKED
from verdict_court.models.embedded.convert import convert
from verdict_court.models.embedded.fetch import choose_gguf
from verdict_court.models.embedded.paths import model_path
from verdict_court.record.errors import Mistrial

HELLO = {"messages": [{"role": "user", "content": "hello"}], "max_tokens": 2}


def ignore(download):
    pass


@pytest.fixture(scope="module")
def toy_gguf(toy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    for name, content in toy.items():
        (folder / name).write_bytes(content)
    convert(folder, folder / "toy.gguf", "test/toy", lambda done, total: None)
    return folder / "toy.gguf"


@pytest.fixture
def memory(monkeypatch):
    return lambda gigabytes: monkeypatch.setattr(engine, "_memory_bytes", lambda: gigabytes * GB)


async def test_safetensors_are_fetched_converted_and_served_to_the_key_holder_alone(hub, models_folder):
    progress = []
    running = await engine.start("test/toy", progress.append)
    try:
        async with httpx.AsyncClient(base_url=running.base_url, trust_env=False) as http:
            key = {"Authorization": f"Bearer {running.api_key}", "Origin": "https://site.example"}
            answered = await http.post("/chat/completions", json=HELLO, headers=key)
            assert answered.json()["usage"]["completion_tokens"] > 0
            assert not answered.headers.get("access-control-allow-origin")
            assert (await http.post("/chat/completions", json=HELLO)).status_code == 401
            assert (await http.get(running.base_url.removesuffix("v1"), headers=key)).status_code == 404
        [child] = [p for p in psutil.Process().children() if "embedded.child" in " ".join(p.cmdline())]
        assert running.api_key not in repr([child.cmdline(), child.environ(), running])
        assert {c.laddr.ip for c in child.net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}
    finally:
        await running.stop()
    assert not running.running
    assert running.context_tokens == 2048 and running.parameters < 10**9
    assert [p.step for p in progress if p.done_bytes == p.total_bytes] == ["download", "convert", "load"]
    assert [path.name for path in models_folder.iterdir() if path.suffix != ".lock"] == ["test--toy.gguf"]


async def test_auto_goes_down_the_list_and_then_starts_without_the_network(hub, toy_gguf, memory):
    memory(64)
    hub.repos[RANKED[-1].repo] = {"model-Q4_K_M.gguf": toy_gguf.read_bytes()}
    assert engine.describe("auto").name == RANKED[0].repo
    first = await engine.start("auto", ignore)
    await first.stop()
    hub.asked.clear()
    second = await engine.start("auto", ignore)
    await second.stop()
    assert first.name == second.name == RANKED[-1].repo
    assert engine.describe("auto") == engine.EnginePlan(
        name=first.name, parameters=RANKED[-1].parameters, on_disk=True, download_bytes=0
    )
    assert hub.asked == []


def test_auto_skips_what_does_not_fit_in_memory(models_folder, memory):
    memory(6)
    plan = engine.describe("auto")
    assert (plan.name, plan.on_disk, plan.download_bytes) == (
        RANKED[1].repo,
        False,
        RANKED[1].download_bytes,
    )


async def test_an_unknown_repository_is_named(hub):
    with pytest.raises(Mistrial, match="does not serve test/absent") as raised:
        await engine.start("test/absent", ignore)
    assert raised.value.failure.kind == "configuration"


async def test_weights_that_cannot_be_converted_are_not_downloaded(hub, toy):
    hub.repos["test/other"] = toy | {"config.json": json.dumps({"model_type": "gpt2"}).encode()}
    with pytest.raises(Mistrial, match="can be converted"):
        await engine.start("test/other", ignore)
    assert not [request for request in hub.asked if "safetensors" in request]


async def test_a_failed_conversion_leaves_no_model_behind(hub, toy):
    hub.repos["test/cut"] = toy | {"model.safetensors": toy["model.safetensors"][:-999]}
    with pytest.raises(Mistrial):
        await engine.start("test/cut", ignore)
    assert not model_path("test/cut").exists()


@pytest.mark.parametrize(("content", "cause"), [(None, "no model file"), (b"not a model", "could not load")])
async def test_a_bad_file_is_a_mistrial_that_names_it(tmp_path, content, cause):
    path = tmp_path / "mine.gguf"
    if content:
        path.write_bytes(content)
    with pytest.raises(Mistrial, match=cause) as raised:
        await engine.start(str(path), ignore)
    assert str(path) in raised.value.failure.cause


async def test_a_missing_file_is_put_there_as_the_remedy_says(toy_gguf, tmp_path):
    with pytest.raises(Mistrial, match="Put the file there"):
        await engine.start(str(path := tmp_path / "mine.gguf"), ignore)
    path.write_bytes(toy_gguf.read_bytes())
    running = await engine.start(str(path), ignore)
    assert running.running
    await running.stop()


async def test_the_server_dies_with_a_parent_that_is_killed(toy_gguf):
    script = (
        "import asyncio, sys\nfrom verdict_court.models.embedded.engine import start\n"
        "async def main():\n running = await start(sys.argv[1], id)\n print(running.name, flush=True)\n"
        " await asyncio.sleep(60)\nasyncio.run(main())"
    )
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, toy_gguf.name, cwd=toy_gguf.parent, stdout=asyncio.subprocess.PIPE
    )
    assert Path((await parent.stdout.readline()).decode().strip()) == toy_gguf
    [child] = psutil.Process(parent.pid).children()
    parent.kill()
    await parent.wait()
    _, alive = psutil.wait_procs([child], timeout=5)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []


def test_conversion_interleaves_the_halves_of_each_head(toy_gguf):
    [query] = [t for t in gguf.GGUFReader(toy_gguf).tensors if t.name == "blk.0.attn_q.weight"]
    rows = gguf.dequantize(query.data, query.tensor_type)[:, 0].round().tolist()
    assert rows[:4] == [0, 16, 1, 17]
    assert rows[32:36] == [32, 48, 33, 49]


def test_a_whole_four_bit_file_is_preferred():
    files = ["a-F16.gguf", "mmproj-Q4_K_M.gguf", "a-Q4_K_M-00001-of-00002.gguf", "a-Q4_0.gguf", "a-Q8_0.gguf"]
    assert choose_gguf(files) == "a-Q4_0.gguf"
    assert choose_gguf(["README.md"]) is None
