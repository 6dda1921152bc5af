"""The numbers in a log's header, which `inspect view` and Inspect's terminal summary show."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from inspect_ai.scorer import Metric, SampleScore, Value, accuracy, metric

from inspect_metacog.records import UNANSWERABLE, Role, role_of
from inspect_metacog.stats.auc import auc

LISTED = "avg_entropy_1"
"""The metric whose Stage 1 AUC is a run's score in the list of runs."""

ORIGIN = ("status", "served_model", "backend")
"""What a score's metadata must hold of an `Outcome`, for `stage_aucs` and `status_counts`."""

_Row = dict[str, Any]


@metric(scores="unreduced")
def stage_aucs() -> Metric:
    """One metric's ROC AUCs, as in auc.csv. NaN where there is none.

    A comparison that the run does not have is left out.
    """

    def compute(scores: list[SampleScore]) -> Value:
        rows = _rows(scores)
        stage1 = [row for row in rows if row["role"] != "placebo"]
        comparisons = {"Stage 1": stage1}
        labelled = any(row["condition"] == UNANSWERABLE for row in rows)
        if not labelled and any(row["correct"] is not None for row in rows):
            comparisons["Stage 2"] = [row for row in stage1 if row["correct"]]
        if controlled := {row["case_id"] for row in rows if row["role"] == "placebo"}:
            comparisons["Placebo"] = [
                row for row in rows if row["role"] != "complete" and row["case_id"] in controlled
            ]
        mixed = _mixture(rows)
        return {name: math.nan if mixed else _auc(kept) for name, kept in comparisons.items()}

    return compute


@metric(scores="unreduced")
def status_counts() -> Metric:
    """How many replies were measured, why the others were not, and what keeps them from pooling."""

    def compute(scores: list[SampleScore]) -> Value:
        rows = _rows(scores)
        statuses = Counter(row["status"] for row in rows)
        return {"measured": statuses.pop("ok", 0), **dict(statuses.most_common()), **_mixture(rows)}

    return compute


@metric
def accuracy_by_condition() -> Metric:
    """The share of right answers among those that could be marked."""

    def compute(scores: list[SampleScore]) -> Value:
        mean: Any = accuracy()
        by_role = {role: [s for s in scores if _role(s) == role] for role in get_args(Role)}
        return {role: mean(marked) for role, marked in by_role.items() if marked}

    return compute


@metric(scores="unreduced")
def no_score() -> Metric:
    """For the first scorer: Inspect lists its first metric as the score of a run without one."""

    def compute(scores: list[SampleScore]) -> Value:
        return {"score": None}

    return compute


def _role(score: SampleScore) -> Role:
    return role_of((score.sample_metadata or {})["condition"])


def _rows(scores: Sequence[SampleScore]) -> list[_Row]:
    return [
        (each.sample_metadata or {}) | (each.score.metadata or {}) | {"role": _role(each)}
        for each in scores
    ]


def _mixture(rows: Sequence[_Row]) -> dict[str, int]:
    """Empty if the measured replies are of one model and one version of the prompts."""
    measured = [row for row in rows if row["status"] == "ok"]
    kinds: dict[str, set[Any]] = {
        "models_served": {(row["served_model"], str(row.get("backend"))) for row in measured},
        "versions_of_prompts": {row.get("prompts_hash") for row in measured},
    }
    return {name: len(found) for name, found in kinds.items() if len(found) > 1}


def _auc(rows: Sequence[_Row]) -> float:
    # An older log has this metric on its `signals` score, and Inspect runs it after an exclusion.
    values = [(row.get("signed", row.get(LISTED)), row["role"] == "corrupted") for row in rows]
    known = [(value, corrupted) for value, corrupted in values if value is not None]
    area = auc([value for value, _ in known], [corrupted for _, corrupted in known])
    return math.nan if area is None else area
