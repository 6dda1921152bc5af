"""Loads a checkpoint from the hub or from a folder, and tells it from every other."""

import hashlib
import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from inspect_metacog.engine.engine import WORKER
from inspect_metacog.engine.onednn import cpu_has_fast_bfloat16
from inspect_metacog.errors import MetacogError

DTYPES = ("auto", "float32", "bfloat16", "float16")
_SUFFIXES = (".safetensors", ".bin", ".json", ".jinja", ".model", ".txt")
_NOT_OF_THE_MODEL = ("_name_or_path", "transformers_version", "dtype", "use_cache")
_EXACT_COLUMNS = 8
_WHERE_TO_FIND = (
    *("revision", "subfolder", "cache_dir", "local_files_only", "force_download"),
    *("token", "proxies", "trust_remote_code"),
)


def load(
    name: str, dtype: str | None = None, device: str | None = None, **options: Any
) -> tuple[Any, Any]:
    """The model and its tokenizer. `options` go to `from_pretrained`."""
    if device and "device_map" in options:
        raise MetacogError("Give device or device_map, not both.")
    device = _checked(device or torch.accelerator.current_accelerator(True) or "cpu")
    if dtype is None:
        dtype = "float32" if device == "cpu" and not cpu_has_fast_bfloat16() else "auto"
    if dtype not in DTYPES:
        raise MetacogError(f"dtype must be one of {', '.join(DTYPES)}, not {dtype!r}.")
    shared = {key: options[key] for key in _WHERE_TO_FIND if key in options}
    options = {"device_map": device, **options, "dtype": dtype}
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, **shared)
        model = WORKER.submit(
            lambda: AutoModelForCausalLM.from_pretrained(name, **options)
        ).result()
    except ImportError as error:
        raise MetacogError(f"The model {name} needs a package that is missing: {error}") from error
    except (OSError, TypeError, ValueError) as error:
        raise MetacogError(f"Cannot load the model {name}: {error}") from error
    if any(weight.is_meta for weight in model.parameters()):
        raise MetacogError(f"The model {name} does not fit: device_map offloaded some weights.")
    return model, tokenizer


def _checked(device: str | torch.device) -> str:
    try:
        return str(torch.empty(0, device=device).device)
    except (RuntimeError, AssertionError) as error:  # a CPU build asserts that it has no CUDA
        raise MetacogError(f"Cannot use the device {device}: {error}") from error


def end_tokens(model: Any, tokenizer: Any) -> frozenset[int]:
    declared = model.generation_config.eos_token_id
    ids = [*(declared if isinstance(declared, list) else [declared]), tokenizer.eos_token_id]
    return frozenset(id for id in ids if id is not None)


def file_stamps(folder: Path) -> set[tuple[str, int, int, int]]:
    """A quick look at a checkpoint's files. Writing one, whatever with, gives it a new stamp."""
    stats = {path: path.stat() for path in folder.glob("*") if path.suffix in _SUFFIXES}
    return {(path.name, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in stats.items()}


def checkpoint_digest(model: Any, tokenizer: Any, template: str | None) -> str:
    """Of the weights, config, tokenizer and template in memory, wherever they were loaded from."""
    config = model.config.get_text_config()
    # Leaving out defaults keeps the digest when transformers adds a setting.
    defaults = type(config)().to_dict()
    settings = {
        name: value
        for name, value in config.to_dict().items()
        if name not in _NOT_OF_THE_MODEL and value != defaults.get(name)
    }
    backend = getattr(tokenizer, "backend_tokenizer", None)
    # What comes before the added tokens is padding and truncation, which each call sets anew.
    rules = backend.to_str().partition('"added_tokens"')[2] if backend else tokenizer.get_vocab()
    parts = [config.model_type, settings, rules, tokenizer.bos_token, template]
    text = json.dumps([*parts, sorted(end_tokens(model, tokenizer))], sort_keys=True, default=str)
    weights = WORKER.submit(lambda: _weights_checksum(model)).result()
    return hashlib.sha256(text.encode() + weights).hexdigest()[:16]


def _weights_checksum(model: Any) -> bytes:
    """Reads every weight, at the speed of memory, where hashing them would take seconds.

    Each row gives the wrapping sum of its 16-bit words, which widening bfloat16 to float32 does
    not change, and its first values, which show a change that the sum cancels, such as of sign.
    """
    checksum = hashlib.sha256()
    for name, weight in sorted(model.state_dict().items()):
        rows = weight if weight.dtype == torch.bfloat16 else weight.float()
        rows = rows if rows.dim() > 1 else rows.reshape(1, -1)
        sums = rows.contiguous().view(torch.int16).sum(-1, dtype=torch.int16)
        checksum.update(name.encode())
        for part in (sums, rows[..., :_EXACT_COLUMNS].float()):
            checksum.update(part.cpu().numpy().tobytes())
    return checksum.digest()
