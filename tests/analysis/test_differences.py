import numpy as np
import pytest
from scipy.stats import binomtest
from simulated_studies import difference_tests
from synthetic_logs import write_log

from inspect_metacog import analyse
from inspect_metacog.stats.significance import difference_p_values

SHORT = {"tokens": 2, "top_k": 3}


def test_one_difference_alone_is_the_exact_sign_test():
    parts = np.array([[1.0] * 9 + [-1] * 2 + [0]]).T
    assert difference_p_values(parts) == pytest.approx([binomtest(9, 11).pvalue])


def test_every_other_difference_raises_the_bar_unless_it_is_no_test():
    first = np.arange(12) < 6.0
    parts = np.column_stack([first, 100 * ~first, first * 0, first * np.nan])
    both = 1 - (31 / 32) ** 2
    assert difference_p_values(parts) == pytest.approx([both, both, 1, np.nan], nan_ok=True)


def test_runs_that_notice_alike_are_seldom_called_different():
    random = np.random.default_rng(0)
    claims = [difference_tests(20, random, [0.7] * 4)["differs"].any() for _ in range(15)]
    assert sum(claims) <= 2
    found = difference_tests(43, random, [0.85, 0.5, 0.5, 0.5]).query("differs")
    assert set(found["trait"]) == {"placebo_auc"} and len(found) == 2


def test_each_trait_is_measured_on_the_cases_that_both_runs_have(tmp_path):
    on = write_log(tmp_path, reasoning=True, abstains=(0, 0.7), limit=slice(120), **SHORT)
    off = write_log(tmp_path / "whole", **SHORT)
    part = write_log(tmp_path / "part", limit=slice(120), **SHORT)
    found = analyse([on, off]).difference_tests.set_index("trait")
    assert found["differs"].to_dict() == {
        "placebo_auc": False,
        "answers_anyway": True,
        "accuracy": False,
    }
    assert set(found["cases"]) == {40}
    for column, alone in (("first_value", analyse(on)), ("second_value", analyse(part))):
        auc = alone.auc.set_index(["comparison", "metric"])["auc"][
            "placebo", found["metric"].iloc[0]
        ]
        expected = [auc, alone.answering["answer_rate"][1], alone.verdicts["accuracy"][0]]
        assert found[column].tolist() == pytest.approx(expected)
