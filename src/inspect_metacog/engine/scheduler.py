"""Continuous batching: each step prefills some prompt tokens and decodes every running reply."""

from itertools import chain, pairwise
from typing import Any

import torch

from inspect_metacog.engine.kv_cache import CacheEntry, KVCache, Slot, longest_prefix
from inspect_metacog.engine.limits import BatchLimits
from inspect_metacog.engine.model_runner import Chunk, ModelRunner, last_states
from inspect_metacog.engine.sampler import sample
from inspect_metacog.engine.sequence import OUT_OF_MEMORY, GenerationError, Sequence

_WORTH_WAITING_FOR = 24
"""Shared tokens for which a prompt waits until another has been prefilled."""
_RECOVERED = 64
"""Replies after which whatever made a batch fail has probably gone."""
_GROWTH = 256
"""Tokens set aside for a reply. Most thinking ends far short of its budget."""


class Scheduler:
    def __init__(self, runner: ModelRunner, limits: BatchLimits | None) -> None:
        self._runner = runner
        limits = limits or BatchLimits.for_device(runner.layout.device, runner.layout.token_bytes)
        self._limits = self._full_limits = limits
        self._cache = KVCache(runner.layout)
        self._waiting: list[Sequence] = []
        self._running: list[CacheEntry] = []
        self._busiest = 0
        self._follow_ups = False
        self._delivered_since_failure = 0

    @property
    def sequences(self) -> list[Sequence]:
        return [entry.sequence for entry in self._running] + self._waiting

    def add(self, sequence: Sequence) -> None:
        if sequence.longest > self._limits.held_tokens:
            sequence.fail(GenerationError(f"{OUT_OF_MEMORY} It needs {sequence.longest:,} tokens."))
            return
        if not self.sequences:
            self._limits = self._full_limits  # whatever failed is gone
        # A next turn goes first, before the cache forgets its conversation.
        match = longest_prefix(sequence, self._cache.finished)
        next_turn = match.donor and match.length > len(match.donor.sequence.request.prompt)
        self._follow_ups |= bool(next_turn) or sequence.request.readouts
        self._waiting.insert(0 if next_turn else len(self._waiting), sequence)

    def step(self) -> None:
        try:
            self._retire()
            self._preempt()
            self._admit()
            if self._running:
                self._forward()
            self._retire()
            return
        except Exception as error:
            failure = GenerationError.of(error)
        self._back_off(failure)  # outside the handler, whose traceback holds the pass's tensors

    def _preempt(self) -> None:
        """When replies outgrow the memory, the newest wait, and later prefill again."""
        while sum(len(entry.sequence.tokens) for entry in self._running) > self._limits.held_tokens:
            newest = self._running.pop()
            self._cache.release(newest.slot)
            self._waiting.insert(0, newest.sequence)

    def _admit(self) -> None:
        limits = self._limits
        room = limits.running_tokens - sum(_expected(entry.sequence) for entry in self._running)
        to_prefill = sum(_left_to_prefill(entry) for entry in self._running)
        for sequence in list(self._waiting):
            if to_prefill >= limits.step_tokens or len(self._running) >= limits.sequences:
                break
            if self._running and _expected(sequence) > room:
                break
            match = longest_prefix(sequence, chain(self._running, self._cache.finished))
            if match.pending_length >= match.length + _WORTH_WAITING_FOR and to_prefill:
                continue
            entry = self._cache.start(sequence, match)
            span = sequence.readouts.unread
            if match.donor and span and match.length > span.start:
                sequence.readouts.copy_span(match.donor.sequence.readouts)
            sequence.reused = min(match.length, len(sequence.request.prompt))
            self._waiting.remove(sequence)
            self._running.append(entry)
            room -= _expected(sequence)
            to_prefill += _left_to_prefill(entry)

    def _forward(self) -> None:
        # A prompt's last token runs as a decoding step, so every answer token takes the same
        # path however much of its prompt was reused.
        for entry in self._running:
            if not _left_to_prefill(entry):
                self._cache.reserve_decode(entry, self._limits)
        owner = {entry.slot: entry.sequence for entry in self._running}
        stored, read = self._prefill_chunks()
        decoding: list[Slot] = []
        for buffer in self._cache.decoding.values():
            tokens = [owner[slot].tokens[-1] for slot in buffer.slots]
            read.append(
                Chunk(buffer, tokens, [slot.length for slot in buffer.slots], decoding=True)
            )
            decoding += buffer.slots
        outputs = [
            (owner[slot], start, start + count)
            for chunk in read
            for slot, start, count in chunk.stretches()
        ]
        with_states = any(s.readouts.needs_states(start, stop) for s, start, stop in outputs)
        logits, states = self._runner.forward(stored, read, with_states)
        row = 0
        for sequence, start, stop in outputs:
            rows = slice(row, row := row + stop - start)
            if states is not None and sequence.readouts.needs_states(start, stop):
                sequence.readouts.observe(start, logits[rows], states[rows])
        if decoding:
            sample([owner[slot] for slot in decoding], logits[-len(decoding) :])
        for chunk in stored + read:
            for slot, _, count in chunk.stretches():
                slot.length += count

    def _prefill_chunks(self) -> tuple[list[Chunk], list[Chunk]]:
        """This step's prompt tokens: those that only leave keys, and those that are read out."""
        stored: list[Chunk] = []
        read: list[Chunk] = []
        # Full steps all have one size, so their matrix kernels are compiled once.
        decoding = sum(len(buffer.slots) for buffer in self._cache.decoding.values())
        budget = self._limits.step_tokens - decoding
        for entry in self._running:
            sequence, start = entry.sequence, entry.slot.length
            stop = start + min(_left_to_prefill(entry), max(budget, 0))
            budget -= stop - start
            span = sequence.readouts.unread
            edges = {edge for edge in (span.start, span.stop) if span and start < edge < stop}
            for first, last in pairwise(sorted({start, stop} | edges)):
                tokens, positions = sequence.tokens[first:last], list(range(first, last))
                chunks = read if first in span else stored
                chunks.append(Chunk(entry.slot.buffer, tokens, positions))
        return stored, read

    def _retire(self) -> None:
        self._waiting = [s for s in self._waiting if not s.future.done()]
        self._busiest = max(self._busiest, sum(entry.slot.length for entry in self._running))
        for entry in list(self._running):
            sequence = entry.sequence
            if sequence.future.done():  # cancelled or failed
                self._running.remove(entry)
                self._cache.release(entry.slot)
            elif sequence.stop_reason:
                sequence.deliver()
                self._running.remove(entry)
                self._cache.keep(entry, self._cache_size(entry))
                self._delivered_since_failure += 1
                if self._delivered_since_failure == _RECOVERED:
                    self._limits = self._full_limits

    def _cache_size(self, finished: CacheEntry) -> int:
        """Fresh memory is slow, and a case's conditions arrive together: few need keeping.

        Follow-up requests queue behind other samples, so for them the cache outlasts two batches.
        """
        wanted = max(4096, 3 * finished.slot.length, 2 * self._busiest * self._follow_ups)
        return min(wanted, self._limits.cached_tokens)

    def _back_off(self, failure: GenerationError) -> None:
        """Try again with half as much. Only a sequence that fails alone is given up."""
        running, smaller = len(self._running), self._limits.halved(len(self._running))
        self._restart()
        if running <= 1 and smaller == self._limits and self._waiting:
            self._waiting.pop(0).fail(failure)
            smaller = self._full_limits
        self._limits, self._delivered_since_failure = smaller, 0

    def _restart(self) -> None:
        """Drop all keys and values. Sequences keep their tokens, and prefill them again."""
        for entry in self._running:
            entry.slot.buffer.slots.clear()
            if entry.sequence.stop_reason:
                entry.sequence.deliver()
        self._waiting, self._running = self.sequences, []
        self._cache.clear()


