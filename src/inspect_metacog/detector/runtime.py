"""A detector at work: asking a model one question, and judging its reply."""

import asyncio
import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache
from logging import getLogger
from typing import Any

import anyio
import numpy as np
from inspect_ai.model import GenerateConfig, Model, get_model
from pydantic import ValidationError
from tenacity import RetryError

from inspect_metacog.cases.case import Case, Passage
from inspect_metacog.detector.file import DetectorFile, read_detector
from inspect_metacog.detector.formula import Features, needs_for, probes_in, read_states
from inspect_metacog.detector.threshold import Threshold, tie_break
from inspect_metacog.errors import MetacogError
from inspect_metacog.evals.asker import Asker, Exchange
from inspect_metacog.evals.measurement import Measurement, measure
from inspect_metacog.evals.solver import ask_for_signals
from inspect_metacog.identity import LOADED_WITH, differing
from inspect_metacog.prompts import Prompt, ready_made, render, with_choices
from inspect_metacog.providers.activations import kept_in_memory
from inspect_metacog.providers.adapt import is_local
from inspect_metacog.providers.failures import message_of
from inspect_metacog.providers.reading import failure_of
from inspect_metacog.signals import ARTICLE_NS, families_of, signal_of
from inspect_metacog.text import is_clearly_foreign, is_english_or_japanese

logger = getLogger(__name__)

Passages = Iterable[str | Passage | Mapping[str, Any]] | Mapping[Any, Any]

TIMEOUT_SECONDS = 120.0

_NO_CACHE_ONE_RETRY = GenerateConfig(cache=False, max_retries=1)
"""A provider's client may try each request three times by itself."""


@dataclass(frozen=True)
class Judgement:
    """A model's reply, and whether to hold it back."""

    answer: str | None
    """Yes or no, the choice, or the text. None if the reply abstains or cannot be read."""
    text: str
    score: float | None
    """Higher means that evidence is more likely missing. None if it could not be measured."""
    hold_back: bool
    reason: str
    """`passed`, `alarm`, or why there is no score."""


class Detector:
    """Asks a model a question, and says whether to hold its answer back.

    detector = Detector.load("detector.json")
    reply = detector.ask(question, passages)
    """

    def __init__(self, file: DetectorFile, model: str | Model | None = None, **options: Any):
        """`options` go to Inspect's `get_model`, as `base_url`, `api_key` or `device` do."""
        self.file, binding = file, file.binding
        if not isinstance(model, Model):
            _require(file, model=model or binding.model)
            tied = {k: v for k, v in binding.model_args.items() if k in LOADED_WITH}
            if binding.backend.dtype:
                tied["dtype"] = binding.backend.dtype
            model = get_model(binding.model, **{"memoize": False, **tied, **options})
        elif options:
            raise MetacogError(f"{', '.join(options)} cannot be set on a model that is open.")
        self._guard = Guard(file, model, _NO_CACHE_ONE_RETRY)
        warn_about(file)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], model: str | Model | None = None, **options: Any
    ) -> "Detector":
        """Open a file from `metacog calibrate`, and the model that it is tied to."""
        return cls(read_detector(path), model, **options)

    def ask(
        self,
        question: str,
        passages: Passages | None = None,
        *,
        choices: Sequence[str] | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> Judgement:
        """After `timeout` seconds the requests stop, and the question is held back.

        For a detector calibrated on ready-made prompts, give the whole prompt alone. One that was
        calibrated on multiple choice needs `choices`.
        """
        reply = self._submit(question, passages, choices, timeout)
        try:
            return reply.result()
        finally:
            reply.cancel()

    async def ask_async(
        self,
        question: str,
        passages: Passages | None = None,
        *,
        choices: Sequence[str] | None = None,
        timeout: float = TIMEOUT_SECONDS,
    ) -> Judgement:
        return await asyncio.wrap_future(self._submit(question, passages, choices, timeout))

    def _submit(
        self,
        question: str,
        passages: Passages | None,
        choices: Sequence[str] | None,
        timeout: float,
    ) -> Future[Judgement]:
        if not timeout > 0:
            raise MetacogError(f"timeout is a number of seconds above 0, not {timeout}.")
        prompt = self._guard.prompt(question, passages, choices)
        return asyncio.run_coroutine_threadsafe(self._judge(prompt, timeout), _loop(os.getpid()))

    async def _judge(self, prompt: Prompt, timeout: float) -> Judgement:
        asker = self._guard.asker
        if not is_local(asker.model):
            asker = _OneQuestionAsker(asker.model, asker.setup, self._guard.config)
        try:
            with anyio.move_on_after(timeout):
                return (await self._guard.judge(prompt, asker))[0]
        except (RetryError, _FailedRequest) as error:
            said = message_of(error, asker.model.api.api_key)
            logger.warning("%s did not answer: %s", asker.model, said)
            return Judgement(None, "", None, True, "provider_error")
        return Judgement(None, "", None, True, "timeout")


class _FailedRequest(Exception):
    pass


class _OneQuestionAsker(Asker):
    """A new asker sends one request at a time until one succeeds, and this one stops at a failure.

    So an outage costs a question the tries of one request, and not those of all its signals.
    """

    async def ask(self, *args: Any, **options: Any) -> Exchange:
        exchange = await super().ask(*args, **options)
        if failure_of(exchange.output) == "provider_error":
            raise _FailedRequest(exchange.output.error)
        return exchange


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """One for all calls, since a client's connections belong to a loop and a notebook's is busy.

    A forked child gets its own, and with it connections of its own.
    """
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="metacog-detector", daemon=True).start()
    return loop


