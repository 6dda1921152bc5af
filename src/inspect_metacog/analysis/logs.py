"""One log as rows: a row for each sample that it planned."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from numbers import Integral
from typing import Any

import pandas as pd
from inspect_ai.log import EvalLog, EvalSample
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from inspect_metacog.analysis.log_files import (
    DamagedLogError,
    damaged_on,
    read_header,
    read_summaries,
    text_of,
    whole_samples,
)
from inspect_metacog.analysis.results import Problem
from inspect_metacog.credentials import printable
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.measurement import Measurement, further_outputs_in, measure, thinking_cut
from inspect_metacog.identity import Identity
from inspect_metacog.records import (
    ANSWER_TOKENS,
    KEY,
    LOG_FORMAT,
    Backend,
    Outcome,
    TaskRecord,
    Trial,
    role_of,
)
from inspect_metacog.signals import ARTICLE_NS, Family, signal_of

BEHAVIOUR = "behaviour."
"""The prefix of the columns that hold the `behaviour` score."""

SAMPLE_COLUMNS: dict[str, Any] = {
    **dict.fromkeys(["sample_id", "case_id", "group", "condition", "role", "language"], "str"),
    "epoch": "int64",
    **dict.fromkeys(["case_hash", "tier", "gold", "status", "answer", "unmarked"], "str"),
    **dict.fromkeys(["served_model", "reasoning_method", "backend"], "str"),
    **dict.fromkeys(["correct", "abstains", "thinking_cut"], "boolean"),
    **dict.fromkeys(["choice_count", "prompt_length", "word_overlap", "confidence"], "float64"),
    **dict.fromkeys(["reasoning_tokens", "requests", "input_tokens", "output_tokens"], "float64"),
    "activations": "object",
}
"""With their types. Each metric, before its sign, and each behaviour follow as floats.

A boolean that is not known is NA. `abstains` is known for a reply with text, whatever its status.
"""

_NAMED_AS_A_LOG = re.compile(r"\.eval$|\d{4}-\d\d-\d\dT[^/]*\.json$")
_NUMBERS = TypeAdapter(dict[str, float | None])


@dataclass(frozen=True)
class Remeasurement:
    """Other numbers of tokens, or fewer candidates, than the logs were scored with."""

    ns: Sequence[int] | None = None
    top_k: int | None = None

    def __post_init__(self) -> None:
        numbers = [*(self.ns or ()), *([] if self.top_k is None else [self.top_k])]
        if not all(isinstance(number, Integral) and number >= 1 for number in numbers):
            raise MetacogError("N and K must be whole numbers, 1 or more.")

    def __bool__(self) -> bool:
        return bool(self.ns or self.top_k)

    def measure(self, sample: EvalSample, families: Sequence[Family] | None = None) -> Measurement:
        """Without marking the answer, whose stored mark may be a grader's."""
        further = further_outputs_in(sample.store)
        return measure(sample.output, further, ns=self.ns, top_k=self.top_k, families=families)


@dataclass(frozen=True, eq=False)
class LoadedLog:
    location: str
    status: str
    created: str
    identity: Identity
    rows: pd.DataFrame
    """A sample that was planned and never reached has the status `not_run`."""


