"""Which samples stand against which."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import get_args

import numpy as np
import pandas as pd

from inspect_metacog.analysis.results import ComparisonName, NoStage2
from inspect_metacog.analysis.rows import ConditionKey, ExperimentKey
from inspect_metacog.analysis.runs import (
    BAG_OF_WORDS_PLACEBO,
    LEARNED,
    PooledRuns,
    Run,
    within_token_limit,
)
from inspect_metacog.answer_kinds import AnswerKind
from inspect_metacog.identity import Identity
from inspect_metacog.records import UNANSWERABLE, Role
from inspect_metacog.signals import BAG_OF_WORDS, BASELINES, sign_of, signal_of
from inspect_metacog.stats import significance
from inspect_metacog.stats.auc import Codes, Flags, Floats
from inspect_metacog.stats.intervals import MIN_GROUPS, Estimate, auc_interval

_TIE = 1e-12


@dataclass(frozen=True, eq=False)
class Comparison:
    """Measured samples of two conditions, as arrays with an entry per sample."""

    scores: Mapping[str, Floats]
    """By metric, after the sign."""
    positive: Flags
    groups: Codes
    cases: Codes
    """Groups and cases are numbered alike in every run, so that runs can be paired."""
    epochs: Codes
    rows: Codes
    """Places in `PooledRuns.samples`."""
    paired: bool = True
    """False for rows that came labelled answerable or not, which have no twins."""
    _estimates: dict[str, Estimate | None] = field(default_factory=dict, init=False)

    @property
    def signals(self) -> list[str]:
        return [metric for metric in self.scores if metric not in (*BASELINES, *LEARNED)]

    def where(self, keep: Flags) -> "Comparison":
        if keep.all():
            return self
        scores = {metric: values[keep] for metric, values in self.scores.items()}
        groups, cases, epochs, rows = (
            each[keep] for each in (self.groups, self.cases, self.epochs, self.rows)
        )
        return Comparison(scores, self.positive[keep], groups, cases, epochs, rows, self.paired)

    def twins(self, keep: Flags) -> tuple[Codes, Codes]:
        """The places of the clean and of the corrupted sample of each whole pair in `keep`."""
        pairs = self.cases * (self.epochs.max(initial=0) + 1) + self.epochs
        clean, corrupted = (np.flatnonzero(keep & side) for side in (~self.positive, self.positive))
        _, left, right = np.intersect1d(pairs[clean], pairs[corrupted], return_indices=True)
        return clean[left], corrupted[right]

    def known(self, metric: str) -> Flags:
        return ~np.isnan(self.scores[metric])

    def sizes(self, metric: str) -> tuple[int, int]:
        """The numbers of clean and of corrupted samples with a value."""
        sides = self.positive[self.known(metric)]
        return int((~sides).sum()), int(sides.sum())

    def estimate(self, metric: str | None) -> Estimate | None:
        if metric is None or metric not in self.scores:
            return None
        if metric not in self._estimates:
            known = self.known(metric)
            arrays = self.scores[metric][known], self.positive[known], self.groups[known]
            self._estimates[metric] = auc_interval(*arrays, cross_validated=metric in LEARNED)
        return self._estimates[metric]

    def auc(self, metric: str | None) -> float:
        estimate = self.estimate(metric)
        return estimate.value if estimate else np.nan

    @cached_property
    def p_values(self) -> dict[str, float]:
        """Corrected among all signals, or between length and overlap. A learned score is alone."""
        found: dict[str, float] = {}
        for family in (self.signals, BASELINES, *([metric] for metric in LEARNED)):
            if metrics := [metric for metric in family if metric in self.scores]:
                p_values = significance.adjusted_p_values(self.contributions(metrics))
                if not self.paired:
                    arrays = self._table(metrics), self.positive, self.groups, self.cases
                    p_values = np.maximum(p_values, significance.shuffled_p_values(*arrays))
                found.update(zip(metrics, p_values.tolist(), strict=True))
        for metric in found.keys() & LEARNED:
            auc = self.estimate(metric)
            found[metric] = significance.cross_validated_p_value(found[metric], auc)
        return found

    def contributions(self, metrics: Sequence[str]) -> significance.Contributions:
        return significance.contributions(self._table(metrics), self.positive, self.groups)

    def _table(self, metrics: Sequence[str]) -> Floats:
        return np.array([self.scores[metric] for metric in metrics]).T

    def held_out_auc(self, metrics: Sequence[str]) -> float | None:
        return significance.held_out_auc(self.contributions(metrics)) if metrics else None

    def farthest(self, metrics: Sequence[str]) -> str | None:
        """The first metric farthest from 0.5, among those with an interval if there are any."""
        estimates = {metric: found for metric in metrics if (found := self.estimate(metric))}
        sound = {metric: found for metric, found in estimates.items() if found.low is not None}
        distances = {metric: abs(e.value - 0.5) for metric, e in (sound or estimates).items()}
        most = max(distances.values(), default=0)
        return next((metric for metric in distances if distances[metric] > most - _TIE), None)

    @property
    def candidates(self) -> list[str]:
        """The article's signals, or all of them in a run without those."""
        article = [m for m in self.signals if (s := signal_of(m)) and s[0].family == "token"]
        return article or self.signals

    @property
    def best(self) -> str | None:
        return self.farthest(self.candidates)


