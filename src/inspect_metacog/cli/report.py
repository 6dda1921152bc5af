"""`metacog report`."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from inspect_metacog.text import Language


def _token_counts(_: click.Context, __: click.Parameter, typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    return sorted({click.IntRange(min=1)(part) for part in typed.split(",")})


@click.command()
@click.argument("logs", nargs=-1, required=True)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    metavar="DIR",
    help="Where report.html, samples.csv, auc.csv and charts/ go.",
)
@click.option("--language", type=click.Choice(["en", "ja"]), default="en", show_default=True)
@click.option(
    "--n",
    "ns",
    callback=_token_counts,
    metavar="N,N,...",
    help="Measure the saved replies again, over these numbers of answer tokens.",
)
@click.option(
    "--top-k",
    type=click.IntRange(min=1),
    metavar="K",
    help="Measure the saved replies again, with fewer candidates a token.",
)
@click.option(
    "--case-text/--no-case-text",
    default=True,
    help="Without it, no file that is written holds a question, passage, reply, id or path.",
)
@click.option("--tables", is_flag=True, help="Also print the main tables, which the page has too.")
def report(logs: tuple[str, ...], out: Path, language: Language, **options: Any) -> None:
    """Say what saved runs found and what to do next, and write the full report.

    LOGS is any mix of log files and folders. No model is called.
    """
    report_on(logs, out, language, **options)


def report_on(
    logs: Sequence[str],
    out: Path,
    language: Language = "en",
    *,
    ns: Sequence[int] | None = None,
    top_k: int | None = None,
    case_text: bool = True,
    tables: bool = False,
) -> None:
    """Everything that `metacog report` does."""
    from inspect_metacog.credentials import printable
    from inspect_metacog.detector.study import analyse_with_detector
    from inspect_metacog.report import write_report
    from inspect_metacog.report.printout import print_report
    from inspect_metacog.report.wording import words_in
    from inspect_metacog.terminal import open_console, plain

    results, detector = analyse_with_detector(logs, ns=ns, top_k=top_k)
    # Files first, so that a pipe that closes early, as with `| head`, cannot lose them.
    write_report(results, out, language, detector, case_text=case_text)
    console, words = open_console(), words_in(language)
    typed = shlex.join(map(printable, logs))
    print_report(results, detector, words, console, logs=typed, tables=tables)
    console.print("", plain(words["wrote"].format(out=out)), sep="\n", soft_wrap=True)
