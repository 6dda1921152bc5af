"""Running the product the way a user does."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from inspect_ai import eval
from inspect_ai.model import get_model
from shared_data import ROOT

from inspect_metacog import corruption_task
from inspect_metacog.corruptions import BUILT_IN

KEY = "dummy-key-7f3a9c"


def environment(**extra):
    keys = dict.fromkeys(["GOOGLE_API_KEY", "LOCAL_API_KEY", "VLLM_API_KEY"], KEY)
    return os.environ | keys | {"GOOGLE_GENAI_USE_VERTEXAI": "false", "COLUMNS": "200"} | extra


def command_line(program, *arguments):
    return [str(Path(sys.executable).with_name(program)), *map(str, arguments)]


def run(program, *arguments, cwd=ROOT, check=True, **env):
    done = subprocess.run(
        command_line(program, *arguments),
        cwd=cwd,
        env=environment(**env),
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@contextmanager
def started(program, *arguments, **options):
    """A process that Ctrl-C can stop: a test run in the background inherits an ignored SIGINT."""
    with subprocess.Popen(
        command_line(program, *arguments),
        env=environment(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def served(name, server):
    return get_model(name, base_url=server.url, api_key=KEY, memoize=False)


def evaluate(model, log_dir, corruption="missing_key_info", config=None, **task_args):
    task = corruption_task(BUILT_IN[corruption], **{"dataset": "jp_law_en", "cases": 2} | task_args)
    [log] = eval(task, model=model, log_dir=str(log_dir), display="none", **config or {})
    return log


def header_of(log):
    return {
        score.name: {name: metric.value for name, metric in score.metrics.items()}
        for score in log.results.scores
    }
