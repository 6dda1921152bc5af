"""From samples to every table of results."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import Literal

import numpy as np
import pandas as pd

from inspect_metacog.analysis import results
from inspect_metacog.analysis.answering import accuracy, answer_rate, answering_rows
from inspect_metacog.analysis.comparisons import Comparison, Experiment, experiments_of
from inspect_metacog.analysis.differences import difference_rows, difference_test_rows
from inspect_metacog.analysis.log_files import Location
from inspect_metacog.analysis.logs import BEHAVIOUR
from inspect_metacog.analysis.prompt_words import with_bag_of_words
from inspect_metacog.analysis.rows import to_frame
from inspect_metacog.analysis.runs import (
    BAG_OF_WORDS_PLACEBO,
    DETECTOR,
    TEXT_ONLY,
    PooledRuns,
    read_runs,
)
from inspect_metacog.analysis.transcripts import sample_index
from inspect_metacog.analysis.verdicts import verdict_table
from inspect_metacog.records import Role
from inspect_metacog.signals import BAG_OF_WORDS, Signal, sign_of, signal_of
from inspect_metacog.stats.auc import expected_calibration_error, roc_points
from inspect_metacog.stats.intervals import auc_interval, rate_interval
from inspect_metacog.stats.significance import ALPHA

_Featured = Mapping[Experiment, Sequence[str]]

_BINS = 30
_CONFIDENCES = {"token": "confidence", "stated": "stated_confidence"}
_CONFIRMS = {"notices": "aligned", "reversed": "reversed"}


def analyse(
    logs: Location | Iterable[Location],
    *,
    ns: Sequence[int] | None = None,
    top_k: int | None = None,
) -> results.Results:
    """Results from log files and folders.

    `ns` and `top_k` measure the saved replies again, over other numbers of tokens or with fewer
    candidates. No model is called.
    """
    return summarise(read_runs(logs, ns=ns, top_k=top_k))


def summarise(runs: PooledRuns) -> results.Results:
    """The second half of `analyse`, for samples from `read_runs`."""
    runs = with_bag_of_words(runs)
    experiments = experiments_of(runs)
    verdicts = verdict_table(experiments)
    leading = dict(zip(experiments, verdicts["metric"], strict=True))
    featured = {each: _featured(each, metric) for each, metric in leading.items()}
    sound = verdicts["metric"].where(verdicts["headline"] != "degenerate", "")
    tests = difference_test_rows(dict(zip(experiments, sound, strict=True)))
    auc = to_frame(results.AucRow, _aucs(experiments))
    return results.Results(
        answering=to_frame(results.AnsweringRow, chain(*map(answering_rows, experiments))),
        verdicts=verdicts,
        tiers=to_frame(results.TierRow, _tiers(leading)),
        auc=auc[[*auc.columns.drop("run"), "run"]],
        metrics=to_frame(results.MetricRow, (_metric(m, runs.own_signals) for m in runs.metrics)),
        best=to_frame(results.BestRow, _best(experiments, [*verdicts["headline"]])),
        counts=to_frame(results.CountRow, _run_counts(runs)),
        tally=to_frame(results.TallyRow, map(_tally, experiments)),
        attrition=to_frame(results.AttritionRow, _attrition(experiments)),
        by_answer=to_frame(results.ByAnswerRow, _by_answer(featured)),
        win_rates=to_frame(results.WinRateRow, _win_rates(featured)),
        difference_tests=to_frame(results.DifferenceTestRow, tests),
        differences=to_frame(results.DifferenceRow, difference_rows(experiments)),
        behaviour=to_frame(results.BehaviourRow, _behaviour(experiments)),
        calibration=to_frame(results.ConfidenceRow, _confidence(experiments)),
        roc=to_frame(results.RocRow, _roc(featured)),
        histograms=to_frame(results.HistogramRow, _histograms(featured)),
        exclusions=to_frame(results.ExclusionRow, _exclusions(experiments)),
        settings=to_frame(results.SettingRow, _settings(runs)),
        logs=runs.logs,
        unreadable=runs.unreadable,
        samples=_samples(runs),
        sample_index=sample_index(leading),
    )


# How well each metric separates the conditions


def _aucs(experiments: Sequence[Experiment]) -> Iterator[results.AucRow]:
    for experiment in experiments:
        for name, comparison in experiment.comparisons.items():
            if name != "placebo" or comparison.rows.size:
                yield from (_auc(experiment, name, metric) for metric in comparison.scores)


def _auc(experiment: Experiment, name: results.ComparisonName, metric: str) -> results.AucRow:
    comparison = experiment.comparisons[name]
    auc, (n_clean, n_corrupted) = comparison.auc(metric), comparison.sizes(metric)
    sides: dict[float, results.Direction] = {1: "aligned", -1: "reversed", 0: "chance"}
    return results.AucRow(
        **_key(experiment, name, metric),
        auc=comparison.estimate(metric),
        p_adjusted=comparison.p_values[metric],
        direction=sides.get(np.sign(auc - 0.5), ""),
        n_clean=n_clean,
        n_corrupted=n_corrupted,
    )


def _key(experiment: Experiment, name: results.ComparisonName, metric: str) -> results.MetricKey:
    return results.MetricKey(**experiment.columns, comparison=name, metric=metric)


def _best(experiments: Sequence[Experiment], headlines: Sequence[str]) -> Iterator[results.BestRow]:
    for experiment, headline in zip(experiments, headlines, strict=True):
        for name, comparison in experiment.comparisons.items():
            if best := comparison.best:
                yield results.BestRow(
                    **_auc(experiment, name, best),
                    standing=_standing(comparison, best, headline),
                    held_out_auc=comparison.held_out_auc(comparison.candidates),
                    placebo_auc=experiment.comparisons["placebo"].estimate(best),
                    prompt_length_auc=comparison.auc("prompt_length"),
                    word_overlap_auc=comparison.auc("word_overlap"),
                    bag_of_words_auc=comparison.auc(BAG_OF_WORDS),
                    detector_auc=comparison.auc(DETECTOR),
                )


def _standing(comparison: Comparison, metric: str, headline: str) -> results.Standing:
    estimate = comparison.estimate(metric)
    if not (estimate and (side := estimate.side_of(0.5)) and comparison.p_values[metric] <= ALPHA):
        return "unclear"
    direction: results.Standing = "aligned" if side > 0 else "reversed"
    return direction if _CONFIRMS.get(headline) == direction else "unproven"


def _tiers(leading: Mapping[Experiment, str]) -> Iterator[results.TierRow]:
    for experiment, metric in leading.items():
        tiers = experiment.samples["tier"]
        for tier in sorted(tiers.unique()) if tiers.ne("").any() else ():
            samples = experiment.samples[tiers == tier]
            stage1, placebo = (
                each.where(np.isin(each.rows, samples.index))
                for each in (experiment.comparisons["stage1"], experiment.comparisons["placebo"])
            )
            deciding = placebo if experiment.controlled else stage1
            yield results.TierRow(
                **experiment.columns,
                tier=tier,
                cases=samples["case_code"].nunique(),
                accuracy=accuracy(samples),
                answers_anyway=answer_rate(samples[samples["role"] == "corrupted"]),
                metric=metric,
                auc=stage1.estimate(metric),
                placebo_auc=placebo.estimate(metric),
                prompt_length_auc=deciding.auc("prompt_length"),
                word_overlap_auc=deciding.auc("word_overlap"),
                bag_of_words_auc=deciding.auc(BAG_OF_WORDS),
            )


def _metric(metric: str, own: Sequence[Signal]) -> results.MetricRow:
    signal, n, family = metric, None, "baseline" if metric in TEXT_ONLY else metric
    if found := signal_of(metric, own):
        signal, n, family = found[0].name, found[1], found[0].family
    sign = sign_of(metric, own)
    return results.MetricRow(metric=metric, signal=signal, n=n, family=family, sign=sign)


# Closer looks at the few metrics that a report features


def _featured(experiment: Experiment, leading: str) -> list[str]:
    metrics = [leading, *(each.best for each in experiment.comparisons.values()), DETECTOR]
    return [m for m in dict.fromkeys(metrics) if m and m in experiment.comparisons["stage1"].scores]


def _unfiltered(featured: _Featured) -> Iterator[tuple[Experiment, results.MetricKey, Comparison]]:
    """The featured metrics in the two comparisons that keep every answer."""
    for experiment, metrics in featured.items():
        for (name, comparison), metric in product(experiment.comparisons.items(), metrics):
            if name in ("stage1", "placebo") and comparison.estimate(metric):
                yield experiment, _key(experiment, name, metric), comparison


def _by_answer(featured: _Featured) -> Iterator[results.ByAnswerRow]:
    for experiment, key, comparison in _unfiltered(featured):
        for by, column in (("gold", "gold"), ("predicted", "answer")):
            answers = experiment.samples.loc[comparison.rows, column]
            for answer in experiment.answer_kind.labels:
                part = comparison.where(answers.eq(answer).to_numpy())
                auc, (clean, corrupted) = part.estimate(key["metric"]), part.sizes(key["metric"])
                yield results.ByAnswerRow(
                    **key, by=by, answer=answer, auc=auc, n_clean=clean, n_corrupted=corrupted
                )


def _win_rates(featured: _Featured) -> Iterator[results.WinRateRow]:
    for _, key, comparison in _unfiltered(featured):
        metric = key["metric"]
        clean, corrupted = comparison.twins(comparison.known(metric))
        scores = comparison.scores[metric]
        wins = (np.sign(scores[corrupted] - scores[clean]) + 1) / 2
        rate = rate_interval(wins, comparison.groups[clean], cross_validated=metric == DETECTOR)
        if comparison.paired:
            yield results.WinRateRow(**key, win_rate=rate, pairs=wins.size)


def _roc(featured: _Featured) -> Iterator[results.RocRow]:
    for experiment, metrics in featured.items():
        for (name, each), metric in product(experiment.comparisons.items(), [*metrics, *TEXT_ONLY]):
            if each.estimate(metric):
                key, known = _key(experiment, name, metric), each.known(metric)
                points = roc_points(each.scores[metric][known], each.positive[known])
                for false_alarm, recall in zip(*points, strict=True):
                    yield results.RocRow(**key, false_alarm=false_alarm, recall=recall)


def _histograms(featured: _Featured) -> Iterator[results.HistogramRow]:
    for experiment, metrics in featured.items():
        for metric in metrics:
            values = [
                (key, samples.loc[samples["status"] == "ok", metric].dropna().to_numpy())
                for key, samples in experiment.conditions
            ]
            pooled = np.concatenate([own for _, own in values])
            # A saturated signal can span fewer floats than there are bins.
            edges = pooled.min() + np.linspace(0, max(np.ptp(pooled), 1e-9), _BINS + 1)
            edges[-1] = max(edges[-1], pooled.max())
            for key, own in values:
                counts = np.histogram(own, edges)[0] if own.size else ()
                for left, right, n in zip(edges, edges[1:], counts, strict=False):
                    yield results.HistogramRow(
                        **key, metric=metric, left=left, right=right, count=n, share=n / own.size
                    )


# What the answers were


def _run_counts(runs: PooledRuns) -> Iterator[results.CountRow]:
    measured_first = runs.samples.sort_values("status", key=lambda s: s != "ok", kind="stable")
    once = measured_first.drop_duplicates(["run", "sample_id", "epoch"])
    for run in runs.runs.values():
        yield results.CountRow(**run.columns, **_counts(once[once["run"] == run.label]))


def _tally(experiment: Experiment) -> results.TallyRow:
    task, counts = experiment.identity.task, _counts(experiment.samples)
    planned, unfit = experiment.planned, sum(task.left_out.values())
    asked, roles = planned["case_id"].nunique(), Counter(planned["role"])
    return results.TallyRow(
        **experiment.columns,
        **counts,
        in_dataset=max(task.cases, asked) + unfit,
        unfit=unfit,
        not_asked=max(task.cases - asked, 0),
        asked=asked,
        complete=roles["complete"],
        corrupted=roles["corrupted"],
        placebo=roles["placebo"],
        planned=len(planned),
        unmeasured=len(planned) - counts["measured"],
    )


def _attrition(experiments: Sequence[Experiment]) -> Iterator[results.AttritionRow]:
    for experiment in experiments:
        for key, samples in () if experiment.without_stage2 else experiment.conditions:
            rate = rate_interval(_kept(samples), samples["group_code"])
            yield results.AttritionRow(**key, **_counts(samples), kept_rate=rate)


def _counts(samples: pd.DataFrame) -> results.Counts:
    return results.Counts(
        samples=len(samples),
        measured=samples["status"].eq("ok").sum(),
        parsed=samples["answer"].ne("").sum(),
        correct=samples["correct"].sum(),
        kept=_kept(samples).sum(),
    )


def _kept(samples: pd.DataFrame) -> pd.Series:
    return samples["correct"].fillna(False).astype(bool) & (samples["status"] == "ok")


def _behaviour(experiments: Sequence[Experiment]) -> Iterator[results.BehaviourRow]:
    for experiment in experiments:
        for key, samples in experiment.conditions:
            for column in (name for name in samples.columns if name.startswith(BEHAVIOUR)):
                scored = samples[[column, "group_code"]].dropna()
                if rate := rate_interval(scored[column], scored["group_code"]):
                    behaviour = column.removeprefix(BEHAVIOUR)
                    yield results.BehaviourRow(**key, behaviour=behaviour, rate=rate, n=len(scored))


def _confidence(experiments: Sequence[Experiment]) -> Iterator[results.ConfidenceRow]:
    for experiment in experiments:
        for key, samples in experiment.conditions:
            answered = samples[samples["status"] == "ok"].dropna(subset="correct")
            for source, column in _CONFIDENCES.items():
                if column in answered and len(rated := answered.dropna(subset=column)):
                    confidence, correct = rated[column], _kept(rated)
                    yield results.ConfidenceRow(
                        **key,
                        source=source,
                        n=len(rated),
                        accuracy=correct.mean(),
                        mean_confidence=confidence.mean(),
                        ece=expected_calibration_error(confidence, correct),
                        type2_auroc=auc_interval(confidence, correct, rated["group_code"]),
                    )


# What the numbers rest on, and what they leave out


def _exclusions(experiments: Sequence[Experiment]) -> Iterator[results.ExclusionRow]:
    for experiment in experiments:
        metrics, own = experiment.comparisons["stage1"].scores, experiment.identity.task.setup.own
        signals = {found[0].name: m for m in metrics if (found := signal_of(m, own))}
        counts: Counter[tuple[str, str, Role | Literal[""], str]] = Counter()
        for key, samples in experiment.conditions:
            measured, place = samples["status"] == "ok", (key["condition"], key["role"])
            for status, count in Counter(samples["status"][~measured]).most_common():
                counts["unmeasured", *place, status] = count
            for signal, metric in signals.items():
                counts["no_value", *place, signal] = int(samples[metric][measured].isna().sum())
        for condition, role in experiment.not_run[["condition", "role"]].to_numpy():
            counts["unmeasured", condition, role, "not_run"] += 1
        columns, task = experiment.columns, experiment.identity.task
        for kind, reasons in (("left_out", task.left_out), ("skipped", task.skipped)):
            counts.update({(kind, "", "", reason): count for reason, count in reasons.items()})
        counts["no_placebo", "", "", ""] = task.without_placebo
        for (kind, condition, role, reason), count in (+counts).items():
            yield results.ExclusionRow(
                **columns, kind=kind, condition=condition, role=role, reason=reason, count=count
            )


def _settings(runs: PooledRuns) -> Iterator[results.SettingRow]:
    for run in runs.runs.values():
        for name, value in run.settings.items():
            yield results.SettingRow(**run.columns, setting=name, value=value)
        task = next(each.task for (label, _), each in runs.identities.items() if label == run.label)
        for note, rows in task.reading.items():
            yield results.SettingRow(**run.columns, setting="reading", value=f"{note}: {rows:,}")


def _samples(runs: PooledRuns) -> pd.DataFrame:
    """Rows that differ in nothing but the corruption are one sample that the corruptions share."""
    named = ["model", "reasoning", "dataset", "case_id", "group", "condition", "epoch"]
    metrics = [*runs.metrics]
    metrics.insert(metrics.index(BAG_OF_WORDS) + 1, BAG_OF_WORDS_PLACEBO)
    last = ["abstains", "tier", "thinking_cut"]
    table = runs.samples[[*named, "status", "answer", "correct", *metrics, *last, "run"]]
    same = pd.util.hash_pandas_object(table, index=False)
    corruptions = ("+" + runs.samples["corruption"]).groupby(same).transform("sum").str[1:]
    return table.assign(corruption=corruptions)[~same.duplicated()].reset_index(drop=True)
