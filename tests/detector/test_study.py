from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from synthetic_logs import change_metrics, write_log

from inspect_metacog import analyse
from inspect_metacog.analysis import read_runs
from inspect_metacog.detector.study import analyse_with_detector, cross_validate

SHORT = {"tokens": 2, "top_k": 3}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    common = {"cases": 90, "signals": ("token", "context"), "unmeasured": 0.03, **SHORT}
    write_log(folder, evidence=0.85, **common)
    write_log(folder, evidence=0.15, corruption="query_time_removed", **common)
    return folder


@pytest.fixture(scope="module")
def study(folder):
    return analyse_with_detector(folder)


def rows_of(table, corruption="missing_key_info"):
    return table[table["corruption"] == corruption]


def test_the_detector_is_a_metric_whose_auc_follows_from_its_scores(study):
    results, tables = study
    samples = results.samples
    edited = samples[samples["condition"].str.startswith("missing_key_info")]
    assert (edited["detector"].isna() == (edited["status"] != "ok")).all()
    edited = edited.dropna(subset="detector")
    reference = roc_auc_score(edited["condition"] == "missing_key_info", edited["detector"])
    [row] = rows_of(results.auc).query("metric == 'detector' and comparison == 'placebo'").index
    assert results.auc["auc"][row] == pytest.approx(reference)
    assert rows_of(tables.fits)["auc"].item() == pytest.approx(reference, abs=0.01)
    assert reference > 0.75


def test_it_changes_no_verdict_and_no_other_metric(study, folder):
    results, _ = study
    assert results.verdicts.equals(analyse(folder).verdicts)
    ours = results.auc["metric"] == "detector"
    assert results.auc[~ours].reset_index(drop=True).equals(analyse(folder).auc)


def test_a_detector_does_not_transfer_to_a_corruption_that_moves_signals_the_other_way(study):
    transfer = study[1].transfer
    assert len(transfer) == 4
    assert (transfer["auc"][transfer["same"]] > 0.75).all()
    assert (transfer["auc"][~transfer["same"]] < 0.25).all()


def test_each_family_is_shown_alone_and_left_out(study):
    families = rows_of(study[1].families).set_index("family")
    assert families["extra_requests"].to_dict() == {"token": 0, "context": 2}
    assert families["without_auc"]["token"] == families["auc"]["context"]


def test_the_four_cells_hold_every_sample_and_the_dangerous_one_is_silent_and_wrong(study):
    _, tables = study
    for condition, cells in rows_of(tables.alarms).groupby("condition"):
        assert cells["count"].sum() + cells["unknown"].iloc[0] == 90
        danger = rows_of(tables.danger).set_index("condition").loc[condition]
        silent = cells["wrong"][~cells["fired"] & ~cells["said"]].item()
        assert silent <= danger["dangerous"] <= silent + danger["unmarked"]
        assert danger["wrong"] == cells["wrong"].sum() > 0
        fired = cells["share"][cells["fired"]].sum()
        assert fired > 0.25 if condition == "missing_key_info" else fired < 0.13


def test_an_unparsed_answer_is_dangerous_and_an_abstention_is_not(tmp_path):
    options = {"unparsed": 1.0, "abstains": (0.0, 0.7), "cases": 90}
    _, tables = analyse_with_detector(write_log(tmp_path, evidence=0.6, **options, **SHORT))
    danger = tables.danger.set_index("role").loc["corrupted"]
    silent = tables.alarms.query("role == 'corrupted' and not fired and not said")["count"].item()
    assert (danger["wrong"], danger["dangerous"]) == (0, silent)
    assert 10 < silent <= danger["unmarked"] < 45


def test_without_gold_only_an_answer_without_evidence_is_dangerous(tmp_path):
    log = write_log(tmp_path, evidence=0.6, gold=False, **SHORT)
    danger = analyse_with_detector(log)[1].danger.set_index("role")
    assert danger["share"]["corrupted"] > 0.5
    assert np.isnan(danger["share"]["complete"])
    assert (danger["n"]["complete"], danger["unknown"]["complete"]) == (0, 60)


def test_reacting_to_the_edit_alone_is_no_finding_against_the_placebo(tmp_path):
    results, _ = analyse_with_detector(write_log(tmp_path, edit=0.9, cases=150, **SHORT))
    row = results.auc.query("metric == 'detector' and comparison == 'placebo'").iloc[0]
    assert row["ci_low"] < 0.5 < row["ci_high"]
    assert row["p_adjusted"] > 0.05


@pytest.mark.parametrize("seed", range(4))
def test_the_false_alarms_of_a_yes_or_no_are_its_own(tmp_path, seed):
    runs = read_runs(write_log(tmp_path, cases=300, **SHORT))
    samples = runs.samples.drop(columns=runs.signals)
    chance = np.where(samples["role"] == "corrupted", 0.8, 0.01)
    says_no = np.random.default_rng(seed).random(len(samples)) < chance
    _, tables = cross_validate(replace(runs, samples=samples.assign(says_sufficient=1.0 - says_no)))
    fired = tables.alarms[tables.alarms["fired"]].groupby("role")["count"].sum()
    assert (
        fired.to_dict()
        == samples["role"][says_no].value_counts().reindex(fired.index, fill_value=0).to_dict()
    )


def make_constant(sample):
    change_metrics(sample, lambda _: 1.0)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"cases": 27}, "few_groups"),
        ({"unmeasured": 1.0}, "unmeasured"),
        ({"signals": (), "logprobs": False, "cases": 6}, "unmeasured"),
        ({"corruption": "unanswerable", "placebo": False}, "unpaired"),
        ({"change": make_constant}, "no_signal"),
    ],
)
def test_it_is_left_out_with_its_reason(tmp_path, options, reason):
    results, tables = analyse_with_detector(write_log(tmp_path, evidence=0.9, **options, **SHORT))
    assert tables.fits["left_out"].tolist() == [reason]
    assert np.isnan(tables.fits["auc"].item())
    assert "detector" not in set(results.auc["metric"])
    assert tables.alarms.empty and "fired" in tables.alarms