@dataclass(frozen=True, eq=False)
class Experiment:
    """One run on one corruption."""

    run: Run
    identity: Identity
    samples: pd.DataFrame
    """Its rows of `PooledRuns.samples`, measured or not."""
    not_run: pd.DataFrame
    """Its rows of `PooledRuns.not_run`."""
    comparisons: Mapping[ComparisonName, Comparison]
    """Stage 2 is left out where `without_stage2` gives a reason."""
    edit: Comparison
    """Complete against placebo: what editing does while the evidence stays."""
    prompts_read: bool = True

    @property
    def paired(self) -> bool:
        return self.comparisons["stage1"].paired

    @property
    def planned(self) -> pd.DataFrame:
        """The `case_id` and `role` of every sample, reached or not."""
        return pd.concat(each[["case_id", "role"]] for each in (self.samples, self.not_run))

    @property
    def without_stage2(self) -> NoStage2:
        return _without_stage2(self.samples, self.identity)

    @property
    def controlled(self) -> bool:
        """Whether enough groups have a placebo to test against it."""
        placebo, samples = self.comparisons["placebo"], self.samples
        if not self.comparisons["stage1"].signals:
            return samples["group_code"][samples["role"] == "placebo"].nunique() >= MIN_GROUPS
        return any(not np.isnan(placebo.p_values[metric]) for metric in placebo.signals)

    @property
    def answer_kind(self) -> AnswerKind:
        return self.identity.task.answer_kind

    @property
    def corruption(self) -> str:
        return self.identity.task.corruption

    @property
    def columns(self) -> ExperimentKey:
        return ExperimentKey(**self.run.columns, corruption=self.corruption)

    @property
    def conditions(self) -> Iterator[tuple[ConditionKey, pd.DataFrame]]:
        for role in get_args(Role):
            if len(rows := self.samples[self.samples["role"] == role]):
                condition = rows["condition"].iloc[0]
                yield ConditionKey(**self.columns, condition=condition, role=role), rows


def experiments_of(runs: PooledRuns) -> list[Experiment]:
    samples = runs.samples.assign(
        group_code=pd.factorize(runs.samples["group"], sort=True)[0],
        case_code=pd.factorize(runs.samples["case_id"])[0],
    )
    places, missing = samples.groupby(["run", "corruption"]).indices, runs.not_run
    experiments = []
    for (run, corruption), identity in runs.identities.items():
        own = samples.iloc[np.asarray(places.get((run, corruption), []), dtype=np.intp)]
        own = within_token_limit(own, identity)
        not_run = missing[(missing["run"] == run) & (missing["corruption"] == corruption)]
        compared = _comparisons(own, identity, [metric for metric in runs.metrics if metric in own])
        read = (run, corruption) not in runs.unread_prompts
        experiments.append(Experiment(runs.runs[run], identity, own, not_run, *compared, read))
    return experiments


def _without_stage2(samples: pd.DataFrame, identity: Identity) -> NoStage2:
    if identity.task.corruption == UNANSWERABLE:
        return "unpaired"
    if not identity.task.with_gold:
        return "no_gold"
    never_marked = samples["correct"].isna().all() and samples["unmarked"].eq("long_gold").any()
    return "long_gold" if never_marked else ""


def _comparisons(
    samples: pd.DataFrame, identity: Identity, metrics: Sequence[str]
) -> tuple[dict[ComparisonName, Comparison], Comparison]:
    offers_placebo = samples["case_code"][samples["role"] == "placebo"]
    rows = samples[samples["status"] == "ok"]
    own = identity.task.setup.own
    scores = {m: sign_of(m, own) * rows[m].to_numpy() for m in metrics if rows[m].notna().any()}
    complete, corrupted, placebo = (rows["role"].eq(role).to_numpy() for role in get_args(Role))
    groups, cases, epochs = (rows[name].to_numpy() for name in ("group_code", "case_code", "epoch"))
    correct = rows["correct"].to_numpy(dtype=bool, na_value=False)
    # Cases without a placebo differ from the others, so they stay out of both sides.
    controlled = np.isin(cases, offers_placebo)
    has_twins = identity.task.corruption != UNANSWERABLE
    whole = Comparison(scores, corrupted, groups, cases, epochs, rows.index.to_numpy(), has_twins)
    comparisons: dict[ComparisonName, Comparison] = {"stage1": whole.where(~placebo)}
    if not _without_stage2(samples, identity):
        stage2 = whole.where(~placebo & correct)
        paired = np.zeros_like(stage2.positive)
        paired[np.concatenate(stage2.twins(~paired))] = True
        comparisons |= {"stage2": stage2, "stage2_paired": stage2.where(paired)}

    # What gives the corrupted prompt away differs with what it stands against.
    scores = {metric: values for metric, values in scores.items() if metric != BAG_OF_WORDS}
    edit = replace(whole, scores=scores, positive=placebo).where(~corrupted & controlled)
    if BAG_OF_WORDS_PLACEBO in rows and rows[BAG_OF_WORDS_PLACEBO].notna().any():
        scores = scores | {BAG_OF_WORDS: rows[BAG_OF_WORDS_PLACEBO].to_numpy()}
    comparisons["placebo"] = replace(whole, scores=scores).where(~complete & controlled)
    return comparisons, edit
