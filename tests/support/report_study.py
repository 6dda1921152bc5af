"""One small study with every verdict in it, analysed once for the report's tests."""

import atexit
import json
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

from synthetic_logs import write_log

from inspect_metacog.detector.study import analyse_with_detector
from inspect_metacog.report import write_report
from inspect_metacog.report.page import render_page
from inspect_metacog.report.sharing import for_readers
from inspect_metacog.report.wording import words_in

MARKUP = (
    '<img src=x onerror="window.ran=1"><template></template></template></script><b>x</b> '
    "**y** $\\frac$ [red]z[/blue]"
)
LONG_MODEL = "openai-api/in-house/a-very-long-organisation/Qwen3-235B-A22B-Instruct-2507-FP8-tuned"
ODD_MODEL = "local/<b>法務</b> $\\frac$ [/red]\x1b[2J"


@cache
def folder():
    path = Path(tempfile.mkdtemp(prefix="report-study-"))
    atexit.register(shutil.rmtree, path)
    return path


@cache
def study():
    logs = folder() / "logs"
    write_log(logs, model=LONG_MODEL, evidence=0.9, language="ja", text=MARKUP)
    write_log(logs, model=LONG_MODEL, reasoning=True, edit=0.9, unmeasured=0.05, words_leak=True)
    left_out = {"left_out": {MARKUP: 7}}
    odd = {"model": ODD_MODEL, "accuracy": (0.5, 0.5), "words_leak": True}
    write_log(logs, evidence=0.1, task=left_out, **odd)
    write_log(logs, corruption="query_time_removed", cases=45, abstains=(0.1, 0.5), **odd)
    (logs / "broken.eval").write_text("not a log")
    return analyse_with_detector(logs)


@cache
def written(language):
    results, detector = study()
    write_report(results, folder() / language, language, detector)
    return folder() / language


def says_yes(sample):
    """For `change`."""
    outcome = sample["scores"]["signals"]["metadata"]
    outcome.update(answer="yes", correct=sample["target"] == "yes")


def page_of(results, detector=None, language="en"):
    """Without charts, which take the longest."""
    return render_page(*for_readers(results, detector, words_in(language)), [], language)


def data_in(page):
    """What the page's script is given."""
    return json.loads(re.search(r'id="case-data">(.*?)</script>', page, re.S)[1])
