"""Whisper's published weights in CTranslate2's format. Its own converter would need torch and transformers."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

SECONDS_PER_TIMESTAMP = 0.02


def convert(original: Path, target: Path) -> Path:
    config, generation = (
        json.loads((original / f"{name}.json").read_bytes()) for name in ("config", "generation_config")
    )
    spec = WhisperSpec(
        *(config[f"{side}_{n}"] for side in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )
    weights = _Weights(load_file(original / "model.safetensors"))
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    spec.register_vocabulary(_tokens(original, config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    for file in (*original.glob("tokenizer.json"), *original.glob("preprocessor_config.json")):
        shutil.copyfile(file, target / file.name)
    return target


def _tokens(original: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(original / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    return tokens + [f"<|{step * SECONDS_PER_TIMESTAMP:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    """Each is handed over once, so that memory holds one copy."""

    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = tensors

    def fill_encoder(self, spec: Any) -> None:
        self._linear(spec.conv1, "encoder.conv1")
        self._linear(spec.conv2, "encoder.conv2")
        self._stack(spec, "encoder")

    def fill_decoder(self, spec: Any) -> None:
        spec.embeddings.weight = spec.projection.weight = self._take("decoder.embed_tokens.weight")
        self._stack(spec, "decoder")
        for number, layer in enumerate(spec.layer):
            at = f"decoder.layers.{number}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{at}_layer_norm")
            self._linear(layer.attention.linear[0], f"{at}.q_proj")
            self._linear(layer.attention.linear[1], f"{at}.k_proj", f"{at}.v_proj")
            self._linear(layer.attention.linear[2], f"{at}.out_proj")

    def _stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self._take(f"{side}.embed_positions.weight")
        self._norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            at = f"{side}.layers.{number}"
            self._norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            self._linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{at}.fc1")
            self._linear(layer.ffn.linear_1, f"{at}.fc2")

    def _linear(self, spec: Any, *names: str) -> None:
        """Several are fused into one. Whisper's key projections have no bias."""
        parts = [self._take(f"{name}.weight") for name in names]
        biases = [
            numpy.zeros(len(part), part.dtype) if name.endswith("k_proj") else self._take(f"{name}.bias")
            for name, part in zip(names, parts, strict=True)
        ]
        spec.weight, spec.bias = numpy.concatenate(parts), numpy.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._take(f"{name}.weight"), self._take(f"{name}.bias")

    def _take(self, name: str) -> Any:
        return self._tensors.pop(f"model.{name}").astype(numpy.float32, copy=False)
