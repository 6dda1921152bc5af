"""From logs to a detector with a stated false-alarm rate, and whether to ship it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from logging import getLogger
from typing import Any

import numpy as np
import pandas as pd

from inspect_metacog.analysis import PooledRuns, read_runs
from inspect_metacog.analysis.log_files import Location, whole_samples
from inspect_metacog.analysis.prompt_words import with_bag_of_words
from inspect_metacog.analysis.runs import BAG_OF_WORDS_PLACEBO, within_token_limit
from inspect_metacog.credentials import printable
from inspect_metacog.detector.features import (
    FOLDS,
    Contrast,
    corrupted,
    features_of,
    placebos,
    scores_of,
    seeded_numbers,
    training_set,
    two_sided_groups,
    usable_features,
)
from inspect_metacog.detector.file import Binding, DetectorFile, Evidence, Interval, QuestionCost
from inspect_metacog.detector.fitting import NestedFit
from inspect_metacog.detector.formula import Formula, needs_for
from inspect_metacog.detector.runtime import in_a_third_language
from inspect_metacog.detector.threshold import (
    Threshold,
    bounded_threshold,
    groups_needed,
    groups_to_hold_out,
    lowest_bound,
    strictest,
)
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.solver import prompt_of
from inspect_metacog.identity import Identity, differing
from inspect_metacog.prompts import Prompt
from inspect_metacog.prompts.template import ARGUMENTS
from inspect_metacog.records import ANSWER_TOKENS, UNANSWERABLE
from inspect_metacog.signals import BAG_OF_WORDS, BASELINES, signal_of
from inspect_metacog.stats.auc import Floats
from inspect_metacog.stats.intervals import Estimate, rate_interval
from inspect_metacog.stats.word_classifier import FEWEST_GROUPS

logger = getLogger(__name__)

FIT_GROUPS = 5
"""The fewest that leave something to choose on."""

_PLACEBO_SHARE = 0.9
_MOST_UNSCORED = 0.1
_PROMPTS_TO_READ = 60


def calibrate(
    logs: Location | Iterable[Location],
    false_alarm: float = 0.05,
    *,
    prevalence: float = 0.1,
    min_recall: float = 0.5,
    model: str | None = None,
    reasoning: bool | None = None,
) -> DetectorFile:
    """Fit on some groups, and set the threshold on the others.

    `model` and `reasoning` choose among the logs. The result has a method `save`.
    """
    if not all(1e-9 <= share < 1 for share in (false_alarm, prevalence, min_recall)):
        raise MetacogError(
            "The false-alarm rate, the prevalence and the least recall are shares between "
            "0 and 1, such as 0.05 for 5%."
        )
    runs = read_runs(logs)
    samples = with_bag_of_words(replace(runs, samples=_chosen(runs, model, reasoning))).samples
    measured = samples[samples["status"] == "ok"]
    identity = _shared_identity(runs, measured)
    if identity.task.setup.template == ARGUMENTS:
        raise MetacogError(
            "These logs are of a pipeline or a solver of your own, which a detector cannot ask. "
            "Run its model with its prompt as a --template, and calibrate on those logs."
        )
    held_out, learning, gaps = split(within_token_limit(measured, identity), false_alarm)
    formula, lacking = fitted(learning)

    languages = tuple(sorted(learning["language"].unique()))
    covered = samples[samples["language"].isin(languages)]
    unseen = covered[covered["group"].isin(held_out)]
    scores = np.where(unseen["status"] == "ok", scores_of([formula], unseen)[0], np.nan)
    threshold = threshold_of(unseen, scores, false_alarm, formula.highest)
    unseen = unseen.assign(score=scores, alarm=threshold.alarm_chances(scores))

    binding = Binding.of(
        identity, languages, ready_made=bool(measured["word_overlap"].isna().all())
    )
    parts = dict(_parts(covered, unseen))
    objections = [
        f"{f'{name}: ' * (len(parts) > 1)}{objection}"
        for name, rows in parts.items()
        for objection in _objections(rows, min_recall)
    ]
    objections += _too_few_placebos(unseen, false_alarm)
    if identity.additions.get("solvers"):
        objections.append("The logs were made with solvers of their own, which it cannot repeat.")
    prompts = _some_prompts(unseen, identity)
    if (foreign := np.mean([*map(in_a_third_language, prompts)])) > _MOST_UNSCORED:
        objections.append(
            f"About {foreign:.0%} of the prompts are not in English or Japanese, and would be "
            "held back for that."
        )
    others = measured[~measured["language"].isin(languages)]
    evidence = Evidence(
        **_figures(unseen, parts, false_alarm, prevalence),
        fit_groups=learning["group"].nunique(),
        cost=_cost(formula, binding, prompts),
        gaps=tuple(dict.fromkeys([*gaps, *lacking])),
        uncovered_languages=dict(others.groupby("language")["group"].nunique()),
        objections=tuple(objections),
    )
    return DetectorFile(
        ship=not objections,
        threshold=threshold.score,
        tie_share=threshold.tie_share,
        binding=binding,
        evidence=evidence,
        formula=formula,
    )


def _chosen(runs: PooledRuns, model: str | None, reasoning: bool | None) -> pd.DataFrame:
    for log, problem in zip(runs.unreadable["log"], runs.unreadable["problem"], strict=True):
        if problem != "foreign":
            # It may be the very corruption on which the detector fails.
            raise MetacogError(
                f"{log} cannot be read ({problem.replace('_', ' ')}). Run it again, or move it "
                "away to calibrate without it."
            )
        logger.warning("%s is not from an inspect_metacog task, and is left out.", log)
    labels = [
        run.label
        for run in runs.runs.values()
        if model in (None, run.model) and reasoning in (None, run.reasoning)
    ]
    if not labels:
        raise MetacogError(f"No such run. The logs hold: {', '.join(runs.runs)}.")
    samples = runs.samples[runs.samples["run"].isin(labels)]
    if len(labelled := samples["log"][samples["corruption"] == UNANSWERABLE]):
        raise MetacogError(
            f"{printable(labelled.iloc[0])} is of rows labelled answerable or not. A detector "
            "learns from twins, which those lack. Calibrate on rows with required passages."
        )
    if not samples["status"].eq("ok").any():
        reasons = ", ".join(f"{n} {why}" for why, n in samples["status"].value_counts().items())
        raise MetacogError(f"No sample could be measured ({reasons}).")
    return samples


def _shared_identity(runs: PooledRuns, measured: pd.DataFrame) -> Identity:
    """Datasets and corruptions are pooled, but not two versions of one, nor unlike replies."""
    logs = measured[["run", "corruption", "dataset", "log"]].drop_duplicates()
    used = [runs.identities[key] for key in zip(logs["run"], logs["corruption"], strict=True)]
    if names := differing([each.reply_settings for each in used]):
        raise MetacogError(
            f"A detector is tied to one model and its settings, but these logs differ in "
            f"{', '.join(names)}. Give only logs that agree, or choose with --model and "
            "--reasoning."
        )
    logs["cases"] = [each.task.dataset_hash for each in used]
    logs["edits"] = [each.task.edits_hash for each in used]
    for kind, same, version in (("dataset", [], "cases"), ("corruption", ["cases"], "edits")):
        for _, namesakes in logs.groupby([kind, *same]):
            if len(versions := namesakes.groupby(version)["log"].agg(", ".join)) > 1:
                raise MetacogError(
                    f"The {kind} {namesakes[kind].iloc[0]} was edited between these logs: "
                    f"{'; and '.join(map(printable, versions))}. Give only the logs of one "
                    "version, or move the others away."
                )
    if measured["word_overlap"].isna().nunique() > 1:
        raise MetacogError("These logs mix ready-made prompts with cases. Calibrate on one kind.")
    return used[0]


def split(
    measured: pd.DataFrame, false_alarm: float
) -> tuple[list[str], pd.DataFrame, tuple[str, ...]]:
    """The groups for the threshold, the samples to learn from, and signals too often missing.

    Each language has a prompt of its own, and so needs enough groups of its own.
    """
    metrics = [name for name in measured.columns if signal_of(name)]
    usable, whole, gaps = usable_features(features_of(measured, metrics), len(measured))
    groups = {
        language: sorted(two_sided_groups(rows))
        for language, rows in measured[whole].groupby("language")
    }
    _require_groups(max(map(len, groups.values())), false_alarm)
    groups = {k: v for k, v in groups.items() if len(v) >= groups_needed(false_alarm) + FIT_GROUPS}
    held_out = {
        names[place]
        for names in groups.values()
        for place in seeded_numbers(names, "threshold").argsort()[
            : groups_to_hold_out(len(names), false_alarm)
        ]
    }
    learning = measured[measured["language"].isin(groups) & ~measured["group"].isin(held_out)]
    return sorted(held_out), learning.drop(columns=[m for m in metrics if m not in usable]), gaps


def _require_groups(groups: int, false_alarm: float) -> None:
    needed = groups_needed(false_alarm)
    if groups >= needed + FIT_GROUPS:
        return
    advice = "Add cases from new groups"
    if groups >= 2 * FIT_GROUPS:
        reachable = math.ceil(100 * lowest_bound(groups - FIT_GROUPS)) / 100
        advice += f", or use --false-alarm {reachable}"
    raise MetacogError(
        f"Too few independent cases. Bounding false alarms at {false_alarm * 100:g}% with 95% "
        f"confidence takes {needed} groups that the fit does not see, and the fit takes at least "
        f"{FIT_GROUPS} more: {needed + FIT_GROUPS} in all. These logs have {groups} groups in one "
        f"language with a measured clean and corrupted sample. {advice}."
    )


def fitted(learning: pd.DataFrame) -> tuple[Formula, tuple[str, ...]]:
    """The formula, and the features that too many samples lack."""
    training = training_set(learning)
    if np.unique(training.folds).size < FOLDS:
        # So few groups have left a fold empty; they go into the folds in turn instead.
        in_turn = pd.factorize(training.samples["group"], sort=True)[0] % FOLDS
        training = replace(training, folds=in_turn)
    fit = NestedFit(training)
    if not fit.families or (formula := fit.formula()) is None:
        raise MetacogError(
            "No signal in these logs has a value for nearly every sample and differs between "
            "conditions. Run the tasks with -T signals=all."
        )
    return formula, training.gaps


def threshold_of(
    unseen: pd.DataFrame, scores: Floats, false_alarm: float, highest: float
) -> Threshold:
    """The bound holds in each language alone."""
    positive, known, limits = corrupted(unseen), ~np.isnan(scores), []
    for language in unseen["language"].unique():
        rows = known & ~positive & unseen["language"].eq(language).to_numpy()
        clean = unseen[rows]
        if (count := clean["group"].nunique()) < groups_needed(false_alarm):
            raise MetacogError(
                f"Only {count} of the groups set aside could be scored, and the bound takes "
                f"{groups_needed(false_alarm)}. Is the folder `activations` beside the logs whole?"
            )
        order = seeded_numbers(clean["sample_id"] + ":" + clean["epoch"].astype(str), "draw")
        groups = pd.factorize(clean["group"])[0]
        limits.append(
            bounded_threshold(scores[rows], groups, placebos(clean), order, false_alarm, highest)
        )
    return strictest(limits).if_ties_are_suspect(
        scores[known & ~positive], scores[known & positive]
    )


def _too_few_placebos(unseen: pd.DataFrame, false_alarm: float) -> Iterator[str]:
    for language, rows in unseen.dropna(subset="score").groupby("language"):
        some, groups = rows["group"][placebos(rows)].nunique(), rows["group"].nunique()
        if 0 < some < min(groups_needed(false_alarm), _PLACEBO_SHARE * groups):
            yield (
                f"Only {some} of the {groups} groups set aside in {language} have a placebo, so "
                "the bound does not hold for placebos. Give more cases a spare passage."
            )


def _parts(covered: pd.DataFrame, unseen: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """What is judged alone, so that a good average hides nothing. A part may have no rows."""
    names = {"dataset": "{0} {1}"}
    if covered["language"].nunique() > 1:
        names["language"] = "{1} in {0}"
    for column, name in names.items():
        for value, corruption in covered[[column, "corruption"]].drop_duplicates().to_numpy():
            rows = unseen[column].eq(value) & unseen["corruption"].eq(corruption)
            yield name.format(value, corruption), unseen[rows]


def _objections(unseen: pd.DataFrame, min_recall: float) -> Iterator[str]:
    scored = unseen.dropna(subset="score")
    contrast = Contrast(scored)
    auc, recall = contrast.auc(scored["score"].to_numpy()), _alarm_rate(scored[corrupted(scored)])
    if auc is None or recall is None or auc.low is None or recall.low is None:
        yield "Too few groups were set aside and scored to judge it."
        return
    if recall.low < min_recall:
        yield f"Its recall is not shown to be {min_recall:.0%} or more."
    if auc.low <= 0.5:
        yield "It is not shown to separate better than chance."
    baselines = _baseline_aucs(scored)
    for name, baseline in baselines.items():
        # The detector learned its sign, so these may too. The word classifier already has.
        as_good = max(baseline, 1 - baseline) if name in BASELINES else baseline
        if as_good >= auc.value:
            yield f"The text alone does as well: {name} {as_good:.3f}, against {auc.value:.3f}."
    if BAG_OF_WORDS not in baselines:
        yield (
            f"The text alone may do as well: {BAG_OF_WORDS} takes readable prompts from "
            f"{FEWEST_GROUPS} groups."
        )
    if contrast.comparison != "placebo":
        yield "Without placebos, it may be reacting to the edit and not to what is missing."
    if (lost := unseen["score"][~corrupted(unseen)].isna().mean()) > _MOST_UNSCORED:
        yield f"{lost:.0%} of the clean replies cannot be scored, and would be held back too."


def _some_prompts(unseen: pd.DataFrame, identity: Identity) -> list[Prompt]:
    """One complete prompt from each of some groups. Summaries do not hold whole prompts."""
    some = unseen[~corrupted(unseen)].drop_duplicates("group").iloc[:_PROMPTS_TO_READ]
    task = identity.task
    prompts = (
        prompt_of(sample.input, sample.metadata, task.setup.template)
        for log, rows in some.groupby("log")
        for sample in whole_samples(str(log), [*zip(rows["sample_id"], rows["epoch"], strict=True)])
    )
    return [replace(prompt, wording=task.wording[prompt.language]) for prompt in prompts]


def _figures(
    unseen: pd.DataFrame, parts: dict[str, pd.DataFrame], false_alarm: float, prevalence: float
) -> dict[str, Any]:
    """The fields of `Evidence` that come from the scores."""
    scored = unseen.dropna(subset="score")
    contrast, positive = Contrast(scored), corrupted(scored)
    auc, recall = contrast.auc(scored["score"].to_numpy()), _alarm_rate(scored[positive])
    if auc is None or recall is None:
        raise MetacogError("No corrupted sample of the groups set aside could be scored.")
    clean = {str(role): _alarm_rate(rows) for role, rows in scored[~positive].groupby("role")}
    recalls = {name: _alarm_rate(rows[corrupted(rows)]) for name, rows in parts.items()}
    reasons = unseen["status"][unseen["score"].isna()].replace("ok", "no_value").value_counts()
    false_per_true = (1 - prevalence) * false_alarm / prevalence
    return {
        "false_alarm": false_alarm,
        "threshold_groups": scored["group"][~positive].nunique(),
        "false_alarms_seen": clean,
        "recall": recall,
        "recall_by_task": {name: found for name, found in recalls.items() if found},
        "comparison": contrast.comparison,
        "auc": _interval(auc),
        "baseline_aucs": _baseline_aucs(scored),
        "prevalence": prevalence,
        "precision": {name: share and share / (share + false_per_true) for name, share in recall},
        "unscored": dict(reasons),
        "samples": len(unseen),
    }


def _cost(formula: Formula, binding: Binding, prompts: list[Prompt]) -> QuestionCost:
    needs, turn = needs_for(formula.features), binding.reasoning == "turn"
    return QuestionCost(
        requests=needs.requests(turn),
        input_tokens=round(np.mean([needs.input_tokens(prompt, turn) for prompt in prompts])),
        answer_tokens=binding.config.get("max_tokens", ANSWER_TOKENS)
        + needs.extra_answer_tokens(prompts[0].kind),
    )


def _baseline_aucs(scored: pd.DataFrame) -> dict[str, float]:
    contrast = Contrast(scored)
    found = {name: contrast.auc(sign * scored[name].to_numpy()) for name, sign in BASELINES.items()}
    words = BAG_OF_WORDS_PLACEBO if contrast.comparison == "placebo" else BAG_OF_WORDS
    found[BAG_OF_WORDS] = contrast.auc(scored[words].to_numpy())
    return {name: auc.value for name, auc in found.items() if auc}


def _alarm_rate(rows: pd.DataFrame) -> Interval | None:
    scored = rows.dropna(subset="score")
    estimate = rate_interval(scored["alarm"], pd.factorize(scored["group"])[0])
    return _interval(estimate) if estimate else None


def _interval(estimate: Estimate) -> Interval:
    return Interval(value=estimate.value, low=estimate.low, high=estimate.high)
