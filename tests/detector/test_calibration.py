import json
import math

import pytest
from click.testing import CliRunner
from shared_data import ROOT
from synthetic_logs import change_metrics, write_log

from inspect_metacog import MetacogError, calibrate
from inspect_metacog.analysis import read_runs
from inspect_metacog.cli import main
from inspect_metacog.detector.calibration import split
from inspect_metacog.detector.file import read_detector

SMALL = {"tokens": 2, "top_k": 3, "cases": 90, "cases_per_group": 1}
FORMAT_1 = ROOT / "tests/fixtures/format1/detector.json"


def command(*arguments):
    return CliRunner().invoke(main, ["calibrate", *map(str, arguments)])


def test_a_strong_signal_ships_with_its_figures(tmp_path):
    log, out = write_log(tmp_path, evidence=0.999, **SMALL), tmp_path / "new/detector.json"
    result = command(log, "--false-alarm", 0.05, "--prevalence", 0.2, "--out", out)
    assert result.exit_code == 0, result.output
    for words in ("at most 5%", "Recall", "Precision", "1 request,", "Verdict: ship"):
        assert words in result.output
    detector = read_detector(out)
    recall = detector.evidence.recall.value
    assert detector.evidence.precision.value == pytest.approx(recall / (recall + 4 * 0.05))
    assert (detector.evidence.threshold_groups, detector.evidence.fit_groups) == (59, 31)
    assert (detector.binding.model, detector.binding.config["top_logprobs"]) == (
        "synthetic/model-a",
        3,
    )


@pytest.mark.parametrize(
    ("options", "objection"),
    [
        ({}, "better than chance"),
        ({"edit": 0.999}, "better than chance"),
        ({"evidence": 0.7}, "recall"),
        ({"evidence": 0.999, "placebo": False}, "Without placebos"),
        ({"evidence": 0.999, "unmeasured": 0.2}, "cannot be scored"),
    ],
)
def test_what_does_not_ship(tmp_path, options, objection):
    result = command(write_log(tmp_path, **options, **SMALL), "--out", tmp_path / "d.json")
    assert result.exit_code == 3
    assert "Verdict: do not ship" in result.output
    assert objection in result.output
    assert not read_detector(tmp_path / "d.json").ship


def test_one_corruption_that_it_misses_is_not_hidden_by_two_that_it_catches(tmp_path):
    write_log(tmp_path, evidence=0.99999, **SMALL)
    write_log(tmp_path, evidence=0.99999, corruption="key_info_swapped", **SMALL)
    assert calibrate(tmp_path).ship
    write_log(tmp_path, corruption="query_time_removed", **SMALL)
    detector = calibrate(tmp_path)
    assert detector.evidence.recall.low > 0.5
    assert not detector.ship
    assert all("query_time_removed" in objection for objection in detector.evidence.objections)


def test_it_does_not_ship_where_few_groups_have_a_placebo(tmp_path):
    def keep_a_third(sample):
        if sample["metadata"]["role"] == "placebo" and int(sample["metadata"]["group"][1:]) % 3:
            sample["scores"]["signals"]["metadata"]["status"] = "empty"

    write_log(tmp_path, evidence=0.999, change=keep_a_third, **SMALL)
    objections = calibrate(tmp_path).evidence.objections
    assert any("the bound does not hold for placebos" in each for each in objections)


def test_a_corruption_with_a_few_cases_is_not_shown_to_be_caught(tmp_path):
    write_log(tmp_path, evidence=0.999, **SMALL)
    write_log(tmp_path, evidence=0.999, corruption="fact_removed", **SMALL | {"cases": 2})
    [objection] = calibrate(tmp_path).evidence.objections
    assert objection.startswith("synthetic fact_removed: Too few groups")


@pytest.mark.parametrize("overlaps", [(0.9, 0.1), (0.1, 0.9)])
def test_it_does_not_ship_where_word_overlap_alone_does_better(tmp_path, overlaps):
    def telling(sample):
        sample["metadata"]["word_overlap"] = overlaps[sample["id"].endswith("info")]

    detector = calibrate(write_log(tmp_path, evidence=0.999, change=telling, **SMALL))
    [objection] = detector.evidence.objections
    assert "word_overlap 1.000" in objection


def test_it_does_not_ship_where_counting_words_does_as_well(tmp_path):
    result = command(
        write_log(tmp_path, evidence=0.999, words_leak=True, **SMALL), "--out", tmp_path / "d.json"
    )
    assert result.exit_code == 3
    assert "The text alone does as well: bag_of_words 1.000" in result.output


def test_rows_without_twins_are_refused(tmp_path):
    with pytest.raises(MetacogError, match="learns from twins"):
        calibrate(write_log(tmp_path, corruption="unanswerable", placebo=False, **SMALL))


def test_a_language_with_too_few_groups_is_not_covered(tmp_path):
    write_log(tmp_path, evidence=0.999, **SMALL)
    write_log(tmp_path, evidence=0.999, dataset="ja", language="ja", **SMALL | {"cases": 1})
    result = command(tmp_path, "--out", tmp_path / "d.json")
    assert result.exit_code == 0, result.output
    assert "ja is not covered: too few groups (1)" in result.output
    assert read_detector(tmp_path / "d.json").binding.languages == ("en",)


def test_each_language_is_judged_alone_within_one_dataset(tmp_path):
    write_log(tmp_path, evidence=0.99999, **SMALL | {"cases": 400}, limit=slice(3 * 330))
    write_log(tmp_path, language="ja", **SMALL | {"cases": 400}, limit=slice(3 * 330, None))
    detector = calibrate(tmp_path)
    assert detector.binding.languages == ("en", "ja")
    assert {text.partition(":")[0] for text in detector.evidence.objections} == {
        "missing_key_info in ja"
    }


