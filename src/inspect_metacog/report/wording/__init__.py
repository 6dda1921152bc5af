"""A report's words, and how it writes numbers."""

import math
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from inspect_metacog.signals import signal_of
from inspect_metacog.text import Language

Words = dict[str, Any]

MISSING = "–"


@cache
def words_in(language: Language) -> Words:
    return _read(language) | {"reasons": japanese_reasons() if language == "ja" else {}}


def japanese_reasons() -> dict[str, str]:
    """Why cases are left out, by the English that the logs hold."""
    return _read("reasons.ja")


def _read(name: str) -> Words:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8"))


def corruption_name(corruption: str, words: Words) -> str:
    """A user's own keeps its name."""
    return str(words["corruption"].get(corruption, [corruption])[0])


def signal_name(metric: str, words: Words) -> str:
    signal, n = signal_of(metric) or (None, None)
    name = words["signal"][signal.name] if signal else words["own_signal"]
    return str(words["first_token" if n == 1 else "first_tokens"].format(name, n) if n else name)


def figure(value: float, spec: str = ".3f") -> str:
    text = MISSING if math.isnan(value) else format(value, spec)
    # In a sentence, "100%" and "0%" are read as always and never.
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < value < 1 else text


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else figure(value)


def p_equals(value: float) -> str:
    return "p < 0.001" if value < 0.001 else f"p = {figure(value)}"


def interval(words: Words, low: float, high: float, spec: str = ".3f") -> str:
    if math.isnan(low):
        return str(words["no_interval"])
    # Between signed numbers, a dash would read as a minus.
    return f"{low:{spec}}{', ' if '+' in spec else '–'}{high:{spec}}"
