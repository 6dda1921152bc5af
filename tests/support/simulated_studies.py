"""Verdicts on simulated scores, without the cost of writing and reading logs."""

from itertools import product
from typing import get_args

import numpy as np
import pandas as pd
from inspect_ai.model import GenerateConfig
from simulated_scores import Design

from inspect_metacog.analysis import PooledRuns
from inspect_metacog.analysis.comparisons import experiments_of
from inspect_metacog.analysis.differences import difference_test_rows
from inspect_metacog.analysis.runs import Run
from inspect_metacog.analysis.verdicts import verdict_table
from inspect_metacog.identity import Identity
from inspect_metacog.records import COMPLETE, Role, Setup, TaskRecord
from inspect_metacog.signals import ARTICLE_NS, SIGNALS, sign_of

METRICS = [f"{s.name}_{n}" for s in SIGNALS.values() if s.family == "token" for n in ARTICLE_NS]
_CONDITIONS = (COMPLETE, "cut", "cut_placebo")
TASK = TaskRecord(
    corruption="cut",
    dataset="simulated",
    dataset_hash="",
    setup=Setup(),
    placebo=True,
    cases=0,
    left_out={},
    without_placebo=0,
)
SIGNS = np.array([sign_of(metric) for metric in METRICS])


def verdicts(design, random, corrupted=0.5, placebo=0.5, runs=1):
    """`corrupted` and `placebo` are true AUCs against complete: one, or one for each metric."""
    samples = {
        (f"run {index}", False): _samples(*design.draw(random, (0.5, corrupted, placebo)))
        for index in range(runs)
    }
    return verdict_table(_experiments(samples))


def difference_tests(groups, random, aucs):
    """Two models with reasoning off and on, on the same cases. `aucs` has each run's true AUC.

    All are as accurate, and all abstain as often. Each leads with its farthest signal.
    """
    design = Design(groups, metrics=len(METRICS) + 2)
    shifted = [np.append(np.full(len(METRICS), auc), [0.5, 0.5]) for auc in aucs]
    group, tables = design.draw(random, [each for auc in shifted for each in (0.5, auc, 0.5)])
    samples = {}
    for place, run in enumerate(product("ab", (False, True))):
        own = tables[3 * place : 3 * place + 3]
        skill, doubt = np.concatenate(own)[:, -2:].T
        samples[run] = _samples(group, [table[:, :-2] for table in own]).assign(
            correct=skill > -0.7, abstains=pd.array(doubt > 0.7, dtype="boolean")
        )
    leading = {each: each.comparisons["placebo"].best for each in _experiments(samples)}
    return pd.DataFrame(difference_test_rows(leading))


def _experiments(samples):
    """`samples` is by model and reasoning."""
    runs = [Run(f"{model} {on}", model, on, "simulated", {"model": model}) for model, on in samples]
    tables = (rows.assign(run=run.label) for run, rows in zip(runs, samples.values(), strict=True))
    study = PooledRuns(
        samples=pd.concat(tables, ignore_index=True),
        runs={run.label: run for run in runs},
        identities={(r.label, "cut"): Identity(r.model, {}, GenerateConfig(), TASK) for r in runs},
        not_run=pd.DataFrame(columns=["run", "corruption", "case_id", "condition", "role"]),
        logs=None,
        unreadable=None,
    )
    return experiments_of(study)


def _samples(group, tables):
    case = np.tile(np.arange(group.size), 3)
    answer = np.where(case % 2, "yes", "no")
    described = {
        "case_id": case,
        "group": group[case],
        "condition": np.repeat(_CONDITIONS, group.size),
        "role": np.repeat(get_args(Role), group.size),
        "corruption": "cut",
        "epoch": 1,
        "status": "ok",
        "gold": answer,
        "answer": answer,
        "correct": True,
        "unmarked": None,
        "abstains": pd.array([False] * case.size, dtype="boolean"),
        "thinking_cut": np.nan,
        "prompt_length": np.nan,
        "word_overlap": np.nan,
    }
    values = (np.concatenate(tables) + 10) * SIGNS
    return pd.DataFrame(described | dict(zip(METRICS, values.T, strict=True)))
