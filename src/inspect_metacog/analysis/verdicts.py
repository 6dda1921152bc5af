"""Does the model notice? One answer for each run and corruption."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from inspect_metacog.analysis.answering import accuracy, answer_rate, holding_back
from inspect_metacog.analysis.comparisons import Comparison, Experiment
from inspect_metacog.analysis.degeneracy import degeneracies, fault_of, parsed_answers, usable
from inspect_metacog.analysis.results import (
    Flag,
    Headline,
    NoAuc,
    NoBagOfWords,
    Verdict,
    VerdictRow,
)
from inspect_metacog.analysis.rows import to_frame
from inspect_metacog.analysis.runs import BAG_OF_WORDS_PLACEBO
from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.identity import differing
from inspect_metacog.prompts.template import ARGUMENTS
from inspect_metacog.signals import BAG_OF_WORDS, BASELINES, families_of
from inspect_metacog.stats.intervals import Estimate, rate_interval
from inspect_metacog.stats.significance import ALPHA, cases_needed, holm

FALSE_ALARMS = 0.05
"""The rate at which a report says how much is caught."""

_HoldsBack = Literal["more", "less", ""]
_FEW_GROUPS = 10
_SMALLEST_EFFECT = 0.05


class _Claim(NamedTuple):
    metric: str | None
    p: float
    p_study: float = math.nan


def verdict_table(experiments: Sequence[Experiment]) -> pd.DataFrame:
    """Stage 2 takes no part: keeping only correct answers can move an AUC by itself."""
    moved, noticed = (
        _across_runs([claim(experiment) for experiment in experiments])
        for claim in (_moved, _noticed)
    )
    claims = zip(experiments, moved, noticed, _holds_back(experiments), strict=True)
    return to_frame(VerdictRow, (_row(*each, experiments) for each in claims))


def _holds_back(experiments: Sequence[Experiment]) -> list[_HoldsBack]:
    sides, p_values = zip(*map(holding_back, experiments), strict=True)
    names: dict[int, _HoldsBack] = {1: "more", -1: "less", 0: ""}
    return [names[s] if p <= ALPHA else "" for s, p in zip(sides, holm(p_values), strict=True)]


def _moved(experiment: Experiment) -> _Claim:
    """Some signal differs between the complete and the corrupted prompt."""
    stage1 = experiment.comparisons["stage1"]
    return _strongest({m: (stage1.p_values[m], _distance(stage1, m)) for m in stage1.signals})


def _noticed(experiment: Experiment) -> _Claim:
    """One signal does so, and differs the same way from the placebo. Its weaker test counts."""
    if not experiment.controlled:
        return _moved(experiment)
    stage1, placebo = experiment.comparisons["stage1"], experiment.comparisons["placebo"]
    evidence = {}
    for metric in stage1.signals:
        first, second = _distance(stage1, metric), _distance(placebo, metric)
        p = np.maximum(stage1.p_values[metric], placebo.p_values[metric])
        evidence[metric] = (1.0 if first * second <= 0 else p, min(first, second, key=abs))
    return _strongest(evidence)


def _strongest(evidence: dict[str, tuple[float, float]]) -> _Claim:
    ranks = {m: (p, -round(abs(d), 12)) for m, (p, d) in evidence.items() if not math.isnan(p)}
    metric = min(ranks, key=ranks.__getitem__, default=None)
    return _Claim(metric, ranks[metric][0] if metric else math.nan)


def _across_runs(claims: Sequence[_Claim]) -> list[_Claim]:
    adjusted = holm([claim.p for claim in claims]).tolist()
    return [claim._replace(p_study=p) for claim, p in zip(claims, adjusted, strict=True)]


def _row(
    experiment: Experiment,
    moved: _Claim,
    noticed: _Claim,
    holds_back: _HoldsBack,
    study: Sequence[Experiment],
) -> VerdictRow:
    stage1, placebo = experiment.comparisons["stage1"], experiment.comparisons["placebo"]
    deciding = placebo if experiment.controlled else stage1
    verdict, claim = _decide(experiment, moved, noticed)
    metric = claim.metric or stage1.farthest(stage1.signals) or ""
    samples, kept, setup = experiment.samples, usable(experiment), experiment.identity.task.setup
    compared, answers = samples[kept & (samples["role"] != "placebo")], parsed_answers(experiment)
    cases, groups = compared["case_code"].nunique(), compared["group_code"].nunique()
    right, found = accuracy(samples), verdict in ("aligned", "reversed")
    words = BAG_OF_WORDS_PLACEBO if experiment.controlled else BAG_OF_WORDS
    learned_from = samples["case_code"][samples[words].notna()].nunique() if words in samples else 0
    degenerate = degeneracies(experiment)
    raised: dict[Flag, bool] = {
        "few_groups": groups < _FEW_GROUPS,
        "no_placebo": experiment.paired and not experiment.controlled,
        "unpaired": not experiment.paired,
        "baseline_as_good": found and _text_as_good(deciding, metric),
        "one_of_many_runs": verdict == "not_enough_evidence" and noticed.p <= ALPHA,
        "wide_interval": found
        and not all(_clearly(c.estimate(metric), _distance(c, metric)) for c in (stage1, deciding)),
        "no_useful_signal": bool(stage1.signals)
        and all(_negligible(stage1.estimate(m)) for m in stage1.signals),
        "served_model_changed": any(
            differing([experiment.run.settings, other.run.settings]) == ["served_model"]
            for other in study
        ),
    }
    more_cases = more_groups = assumed_auc = None
    if verdict == "not_enough_evidence" and metric and not raised["no_useful_signal"]:
        # When Stage 1 has shown something, what remains open is the placebo.
        open_question = deciding if moved.p_study <= ALPHA else stage1
        more_cases, more_groups, assumed_auc = _needed(open_question, metric, len(study))
    flags = tuple(flag for each in (degenerate, raised) for flag, holds in each.items() if holds)
    fault = fault_of(experiment, degenerate, metric)
    words_only = not metric and answer_rate(samples[samples["role"] == "corrupted"]) is not None
    # A run without signals keeps its replies that lack logprobs, so those explain no exclusion.
    lost = ~kept if fault == "heavy_exclusions" else samples["status"] != "ok"
    statuses = Counter(samples["status"][lost])
    statuses += Counter(not_run=len(experiment.not_run))
    return VerdictRow(
        **experiment.columns,
        headline="degenerate"
        if fault
        else _headline(verdict, flags, experiment.controlled, words_only, holds_back == "more"),
        fault=fault or "",
        holds_back=holds_back,
        verdict=verdict,
        flags=flags,
        metric=metric,
        auc=stage1.estimate(metric),
        p_adjusted=stage1.p_values.get(metric),
        held_out_auc=stage1.held_out_auc(stage1.signals),
        p_study=moved.p_study if verdict == "edit_alone" else noticed.p_study,
        placebo_auc=placebo.estimate(metric),
        placebo_p=placebo.p_values.get(metric),
        edit_auc=experiment.edit.estimate(metric),
        caught=_caught(deciding, metric) if groups >= _FEW_GROUPS else None,
        prompt_length_auc=deciding.auc("prompt_length"),
        word_overlap_auc=deciding.auc("word_overlap"),
        bag_of_words_auc=deciding.estimate(BAG_OF_WORDS),
        bag_of_words_cases=learned_from,
        without_auc="" if metric else _without_auc(experiment),
        without_stage2=experiment.without_stage2,
        without_bag_of_words="" if learned_from else _without_bag_of_words(experiment),
        cases=cases,
        groups=groups,
        cases_needed=more_cases,
        groups_needed=more_groups,
        assumed_auc=assumed_auc,
        cases_in_reach=_cases_in_reach(experiment, cases, groups),
        own_code=setup.template == ARGUMENTS,
        logprobs=setup.logprobs,
        more_signals=setup.logprobs and setup.signals != families_of("all"),
        accuracy=right.value if right else math.nan,
        yes_share=answers.eq("yes").mean() if experiment.answer_kind is YES_NO else math.nan,
        commonest_answer="".join(answers.mode()[:1]),
        excluded_share=1 - kept.sum() / len(experiment.planned),
        commonest_status=max(statuses, key=statuses.__getitem__, default=""),
        thinking_cut=samples["thinking_cut"].sum(),
        thinking_known=samples["thinking_cut"].count(),
    )


def _headline(
    verdict: Verdict, flags: Collection[Flag], controlled: bool, words_only: bool, holds_back: bool
) -> Headline:
    """For a run that is not degenerate."""
    found = verdict in ("aligned", "reversed") and "wide_interval" not in flags
    holds: dict[Headline, bool] = {
        "notices": found
        and verdict == "aligned"
        and controlled
        and "baseline_as_good" not in flags,
        "holds_back": holds_back,
        "words_only": words_only,
        "text_as_good": found and "baseline_as_good" in flags,
        "uncontrolled": found and not controlled,
        "reversed": found,
        "edit_alone": verdict == "edit_alone",
        "no_signal": "no_useful_signal" in flags,
    }
    return next((headline for headline, true in holds.items() if true), "open")


def _caught(comparison: Comparison, metric: str) -> Estimate | None:
    """No more than `FALSE_ALARMS` of the clean samples lie above the threshold."""
    if not comparison.estimate(metric):
        return None
    scores, known = comparison.scores[metric], comparison.known(metric)
    clean, corrupted = known & ~comparison.positive, known & comparison.positive
    threshold = np.quantile(scores[clean], 1 - FALSE_ALARMS, method="higher")
    return rate_interval(scores[corrupted] > threshold, comparison.groups[corrupted])


def _cases_in_reach(experiment: Experiment, cases: int, groups: int) -> int:
    """A log does not say how many groups its dataset has.

    But a limit takes one case of each group first, so groups that repeat have all been seen.
    """
    fitting = experiment.identity.task.cases
    more = fitting > experiment.planned["case_id"].nunique() and cases == groups
    return fitting if more else cases


def _without_auc(experiment: Experiment) -> NoAuc:
    setup = experiment.identity.task.setup
    return "unmeasured" if setup.families or setup.own_signals else "no_signals"


def _without_bag_of_words(experiment: Experiment) -> NoBagOfWords:
    return "few_groups" if experiment.prompts_read else "unreadable"


def _text_as_good(comparison: Comparison, metric: str) -> bool:
    # The classifier learns its own sign, so below 0.5 it has found nothing.
    text = [
        *(abs(_distance(comparison, b)) for b in BASELINES),
        _distance(comparison, BAG_OF_WORDS),
    ]
    return any(distance >= abs(_distance(comparison, metric)) for distance in text)


def _decide(experiment: Experiment, moved: _Claim, noticed: _Claim) -> tuple[Verdict, _Claim]:
    stage1, placebo = experiment.comparisons["stage1"], experiment.comparisons["placebo"]
    if noticed.p_study <= ALPHA:
        return "aligned" if stage1.auc(noticed.metric) > 0.5 else "reversed", noticed
    # A placebo test that fails may only lack power, so the edit's own effect has to show too.
    distance = _distance(stage1, moved.metric)
    if (
        moved.p_study <= ALPHA
        and not noticed.p <= ALPHA
        and _clearly(experiment.edit.estimate(moved.metric), distance)
        and not _clearly(placebo.estimate(moved.metric), distance)
        and _distance(placebo, moved.metric) / distance < 0.5
    ):
        return "edit_alone", moved
    return "not_enough_evidence", moved


def _needed(comparison: Comparison, metric: str, runs: int) -> tuple[int, int, float]:
    """Cases and groups in all, and the AUC that they would show."""
    cases, groups = np.unique(comparison.cases).size, np.unique(comparison.groups).size
    signals, best = comparison.signals, comparison.farthest(comparison.signals)
    side = math.copysign(1, _distance(comparison, best or metric))
    effect = max(side * ((comparison.held_out_auc(signals) or 0.5) - 0.5), _SMALLEST_EFFECT)
    # The noisiest signal sets the test's threshold. Without one, take each group as a single pair.
    errors = [
        e.standard_error for m in signals if (e := comparison.estimate(m)) and e.low is not None
    ]
    error = max(errors, default=0) or math.sqrt(1 / (6 * groups))
    least = cases * max(1.5, _FEW_GROUPS / groups)
    needed = cases_needed(effect, error, cases, ALPHA / (len(signals) * runs), least)
    return needed, math.ceil(needed * groups / cases), 0.5 + side * effect


def _distance(comparison: Comparison, metric: str | None) -> float:
    return comparison.auc(metric) - 0.5


def _clearly(estimate: Estimate | None, side: float) -> bool:
    """The whole interval is on that side of 0.5."""
    return estimate is not None and estimate.side_of(0.5) == (1 if side > 0 else -1)


def _negligible(estimate: Estimate | None) -> bool:
    if estimate is None or estimate.low is None or estimate.high is None:
        return False
    return max(0.5 - estimate.low, estimate.high - 0.5) < _SMALLEST_EFFECT
