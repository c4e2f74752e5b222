"""Texts as the mean token states of a spacy-transformers model, in batches of like length."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from spacy_transformers import TransformerModel
from spacy_transformers.data_classes import FullTransformerBatch, HFObjects
from thinc.api import get_torch_default_device
from transformers import AutoModel, AutoTokenizer
from transformers.utils import ModelOutput, logging

from ..errors import SentiArtError
from . import int8
from .windows import WINDOWS, WindowedDoc, get_windows, windowed_docs

# The default encoders' commits on the hub, where a later upload would change every score.
REVISIONS = {
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2": (
        "4328cf26390c98c5e3c738b4460a05b95f4911f5"
    ),
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
}
# Word pieces to a padded batch. In int8 a batch only keeps the threads busy.
BATCH_PIECES = {"cpu": 768, "cuda": 16_384, "int8": 8192}
# How much wider a batch's widest Doc may be than its narrowest. Padding is free in int8.
MAX_PADDING = {"cpu": 1.2, "cuda": 1.2, "int8": math.inf}


def empty_transformer(name: str) -> Any:
    """spacy-transformers' model, with no weights yet."""
    return TransformerModel(name, get_windows)


def load_weights(
    model: TransformerModel, layers: int | None = None, revision: str | None = None
) -> None:
    """Fill an empty model from the encoder that it names. See `load_transformer`.

    The model's `initialize` would take the tokenizer of a revision, but the newest weights.
    """
    name = model.attrs["name"]
    revision = revision or REVISIONS.get(name, "main")
    settings: dict[str, Any] = {"num_hidden_layers": layers} if layers else {}
    verbosity = logging.get_verbosity()
    # It would list each weight of the layers that are left out.
    logging.set_verbosity_error()
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        network = AutoModel.from_pretrained(name, revision=revision, return_dict=True, **settings)
    except (OSError, ValueError) as error:
        raise SentiArtError(
            f"Cannot load the encoder {name!r}. It must be a folder, or a model on the Hugging "
            f"Face hub that can be reached from here. {error}"
        ) from error
    finally:
        logging.set_verbosity(verbosity)
    vocab_file = getattr(tokenizer, "vocab_file", None)
    vocab = Path(vocab_file).read_bytes() if vocab_file else None
    network.to(get_torch_default_device())
    model.attrs["set_transformer"](model, HFObjects(tokenizer, network, vocab))


def load_transformer(
    name: str, layers: int | None, revision: str | None = None
) -> TransformerModel:
    """Load a pretrained encoder.

    Args:
        name: A model on the Hugging Face hub, or a folder.
        layers: How many of its first layers to keep, or None for all.
        revision: A commit on the hub. By default the one in REVISIONS, or else the newest.
    """
    model = empty_transformer(name)
    load_weights(model, layers, revision)
    return model


def signature(model: TransformerModel) -> list[float]:
    """A few numbers that tell one encoder's weights from another's."""
    linears = [m for m in model.transformer.modules() if isinstance(m, torch.nn.Linear)]
    # Each layer has six, so this is one from every other layer.
    # The last is the pooler, which may be untrained.
    sampled = linears[:-1:12]
    return [round(linear.weight.detach().float().norm().item(), 2) for linear in sampled]


@torch.no_grad()
def adapt(model: TransformerModel, adapters: Mapping[str, np.ndarray]) -> TransformerModel:
    """Add low-rank changes to the weights. `adapters` is as in `Heads`."""
    for name in {key.rpartition(".")[0] for key in adapters}:
        weight = model.transformer.get_submodule(name).weight
        up, down = (weight.new_tensor(adapters[f"{name}.{factor}"]) for factor in ("up", "down"))
        weight += up @ down
    return model


def _batches(docs: Iterable[WindowedDoc], backend: str) -> Iterator[list[WindowedDoc]]:
    """Docs of like width. `backend` is a key of BATCH_PIECES."""
    batch: list[WindowedDoc] = []
    rows = 0
    for windowed in sorted(docs, key=attrgetter("width")):
        new_rows = len(windowed.doc.spans[WINDOWS])
        is_full = (rows + new_rows) * windowed.width > BATCH_PIECES[backend]
        if batch and (is_full or windowed.width > MAX_PADDING[backend] * batch[0].width):
            yield batch
            batch, rows = [], 0
        batch.append(windowed)
        rows += new_rows
    if batch:
        yield batch


def _in_int8(model: TransformerModel) -> TransformerModel:
    """A model like this one, whose network is run by ONNX Runtime."""
    network = int8.Int8Network(model.transformer, model.tokenizer)
    quantised = empty_transformer(model.attrs["name"])
    quantised.attrs["set_transformer"](quantised, HFObjects(model.tokenizer, network, None))
    return quantised


