"""Finding and opening Inspect's log files, and telling when one is damaged."""

import io
import json
import lzma
import os
import re
import struct
import sys
import zlib
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from zipfile import BadZipFile, ZipFile

import fsspec
import zstandard
from inspect_ai.log import (
    EvalLog,
    EvalSample,
    list_eval_logs,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
)
from inspect_ai.model import ChatMessage, ModelOutput
from pydantic import TypeAdapter

from inspect_metacog.credentials import printable
from inspect_metacog.errors import MetacogError

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError
else:
    from zstandard import ZstdError

Location = str | os.PathLike[str]
SampleKey = tuple[str, int]
"""An id and an epoch."""

_SUMMARIES = "summaries.json"
_SAMPLE = "samples/{}_epoch_{}.json"
_INPUT: TypeAdapter[str | list[ChatMessage]] = TypeAdapter(str | list[ChatMessage])
_MESSAGES = TypeAdapter(list[ChatMessage])
_FIELD = re.compile(r'\s*[{,]\s*"(\w+)"\s*:\s*')
_DECODER = json.JSONDecoder()
_CHUNK = 1 << 20
_SAMPLES_IN_MEMORY = 500
_BETWEEN_OBJECTS = re.compile(r"[\s,\[]*")
# What `zipfile` and Inspect's readers raise on files that are cut short or have a wrong byte.
_UNPACKING = (ValueError, EOFError, OSError, struct.error, zlib.error, zstandard.ZstdError)
_ZIPFILE = (*_UNPACKING, BadZipFile, RuntimeError, lzma.LZMAError, ZstdError)
_INSPECT = (*_UNPACKING, LookupError, NotImplementedError, AssertionError)


class DamagedLogError(MetacogError):
    pass


@contextmanager
def damaged_on(location: str, *errors: type[Exception]) -> Iterator[None]:
    """Put nothing but the reading in this block, or a bug will pass for a damaged file."""
    try:
        yield
    except (FileNotFoundError, PermissionError, ConnectionError, TimeoutError) as error:
        raise MetacogError(printable(f"Cannot open {location} ({error})")) from None
    except errors as error:
        raise DamagedLogError(printable(f"{location} is damaged")) from error


def find_logs(locations: Location | Iterable[Location]) -> list[str]:
    """Log files from any mix of files and folders, local or remote, each once."""
    found = []
    for given in [locations] if isinstance(locations, str | os.PathLike) else locations:
        location = os.fspath(given)
        try:
            store, path = fsspec.core.url_to_fs(location)
            is_folder = store.info(path)["type"] == "directory"
            location = path if "file" in store.protocol else location
            logs = [log.name for log in list_eval_logs(location)] if is_folder else [location]
        except FileNotFoundError:
            raise MetacogError(printable(f"There is no file or folder {location}")) from None
        except Exception as error:  # Each store raises its own kinds.
            raise MetacogError(printable(f"Cannot open {location} ({error})")) from None
        found += sorted(log.removeprefix("file://") for log in logs)
    return list(dict.fromkeys(found))


def is_damaged(location: Location) -> bool:
    """Whether a checksum fails, or the header or summaries cannot be read. No sample is parsed."""
    try:
        read_header(os.fspath(location), check_samples=True)
        for _ in read_summaries(os.fspath(location)):
            pass
    except DamagedLogError:
        return True
    return False


def read_header(location: str, *, check_samples: bool = False) -> EvalLog:
    """Inspect does not verify an archive's checksums, so a wrong byte could be a wrong number."""
    if location.endswith(".eval"):
        with damaged_on(location, *_ZIPFILE), _archive(location) as archive:
            # Inspect writes no comments. One with a wrong length swallows the entries after it.
            if any(member.comment for member in archive.infolist()):
                raise BadZipFile
            for name in archive.namelist():
                if check_samples or not name.startswith("samples/"):
                    with archive.open(name) as member:
                        while member.read(_CHUNK):
                            pass
    with damaged_on(location, *_INSPECT):
        return read_eval_log(location, header_only=True)


def whole_samples(location: str, keys: Sequence[SampleKey]) -> Iterator[EvalSample]:
    """The samples with these ids and epochs, in order, a few at a time."""
    for start in range(0, len(keys), _SAMPLES_IN_MEMORY):
        wanted = keys[start : start + _SAMPLES_IN_MEMORY]
        with damaged_on(location, *_INSPECT):
            yield from read_eval_log_samples_by_id(location, wanted)


