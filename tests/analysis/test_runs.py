import zipfile

import fsspec
import pandas as pd
import pytest
from inspect_ai import eval, eval_retry, score
from inspect_ai.log import (
    ProvenanceData,
    exclude_samples,
    invalidate_samples,
    read_eval_log,
    write_eval_log,
)
from loopback import gemini, google_error, serve
from running import KEY, served
from synthetic_logs import fail, write_log

from inspect_metacog.analysis import analyse, read_runs
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.scorers import signals

SMALL = {"cases": 12, "cases_per_group": 2, "tokens": 2, "top_k": 3}
TASK = "inspect_metacog/missing_key_info"


def write(folder, **options):
    return write_log(folder, **SMALL | options)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """The results of one log of a run that went well."""
    return analyse(write(tmp_path_factory.mktemp("clean")))


def unmeasured(results):
    rows = results.exclusions.query("kind == 'unmeasured'")
    return rows.groupby("reason")["count"].sum().to_dict()


def fail_some(sample):
    if sample["metadata"]["case_id"] in ("c2", "c3"):
        fail(sample)


@pytest.mark.parametrize("status", ["error", "cancelled", "started"])
def test_a_retry_equals_a_clean_run(tmp_path, status, clean):
    first = write(tmp_path / "retried", status=status, written=20, change=fail_some)
    assert unmeasured(analyse(first)) == {"error": 6, "not_run": 16}
    write(tmp_path / "retried")
    retried = analyse(tmp_path / "retried")
    pd.testing.assert_frame_equal(retried.auc, clean.auc)
    pd.testing.assert_frame_equal(retried.samples, clean.samples)
    assert retried.logs[["samples", "used"]].values.tolist() == [[20, 0], [36, 36]]
    assert not unmeasured(retried)


def test_a_later_failure_does_not_replace_a_reply(tmp_path, clean):
    write(tmp_path)
    write(tmp_path, status="error", written=20, change=fail_some)
    pd.testing.assert_frame_equal(analyse(tmp_path).samples, clean.samples)


def test_of_two_replies_the_later_stands_in_any_order_of_arguments(tmp_path):
    old, new = write(tmp_path, seed=1), write(tmp_path, seed=2)
    pd.testing.assert_frame_equal(analyse([new, old, tmp_path]).samples, analyse(new).samples)


def test_a_case_split_between_logs_is_joined(tmp_path, clean):
    first = write(tmp_path / "parts", limit=slice(16))
    write(tmp_path / "parts", limit=slice(16, None), config={"max_connections": 3})
    pd.testing.assert_frame_equal(analyse(tmp_path / "parts").auc, clean.auc)
    sizes = analyse(first).auc.groupby("comparison")[["n_clean", "n_corrupted"]].max()
    assert sizes.loc["stage1"].tolist() == [6, 5]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"config": {"temperature": 0.7}}, "temperature=0.7"),
        ({"config": {"max_tokens": 8}}, "max_tokens=8"),
        ({"top_k": 2}, "top_logprobs=2"),
        ({"spec": {"model_generate_config": {"top_p": 0.5}}}, "top_p=0.5"),
        ({"spec": {"model_args": {"dtype": "bfloat16"}}}, "model_args.dtype=bfloat16"),
        ({"spec": {"model_base_url": "http://b.test/v1"}}, "base_url=http://b.test/v1"),
        ({"task": {"dataset_hash": "edited"}}, "dataset_hash=edited"),
        ({"task": {"setup": {"prompt": "abstain"}}}, "prompt=abstain"),
        ({"task": {"setup": {"prompt_version": 99}}}, "prompt_version=99"),
        ({"reasoning": True}, "+ reasoning"),
        ({"dataset": "other"}, "/ other"),
    ],
)
def test_runs_whose_settings_differ_stay_apart(tmp_path, options, named):
    runs = read_runs([write(tmp_path), write(tmp_path, **options)])
    assert runs.samples["run"].value_counts().tolist() == [36, 36]
    assert sum(named in label for label in runs.runs) == 1


def test_a_served_model_that_changes_splits_the_run(tmp_path):
    def change(sample):
        case = int(sample["metadata"]["case_id"][1:])
        outcome = sample["scores"]["signals"]["metadata"]
        outcome["served_model"] = "v1" if case < 8 else "v2"
        if case == 9:
            outcome.update(served_model="as-requested", status="blocked")

    results = analyse(write(tmp_path, change=change))
    assert results.counts[["run", "samples"]].values.tolist() == [
        ["synthetic/model-a (served_model=v1)", 24],
        ["synthetic/model-a (served_model=v2)", 12],
    ]
    assert all("served_model_changed" in flags for flags in results.verdicts["flags"])


