"""From any mix of logs to one table, in which no sample counts twice and no unlike runs mix."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from inspect_metacog.analysis.log_files import Location, find_logs
from inspect_metacog.analysis.logs import LoadedLog, Remeasurement, read_log, token_limit
from inspect_metacog.analysis.results import LogRow, Problem, UnreadableRow
from inspect_metacog.analysis.rows import RunKey, to_frame
from inspect_metacog.credentials import printable
from inspect_metacog.errors import MetacogError
from inspect_metacog.identity import Identity, differing
from inspect_metacog.records import Backend
from inspect_metacog.seeding import digest
from inspect_metacog.signals import BAG_OF_WORDS, BASELINES, SIGNALS, Signal, signal_of

DETECTOR = "detector"
BAG_OF_WORDS_PLACEBO = "bag_of_words_placebo"
"""The column behind the metric `bag_of_words` in the comparison `placebo`."""
TEXT_ONLY = (*BASELINES, BAG_OF_WORDS)
LEARNED = (BAG_OF_WORDS, DETECTOR)
"""Cross-validated, so their intervals are wide and they count only above 0.5."""

_SAMPLE = ["corruption", "sample_id", "epoch"]
_NO_REPLY = ["not_run", "error", "unscored", "stale", "provider_error"]
_PROBLEMS = {
    "damaged": "is damaged",
    "foreign": "is not from an inspect_metacog task",
    "newer_format": "needs a newer inspect_metacog",
}


@dataclass(frozen=True)
class Run:
    """A model under one set of settings. It may span several corruptions and logs."""

    label: str
    model: str
    reasoning: bool
    dataset: str
    settings: Mapping[str, str]
    """Those of its `Identity`."""

    @property
    def columns(self) -> RunKey:
        return RunKey(
            run=self.label, model=self.model, reasoning=self.reasoning, dataset=self.dataset
        )


@dataclass(frozen=True, eq=False)
class PooledRuns:
    """Samples as read, before any statistics."""

    samples: pd.DataFrame
    """A row per run, corruption, case, condition and epoch, with a plain integer index.

    Its columns are `SAMPLE_COLUMNS`, those of an `ExperimentKey`, and `log`. Each corruption has
    its own copy of a complete prompt. Only rows whose `status` is `ok` are measurements.
    """
    runs: Mapping[str, Run]
    """By label."""
    identities: Mapping[tuple[str, str], Identity]
    """By run label and corruption."""
    not_run: pd.DataFrame
    """Planned samples that were never reached: `run, corruption, case_id, condition, role`."""
    logs: pd.DataFrame
    unreadable: pd.DataFrame
    unread_prompts: frozenset[tuple[str, str]] = frozenset()
    """The runs and corruptions whose prompts could not be read for `bag_of_words`."""

    @property
    def own_signals(self) -> list[Signal]:
        """Those from users' files. Two versions of one may have opposite signs."""
        return [signal for each in self.identities.values() for signal in each.task.setup.own]

    @property
    def signals(self) -> list[str]:
        """The metrics read from replies, in the order of the signal table and then of N."""
        own = self.own_signals
        order = [*SIGNALS, *(signal.name for signal in own)]
        places = {
            metric: (order.index(found[0].name), found[1] or 0)
            for metric in self.samples.columns
            if (found := signal_of(metric, own))
        }
        return sorted(places, key=places.__getitem__)

    @property
    def metrics(self) -> list[str]:
        return [*self.signals, *BASELINES, *(name for name in LEARNED if name in self.samples)]

    def with_detector(self, scores: ArrayLike) -> "PooledRuns":
        """Add a score for each row of `samples`: higher is more suspect, and NaN is none."""
        if not isinstance(scores, pd.Series):
            scores = np.asarray(scores, dtype=np.float64)
        return replace(self, samples=self.samples.assign(**{DETECTOR: scores}))


def read_runs(
    logs: Location | Iterable[Location],
    *,
    ns: Sequence[int] | None = None,
    top_k: int | None = None,
) -> PooledRuns:
    """The first half of `analyse`, with the same arguments."""
    again = Remeasurement(ns, top_k)
    read = {location: read_log(location, again) for location in find_logs(logs)}
    problems = {printable(name): log for name, log in read.items() if isinstance(log, str)}
    usable = [log for log in read.values() if isinstance(log, LoadedLog)]
    if not any(log.rows["status"].ne("not_run").any() for log in usable):
        reasons = [f"{name} {_PROBLEMS[problem]}" for name, problem in problems.items()]
        reasons += [
            f"{printable(log.location)} has no samples (status: {log.status})" for log in usable
        ]
        raise MetacogError(f"Nothing to analyse: {'; '.join(reasons) or 'found no Inspect logs'}.")
    return _pool(usable, problems)


def within_token_limit(samples: pd.DataFrame, identity: Identity) -> pd.DataFrame:
    """Without each N past the limit: logs of format 1 hold those, but they repeat a smaller N."""
    ns = {name: found[1] or 0 for name in samples.columns if (found := signal_of(name))}
    return samples.drop(columns=[name for name, n in ns.items() if n > token_limit(identity)])


