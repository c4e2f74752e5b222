"""An encoder in eight-bit arithmetic, run by ONNX Runtime.

1. The inputs of each linear layer are centred and evened out, since a few outlying channels
   would drown the rest (after Xiao et al. 2023, "SmoothQuant"). A channel that varies nine
   times as much as most is divided by three, and its weights are tripled.
2. The network is exported to ONNX, without its large table of word pieces.
3. ONNX Runtime's dynamic quantisation rounds the weights, with a scale for each output.
4. The inputs of one call share a scale. Each window therefore gets a call to itself, and a
   score never depends on its batch.
"""

import copy
import hashlib
import logging
import os
import platform
import warnings
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import nn
from transformers.utils import ModelOutput

from ..errors import SentiArtError, needs_extra
from .graph_cache import cached_graph

# Part of the digest of a cached graph. Raise it when the conversion changes.
CONVERSION_VERSION = 1
# Shows what the inputs of the linear layers are like.
SAMPLE = (
    "She opened the letter, and her hands shook. “We are saved!” he cried, laughing.",
    "It was a cold, grey morning in 1847; nobody had come to the funeral. Why should they?",
    "Der König war zornig, aber die Kinder tanzten fröhlich im Garten.",
    "Elle n'avait jamais eu si peur, et pourtant elle l'aimait encore.",
    "Het oude huis stond stil en verlaten aan de rivier.",
    "bread",
    "wonderful",
)


def is_quicker() -> bool:
    """Whether int8 is known to beat float32 on this kind of processor."""
    return platform.machine().lower() in ("x86_64", "amd64")


def _import_runtime() -> ModuleType:
    """ONNX Runtime reports its use to Microsoft, unless told not to before it is imported."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    with needs_extra("transformers"):
        import onnxruntime

    return onnxruntime


class _EvenedLinear(nn.Module):
    """Computes what `linear` does, from evened inputs. `sample` has a typical input per row."""

    def __init__(self, linear: nn.Linear, sample: torch.Tensor) -> None:
        super().__init__()
        spread = sample.std(0)
        spread = (spread / spread.median().clamp(min=1e-9)).clamp(min=1).sqrt()
        self.centre, self.gain = nn.Buffer(sample.mean(0)), nn.Buffer(1 / spread)
        self.weight = nn.Buffer((linear.weight * spread).T.contiguous())
        self.bias = nn.Buffer(linear(self.centre))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        return ((states - self.centre) * self.gain) @ self.weight + self.bias


def _even_out(network: nn.Module, sample: list[torch.Tensor]) -> None:
    """Replace the linear layers in the network's stack. `sample` holds embedded texts."""
    stack = next(m for m in network.modules() if isinstance(m, nn.ModuleList))
    linears = {name: m for name, m in stack.named_modules() if isinstance(m, nn.Linear)}
    seen: dict[nn.Module, list[torch.Tensor]] = defaultdict(list)

    def record(module: nn.Module, inputs: tuple[torch.Tensor]) -> None:
        seen[module].append(inputs[0].flatten(0, -2))

    hooks = [linear.register_forward_pre_hook(record) for linear in linears.values()]
    for embedded in sample:
        network(inputs_embeds=embedded)
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        stack.set_submodule(name, _EvenedLinear(linear, torch.cat(seen[linear])))


class _WindowReader(nn.Module):
    """What is exported: from one embedded window to its states."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, embedded: torch.Tensor) -> torch.Tensor:
        return self.network(inputs_embeds=embedded).last_hidden_state


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter and the quantiser give advice that is meant for programmers."""
    root, handler = logging.getLogger(), logging.NullHandler()
    disabled = root.manager.disable
    # Without a handler, the quantiser's first message would set up the program's logging.
    root.addHandler(handler)
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(disabled)
        root.removeHandler(handler)


def _convert(network: Any, sample: list[torch.Tensor]) -> bytes:
    """The network as a quantised ONNX graph. The network itself stays as it is."""
    with needs_extra("transformers"):
        import onnxscript  # noqa: F401 (torch's exporter needs it)
        from onnxruntime.quantization import quantize_dynamic

    table = network.get_input_embeddings().weight
    network = copy.deepcopy(network, {id(table): nn.Parameter(table[:1].clone())})
    _even_out(network, sample)
    with TemporaryDirectory() as scratch, _quietly():
        exact, rounded = Path(scratch, "float32.onnx"), Path(scratch, "int8.onnx")
        try:
            torch.onnx.export(
                _WindowReader(network).eval(),
                (sample[0],),
                exact,
                input_names=["embedded"],
                dynamic_shapes=[{1: torch.export.Dim.DYNAMIC}],
                dynamo=True,
                verbose=False,
            )
        except torch.onnx.OnnxExporterError as error:
            raise SentiArtError(
                'This encoder cannot be converted to int8. Use precision "float32".'
            ) from error
        # Without VNNI instructions, a sum of two products must fit in 16 bits.
        quantize_dynamic(exact, rounded, ["MatMul"], per_channel=True, reduce_range=True)
        return rounded.read_bytes()


def _digest(network: Any, sample: list[torch.Tensor], runtime_version: str) -> str:
    """Names all that decides the graph. The table of word pieces does so through `sample`."""
    recipe = (CONVERSION_VERSION, runtime_version, network.config.to_json_string())
    digest = hashlib.sha256(repr(recipe).encode())
    table = network.get_input_embeddings().weight
    # The pooler is not in the graph, and is random where the checkpoint has none.
    weights = [
        weight
        for name, weight in network.named_parameters()
        if weight is not table and not name.startswith("pooler.")
    ]
    for tensor in (*weights, *sample):
        digest.update(tensor.detach().contiguous().numpy().data)
    return digest.hexdigest()[:32]


class Int8Network(nn.Module):
    """Stands in for a Hugging Face `network` in float32, on the CPU. It cannot be trained."""

    device = torch.device("cpu")

    @torch.no_grad()
    def __init__(self, network: Any, tokenizer: Any) -> None:
        super().__init__()
        onnxruntime = _import_runtime()
        self.config, self.table = network.config, network.get_input_embeddings()
        self.pooler = getattr(network, "pooler", None)
        sample = [self.table(torch.tensor([tokenizer(text)["input_ids"]])) for text in SAMPLE]
        digest = _digest(network, sample, onnxruntime.__version__)
        graph = cached_graph(digest, lambda: _convert(network, sample))
        options = onnxruntime.SessionOptions()
        # The threads go to whole windows instead.
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def _read(self, window: np.ndarray) -> np.ndarray:
        (states,) = self.session.run(None, {"embedded": window[None]})
        return states[0]

    def forward(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, **_: Any
    ) -> ModelOutput:
        """Read each window without its padding, in as many threads as torch may use."""
        embedded, mask = self.table(input_ids).detach(), attention_mask.bool()
        windows = [row[kept].numpy() for row, kept in zip(embedded, mask, strict=True)]
        with ThreadPoolExecutor(torch.get_num_threads()) as threads:
            states = list(threads.map(self._read, windows))
        padded = np.zeros((*mask.shape, self.config.hidden_size), np.float32)
        padded[mask.numpy()] = np.concatenate(states)
        return ModelOutput(last_hidden_state=torch.from_numpy(padded))
