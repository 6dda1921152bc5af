"""Keeping keys out of what is stored and shown."""

import re
from typing import Any

from inspect_metacog.seeding import digest

_CREDENTIAL = re.compile(
    r"(keys?|token|key_?id|signature)$|secret|passw|credential|auth|bearer|jwt|cookie|headers", re.I
)
_TOKEN_OF_TEXT = re.compile(r"(^|[_.])(bos|eos|pad|unk|stop|start|end)_token$")
# A password may hold an unescaped "/", but an "@" in a path or query does not end a password.
_USER = r"[^/?#\s]*@|[^/?#\s:]*:(?!\d+[/?#])\S*@"
_URL = re.compile(rf"\b(\w+://)(?:{_USER})?([^/?#\s]*)([^?#\s]*)\S*")


def without_credentials(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            name: without_credentials(inner)
            for name, inner in value.items()
            if not _CREDENTIAL.search(str(name)) or _TOKEN_OF_TEXT.search(name)
        }
    if isinstance(value, list | tuple):
        return [without_credentials(inner) for inner in value]
    return _URL.sub(_bare_url, value) if isinstance(value, str) else value


def printable(text: str) -> str:
    """The text with each URL's user, password and query left out."""
    return _URL.sub(r"\1\2\3", text)


def _bare_url(url: re.Match[str]) -> str:
    """Gateways put keys in the path too, so only a digest of an unusual one is kept."""
    scheme, host, path = url[1], url[2], url[3].rstrip("/")
    if not re.fullmatch(r"(/v\d+\w{0,6}|/…\w{6})?", path):
        path = f"/…{digest(path, 6)}"
    return scheme + host + path