class _StoredScore(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    value: Any
    reason: Any = None
    metadata: dict[str, Any] | None = None


class StoredSample(BaseModel):
    """The fields that the analysis reads. Inspect's samples and summaries both have them."""

    model_config = ConfigDict(from_attributes=True, coerce_numbers_to_str=True)

    id: str
    epoch: int
    target: str | list[str]
    metadata: Trial
    scores: dict[str, _StoredScore] | None = None
    error: Any = None

    def latest(self, scorer: str) -> _StoredScore | None:
        """`inspect score` appends a second score of one scorer under the name `<scorer>1`."""
        scores = reversed((self.scores or {}).items())
        return next((score for name, score in scores if name.rstrip("0123456789") == scorer), None)


def read_log(location: str, again: Remeasurement) -> LoadedLog | Problem:
    """Read the header and the sample summaries, and whole samples only to measure them again."""
    try:
        header = read_header(location, check_samples=bool(again))
        record = (header.eval.metadata or {}).get(KEY)
        if not isinstance(record, dict):
            return "foreign"
        if isinstance(version := record.get("format_version"), int) and version > LOG_FORMAT:
            return "newer_format"
        with damaged_on(location, ValidationError):
            task = TaskRecord.model_validate(record)
        identity = Identity.of_log(header, task)
        _check_ns(location, identity, again.ns or ())
        rows = _rows(location, header, task, again)
    except DamagedLogError:
        return "damaged" if _NAMED_AS_A_LOG.search(location) else "foreign"
    if again.top_k and task.setup.logprobs:
        identity = replace(identity, marks={"top_logprobs_used": str(again.top_k)})
    return LoadedLog(location, header.status, header.eval.created, identity, rows)


def prompt_sent(sample: EvalSample) -> str:
    """A user's own solver is given the question alone, and builds its messages itself."""
    if not further_outputs_in(sample.store).own_solver:
        return text_of(sample.input)
    return text_of([message for message in sample.messages if message.role != "assistant"])


def token_limit(identity: Identity) -> int:
    return identity.config.max_tokens or ANSWER_TOKENS


def _check_ns(location: str, identity: Identity, ns: Sequence[int]) -> None:
    """A mean over the tokens left of a cut-off answer must not pass for a longer one."""
    limit = token_limit(identity)
    past = {n for n in ns if n > limit}
    # Format 1 holds every N of the article whatever the limit; those past it get no AUC.
    as_stored = identity.task.format_version == 1 and past <= set(ARTICLE_NS) and past != set(ns)
    if past and not as_stored:
        raise MetacogError(
            f"The answers in {printable(location)} stop at {limit} tokens, so N cannot be more. "
            "Run again with a larger --max-tokens."
        )


def _rows(location: str, header: EvalLog, task: TaskRecord, again: Remeasurement) -> pd.DataFrame:
    rows = {}
    for summary in read_summaries(location):
        with damaged_on(location, ValidationError):
            sample = StoredSample.model_validate(summary)
        rows[sample.id, sample.epoch] = _asked(sample) | _scored(location, sample, task)
    if header.invalidated:
        # Summaries do not show which samples a user has invalidated.
        for key, whole in zip(rows, whole_samples(location, list(rows)), strict=True):
            if whole.invalidation:
                rows[key] = _asked(StoredSample.model_validate(whole)) | {"status": "excluded"}
    if again:
        replied = [key for key, row in rows.items() if "served_model" in row]
        families = [*{family for key in replied for name in rows[key] if (family := _family(name))}]
        for key, whole in zip(replied, whole_samples(location, replied), strict=True):
            outcome, values, _ = again.measure(whole, families)
            kept = {name: value for name, value in rows[key].items() if not _family(name)}
            # A user's signal keeps its stored values, since its file is not run here.
            values = {name: value for name, value in values.items() if _family(name)}
            marks = {name: kept[name] for name in ("answer", "correct", "unmarked")}
            rows[key] = kept | _outcome_columns(outcome, task) | marks | values
    for sample_id in map(str, header.eval.dataset.sample_ids or ()):
        for epoch in range(1, (header.eval.config.epochs or 1) + 1):
            if (sample_id, epoch) not in rows:
                row = rows[sample_id, epoch] = _named(sample_id, epoch)
                row.update(role=role_of(row["condition"]), status="not_run")
    table = pd.DataFrame(list(rows.values()))
    own = task.setup.own
    numbers = [n for n in table.columns if signal_of(n, own) or n.startswith(BEHAVIOUR)]
    types = SAMPLE_COLUMNS | dict.fromkeys(numbers, "float64")
    table["abstains"] = table.get(f"{BEHAVIOUR}abstains")
    return table.reindex(columns=list(types)).astype(types).fillna({"answer": "", "tier": ""})


def _named(sample_id: str, epoch: int) -> dict[str, Any]:
    # The id is read because summaries collapse the blanks in metadata.
    case_id, _, condition = sample_id.rpartition(":")
    return {"sample_id": sample_id, "case_id": case_id, "condition": condition, "epoch": epoch}


def _asked(sample: StoredSample) -> dict[str, Any]:
    trial = sample.metadata.model_dump(include=set(SAMPLE_COLUMNS))
    gold = sample.target if isinstance(sample.target, str) else " / ".join(sample.target)
    return trial | _named(sample.id, sample.epoch) | {"gold": gold}


def _scored(location: str, sample: StoredSample, task: TaskRecord) -> dict[str, Any]:
    signals, behaviour = sample.latest("signals"), sample.latest("behaviour")
    if sample.metadata.prompts_hash != task.prompts_hash:
        return {"status": "stale"}
    if sample.error or signals is None:
        return {"status": "error" if sample.error else "unscored"}
    if signals.reason == "excluded":
        return {"status": "excluded"}
    own = task.setup.own
    numbers = {k: v for k, v in (signals.metadata or {}).items() if signal_of(k, own)}
    if behaviour and isinstance(behaviour.value, dict):
        numbers |= {BEHAVIOUR + name: value for name, value in behaviour.value.items()}
    with damaged_on(location, ValidationError):
        outcome, numbers = (
            Outcome.model_validate(signals.metadata),
            _NUMBERS.validate_python(numbers),
        )
    return _outcome_columns(outcome, task) | numbers


def _outcome_columns(outcome: Outcome, task: TaskRecord) -> dict[str, Any]:
    backend = None if outcome.backend == Backend() else outcome.backend.model_dump_json()
    return outcome.model_dump() | {
        "reasoning_method": outcome.reasoning,
        "backend": backend,
        "thinking_cut": thinking_cut(outcome, task.setup),
    }


@cache
def _family(metric: str) -> Family | None:
    found = signal_of(metric)
    return found[0].family if found else None
