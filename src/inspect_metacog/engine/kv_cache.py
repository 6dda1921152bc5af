"""The KV cache: where each sequence's keys and values lie, from its prefill to after its reply.

A prompt is prefilled in a buffer of its own. Sequences of similar length then decode side by side
in one buffer, so that attention reads their keys in place with one batched product. Finished
sequences are kept for a while, for prompts that start the same way.
"""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from inspect_metacog.engine.limits import BatchLimits
from inspect_metacog.engine.sequence import Sequence

KEY_STEP = 32
"""Key ranges are rounded to this, because oneDNN compiles a kernel for every new shape."""
_HEADROOM = 32


@dataclass(frozen=True)
class AttentionLayer:
    group: int
    index: int
    """Where its keys and values lie: `buffer.data[group][index]`."""
    writes: bool
    """False for a layer that reads an earlier layer's keys and values."""
    window: int | None
    small_scores: bool
    """Whether its attention scores lose little when rounded to bfloat16."""


@dataclass(frozen=True)
class KVLayout:
    layers: list[AttentionLayer]
    groups: list[tuple[int, int, int]]
    """(layers, key heads, head size) for each set of layers with one shape."""
    dtype: torch.dtype
    device: torch.device

    @property
    def token_bytes(self) -> int:
        return 2 * self.dtype.itemsize * sum(map(math.prod, self.groups))


class Slot:
    """One sequence's row, with its first `length` positions filled."""

    def __init__(self, buffer: "KVBuffer", length: int) -> None:
        self.buffer = buffer
        self.row = len(buffer.slots)
        self.length = length


