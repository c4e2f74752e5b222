"""Linear layers in eight-bit arithmetic, for x86 processors.

torch's dynamic quantisation gives a whole batch one scale. A score would then depend on
the other sentences, and a few outlying channels would drown the rest. Here each token
has its own scale, and channels are evened out first, after Xiao et al. 2023, "SmoothQuant".
"""

import platform
from collections.abc import Callable

import torch
from torch import nn

# Without VNNI instructions, a sum of two products must fit in 16 bits.
WEIGHT_LEVELS, INPUT_LEVELS, INPUT_ZERO = 64, 127, 128


def is_supported() -> bool:
    """Whether this machine has the x86 kernels that `Int8Linear` needs."""
    return (
        platform.machine().lower() in ("x86_64", "amd64") and torch.backends.mkldnn.is_available()
    )


class Int8Linear(nn.Module):
    """Stands in for `linear`. `sample` holds typical inputs, one per row."""

    def __init__(self, linear: nn.Linear, sample: torch.Tensor) -> None:
        super().__init__()
        spread = sample.std(0)
        spread = (spread / spread.median()).clamp(min=1).sqrt()
        # Inputs are centred and evened out. The bias and the weights make up for it.
        self.gain, self.offset = 1 / spread, -sample.mean(0) / spread
        self.bias = linear(sample.mean(0))
        weight = linear.weight * spread
        self.scales = weight.abs().amax(1).clamp(min=1e-9) / WEIGHT_LEVELS
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        levels = (weight / self.scales[:, None]).round().to(torch.int8)
        self.packed = torch.ops.onednn.qlinear_prepack(levels, [512, linear.in_features])

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        """Round each token's state to eight bits on its own scale, and apply the layer."""
        rows = torch.addcmul(self.offset, states.flatten(0, -2), self.gain)
        step = torch.maximum(rows.amax(1), -rows.amin(1)).clamp(min=1e-9)[:, None] / INPUT_LEVELS
        levels = rows.mul_(1 / step).add_(INPUT_ZERO + 0.5).to(torch.uint8)
        # The levels are multiplied as they are, and each row's step is applied afterwards.
        inputs = (levels, 1.0, INPUT_ZERO)  # values, scale, zero point
        weights = (self.packed, self.scales, self.zeros, None)  # the same, and no bias
        output = (1.0, 0, torch.float32)  # scale, zero point, type
        no_activation: tuple[str, list[float], str] = ("none", [], "")
        product = torch.ops.onednn.qlinear_pointwise(*inputs, *weights, *output, *no_activation)
        return torch.addcmul(self.bias, product, step, out=product).unflatten(0, states.shape[:-1])


@torch.no_grad()
def quantise(layers: nn.Module, run_sample: Callable[[], object]) -> None:
    """Replace each linear layer. `run_sample` must pass some typical text through them."""
    samples: dict[nn.Module, list[torch.Tensor]] = {}
    linears = {name: m for name, m in layers.named_modules() if isinstance(m, nn.Linear)}

    def record(module: nn.Module, inputs: tuple[torch.Tensor]) -> None:
        samples.setdefault(module, []).append(inputs[0].flatten(0, -2))

    hooks = [linear.register_forward_pre_hook(record) for linear in linears.values()]
    run_sample()
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        layers.set_submodule(name, Int8Linear(linear, torch.cat(samples.pop(linear))))
