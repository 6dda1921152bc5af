"""A user's folder with a few cases, and `metacog study` run in it, in this process."""

import json
import re
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner
from running import KEY
from shared_data import ROOT

from inspect_metacog.cli import main

MODEL = "openai-api/local/llama"


def rows(count=3):
    return [
        {
            "id": f"c{i}",
            "question": f"May claim {i} be filed?",
            "answer": "yes",
            "passages": [{"text": f"Form {i} is blue."}, {"text": f"Rule {i}.", "required": True}],
        }
        for i in range(count)
    ]


def write_cases(cases):
    Path("cases.jsonl").write_text("\n".join(map(json.dumps, cases)))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for name, value in {"INSPECT_DISPLAY": "none", "LOCAL_API_KEY": KEY}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("INSPECT_CACHE_DIR", str(tmp_path / "cache"))
    write_cases(rows())
    yield tmp_path
    forget_modules(tmp_path)


def forget_modules(folder):
    """As a new process would."""
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(folder)):
            del sys.modules[name]


def metacog(*arguments, status=0):
    forget_modules(Path.cwd())
    done = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def study(*more, server=None, status=0):
    model = ["--model", MODEL, "--model-base-url", server.url] if server else []
    grid = ["--dataset", "cases.jsonl", "--corruption", "missing_key_info", "--out", "out"]
    return metacog("study", *model, *grid, *more, status=status)


def samples():
    return pd.read_csv("out/samples.csv")


def asked(server):
    """The messages of each request since the last call, without the check before a run."""
    found = [[(m["role"], m["content"]) for m in body["messages"]] for body in server.requests]
    server.requests.clear()
    return [each for each in found if not re.search("receipt|領収書", each[0][1])]


def documented(name):
    """Write the example of that name in the manual to a file."""
    manual = "".join((ROOT / "docs" / page).read_text() for page in ("own-system.md", "extend.md"))
    Path(name).write_text(re.search(rf"```python\n(# {name}\n.*?)```", manual, re.S)[1])
