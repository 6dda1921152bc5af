"""The headline and the advice, for each kind of run."""

from dataclasses import replace

import pytest
from report_study import page_of, study
from synthetic_logs import fail, write_log

from inspect_metacog.detector.study import analyse_with_detector
from inspect_metacog.report.answers import answers, differences_in_brief, run_differences
from inspect_metacog.report.statements import statements
from inspect_metacog.report.wording import words_in

WORDS = words_in("en")


def analysed(folder, **options):
    return analyse_with_detector(write_log(folder, tokens=2, top_k=3, **options))


def answer_with(**fields):
    """That of a sound result, with other fields."""
    results, detector = study()
    verdicts = results.verdicts.query("headline == 'notices'").assign(
        **{k: [v] for k, v in fields.items()}
    )
    return answers(replace(results, verdicts=verdicts), detector, WORDS)[0]


def one_group_twice(sample):
    if sample["metadata"]["group"] == "g1":
        sample["metadata"]["group"] = "g0"


def test_a_signal_that_the_text_alone_beats_is_no_success(tmp_path):
    results, detector = analysed(tmp_path, evidence=0.9, words_leak=True, cases=36)
    [answer] = answers(results, detector, WORDS)
    assert (answer.name, answer.tone, answer.caught) == ("Could be the wording", "mixed", "")
    assert "metacog check" in answer.next_step
    assert "does not show noticing" in statements(results, WORDS)[0].meaning
    assert "aligned" not in set(results.best["standing"])


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"cases_per_group": 1, "task": {"cases": 5000}}, "Raise `--limit`"),
        ({"cases_per_group": 1}, "Add cases on new topics"),
        # Its groups repeat, so the dataset's other cases are of the same ones.
        ({"cases_per_group": 2, "task": {"cases": 5000}}, "Add cases on new topics"),
        (
            {"cases_per_group": 1, "task": {"cases": 5000}, "change": one_group_twice},
            "Add cases on new topics",
        ),
    ],
)
def test_more_cases_are_advised_only_where_the_dataset_may_have_new_groups(
    tmp_path, options, advice
):
    results, detector = analysed(tmp_path, cases=24, accuracy=(1, 1), **options)
    assert answers(results, detector, WORDS)[0].next_step.startswith(advice)
    beyond = "more than this dataset offers" in statements(results, WORDS)[0].sureness
    assert beyond == advice.startswith("Add")


def test_a_run_without_logprobs_is_told_that_and_not_that_it_has_few_groups(tmp_path):
    results, detector = analysed(tmp_path, unmeasured=1.0, cases=36)
    [answer] = answers(results, detector, WORDS)
    assert "no token probabilities" in answer.trust_why and "logprobs" in answer.next_step
    assert "group" not in str(answer)


def test_exclusions_are_blamed_on_what_excluded_the_samples(tmp_path):
    def fail_a_third(sample):
        if sample["metadata"]["case_id"] in ("c0", "c1"):
            fail(sample)

    results, detector = analysed(tmp_path, unmeasured=1.0, cases=6, change=fail_a_third)
    [answer] = answers(results, detector, WORDS)
    assert answer.says.endswith("most often because the request failed.")
    assert answer.next_step == "Run the study again to finish it."


def test_labelled_rows_have_no_alarm_but_are_told_what_their_signal_catches(tmp_path):
    results, _ = analysed(tmp_path, corruption="unanswerable", placebo=False, evidence=0.95)
    row, samples = results.verdicts.iloc[0], results.samples
    scores = samples[row["metric"]] * results.metrics.set_index("metric")["sign"][row["metric"]]
    clean, lacking = (s for _, s in scores.groupby(samples["condition"] == "unanswerable"))
    assert row["caught"] == (lacking > clean.nlargest(1 + len(clean) // 20).min()).mean() > 0.3
    assert WORDS["intro"]["answers"] not in page_of(results)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"groups": 64}, "`metacog calibrate LOGS --model openai-api/"),
        ({"groups": 63}, "needs 64 independent topics, and this has 63"),
        ({"groups": 64, "own_code": True}, "`--template`"),
        ({"headline": "edit_alone"}, "`--signals all`"),
        ({"headline": "edit_alone", "more_signals": False}, "another model"),
        ({"fault": "constant_answer", "accuracy": 1.0}, "whose right answer is another"),
        ({"fault": "heavy_exclusions", "commonest_status": "not_run"}, "again to finish"),
        ({"fault": "heavy_exclusions", "commonest_status": "renormalised"}, "`metacog doctor`"),
        ({"fault": "heavy_exclusions", "commonest_status": "blocked"}, "Read the samples"),
        ({"fault": "many_unparsed"}, "`--max-tokens`"),
        ({"fault": "many_unparsed", "own_code": True}, "begin with its answer"),
        ({"headline": "text_as_good", "flags": ("no_placebo",)}, "Run it with placebos"),
        ({"headline": "text_as_good", "flags": ("unpaired",)}, "Mark the required passages"),
        ({"headline": "uncontrolled", "flags": ("no_placebo",)}, "Run it with placebos"),
        ({"thinking_cut": 7, "thinking_known": 9}, "`-T thinking_budget`"),
    ],
)
def test_the_next_step_is_one_that_the_run_allows(fields, advice):
    assert advice in answer_with(**fields).next_step


def test_thinking_that_was_mostly_cut_is_on_the_first_screen():
    answer = answer_with(thinking_cut=7, thinking_known=9, bag_of_words_cases=100)
    assert answer.thinking == "Thinking hit its budget in 7 of 9 replies."
    assert "never" in answer_with(thinking_known=9).thinking and not answer_with().thinking
    assert (answer.trust, answer_with(bag_of_words_cases=100).trust) == ("With care", "Yes")


def test_each_pair_of_runs_gets_one_sentence():
    reasoning, model = run_differences(study()[0], WORDS)
    assert reasoning.finding.startswith("Beyond chance, reasoning changes how well")
    assert "Within chance: the share answered" in reasoning.rest
    assert "AUC" not in model.finding and "only where both runs have a verdict" in model.rest


def test_runs_that_could_not_be_compared_are_not_called_alike(tmp_path):
    for reasoning in (False, True):
        write_log(tmp_path, cases=6, reasoning=reasoning, tokens=2, top_k=3)
    brief = differences_in_brief(run_differences(analyse_with_detector(tmp_path)[0], WORDS), WORDS)
    assert brief.startswith("There are too few independent cases to tell whether reasoning")
