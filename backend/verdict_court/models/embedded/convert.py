"""Safetensors of the Llama family into a quantised GGUF file, a slice at a time."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quant
from numpy.typing import NDArray

from verdict_court.record.errors import WITH_ANOTHER_MODEL, Mistrial

STORED_AS = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}
ROWS_AT_ONCE = 2048


@dataclass(frozen=True)
class Family:
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str
    quant: Quant


# A wrong pre-tokenizer gives nonsense and no error, so the vocabulary must be a known one too.
FAMILIES = {
    ("llama", 49152): Family(gguf.MODEL_ARCH.LLAMA, "smollm", Quant.Q8_0),
    # Four bits write up to half as fast again, which a model of this size needs and can bear.
    ("smollm3", 128256): Family(gguf.MODEL_ARCH.SMOLLM3, "llama-bpe", Quant.Q4_0),
}


@dataclass(frozen=True)
class Tensor:
    name: str
    file: Path
    offset: int
    dtype: str
    shape: tuple[int, ...]

    def quant(self, family: Family) -> Quant:
        # The embeddings also choose each token, so they keep eight bits.
        return Quant.F32 if len(self.shape) == 1 else Quant.Q8_0 if "embed" in self.name else family.quant

    def rows(self, start: int, stop: int) -> NDArray[np.float32]:
        stored = np.dtype(STORED_AS[self.dtype])
        width = math.prod(self.shape[1:])
        count = (min(stop, self.shape[0]) - start) * width
        values = np.fromfile(self.file, stored, count, offset=self.offset + start * width * stored.itemsize)
        if self.dtype == "BF16":
            values = (values.astype(np.uint32) << 16).view(np.float32)
        return values.astype(np.float32, copy=False).reshape(-1, *self.shape[1:])


def family_of(config: dict[str, Any], repo: str) -> Family:
    family = FAMILIES.get((config.get("model_type", ""), config.get("vocab_size", 0)))
    if family is None or config.get("rope_scaling"):
        raise Mistrial(
            "configuration",
            f"{repo} has no GGUF file, and only SmolLM2 and SmolLM3 weights can be converted.",
            f"Name a GGUF repository of this model, or the path of a .gguf file, {WITH_ANOTHER_MODEL}.",
        )
    return family


def convert(folder: Path, target: Path, repo: str, on_progress: Callable[[int, int], None]) -> None:
    config = _read_json(folder / "config.json")
    family = family_of(config, repo)
    tensors = [tensor for file in sorted(folder.glob("*.safetensors")) for tensor in _tensors_in(file)]
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[family.architecture])
    writer.add_name(repo)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{family.quant.name}"])
    _describe_network(writer, config)
    _describe_vocabulary(writer, folder, config, family)
    total = done = 0
    for tensor in tensors:
        name = names.get_name(tensor.name, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"unknown tensor {tensor.name}")
        size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, tensor.quant(family)))
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, tensor.quant(family))
        total += size
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for tensor in tensors:
        data = _quantized(tensor, tensor.quant(family), config)
        writer.write_tensor_data(data)
        done += data.nbytes
        on_progress(done, total)
    writer.close()


def _read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())


def _tensors_in(file: Path) -> Iterator[Tensor]:
    # The safetensors library cannot hand BF16 to numpy.
    with file.open("rb") as stream:
        length = int.from_bytes(stream.read(8), "little")
        header = json.loads(stream.read(min(length, file.stat().st_size)))
    header.pop("__metadata__", None)
    for name, entry in header.items():
        yield Tensor(name, file, 8 + length + entry["data_offsets"][0], entry["dtype"], tuple(entry["shape"]))


def _quantized(tensor: Tensor, quant: Quant, config: dict[str, Any]) -> NDArray[Any]:
    data = np.concatenate(
        [
            gguf.quantize(tensor.rows(start, start + ROWS_AT_ONCE), quant)
            for start in range(0, tensor.shape[0], ROWS_AT_ONCE)
        ]
    )
    if tensor.name.endswith(("q_proj.weight", "k_proj.weight")):
        # llama.cpp rotates neighbouring rows of a head, where transformers rotates its two halves.
        half_head = config["hidden_size"] // config["num_attention_heads"] // 2
        return data.reshape(-1, 2, half_head, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
    return data


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_vocabulary(
    writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], family: Family
) -> None:
    tokenizer = _read_json(folder / "tokenizer.json")
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for text, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(family.pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = folder / "chat_template.jinja"
    writer.add_chat_template(
        template.read_text(encoding="utf-8")
        if template.exists()
        else _read_json(folder / "tokenizer_config.json")["chat_template"]
    )
