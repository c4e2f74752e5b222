"""Texts as the mean token states of a transformer, in batches of like length."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from spacy_transformers import TransformerModel
from spacy_transformers.data_classes import HFObjects
from spacy_transformers.span_getters import get_doc_spans
from thinc.api import get_torch_default_device
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from ..errors import SentiArtError
from . import int8

# The default encoders' commits on the hub, where a later upload would change every score.
REVISIONS = {
    "sentence-transformers/paraphrase-multilingual-mpnet-base-v2": (
        "4328cf26390c98c5e3c738b4460a05b95f4911f5"
    ),
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
}
WINDOW_TOKENS = 128
BATCH_TOKENS = {"cpu": 768, "cuda": 16_384}
# How much longer a batch's longest window may be than its shortest.
MAX_PADDING = 1.2
# Shows the int8 layers what their inputs are like.
SAMPLE = (
    "She opened the letter, and her hands shook. “We are saved!” he cried, laughing.",
    "It was a cold, grey morning in 1847; nobody had come to the funeral. Why should they?",
    "Der König war zornig, aber die Kinder tanzten fröhlich im Garten.",
    "Elle n'avait jamais eu si peur, et pourtant elle l'aimait encore.",
    "Het oude huis stond stil en verlaten aan de rivier.",
    "bread",
    "wonderful",
)


def empty_transformer(name: str) -> Any:
    """spacy-transformers' model, with no weights yet."""
    return TransformerModel(name, get_doc_spans)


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


def _batches(lengths: np.ndarray, budget: int) -> Iterator[list[int]]:
    """Indices of windows of like length, with at most `budget` tokens to a padded batch."""
    batch: list[int] = []
    for i in np.argsort(lengths, kind="stable").tolist():
        is_full = (len(batch) + 1) * lengths[i] > budget
        if batch and (is_full or lengths[i] > MAX_PADDING * lengths[batch[0]]):
            yield batch
            batch = []
        batch.append(i)
    if batch:
        yield batch


class Encoder:
    """Turns texts into vectors.

    Args:
        model: A loaded transformer. It is taken over: int8 changes it for good.
        precision: "int8", "float32", or "auto" for the quickest on this machine.
        own_pooling: Use the encoder's pooling layer, if it was trained with one, as LaBSE was.
    """

    def __init__(
        self, model: TransformerModel, precision: str = "auto", *, own_pooling: bool = False
    ) -> None:
        self.own_pooling = own_pooling
        self.tokenizer: Any = model.tokenizer
        self.network: Any = model.transformer.eval()
        self.device = "cuda" if torch.cuda.is_available() and precision != "int8" else "cpu"
        if precision == "auto":
            precision = "int8" if self.device == "cpu" and int8.is_supported() else "float32"
        self.precision = precision
        self.network.to(self.device, torch.float32)
        if precision == "int8":
            if not int8.is_supported():
                raise SentiArtError('int8 needs an x86 processor. Use precision "float32".')
            stacks = (m for m in self.network.modules() if isinstance(m, torch.nn.ModuleList))
            int8.quantise(next(stacks), lambda: [self.pool([text]) for text in SAMPLE])

    def pool(self, texts: Sequence[str]) -> torch.Tensor:
        """One row per text. A long text is read in windows, so that none of it is lost."""
        windows = self.tokenizer(
            list(texts), truncation=True, max_length=WINDOW_TOKENS, return_overflowing_tokens=True
        )
        ids = windows["input_ids"]
        lengths = np.array(list(map(len, ids)))
        text_of = torch.tensor(windows["overflow_to_sample_mapping"], device=self.device)
        sums = torch.zeros(len(texts), self.network.config.hidden_size, device=self.device)
        for batch in _batches(lengths, BATCH_TOKENS[self.device]):
            padded = torch.nn.utils.rnn.pad_sequence(
                [torch.tensor(ids[i]) for i in batch],
                batch_first=True,
                padding_value=self.tokenizer.pad_token_id,
            ).to(self.device)
            mask = torch.tensor(np.arange(padded.shape[1]) < lengths[batch, None]).to(self.device)
            output = self.network(input_ids=padded, attention_mask=mask)
            states = output.pooler_output[:, None] if self.own_pooling else output.last_hidden_state
            sums.index_add_(0, text_of[batch], (states.float() * mask[..., None]).sum(1))
        return sums / sums.new_tensor(np.bincount(text_of.cpu(), lengths))[:, None]

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One vector per text, without gradients."""
        with torch.inference_mode():
            return self.pool(texts).cpu().numpy()
