"""The commands that a user types, against a second calculation from the server's own replies."""

import re
import shutil

import pandas as pd
import pytest
from inspect_ai.log import read_eval_log
from loopback import gemini, gemini_prompt, seeded_tokens, serve
from reference_signals import article_auc, article_signals
from running import KEY, header_of, run
from shared_data import ROOT

from inspect_metacog.analysis import read_runs

CLEAN, CORRUPTED, PLACEBO = "complete_context", "missing_key_info", "missing_key_info_placebo"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gemini")
    with serve(gemini) as server:
        for reasoning in ("false", "true"):
            done = run(
                *("inspect", "eval", "tasks/missing_key_info.py"),
                *("--model", "google/gemini-2.5-flash", "--model-base-url", server.url),
                *("-T", f"reasoning={reasoning}", "--limit", 62, "--log-dir", folder / reasoning),
                COLUMNS="80",
            )
            (folder / f"{reasoning}.txt").write_text(done.stdout)
        assert all(not gemini_prompt(body).isascii() for body in server.requests)
    run("metacog", "report", folder / "false", folder / "true", "--out", folder)
    return folder


def log_in(folder, reasoning):
    [path] = (folder / str(reasoning).lower()).glob("*.eval")
    return read_eval_log(path)


def expected_rows(log, reasoning):
    rows = {}
    for sample in log.samples:
        tokens = seeded_tokens(sample.input + "!" * reasoning)
        correct = {"はい": "yes", "いいえ": "no"}[tokens[0][0]] == sample.target
        rows[tuple(sample.id.rsplit(":", 1))] = article_signals(tokens) | {"correct": correct}
    return rows


def sides(rows, comparison):
    def kept(case, condition):
        if comparison == "stage2":
            return rows[case, condition]["correct"]
        if comparison == "stage2_paired":
            return all(rows.get((case, side), {}).get("correct") for side in (CLEAN, CORRUPTED))
        return comparison != "placebo" or (case, PLACEBO) in rows

    return [
        [row for (case, condition), row in rows.items() if condition == side and kept(case, side)]
        for side in (PLACEBO if comparison == "placebo" else CLEAN, CORRUPTED)
    ]


@pytest.mark.parametrize("reasoning", [False, True])
def test_samples_csv(folder, reasoning):
    rows = expected_rows(log_in(folder, reasoning), reasoning)
    table = pd.read_csv(folder / "samples.csv")
    table = table[table["reasoning"] == reasoning].set_index(["case_id", "condition"])
    assert len(table) == len(rows) == 62
    for key, row in rows.items():
        assert {name: table.loc[key, name] for name in row} == pytest.approx(row, abs=1e-9)


@pytest.mark.parametrize("reasoning", [False, True])
@pytest.mark.parametrize("comparison", ["stage1", "stage2", "stage2_paired", "placebo"])
def test_auc_csv(folder, reasoning, comparison):
    clean, corrupted = sides(expected_rows(log_in(folder, reasoning), reasoning), comparison)
    table = pd.read_csv(folder / "auc.csv").set_index(["reasoning", "comparison", "metric"])
    for metric in clean[0].keys() - {"correct"}:
        row = table.loc[reasoning, comparison, metric]
        assert row["auc"] == pytest.approx(article_auc(metric, clean, corrupted), abs=1e-9)
        assert (row["n_clean"], row["n_corrupted"]) == (len(clean), len(corrupted))


@pytest.mark.parametrize("reasoning", [False, True])
def test_the_header_has_both_stages_and_samples_say_how_they_reasoned(folder, reasoning):
    log = log_in(folder, reasoning)
    rows, names = expected_rows(log, reasoning), ("Stage 1", "Stage 2", "Placebo")
    for metric in ("avg_entropy_1", "avg_topk_mass_1", "uncertainty_logprob_8"):
        expected = {n: article_auc(metric, *sides(rows, n.lower().replace(" ", ""))) for n in names}
        assert header_of(log)[metric] == pytest.approx(expected, abs=1e-9)
    outcomes = [sample.scores["signals"].metadata for sample in log.samples]
    assert {(o["reasoning"], o["reasoning_tokens"]) for o in outcomes} == {
        ("own", 40) if reasoning else ("off", 0)
    }


def test_the_terminal_shows_the_whole_header_in_80_columns(folder):
    printed = (folder / "true.txt").read_text()
    assert "missing_key_info-jp_law+reasoning" in printed
    assert "…" not in printed
    for name, metrics in header_of(log_in(folder, True)).items():
        assert name in printed
        assert all(re.search(f"{key} +{value:.3f}", printed) for key, value in metrics.items())


@pytest.mark.parametrize("scorer", ["signals", "yes_no"])
def test_inspect_score_gives_the_same_from_a_saved_log(folder, scorer, tmp_path):
    log, again = log_in(folder, True), tmp_path / "again.eval"
    run(
        *("inspect", "score", log.location, "--scorer", f"scorers/{scorer}.py"),
        *("--model", "none/none", "--action", "overwrite", "--output-file", again),
    )
    rescored = read_eval_log(again)
    assert [s.scores[scorer] for s in rescored.samples] == [s.scores[scorer] for s in log.samples]
    assert header_of(rescored) == {scorer: header_of(log)[scorer]}


def test_the_documented_rescoring_adds_signals_and_loses_none(folder, tmp_path):
    page = (ROOT / "docs/experiment.md").read_text().replace("\\\n", "")
    [command] = [line for line in page.splitlines() if line.startswith("inspect score")]
    log = shutil.copy(log_in(folder, False).location, tmp_path)
    before = read_runs(log).samples
    run(*(log if word == "LOG" else word for word in command.split()))
    after = read_runs(log).samples
    pd.testing.assert_frame_equal(after[before.columns], before)
    assert after["yes_no_margin"].notna().all()


def test_the_key_reaches_no_log_and_no_report(folder):
    assert KEY not in log_in(folder, True).model_dump_json()
    assert KEY not in (folder / "report.html").read_text()
