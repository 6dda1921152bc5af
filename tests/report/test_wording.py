import ast
import math
from pathlib import Path
from string import Formatter
from typing import get_args

from inspect_metacog import corruptions
from inspect_metacog.analysis import results
from inspect_metacog.analysis.results import Flag, NoAuc, NoBagOfWords, NoStage2, Problem, Verdict
from inspect_metacog.detector.study import LeftOut
from inspect_metacog.replies.behaviour import Behaviour
from inspect_metacog.replies.reply import Status
from inspect_metacog.report.wording import figure, interval, japanese_reasons, p_value, words_in
from inspect_metacog.signals import SIGNALS


def fields(words):
    if isinstance(words, dict):
        return {key: fields(inner) for key, inner in words.items()}
    return {name for _, name, _, _ in Formatter().parse("".join(words)) if name is not None}


def test_both_languages_say_the_same_things():
    assert fields(words_in("en")) == fields(words_in("ja") | {"reasons": {}})


def test_everything_that_the_analysis_can_find_has_words():
    words = words_in("en")
    assert set(words["flag"]) == set(get_args(Flag))
    assert set(words["verdict"]["meaning"]) == {*get_args(Verdict)}
    assert {"degenerate", *words["headline"]} == set(get_args(results.Headline))
    assert set(words["fault"]) == set(get_args(results.Degeneracy))
    assert set(words["value"]["standing"]) == set(get_args(results.Standing))
    assert set(words["difference"]["trait"]) == set(get_args(results.Trait))
    assert set(words["signal"]) > set(SIGNALS)
    assert set(words["corruption"]) > set(corruptions.BUILT_IN)
    for name, reasons in {"auc": NoAuc, "stage2": NoStage2, "bag_of_words": NoBagOfWords}.items():
        assert {"", *words["verdict"][f"without_{name}"]} == set(get_args(reasons))
    assert set(words["value"]["problem"]) == set(get_args(Problem))
    assert set(words["value"]["left_out"]) == set(get_args(LeftOut))
    assert set(words["value"]["behaviour"]) == set(Behaviour._fields)
    assert set(words["status"]) >= set(get_args(Status)) - {"ok"}


def test_every_reason_that_a_built_in_corruption_gives_has_its_japanese():
    package = Path(corruptions.__file__).parents[1]
    given = {
        node.args[0].value
        for name in ("corruptions/*.py", "trials.py", "dates/removal.py")
        for path in package.glob(name)
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("DoesNotApply", "doubts.append")
        if isinstance(node.args[0], ast.Constant)
    }
    assert len(given) > 10
    assert given <= set(japanese_reasons())


def test_a_missing_or_tiny_number_is_never_a_zero():
    assert figure(math.nan) == p_value(math.nan) == "–"
    assert [figure(share, ".0%") for share in (0, 0.004, 0.996, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert p_value(0.0001) == "<0.001"
    assert interval(words_in("en"), math.nan, math.nan) == "no interval"
