"""Sentence embeddings from an ONNX model in a local folder."""

import os
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from core.errors import FenfuError

MODEL_FILES = ("model.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx")
MOST_TOKENS = 128


class Embedder:
    """The folder is checked at once, and the model is loaded when it is first needed."""

    def __init__(self, folder: Path) -> None:
        if not all(map(find_spec, ("onnxruntime", "tokenizers"))):
            raise FenfuError("FENFU_EMBEDDING_MODEL needs Fenfu's `semantic` extra: pip install 'fenfu[semantic]'.")
        model = next((folder / name for name in MODEL_FILES if (folder / name).is_file()), None)
        if model is None or not (folder / "tokenizer.json").is_file():
            raise FenfuError(
                f"FENFU_EMBEDDING_MODEL: {folder} must hold tokenizer.json and {' or '.join(MODEL_FILES)}."
            )
        self._files = str(folder / "tokenizer.json"), str(model)
        self._vector = lru_cache(maxsize=2000)(self._embed)

    def cosine(self, first: str, second: str) -> float:
        """A model that knows only English finds all Chinese alike, so text that it cannot read is like nothing."""
        vectors = self._vector(first), self._vector(second)
        return 0 if any(vector is None for vector in vectors) else float(vectors[0] @ vectors[1])

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        import tokenizers

        tokenizer, options = tokenizers.Tokenizer.from_file(self._files[0]), onnxruntime.SessionOptions()
        tokenizer.no_padding()
        tokenizer.enable_truncation(MOST_TOKENS)
        options.intra_op_num_threads = 1
        return tokenizer, onnxruntime.InferenceSession(self._files[1], options)

    def _embed(self, text: str) -> Any:
        import numpy

        tokenizer, session = self._loaded
        encoded = tokenizer.encode(text)
        if "[UNK]" in encoded.tokens:
            return None
        inputs = {"attention_mask": encoded.attention_mask, "token_type_ids": encoded.type_ids}
        feed = {i.name: numpy.array([inputs.get(i.name, encoded.ids)], numpy.int64) for i in session.get_inputs()}
        output = session.run(None, feed)[0][0]
        vector = output.mean(axis=0) if output.ndim == 2 else output
        return vector / numpy.linalg.norm(vector)
