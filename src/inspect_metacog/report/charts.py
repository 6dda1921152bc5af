"""Every chart of a report, saved as SVG and PNG. The files' words are English."""

import io
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple
from xml.dom import minidom

import pandas as pd
from matplotlib import font_manager, style
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator

from inspect_metacog.analysis import Results
from inspect_metacog.analysis.runs import TEXT_ONLY
from inspect_metacog.detector.study import DetectorTables
from inspect_metacog.report.wording import Words, words_in
from inspect_metacog.text import Language

_STYLE = {
    "font.size": 9.5,
    "font.sans-serif": ["DejaVu Sans"],
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "inspect_metacog",
    "axes.edgecolor": "#8a93a0",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": "#4d5663",
    "ytick.color": "#4d5663",
    "lines.linewidth": 1.6,
    "lines.markersize": 3.5,
}
_WIDTH, _HEIGHT, _TITLE = 288, 300, 92
"""In points. The title and legend are for the saved files; the page has its own."""
_BLUE, _ORANGE, _GREEN, _GREY = "#0072b2", "#d55e00", "#009e73", "#6b7480"
_LINES = [(_BLUE, "o"), (_ORANGE, "s"), (_GREEN, "^"), ("#cc79a7", "D"), (_GREY, "v")]
_ROLE_COLOURS = {"complete": _BLUE, "corrupted": _ORANGE, "placebo": _GREEN}
_QUARTERS = [0, 0.25, 0.5, 0.75, 1]
_MOST_TICKS = 9


class LegendEntry(NamedTuple):
    label: str
    colour: str
    line: str
    """matplotlib's name of its dashes, or empty for an area."""
    marker: str


class Chart(NamedTuple):
    number: int
    """Its verdict's place, from 1."""
    kind: str
    subject: str
    """The metric or the request that it shows, if it is about one."""
    svg: str
    legend: Sequence[LegendEntry] = ()


def save_charts(
    results: Results, detector: DetectorTables | None, folder: Path, language: Language = "en"
) -> list[Chart]:
    """`language` is that of the charts that are returned, which a browser's fonts will draw."""
    article = results.metrics.loc[results.metrics["family"] == "token", ["metric", "signal", "n"]]
    frames = {
        "curves": results.auc.dropna(subset="auc").merge(article),
        "scores": results.histograms,
        "roc": results.roc,
    } | ({"layers": detector.layers} if detector else {})
    split = {name: dict(iter(f.groupby(["run", "corruption"]))) for name, f in frames.items()}
    captions, charts = words_in("en")["chart"], []
    # A user's matplotlibrc must not change the report, nor ask for LaTeX.
    with style.context(["default", _STYLE]):
        canvas = _Canvas(folder, words_in(language))
        for number, verdict in enumerate(results.verdicts.to_dict("records"), 1):
            run, corruption = key = verdict["run"], verdict["corruption"]
            own = {name: groups[key] for name, groups in split.items() if key in groups}
            for kind, subject in _draw(canvas.axes, verdict["metric"], own):
                request = subject if kind == "layers" else ""
                parts = map(_slug, (f"{number:02}", run, corruption, kind, request))
                title = [f"{number}. {run}", corruption, captions[kind].format(subject)]
                drawn = canvas.save("-".join(filter(None, parts)), title)
                charts.append(Chart(number, kind, subject, *drawn))
    return charts


def _draw(axes: Axes, metric: str, own: Mapping[str, pd.DataFrame]) -> Iterator[tuple[str, str]]:
    """Yields each chart's kind and subject while it is on the axes."""
    if (curves := own.get("curves")) is not None:
        for comparison in ("stage1", "stage2", "placebo"):
            if len(rows := curves[curves["comparison"] == comparison]):
                auc_curves(axes, rows, "n", "signal", "N")
                yield comparison, ""
    if metric:
        bins = own["scores"]
        _histogram(axes, bins[bins["metric"] == metric], metric)
        yield "scores", metric
        _roc(axes, own["roc"], metric)
        yield "roc", metric
    if (layers := own.get("layers")) is not None:
        for request, rows in layers.groupby("request", sort=False):
            auc_curves(axes, rows, "layer", "state", "layer")
            yield "layers", str(request)


