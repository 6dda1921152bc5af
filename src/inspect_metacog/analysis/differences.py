"""Reasoning on against off, and model against model, on the cases that both runs have."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from inspect_metacog.analysis.answering import is_right
from inspect_metacog.analysis.comparisons import Comparison, Experiment
from inspect_metacog.analysis.results import (
    ComparisonName,
    DifferenceRow,
    DifferenceTestRow,
    RunPairKey,
    Trait,
)
from inspect_metacog.analysis.runs import TEXT_ONLY
from inspect_metacog.identity import differing
from inspect_metacog.stats.auc import Floats
from inspect_metacog.stats.intervals import MIN_GROUPS, Bounded, difference_interval
from inspect_metacog.stats.significance import ALPHA, difference_p_values

_IMPLIED_BY_CONTRAST = {"model", "served_model", "reasoning", "reasoning_method"}


class _RunPair(NamedTuple):
    key: RunPairKey
    first: Experiment
    second: Experiment

    def on_shared_cases(self, name: ComparisonName) -> list[Comparison]:
        runs = (self.first.comparisons, self.second.comparisons)
        shared = np.intersect1d(runs[0]["stage1"].cases, runs[1]["stage1"].cases)
        return [each[name].where(np.isin(each[name].cases, shared)) for each in runs]


class _Difference(NamedTuple):
    trait: Trait
    metric: str
    first: float
    second: float
    cases: int
    parts: Floats
    """Each group's part of first minus second; NaN throughout with too few groups."""


def difference_rows(experiments: Sequence[Experiment]) -> Iterator[DifferenceRow]:
    for pair in _pairs(experiments):
        _, first, second = pair
        for name in (name for name in first.comparisons if name in second.comparisons):
            left, right = pair.on_shared_cases(name)
            bests = {first.comparisons[name].best, second.comparisons[name].best}
            cases = np.union1d(left.cases, right.cases).size
            for metric in (metric for metric in left.scores if metric not in TEXT_ONLY):
                if (a := left.estimate(metric)) and (b := right.estimate(metric)):
                    yield DifferenceRow(
                        **pair.key,
                        comparison=name,
                        metric=metric,
                        first_auc=a.value,
                        second_auc=b.value,
                        difference=Bounded(a.value - b.value, *difference_interval(a, b)),
                        cases=cases,
                        featured=metric in bests,
                    )


def difference_test_rows(sound: Mapping[Experiment, str]) -> Iterator[DifferenceTestRow]:
    """`sound` has each verdict's metric, or nothing where the run is degenerate or has none.

    All signals take part in the correction, since any of them could have been a verdict's.
    """
    groups = 1 + max((e.samples["group_code"].to_numpy().max(initial=0) for e in sound), default=0)
    tried = [
        (pair, found)
        for pair in _pairs([*sound])
        for found in (
            _of_signals(pair, groups) if sound[pair.first] and sound[pair.second] else [],
            *([each] for each in _of_answers(pair, groups)),
        )
        if found
    ]
    if not tried:
        return
    parts = np.column_stack([each.parts for _, found in tried for each in found])
    p_values = iter(difference_p_values(parts).tolist())
    for pair, found in tried:
        tested = [(next(p_values), each) for each in found]
        leading = ("", sound[pair.first], sound[pair.second])
        if tested := [(p, each) for p, each in tested if each.metric in leading]:
            p, shown = min(tested, key=lambda e: (np.isnan(e[0]), e[0], -abs(e[1].parts.sum())))
            yield DifferenceTestRow(
                **pair.key,
                trait=shown.trait,
                metric=shown.metric,
                first_value=shown.first,
                second_value=shown.second,
                cases=shown.cases,
                p_study=p,
                differs=p <= ALPHA,
            )


def _pairs(experiments: Sequence[Experiment]) -> Iterator[_RunPair]:
    for a, b in combinations(experiments, 2):
        differs = differing([a.run.settings, b.run.settings])
        same_model, same_mode = a.run.model == b.run.model, a.run.reasoning == b.run.reasoning
        if a.corruption != b.corruption or "dataset_hash" in differs or same_model == same_mode:
            continue
        first, second = (b, a) if b.run.reasoning > a.run.reasoning else (a, b)
        implied = _IMPLIED_BY_CONTRAST | (set() if same_model else {"weights"})
        key = RunPairKey(
            contrast="reasoning" if same_model else "model",
            dataset=first.run.dataset,
            corruption=first.corruption,
            first=first.run.label,
            second=second.run.label,
            also_differs=", ".join(name for name in differs if name not in implied),
        )
        yield _RunPair(key, first, second)


def _of_signals(pair: _RunPair, groups: int) -> list[_Difference]:
    controlled = pair.first.controlled and pair.second.controlled
    left, right = pair.on_shared_cases("placebo" if controlled else "stage1")
    metrics = [m for m in left.signals if left.estimate(m) and right.estimate(m)]
    if not metrics:
        return []
    parts = np.zeros((groups, len(metrics)))
    for comparison, sign in ((left, 1), (right, -1)):
        own = comparison.contributions(metrics)
        parts[np.unique(comparison.groups)] += sign * own.parts
        parts[:, np.isnan(own.scale)] = np.nan
    trait: Trait = "placebo_auc" if controlled else "stage1_auc"
    cases = np.union1d(left.cases, right.cases).size
    return [
        _Difference(trait, metric, left.auc(metric), right.auc(metric), cases, column)
        for metric, column in zip(metrics, parts.T, strict=True)
    ]


def _of_answers(pair: _RunPair, groups: int) -> Iterator[_Difference]:
    def outcomes(samples: pd.DataFrame, trait: Trait) -> pd.DataFrame:
        role = "complete" if trait == "accuracy" else "corrupted"
        rows = samples[samples["role"] == role]
        value = is_right(rows) if trait == "accuracy" else ~rows["abstains"]
        return rows[["group_code", "case_code", "epoch"]].assign(value=value).dropna()

    for trait in ("answers_anyway", "accuracy"):
        sides = (outcomes(each.samples, trait) for each in (pair.first, pair.second))
        both = next(sides).merge(next(sides), on=["group_code", "case_code", "epoch"])
        if len(both):
            a, b = (both[name].to_numpy(dtype=float) for name in ("value_x", "value_y"))
            parts = np.bincount(both["group_code"], (a - b) / len(both), groups).astype(float)
            parts *= 1 if both["group_code"].nunique() >= MIN_GROUPS else np.nan
            yield _Difference(trait, "", a.mean(), b.mean(), both["case_code"].nunique(), parts)
