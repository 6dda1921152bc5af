"""The solver: everything that the chosen signals need from a model about one prompt."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from inspect_ai.model import ChatMessage, GenerateConfig, ModelOutput, get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import collect
from pydantic import BaseModel

from inspect_metacog.evals.asker import Asker, Exchange
from inspect_metacog.prompts import Filling, Prompt, released_wording
from inspect_metacog.prompts.template import Message, Template
from inspect_metacog.providers.adapt import is_local
from inspect_metacog.providers.failures import EarlyStop, Refusal
from inspect_metacog.providers.reading import read_reply
from inspect_metacog.records import KEY, Setup, Trial
from inspect_metacog.signals import FollowUp, Needs

_Job = TypeVar("_Job")


class FurtherOutputs(BaseModel):
    """What a sample's store keeps beside the answer, so that it can be scored again."""

    setup: Setup = Setup()
    follow_ups: dict[str, list[ModelOutput]] = {}
    thinking: list[ModelOutput] = []
    own_solver: bool = False
    """Whether a user's solver wrote the prompt, which is then not the sample's input."""


def asker_table(setup: Setup) -> Callable[[], tuple[Asker, EarlyStop]]:
    """Gives those of the active model, or raises if its run should stop.

    Inspect runs one solver for all of an eval's models.
    """
    known: dict[int, tuple[Asker, EarlyStop]] = {}

    def active() -> tuple[Asker, EarlyStop]:
        model = get_model()
        if id(model) not in known:
            known[id(model)] = Asker(model, setup), EarlyStop(str(model))
        asker, early_stop = known[id(model)]
        early_stop.check()
        return asker, early_stop

    return active


@solver
def ask_with_logprobs(**options: object) -> Solver:
    """Ask each sample's prompt as a `Setup` with these fields says."""
    setup = Setup.model_validate(options)
    active = asker_table(setup)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        asker, early_stop = active()
        prompt = prompt_in(state, setup.template)
        history = [] if prompt.filling else state.messages[:-1]
        try:
            answer, further = await ask_for_signals(
                asker, prompt, setup.needs, history, state.epoch
            )
        except Refusal as refusal:
            # Raised anew, so that the message is not buried under a long traceback.
            raise Refusal(str(refusal)) from None
        state.messages, state.output = answer.messages, answer.output
        state.store.set(KEY, further.model_dump(mode="json", exclude_none=True))
        early_stop.note(answer.output, further.follow_ups)
        return state

    return solve


def prompt_in(state: TaskState, template: Template | None = None) -> Prompt:
    return prompt_of(
        state.messages if template else state.user_prompt.text, state.metadata, template
    )


def prompt_of(
    sent: str | Sequence[ChatMessage], metadata: Mapping[str, Any] | None, template: Template | None
) -> Prompt:
    """From a sample's input and metadata."""
    trial = Trial(**metadata or {})
    wording = released_wording(answer_kind=trial.answer_kind)[trial.language]
    text, before = (sent, ()) if isinstance(sent, str) else (sent[-1].text, sent[:-1])
    earlier = tuple(Message.model_validate({"role": m.role, "content": m.text}) for m in before)
    filling = Filling(template, trial.asked or "", earlier) if template else None
    return Prompt(text, trial.language, trial.question_span, wording, filling)


async def ask_for_signals(
    asker: Asker, prompt: Prompt, needs: Needs, history: Sequence[ChatMessage] = (), epoch: int = 1
) -> tuple[Exchange, FurtherOutputs]:
    readouts = needs.readouts and is_local(asker.model)
    asked = {f: found for f in needs.follow_ups if (found := f.prompt(prompt))}
    exchanges: dict[str, list[Exchange]] = {}

    async def answer() -> None:
        exchange = await asker.ask(prompt, readouts=readouts, history=history)
        exchanges["answer"] = [exchange]
        for follow_up, question in asked.items():
            if follow_up.after_answer and read_reply(exchange.output).text:
                exchanges[follow_up.name] = await _together(
                    [
                        asker.ask_next_turn(exchange, question, c)
                        for c in _configs(follow_up, prompt, epoch)
                    ]
                )

    async def beside_it(follow_up: FollowUp) -> None:
        with_states = readouts and follow_up.readouts
        exchanges[follow_up.name] = await _together(
            [
                asker.ask(asked[follow_up], c, with_states, history)
                for c in _configs(follow_up, prompt, epoch)
            ]
        )

    # Sent together, so that a local engine computes their common start once.
    await _together([answer(), *(beside_it(f) for f in asked if not f.after_answer)])
    thinking = [e.thinking for each in exchanges.values() for e in each if e.thinking]
    [answered] = exchanges.pop("answer")
    follow_ups = {name: [e.output for e in each] for name, each in exchanges.items()}
    return answered, FurtherOutputs(setup=asker.setup, follow_ups=follow_ups, thinking=thinking)


def _configs(follow_up: FollowUp, prompt: Prompt, epoch: int) -> list[GenerateConfig]:
    config = GenerateConfig(
        max_tokens=follow_up.tokens_for(prompt.kind), logprobs=None if follow_up.logprobs else False
    )
    if follow_up.requests == 1:
        return [config]
    seeds = range((epoch - 1) * follow_up.requests + 1, epoch * follow_up.requests + 1)
    return [config.merge(GenerateConfig(temperature=1, seed=seed)) for seed in seeds]


async def _together(jobs: Sequence[Awaitable[_Job]]) -> list[_Job]:
    """`collect` adds a span to the transcript for each job, which a single one does not need."""
    try:
        return await collect(*jobs) if len(jobs) > 1 else [await jobs[0]]
    except ExceptionGroup as together:
        # Requests that fail at the same moment have one cause.
        raise together.exceptions[0] from None
