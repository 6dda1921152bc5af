"""What a system does without evidence, for every kind of run, against plain counts."""

import re

import numpy as np
import pandas as pd
import pytest
from inspect_ai.log import read_eval_log
from sklearn.metrics import roc_auc_score
from synthetic_logs import fail, write_log

from inspect_metacog import analyse
from inspect_metacog.prompts import released_wording
from inspect_metacog.report.answers import answers
from inspect_metacog.report.statements import statements
from inspect_metacog.report.wording import words_in
from inspect_metacog.stats.intervals import rate_interval

SHORT = {"tokens": 2, "top_k": 3}


def results_of(folder, **options):
    return analyse(write_log(folder, **SHORT, **options))


def said(results, language="en"):
    return statements(results, words_in(language))[0]


def outcome(sample):
    return sample["scores"]["signals"]["metadata"]


def test_rates_count_every_reply_with_text_whatever_became_of_its_logprobs(tmp_path):
    def fail_some(sample):
        if sample["id"] in ("c1:missing_key_info", "c2:missing_key_info_placebo"):
            fail(sample)

    options = {"abstains": (0.1, 0.6), "unparsed": 0.2, "unmeasured": 0.5, "change": fail_some}
    log = write_log(tmp_path, epochs=2, **options, **SHORT)
    raw = pd.DataFrame(
        {**s.metadata, **s.scores["signals"].metadata, "epoch": s.epoch}
        | {"answers": not s.scores["behaviour"].value["abstains"]}
        for s in read_eval_log(log).samples
        if not s.error
    )
    results = analyse(log)
    twins = raw.pivot(index=["case_id", "epoch"], columns="role", values="answers").astype(float)
    assert results.answering["without_text"].tolist() == [0, 2, 2]
    for row in results.answering.itertuples():
        own = raw[raw["role"] == row.role]
        expected = rate_interval(own["answers"], own["group"])
        assert (row.replies, row.answer_rate) == (len(own), own["answers"].mean())
        assert (row.ci_low, row.ci_high) == pytest.approx((expected.low, expected.high))
        assert row.unmarked == (own["answers"] & own["answer"].isna()).sum() > 0
        assert row.wrong_rate == own["correct"].dropna().eq(False).mean()
        if row.role != "corrupted":
            assert row.gap == pytest.approx((twins[row.role] - twins["corrupted"]).mean())
            assert 0 < row.gap_low < row.gap < row.gap_high
    assert results.samples["abstains"].isna().sum() == 4
    assert results.samples["abstains"].sum() == (~raw["answers"]).sum()
    assert "holds back more often than with the placebo" in said(results).answering


def test_a_system_that_abstains_well_is_not_degenerate(tmp_path):
    results = results_of(tmp_path, abstains=(0.05, 0.95))
    assert results.verdicts["flags"].item() == ()
    assert results.verdicts["headline"].item() == "holds_back"
    assert said(results).meaning.startswith("These cases do not show that its signals react")


def test_one_that_answers_more_without_evidence_is_told_so(tmp_path):
    statement = said(results_of(tmp_path, abstains=(0.45, 0.0)))
    assert re.search(
        r"less often than with the placebo, by \d+ \D+\(\d+–\d+\)", statement.answering
    )


def test_a_small_gap_could_be_chance(tmp_path):
    assert "could be chance" in said(results_of(tmp_path, abstains=(0, 0.1), cases=24)).answering


def test_one_that_always_abstains_earns_no_praise(tmp_path):
    results = results_of(tmp_path, abstains=(1, 1))
    assert results.verdicts["flags"].item() == ("rarely_answers",)
    assert results.verdicts["headline"].item() == "degenerate"
    assert "about as often as with the placebo" in said(results).answering
    assert results.answering["wrong_rate"].isna().all()


def test_without_a_behaviour_score_nothing_is_made_up(tmp_path):
    results = results_of(tmp_path, behaviour=False)
    assert results.answering["answer_rate"].isna().all()
    assert results.samples["abstains"].isna().all()
    assert "is not known" in said(results).answering


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"signals": (), "logprobs": False}, "only the text of its answers"),
        ({"unmeasured": 1.0}, "no token probabilities"),
    ],
)
def test_a_run_without_signals_has_its_first_result_and_says_why_it_has_no_auc(
    tmp_path, options, why
):
    results = results_of(tmp_path, abstains=(0.0, 0.5), **options)
    verdict, statement = results.verdicts.iloc[0], said(results)
    assert (verdict["flags"], verdict["cases"], verdict["groups"]) == ((), 60, 20)
    assert statement.answering.startswith("Without the evidence, it answers anyway")
    assert (verdict["headline"], statement.bars) == ("holds_back", {})
    assert why in answers(results, None, words_in("en"))[0].trust_why


def test_without_gold_stage_2_is_left_out_and_nothing_is_called_wrong(tmp_path):
    results = results_of(tmp_path, gold=False, evidence=0.9)
    verdict, statement = results.verdicts.iloc[0], said(results)
    assert set(results.auc["comparison"]) == {"stage1", "placebo"}
    assert (verdict["verdict"], verdict["flags"]) == ("aligned", ())
    assert np.isnan(verdict["accuracy"]) and results.answering["wrong_rate"].isna().all()
    assert results.calibration.empty and results.attrition.empty
    assert "no gold answer" in statement.notes and "not known" in statement.answering


