"""Installed outside the checkout, the tasks run by their package name and carry their data."""

import shutil
import subprocess
import sysconfig
import venv

import pytest
from inspect_ai.log import read_eval_log
from loopback import gemini, serve
from running import environment, header_of, run
from shared_data import ROOT


def wheel(source, folder):
    run("pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


def git_url(source, folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]):
        subprocess.run(["git", *step], cwd=source, check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_task_runs_from_any_folder(package, tmp_path):
    source, home, work = tmp_path / "source", tmp_path / "venv", tmp_path / "work"
    work.mkdir()
    for folder in ("src", "datasets"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, source)
    venv.create(home)
    python = home / "bin" / "python"
    run("pip", "--python", python, "install", "--no-deps", package(source, tmp_path))
    shutil.rmtree(source)
    # The dependencies are borrowed. Added this way, their folder activates no editable install.
    [packages] = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    with serve(gemini) as server:
        model = ["--model", "google/gemini-2.5-flash", "--model-base-url", server.url]
        task = ["eval", "inspect_metacog/missing_key_info", *model, "--limit", "6"]
        subprocess.run([python, "-m", "inspect_ai", *task], cwd=work, env=environment(), check=True)
    [path] = work.glob("logs/*.eval")
    log = read_eval_log(path)
    assert log.status == "success"
    assert log.eval.task_registry_name == "inspect_metacog/missing_key_info"
    assert header_of(log)["reply"]["measured"] == 6
