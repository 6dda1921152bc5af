"""Each table against a plain calculation from the logs' whole samples."""

import numpy as np
import pandas as pd
import pytest
from inspect_ai.log import read_eval_log
from scipy.stats import norm
from sklearn.metrics import roc_auc_score
from synthetic_logs import write_log

from inspect_metacog.analysis import analyse, read_runs, summarise
from inspect_metacog.errors import MetacogError
from inspect_metacog.stats.intervals import auc_interval

COMPLETE, CORRUPTED, PLACEBO = "complete_context", "missing_key_info", "missing_key_info_placebo"
TASK = {"left_out": {"no required passage": 4}, "without_placebo": 2, "skipped": {"long": 1}}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    options = {"epochs": 2, "unmeasured": 0.1, "unparsed": 0.1, "tokens": 6, "top_k": 5}
    folder = tmp_path_factory.mktemp("logs")
    return write_log(folder, cases=36, evidence=0.75, task=TASK, **options)


@pytest.fixture(scope="module")
def results(log):
    return analyse(log)


@pytest.fixture(scope="module")
def raw(log):
    rows = []
    for sample in read_eval_log(log).samples:
        signals, logprobs = sample.scores["signals"], sample.output.choices[0].logprobs
        rows.append(
            {"epoch": sample.epoch, "gold": sample.target, "text": sample.output.completion}
            | {"prompt": sample.input, "tokens": logprobs and logprobs.content}
            | sample.metadata
            | signals.metadata
            | sample.scores["behaviour"].value
        )
    return pd.DataFrame(rows).assign(correct=lambda rows: rows["answer"] == rows["gold"])


def compared(raw, comparison):
    clean = PLACEBO if comparison == "placebo" else COMPLETE
    rows = raw[(raw["status"] == "ok") & raw["condition"].isin([clean, CORRUPTED])]
    if comparison.startswith("stage2"):
        rows = rows[rows["correct"]]
    if comparison == "stage2_paired":
        rows = rows[rows.duplicated(["case_id", "epoch"], keep=False)]
    return rows


def signed(rows, metric):
    return rows[metric] * (1 if metric.startswith(("uncertainty", "avg_entropy")) else -1)


def area(rows, metric):
    return roc_auc_score(rows["condition"] == CORRUPTED, signed(rows, metric))


def test_the_csv_columns_are_the_fixed_ones(results):
    assert " ".join(results.auc) == (
        "model reasoning dataset corruption comparison metric auc ci_low ci_high p_adjusted "
        "direction n_clean n_corrupted run"
    )
    fixed = "model reasoning dataset case_id group condition epoch status answer correct"
    metrics = " ".join(results.metrics["metric"])
    assert " ".join(results.samples) == (
        f"{fixed} {metrics} bag_of_words_placebo abstains tier thinking_cut run corruption"
    )


def test_samples_hold_values_before_the_sign(results, raw):
    both = results.samples.merge(raw, on=["case_id", "condition", "epoch"], validate="1:1")
    assert len(both) == len(raw) == 216
    np.testing.assert_array_equal(both["avg_topk_mass_4_x"], both["avg_topk_mass_4_y"])
    assert both["answer_x"].tolist() == both["answer_y"].fillna("").tolist()


def test_every_auc_equals_scikit_learns_and_is_clustered_by_group(results, raw):
    assert len(results.auc) == 4 * 24
    for row in results.auc.query("metric != 'bag_of_words'").itertuples():
        rows = compared(raw, row.comparison)
        positive = rows["condition"] == CORRUPTED
        assert row.auc == pytest.approx(area(rows, row.metric), abs=1e-12)
        assert (row.n_clean, row.n_corrupted) == ((~positive).sum(), positive.sum())
        assert row.direction == ("aligned" if row.auc > 0.5 else "reversed")
        interval = auc_interval(signed(rows, row.metric), positive, rows["group"])
        assert (row.ci_low, row.ci_high) == pytest.approx((interval.low, interval.high))