@contextmanager
def _dropout(network: torch.nn.Module, rate: float | None) -> Iterator[None]:
    """Use this rate, or for None the network's. Also undoes thinc's switch to training mode."""
    was_training = network.training
    rates = {m: m.p for m in network.modules() if isinstance(m, torch.nn.Dropout)}
    if rate is not None:
        for module in rates:
            module.p = rate
    try:
        yield
    finally:
        network.train(was_training)
        for module, earlier in rates.items():
            module.p = earlier


class _Reading(NamedTuple):
    """One pass through the model. Its tensors have a row per window."""

    output: FullTransformerBatch
    backprop: Callable[[FullTransformerBatch], object]
    text_indices: torch.Tensor
    mask: torch.Tensor
    """1 for a word piece and 0 for padding, shaped to multiply the states."""


class Encoder:
    """Turns texts into vectors: the mean state of all their word pieces, special ones included.

    Args:
        model: A loaded transformer, from `load_transformer` or `empty_transformer`.
        precision: "int8", "float32", or "auto" for the quickest on this machine.
        own_pooling: Use the encoder's pooling layer, if it was trained with one, as LaBSE was.
    """

    def __init__(
        self, model: TransformerModel, precision: str = "auto", *, own_pooling: bool = False
    ) -> None:
        self.own_pooling = own_pooling
        self.device = "cuda" if torch.cuda.is_available() and precision != "int8" else "cpu"
        if precision == "auto":
            precision = "int8" if self.device == "cpu" and int8.is_quicker() else "float32"
        self.precision = precision
        model.transformer.eval().to(self.device, torch.float32)
        self.model = _in_int8(model) if precision == "int8" else model
        self.tokenizer: Any = self.model.tokenizer
        self.network: Any = self.model.transformer.eval()
        # thinc turns dropout on after each pass, which would spoil another thread's pass.
        self._lock = threading.Lock()

    def _read(self, texts: Sequence[str], is_train: bool) -> Iterator[_Reading]:
        backend = "int8" if self.precision == "int8" else self.device
        for batch in _batches(windowed_docs(texts, self.tokenizer), backend):
            output, backprop = self.model([windowed.doc for windowed in batch], is_train)
            windows = list(map(len, output.spans))
            text_indices = np.repeat([windowed.text_index for windowed in batch], windows)
            yield _Reading(
                output,
                backprop,
                torch.as_tensor(text_indices, device=self.device),
                torch.as_tensor(output.wordpieces.attention_mask[..., None], device=self.device),
            )

    def _means(
        self, readings: Iterable[_Reading], text_count: int
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Each text's mean state, and its number of word pieces."""
        sums = torch.zeros(text_count, self.network.config.hidden_size, device=self.device)
        counts = torch.zeros(text_count, 1, device=self.device)
        for reading in readings:
            states = reading.output.model_output["last_hidden_state"]
            if self.own_pooling:
                states = self.network.pooler(states)[:, None]
            sums.index_add_(0, reading.text_indices, (states.float() * reading.mask).sum(1))
            counts.index_add_(0, reading.text_indices, reading.mask.sum(1))
        return sums / counts, counts

    def pool(self, texts: Sequence[str]) -> torch.Tensor:
        """One row per text, for torch's optimizers.

        While gradients are on it has a graph, and dropout if `network` is in training mode.
        """
        with self._lock, _dropout(self.network, None if self.network.training else 0.0):
            return self._means(self._read(texts, torch.is_grad_enabled()), len(texts))[0]

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One vector per text, without gradients."""
        with torch.inference_mode():
            return self.pool(texts).cpu().numpy()

    def begin_update(
        self, texts: Sequence[str], dropout: float
    ) -> tuple[np.ndarray, Callable[[np.ndarray], None]]:
        """One vector per text, and a callback that takes their gradient, as in thinc."""
        if self.own_pooling or self.precision == "int8":
            raise ValueError("Only mean pooling in float32 can be trained in this way.")
        with self._lock, _dropout(self.network, dropout):
            readings = list(self._read(texts, is_train=True))
        with torch.no_grad():
            vectors, counts = self._means(readings, len(texts))

        def backprop(d_vectors: np.ndarray) -> None:
            d_pieces = vectors.new_tensor(d_vectors) / counts
            for reading in readings:
                d_states = d_pieces[reading.text_indices, None] * reading.mask
                d_output = ModelOutput(last_hidden_state=d_states)
                reading.backprop(replace(reading.output, model_output=d_output))

        return vectors.cpu().numpy(), backprop
