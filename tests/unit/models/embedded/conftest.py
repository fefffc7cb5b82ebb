"""A Hugging Face on loopback, serving a one-layer model with random weights that llama.cpp really runs."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

WIDTH, VOCABULARY = 64, 49152


def toy_files():
    shapes = {"model.embed_tokens.weight": (VOCABULARY, WIDTH), "model.norm.weight": (WIDTH,)}
    for name in ("input_layernorm", "post_attention_layernorm"):
        shapes[f"model.layers.0.{name}.weight"] = (WIDTH,)
    for name in [*(f"self_attn.{x}" for x in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"]:
        shapes[f"model.layers.0.{name}_proj.weight"] = (WIDTH, WIDTH)
    header, data, random = {}, b"", np.random.default_rng(0)
    for name, shape in shapes.items():
        values = random.normal(size=shape).astype(np.float32)
        if "q_proj" in name:
            values[:] = np.arange(WIDTH)[:, None]
        stored = (values.view(np.uint32) >> 16).astype("<u2").tobytes()
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": [len(data), len(data) + len(stored)]}
        data += stored
    encoded = json.dumps(header).encode()
    config = {
        "model_type": "llama",
        "vocab_size": VOCABULARY,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "num_key_value_heads": 2,
        "max_position_embeddings": 2048,
        "rms_norm_eps": 1e-5,
        "rope_theta": 10000,
        "bos_token_id": 0,
        "eos_token_id": 0,
    }
    letters = [*map(chr, range(33, 127)), "Ġ", "Ċ"]
    words = ["<|im_end|>", *letters, "ab"]
    words += [f"w{number}" for number in range(VOCABULARY - len(words))]
    tokenizer = {
        "model": {"vocab": {word: number for number, word in enumerate(words)}, "merges": [["a", "b"]]},
        "added_tokens": [{"id": 0, "content": "<|im_end|>", "special": True}],
    }
    template = "{% for message in messages %}{{ message['content'] }}{% endfor %}"
    return {
        "model.safetensors": len(encoded).to_bytes(8, "little") + encoded + data,
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": json.dumps({"chat_template": template}).encode(),
    }


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.asked.append(f"{self.command} {path}")
        repo, _, name = path.removeprefix("/api/models")[1:].partition("/resolve/main/")
        files = self.server.repos.get(repo, {})
        listing = {"id": repo, "siblings": [{"rfilename": file} for file in files]}
        body = files.get(name) if name else files and json.dumps(listing).encode()
        self.send_response(200 if body else 404)
        body = body or b""
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha1(body).hexdigest())
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def toy():
    return toy_files()


@pytest.fixture
def models_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VERDICT_MODELS_DIR", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def hub(toy, models_folder, tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.repos, server.asked = {"test/toy": toy}, []
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "huggingface"))
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()
