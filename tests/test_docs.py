"""The manual's links lead somewhere, and its `metacog` commands are ones that the program takes."""

import re
import shlex
from itertools import dropwhile
from urllib.parse import unquote

import click
import pytest
from shared_data import ROOT

from inspect_metacog.cli import main

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("datasets/*.md")])
CODE_BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.M | re.S)


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            yield link


def commands(page):
    """The arguments of each `metacog` command in a shell block."""
    for language, block in CODE_BLOCK.findall(page.read_text(encoding="utf-8")):
        for line in block.replace("\\\n", " ").splitlines() if language == "sh" else ():
            words = [*dropwhile(lambda word: "=" in word, shlex.split(line, comments=True))]
            if words[:1] == ["metacog"]:
                yield words[1:]


def parse(arguments):
    """Checks the options and their values, and runs nothing."""
    with click.Context(main) as context:
        name, command, rest = main.resolve_command(context, arguments)
        command.make_context(name, rest, parent=context)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    assert [*broken_links(page)] == []


@pytest.mark.parametrize("arguments", [c for page in PAGES for c in commands(page)], ids=" ".join)
def test_commands_parse(arguments):
    parse(arguments)


def test_every_command_has_an_example():
    assert {arguments[0] for page in PAGES for arguments in commands(page)} == set(main.commands)


def test_the_index_links_to_every_page():
    index = ROOT / "docs/README.md"
    others = [page.name for page in index.parent.glob("*.md") if page != index]
    assert [name for name in others if f"]({name})" not in prose(index)] == []


def test_a_wrong_link_and_a_wrong_option_are_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`, c\n[1](#a-b-c) [2](#d) [3](gone.md) [4](page.md#e) [5](https://example.invalid)\n"
        "```sh\n# D\nKEY=1 metacog check cases.csv \\\n  --gone  # why\n```\n"
    )
    assert [*broken_links(page)] == ["#d", "gone.md", "page.md#e"]
    [arguments] = commands(page)
    with pytest.raises(click.NoSuchOption, match="--gone"):
        parse(arguments)
