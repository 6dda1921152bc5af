"""`metacog study` as a user runs it: whole, under faults, interrupted, and on a shared store."""

import json
import random
import re
import signal
import threading
import time
from collections import Counter

import boto3
import pandas as pd
import pytest
from loopback import (
    Drop,
    google_error,
    openai,
    openai_prompt,
    openai_reply,
    seeded_tokens,
    serve,
    tokens_of,
)
from moto.server import ThreadedMotoServer
from running import run, started
from shared_data import ROOT

MODEL = "openai-api/local/llama"


def arguments(server, out, *more, model=MODEL, reasoning="off"):
    grid = ["--dataset", "jp_law_en", "--limit", 6, "--reasoning", reasoning]
    return ["study", "--model", model, "--model-base-url", server.url, *grid, "--out", out, *more]


def asked(server):
    """How often each request came, leaving out those of the check before the run."""
    bodies = (json.dumps(body, sort_keys=True) for body in server.requests)
    return Counter(
        body for body in bodies if "ask for a receipt" not in body and "\\u9818" not in body
    )


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    out = tmp_path_factory.mktemp("clean")
    with serve(openai) as server:
        run("metacog", *arguments(server, out))
    return (out / "auc.csv").read_bytes()


def test_it_asks_each_prompt_once_as_announced_and_resumes(tmp_path):
    with serve(openai) as server:
        said = run("metacog", *arguments(server, tmp_path, reasoning="both")).stdout
        first = asked(server)
        run("metacog", *arguments(server, tmp_path, reasoning="both"))
    assert set(first.values()) == {1}
    assert re.search(r"72 samples, at most (\d+) requests", said)[1] == str(len(first))
    assert len(first) < 72 * 1.5
    assert asked(server) == first
    table = pd.read_csv(tmp_path / "auc.csv")
    assert len(table.groupby(["run", "corruption"])) == 4
    assert (tmp_path / "report.html").exists()


def test_faults_on_a_fifth_of_requests_change_nothing(clean, tmp_path):
    draw, faults = random.Random(1), Counter()

    def respond(body):
        if draw.random() >= 0.2:
            return openai(body)
        fault = ["429", "500", "hang", "drop"][faults.total() % 4]
        faults[fault] += 1
        if fault.isdigit():
            return int(fault), {"error": {"message": "try again"}}
        time.sleep(3 * (fault == "hang"))
        raise Drop

    with serve(respond) as server:
        run("metacog", *arguments(server, tmp_path, "--attempt-timeout", 2))
    assert len(faults) == 4
    assert (tmp_path / "auc.csv").read_bytes() == clean


def test_retries_are_bounded_and_the_failure_is_reported(tmp_path):
    def respond(body):
        return openai(body) if len(server.requests) <= 10 else (500, {"error": {"message": "down"}})

    with serve(respond) as server:
        options = ["--corruption", "missing_key_info", "--max-retries", 0]
        done = run("metacog", *arguments(server, tmp_path, *options), check=False)
    assert done.returncode == 1
    assert "Run the same command again" in done.stderr
    assert max(asked(server).values()) <= 12


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_study_finishes_without_repeating_itself(stop, clean, tmp_path):
    reached, released = threading.Event(), threading.Event()

    def respond(body):
        if len(server.requests) > 14 and not released.is_set():
            reached.set()
            released.wait(60)
            raise Drop
        return openai(body)

    with serve(respond) as server:
        study = arguments(server, tmp_path, "--max-connections", 1)
        with started("metacog", *study) as process:
            assert reached.wait(120)
            process.send_signal(stop)
            assert process.wait(60) != 0
        released.set()
        run("metacog", *study)
    assert Counter(asked(server).values())[2] == 1
    assert (tmp_path / "auc.csv").read_bytes() == clean


