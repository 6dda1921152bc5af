"""Signals from a user's file. A log records what they are; only the user's command loads them."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from functools import cache
from logging import getLogger
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from inspect_metacog.cases.case import Passage
from inspect_metacog.errors import MetacogError
from inspect_metacog.prompts import Prompt, render
from inspect_metacog.seeding import digest
from inspect_metacog.signals.catalogue import BASELINES, FOLLOW_UPS, SIGNALS
from inspect_metacog.signals.signal import Needs, Replies, Signal
from inspect_metacog.user_code import (
    OpenedFiles,
    code_digest,
    files_digest,
    import_users,
    users_traceback,
)

logger = getLogger(__name__)

_NAME = r"^[a-z][a-z0-9_]{0,60}$"
_Value = TypeVar("_Value")


class OwnSignal(BaseModel):
    """What a log records of one: enough to report on its values without the file."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(pattern=_NAME)
    sign: Literal[1, -1]
    digest: str

    @property
    def signal(self) -> Signal:
        """With its formula and its needs only where this process has loaded its file."""
        return _loaded.get(self) or Signal(self.name, self.sign)


_loaded: dict[OwnSignal, Signal] = {}
_opened_by: defaultdict[Path, OpenedFiles] = defaultdict(OpenedFiles)
"""Each task loads the file anew, but Python opens the modules that it imports only once."""


def load_signals(paths: Iterable[Path], taken: Set[str]) -> list[OwnSignal]:
    """Every `Signal` that the files define. `taken` are the names of a sample's other columns."""
    records = [record for path in paths for record in _signals_in(path, taken)]
    follow_ups = Needs.together(record.signal.needs for record in records).follow_ups
    for names in ([record.name for record in records], [each.name for each in follow_ups]):
        if twice := {name for name in names if names.count(name) > 1}:
            raise MetacogError(f"Two signals, or two follow-ups, are named {twice.pop()}.")
    return sorted(records, key=lambda record: record.name)


def _signals_in(path: Path, taken: Set[str]) -> list[OwnSignal]:
    opened = _opened_by[path]
    values = vars(import_users(str(path), opened)).values()
    found = [v for v in values if isinstance(v, Signal) and v is not SIGNALS.get(v.name)]
    if not found:
        raise MetacogError(f"{path} defines no Signal. See docs/extend.md.")
    records = []
    for signal in {id(each): each for each in found}.values():
        if problem := _problem_with(signal, taken):
            raise MetacogError(f"{path}: the signal {signal.name!r} {problem}.")
        # The formulas lead to any module that another file has imported first.
        formulas = [signal.value, signal.per_token, *(f.prompt for f in signal.needs.follow_ups)]
        code = digest(files_digest(opened.inputs) + code_digest(*formulas), 8)
        records.append(OwnSignal(name=signal.name, sign=signal.sign, digest=code))
        _loaded[records[-1]] = _contained(signal)
    return records


def _problem_with(signal: Signal, taken: Set[str]) -> str | None:
    name = signal.name
    if not re.match(_NAME, name) or name.rpartition("_")[2].isdigit():
        return "needs a name of a-z, digits and _, which does not end in _<number>"
    if name in SIGNALS or name in BASELINES or name in taken:
        return "has the name of a built-in signal or column"
    if signal.sign not in (1, -1):
        return "needs a sign of +1 or -1"
    if (signal.value is None) == (signal.per_token is None):
        return "needs either value= or per_token="
    for follow_up in signal.needs.follow_ups:
        if follow_up.name == "answer" or FOLLOW_UPS.get(follow_up.name, follow_up) != follow_up:
            return f"needs another name for its follow-up {follow_up.name}"
        try:
            asked = follow_up.prompt(render("May I?", [Passage(text="You may.")]))
        except Exception as error:
            return f"has a follow-up whose prompt fails:\n{users_traceback(error)}"
        if not isinstance(asked, Prompt | None):
            return "needs a Prompt for its follow-up, such as prompt.instructed(words)"
    return None


def _contained(signal: Signal) -> Signal:
    """A formula that fails, or gives no finite number, costs that one value."""

    @cache
    def warn(said: str) -> None:
        logger.warning("The signal %s is left empty where it fails:\n%s", signal.name, said)

    def number(value: Any) -> float:
        return math.nan if value is None or not math.isfinite(value) else float(value)

    def safely(formula: Callable[[Replies], _Value], empty: _Value) -> Callable[[Replies], _Value]:
        def compute(replies: Replies) -> _Value:
            try:
                return formula(replies)
            except Exception as error:
                warn(users_traceback(error))
                return empty

        return compute

    value, per_token = signal.value, signal.per_token
    return replace(
        signal,
        family="own",
        value=safely(lambda r: number(value(r)), math.nan) if value else None,
        per_token=safely(lambda r: [*map(number, per_token(r))], []) if per_token else None,
    )