def _slug(text: str) -> str:
    return re.sub("[^a-z0-9_]+", "-", text.lower())[-60:].strip("-")


def auc_curves(axes: Axes, rows: pd.DataFrame, along: str, by: str, label: str) -> None:
    """AUC with its band, at evenly spaced values of the column `along`; a curve for each `by`."""
    steps = sorted(rows[along].unique())
    for (name, curve), (colour, marker) in zip(rows.groupby(by, sort=False), cycle(_LINES)):
        curve = curve.sort_values(along)
        x = [steps.index(step) for step in curve[along]]
        auc, low, high = (curve[column].to_numpy() for column in ("auc", "ci_low", "ci_high"))
        axes.plot(x, auc, color=colour, marker=marker, label=str(name), clip_on=False)
        if len(x) > 1:
            axes.fill_between(x, low, high, color=colour, alpha=0.13, linewidth=0)
        else:
            axes.vlines(x, low, high, color=colour, alpha=0.3, linewidth=8)
    axes.axhline(0.5, color=_GREY, linestyle="--", linewidth=1)
    ticks = range(0, len(steps), 1 + (len(steps) - 1) // _MOST_TICKS)
    axes.set_xticks(ticks, [f"{steps[tick]:g}" for tick in ticks])
    axes.set(xlim=(-0.3, len(steps) - 0.7), xlabel=label)
    _unit_y(axes, "AUC")


def _histogram(axes: Axes, rows: pd.DataFrame, metric: str) -> None:
    """A strip for each condition, all on one scale."""
    strips, height = rows.groupby("role", sort=False), rows["share"].max() * 1.15
    for place, (role, bins) in enumerate(strips):
        floor = -place * height
        edges, tops = [*bins["left"], bins["right"].iloc[-1]], [*bins["share"] + floor, floor]
        colour, label = _ROLE_COLOURS[str(role)], f"{role} (n = {bins['count'].sum():,})"
        axes.fill_between(edges, floor, tops, step="post", color=colour, label=label, lw=0.5)
    low, high = rows["left"].min(), rows["right"].max()
    margin = (high - low) / 30
    axes.set(xlim=(low - margin, high + margin), ylim=((0.95 - len(strips)) * height, height))
    axes.set(xlabel=metric, ylabel="share of the condition", yticks=[])
    # Top-K mass differs from 1 only in its last digits, and those labels need room.
    axes.xaxis.set_major_locator(MaxNLocator(4 if high - low > 1e-3 else 2))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{round(x, 12) + 0:.12g}"))


def _roc(axes: Axes, rows: pd.DataFrame, metric: str) -> None:
    """The metric against both clean conditions; the rest against the placebo, if there is one."""
    curves = dict(iter(rows.groupby(["comparison", "metric"])))
    control = "placebo" if ("placebo", metric) in curves else "stage1"
    side = "placebo" if control == "placebo" else "complete"
    lines = [
        (("stage1", metric), "signal vs complete", _BLUE, "-"),
        (("placebo", metric), "signal vs placebo", _GREEN, "-"),
        ((control, "detector"), f"detector vs {side}", _ORANGE, "-"),
        *(
            ((control, name), f"{name.rpartition('_')[2]} vs {side}", _GREY, dashes)
            for name, dashes in zip(TEXT_ONLY, cycle([":", "-.", "--"]))
        ),
    ]
    for key, label, colour, dashes in lines:
        if key in curves:
            x, y = (curves[key][column].to_numpy() for column in ("false_alarm", "recall"))
            width = 1.6 if dashes == "-" else 1.1
            axes.plot(x, y, dashes, color=colour, label=label, linewidth=width, clip_on=False)
    axes.plot([0, 1], [0, 1], "--", color="#b8bfc9", linewidth=1)
    axes.set_xticks(_QUARTERS, [f"{tick:g}" for tick in _QUARTERS])
    axes.set(xlim=(0, 1), xlabel="FPR")
    _unit_y(axes, "TPR")


def _unit_y(axes: Axes, label: str) -> None:
    axes.set_yticks(_QUARTERS, [f"{tick:g}" for tick in _QUARTERS])
    axes.set(ylim=(0, 1), ylabel=label)


class _Canvas:
    """One figure, drawn on again and again: making axes costs more than drawing them."""

    def __init__(self, folder: Path, words: Words) -> None:
        self._folder, self._words = folder, words
        self._figure = Figure(figsize=(_WIDTH / 72, _HEIGHT / 72), dpi=150)
        FigureCanvasAgg(self._figure)
        self._title = self._figure.text(0.02, 0.98, "", va="top", fontsize=7.5, gid="title")
        font = font_manager.get_font(font_manager.findfont("DejaVu Sans"))
        self._glyphs = font.get_charmap()
        self.axes = self._figure.add_axes((0.165, 0.12, 0.81, 0.545))
        # Fixed places save measuring every tick label on every draw.
        self.axes.xaxis.set_label_coords(0.5, -0.13)
        self.axes.yaxis.set_label_coords(-0.145, 0.5)
        self.axes.set_title("", y=1)
        self.axes.xaxis.label.set_gid("x-label")
        self.axes.yaxis.label.set_gid("y-label")

    def save(self, name: str, title: Sequence[str]) -> tuple[str, list[LegendEntry]]:
        """Write NAME.svg and NAME.png, wipe the axes, and return the SVG and legend for a page."""
        axes, svg = self.axes, io.StringIO()
        parts = (textwrap.fill(self._drawable(part), 58, max_lines=3) for part in title)
        self._title.set_text("\n".join(parts))
        legend = axes.legend(
            loc=(-0.18, 1.04),
            ncols=2,
            frameon=False,
            fontsize=9,
            handlelength=1.6,
            columnspacing=1.2,
            labelspacing=0.3,
            borderpad=0.1,
        )
        self._figure.savefig(svg, format="svg", metadata={"Date": None})
        (self._folder / f"{name}.svg").write_text(svg.getvalue(), "utf-8")
        self._figure.savefig(self._folder / f"{name}.png", pil_kwargs={"compress_level": 2})
        entries = [*map(self._entry, axes.get_legend_handles_labels()[0])]
        for artist in (legend, *axes.lines, *axes.collections, *axes.patches):
            artist.remove()
        return _inline(svg.getvalue(), self._words["axis"]), entries

    def _entry(self, drawn: Any) -> LegendEntry:
        name, bracket, count = drawn.get_label().partition(" (")
        label = self._words["legend"].get(name, name) + bracket + count
        if name in self._words["signal"]:
            label = f"{self._words['signal'][name]} ({name})"
        if isinstance(drawn, Line2D):
            colour = to_hex(drawn.get_color())
            return LegendEntry(label, colour, str(drawn.get_linestyle()), str(drawn.get_marker()))
        return LegendEntry(label, to_hex(drawn.get_facecolor()[0]), "", "")

    def _drawable(self, text: str) -> str:
        """The font that matplotlib bundles has no Japanese, which a PNG would show as boxes."""
        kept = "".join(c if c.isprintable() and ord(c) in self._glyphs else "…" for c in text)
        return re.sub("…+", "…", kept)


def _inline(svg: str, axis_names: Mapping[str, str]) -> str:
    document = minidom.parseString(svg)
    for group in document.getElementsByTagName("g"):
        name = group.getAttribute("id")
        if group.parentNode and name.startswith(("title", "legend")):
            group.parentNode.removeChild(group)
        for text in group.getElementsByTagName("text") if name.endswith("-label") else ():
            if isinstance(label := text.firstChild, minidom.Text):
                label.data = axis_names.get(label.data, label.data)
        if name:  # A page has many charts, and their groups' ids would clash.
            group.removeAttribute("id")
    whole = document.toxml()
    drawing = re.sub(r"\s*\n\s*", " ", whole[whole.index("<g>") :])
    return f'<svg viewBox="0 {_TITLE} {_WIDTH} {_HEIGHT - _TITLE}" aria-hidden="true">{drawing}'
