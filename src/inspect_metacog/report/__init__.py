"""Results as a page, spreadsheets, charts and terminal text. Nothing is computed here."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from inspect_metacog.analysis import Results
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.report.charts import save_charts
from inspect_metacog.report.page import render_page
from inspect_metacog.report.sharing import for_readers
from inspect_metacog.report.wording import words_in
from inspect_metacog.text import Language

_CHARTS = "charts"
_LISTING = Path(_CHARTS, ".written")
_FORMAT = "inspect_metacog charts, format 1"
# Japanese Excel starts a formula at the full-width signs too. A signed number is not one.
_FORMULA = r"^(?![-+][0-9]+(?:\.[0-9]+)?\Z)(?=\s*[-=+@－＝＋＠]|[\t\r\n])"


def write_report(
    results: Results,
    out: str | Path,
    language: Language = "en",
    detector: DetectorTables | None = None,
    *,
    case_text: bool = True,
) -> None:
    """Write report.html, samples.csv, auc.csv and charts/. A failure leaves `out` as it was.

    Without `case_text`, no file holds a question, a passage, a reply, an id or a path.
    """
    english = for_readers(results, detector, words_in("en"), case_text)
    shown = for_readers(results, detector, words_in(language), case_text)
    with staged(Path(out)) as folder:
        tables = results if case_text else english[0]
        write_csv(tables.samples, folder / "samples.csv")
        write_csv(tables.auc, folder / "auc.csv")
        charts = save_charts(*english, folder / _CHARTS, language)
        page = render_page(*shown, charts, language)
        (folder / "report.html").write_text(page, "utf-8", "backslashreplace")


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    """So that pandas and Excel both read it as it was meant."""
    texts = frame.select_dtypes(["str", "object"]).columns
    inert = frame.replace(dict.fromkeys(texts, _FORMULA), "'", regex=True)
    # Without the byte order mark, Japanese Excel reads the file as Shift JIS.
    inert.to_csv(
        path, index=False, encoding="utf-8-sig", errors="backslashreplace", lineterminator="\r\n"
    )


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """A folder to write in. Its files move to `out` only once the block has succeeded."""
    (out / _CHARTS).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out, prefix=".report-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for folder in (new, old):
            (folder / _CHARTS).mkdir(parents=True)
        yield new
        charts = sorted(path.name for path in (new / _CHARTS).iterdir())
        (new / _LISTING).write_text("\n".join([_FORMAT, *charts]), "utf-8")
        written = {path.relative_to(new) for path in new.rglob("*") if path.is_file()}
        with ExitStack() as undo:
            for name in sorted(written | _earlier_charts(out)):
                if (out / name).is_file():
                    (out / name).replace(old / name)
                    undo.callback((old / name).replace, out / name)
                if name in written:
                    (new / name).replace(out / name)
                    undo.callback((out / name).unlink)
            undo.pop_all()


def _earlier_charts(out: Path) -> set[Path]:
    """Only what a report listed as its own, so that a user's files in the folder stay."""
    listing = out / _LISTING
    names = listing.read_text("utf-8", "replace").splitlines() if listing.is_file() else []
    return {path.relative_to(out) for path in (out / _CHARTS).iterdir() if path.name in names}
