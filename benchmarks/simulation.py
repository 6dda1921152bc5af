"""Do the intervals cover, and are the verdicts right, when the truth is known?

python benchmarks/simulation.py [--studies 2000] [--comparisons]
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.special import ndtri

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from simulated_scores import Design
from simulated_studies import METRICS, difference_tests, verdicts

from inspect_metacog.analysis.comparisons import Comparison
from inspect_metacog.stats.intervals import auc_interval, difference_interval, rate_interval
from inspect_metacog.stats.significance import adjusted_p_values, contributions

GROUPS = (15, 43, 200)
TWINS_ALIKE = (0.6, 0.35, 0.01, 0.04)
STAGE2 = (0.85, 0.55)


def auc_covers(auc, kept=(1, 1), **design):
    def trial(groups, random):
        scores, labels, group = Design(groups, metrics=1, **design).comparison(random, auc, kept)
        found = auc_interval(scores[:, 0], labels, group)
        return None if found.low is None else found.low <= auc <= found.high

    return trial


def difference_covers(groups, random):
    scores, labels, group = Design(groups, metrics=2).comparison(random, np.array([0.75, 0.6]))
    low, high = difference_interval(*(auc_interval(each, labels, group) for each in scores.T))
    return low <= 0.15 <= high


def rate_covers(groups, random):
    group, [scores] = Design(groups, metrics=1).draw(random, [0.5])
    found = rate_interval(scores[:, 0] > ndtri(0.8), group)
    return found.low <= 0.2 <= found.high


def some_p_is_small(kept):
    def trial(groups, random):
        found = contributions(*Design(groups).comparison(random, 0.5, kept))
        return (adjusted_p_values(found) <= 0.05).any()

    return trial


def unpaired_p_is_small(groups, random):
    """Each case has one label, and a third are unanswerable."""
    group, (table,) = Design(groups).draw(random, (0.5,))
    cases, labels = np.arange(group.size), random.random(group.size) < 1 / 3
    scores = dict(zip(METRICS, table.T, strict=True))
    found = Comparison(scores, labels, group, cases, cases * 0, cases, paired=False).p_values
    return any(p <= 0.05 for p in found.values())


def table_row(name, cells):
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=2000)
    parser.add_argument("--comparisons", action="store_true", help="those of two runs instead")
    options = parser.parse_args()
    (comparisons if options.comparisons else single_results)(options.studies)


def comparisons(studies):
    """Two models, with reasoning off and on: four pairs of runs, each in three traits."""
    random = np.random.default_rng(0)
    planted = {
        "No run notices": ([0.5] * 4, studies),
        "All notice alike, AUC 0.75": ([0.75] * 4, studies),
        "One run has AUC 0.75, the others 0.6": ([0.75, 0.6, 0.6, 0.6], studies // 4),
    }
    table_row("Studies that claim some difference", map(str, GROUPS))
    for name, (aucs, count) in planted.items():
        claims = (
            [difference_tests(groups, random, aucs)["differs"].any() for _ in range(count)]
            for groups in GROUPS
        )
        table_row(f"{name} ({count} studies)", map(share, claims))


def single_results(studies):
    random = np.random.default_rng(0)
    shares = {
        **{f"AUC {auc}: interval covers": auc_covers(auc) for auc in (0.5, 0.7, 0.85, 0.95)},
        "AUC 0.7, Stage 2 attrition": auc_covers(0.7, STAGE2),
        **{f"AUC {a}, one case a group": auc_covers(a, most_cases=1) for a in (0.5, 0.7)},
        **{f"AUC {a}, twins nearly equal": auc_covers(a, variance=TWINS_ALIKE) for a in (0.5, 0.7)},
        "Paired difference": difference_covers,
        "Rate of 0.2": rate_covers,
        "Noise: some `p_adjusted` <= 0.05": some_p_is_small((1, 1)),
        "The same, Stage 2 attrition": some_p_is_small(STAGE2),
    }
    table_row("Groups", map(str, GROUPS))
    for name, trial in shares.items():
        outcomes = ([trial(groups, random) for _ in range(studies)] for groups in GROUPS)
        table_row(name, map(share, outcomes))

    # One signal carries the effect at every N, so the choice among signals matters.
    effect = np.where([metric.startswith("avg_entropy") for metric in METRICS], 0.75, 0.5)
    planted = {
        "Noise": ({}, studies),
        "Noise, 4 runs": ({"runs": 4}, studies // 2),
        "Edit, AUC 0.75": ({"corrupted": effect, "placebo": effect}, studies // 4),
        "Evidence, AUC 0.75": ({"corrupted": effect}, studies // 4),
    }
    table_row("Studies with a verdict of: aligned or reversed / edit alone", map(str, GROUPS))
    for name, (truth, count) in planted.items():
        cells = []
        for groups in GROUPS:
            seen = Counter()
            for _ in range(count):
                found = set(verdicts(Design(groups), random, **truth)["verdict"])
                seen.update(real=bool(found & {"aligned", "reversed"}), edit="edit_alone" in found)
            cells.append(f"{seen['real'] / count:.1%} / {seen['edit'] / count:.1%}")
        table_row(f"{name} ({count} studies)", cells)

    random = np.random.default_rng(0)
    found = ([unpaired_p_is_small(groups, random) for _ in range(studies)] for groups in GROUPS)
    table_row("Noise without twins: some `p_adjusted` <= 0.05", map(share, found))


def share(outcomes):
    return f"{np.mean([each for each in outcomes if each is not None]):.1%}"


if __name__ == "__main__":
    main()
