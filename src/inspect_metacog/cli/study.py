"""`metacog study`."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from inspect_metacog.cli.model_options import (
    check_model,
    load_env,
    model_options,
    open_model,
    pairs,
)
from inspect_metacog.cli.report import report_on
from inspect_metacog.errors import MetacogError
from inspect_metacog.text import Language

if TYPE_CHECKING:
    from inspect_ai.model import Model

    from inspect_metacog.checkup import Checkup
    from inspect_metacog.grid import Grid, Progress

_ARMS = {"off": (False,), "on": (True,), "both": (False, True)}
_OWN_OPTIONS = {"dataset", "reasoning", "signals", "cases", "encoding"}


@click.command(context_settings={"show_default": True})
@click.option("--model", "models", multiple=True, help="Repeat for more models.")
@click.option("--pipeline", metavar="app.py:answer", help="Your function, in place of --model.")
@click.option("--template", metavar="FILE", help="Your own messages, in place of our prompt.")
@click.option("--dataset", "datasets", multiple=True, default=["jp_law"], help="A name or a file.")
@click.option("--encoding", help="Of the files, where they could be read in several ways.")
@click.option("--tier", help="Keep only the cases of this tier.")
@click.option(
    "--corruption",
    "corruptions",
    multiple=True,
    default=["missing_key_info", "query_time_removed"],
    help="A name or a .py file.",
)
@click.option(
    "--reasoning",
    type=click.Choice(list(_ARMS)),
    help="[default: both, but off with a template or a pipeline]",
)
@click.option(
    "--signals",
    multiple=True,
    help="token, all, none, families or .py files, joined by commas.  [default: token]",
)
@click.option("--limit", type=click.IntRange(min=1), help="Cases for each task.")
@click.option("--epochs", type=click.IntRange(min=1), default=1)
@click.option(
    "--max-tasks",
    type=click.IntRange(min=1),
    default=1,
    help="Tasks at once. Two keep a local model busy while its last long thoughts end.",
)
@click.option(
    "--model-role",
    "roles",
    multiple=True,
    callback=pairs,
    metavar="grader=MODEL",
    help="A model that grades the answers.",
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), required=True)
@click.option("--log-dir", help="A folder or an s3:// address.  [default: OUT/logs]")
@click.option("--language", type=click.Choice(["en", "ja"]), default="en", help="Of the report.")
@click.option("--dry-run", is_flag=True, help="Only count the requests and their input tokens.")
@model_options
def study(
    models: tuple[str, ...],
    pipeline: str | None,
    template: str | None,
    datasets: tuple[str, ...],
    encoding: str | None,
    tier: str | None,
    corruptions: tuple[str, ...],
    reasoning: str | None,
    signals: tuple[str, ...],
    limit: int | None,
    epochs: int,
    max_tasks: int,
    roles: dict[str, Any],
    out: Path,
    log_dir: str | None,
    language: Language,
    dry_run: bool,
    model_args: dict[str, Any],
    task_args: dict[str, Any],
    model_base_url: str | None,
    **config: Any,
) -> None:
    """Run what is missing of models x corruptions x reasoning modes, then report."""
    from inspect_ai.model import GenerateConfig

    from inspect_metacog.cases.load import load_cases
    from inspect_metacog.corruptions.resolve import resolve_corruption
    from inspect_metacog.evals.tasks import require_plain_answers
    from inspect_metacog.grid import cache_for, grid_of, run_grid, set_aside_damaged
    from inspect_metacog.prompts.template import ARGUMENTS
    from inspect_metacog.providers.adapt import unload_local_models
    from inspect_metacog.providers.pipeline import Pipeline, as_model, pipeline_name
    from inspect_metacog.providers.profiles import profile_of

    config = {name: value for name, value in config.items() if value is not None}
    given = {name: value for name, value in {"template": template, "tier": tier}.items() if value}
    if taken := task_args.keys() & {*_OWN_OPTIONS, *given}:
        raise click.UsageError(f"-T {taken.pop()} has an option of its own here; see --help.")
    task_args |= given
    if bool(models) == bool(pipeline):
        raise click.UsageError("Give either --model or --pipeline.")
    if pipeline:
        _refuse_for_pipeline(reasoning, model_args, task_args, model_base_url, config)
        models = (pipeline_name(pipeline),)
        task_args |= {"template": ARGUMENTS, "logprobs": False}
    load_env()
    arms = _ARMS[reasoning or ("off" if task_args.get("template") else "both")]
    build = partial(
        grid_of,
        [load_cases(dataset, encoding=encoding) for dataset in datasets],
        [resolve_corruption(corruption) for corruption in corruptions],
        arms,
        signals=",".join(signals) or "token",
        cases=limit,
        **task_args,
    )
    grid = build()
    if pipeline:
        require_plain_answers(grid.setup, "A pipeline", repeats=True)
    for reason in grid.unfit:
        click.echo(f"Not run: {reason}")
    grids = dict.fromkeys(models, grid)
    _say_cost(grids, epochs, bool(pipeline), bool(roles))
    if dry_run:
        return

    log_dir, cache = log_dir or str(out / "logs"), out.resolve() / "cache"
    os.environ["INSPECT_CACHE_DIR"] = str(cache)
    display = os.environ.get("INSPECT_DISPLAY", "rich" if sys.stdout.isatty() else "plain")
    graders, served, function = _open_roles(roles), {}, None
    if pipeline:
        # At a timeout of its own, Inspect would call a pipeline again.
        seconds = config.pop("attempt_timeout", None)
        loaded = Pipeline(pipeline, cache, first_call=str(grid.tasks[0].dataset[0].input))
        config["cache"] = cache_for(None, grid.setup)
        function = as_model(loaded, GenerateConfig(**config), seconds)
    may_do_without = grid.setup.template and not signals and "logprobs" not in task_args
    for name in grids:
        if not function and not profile_of(name).local:
            model = open_model(name, model_base_url, model_args, {"max_retries": 4} | config)
            checkup = check_model(model, grid.setup, arms)
            if checkup.without_logprobs and may_do_without:
                click.echo(f"{name} gives no logprobs, so only what it answers is measured.")
                grids[name] = build(logprobs=False)
                checkup = check_model(model, grids[name].setup, arms)
            served[name] = _served_name(name, checkup, grid.japanese)
    for name in set_aside_damaged(log_dir):
        click.echo(f"A damaged log was renamed to {name}. Its task runs again.")

    errors: list[str] = []
    notes: list[str] = []
    for name, own in grids.items():
        config["cache"] = cache_for(served.get(name), own.setup)
        try:
            progress = run_grid(
                own,
                function or open_model(name, model_base_url, model_args, config),
                served.get(name),
                log_dir,
                epochs=epochs,
                max_tasks=max_tasks,
                display=display,
                model_roles=graders,
                **config,
            )
        except MetacogError as error:
            errors.append(str(error))
        else:
            errors += progress.errors
            if progress.unanswered:
                planned = own.samples * epochs
                note = _still_lacking(name, progress, planned)
                (errors if progress.unanswered == planned else notes).append(note)
        if name not in served and name != [*grids][-1]:
            unload_local_models()
    try:
        report_on([log_dir], out, language)
    except MetacogError:
        # With nothing to report, the reason for that is the message.
        if not errors:
            raise
    again = "Run the same command again to finish the study."
    if errors:
        raise MetacogError("\n".join([*errors, *notes, again]))
    if notes:
        click.echo("\n".join(["", *notes, again]))


def _refuse_for_pipeline(
    reasoning: str | None,
    model_args: dict[str, Any],
    task_args: dict[str, Any],
    base_url: str | None,
    config: dict[str, Any],
) -> None:
    """An option that did nothing would still be shown as a setting of the run."""
    unused = [f"-T {name}" for name in task_args.keys() - {"placebo", "tier", "template"}]
    unused += [
        f"--{n.replace('_', '-')}" for n in config.keys() - {"max_connections", "attempt_timeout"}
    ]
    others = {
        "--template": task_args.get("template"),
        "--reasoning": reasoning not in (None, "off"),
        "--model-base-url": base_url,
        "-M": model_args,
    }
    if task_args.get("logprobs") is False:
        unused.remove("-T logprobs")
    if unused := sorted(unused) + [name for name, given in others.items() if given]:
        raise click.UsageError(f"{', '.join(unused)}: a pipeline asks its model in its own way.")


def _open_roles(roles: dict[str, Any]) -> "dict[str, Model] | None":
    """As in `inspect eval`: a model's name, or `{model: NAME, temperature: 0}`."""
    if unknown := roles.keys() - {"grader"}:
        raise click.UsageError(f"--model-role {unknown.pop()}: the only role is grader.")
    opened = {}
    for role, given in roles.items():
        config = dict(given) if isinstance(given, dict) else {"model": given}
        name, model_args = str(config.pop("model", "")), config.pop("model_args", {})
        opened[role] = open_model(name, config.pop("base_url", None), model_args, config)
    return opened or None


def _say_cost(grids: "dict[str, Grid]", epochs: int, pipeline: bool, graded: bool) -> None:
    for name, grid in grids.items():
        requests, tokens = (each * epochs for each in grid.cost(name))
        click.echo(
            f"{name}: {grid.samples * epochs:,} samples, at most {requests:,} requests, "
            f"about {tokens:,} input tokens"
        )
    click.echo(
        "A token is taken as 4 ASCII characters or 1 other character."
        + " A pipeline's own prompt comes on top." * pipeline
        + " The grader's requests come on top." * graded
    )


def _served_name(name: str, checkup: "Checkup", japanese: bool) -> str:
    """What the server calls a model that has passed its checks."""
    for check, finding in checkup.findings.items():
        if finding.advice:
            click.echo(f"{name}, {check}: {finding.detail}")
    checkup.require(*(check for check in checkup.findings if japanese or check != "Japanese"))
    [served] = checkup.served
    return served


def _still_lacking(name: str, progress: "Progress", planned: int) -> str:
    note = f"{name}: {progress.unanswered:,} of {planned:,} samples still lack a reply."
    untold = progress.cause and not progress.errors
    return f"{note} The first cause: {progress.cause}" if untold else note
