import numpy as np
import pandas as pd
import pytest
from simulated_scores import Design
from simulated_studies import METRICS, verdicts
from synthetic_logs import change_metrics, write_log

from inspect_metacog.analysis import analyse


def verdict(tmp_path, **options):
    return analyse(write_log(tmp_path, tokens=2, top_k=3, **options)).verdicts.iloc[0]


@pytest.mark.parametrize(
    ("planted", "expected"),
    [
        ({"evidence": 0.8}, "aligned"),
        ({"evidence": 0.2}, "reversed"),
        ({"evidence": 0.8, "edit": 0.7}, "aligned"),
        ({"edit": 0.8}, "edit_alone"),
        ({"edit": 0.2}, "edit_alone"),
        ({}, "not_enough_evidence"),
        ({"evidence": 0.8, "logprobs": False}, "aligned"),
    ],
)
def test_planted_effects_in_logs_get_their_names(tmp_path, planted, expected):
    found = verdict(tmp_path, **planted)
    assert (found["verdict"], found["flags"]) == (expected, ())
    assert np.isnan(found["cases_needed"]) == (expected != "not_enough_evidence")


def test_noise_gives_few_findings():
    random = np.random.default_rng(0)
    found = [verdicts(Design(15), random)["verdict"][0] for _ in range(150)]
    assert found.count("not_enough_evidence") >= 0.94 * len(found)


@pytest.mark.parametrize(("placebo", "expected"), [(0.75, "edit_alone"), (0.5, "aligned")])
def test_planted_effects_are_named_in_most_studies(placebo, expected):
    random = np.random.default_rng(1)
    found = [verdicts(Design(43), random, 0.75, placebo)["verdict"][0] for _ in range(30)]
    assert found.count(expected) >= 26


def test_a_real_effect_is_found_behind_a_larger_effect_of_the_edit():
    corrupted, placebo = np.full((2, len(METRICS)), 0.5)
    corrupted[0] = placebo[0] = 0.95
    corrupted[9] = 0.75
    found = verdicts(Design(43), np.random.default_rng(2), corrupted, placebo).iloc[0]
    assert (found["verdict"], found["metric"]) == ("aligned", METRICS[9])


def test_a_weak_placebo_test_is_not_blamed_on_the_edit():
    random = np.random.default_rng(3)
    found = [verdicts(Design(15), random, 0.61)["verdict"][0] for _ in range(40)]
    assert found.count("not_enough_evidence") >= 5
    assert found.count("edit_alone") <= 2


def test_more_runs_raise_the_bar():
    found = verdicts(Design(15), np.random.default_rng(4), 0.63, runs=8)
    demoted = found[found["flags"].map(lambda flags: "one_of_many_runs" in flags)]
    assert len(demoted)
    assert (demoted["p_study"] > 0.05).all()
    assert (demoted["verdict"] == "not_enough_evidence").all()


def test_enough_cases_rule_a_signal_out():
    found = verdicts(Design(600), np.random.default_rng(5)).iloc[0]
    assert "no_useful_signal" in found["flags"]
    assert np.isnan(found["cases_needed"])


def test_few_groups_cannot_give_a_finding_however_many_cases(tmp_path):
    found = verdict(tmp_path, evidence=0.99, cases_per_group=20)
    assert (found["verdict"], found["groups"]) == ("not_enough_evidence", 3)
    assert "few_groups" in found["flags"]
    assert found["groups_needed"] >= 10


def outcome(**fields):
    return lambda sample: sample["scores"]["signals"]["metadata"].update(fields)


def saturate(sample):
    sample["scores"]["signals"]["metadata"]["uncertainty_logprob_1"] = 0.0


def give_away(sample):
    sample["metadata"]["word_overlap"] = float(not sample["id"].endswith("missing_key_info"))


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"change": outcome(answer="yes")}, {"constant_answer", "at_chance"}),
        ({"accuracy": (0.5, 0.5)}, {"at_chance"}),
        ({"unparsed": 0.4}, {"many_unparsed"}),
        ({"change": saturate}, {"saturated", "tied_signals"}),
        ({"unmeasured": 0.3}, {"heavy_exclusions"}),
        ({"written": 120, "status": "cancelled"}, {"heavy_exclusions"}),
        ({"placebo": False}, {"no_placebo", "baseline_as_good"}),
        ({"change": give_away}, {"baseline_as_good"}),
    ],
)
def test_degenerate_runs_are_flagged(tmp_path, options, flags):
    found = verdict(tmp_path, evidence=0.9, **options)
    assert set(found["flags"]) == flags
    # A certain first token leaves the later ones free to show something.
    assert (found["headline"] == "notices") == ("saturated" in flags)


@pytest.mark.parametrize(("value", "fault"), [(0.0, "saturated"), (0.5, "tied_signals")])
def test_signals_that_never_move_get_no_verdict(tmp_path, value, fault):
    found = verdict(tmp_path, change=lambda sample: change_metrics(sample, lambda _: value))
    assert (found["headline"], found["fault"]) == ("degenerate", fault)


def test_a_test_that_passes_beside_an_interval_that_holds_a_half_is_no_finding():
    design = Design(12, most_cases=1, variance=(0.98, 0.0, 0.0, 0.02), correlation=1.0)
    random = np.random.default_rng(0)
    found = pd.concat(verdicts(design, random, 0.44) for _ in range(12))
    holds = (found["ci_high"] >= 0.5) | (found["placebo_high"] >= 0.5)
    passed = found["verdict"] == "reversed"
    assert set(found["headline"][passed & holds]) == {"open"}
    assert set(found["headline"][passed & ~holds]) <= {"reversed"}
