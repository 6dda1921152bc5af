import re

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from synthetic_logs import fail, write_log

from inspect_metacog import analyse
from inspect_metacog.cli import main
from inspect_metacog.report.statements import statements
from inspect_metacog.report.wording import words_in


def report(tmp_path, *options):
    arguments = ["report", str(tmp_path / "logs"), "--out", str(tmp_path / "out"), *options]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_other_n_and_k_come_from_the_saved_replies(tmp_path):
    write_log(tmp_path / "logs", cases=4)
    done = report(tmp_path, "--n", "5, 1", "--top-k", "1", "--language", "ja")
    assert done.exit_code == 0
    assert "次に" in done.output
    samples = pd.read_csv(tmp_path / "out" / "samples.csv")
    assert [name for name in samples if "entropy" in name] == ["avg_entropy_1", "avg_entropy_5"]
    # With one candidate, the mass is the chosen token's probability.
    chosen = np.exp(-samples["uncertainty_logprob_1"])
    assert list(samples["avg_topk_mass_1"]) == pytest.approx(list(chosen))


def test_a_console_that_lacks_a_character_still_gets_the_tables(tmp_path):
    log = write_log(tmp_path, cases=6, cases_per_group=1)
    done = CliRunner(charset="cp932").invoke(
        main, ["report", str(log), "--out", str(tmp_path), "--tables"]
    )
    assert done.exit_code == 0
    assert re.search(r"Stage 1: all samples.*\d\\u2013\d.*Wrote", done.output, re.S)


def test_a_verdict_names_only_figures_that_exist_and_beside_their_comparison(tmp_path):
    def as_ready_made(sample):
        sample["metadata"]["word_overlap"] = None

    # Three groups give a placebo AUC, but too few for the baselines to be measured against it.
    write_log(tmp_path / "logs", cases=3, cases_per_group=1, change=as_ready_made)
    said = statements(analyse(tmp_path / "logs"), words_in("en"))[0].alternatives
    assert re.search(
        r"Against the complete prompt, .* gives [\d.]+ The word classifier was not", said
    )
    assert "overlap alone" not in said.lower()


@pytest.mark.parametrize("typed", ["0", "a", "1,,2", ""])
def test_a_bad_n_is_named(tmp_path, typed):
    done = report(tmp_path, "--n", typed)
    assert done.exit_code == 2
    assert "--n" in done.output


def test_it_fails_and_writes_nothing_when_no_log_can_be_read(tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "broken.eval").write_text("not a log")
    done = report(tmp_path)
    assert done.exit_code == 1
    assert "broken.eval" in done.output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        ({"change": fail}, "not measured: the request failed"),
        ({"unmeasured": 1}, "no token probabilities"),
        ({"written": 1, "status": "started"}, "did not finish"),
        ({"cases": 1}, "no interval"),
        ({"unparsed": 1, "behaviour": False}, "no answer that can be read"),
        ({"logprobs": False, "cases": 36}, "says_sufficient|stated_confidence|sample_agreement"),
        ({"placebo": False, "evidence": 0.95, "cases": 36}, "too few harmless edits"),
    ],
)
def test_a_thin_run_gets_an_honest_report(tmp_path, plan, said):
    write_log(tmp_path / "logs", **{"cases": 6} | plan)
    done = report(tmp_path, "--tables")
    assert done.exit_code == 0
    for text in (done.output, (tmp_path / "out" / "report.html").read_text("utf-8")):
        assert re.search(said, " ".join(text.split()))
        assert not re.search(r"\bnan\b", text)
