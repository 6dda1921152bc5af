"""A notebook's function has no file, so any edit to it must show in its digest."""

import pytest

from inspect_metacog.user_code import code_digest


def digest_of(source):
    namespace = {}
    exec(compile(f"import re\n{source}", "<cell>", "exec"), namespace)
    return code_digest(namespace["solve"])


@pytest.mark.parametrize(
    ("source", "one", "other"),
    [
        ("def solve(x, *, k=%s): return x", "1", "2"),
        ("def solve(%s): return a", "a=1, b=2", "a=2, b=1"),
        ("def solve(x): return x in {'a', %s}", "'b'", "'c'"),
        ("def solve(x): return [%s][x]", "'a', 'b', 'c'", "'c', 'b', 'a'"),
        ("P = re.compile(%s)\ndef solve(x): return P.match(x)", "'a'", "'b'"),
    ],
)
def test_an_edit_changes_the_digest(source, one, other):
    assert digest_of(source % one) == digest_of(source % one) != digest_of(source % other)
