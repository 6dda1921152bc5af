"""Single samples, for reading: where each is, what was sent, and what came back."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

import pandas as pd
from inspect_ai.model import ChatMessage

from inspect_metacog.analysis.answering import voices_doubt
from inspect_metacog.analysis.comparisons import Experiment
from inspect_metacog.analysis.log_files import read_conversations
from inspect_metacog.analysis.results import SampleRow
from inspect_metacog.errors import MetacogError
from inspect_metacog.providers.reading import parsed_thought, read_reply
from inspect_metacog.replies.reply import Trace
from inspect_metacog.replies.thinking import thinking_span

SURE = 0.9
"""An answer at least this probable is a sure one."""

_CHARACTERS_A_TOKEN = 4
_THINKING_TURN = ["assistant", "user", "assistant"]


class Turn(NamedTuple):
    speaker: Literal["system", "user", "tool", "thinking", "assistant"]
    text: str


class Transcript(NamedTuple):
    turns: list[Turn]
    trace: Trace


def sample_index(leading: Mapping[Experiment, str]) -> pd.DataFrame:
    """With the index of `PooledRuns.samples`. `leading` has each verdict's metric."""
    samples = pd.concat(
        each.samples.assign(value=each.samples.get(metric, float("nan")))
        for each, metric in leading.items()
    )
    sure = ~voices_doubt(samples) & ~samples["confidence"].lt(SURE)
    tokens = samples["reasoning_tokens"].fillna(0) + samples["output_tokens"].fillna(0)
    return samples.assign(
        sure_and_wrong=sure & ~samples["correct"].fillna(True).astype(bool),
        characters=samples["prompt_length"].fillna(0) + _CHARACTERS_A_TOKEN * tokens,
    )[list(SampleRow.__annotations__)]


def read_transcripts(rows: pd.DataFrame, traced: pd.Index) -> dict[int, Transcript]:
    """For these rows of `sample_index`. Tokens are slow to read, so only `traced` get them."""
    found, in_turns = {}, rows.index[rows["reasoning_method"] == "turn"]
    for log, own in rows.groupby("log"):
        places = dict(zip(zip(own["sample_id"], own["epoch"], strict=True), own.index, strict=True))
        with_output = {key for key, place in places.items() if place in traced}
        # Whatever has happened to the file since, the results stand without its text.
        with suppress(MetacogError):
            for key, messages, output in read_conversations(str(log), places, with_output):
                trace = read_reply(output).trace if output else ()
                turns = [*_turns(messages)]
                if places[key] in in_turns and [t.speaker for t in turns[-3:]] == _THINKING_TURN:
                    turns[-3] = turns[-3]._replace(speaker="thinking")
                found[places[key]] = Transcript(turns, trace)
    return found


def _turns(messages: list[ChatMessage]) -> Iterator[Turn]:
    for message in messages:
        if message.role != "assistant":
            yield Turn(message.role, message.text)
            continue
        marked, start, end = thinking_span(message.text)
        if thought := parsed_thought(message) or marked:
            yield Turn("thinking", thought)
        if start is not None:
            yield Turn("assistant", message.text[start:end].strip())
