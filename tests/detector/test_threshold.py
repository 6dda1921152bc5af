import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import beta

from inspect_metacog.detector.threshold import (
    alarms_allowed,
    bounded_threshold,
    groups_needed,
    groups_to_hold_out,
)


@pytest.mark.parametrize(("rate", "groups"), [(0.1, 29), (0.05, 59), (0.01, 299)])
def test_wilks_sample_sizes(rate, groups):
    assert groups_needed(rate) == groups
    assert (alarms_allowed(groups - 1, rate), alarms_allowed(groups, rate)) == (-1, 0)


@given(st.integers(0, 3000), st.floats(0.005, 0.6))
def test_as_many_alarms_are_allowed_as_clopper_and_pearson_permit(more, rate):
    groups = groups_needed(rate) + more
    k = alarms_allowed(groups, rate)
    assert beta.ppf(0.95, k + 1, groups - k) <= rate + 1e-9
    assert k + 1 == groups or beta.ppf(0.95, k + 2, groups - k - 1) > rate - 1e-9
    assert (
        groups_needed(rate) <= groups_to_hold_out(groups, rate) <= max(groups // 2, groups - more)
    )


def test_copies_of_a_sample_do_not_count_as_more_evidence():
    scores, copies = np.random.default_rng(0).normal(size=59), np.repeat(np.arange(59), 50)
    no_placebo = np.zeros(copies.size, dtype=bool)
    threshold = bounded_threshold(scores[copies], copies, no_placebo, np.arange(copies.size), 0.05)
    assert threshold.score == scores.max()


def test_the_bound_holds_for_the_kind_of_clean_prompt_that_scores_higher():
    groups, placebo = np.repeat(np.arange(200), 2), np.tile([False, True], 200)
    scores = np.random.default_rng(0).random(400) + placebo
    threshold = bounded_threshold(scores, groups, placebo, np.arange(400), 0.05)
    assert (scores[placebo] > threshold.score).sum() == alarms_allowed(200, 0.05)


def test_groups_without_a_placebo_do_not_dilute_the_bound_on_placebos():
    groups, placebo = np.r_[np.arange(400), np.arange(60)], np.arange(460) >= 400
    scores = np.random.default_rng(0).random(460) + placebo
    threshold = bounded_threshold(scores, groups, placebo, np.arange(460), 0.05)
    assert threshold.score == scores[placebo].max()


def test_the_bound_holds_in_calibrations_on_dependent_cases(simulation):
    world = {"shared": 0.9, "metrics": 3}
    fresh = simulation.simulated(np.random.default_rng(2**31), 3000, 1, **world)
    rates = np.array([simulation.true_rates(s, 67, 0.05, fresh, **world) for s in range(150)])
    assert ((rates[:, [0, 2]] <= 0.05).mean(axis=0) >= 0.95).all()
    assert rates[:, 1].mean() > 0.05


@pytest.mark.parametrize("levels", [[0.01], [0.06], [0.2], [0.04, 0.15, 0.5]])
def test_a_tied_signal_fires_and_the_bound_holds(levels):
    """`levels` are the true shares of clean prompts at each score or above, from the highest."""
    random, groups = np.random.default_rng(0), np.arange(59)
    grid, top = np.arange(len(levels) + 1.0), len(levels)
    shares = np.diff([0, *levels, 1])[::-1]
    rates, caught = [], []
    for _ in range(4000):
        scores, order = random.choice(grid, 59, p=shares), random.integers(2**50, size=59)
        threshold = bounded_threshold(scores, groups, groups < 0, order, 0.05, highest=top)
        rates.append(threshold.alarm_chances(grid) @ shares)
        caught.append(threshold.alarm_chances(grid)[top])
    assert np.mean(np.array(rates) > 0.05) < 0.05 + 3 * np.sqrt(0.05 * 0.95 / 4000)
    assert min(caught) > 0


def test_calibrating_a_yes_or_no_keeps_most_of_its_recall_and_adds_no_alarms(simulation):
    world = {"cases": 1, **simulation.YES_NO}
    fresh = simulation.simulated(np.random.default_rng(2**31), 5000, **world)
    rates = np.array([simulation.true_rates(s, 90, 0.05, fresh, **world) for s in range(30)])
    assert rates[:, [0, 2]].max() < 0.015
    assert rates[:, 1].min() > 0.2
    assert rates[:, 1].mean() > 0.5