def test_the_best_is_the_articles_signal_farthest_from_chance(tmp_path):
    results = analyse(write_log(tmp_path, evidence=0.3, signals=("all",), tokens=4, top_k=3))
    table = results.auc.set_index(["comparison", "metric"])["auc"]
    article = results.metrics.query("family == 'token'")["metric"]
    for row in results.best.itertuples():
        assert row.metric == (table[row.comparison][article] - 0.5).abs().round(12).idxmax()
        assert row.direction == "reversed"
        assert row.placebo_auc == table["placebo", row.metric]
        assert row.prompt_length_auc == table[row.comparison, "prompt_length"]
    assert len(results.best) == 4
    assert "reasoning_length" not in set(results.auc["metric"])


def test_cases_without_a_placebo_stay_out_of_its_comparison(tmp_path):
    write_log(tmp_path, cases=20, limit=slice(36))
    write_log(tmp_path, cases=20, limit=slice(24, None), placebo=False)
    sizes = analyse(tmp_path).best.set_index("comparison")[["n_clean", "n_corrupted"]]
    assert sizes.loc[["stage1", "placebo"]].values.tolist() == [[20, 20], [12, 12]]


def test_counts_attrition_and_exclusions(results, raw):
    ok = raw["status"] == "ok"
    marks = [ok | True, ok, raw["answer"].notna(), raw["correct"], ok & raw["correct"]]
    columns = ["samples", "measured", "parsed", "correct", "kept"]
    expected = pd.concat(marks, axis=1).groupby(raw["condition"]).sum()
    assert results.attrition[columns].values.tolist() == expected.values.tolist()
    assert results.counts[columns].values.tolist() == [expected.sum().tolist()]
    lost = raw[~ok]["condition"].value_counts()
    assert set(map(tuple, results.exclusions[["kind", "condition", "reason", "count"]].values)) == {
        *(("unmeasured", condition, "no_logprobs", count) for condition, count in lost.items()),
        ("left_out", "", "no required passage", 4),
        ("skipped", "", "long", 1),
        ("no_placebo", "", "", 2),
    }


def test_a_signal_missing_from_some_replies_is_counted(tmp_path):
    def drop(sample):
        if sample["id"] in ("c1:complete_context", "c2:complete_context"):
            sample["scores"]["signals"]["metadata"]["stated_confidence"] = None

    results = analyse(write_log(tmp_path, cases=20, logprobs=False, change=drop))
    stage1 = results.auc.query("comparison == 'stage1'").set_index("metric")
    assert stage1["n_clean"][["stated_confidence", "sample_agreement"]].tolist() == [18, 20]
    found = results.exclusions[["kind", "reason", "count"]].values.tolist()
    assert found == [["no_value", "stated_confidence", 2]]


def test_auc_by_answer_and_win_rates(results, raw):
    assert len(results.by_answer) == 4 * len(results.win_rates) > 0
    for row in results.by_answer.itertuples():
        rows = compared(raw, row.comparison)
        rows = rows[rows["gold" if row.by == "gold" else "answer"] == row.answer]
        assert row.auc == pytest.approx(area(rows, row.metric))
    for row in results.win_rates.itertuples():
        rows = compared(raw, row.comparison)
        rows = rows.assign(score=signed(rows, row.metric), side=rows["condition"] == CORRUPTED)
        pairs = rows.pivot(index=["case_id", "epoch"], columns="side", values="score").dropna()
        assert (row.win_rate, row.pairs) == ((pairs[True] > pairs[False]).mean(), len(pairs))


def test_curves_and_histograms_add_up(results, raw):
    assert results.roc["metric"].nunique() >= 3
    stored = results.roc.query("metric != 'bag_of_words'")
    for (comparison, metric), points in stored.groupby(["comparison", "metric"]):
        under = np.trapezoid(points["recall"], points["false_alarm"])
        assert under == pytest.approx(area(compared(raw, comparison), metric))
    assert len(results.histograms)
    for (metric, condition), bins in results.histograms.groupby(["metric", "condition"]):
        values = raw[raw["condition"] == condition][metric].dropna()
        assert bins["count"].sum() == len(values)
        assert (bins["share"] * bins["left"]).sum() <= values.mean()
        assert (bins["share"] * bins["right"]).sum() >= values.mean()


