"""Running a user's Python, and knowing which files it stands on, so that an edit is noticed."""

import hashlib
import importlib
import importlib.util
import os
import re
import site
import sys
import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from inspect_metacog.credentials import printable, without_credentials
from inspect_metacog.errors import MetacogError
from inspect_metacog.seeding import digest

_SYSTEM = ("/dev", "/etc", "/proc", "/run", "/sys", "/usr/lib", "/usr/share", "~/.cache")
_PACKAGING = ("site-packages", ".dist-info", ".egg-info")
_STANDARD_LIBRARY, _OURS = Path(os.__file__).parent, Path(__file__).parent
_LARGEST_READ = 50_000_000
"""A larger file, such as an index or weights, is known by its size and time."""


@dataclass
class OpenedFiles:
    read: set[str] = field(default_factory=set)
    written: set[str] = field(default_factory=set)
    package: tuple[str, ...] = ()
    """Where the code that was named lies. It counts even if it is installed."""

    @property
    def inputs(self) -> set[Path]:
        """What the code writes, such as a log or a cache, is not part of it."""
        return {
            Path(name)
            for name in self.read - self.written
            if _is_users(name) or (name.startswith(self.package) and Path(name).is_file())
        }


_watching: ContextVar[OpenedFiles | None] = ContextVar("metacog_opened_files", default=None)


