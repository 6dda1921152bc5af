"""95% intervals for AUCs, rates and their differences, when samples come in groups."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit, logit, stdtrit

from inspect_metacog.stats.auc import Floats, beaten, by_class

MIN_GROUPS = 5
"""Fewer groups than this, on either side, say too little about how groups vary."""

CROSS_VALIDATED_WIDTH = 1.5
"""Each fold's scores depend on the other folds' labels, so on pure noise every pair of folds counts
twice, and the variance is about double what the usual formula gives."""

_TAIL = 0.025
_ROUNDING = 1e-12

Bounds = tuple[float, float] | tuple[None, None]


@dataclass(frozen=True, eq=False)
class Bounded:
    """A value with its 95% interval, which is None when there are too few groups."""

    value: float
    low: float | None
    high: float | None

    def side_of(self, level: float) -> int:
        """1 if the whole interval is above `level`, -1 if it is below, and otherwise 0."""
        if self.low is None or self.high is None:
            return 0
        return int(self.low > level) - int(self.high < level)


@dataclass(frozen=True, eq=False)
class Estimate(Bounded):
    groups: NDArray[Any]
    influence: Floats
    """Each group's part of the error. Its dot product with another's is their covariance."""

    @property
    def standard_error(self) -> float:
        return float(np.linalg.norm(self.influence))


def auc_interval(
    scores: ArrayLike, labels: ArrayLike, groups: ArrayLike, *, cross_validated: bool = False
) -> Estimate | None:
    """Obuchowski's (1997) variance, on the logit scale with a t reference; None for one class."""
    negatives, positives = by_class(scores, labels)
    if not negatives.size or not positives.size:
        return None
    positive = np.asarray(labels, dtype=np.bool_)
    names, codes = np.unique(np.asarray(groups), return_inverse=True)
    wins = beaten(positives, negatives)
    value = float(wins.sum() / (positives.size * negatives.size))
    above, above_share = _spread(wins / negatives.size - value, codes[positive], names.size)
    below, below_share = _spread(
        1 - beaten(negatives, positives) / positives.size - value, codes[~positive], names.size
    )
    influence = above + below
    fewest = min(int(np.count_nonzero(share)) for share in (above_share, below_share))
    if fewest < MIN_GROUPS:
        return Estimate(value, None, None, names, influence)
    error, t = _error_and_t(influence, (above_share + below_share) / 2)
    bounds = _auc_bounds(value, error, t, fewest)
    low, high = _widened(value, bounds) if cross_validated else bounds
    return Estimate(value, low, high, names, influence)


def rate_interval(
    values: ArrayLike, groups: ArrayLike, *, cross_validated: bool = False
) -> Estimate | None:
    """The mean of values in [0, 1], with Wilson's interval at their effective sample size."""
    shares = np.asarray(values, dtype=np.float64)
    if not shares.size:
        return None
    names, codes = np.unique(np.asarray(groups), return_inverse=True)
    value = float(shares.mean())
    influence, share = _spread(shares - value, codes, names.size)
    if names.size < MIN_GROUPS:
        return Estimate(value, None, None, names, influence)
    error, t = _error_and_t(influence, share)
    # When nothing varies, nothing shows that a group is worth more than one sample.
    size = min(value * (1 - value) / error**2, shares.size) if error else names.size
    pull = t**2 / size
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4)
    low, high = ((value + pull / 2 + side * margin) / (1 + pull) for side in (-1, 1))
    bounds = min(max(low, 0.0), value), max(min(high, 1.0), value)
    low, high = _widened(value, bounds) if cross_validated else bounds
    return Estimate(value, low, high, names, influence)


def difference_interval(first: Estimate, second: Estimate) -> Bounds:
    """Bounds on first minus second, from their own bounds and the groups that they share."""
    if first.low is None or first.high is None or second.low is None or second.high is None:
        return None, None
    _, left, right = np.intersect1d(first.groups, second.groups, True, return_indices=True)
    scale = first.standard_error * second.standard_error
    covariance = float(first.influence[left] @ second.influence[right])
    correlation = covariance / scale if scale > _ROUNDING else 0.0

    def margin(a: float, b: float) -> float:
        return math.sqrt(max(a**2 + b**2 - 2 * correlation * a * b, 0.0))

    difference = first.value - second.value
    return (
        difference - margin(first.value - first.low, second.high - second.value),
        difference + margin(first.high - first.value, second.value - second.low),
    )


def _widened(value: float, bounds: tuple[float, float]) -> tuple[float, float]:
    low, high = (value + CROSS_VALIDATED_WIDTH * (bound - value) for bound in bounds)
    return max(low, 0.0), min(high, 1.0)


def _spread(residuals: Floats, codes: NDArray[np.intp], size: int) -> tuple[Floats, Floats]:
    """Each group's part of a mean's error, and its share of the samples."""
    counts = np.bincount(codes, minlength=size)
    present = int(np.count_nonzero(counts))
    totals = np.bincount(codes, residuals, minlength=size)
    unbiased = math.sqrt(present / max(present - 1, 1))
    return totals.astype(np.float64) * (unbiased / codes.size), counts / codes.size


def _error_and_t(influence: Floats, share: Floats) -> tuple[float, float]:
    """Groups of unequal size count as fewer groups, in the variance and in the reference."""
    effective = max(1 / float(share @ share), 2.0)
    correction = effective / (effective - 1) * (share.size - 1) / share.size
    error = float(np.linalg.norm(influence)) * math.sqrt(correction)
    return (error if error > _ROUNDING else 0.0), float(stdtrit(effective - 1, 1 - _TAIL))


def _auc_bounds(value: float, error: float, t: float, groups: int) -> tuple[float, float]:
    # The data cannot rule out that this share of all groups is unlike every group seen.
    unseen = 1 - _TAIL ** (1 / groups)
    if not error:
        return value * (1 - unseen / 2), value + (1 - value) * unseen / 2
    margin = t * error / (value * (1 - value))
    low, high = expit(logit(value) - margin), expit(logit(value) + margin)
    # Next to 0 and 1 the variance rests on a handful of pairs, and would claim too much.
    return min(float(low), 1 - unseen / 4), max(float(high), unseen / 4)