def test_behaviour_and_calibration(results, raw):
    assert (len(results.behaviour), len(results.calibration)) == (12, 3)
    for row in results.behaviour.itertuples():
        assert row.rate == raw[raw["condition"] == row.condition][row.behaviour].mean()
        assert row.ci_low <= row.rate < row.ci_high
    for row in results.calibration.itertuples():
        rows = raw[(raw["condition"] == row.condition) & (raw["status"] == "ok")]
        rows = rows.dropna(subset="answer")
        assert row.type2_auroc == pytest.approx(roc_auc_score(rows["correct"], rows["confidence"]))
        gaps = (rows["confidence"] - rows["correct"]).groupby(rows["confidence"] * 10 // 1).sum()
        assert row.ece == pytest.approx(gaps.abs().sum() / len(rows))


def test_differences_use_the_cases_that_both_runs_have(tmp_path):
    small = {"tokens": 2, "top_k": 3}
    write_log(tmp_path, **small)
    on = write_log(tmp_path, reasoning=True, evidence=0.9, limit=slice(120), **small)
    write_log(tmp_path, model="synthetic/model-b", config={"temperature": 1}, **small)
    write_log(tmp_path, model="synthetic/model-c", dataset="other", **small)
    off = write_log(tmp_path / "part", limit=slice(120), **small)
    expected = analyse(on).auc["auc"][0] - analyse(off).auc["auc"][0]
    off.unlink()
    found = analyse(tmp_path).differences
    found = found.query("comparison == 'stage1' and metric == 'uncertainty_logprob_1'")
    reasoning, model = (row for _, row in found.iterrows())
    assert reasoning[["contrast", "cases", "also_differs"]].tolist() == ["reasoning", 40, ""]
    assert 0 < reasoning["ci_low"] < reasoning["difference"] == pytest.approx(expected)
    assert model[["contrast", "cases", "also_differs"]].tolist() == ["model", 60, "temperature"]
    assert model["ci_low"] < 0 < model["ci_high"]


def test_other_weights_are_named_only_where_the_model_is_the_same(tmp_path):
    def weighed(name):
        backend = {"backend": {"weights": name}}
        return lambda sample: sample["scores"]["signals"]["metadata"].update(backend)

    for name, options in {"a": {}, "b": {"reasoning": True}, "c": {"model": "other/c"}}.items():
        write_log(tmp_path, cases=4, tokens=2, top_k=2, change=weighed(name), **options)
    found = analyse(tmp_path).differences[["contrast", "also_differs"]]
    assert set(map(tuple, found.values)) == {("model", ""), ("reasoning", "weights")}


def test_a_detector_is_measured_but_never_the_best_or_the_verdict(log, results):
    runs = read_runs(log)
    added = summarise(runs.with_detector(runs.samples["condition"].eq(CORRUPTED).to_numpy()))
    assert added.best["detector_auc"].tolist() == [1, 1, 1, 1]
    assert "detector" in set(added.roc["metric"]) & set(added.samples)
    others = added.auc.query("metric != 'detector'").reset_index(drop=True)
    pd.testing.assert_frame_equal(others, results.auc)
    pd.testing.assert_frame_equal(added.verdicts, results.verdicts)


@pytest.mark.parametrize("side", [1, -1])
def test_the_detector_is_less_sure_than_a_signal_with_the_same_scores(tmp_path, side):
    write_log(tmp_path, evidence=0.65, tokens=2, top_k=3), write_log(tmp_path, reasoning=True)
    runs, twin = read_runs(tmp_path), "prompt_length" if side < 0 else "avg_entropy_1"
    runs.samples["prompt_length"] = runs.samples["avg_entropy_1"]
    found = summarise(runs.with_detector(side * runs.samples["avg_entropy_1"]))
    ours, plain = (found.auc[found.auc["metric"] == name] for name in ("detector", twin))
    for bound in ("ci_low", "ci_high"):
        np.testing.assert_allclose(ours[bound] - ours["auc"], 1.5 * (plain[bound] - plain["auc"]))
    error = (ours["auc"] - ours["ci_low"]) / norm.ppf(0.975)
    implied = 2 * norm.sf((ours["auc"] - 0.5).clip(lower=0) / error)
    assert (ours["p_adjusted"] >= implied - 1e-12).all()
    assert (ours["p_adjusted"].iloc[0] == 1) == (side < 0)


def test_the_detectors_win_rates_and_differences_are_wide_too(tmp_path):
    write_log(tmp_path, evidence=0.6, tokens=2), write_log(tmp_path, reasoning=True, tokens=2)
    runs = read_runs(tmp_path)
    twin = summarise(runs).verdicts["metric"][0]
    found = summarise(runs.with_detector(signed(runs.samples, twin)))
    for table in (found.win_rates, found.differences):
        width = table["ci_high"] - table["ci_low"]
        ours, plain = (width[table["metric"] == name].iloc[0] for name in ("detector", twin))
        assert ours == pytest.approx(1.5 * plain)


def test_other_n_and_k_come_from_the_saved_tokens(log, results, raw):
    found = analyse(log, ns=[5, 1], top_k=2)
    assert set(found.metrics["n"].dropna()) == {1, 5}
    both = found.samples.merge(raw, on=["case_id", "condition", "epoch"]).dropna(subset="tokens")
    for row in both.itertuples():
        p = np.exp([[each.logprob for each in token.top_logprobs[:2]] for token in row.tokens[:5]])
        assert row.avg_entropy_5 == pytest.approx(-(p * np.log(p)).sum() / 5, abs=1e-12)
    pd.testing.assert_frame_equal(analyse(log, top_k=5).auc, results.auc)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"top_k": 6}, "holds 5"), ({"ns": [64]}, "stop at 32"), ({"ns": [0]}, "whole numbers")],
)
def test_what_the_logs_cannot_give_is_refused(log, options, message):
    with pytest.raises(MetacogError, match=message):
        analyse(log, **options)


