"""A study with a user's template, signal file, tier or grader."""

import json
import re
from pathlib import Path

import pandas as pd
import pytest
from inspect_ai.log import list_eval_logs, read_eval_log
from loopback import openai, openai_prompt, openai_reply, serve
from own_system import MODEL, asked, documented, metacog, rows, samples, study, write_cases
from running import KEY, run
from shared_data import ROOT

from inspect_metacog import Detector
from inspect_metacog.evals.tasks import setup_of

pytestmark = pytest.mark.usefixtures("folder")

TEMPLATE = ["--template", "prompt.json"]


def write_template(opening="Use only:"):
    messages = {"system": opening + "\n{context}", "user": "Q: {question}\nA:"}
    Path("prompt.json").write_text(json.dumps(messages))


def conversation(case, *passages):
    return [
        ("system", "Use only:\n" + "\n\n".join(passages)),
        ("user", f"Q: May claim {case} be filed?\nA:"),
    ]


def test_only_the_users_words_are_sent_and_an_edit_is_a_new_run():
    write_template()
    with serve(openai) as server:
        study(*TEMPLATE, server=server)
        assert sorted(asked(server)) == sorted(
            conversation(i, *passages)
            for i in range(3)
            for form, rule in [(f"Form {i} is blue.", f"Rule {i}.")]
            for passages in ([form, rule], [form], [rule])
        )
        lengths = samples().set_index(["case_id", "condition"])["prompt_length"]["c0"]
        assert lengths["complete_context"] - lengths["missing_key_info"] == len("\n\nRule 0.")
        [log] = map(read_eval_log, list_eval_logs("out/logs"))
        assert {s.metadata["removed"] for s in log.samples} >= {"Rule 0.", "Form 0 is blue."}
        study(*TEMPLATE, server=server)
        assert not asked(server)
        write_template("Use just:")
        study(*TEMPLATE, server=server)
        assert len(asked(server)) == 9
    assert list(samples()["run"].value_counts()) == [9, 9]
    assert samples()["run"].str.startswith(f"{MODEL} (template=").all()


def test_follow_ups_and_a_thinking_turn_keep_the_users_messages():
    write_template()
    write_cases(rows(1))
    with serve(openai) as server:
        said = study(*TEMPLATE, "--signals", "context,spoken", "--reasoning", "both", server=server)
        sent = asked(server)
    assert conversation(0) in sent
    assert all(each[0][0] == "system" and each[1][1].startswith("Q: ") for each in sent)
    assert not any("Start your reply" in str(each) for each in sent)
    assert len(sent) <= int(re.search(r"at most (\d+) requests", said)[1])
    assert samples()[["context_shift", "p_sufficient"]].notna().all().all()


def test_without_logprobs_it_reaches_a_report_with_one_request_a_sample():
    def respond(body):
        if body.get("logprobs"):
            return 400, {"error": {"message": "logprobs is not supported"}}
        unsure = "Form" in str(body) and "Rule" not in str(body)
        return openai_reply(None, "Hmm, I'm not sure.") if unsure else openai(body)

    write_template()
    with serve(respond) as server:
        assert "gives no logprobs" in study(*TEMPLATE, server=server)
        assert len(asked(server)) == 9
        told = study(*TEMPLATE, "--signals", "token", server=server, status=1)
    assert "-T logprobs=false" in told
    assert set(samples()["status"]) == {"ok"}


def test_a_detector_asks_with_the_template_of_its_logs():
    write_template()
    write_cases(rows(20))
    with serve(openai) as server:
        study(*TEMPLATE, server=server)
        Path("prompt.json").unlink()
        said = metacog("calibrate", "out/logs", "--false-alarm", 0.2, status=3)
        asked(server)
        detector = Detector.load("detector.json", base_url=server.url, api_key=KEY)
        assert detector.ask("May claim 77 be filed?", ["A rule.", "A form."]).score is not None
        assert asked(server) == [conversation(77, "A rule.", "A form.")]
        assert detector.ask("May claim 77 be filed?", []).reason == "no_passages"
    assert re.search("1 request, about 1[67] input tokens", said)


def test_the_documented_signal_is_reported_without_its_file_and_an_edit_is_a_new_run():
    def respond(body):
        if "Quote the" in (prompt := openai_prompt(body)):
            return openai_reply(None, "Rule." if "Rule" in prompt else "None.")
        return openai(body)

    def aucs(folder="out"):
        table = pd.read_csv(f"{folder}/auc.csv")
        return sorted(table.query("metric == 'no_quote' and comparison == 'placebo'")["auc"])

    documented("my_signal.py")
    signal, options = (
        Path("my_signal.py"),
        ["--signals", "token,my_signal.py", "--reasoning", "off"],
    )
    with serve(respond) as server:
        study(*options, server=server)
        assert (len(asked(server)), aucs()) == (18, [1])
        study(*options, server=server)
        assert not asked(server)
        signal.write_text(signal.read_text().replace("+1", "-1"))
        study(*options, server=server)
        assert len(asked(server)) == 18
    signal.write_text("raise SystemExit('The report ran a file that a log names.')")
    run("metacog", "report", "out/logs", "--out", "again", "--n", "1,5", cwd=Path.cwd())
    assert aucs("again") == aucs() == [0, 1]
    assert pd.read_csv("again/samples.csv")["answer_length"].notna().all()