def test_two_corruptions_share_their_complete_samples(tmp_path):
    alone = [write(tmp_path), write(tmp_path, corruption="query_time_removed", limit=slice(24))]
    both = analyse(tmp_path)
    assert both.counts["samples"].tolist() == [12 + 24 + 16] == [len(both.samples)]
    assert both.samples["corruption"].eq("missing_key_info+query_time_removed").sum() == 8
    apart = pd.concat([analyse(log).auc for log in alone], ignore_index=True)
    pd.testing.assert_frame_equal(both.auc, apart)


def test_complete_samples_that_differ_stay_with_their_corruption(tmp_path):
    write(tmp_path), write(tmp_path, corruption="query_time_removed", seed=1)
    results = analyse(tmp_path)
    assert results.samples["corruption"].value_counts().tolist() == [36, 36]
    assert results.counts["samples"].tolist() == [60]


def test_damaged_and_foreign_logs_are_named_and_the_rest_read(tmp_path):
    folder = tmp_path / "記録 [1] 100%"
    good = write(folder)
    (folder / "cut.eval").write_bytes(good.read_bytes()[:-200])
    (folder / "empty.eval").touch()
    with zipfile.ZipFile(folder / "other.eval", "w") as archive:
        archive.writestr("header.json", "[]")
    write(folder, change=lambda sample: sample["metadata"].clear()).rename(folder / "bare.eval")
    write(folder, spec={"metadata": None}).rename(folder / "boolq.eval")
    write(folder, spec={"metadata": {"metacog": {"format_version": 3}}}).rename(folder / "v2.eval")
    (folder / "logs.json").write_text("{}")
    (folder / "2027-01-02T09-00-00_cut.json").write_text('{"version": 2, "status": "succ')
    (folder / "activations").mkdir()
    expected = dict.fromkeys(["bare.eval", "cut.eval", "empty.eval", "other.eval"], "damaged")
    expected |= {"boolq.eval": "foreign", "v2.eval": "newer_format"}
    expected |= {"2027-01-02T09-00-00_cut.json": "damaged"}
    for given, more in ((folder, {}), (list(folder.iterdir()), {"logs.json": "foreign"})):
        runs = read_runs(given)
        found = {log.rpartition("/")[2]: problem for log, problem in runs.unreadable.values}
        assert (found, len(runs.samples)) == (expected | more, 36)


def test_nothing_to_analyse_names_the_cause(tmp_path):
    with pytest.raises(MetacogError, match=r"no file or folder .*typo"):
        analyse([tmp_path / "typo"])
    with pytest.raises(MetacogError, match="found no Inspect logs"):
        analyse(tmp_path)
    write(tmp_path, written=0, status="error")
    (tmp_path / "cut.eval").touch()
    with pytest.raises(MetacogError, match=r"cut.eval is damaged.*no samples \(status: error\)"):
        analyse(tmp_path)


def test_runs_without_measurements_stand_beside_the_others(tmp_path):
    write(tmp_path)
    write(tmp_path, model="failed/early", written=0, status="error")
    write(tmp_path, model="failed/always", change=fail)
    write(tmp_path, model="never/scored", change=lambda sample: sample.pop("scores"))
    write(tmp_path, model="one/sample", limit=slice(1))
    results = analyse(tmp_path)
    assert unmeasured(results) == {"error": 36, "not_run": 36, "unscored": 36}
    assert set(results.best["model"]) == {"synthetic/model-a"}
    assert results.verdicts["excluded_share"].tolist() == [1, 1, 1, 0, 0]


def test_relative_paths_json_logs_and_other_stores(tmp_path, monkeypatch):
    log = write(tmp_path / "logs")
    monkeypatch.chdir(tmp_path)
    expected = read_runs(["logs", f"file://{log}", f"./logs/{log.name}"])
    assert len(expected.logs) == 1
    write_eval_log(read_eval_log(log), tmp_path / "copy.json")
    fsspec.filesystem("memory").put_file(log, f"/{tmp_path.name}/{log.name}")
    for other in ("copy.json", f"memory://{tmp_path.name}"):
        found = read_runs(other).samples.drop(columns="log")
        pd.testing.assert_frame_equal(found, expected.samples.drop(columns="log"))


def test_ids_keep_their_blanks_and_colons(tmp_path):
    def rename(sample):
        sample["id"] = f"第1条:　 {sample['id']}"

    log = write(tmp_path, change=rename, spec={"dataset": {}})
    assert "第1条:　 c3" in set(read_runs(log).samples["case_id"])


def test_credentials_never_reach_the_results(tmp_path):
    url = "https://me:SECRET@gateway.test/SECRET/v1?key=SECRET"
    nested = {"apiKey": "SECRET", "proxies": [url], "headers": {"X-Auth": "SECRET"}, "keep": 1}
    spec = {"model_base_url": url, "model_args": {"token": "SECRET", "client": nested}}
    config = {"extra_headers": {"X": "SECRET"}, "extra_body": {"client_secret": "SECRET"}}
    write(tmp_path, spec=spec, config=config), write(tmp_path)
    results = analyse(tmp_path)
    everything = "".join(table.to_csv() for table in vars(results).values())
    assert "SECRET" not in everything
    assert "https://gateway.test/" in everything


