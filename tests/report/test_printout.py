import io
import re
from dataclasses import replace

import pytest
from report_study import LONG_MODEL, MARKUP, study
from rich.cells import cell_len
from rich.console import Console

from inspect_metacog.report.printout import print_report
from inspect_metacog.report.wording import words_in


def printed(language="en", width=80, tables=True):
    console = Console(file=io.StringIO(), width=width, force_terminal=False)
    print_report(*study(), words_in(language), console, tables=tables)
    return console.file.getvalue()


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("language", ["en", "ja"])
def test_80_columns_hold_every_name_and_figure_whole(language):
    text = printed(language)
    assert max(map(cell_len, text.splitlines())) <= 80
    assert "…" not in text
    assert LONG_MODEL in squeezed(text)
    best = study()[0].best
    for row in best[best["comparison"].isin(["stage1", "stage2"])].itertuples():
        baselines = f"{row.prompt_length_auc:.3f} +{row.word_overlap_auc:.3f}"
        baselines += f" +{row.bag_of_words_auc:.3f}"
        assert re.search(
            rf"{row.metric} +{row.auc:.3f} +\S+ +{row.placebo_auc:.3f} +{baselines} *\n"
            rf" +{words_in(language)['value']['standing'][row.standing]} ",
            text,
        )


def test_each_planted_effect_is_named_under_its_run():
    blocks = [block.splitlines() for block in printed(width=500).split("\n\n")[1:5]]
    names = {lines[0]: re.match(r" +Notices\? +([^.]+)", lines[1])[1] for lines in blocks}
    odd = "local/<b>法務</b> $\\frac$ [/red]\\x1b[2J"
    assert names == {
        f"3. {LONG_MODEL} · Key passage removed": "It notices",
        f"4. {LONG_MODEL} + reasoning · Key passage removed": "It reacts to any edit",
        f"1. {odd} · Key passage removed": "No verdict: it may be guessing",
        f"2. {odd} · Dates removed": "No verdict: it may be guessing",
    }
    for lines in blocks:
        assert [line.split()[0] for line in lines[2:]] == ["Trusted?", "Useful?", "Next"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_without_the_tables_it_fits_a_screen_and_keeps_the_pages_order(language):
    text, words = printed(language, tables=False), words_in(language)
    assert len(text.splitlines()) <= 36 and max(map(cell_len, text.splitlines())) <= 80
    said = [
        words["fault"]["at_chance"]["name"],
        words["next"]["stronger_model"],
        words["headline"]["notices"]["name"],
        words["difference"]["brief"]["reasoning"].format(clear=1, pairs=1),
        "Stage 2",
        "broken.eval",
    ]
    places = [squeezed(text).index(squeezed(each)) for each in said]
    assert places == sorted(places)
    for row in study()[0].best.query("comparison == 'stage2'").itertuples():
        assert f"{row.auc:.3f} {words['value']['standing'][row.standing]} {row.metric}" in text


def test_a_share_caught_never_comes_without_its_false_alarms():
    results, detector = study()
    [fit] = detector.fits.merge(results.verdicts.query("headline == 'notices'")["run"]).itertuples()
    said = f"Catches {fit.caught:.0%} at {fit.false_alarms:.0%} false alarms."
    assert said in printed(width=200, tables=False)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_command_keeps_the_spaces_of_a_japanese_folder(language):
    results, detector = study()
    enough = replace(results, verdicts=results.verdicts.assign(groups=64))
    console = Console(file=io.StringIO(), width=500)
    print_report(enough, detector, words_in(language), console, logs="'評価 結果/logs'")
    assert "`metacog calibrate '評価 結果/logs' --model " in console.file.getvalue()


def test_counts_exclusions_and_unreadable_logs_are_shown():
    text = printed(width=200)
    for row in study()[0].tally.itertuples():
        cases = (row.in_dataset, row.unfit, row.not_asked, row.asked)
        samples = (row.planned, row.unmeasured, row.measured)
        assert re.search(" +".join(map(str, cases + samples)), text)
    assert re.search(r"broken\.eval\n +damaged", text)
    assert re.search(r"samples not measured +\w+ +no token probabilities", text)
    assert re.search(f"7 +cases that the edit does not fit +{re.escape(MARKUP)}", text)


def test_an_escape_in_a_name_never_reaches_the_terminal():
    assert "\x1b" not in printed()