def read_prompts(location: str, keys: Sequence[SampleKey]) -> dict[str, str]:
    """The whole input of each of these samples, by its id. Summaries hold only its start.

    This reads the archive's own members, which Inspect does not document. Its reader also parses
    every logprob, and takes 50 times as long.
    """
    if not location.endswith(".eval"):
        with damaged_on(location, *_INSPECT):
            samples = read_eval_log(location).samples or ()
            inputs = {str(each.id): each.input for each in samples}
            return {sample_id: text_of(inputs[sample_id]) for sample_id, _ in keys}
    with damaged_on(location, *_ZIPFILE, KeyError):
        return {
            name: text_of(_INPUT.validate_python(_fields(member, "input")["input"]))
            for (name, _), member in _members(location, keys)
        }


def read_conversations(
    location: str, keys: Iterable[SampleKey], with_output: Container[SampleKey]
) -> Iterator[tuple[SampleKey, list[ChatMessage], ModelOutput | None]]:
    """The messages that each sample sent and got, read as `read_prompts` reads."""
    if not location.endswith(".eval"):
        with damaged_on(location, *_INSPECT):
            samples = {(str(s.id), s.epoch): s for s in read_eval_log(location).samples or ()}
            wanted = {key: samples[key] for key in keys}
        for key, sample in wanted.items():
            yield key, sample.messages, sample.output if key in with_output else None
        return
    with damaged_on(location, *_ZIPFILE, KeyError):
        for key, member in _members(location, keys):
            fields = _fields(member, "messages", *["output"] * (key in with_output))
            output = ModelOutput.model_validate(fields["output"]) if key in with_output else None
            yield key, _MESSAGES.validate_python(fields["messages"]), output


def _members(location: str, keys: Iterable[SampleKey]) -> Iterator[tuple[SampleKey, str]]:
    """In the file's order, so that a remote one is fetched once."""
    with _archive(location) as archive:
        members = {key: archive.getinfo(_SAMPLE.format(*key)) for key in keys}
        for key, member in sorted(members.items(), key=lambda each: each[1].header_offset):
            yield key, archive.read(member).decode()


def _fields(sample: str, *names: str) -> dict[str, Any]:
    """A JSON object's first fields, up to the last of these. The logprobs come after the text."""
    fields: dict[str, Any] = {}
    place = 0
    while not fields.keys() >= {*names} and (field := _FIELD.match(sample, place)):
        fields[field[1]], place = _DECODER.raw_decode(sample, field.end())
    return fields


def text_of(asked: str | Sequence[ChatMessage]) -> str:
    return asked if isinstance(asked, str) else "\n\n".join(message.text for message in asked)


def read_summaries(location: str) -> Iterator[Any]:
    """Each sample's summary, after `read_header`. One that was tried again comes again.

    This reads the archive's own member, which Inspect does not document. Inspect's reader holds
    every summary at once and re-wraps its every text: 2 GB and 35 s for 100,000.
    """
    if location.endswith(".eval"):
        with damaged_on(location, ValueError), _archive(location) as archive:
            # A log that is still being written has a journal instead.
            if _SUMMARIES in archive.namelist():
                yield from objects_in(io.TextIOWrapper(archive.open(_SUMMARIES), encoding="utf-8"))
                return
    with damaged_on(location, *_INSPECT):
        if location.endswith(".eval"):
            yield from read_eval_log_sample_summaries(location)
        else:  # For JSON, that call remembers the last file by its name, even after it has changed.
            yield from read_eval_log(location).samples or ()


def objects_in(text: io.TextIOBase, chunk: int = _CHUNK) -> Iterator[Any]:
    """The objects of a JSON array. Streaming libraries refuse the NaN that logs contain."""
    rest = ""
    while more := text.read(max(chunk, len(rest))):
        rest, place = rest + more, 0
        with suppress(json.JSONDecodeError):  # The next object is not yet whole.
            while gap := _BETWEEN_OBJECTS.match(rest, place):
                item, place = _DECODER.raw_decode(rest, gap.end())
                yield item
        rest = rest[place:]
    if rest.strip("[ \t\r\n") != "]":
        raise ValueError("not a JSON array of objects")


@contextmanager
def _archive(location: str) -> Iterator[ZipFile]:
    store, path = fsspec.core.url_to_fs(location)
    with store.open(path, "rb") as file, ZipFile(file) as archive:
        yield archive