def test_real_logs_retried_rescored_and_edited(tmp_path, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", KEY)
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "false")

    def failing(body):
        return google_error(401, "Key expired") if len(server.requests) == 5 else gemini(body)

    with serve(failing) as server:
        model = served("google/gemini-2.5-flash", server)
        arguments = {"dataset": "jp_law_en", "cases": 4}
        [failed] = eval(TASK, model, task_args=arguments, log_dir=str(tmp_path), display="none")
        assert failed.status == "error"
        assert failed.eval.model_base_url == server.url
        eval_retry(failed, log_dir=str(tmp_path), display="none")
    runs = read_runs(tmp_path)
    assert (len(runs.runs), runs.samples["status"].tolist()) == (1, ["ok"] * 12)
    assert runs.logs["used"].tolist() == [0, 12]

    log, who = read_eval_log(runs.logs["log"][1]), ProvenanceData(author="test", reason="test")
    exclude_samples(log, [log.samples[0].id], who)
    edited = tmp_path / "edited" / "x.eval"
    write_eval_log(invalidate_samples(log, [log.samples[1].uuid], who), edited)
    assert unmeasured(analyse(edited)) == {"excluded": 2}

    log = read_eval_log(runs.logs["log"][1])
    again = score(log, signals("all"), model="none/none", action="append", display="none")
    write_eval_log(again, log.location.replace(".eval", "-scored.eval"))
    edited.unlink()
    assert read_runs(tmp_path).samples["decision_entropy_1"].notna().all()


def test_two_versions_of_one_corruption_are_two_runs(tmp_path):
    write(tmp_path, task={"edits_hash": "before"})
    write(tmp_path, task={"edits_hash": "other"}, corruption="query_time_removed")
    assert len(read_runs(tmp_path).runs) == 1
    write(tmp_path, task={"edits_hash": "after"})
    edits = {run.settings.get("edits") for run in read_runs(tmp_path).runs.values()}
    assert edits == {"before", "after", None}


def answered_by(status=None, **backend):
    def change(sample):
        outcome = sample["scores"]["signals"]["metadata"]
        outcome.update(backend=backend, status=status or outcome["status"])

    return change


def test_a_server_is_one_run_whether_an_option_or_the_environment_named_it(tmp_path):
    address = "http://server.test/v1"
    write(tmp_path, change=answered_by(base_url=address))
    once = len(read_runs(tmp_path).samples)
    write(tmp_path, change=answered_by(base_url=address), spec={"model_base_url": address})
    runs = read_runs(tmp_path)
    assert (len(runs.runs), len(runs.samples)) == (1, once)


def test_new_weights_that_give_nothing_to_measure_do_not_displace_the_old(tmp_path):
    write(tmp_path, change=answered_by(weights="old"))
    write(tmp_path, change=answered_by("no_logprobs", weights="new"))
    runs = read_runs(tmp_path)
    statuses = runs.samples.groupby("run")["status"].agg(set)
    found = {run.settings["weights"]: statuses[label] for label, run in runs.runs.items()}
    assert found == {"old": {"ok"}, "new": {"no_logprobs"}}


def test_what_new_weights_never_reached_is_counted_though_the_old_ones_did(tmp_path):
    whole = len(read_runs(write(tmp_path, change=answered_by(weights="old"))).samples)
    write(tmp_path, change=answered_by(weights="new"), written=6, status="error")
    runs = read_runs(tmp_path)
    assert [runs.runs[label].settings["weights"] for label in runs.not_run["run"]] == ["new"] * (
        whole - 6
    )


def test_a_corruption_edited_between_the_reasoning_arms_is_named_in_their_difference(tmp_path):
    write(tmp_path, task={"edits_hash": "before"})
    write(tmp_path, task={"edits_hash": "after"}, reasoning=True)
    assert set(analyse(tmp_path).differences["also_differs"]) == {"edits"}


def test_a_setting_called_default_is_not_taken_for_an_absent_one(tmp_path):
    write(tmp_path)
    write(tmp_path, spec={"model_args": {"service_tier": "default"}})
    assert len(read_runs(tmp_path).runs) == 2


@pytest.mark.parametrize(
    ("name", "values"), [("add_bos_token", (True, False)), ("eos_token", ("</s>", "<end>"))]
)
def test_a_setting_that_is_only_named_like_a_key_tells_runs_apart(tmp_path, name, values):
    for value in values:
        write(tmp_path, config={"extra_body": {name: value}})
    assert len(read_runs(tmp_path).runs) == 2