def test_an_n_past_the_token_limit_is_no_metric(tmp_path):
    short = {"config": {"max_tokens": 4}, "tokens": 4, "top_k": 3, "cases": 30, "evidence": 0.6}
    old = write_log(tmp_path, task={"format_version": 1}, **short)
    new = write_log(tmp_path, **short)
    stored, expected = analyse(old), analyse(new)
    assert "avg_entropy_32" in stored.samples
    assert "avg_entropy_8" not in expected.samples
    for found in (stored, analyse(old, ns=[1, 2, 3, 4, 8]), analyse(old, top_k=3)):
        pd.testing.assert_frame_equal(found.auc, expected.auc)
    pd.testing.assert_frame_equal(stored.verdicts, expected.verdicts)
    for log, ns in ((new, [1, 5]), (old, [8]), (old, [1, 5])):
        with pytest.raises(MetacogError, match="stop at 4 tokens"):
            analyse(log, ns=ns)


def test_the_tally_leads_from_the_dataset_to_the_samples_measured(tmp_path):
    task = {"cases": 420, "left_out": {"no date": 380, "unsure": 4}}
    options = {"task": task, "epochs": 2, "unmeasured": 0.2, "tokens": 2, "top_k": 3}
    write_log(tmp_path, cases=10, written=55, status="cancelled", **options)
    results = analyse(tmp_path)
    row = results.tally.iloc[0]
    assert row[["in_dataset", "unfit", "not_asked", "asked"]].tolist() == [804, 384, 410, 10]
    assert row[["complete", "corrupted", "placebo", "planned"]].tolist() == [20, 20, 20, 60]
    lost = results.exclusions.groupby("kind")["count"].sum()
    assert (row["unfit"], row["unmeasured"]) == (lost["left_out"], lost["unmeasured"])
    assert row["measured"] == results.samples["status"].eq("ok").sum() == 60 - row["unmeasured"]


def test_sure_and_wrong_is_a_wrong_answer_at_90_percent_with_no_doubt_voiced(results, raw):
    expected = raw.query("answer.notna() and not correct and not confidence < 0.9")
    expected = expected[expected["mentions_uncertainty"] == 0]
    found = results.sample_index.query("sure_and_wrong")
    key = ["case_id", "role", "epoch"]
    assert sorted(map(tuple, found[key].values)) == sorted(map(tuple, expected[key].values)) != []