def _note_file(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in ("open", "os.rename") or (opened := _watching.get()) is None:
        return
    # A descriptor has no name, and neither has a file in a folder that is gone.
    with suppress(TypeError, ValueError, OSError):
        name = os.fsdecode(arguments[event == "os.rename"])
        writes = event == "os.rename" or arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if name.endswith(".pyc") and not writes:
            name = importlib.util.source_from_cache(name)
        (opened.written if writes else opened.read).add(str(Path(name).absolute()))


@cache
def _listen() -> None:
    sys.addaudithook(_note_file)


@contextmanager
def watching(opened: OpenedFiles) -> Iterator[None]:
    """Note the files that Python opens in this context, the modules that it imports among them."""
    _listen()
    mark = _watching.set(opened)
    try:
        yield
    finally:
        _watching.reset(mark)


@cache
def _not_users() -> tuple[str, ...]:
    named = [*site.getsitepackages(), site.getusersitepackages(), *_SYSTEM]
    # Some libraries read the source of every caller, up to the command's own script.
    named.append(sysconfig.get_path("scripts"))
    folders = [_STANDARD_LIBRARY, _OURS, *(Path(each).expanduser() for each in named)]
    return tuple(f"{folder}{os.sep}" for folder in folders)


def _is_users(name: str) -> bool:
    installed = name.startswith(_not_users()) or any(each + os.sep in name for each in _PACKAGING)
    return not installed and Path(name).is_file()


def file_digest(path: Path) -> str | None:
    """Of its name and content, and so the same in another folder. None if it is gone."""
    try:
        stat = path.stat()
        large = stat.st_size > _LARGEST_READ
        content = f"{stat.st_size} {stat.st_mtime_ns}".encode() if large else path.read_bytes()
    except OSError:
        return None
    return hashlib.sha256(os.fsencode(path.name) + b"\0" + content).hexdigest()[:16]


def files_digest(paths: Iterable[Path]) -> str:
    return digest(" ".join(sorted({found for path in paths if (found := file_digest(path))})), 8)


def code_digest(*roots: object) -> str:
    """Of code that is already loaded: the user's files that it reaches, and the text it holds."""
    parts: set[str] = set()
    seen: dict[int, object] = {}

    def visit(name: str, value: Any) -> None:
        if isinstance(value, str | int | float):
            if not name.startswith("__"):
                parts.add(f"{name}={value!r}")
        elif isinstance(value, re.Pattern):
            visit(name, value.pattern)
        elif isinstance(value, tuple | frozenset):
            ordered = value if isinstance(value, tuple) else sorted(value, key=repr)
            for place, each in enumerate(ordered):
                visit(f"{name}[{place}]", each)
        elif id(value) not in seen:
            seen[id(value)] = value
            if file := _users_file(value):
                parts.add(str(file_digest(file)))
            for inner_name, inner in _held_by(value):
                visit(inner_name, inner)

    for root in roots:
        visit("", root)
    return digest("\n".join(sorted(parts)), 8)


def _users_file(value: object) -> Path | None:
    if isinstance(value, FunctionType):
        name = value.__code__.co_filename
    else:
        owner = value if isinstance(value, type) else type(value)
        module = value if isinstance(value, ModuleType) else sys.modules.get(owner.__module__)
        name = getattr(module, "__file__", None) or ""
    return Path(name) if _is_users(name) else None


def _held_by(value: Any) -> Iterator[tuple[str, object]]:
    if isinstance(value, FunctionType):
        for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # Not assigned yet.
                yield name, cell.cell_contents
        # A notebook's functions have no file, so their compiled form stands for it.
        if not value.__code__.co_filename.startswith(_not_users()):
            yield "defaults", value.__defaults__
            yield from (value.__kwdefaults__ or {}).items()
            yield from _named_in(value.__code__, value.__globals__)
    elif isinstance(value, ModuleType):
        yield from vars(value).items() if _users_file(value) else ()
    elif isinstance(value, partial):
        yield from [("", value.func), ("args", value.args), *value.keywords.items()]
    elif callable(value) and not isinstance(value, type):
        yield from getattr(value, "__dict__", {}).items()
        yield "", getattr(value, "__self__", None)
    elif isinstance(value, list | dict):
        # The plain contents of a list or dict may be a record of earlier calls.
        items = value.values() if isinstance(value, dict) else value
        yield from (("", each) for each in items if callable(each))


def _named_in(code: CodeType, namespace: dict[str, Any]) -> Iterator[tuple[str, object]]:
    yield code.co_name, f"{code.co_code.hex()} {code.co_names}"
    yield from ((name, namespace[name]) for name in code.co_names if name in namespace)
    for place, constant in enumerate(code.co_consts):
        if isinstance(constant, CodeType):
            yield from _named_in(constant, namespace)
        else:
            yield f"{code.co_name} {place}", constant


def import_users(source: str, opened: OpenedFiles) -> ModuleType:
    """Run a .py file, with its folder on the import path, or import a module by its name."""
    path = Path(source).expanduser().absolute()
    is_file = source.endswith(".py")
    if is_file and not path.is_file():
        raise MetacogError(f"There is no file {path}.")
    packages = [*_packages_above(path)] if is_file else []
    folders = [Path.cwd(), *(each.parent for each in packages[-1:]), *[path.parent] * is_file]
    sys.path[:0] = [str(each) for each in dict.fromkeys(folders[::-1]) if str(each) not in sys.path]
    name = ".".join([*(each.name for each in packages[::-1]), path.stem])
    try:
        with watching(opened):
            module = _run_file(name, path) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise MetacogError(f"Cannot import {source}:\n{users_traceback(error)}") from None
    top = module if is_file else sys.modules[source.partition(".")[0]]
    opened.package = (*(each + os.sep for each in getattr(top, "__path__", ())), str(top.__file__))
    return module


def _packages_above(path: Path) -> Iterator[Path]:
    for folder in path.parents:
        if not (folder / "__init__.py").is_file():
            return
        yield folder


def _run_file(name: str, path: Path) -> ModuleType:
    module = ModuleType(name)
    module.__file__, module.__package__ = str(path), name.rpartition(".")[0]
    # Dataclasses, pickle and the file's own siblings look a module up by its name.
    sys.modules.setdefault(name, module)
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    return module


def users_traceback(error: BaseException) -> str:
    """Without our own frames, and without the keys that the environment holds."""
    shown = traceback.TracebackException.from_exception(error)
    ours = (f"{_OURS}{os.sep}", "<frozen", str(_STANDARD_LIBRARY / "concurrent"))
    shown.stack[:] = [frame for frame in shown.stack if not frame.filename.startswith(ours)]
    text, environment = "".join(shown.format()).strip(), dict(os.environ)
    for name in environment.keys() - without_credentials(environment).keys():
        text = text.replace(environment[name], "…") if environment[name][8:] else text
    return printable(text)