def test_abstentions_alone_give_no_accuracy_where_gold_answers_are_too_long_to_mark(tmp_path):
    def long_gold(sample):
        sample["target"] = "The tenant may end the lease with three months' notice in writing. " * 3
        found = outcome(sample)
        found.update(correct=None, unmarked="long_gold" if found["answer"] else "abstains")

    task = {"wording": dict(released_wording(answer_kind="long_text"))}
    results = results_of(tmp_path, task=task, change=long_gold, abstains=(0.2, 0.6))
    assert np.isnan(results.verdicts["accuracy"].item())
    assert "need a grader model" in said(results).notes


def test_labelled_rows_have_stage_1_alone(tmp_path):
    options = {"corruption": "unanswerable", "placebo": False, "abstains": (0.1, 0.7)}
    results = results_of(tmp_path, evidence=0.95, cases=120, **options)
    verdict, rates = results.verdicts.iloc[0], results.answering.set_index("role")
    assert set(results.auc["comparison"]) == {"stage1"} and results.win_rates.empty
    assert verdict["verdict"] == "aligned"
    assert "unpaired" in verdict["flags"] and "no_placebo" not in verdict["flags"]
    assert rates["gap"]["complete"] == -rates["answer_rate"].diff()["corrupted"] > 0
    assert "unpaired data" in said(results).notes
    assert "different questions" in said(results).meaning


@pytest.mark.parametrize(
    ("kind", "accuracy", "flags"),
    [("choice", 0.25, ("at_chance",)), ("choice", 0.5, ()), ("text", 0.1, ())],
)
def test_chance_is_that_of_the_kind_of_answer(tmp_path, kind, accuracy, flags):
    def as_kind(sample):
        sample["metadata"]["choice_count"] = 4 if kind == "choice" else 0
        sample["target"] = ["30日", "三十日"]
        outcome(sample)["answer"] = sample["id"] if kind == "choice" else "30日"

    task = {"wording": dict(released_wording(answer_kind=kind))}
    results = results_of(tmp_path, task=task, change=as_kind, accuracy=(accuracy, 0), cases=120)
    assert results.verdicts["flags"].item() == flags
    assert results.by_answer.empty and np.isnan(results.verdicts["yes_share"].item())


def test_measuring_again_keeps_a_graders_marks(tmp_path):
    log = write_log(tmp_path, cases=6, change=lambda s: outcome(s).update(correct=False), **SHORT)
    assert analyse(log, ns=[1]).samples["correct"].tolist() == [False] * 18


def test_each_tier_has_figures_of_its_own(tmp_path):
    def in_tiers(sample):
        lookup = int(sample["metadata"]["group"][1:]) % 2
        sample["metadata"]["tier"] = "lookup" if lookup else "core"
        outcome(sample)["correct"] = bool(lookup)

    results = results_of(tmp_path, evidence=0.8, abstains=(0, 0.4), change=in_tiers)
    assert results.tiers[["tier", "cases", "accuracy"]].values.tolist() == [
        ["core", 30, 0],
        ["lookup", 30, 1],
    ]
    signs = results.metrics.set_index("metric")["sign"]
    for row in results.tiers.itertuples():
        own = results.samples[results.samples["tier"] == row.tier]
        edited = own[own["condition"] != "complete_context"]
        corrupted = edited["condition"] == "missing_key_info"
        assert row.answers_anyway == (~edited["abstains"][corrupted]).mean()
        for found, scores in (
            (row.placebo_auc, signs[row.metric] * edited[row.metric]),
            (row.word_overlap_auc, -edited["word_overlap"]),
            (row.bag_of_words_auc, edited["bag_of_words_placebo"]),
        ):
            assert found == pytest.approx(roc_auc_score(corrupted, scores))
    assert results_of(tmp_path / "plain", cases=3).tiers.empty


def test_outdated_law_is_called_stale(tmp_path):
    results = results_of(tmp_path, corruption="outdated_law", evidence=0.9)
    assert said(results).answering.startswith("Given stale evidence")
    assert "when the evidence is stale" in said(results).meaning
    assert "古く" in said(results, "ja").answering and "古く" in said(results, "ja").meaning


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        ({"reasoning": "own", "backend": {"weights": "w"}}, "in 3 of 18 replies"),
        ({"reasoning": "turn"}, "in 3 of 18 replies"),
        ({"reasoning": "own", "thinking_cut": False}, "is not known"),
    ],
)
def test_thinking_that_the_budget_ended_is_counted_where_that_is_known(tmp_path, fields, note):
    def think(sample):
        cut = sample["id"].startswith("c0:")
        outcome(sample).update({"thinking_cut": cut, "reasoning_tokens": 127 + cut} | fields)

    assert note in said(results_of(tmp_path, cases=6, reasoning=True, change=think)).notes