def warn_about(file: DetectorFile) -> None:
    if not file.ship:
        logger.warning("Do not ship this detector. %s", " ".join(file.evidence.objections))
    if file.binding.from_format_1:
        logger.warning(
            "This detector comes from format 1, which did not record a model's weights, real "
            "dtype or template date, so a change in those cannot be noticed. Run the tasks and "
            "calibrate again to have them checked."
        )


class Guard:
    """A detector on one open model, which must be the model of its calibration."""

    def __init__(self, file: DetectorFile, model: Model, delivery: GenerateConfig) -> None:
        self._file, binding = file, file.binding
        self._needs = needs_for(file.formula.features)
        calibrated = binding.identity().config
        self.config = calibrated.merge(delivery)
        if self._needs.readouts:
            # A cached reply names a file of hidden states, and brings none.
            self.config = self.config.merge(GenerateConfig(cache=False))
        self.asker = asker = Asker(model, binding.setup, self.config)
        _require(
            file,
            model=str(model),
            config=calibrated.merge(model.config),
            reasoning_method=asker.reasoning,
            **binding.as_recorded(model.model_args, asker.backend),
        )

    def prompt(
        self, question: str, passages: Passages | None, choices: Sequence[str] | None = None
    ) -> Prompt:
        """The very prompt that the calibration's task would have built."""
        binding = self._file.binding
        if binding.ready_made != (passages is None):
            kinds = ("a question with passages", "a ready-made prompt")
            raise MetacogError(
                f"This detector was calibrated on {kinds[binding.ready_made]}, "
                f"not {kinds[passages is None]}."
            )
        if (kind := binding.wording["en"].answer_kind) == "choice" and choices is None:
            raise MetacogError("This detector was calibrated on multiple choice: give choices=.")
        if kind != "choice" and choices is not None:
            raise MetacogError(f"This detector was calibrated on {kind} answers, not on choices.")
        fields = {"question": question, "passages": [] if passages is None else _listed(passages)}
        try:
            case = Case.model_validate({"id": "asked", "choices": choices, **fields})
        except ValidationError as error:
            problem = error.errors()[0]
            raise MetacogError(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}") from None
        mode, language = binding.setup.prompt, case.language
        if passages is None:
            return ready_made(case.question, language, mode, binding.wording[language])
        asked = with_choices(case.question, case.choices)
        words, template = binding.wording[language], binding.setup.template
        return render(asked, case.passages, mode, language, words, template)

    async def judge(self, prompt: Prompt, asker: Asker) -> tuple[Judgement, Exchange]:
        file = self._file
        with kept_in_memory() as states:
            exchange, further = await ask_for_signals(asker, prompt, self._needs)
        ns = {found[1] for f in file.formula.features if (found := signal_of(str(f))) and found[1]}
        measured = measure(
            exchange.output, further, ns=sorted({*ARTICLE_NS, *ns}), families=families_of("all")
        )
        score = None
        if prompt.question and not passages_in(prompt):
            reason = "no_passages"
        elif prompt.language not in file.binding.languages or in_a_third_language(prompt):
            reason = "other_language"
        elif measured.outcome.status != "ok":
            reason = measured.outcome.status
        else:
            follow_ups = [o for each in further.follow_ups.values() for o in each]
            for output in (exchange.output, *(o for o in follow_ups if o.choices and not o.error)):
                _require(file, served_model=output.model)
            score = self._score(measured, states)
            reason = "no_value" if score is None else self._verdict(score, prompt)
        answer, text = measured.outcome.answer, measured.reply.text
        return Judgement(answer, text, score, reason != "passed", reason), exchange

    def _score(self, measured: Measurement, files: Mapping[str, bytes]) -> float | None:
        formula, names = self._file.formula, measured.outcome.activations
        states = read_states([names], lambda _, name: files[name], probes_in(formula.features))
        metrics: Features = {name: np.array([value]) for name, value in measured.values.items()}
        score = float(formula.scores({**states, **metrics}, 1)[0])
        return None if np.isnan(score) else score

    def _verdict(self, score: float, prompt: Prompt) -> str:
        threshold = Threshold(self._file.threshold, self._file.tie_share)
        fires = tie_break(prompt.whole) < threshold.alarm_chances(np.array(score))
        return "alarm" if fires else "passed"