def _pool(logs: Sequence[LoadedLog], problems: Mapping[str, Problem]) -> PooledRuns:
    """Join logs with equal settings. Of two tries at a sample, the later reply stands."""
    # `inspect score` keeps the creation time and writes `<name>-scored.eval`.
    logs = sorted(
        logs, key=lambda e: (datetime.fromisoformat(e.created), PurePath(e.location).stem)
    )
    alike = defaultdict(list)
    for identity, part in _as_served(_edits_told_apart(logs)):
        alike[_key(identity)].append((identity, part))
    named = _labelled([parts[-1][0] for parts in alike.values()])
    runs, tables, identities = {}, [], {}
    for run in sorted(named, key=lambda run: (run.model, run.dataset, run.reasoning, run.label)):
        parts = alike[_key(run)]
        runs[run.label] = run
        tables.append(_best_tries(pd.concat(part for _, part in parts)).assign(**run.columns))
        for identity, _ in sorted(parts, key=lambda part: part[0].task.corruption):
            identities[run.label, identity.task.corruption] = identity
    rows = pd.concat(tables, ignore_index=True)
    reached = rows["status"] != "not_run"
    used = rows.loc[reached, "log"].value_counts()
    return PooledRuns(
        samples=rows[reached].reset_index(drop=True),
        runs=runs,
        identities=identities,
        not_run=rows.loc[~reached, ["run", "corruption", "case_id", "condition", "role"]],
        logs=to_frame(LogRow, (_described(log, used.get(log.location, 0)) for log in logs)),
        unreadable=to_frame(UnreadableRow, ({"log": k, "problem": v} for k, v in problems.items())),
    )


def _key(holder: Identity | Run) -> str:
    return digest(str(sorted(holder.settings.items())))


def _described(log: LoadedLog, used: int) -> LogRow:
    return LogRow(
        log=printable(log.location),
        status=log.status,
        created=log.created,
        corruption=log.identity.task.corruption,
        samples=log.rows["status"].ne("not_run").sum(),
        used=used,
    )


def _edits_told_apart(logs: Sequence[LoadedLog]) -> Iterator[LoadedLog]:
    """A corruption whose code was changed keeps its name, but no longer asks the same prompts."""

    def inputs(log: LoadedLog) -> tuple[str, ...]:
        task, wording = log.identity.task, log.identity.settings["wording"]
        return task.dataset_hash, task.corruption, task.setup.prompt, wording

    versions = defaultdict(set)
    for log in logs:
        versions[inputs(log)].add(log.identity.task.edits_hash)
    for log in logs:
        task, marks = log.identity.task, dict(log.identity.marks)
        if len(versions[inputs(log)]) > 1:
            marks["edits"] = task.edits_hash
        yield replace(log, identity=replace(log.identity, marks=marks))


def _as_served(logs: Iterable[LoadedLog]) -> Iterator[tuple[Identity, pd.DataFrame]]:
    """Split each log by what really answered, which can change in the middle of it."""
    found = {log.location: log for log in logs}
    rows = pd.concat(
        log.rows.assign(log=log.location, corruption=log.identity.task.corruption)
        for log in found.values()
    ).reset_index(drop=True)
    header = rows["log"].map({name: _key(log.identity) for name, log in found.items()})

    def nearest(known: pd.Series, *same: pd.Series) -> pd.Series:
        """A sample that does not say joins its neighbour, in its own log or else in a like one."""
        own, alike = [rows["log"], *same], [header, *same]
        known = known.groupby(own).ffill().groupby(own).bfill()
        return known.groupby(alike).bfill().groupby(alike).ffill().fillna("")

    backends, served = nearest(rows["backend"]), ("served_model", "reasoning_method")
    # A reply that failed may carry the name that was asked for.
    said = [nearest(rows[name].where(rows["status"] == "ok"), backends) for name in served]
    for key, part in rows.groupby([rows["log"], backends, *said], sort=False):
        log, backend, *values = cast(tuple[Any, ...], key)
        known = {name: value for name, value in zip(served, values, strict=True) if value}
        if backend:  # Format 1 has only the header's address.
            known["backend"] = Backend.model_validate_json(backend)
        yield replace(found[log].identity, **known), part


def _best_tries(rows: pd.DataFrame) -> pd.DataFrame:
    """Keep a failed try only when no try got a reply, and prefer it to one that never started."""
    rank = rows["status"].ne("not_run").astype(int) + ~rows["status"].isin(_NO_REPLY)
    ranked = rows.iloc[rank.to_numpy().argsort(kind="stable")]
    return ranked.drop_duplicates(_SAMPLE, keep="last").sort_values(_SAMPLE)


def _labelled(identities: Sequence[Identity]) -> list[Run]:
    """A run for each. Its label says just enough to be unique."""
    several_datasets = len({printable(each.task.dataset) for each in identities}) > 1
    runs = []
    for each in identities:
        settings, reasoning = each.settings, each.task.setup.reasoning
        model, dataset = settings["model"], printable(each.task.dataset)
        stem = model + " + reasoning" * reasoning + f" / {dataset}" * several_datasets
        runs.append(Run(stem, model, reasoning, dataset, settings))
    labels = told_apart([run.label for run in runs], [run.settings for run in runs])
    return [replace(run, label=label) for run, label in zip(runs, labels, strict=True)]


def told_apart(stems: Sequence[str], settings: Sequence[Mapping[str, str]]) -> list[str]:
    """Each run's name, followed by the settings that differ among its namesakes."""
    labels = []
    for stem, own in zip(stems, settings, strict=True):
        names = differing([s for other, s in zip(stems, settings, strict=True) if other == stem])
        details = ", ".join(f"{name}={_short(own.get(name))}" for name in names)
        labels.append(f"{stem} ({details})" if names else stem)
    return labels


def _short(value: str | None) -> str:
    if value is None or value == "default":
        return "default" if value is None else repr(value)
    return value if len(value) <= 40 else f"{value[:30]}…{digest(value, 6)}"