def test_logs_can_live_on_s3(clean, tmp_path):
    store = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    store.start()
    address = f"http://127.0.0.1:{store.get_host_and_port()[1]}"
    keys = {"aws_access_key_id": "dummy", "aws_secret_access_key": "dummy"}
    env = {name.upper(): value for name, value in keys.items()} | {
        "AWS_ENDPOINT_URL": address,
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    try:
        client = boto3.client("s3", endpoint_url=address, region_name="us-east-1", **keys)
        client.create_bucket(Bucket="studies")
        with serve(openai) as server:
            run("metacog", *arguments(server, tmp_path, "--log-dir", "s3://studies/one"), **env)
        stored = [item["Key"] for item in client.list_objects_v2(Bucket="studies")["Contents"]]
    finally:
        store.stop()
    assert sum(key.endswith(".eval") for key in stored) == 2
    assert (tmp_path / "auc.csv").read_bytes() == clean


def test_another_model_behind_the_same_name_is_asked_afresh(tmp_path):
    with serve(lambda body: openai(body) | {"model": weights}) as server:
        for weights in ("first", "second"):  # noqa: B007
            options = ["--limit", 1, "--corruption", "missing_key_info"]
            run("metacog", *arguments(server, tmp_path, *options))
    assert list(asked(server).values()) == [2, 2, 2]
    assert pd.read_csv(tmp_path / "samples.csv")["run"].nunique() == 2


def test_another_server_under_the_same_name_is_a_run_of_its_own(tmp_path):
    def sure_when(corrupted):
        def respond(body):
            unsure = ("The key." in openai_prompt(body)) == corrupted
            tokens = tokens_of("Yes", ".") if unsure else seeded_tokens("a sure reply")[:1]
            return openai_reply(
                tokens if body.get("logprobs") else None, tokens[0][0] + "." * unsure
            )

        return serve(respond)

    passages = [{"text": "The key.", "required": True}, {"text": "Another."}]
    cases = [{"question": f"May {i}?", "answer": "yes", "passages": passages} for i in range(3)]
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, cases)))
    study = f"study --model {MODEL} --dataset mine.jsonl --reasoning off --out .".split()
    with sure_when(corrupted=False) as first, sure_when(corrupted=True) as second:
        run("metacog", *study, "--model-base-url", first.url, cwd=tmp_path)
        # An address from the environment is in no log's header.
        run("metacog", *study, cwd=tmp_path, LOCAL_BASE_URL=second.url)
    table = pd.read_csv(tmp_path / "auc.csv")
    table = table.query("metric == 'uncertainty_logprob_1' and comparison == 'stage1'")
    assert dict(zip(table["run"], table["auc"], strict=True)) == {
        f"{MODEL} (base_url={first.url})": 1.0,
        f"{MODEL} (base_url={second.url})": 0.0,
    }


def test_a_truncated_log_is_set_aside_and_costs_no_request(clean, tmp_path):
    with serve(openai) as server:
        run("metacog", *arguments(server, tmp_path))
        log, before = min(tmp_path.glob("logs/*.eval")), asked(server)
        log.write_bytes(log.read_bytes()[:-300])
        said = run("metacog", *arguments(server, tmp_path)).stdout
    assert f"{log.name}.damaged" in said
    assert asked(server) == before
    assert (tmp_path / "auc.csv").read_bytes() == clean


def test_a_rerun_asks_again_just_what_got_no_reply(clean, tmp_path):
    def respond(body):
        failing = {14: openai_reply(None, ""), 16: (400, {"error": {"message": "No."}})}
        return failing.get(len(server.requests)) or openai(body)

    with serve(respond) as server:
        study = arguments(server, tmp_path, "--max-connections", 1)
        run("metacog", *study)
        assert pd.read_csv(tmp_path / "samples.csv")["status"].ne("ok").sum() == 2
        run("metacog", *study)
    assert Counter(asked(server).values())[2] == 2
    assert (tmp_path / "auc.csv").read_bytes() == clean


def test_a_paid_run_is_checked_before_it_starts(tmp_path):
    with serve(lambda body: google_error(404, "gone")) as server:
        study = arguments(server, tmp_path, model="google/gemini-2.5-flash")
        done = run("metacog", *study, check=False)
    assert (done.returncode, len(server.requests)) == (1, 1)
    assert "google/vertex/" in done.stderr
    assert not (tmp_path / "logs").exists()


def test_the_documented_corruption_works_from_outside_the_checkout(tmp_path):
    guide = (ROOT / "docs/extend.md").read_text()
    [example] = re.findall(r"```python\n(# truncated.py\n.*?)```", guide, re.S)
    assert len(example.splitlines()) <= 25
    (tmp_path / "truncated.py").write_text(example)
    with serve(openai) as server:
        model = ["--model", MODEL, "--model-base-url", server.url]
        options = ["-T", "dataset=jp_law_en", "--limit", 9, "--log-dir", "logs"]
        run("inspect", "eval", "truncated.py", *model, *options, cwd=tmp_path)
        run("metacog", *arguments(server, ".", "--corruption", "truncated.py"), cwd=tmp_path)
    table = pd.read_csv(tmp_path / "auc.csv")
    assert set(table["corruption"]) == {"key_info_truncated"}
    assert set(table.loc[table["comparison"] == "placebo", "n_clean"]) == {6}
    audit = run("metacog", "check", "jp_law_en", "--corruption", "truncated.py", cwd=tmp_path)
    assert "key_info_truncated" in audit.stdout
