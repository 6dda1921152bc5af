"""report.html: one file that needs no network."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from inspect_metacog.analysis import Results
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.records import UNANSWERABLE
from inspect_metacog.report import case_list
from inspect_metacog.report.answers import (
    answers,
    differences_in_brief,
    run_differences,
    scope,
    warnings,
)
from inspect_metacog.report.charts import Chart
from inspect_metacog.report.statements import statements
from inspect_metacog.report.tables import ON_PAGE, text_tables
from inspect_metacog.report.wording import figure, signal_name, words_in
from inspect_metacog.text import Language

MOST_ROWS = 500
MOST_CHARTED = 24
"""Results whose charts the page holds. The charts folder has them all."""


def render_page(
    results: Results, detector: DetectorTables | None, charts: Sequence[Chart], language: Language
) -> str:
    """The results are those of `for_readers`."""
    words = words_in(language)
    templates = Environment(
        loader=PackageLoader("inspect_metacog.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(figure=figure, embedded=case_list.embedded)
    templates.globals.update(words=words)
    scripts = files("inspect_metacog.report") / "templates"
    script = "".join((scripts / name).read_text("utf-8") for name in ("page.js", "cases.js"))
    differences, metrics = run_differences(results, words), results.verdicts["metric"]
    return templates.get_template("report.html").render(
        language=language,
        version=version("inspect_metacog"),
        scope=scope(results, words),
        warnings=warnings(results, words),
        paired=results.verdicts["corruption"].ne(UNANSWERABLE).all(),
        answers=answers(results, detector, words),
        statements=statements(results, words),
        differences=differences,
        differences_in_brief=differences_in_brief(differences, words),
        tables=text_tables(ON_PAGE, results, detector, words, MOST_ROWS),
        sample_rows=len(results.samples),
        charts=charts,
        most_charted=MOST_CHARTED,
        most_rows=MOST_ROWS,
        cases=case_list.case_list(results, detector) if len(results.sample_index) else None,
        most_traced=case_list.MOST_TRACED,
        case_lists=case_list.LISTS,
        metrics=[[metric, signal_name(metric, words)] for metric in metrics],
        corruptions=results.verdicts["corruption"].unique(),
        signals=results.metrics["signal"].unique(),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
