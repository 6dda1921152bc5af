"""Runs whose numbers mean little, whatever they are."""

import numpy as np
import pandas as pd

from inspect_metacog.analysis.answering import answer_rate, has_text
from inspect_metacog.analysis.comparisons import Experiment
from inspect_metacog.analysis.results import Degeneracy
from inspect_metacog.answer_kinds import YES_NO
from inspect_metacog.signals import signal_of
from inspect_metacog.stats.auc import Floats
from inspect_metacog.stats.intervals import auc_interval, rate_interval


def degeneracies(experiment: Experiment) -> dict[Degeneracy, bool]:
    """The one that explains most comes first."""
    stage1, samples = experiment.comparisons["stage1"], experiment.samples
    roles, kept = samples["role"], usable(experiment)
    unparsed = samples["answer"].eq("") & ~samples["abstains"].fillna(False)
    planned = experiment.planned["role"].value_counts()
    answering = answer_rate(samples[roles == "complete"])
    return {
        "heavy_exclusions": roles[kept].value_counts().div(planned, fill_value=0).min() < 0.8,
        "many_unparsed": not experiment.answer_kind.free
        and unparsed[kept].sum() > 0.2 * kept.sum(),
        "rarely_answers": answering is not None and answering.value < 0.5,
        "constant_answer": parsed_answers(experiment).value_counts(normalize=True).max() >= 0.95,
        "at_chance": _at_chance(experiment),
        "saturated": _saturated(experiment, 1),
        "tied_signals": any(_mostly_tied(stage1.scores[m]) for m in stage1.signals),
    }


def fault_of(
    experiment: Experiment, raised: dict[Degeneracy, bool], metric: str
) -> Degeneracy | None:
    """The first that spoils a verdict on `metric`.

    Certain tokens and ties spoil only the signals that they touch, and a yes or no ties by nature.
    """
    signal, n = signal_of(metric) or (None, None)
    of_tokens = signal is not None and signal.needs.logprobs
    scores = experiment.comparisons["stage1"].scores
    spared = {
        "saturated": not (n and _saturated(experiment, n)),
        "tied_signals": not (of_tokens and _mostly_tied(scores[metric])),
    }
    return next((name for name, holds in raised.items() if holds and not spared.get(name)), None)


def usable(experiment: Experiment) -> pd.Series:
    """The samples that a result rests on. Without any signal, it rests on their text."""
    samples, signals = experiment.samples, experiment.comparisons["stage1"].signals
    return samples["status"].eq("ok") if signals else has_text(samples)


def parsed_answers(experiment: Experiment) -> pd.Series:
    """Only where they come from a set of answers."""
    answers = experiment.samples["answer"]
    return answers[answers.ne("") & (not experiment.answer_kind.free)]


def _at_chance(experiment: Experiment) -> bool:
    """Free text has no rate of guessing right."""
    samples = experiment.samples
    asked = samples[samples["role"] == "complete"].dropna(subset="correct")
    if experiment.answer_kind is YES_NO:
        # The AUC of a two-way answer is its balanced accuracy, which favouring one cannot raise.
        said, gold = asked["answer"] == "yes", asked["gold"] == "yes"
        skill, chance = auc_interval(said, gold, asked["group_code"]), 0.5
    else:
        asked = asked[asked["choice_count"] > 0]
        skill = rate_interval(asked["correct"], asked["group_code"])
        chance = (1 / asked["choice_count"]).mean()
    return skill is not None and (skill.value if skill.low is None else skill.low) <= chance


def _saturated(experiment: Experiment, n: int) -> bool:
    surprisal = experiment.comparisons["stage1"].scores.get(f"uncertainty_logprob_{n}")
    return surprisal is not None and surprisal.size > 0 and bool((surprisal <= 1e-6).mean() >= 0.9)


def _mostly_tied(scores: Floats) -> bool:
    counts = np.unique(scores[~np.isnan(scores)], return_counts=True)[1]
    return bool(counts @ (counts - 1) > 0.6 * max(counts.sum() * (counts.sum() - 1), 1))
