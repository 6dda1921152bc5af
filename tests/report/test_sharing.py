import re

import pandas as pd
import pytest
from click.testing import CliRunner
from report_study import page_of
from synthetic_logs import write_log

from inspect_metacog import analyse
from inspect_metacog.cli import main
from inspect_metacog.prompts import released_wording
from inspect_metacog.report.sharing import without_folders

MARKERS = "question passage reply thinking gold answer case group reason system note folder file"


def confidential(sample):
    trial, outcome = sample["metadata"], sample["scores"]["signals"]["metadata"]
    sample["input"] += " SECRET-question SECRET-passage"
    thought = {"type": "reasoning", "reasoning": "SECRET-thinking"}
    sample["messages"] = [
        {"role": "user", "content": sample["input"]},
        {"role": "assistant", "content": [thought, {"type": "text", "text": "SECRET-reply"}]},
    ]
    sample.update(id=f"SECRET-case-{sample['id']}", target="SECRET-gold")
    trial["group"] += "-SECRET-group"
    outcome.update(answer="SECRET-answer", served_model="/home/SECRET-folder/tuned")


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    """Two runs that differ only in a prompt among their settings, and a log that is damaged."""
    folder = tmp_path_factory.mktemp("SECRET-folder")
    task = {
        "wording": dict(released_wording(answer_kind="text")),
        "left_out": {"SECRET-reason": 1, "the question has no date": 2},
        "reading": {"SECRET-note": 3},
    }
    spec = {"model_args": {"cache_dir": "C:\\Users\\SECRET-folder\\my models"}}
    spec["dataset"] = {"name": "cases.jsonl"}
    for system, written in (("SECRET-system", None), ("SECRET-system too", 1)):
        config = {"system_message": system}
        options = {"task": task, "spec": spec, "config": config, "written": written}
        model = "metacog//home/SECRET-folder/tuned"
        write_log(folder, model=model, cases=4, tokens=2, top_k=3, change=confidential, **options)
    (folder / "SECRET-file.eval").write_text("not a log")
    return folder


def markers_in(text):
    return set(re.findall("secret[-_]([a-z]+)", text.lower()))


def test_the_usual_page_has_the_cases_but_no_folder(logs):
    page = page_of(analyse(logs))
    assert markers_in(page) == set(MARKERS.split()) - {"folder"}
    assert str(logs.parent) not in page
    assert "metacog/…/tuned" in page


def test_without_case_text_no_file_holds_any(logs, tmp_path):
    arguments = ["report", str(logs), "--out", str(tmp_path), "--no-case-text"]
    assert CliRunner().invoke(main, arguments, catch_exceptions=False).exit_code == 0
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {".html", ".csv", ".svg"} < {path.suffix for path in files}
    for path in files:
        assert not markers_in(path.name + path.read_text("utf-8", "replace")), path.name
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "the question has no date" in page and "made without the cases" in page
    shared, whole = pd.read_csv(tmp_path / "samples.csv"), analyse(logs).samples
    assert list(shared) == list(whole)
    assert shared["avg_entropy_1"].tolist() == pytest.approx(whole["avg_entropy_1"].tolist())
    for column in ("case_id", "group", "run"):
        assert shared[column].nunique() == whole[column].nunique() > 1


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/home/me/my models/tuned", "…/tuned"),
        ("metacog//home/me/tuned/", "metacog/…/tuned/"),
        ("hf/~/models/tuned", "hf/…/tuned"),
        ("metacog/../../me/tuned", "metacog/…/tuned"),
        ("metacog/C:\\Users\\me\\tuned", "metacog/…/tuned"),
        ("file:///home/me/cases.csv", "…/cases.csv"),
        ('{"a": "/home/me/x.py", "b": "/x/y"}', '{"a": "…/x.py", "b": "…/y"}'),
        *((same, same) for same in ("hf/org/model", "http://localhost:80/v1", "yes / no", "1/2")),
    ],
)
def test_folders_are_left_out_of_a_path_and_nothing_else_is_touched(text, shown):
    assert without_folders(text) == shown
