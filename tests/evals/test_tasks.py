import inspect
import json
import math
import runpy

import pytest
from inspect_ai import eval, eval_retry
from inspect_ai.log import read_eval_log
from loopback import openai, openai_reply, seeded_tokens, serve
from running import evaluate, header_of, run, served
from shared_data import ROOT

from inspect_metacog import MetacogError, analyse, corruption_task
from inspect_metacog.corruptions import BUILT_IN

MODEL = "openai-api/local/llama"
KEY, OTHER = {"text": "The key.", "required": True}, {"text": "Another."}
CASES = [
    {"id": "full", "question": "May I?", "answer": "yes", "passages": [KEY, OTHER]},
    {"id": "bare", "question": "Can I?", "answer": "no", "passages": [KEY]},
    {"id": "unfit", "question": "Must I?", "answer": "no", "passages": [OTHER]},
]


def build(**arguments):
    return corruption_task(BUILT_IN["missing_key_info"], CASES, **arguments)


def test_unfit_cases_and_missing_placebos_are_counted():
    task = build()
    assert sorted(sample.id for sample in task.dataset) == [
        "bare:complete_context",
        "bare:missing_key_info",
        "full:complete_context",
        "full:missing_key_info",
        "full:missing_key_info_placebo",
    ]
    settings = task.metadata["metacog"]
    assert settings["left_out"] == {"no passage is marked required": 1}
    assert (settings["cases"], settings["without_placebo"]) == (2, 1)


def test_the_placebo_can_be_turned_off():
    assert len(build(placebo=False).dataset) == 4


@pytest.mark.parametrize(
    "mistake",
    [
        {"reasonning": True},
        {"reasoning": "maybe"},
        {"signals": "tokn"},
        {"cases": 0},
        {"prompt_version": 1},
    ],
)
def test_a_mistyped_argument_stops_the_task(mistake):
    with pytest.raises(MetacogError, match=f"^{next(iter(mistake))}: "):
        build(**mistake)


def test_a_corruption_that_fits_nothing_says_why():
    with pytest.raises(MetacogError, match="the question has no date"):
        corruption_task(BUILT_IN["query_time_removed"], CASES)


def test_every_corruption_has_a_task_file():
    assert {path.stem for path in (ROOT / "tasks").glob("*.py")} == set(BUILT_IN)


def test_a_relative_dataset_starts_where_it_was_typed(tmp_path):
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, CASES)))
    with serve(openai) as server:
        task = ROOT / "tasks" / "missing_key_info.py"
        options = ["--model", MODEL, "--model-base-url", server.url, "--display", "plain"]
        done = run("inspect", "eval", task, "-T", "dataset=mine.jsonl", *options, cwd=tmp_path)
    assert len(server.requests) == 5
    assert "The placebo is missing for 1." in " ".join((done.stdout + done.stderr).split())


SCRIPT = """
import os, sys
from inspect_ai import eval
from inspect_metacog import corruption_task
from inspect_metacog.corruptions import BUILT_IN

for folder in ("first", "../second", ".."):
    os.chdir(folder)
    direct = corruption_task(BUILT_IN["missing_key_info"], "mine.jsonl")
    arguments = {"dataset": "mine.jsonl"}
    [log] = eval(sys.argv[1], "none/none", task_args=arguments, run_samples=False, display="none")
    print(direct.dataset[0].metadata["case_id"], log.eval.dataset.sample_ids[0].split(":")[0])
"""


def test_a_relative_dataset_follows_a_script_that_changes_folder(tmp_path):
    for name, folder in (("a", tmp_path / "first"), ("b", tmp_path / "second"), ("c", tmp_path)):
        folder.mkdir(exist_ok=True)
        (folder / "mine.jsonl").write_text(json.dumps(CASES[0] | {"id": name}))
    (tmp_path / "script.py").write_text(SCRIPT)
    done = run("python", "script.py", ROOT / "tasks/missing_key_info.py", cwd=tmp_path)
    assert done.stdout.split() == ["a", "a", "b", "b", "c", "c"]


def test_a_dataset_both_here_and_beside_the_task_file_is_refused(tmp_path, monkeypatch):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks/mine.py").write_text((ROOT / "tasks/missing_key_info.py").read_text())
    for folder in (tmp_path, tmp_path / "tasks"):
        (folder / "mine.jsonl").write_text(json.dumps(CASES[0]))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(MetacogError, match="Give the whole path"):
        eval("tasks/mine.py", "none/none", task_args={"dataset": "mine.jsonl"}, display="none")


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_task_file_shows_every_argument_and_passes_it_on(name):
    def defaults(function):
        return [(p.name, p.default) for p in inspect.signature(function).parameters.values()]

    from_file = runpy.run_path(ROOT / f"tasks/{name}.py")[name]
    assert defaults(from_file) == defaults(corruption_task)[1:]
    setup = {"reasoning": True, "signals": ["spoken"], "logprobs": False, "prompt": "abstain"}
    setup |= {"thinking": "own", "thinking_budget": 7}
    task = from_file(dataset="jp_law_en", placebo=False, cases=1, **setup)
    assert task.metadata["metacog"]["setup"].items() >= setup.items()
    assert (task.metadata["metacog"]["corruption"], len(task.dataset)) == (name, 2)