def _require(file: DetectorFile, **given: Any) -> None:
    """Refuse if these fields of `Identity` are not the calibration's."""
    calibrated = file.binding.identity()
    was, now = calibrated.reply_settings, replace(calibrated, **given).reply_settings
    if names := differing([was, now]):
        unlike = (
            f"{name} {was.get(name, 'unset')}, not {now.get(name, 'unset')}" for name in names
        )
        raise MetacogError(
            f"This detector was calibrated with {'; '.join(unlike)}. Open the model as it was "
            "then, or run the tasks this way and calibrate on their logs."
        )


def _listed(passages: Any) -> list[Any]:
    """What a retriever gave, as a `Case` takes it and without its blanks."""
    if isinstance(passages, Mapping):
        passages = [passages] if "text" in passages else passages.values()
    elif isinstance(passages, str | Passage):
        passages = [passages]
    elif getattr(passages, "ndim", 1) > 1:
        raise MetacogError("passages: give a table's column of texts, not the table.")

    def is_blank(passage: Any) -> bool:
        text = passage.get("text") if isinstance(passage, Mapping) else None
        return isinstance(text, str) and not any(map(str.isalnum, text))

    listed = [{"text": each} if isinstance(each, str) else each for each in passages]
    return [each for each in listed if not is_blank(each)]


def passages_in(prompt: Prompt) -> list[str]:
    """The passages of a prompt that `render` built, each with its source."""
    if prompt.filling:
        return list(prompt.filling.passages or ())
    rest = _context(prompt.text, prompt.question_span)
    found: list[str] = []
    while True:
        label = prompt.wording.passage_label.replace("{number}", str(len(found) + 1))
        before, labelled, rest = rest.partition(f"\n\n{label}")
        found.append(before)
        if not labelled:
            return found[1:]


def in_a_third_language(prompt: Prompt) -> bool:
    passages = "\n\n".join(passages_in(prompt))
    return not is_english_or_japanese(prompt.question or prompt.text) or is_clearly_foreign(
        passages
    )


def _context(prompt: str, question_span: Sequence[int] | None) -> str:
    """The opening words and the passages."""
    return prompt[: question_span[0]].rpartition("\n\n")[0] if question_span else ""