class KVBuffer:
    """Rows of one capacity. Sliding-window layers keep every position, so any prefix is valid."""

    def __init__(self, layout: KVLayout, capacity: int, rows: int = 1) -> None:
        self.layout = layout
        self.capacity = capacity
        self.slots: list[Slot] = []
        self._fewest_rows = rows
        self.data = self._allocate(rows)

    def add(self, source: Slot | None = None, length: int = 0) -> Slot:
        """A new row that starts with a copy of the first `length` positions of `source`."""
        if len(self.slots) == self._rows:
            self._resize(self._rows + max(4, self._rows // 2))
        slot = Slot(self, length)
        for group, data in enumerate(self.data):
            row = data[:, :, slot.row]
            if source is not None:
                row[..., :length, :] = source.buffer.data[group][:, :, source.row, :, :length]
            # Masking does not hide a NaN, so the unused end must hold numbers.
            row[..., length:, :] = 0
        self.slots.append(slot)
        return slot

    def remove(self, slot: Slot) -> None:
        """Free a row. The last row moves into the gap, so rows in use stay contiguous."""
        last = self.slots.pop()
        if last is not slot:
            for data in self.data:
                data[:, :, slot.row] = data[:, :, last.row]
            last.row = slot.row
            self.slots[slot.row] = last

    def shrink(self) -> None:
        if self._rows >= 2 * self._fewest_rows and 0 < len(self.slots) <= self._rows // 3:
            self._resize(self._rows // 2)

    @property
    def _rows(self) -> int:
        return self.data[0].shape[2]

    def _allocate(self, rows: int) -> list[Tensor]:
        dtype, device = self.layout.dtype, self.layout.device
        return [
            torch.empty(layers, 2, rows, heads, self.capacity, size, dtype=dtype, device=device)
            for layers, heads, size in self.layout.groups
        ]

    def _resize(self, rows: int) -> None:
        used, resized = len(self.slots), self._allocate(rows)
        for new, old in zip(resized, self.data, strict=True):
            new[:, :, :used] = old[:, :, :used]
        self.data = resized


class CacheEntry:
    """A sequence with the row that holds its keys and values."""

    def __init__(self, sequence: Sequence, slot: Slot) -> None:
        self.sequence = sequence
        self.slot = slot
        self.tokens = np.array(sequence.tokens)
        """What others may match: the tokens at the time it took its place."""


@dataclass(frozen=True)
class PrefixMatch:
    donor: CacheEntry | None = None
    length: int = 0
    pending_length: int = 0
    """The length on offer once the prefills under way are done."""


class KVCache:
    def __init__(self, layout: KVLayout) -> None:
        self._layout = layout
        self.decoding: dict[int, KVBuffer] = {}
        """The shared buffers, by capacity."""
        self.finished: deque[CacheEntry] = deque()
        """Least recently used first."""

    def start(self, sequence: Sequence, match: PrefixMatch) -> CacheEntry:
        buffer = KVBuffer(self._layout, round_up(len(sequence.tokens), KEY_STEP))
        slot = buffer.add(match.donor.slot if match.donor else None, match.length)
        if match.donor and match.donor in self.finished:
            self.finished.remove(match.donor)
            self.finished.append(match.donor)
        return CacheEntry(sequence, slot)

    def reserve_decode(self, entry: CacheEntry, limits: BatchLimits) -> None:
        """Make sure that the sequence is in a shared buffer with room for its next token."""
        slot = entry.slot
        if self._is_shared(slot) and slot.length < slot.buffer.capacity:
            return
        needed = min(slot.length + _HEADROOM, entry.sequence.longest - 1)
        # Steps grow with length, which keeps both the padding and the number of buffers small.
        capacity = round_up(needed, max(limits.capacity_step, 2 ** needed.bit_length() // 8))
        # Starting large saves copying; on a CPU, rows cost nothing until they are written.
        rows = max(1, min(limits.sequences, limits.running_tokens // 8 // capacity))
        buffer = self.decoding.get(capacity) or KVBuffer(self._layout, capacity, rows)
        entry.slot = buffer.add(slot, slot.length)
        self.decoding[capacity] = buffer
        self.release(slot)

    def keep(self, entry: CacheEntry, cached_tokens: int) -> None:
        """Free a finished sequence's row, and keep a copy if the cache has room for it."""
        slot = entry.slot
        excess = slot.length + sum(kept.slot.length for kept in self.finished) - cached_tokens
        if slot.length <= cached_tokens:
            while excess > 0:
                oldest = self.finished.popleft().slot
                excess -= oldest.length
                self.release(oldest)
            copy = KVBuffer(self._layout, slot.length).add(slot, slot.length)
            self.finished.append(CacheEntry(entry.sequence, copy))
        self.release(slot)

    def release(self, slot: Slot) -> None:
        buffer = slot.buffer
        buffer.remove(slot)
        if not buffer.slots and self._is_shared(slot):
            del self.decoding[buffer.capacity]
        buffer.shrink()

    def clear(self) -> None:
        for buffer in (*self.decoding.values(), *(kept.slot.buffer for kept in self.finished)):
            buffer.slots.clear()  # slots and buffers refer to each other
        self.decoding.clear()
        self.finished.clear()

    def _is_shared(self, slot: Slot) -> bool:
        return self.decoding.get(slot.buffer.capacity) is slot.buffer


def longest_prefix(sequence: Sequence, donors: Iterable[CacheEntry]) -> PrefixMatch:
    tokens = np.array(sequence.tokens[:-1])  # the last token must run, for its logits
    readouts = sequence.readouts
    best, length, pending = None, 0, 0
    for donor in donors:
        shared = min(len(tokens), len(donor.tokens))
        differences = np.flatnonzero(tokens[:shared] != donor.tokens[:shared])
        common = int(differences[0]) if len(differences) else shared
        ready = min(common, donor.slot.length)
        if readouts.unread:
            # Keys and values do not hold a span's readouts: it is skipped whole or not at all.
            same_span = donor.sequence.readouts.span == readouts.span
            common, ready = (
                n if same_span and n >= readouts.unread.stop else min(n, readouts.unread.start)
                for n in (common, ready)
            )
        if ready > length:
            best, length = donor, ready
        if not donor.sequence.future.done():
            pending = max(pending, common)
    return PrefixMatch(best, length, pending)


def round_up(length: int, step: int) -> int:
    return -(-length // step) * step
