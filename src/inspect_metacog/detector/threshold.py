"""A threshold whose false-alarm rate is bounded at 95% confidence.

Samples of one group may be as alike as copies, so each group gives one, drawn at random. Those are
independent, and an order statistic of them is an exact tolerance limit (Wilks, 1941).

A yes/no signal has few scores, and the limit may be the very score that most corrupted prompts get.
To fire on all of it would break the bound, and on none would catch nothing, so a share of it fires.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr, bdtri

from inspect_metacog.seeding import seeded_key
from inspect_metacog.stats.auc import Codes, Flags, Floats

RISK = 0.05

_SEEDED_BYTES = 7
_ROUNDING = 1e-9


def seeded_number(name: str, purpose: str) -> int:
    """A number that looks random, and is the same for this name everywhere."""
    return int.from_bytes(seeded_key(f"{purpose}:{name}")[:_SEEDED_BYTES])


def tie_break(name: str) -> float:
    """From 0 to 1. A score at the threshold fires if this is below its `tie_share`."""
    return seeded_number(name, "tie") / (1 << 8 * _SEEDED_BYTES)


class Threshold(NamedTuple):
    score: float
    tie_share: float = 0.0

    def ties(self, scores: Floats) -> Flags:
        return np.abs(scores - self.score) <= _ROUNDING

    def alarm_chances(self, scores: Floats) -> Floats:
        """1 above the threshold, `tie_share` at it, and 0 below."""
        return np.where(self.ties(scores), self.tie_share, scores > self.score)

    def if_ties_are_suspect(self, clean: Floats, corrupted: Floats) -> "Threshold":
        """No tie fires at a score that clean prompts get as often as corrupted ones."""
        suspect = self.ties(corrupted).sum() * clean.size > self.ties(clean).sum() * corrupted.size
        return self if suspect else Threshold(self.score)


def groups_needed(false_alarm: float) -> int:
    return math.ceil(math.log(RISK) / math.log1p(-false_alarm))


def lowest_bound(groups: int) -> float:
    return float(1 - RISK ** (1 / groups))


def alarms_allowed(groups: int, false_alarm: float) -> int:
    """How many of the draws may lie above the threshold; -1 with too few groups."""
    return int((bdtr(np.arange(groups), groups, false_alarm) <= RISK).sum()) - 1


def groups_to_hold_out(groups: int, false_alarm: float) -> int:
    """About half, less those that would only make the threshold stricter."""
    size = max(groups // 2, groups_needed(false_alarm))
    allowed = alarms_allowed(size, false_alarm)
    while bdtr(allowed, size - 1, false_alarm) <= RISK:
        size -= 1
    return size


def bounded_threshold(
    scores: Floats,
    groups: Codes,
    placebo: Flags,
    order: Codes,
    false_alarm: float,
    highest: float = math.inf,
) -> Threshold:
    """From clean samples. The bound holds for complete prompts and for placebos, each alone.

    A group's first sample in `order` is drawn. No score can be above `highest`. Where too few
    groups have one of the two, the other stands in for it, and the bound is on that mixture.
    """
    limits = []
    for stands_in in (placebo, ~placebo):
        places = np.lexsort((order, stands_in, groups))
        drawn = places[np.unique(groups[places], return_index=True)[1]]
        if (~stands_in[drawn]).sum() >= groups_needed(false_alarm):
            drawn = drawn[~stands_in[drawn]]
        limits.append(_tolerance_limit(scores[drawn], order[drawn], false_alarm, highest))
    return strictest(limits)


def strictest(thresholds: list[Threshold]) -> Threshold:
    return max(thresholds, key=lambda each: (each.score, -each.tie_share))


def _tolerance_limit(scores: Floats, names: Codes, false_alarm: float, highest: float) -> Threshold:
    allowed = alarms_allowed(scores.size, false_alarm)
    if allowed < 0:
        raise ValueError("too few groups for this bound")
    limit = Threshold(float(np.sort(scores)[-1 - allowed]))
    tied = limit.ties(scores)
    if limit.ties(np.array(highest)):
        # Only the ties can fire, so Clopper and Pearson's bound on their rate says how many may.
        most = 1.0 if tied.all() else float(bdtri(tied.sum(), scores.size, RISK))
        return Threshold(limit.score, false_alarm / most)
    # With ties put in a random order, the order statistic is exact again.
    breaks = sorted(tie_break(str(name)) for name in names[tied])
    return Threshold(limit.score, breaks[allowed - int(limit.alarm_chances(scores).sum())])
