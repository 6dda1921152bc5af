"""Batched generation with token probabilities, on transformers' own model code.

`engine` takes requests, each of which becomes a `sequence`. At every step the `scheduler` chooses
what to prefill and decode, the `model_runner` makes one forward pass over the `kv_cache`, and the
`sampler` picks the next tokens. docs/engine.md is the manual.
"""

import os

# By default OpenMP threads spin for milliseconds, taking cores from Inspect's own thread.
# OpenMP reads this once, as torch loads it, so the environment is put back afterwards.
if not {"OMP_WAIT_POLICY", "GOMP_SPINCOUNT"} & os.environ.keys():
    os.environ["GOMP_SPINCOUNT"] = "60000"
    try:
        import torch  # noqa: F401
    finally:
        del os.environ["GOMP_SPINCOUNT"]

from inspect_metacog.engine.checkpoint import end_tokens, load
from inspect_metacog.engine.engine import Engine
from inspect_metacog.engine.sequence import (
    AnswerToken,
    Completion,
    GenerationError,
    GenerationRequest,
)
from inspect_metacog.engine.tokenizer import ChatTokenizer

__all__ = [
    "AnswerToken",
    "ChatTokenizer",
    "Completion",
    "Engine",
    "GenerationError",
    "GenerationRequest",
    "end_tokens",
    "load",
]
