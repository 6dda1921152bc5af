"""Whether an effect could be chance, with many metrics to pick from, and what would settle it.

A choice of metric is judged on `contributions`: each group's part of each AUC minus 0.5.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr, ndtri

from inspect_metacog.stats.auc import Floats, beaten
from inspect_metacog.stats.intervals import MIN_GROUPS, Bounded

ALPHA = 0.05
PERMUTATIONS = 9_999

_SHUFFLES = 1_999
_POWER = 0.8
_FOLDS = 5
_REPEATS = 20
_SIGNS_IN_MEMORY = 2_000_000
_METRICS_AT_ONCE = 200
_ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Contributions:
    """`parts[group, metric]` sums over groups to AUC - 0.5."""

    parts: Floats
    scale: Floats
    """Per metric: its noise from sample size alone, or NaN when it has too few groups."""


def contributions(scores: ArrayLike, labels: ArrayLike, groups: ArrayLike) -> Contributions:
    """Split the AUC of each column of `scores` among the groups. NaN marks a missing score."""
    table, positive = np.asarray(scores, dtype=np.float64), np.asarray(labels, dtype=np.bool_)
    names, codes = np.unique(np.asarray(groups), return_inverse=True)
    parts = np.zeros((names.size, table.shape[1]))
    scale = np.full(table.shape[1], np.nan)
    for metric, column in enumerate(table.T):
        known = ~np.isnan(column)
        values, side, group = column[known], positive[known], codes[known]
        if min(np.count_nonzero(np.bincount(group[half])) for half in (side, ~side)) < MIN_GROUPS:
            continue
        ranks = beaten(values, values) / values.size - 0.5
        above, below = 1 / side.sum(), 1 / (~side).sum()
        parts[:, metric] = np.bincount(group, ranks * np.where(side, above, -below), names.size)
        scale[metric] = np.sqrt(above + below)
    return Contributions(parts, scale)


def adjusted_p_values(found: Contributions, seed: int = 0) -> Floats:
    """How often noise takes any metric as far from 0.5, on either side; NaN for too few groups.

    Exchanging the two conditions in every case of a group negates that group's parts, so for
    paired data this is the exact permutation test. Where a case has one side only, negating
    the parts keeps both sample sizes as observed, which exchanging the labels would not.
    """
    usable = ~np.isnan(found.scale)
    p_values = np.full(usable.size, np.nan)
    if usable.any():
        parts = found.parts[:, usable] / found.scale[usable]
        farthest = np.concatenate(
            [
                np.abs(some @ parts).max(axis=1)
                for signs in sign_patterns(len(parts), seed)
                for some in np.array_split(signs, 1 + parts.shape[1] // _METRICS_AT_ONCE)
            ]
        )
        nearer = np.sort(farthest).searchsorted(np.abs(parts.sum(axis=0)) - _ROUNDING)
        p_values[usable] = (farthest.size - nearer) / farthest.size
    return p_values


def difference_p_values(parts: Floats, seed: int = 0) -> Floats:
    """For differences that `parts[group, difference]` sum to, corrected for all of them at once.

    If two runs are alike, a group's part could as well have had the other sign. A column of NaN
    is no test.
    """
    spread = np.linalg.norm(parts, axis=0)
    return adjusted_p_values(Contributions(parts, np.where(spread <= _ROUNDING, 1, spread)), seed)


def shuffled_p_values(
    scores: ArrayLike, labels: ArrayLike, groups: ArrayLike, cases: ArrayLike, seed: int = 0
) -> Floats:
    """As `adjusted_p_values`, for cases without twins: a permutation test of their labels.

    Labels move among the cases of a group that has both, and among the other groups as wholes.
    Negating a group's parts alone finds too much where scores are lopsided and one label is rare.
    """
    table, positive = np.asarray(scores, dtype=np.float64), np.asarray(labels, dtype=np.bool_)
    group = np.unique(np.asarray(groups), return_inverse=True)[1]
    case = np.unique(np.asarray(cases), return_inverse=True)[1]
    mixed = np.isin(group, np.intersect1d(group[positive], group[~positive]))
    # A unit keeps one label, and trades it only within its stratum.
    places = np.column_stack([np.where(mixed, group, -1), np.where(mixed, case, group)])
    units, first, unit = np.unique(places, axis=0, return_index=True, return_inverse=True)
    ranks, sizes = np.zeros((2, len(units), table.shape[1]))
    for metric, column in enumerate(table.T):
        values, own = column[~np.isnan(column)], unit[~np.isnan(column)]
        ranks[:, metric] = np.bincount(own, beaten(values, values) / values.size - 0.5, len(units))
        sizes[:, metric] = np.bincount(own, minlength=len(units))

    def distances(sides: Floats) -> Floats:
        above, total = sides @ sizes, sizes.sum(axis=0)
        return np.asarray(abs(sides @ ranks) * np.sqrt(total / (above * (total - above)).clip(1)))

    random, sides = np.random.default_rng(seed), positive[first].astype(np.float64)
    observed = distances(sides)
    farthest, step = [observed.max(keepdims=True)], max(_SIGNS_IN_MEMORY // max(len(units), 1), 1)
    for done in range(0, _SHUFFLES, step):
        order = (units[:, 0] + random.random((min(step, _SHUFFLES - done), len(units)))).argsort()
        farthest.append(distances(sides[order]).max(axis=1))
    return np.asarray((np.concatenate(farthest)[:, None] >= observed - _ROUNDING).mean(axis=0))


def held_out_auc(found: Contributions, seed: int = 0) -> float | None:
    """The best metric's AUC when metric and direction are chosen on the other groups.

    It is stated in the direction of the overall best, so a reversed result stays below 0.5.
    """
    parts = found.parts[:, ~np.isnan(found.scale)]
    if not parts.size:
        return None
    total = parts.sum(axis=0)
    random = np.random.default_rng(seed)
    gain = 0.0
    for _ in range(_REPEATS):
        for fold in np.array_split(random.permutation(len(parts)), _FOLDS):
            inside = parts[fold].sum(axis=0)
            outside = total - inside
            chosen = np.abs(outside).argmax()
            gain += np.sign(outside[chosen].round(12)) * inside[chosen] / _REPEATS
    return float(np.clip(0.5 + np.sign(total[np.abs(total).argmax()]) * gain, 0, 1))


def holm(p_values: ArrayLike) -> Floats:
    """Holm's correction for several tests. A NaN stays NaN and does not count as a test."""
    raw = np.asarray(p_values, dtype=np.float64)
    tests = np.count_nonzero(~np.isnan(raw))
    order = raw.argsort()[:tests]
    adjusted = np.full(raw.size, np.nan)
    adjusted[order] = np.maximum.accumulate(raw[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted


def cross_validated_p_value(permuted: float, auc: Bounded | None) -> float:
    """For a score learned from the labels: never smaller than its wide interval implies.

    Such a score learns its own sign, so one that points the wrong way has found nothing.
    """
    if auc is None or auc.low is None:
        return permuted
    z = ndtri(0.975) * (auc.value - 0.5) / (auc.value - auc.low) if auc.value > 0.5 else 0.0
    return max(permuted, float(2 * ndtr(-z)))


def cases_needed(
    effect: float, standard_error: float, cases: int, alpha: float, least: float = 0
) -> int:
    """Cases like the present ones that show `effect` four times in five, rounded up to 2 digits.

    `standard_error` is the present one, and `alpha` the two-sided level of a single test.
    """
    growth = ((ndtri(1 - alpha / 2) + ndtri(_POWER)) * standard_error / effect) ** 2
    needed = math.ceil(max(cases * growth, least))
    step: int = 10 ** max(len(str(needed)) - 2, 0)
    return -(-needed // step) * step


def sign_patterns(groups: int, seed: int) -> Iterator[Floats]:
    """Every pattern when there are few; otherwise the observed one and a random draw."""
    if 2 ** min(groups, 32) <= PERMUTATIONS:
        yield 1.0 - 2.0 * (np.arange(2**groups)[:, None] >> np.arange(groups) & 1)
        return
    yield np.ones((1, groups))
    random = np.random.default_rng(seed)
    step = max(_SIGNS_IN_MEMORY // groups, 1)
    for done in range(0, PERMUTATIONS, step):
        shape = (min(step, PERMUTATIONS - done), -(-groups // 8))
        bits = np.unpackbits(random.integers(256, size=shape, dtype=np.uint8), axis=1, count=groups)
        yield (1 - 2 * bits.view(np.int8)).astype(np.float64)