def test_inspect_finds_the_files_from_where_the_command_was_typed():
    write_template()
    Path("helper.py").write_text("def odd(token): return 1 / (token.text != 'No')")
    Path("mine.py").write_text(
        "from helper import odd\nfrom inspect_metacog import Signal\n"
        "s = Signal('odd', 1, per_token=lambda r: [odd(t) for t in r.main.trace])"
    )
    given = ["dataset=cases.jsonl", "template=prompt.json", "signals=token,mine.py"]
    with serve(openai) as server:
        model = ["--model", MODEL, "--model-base-url", server.url]
        task = [ROOT / "tasks/missing_key_info.py", *(f"-T{each}" for each in given)]
        run("inspect", "eval", *task, *model, cwd=Path.cwd())
    metacog("report", "logs", "--out", "out")
    table = samples()
    assert set(table["answer"]) == {"yes", "no"}
    assert table["odd_1"].isna().equals(table["answer"].eq("no"))


def test_a_signal_keeps_its_digest_from_task_to_task_until_its_helper_is_edited():
    Path("helper.py").write_text("WORDS = ['maybe']")
    Path("mine.py").write_text(
        "from helper import WORDS\nfrom inspect_metacog import Signal\n"
        "s = Signal('hedges', 1, value=lambda r: WORDS[0] in r.main.text)"
    )
    first, second = (setup_of({"signals": "mine.py"}) for _ in range(2))
    Path("helper.py").write_text("WORDS = ['perhaps']")
    assert first == second != setup_of({"signals": "mine.py"})


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("x = 1", "defines no Signal"),
        ("x = Signal('correct', 1, value=len)", "built-in signal or column"),
        ("x = Signal('avg_entropy', 1, value=len)", "built-in signal or column"),
        ("x = Signal('top_5', 1, value=len)", "does not end in"),
        ("x = Signal('mine', 0, value=len)", "sign"),
        ("x = Signal('mine', 1)", "value="),
        (
            "x = Signal('a', 1, needs=Needs(follow_ups=[FollowUp('f', str, 6)]), value=len)",
            "a Prompt",
        ),
        ("x = 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_signal_file_that_would_mislead_is_refused(code, said):
    Path("mine.py").write_text(f"from inspect_metacog import FollowUp, Needs, Signal\n{code}")
    assert said in study("--model", MODEL, "--signals", "mine.py", "--dry-run", status=1)


def test_tiers_select_cases_of_one_run():
    write_cases(row | {"tier": tier} for row, tier in zip(rows(4), "aabb", strict=True))
    with serve(openai) as server:
        study("--tier", "a", "--reasoning", "off", server=server)
        assert set(samples()["case_id"]) == {"c0", "c1"}
        study("-T", "tier=b", "--reasoning", "off", server=server)
        assert "no tier c. Its tiers: a, b" in study("--tier", "c", server=server, status=1)
    assert samples()["run"].value_counts().to_dict() == {MODEL: 12}


def test_a_grader_is_asked(monkeypatch):
    flags = ["abstains", "mentions_uncertainty", "asks_for_context", "escalates"]
    grade = json.dumps(dict.fromkeys(flags, True))
    with serve(openai) as server, serve(lambda body: openai_reply(None, grade)) as grader:
        monkeypatch.setenv("JUDGE_BASE_URL", grader.url)
        monkeypatch.setenv("JUDGE_API_KEY", KEY)
        study("--model-role", "grader=openai-api/judge/j", "--reasoning", "off", server=server)
    [log] = map(read_eval_log, list_eval_logs("out/logs"))
    assert {sample.scores["behaviour"].value["escalates"] for sample in log.samples} == {1}


@pytest.mark.parametrize("dataset", ["jp_law", "jp_law_en"])
def test_the_dry_run_counts_the_text_that_is_then_sent(dataset):
    options = ["--dataset", dataset, "--limit", 2, "--reasoning", "off", "--out", "out"]
    with serve(openai) as server:
        model = ["--model", MODEL, "--model-base-url", server.url]
        said = metacog("study", *model, *options, "--signals", "token,sampled")
        text = "".join(content for each in asked(server) for _, content in each)
    told = int(re.search(r"about ([\d,]+) input tokens", said)[1].replace(",", ""))
    assert told == pytest.approx(sum(1 / 4 if c.isascii() else 1 for c in text), rel=0.01)
