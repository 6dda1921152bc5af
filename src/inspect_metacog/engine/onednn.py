"""Faster bfloat16 matrix products on a CPU.

It relies on private API: PyTorch's oneDNN ops, and reading a layer's code.
tests/engine/test_onednn.py fails when either changes.
"""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from transformers.activations import SiLUActivation


def cpu_has_fast_bfloat16() -> bool:
    features = torch.cpu.get_capabilities()
    return torch.backends.mkldnn.is_available() and any(  # type: ignore[no-untyped-call]
        features.get(name) for name in ("avx512_bf16", "amx_bf16")
    )


def prepack_linear_layers(model: Any) -> None:
    """Lay bfloat16 weights out for oneDNN once, where PyTorch would do it on every call."""
    if model.device.type != "cpu" or not cpu_has_fast_bfloat16():
        return
    packed = {
        module: _PrepackedLinear(module)
        for module in model.modules()
        if type(module) is nn.Linear and module.weight.dtype == torch.bfloat16
    }
    for module in model.modules():
        if module in packed:
            module.forward = packed[module]
        elif _is_plain_swiglu(module) and module.gate_proj in packed and module.up_proj in packed:
            gate, up = packed[module.gate_proj], packed[module.up_proj]
            module.forward = partial(_swiglu, gate, up, module.down_proj)


class _PrepackedLinear:
    def __init__(self, linear: nn.Linear) -> None:
        self._weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight, 64)
        self._bias = linear.bias

    def __call__(self, inputs: Tensor, activation: str = "none") -> Any:
        linear = torch.ops.mkldnn._linear_pointwise.default
        return linear(inputs, self._weight, self._bias, activation, [], "")

    def times(self, inputs: Tensor, factor: Tensor) -> Any:
        linear = torch.ops.mkldnn._linear_pointwise.binary
        return linear(inputs, factor, self._weight, self._bias, "mul")


def _is_plain_swiglu(module: nn.Module) -> bool:
    """Whether its code is `down_proj(silu(gate_proj(x)) * up_proj(x))`, with no scale or clamp."""
    names = getattr(getattr(type(module).forward, "__code__", None), "co_names", ())
    return names == ("down_proj", "act_fn", "gate_proj", "up_proj") and isinstance(
        module.act_fn, nn.SiLU | SiLUActivation
    )


def _swiglu(gate: _PrepackedLinear, up: _PrepackedLinear, down: nn.Module, inputs: Tensor) -> Any:
    """The activation and the product happen inside the matrix kernels."""
    return down(up.times(inputs, gate(inputs, "swish")))
