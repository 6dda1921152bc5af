"""Logs -> one table of samples (runs.py) -> comparisons -> verdicts -> every table of results."""

from inspect_metacog.analysis.results import Results
from inspect_metacog.analysis.runs import PooledRuns, read_runs
from inspect_metacog.analysis.tabulation import analyse, summarise

__all__ = ["PooledRuns", "Results", "analyse", "read_runs", "summarise"]