def test_a_detector_that_would_hold_back_its_own_cases_as_foreign_does_not_ship(tmp_path):
    french = " Le locataire peut-il résilier le bail avant la fin de la période convenue ?"
    detector = calibrate(write_log(tmp_path, evidence=0.999, text=french, **SMALL))
    [objection] = detector.evidence.objections
    assert "not in English or Japanese" in objection


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"task": {"edits_hash": "new"}}, "corruption missing_key_info was edited"),
        ({"task": {"dataset_hash": "new"}}, "dataset synthetic was edited"),
        ({"task": {"dataset_hash": "new"}, "corruption": "fact_removed"}, "dataset synthetic"),
    ],
)
def test_logs_from_before_and_after_an_edit_are_not_pooled(tmp_path, edit, message):
    logs = [write_log(tmp_path, evidence=0.9, **SMALL, **options) for options in ({}, edit)]
    with pytest.raises(MetacogError, match=f"{message}.*Give only") as refusal:
        calibrate(tmp_path)
    assert all(log.name in str(refusal.value) for log in logs)


def test_a_damaged_log_is_named(tmp_path):
    write_log(tmp_path, evidence=0.999, **SMALL)
    cut = write_log(tmp_path, corruption="fact_removed", **SMALL)
    cut.write_bytes(cut.read_bytes()[:5000])
    result = command(tmp_path, "--out", tmp_path / "d.json")
    assert result.exit_code == 1
    assert f"{cut.name} cannot be read (damaged)" in result.output


def test_many_cases_in_few_groups_are_too_few(tmp_path):
    log = write_log(tmp_path, evidence=0.9, **SMALL | {"cases": 120, "cases_per_group": 4})
    result = command(log, "--out", tmp_path / "d.json")
    assert result.exit_code == 1
    assert all(words in result.output for words in ("59 groups", "64 in all", "have 30"))
    assert not (tmp_path / "d.json").exists()
    assert calibrate(log, float(result.output.split()[-1].rstrip("."))).evidence.recall.value > 0


def test_the_fit_does_not_depend_on_the_groups_that_set_the_threshold(tmp_path):
    log = write_log(tmp_path, evidence=0.9, **SMALL)
    held_out, _, _ = split(read_runs(log).samples, 0.05)

    def disturb(sample):
        if sample["metadata"]["group"] in held_out:
            change_metrics(sample, lambda value: value / 2)

    first = calibrate(log)
    second = calibrate(write_log(tmp_path, evidence=0.9, change=disturb, **SMALL))
    assert first.formula == second.formula
    assert first.threshold != second.threshold


def test_unlike_runs_are_refused_until_one_is_chosen(tmp_path):
    for reasoning in (False, True):
        write_log(tmp_path, evidence=0.9, reasoning=reasoning, **SMALL)
    with pytest.raises(MetacogError, match="differ in reasoning"):
        calibrate(tmp_path)
    with pytest.raises(MetacogError, match="No such run"):
        calibrate(tmp_path, model="other/model")
    detector = calibrate(tmp_path, reasoning=True)
    assert (detector.binding.reasoning, detector.evidence.cost.requests) == ("turn", 2)


def test_datasets_are_pooled_and_recall_is_given_for_each(tmp_path):
    write_log(tmp_path, evidence=0.999, **SMALL)
    write_log(tmp_path, dataset="other", seed=1, **SMALL)
    recalls = calibrate(tmp_path).evidence.recall_by_task
    assert recalls["other missing_key_info"].high < recalls["synthetic missing_key_info"].low


def test_credentials_stay_out_of_the_file(tmp_path):
    secrets = {"extra_headers": {"x": "s3cret"}, "extra_body": {"api_key": "s3cret", "a": 1}}
    spec = {"model_base_url": "http://u:s3cret@127.0.0.1/v1", "model_args": {"token": "s3cret"}}
    spec["model_args"]["endpoint"] = "127.0.0.1:81"
    detector = calibrate(write_log(tmp_path, config=secrets, spec=spec, **SMALL))
    assert "s3cret" not in detector.model_dump_json()
    assert "127.0.0.1" not in detector.model_dump_json()
    assert detector.binding.config["extra_body"] == {"a": 1}


@pytest.mark.parametrize("share", [0, 1, 5, -0.1, math.nan])
def test_a_rate_is_a_share(share):
    with pytest.raises(MetacogError, match="between 0 and 1"):
        calibrate("no logs are read", share)


def test_a_log_is_never_overwritten(tmp_path):
    log = write_log(tmp_path, **SMALL)
    assert command(tmp_path, "--out", log).exit_code == 2


def changed(*path, to):
    content = place = json.loads(FORMAT_1.read_text())
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = to
    return json.dumps(content).encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"\x80\x04\x95", "is not JSON"),
        (lambda: FORMAT_1.read_bytes()[:200], "is not JSON"),
        (lambda: b"[1]", "is not a detector"),
        (lambda: changed("format_version", to=3), "newer inspect_metacog"),
        (lambda: changed("binding", to=None), "not a sound detector"),
        (lambda: changed("formula", "terms", 1, "probe", to="answer"), "not a sound detector"),
        (lambda: changed("threshold", to=math.nan), "threshold"),
        (lambda: changed("formula", "terms", to=[]), "formula"),
        (lambda: changed("formula", "terms", 0, "metric", to="luck"), "not a signal"),
        (lambda: changed("formula", "terms", 0, "knots", to=[1, 0]), "knots must rise"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "d.json").write_bytes(content())
    with pytest.raises(MetacogError, match=message):
        read_detector(tmp_path / "d.json")