def _expected(sequence: Sequence) -> int:
    return min(sequence.longest, len(sequence.tokens) + _GROWTH)


def _left_to_prefill(entry: CacheEntry) -> int:
    return len(entry.sequence.tokens) - 1 - entry.slot.length


class SerialScheduler:
    """One request at a time on the model's own cache, for a model that cannot be packed."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self.sequences: list[Sequence] = []
        self._cache: Any = None
        rope = getattr(model.config.get_text_config(), "rope_parameters", None) or {}
        # Past this length such a model encodes every position anew, so its cache is stale.
        longrope = rope.get("rope_type") == "longrope"
        self._stale_after = rope["original_max_position_embeddings"] if longrope else None

    def add(self, sequence: Sequence) -> None:
        self.sequences.append(sequence)

    def step(self) -> None:
        sequence = self.sequences[0]
        cache, self._cache = self._cache, None
        if not sequence.future.done():
            try:
                cache = self._extend(sequence, cache)
            except Exception as error:
                sequence.fail(GenerationError.of(error))
        if sequence.stop_reason:
            sequence.deliver()
        if sequence.future.done():
            self.sequences.pop(0)
        else:
            self._cache = cache

    def _extend(self, sequence: Sequence, cache: Any) -> Any:
        tokens, readouts = sequence.tokens, sequence.readouts
        if len(tokens) - 1 == self._stale_after:
            cache = None
        start = readouts.unread.start if readouts.unread else len(tokens) - 1
        kept = len(tokens) - start
        with_states = readouts.needs_states(start, len(tokens))
        new = tokens if cache is None else tokens[-1:]
        output = self._model(
            input_ids=torch.tensor([new], device=self._model.device),
            cache=cache,
            use_cache=True,
            logits_to_keep=kept,
            output_hidden_states=with_states,
        )
        logits = output.logits[0, -kept:]
        if with_states:
            readouts.observe(start, logits, last_states(output, kept))
        sample([sequence], logits[-1:])
        return output.get("cache")
