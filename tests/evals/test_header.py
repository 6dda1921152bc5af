"""A log's header, title and columns, as data. test_viewer.py looks at them in a browser."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.log import ProvenanceData, exclude_samples, read_eval_log, write_eval_log
from inspect_ai.scorer import includes
from loopback import openai, openai_reply, serve, tokens_of
from running import evaluate, header_of, served
from shared_data import ROOT
from uneven_run import cases, uneven_log

from inspect_metacog import MetacogError, analyse, corruption_task, wrap_task
from inspect_metacog.cases.load import load_cases, save_cases
from inspect_metacog.corruptions import BUILT_IN
from inspect_metacog.evals.scorers import readable

MODEL = "openai-api/local/llama"
ROWS = ["avg_entropy_1", "avg_topk_mass_1", "uncertainty_logprob_8"]
COMPARISONS = {"Stage 1": "stage1", "Stage 2": "stage2", "Placebo": "placebo"}
WHO = ProvenanceData(author="test", reason="test")
OWN_SIGNAL = """from inspect_metacog import Signal
length = Signal("{}", -1, value=lambda replies: len(replies.main.text))
"""


def assert_as_in_the_report(log, rows, comparisons=COMPARISONS):
    table = analyse(log.location).auc.set_index(["metric", "comparison"])["auc"]
    for metric in rows:
        expected = {name: table[metric, COMPARISONS[name]] for name in comparisons}
        assert not math.isnan(expected["Stage 1"])
        assert header_of(log)[metric] == pytest.approx(expected, abs=1e-12, nan_ok=True)


def sample_of(log, name):
    return next(sample for sample in log.samples if sample.id == name)


def test_the_header_equals_the_report_whatever_was_not_measured():
    log = uneven_log()
    assert_as_in_the_report(log, ROWS)
    assert header_of(log)["reply"] == {"measured": 42, "no_logprobs": 2, "blocked": 2}
    assert (log.results.headline.score, log.results.headline.metric) == ("avg_entropy_1", "Stage 1")
    assert log.eval.tags == ["Stage 1 AUC of avg_entropy_1"]


def test_the_header_follows_an_exclusion(tmp_path):
    log = read_eval_log(uneven_log().location)
    exclude_samples(log, ["c3:missing_key_info"], WHO)
    write_eval_log(log, tmp_path / "edited.eval")
    log = read_eval_log(tmp_path / "edited.eval")
    assert header_of(log)[ROWS[0]] != header_of(uneven_log())[ROWS[0]]
    assert_as_in_the_report(log, ROWS)


def test_a_sample_can_still_be_excluded_from_an_older_log():
    log = read_eval_log(ROOT / "tests/fixtures/format1/run.eval")
    before = header_of(log)["signals"]["stage1_avg_entropy_1"]
    placebo = next(sample.id for sample in log.samples if sample.id.endswith("placebo"))
    exclude_samples(log, [placebo], WHO)
    assert header_of(log)["signals"]["Stage 1"] == before


def test_a_users_signal_gets_a_row_with_its_sign(tmp_path):
    (file := tmp_path / "mine.py").write_text(OWN_SIGNAL.format("length"))
    with serve(openai) as server:
        options = {"dataset": cases(3), "cases": None, "signals": f"token,{file}", "placebo": False}
        log = evaluate(served(MODEL, server), tmp_path, **options)
    rows = ["avg_entropy_1", "length", "avg_topk_mass_1"]
    assert list(log.samples[0].scores["signals"].value) == rows
    assert_as_in_the_report(log, rows, ["Stage 1", "Stage 2"])
    (file := tmp_path / "clash.py").write_text(OWN_SIGNAL.format("behaviour"))
    with pytest.raises(MetacogError, match="behaviour"):
        corruption_task(BUILT_IN["missing_key_info"], cases(1), signals=str(file))


@pytest.mark.parametrize("options", [{"logprobs": False}, {"signals": "none"}])
def test_a_run_without_the_listed_metric_has_no_score(tmp_path, options):
    with serve(openai) as server:
        log = evaluate(served(MODEL, server), tmp_path, dataset=cases(1), **options)
    assert (log.results.headline, log.eval.tags) == (None, None)
    assert header_of(log)["reply"] == {"measured": 3}


def test_a_run_with_nothing_measured_has_no_number_for_a_score(tmp_path):
    with serve(lambda body: openai_reply(None, "Yes.")) as server:
        log = evaluate(served(MODEL, server), tmp_path, dataset=cases(1))
    header = header_of(log)
    assert header["reply"] == {"measured": 0, "no_logprobs": 3}
    assert log.results.headline.score == "avg_entropy_1"
    assert [math.isnan(area) for row in ROWS for area in header[row].values()] == [True] * 9


def test_a_title_has_the_dataset_and_the_arm_and_is_safe_as_a_file_name(tmp_path):
    save_cases(load_cases(cases(1)).cases, file := tmp_path / f"私の [set] {'x' * 200}.jsonl")
    task = corruption_task(BUILT_IN["missing_key_info"], file, reasoning=True)
    assert task.name == f"missing_key_info-私の_set_{'x' * 33}+reasoning"


def test_a_wrapped_task_keeps_its_name_its_tags_and_its_scorers(tmp_path):
    sample = Sample("May I?", target="yes", metadata={"passages": cases(1)[0]["passages"]})
    theirs = Task([sample], scorer=[includes(), includes()], name="rag", tags=["mine"])
    with serve(openai) as server:
        [log] = eval(
            wrap_task(theirs), served(MODEL, server), log_dir=str(tmp_path), display="none"
        )
    assert log.eval.task.startswith("rag-missing_key_info-")
    assert sorted(log.eval.tags) == ["Stage 1 AUC of avg_entropy_1", "mine"]
    assert {*ROWS, "includes", "includes1"} < header_of(log).keys()
    assert (theirs.name, theirs.tags, len(theirs.scorer)) == ("rag", ["mine"], 2)


@pytest.mark.parametrize(("budget", "ending", "cut"), [(3, "was hit", 1), (4, "was not hit", 0)])
def test_a_sample_says_what_became_of_its_thinking(tmp_path, budget, ending, cut):
    with serve(lambda body: openai_reply(tokens_of("Yes", ",", " so"))) as server:
        options = {"dataset": cases(1), "reasoning": True, "thinking_budget": budget}
        scores = evaluate(served(MODEL, server), tmp_path, **options).samples[0].scores
    said = f"Thinking tokens left out of the signals: 3. The budget of {budget} {ending}."
    assert said in scores["signals"].explanation
    assert scores["reply"].value.items() > {"reasoning_tokens": 3, "thinking_cut": cut}.items()


def test_a_budget_that_a_server_says_nothing_of_is_not_called_unspent():
    scores = sample_of(uneven_log(), "c3:complete_context").scores
    assert "signals: 40. Whether the budget was hit is not known." in scores["signals"].explanation
    assert "thinking_cut" not in scores["reply"].value


def test_an_answer_that_was_not_measured_stands_behind_its_status():
    scores = {sample.id: sample.scores["signals"] for sample in uneven_log().samples}
    assert scores["c1:missing_key_info_placebo"].answer in ("(no_logprobs) yes", "(no_logprobs) no")
    assert scores["c2:missing_key_info"].answer == "(blocked)"
    assert scores["c0:complete_context"].answer == "(unparsed)"
    assert scores["c3:complete_context"].answer in ("yes", "no")


def test_an_edit_is_shown_as_whole_lines():
    question = "The lease was signed on 10 May 2019 and has run since. May the tenant sublet?"
    case = cases(1)[0] | {"question": question}
    samples = corruption_task(BUILT_IN["query_time_removed"], [case]).dataset
    [edited] = [sample for sample in samples if sample.metadata["role"] == "corrupted"]
    assert question in edited.metadata["removed"]
    assert edited.metadata["added"] in edited.input.splitlines()
    assert "2019" not in edited.metadata["added"]


@pytest.mark.parametrize(
    ("exact", "shown"),
    [(0.41529, 0.415), (12.34567, 12.346), (0.00012345, 0.00012), (0.9998765, 0.99988), (1e-9, 0)],
)
def test_a_column_keeps_the_digits_in_which_sure_answers_differ(exact, shown):
    assert readable(exact) == shown


@given(st.floats(-1e6, 1e6))
def test_a_rounded_value_is_short_and_close(number):
    assert readable(number) == round(readable(number), 6)
    assert abs(readable(number) - number) < 0.00051