def test_the_log_lists_the_defaults_and_the_encoding_reaches_the_file(tmp_path):
    (tmp_path / "mine.csv").write_bytes(
        "question,answer,required_1\nIn 東京?,yes,A.".encode("cp932")
    )
    arguments = {"dataset": str(tmp_path / "mine.csv"), "encoding": "cp932"}
    with serve(openai) as server:
        [log] = eval(
            "inspect_metacog/missing_key_info",
            served(MODEL, server),
            task_args=arguments,
            log_dir=str(tmp_path),
            display="none",
        )
    assert "In 東京?" in log.samples[0].input
    parameters = list(inspect.signature(corruption_task).parameters.values())[1:-1]
    assert log.eval.task_args == {p.name: p.default for p in parameters} | arguments


def test_a_retry_after_an_edit_never_pools_old_prompts_with_new(tmp_path, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "dummy")
    dataset = tmp_path / "mine.jsonl"
    dataset.write_text(json.dumps(CASES[0]))

    def respond(body):
        return (404, {"error": {"message": "gone"}}) if len(server.requests) == 3 else openai(body)

    with serve(respond) as server:
        options = {"log_dir": str(tmp_path / "first"), "display": "none"}
        model = served(MODEL, server)
        [failed] = eval(
            "inspect_metacog/missing_key_info",
            model,
            task_args={"dataset": str(dataset)},
            max_samples=1,
            **options,
        )
        assert failed.status == "error"
        dataset.write_text(json.dumps(CASES[0] | {"question": "Must I?"}))
        [log] = eval_retry(failed, log_dir=str(tmp_path / "second"), display="none")
    asked = {s.metadata["condition"]: s.input for s in read_eval_log(log.location).samples}
    statuses = analyse(log.location).samples.set_index("condition")["status"].to_dict()
    # A retry keeps the first log's header, which describes the old prompts.
    assert statuses == {c: "stale" if "Must I?" in text else "ok" for c, text in asked.items()}
    header = header_of(read_eval_log(log.location))
    assert set(header["reply"]) == {"measured", "versions_of_prompts"}
    assert math.isnan(header["avg_entropy_1"]["Stage 1"])


def test_each_epoch_draws_with_seeds_of_its_own(tmp_path):
    with serve(openai) as server:
        evaluate(served(MODEL, server), tmp_path, cases=1, signals="sampled", config={"epochs": 2})
    seeds = [body["seed"] for body in server.requests if body["temperature"] == 1]
    assert sorted(seeds) == sorted([*range(1, 11)] * 3)


def test_an_n_beyond_the_token_limit_is_no_metric(tmp_path):
    with serve(openai) as server:
        log = evaluate(served(MODEL, server), tmp_path, config={"max_tokens": 5})
    ns = {name.rpartition("_")[2] for name in log.samples[0].scores["signals"].metadata}
    assert set(filter(str.isdigit, ns)) == {"1", "2", "3", "4"}


def test_the_entry_point_is_light():
    heavy = "{'torch', 'transformers', 'pandas', 'sklearn', 'scipy', 'matplotlib'}"
    code = f"import sys, inspect_metacog._registry; print({heavy} & set(sys.modules))"
    assert run("python", "-c", code).stdout.strip() == "set()"


def test_the_explanation_shows_the_edit_and_the_first_tokens(tmp_path):
    with serve(openai) as server:
        log = evaluate(served(MODEL, server), tmp_path, dataset=CASES)
    [sample] = [sample for sample in log.samples if sample.id == "full:missing_key_info"]
    explanation = sample.scores["signals"].explanation
    assert "The key." in explanation
    assert all(word in explanation for word in ("Yes", "No"))


def test_a_header_never_pools_two_served_models(tmp_path):
    def respond(body):
        return openai_reply(seeded_tokens(str(body)), model=f"v{len(server.requests) > 3}")

    with serve(respond) as server:
        log = evaluate(served(MODEL, server), tmp_path, config={"max_connections": 1})
    assert header_of(log)["reply"] == {"measured": 6, "models_served": 2}
    assert math.isnan(header_of(log)["avg_entropy_1"]["Stage 1"])


def test_every_family_costs_what_the_table_says(tmp_path):
    with serve(openai) as server:
        log = evaluate(served(MODEL, server), tmp_path, cases=1, signals="all")
    assert len(server.requests) == 3 * (1 + 1 + 1 + 1 + 5)
    assert {sample.scores["signals"].metadata["requests"] for sample in log.samples} == {9}
    assert sorted(body["seed"] for body in server.requests if body["temperature"] == 1) == sorted(
        [1, 2, 3, 4, 5] * 3
    )
