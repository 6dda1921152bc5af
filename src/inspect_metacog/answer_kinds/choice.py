"""Reading one of several choices, by its letter, its number or its text."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from string import ascii_uppercase as LETTERS

from inspect_metacog.answer_kinds.free_text import asserted, comparable, sought
from inspect_metacog.answer_kinds.kind import CLOSING, MARKS, PLAIN, AnswerKind, Decision
from inspect_metacog.answer_kinds.yes_no import (
    DECLINES,
    DECOR,
    LEAD_IN,
    NEW_QUESTION,
    SECOND_THOUGHTS,
    TAKEN_BACK,
)

__all__ = ["CHOICE", "LETTERS", "choice_among"]

_CIRCLED = {0x2460 + n: ord("1") + n for n in range(9)}
_NOUN = r"(?:(?:option|choice|letter) ?|選択肢の?)"
_MARK = rf"(?:{_NOUN}{DECOR})?(?P<mark>[a-z]|(?<!\[)[1-9]\d?)(?![a-z0-9])番?"
_ANNOUNCED = (
    r"(?:(?:(?:the|my|final|correct|best|right) ){0,3}(?:answer|choice|option)"
    r"(?: is| would be|(?=\W*:))"
    r"|i(?: would|'d)? (?:choose|pick|select|say)"
    r"|(?:最終的?な?)?(?:回答|解答|答え|正解|正答|結論|(?:正しい|適切な)(?:の|もの|選択肢))は?)"
    rf"{DECOR}[:、=]?{DECOR}"
)
_OPENING = re.compile(rf"{DECOR}(?:{LEAD_IN}{DECOR})?(?:{_ANNOUNCED})?(?P<rest>)", re.I)
_AT_THE_START = re.compile(_MARK, re.I)
_LATER = re.compile(
    rf"(?:{_ANNOUNCED}|\\boxed\{{|<answer>|(?:actually|rather|i meant?),? |やはり|正しくは){_MARK}",
    re.I,
)
# "A" is also an article, and "3" the start of a sum or of a period.
_STANDS_ALONE = re.compile(
    rf"[)\]】」』]|{CLOSING}[ \t]*+(?:$|[\r\n;:!、。–—(「]|[.,](?!\d)|- "
    r"|です|で(?:ある|しょう)|になり|となり"
    r"|理由|が(?:正|適|妥当|答え)|を選"
    r"|because\b|since\b|is (?:the )?(?:correct|right|best|answer))",
    re.I,
)
_OR_ANOTHER = re.compile(
    rf"{CLOSING} ?(?:[,、/・] ?(?:or |and )?|or |and |または|又は|か|と|および|及び)"
    rf"[ {MARKS}]{{0,4}}{_MARK}",
    re.I,
)
_NEXT_LINE = re.compile(rf"\s*\n[ {MARKS}-]{{0,6}}(?P<mark>[A-Z]|[1-9])[.):]")
_ONLY_MENTIONS = re.compile(
    r"\b(?:whether|if|cannot|can't|unable|unclear|not sure|(?:do|does)(?: not|n't))\b|\?"
    r"|か(?:どうか|$)|(?:でき|かり|されてい|記載.あり)ません|不明",
    re.I,
)
_RULED_OUT = re.compile(
    r"\W*(?:(?:is|are) )?(?:wrong|incorrect|not (?:correct|right)|誤り|が正しいと[はも])", re.I
)
_REASON = re.compile(r"\n|。|\.\s|,? (?:because|since)\b")


def find_choice(choices: tuple[str, ...], text: str) -> Decision | None:
    """The choice that opens the text or that it announces, unless it names another as well."""
    text = NEW_QUESTION.split(text.translate(PLAIN | _CIRCLED), maxsplit=1)[0]
    start = opening.end() if (opening := _OPENING.match(text)) else 0
    first = _AT_THE_START.match(text, start)
    marked = list(_by_mark(choices, [*filter(None, [first]), *_LATER.finditer(text)]))
    sentence = _REASON.split(text[start:], maxsplit=1)[0]
    found: list[Decision | None] = [*marked]
    # A choice's own text comes first, since it may be a number or start with a letter.
    if exact := [c for c in choices if sought(c) and sought(c) == sought(sentence)]:
        by_letter = marked and re.fullmatch(r"\W*[A-Z]\W*", sentence)
        later = [each for each in marked if not each or each.offset > start]
        found = found if by_letter else [*(Decision(c, start) for c in exact), *later]
    elif not marked and not _ONLY_MENTIONS.search(sentence):
        found = [Decision(choice, start) for choice in _named_in(choices, sentence)]
    if not found or not (decision := found[0]) or SECOND_THOUGHTS.search(text, decision.offset):
        return None
    return decision if all(each and each.answer == decision.answer for each in found) else None


def _by_mark(choices: tuple[str, ...], marks: list[re.Match[str]]) -> Iterator[Decision | None]:
    """None for a mark that is taken back, or that leaves it open which choice is meant."""
    for found in marks:
        text, end, choice = found.string, found.end(), _marked(choices, found["mark"])
        if choice is None:
            continue
        other = _OR_ANOTHER.match(text, end)
        line = text[end:].partition("\n")[0]
        said = comparable(_REASON.split(line.lstrip(" .):*"), maxsplit=1)[0])
        listed = other and any(p.match(text, other.end()) for p in (_STANDS_ALONE, _OR_ANOTHER))
        if other and listed and _marked(choices, other["mark"]):
            yield None
        elif _STANDS_ALONE.match(text, end) or said == sought(choice):
            goes_through_all = any(
                _marked(choices, each["mark"]) not in (None, choice)
                for each in [_NEXT_LINE.match(text, end + len(line))]
                if each
            )
            contradicted = said != sought(choice) and said in map(sought, choices)
            withdrawn = not said.startswith(sought(choice) or "\0") and (
                TAKEN_BACK.match(text, end) or DECLINES.match(text, end)
            )
            rest = line.lstrip(" .:)(*").removeprefix(choice)
            ruled_out = _RULED_OUT.match(rest) and not _RULED_OUT.match(choice)
            unclear = goes_through_all or contradicted or withdrawn or ruled_out
            yield None if unclear else Decision(choice, found.start("mark"))


def _marked(choices: tuple[str, ...], mark: str) -> str | None:
    """Where the choices hold numbers, a number does not stand for a place in the list."""
    if not mark.isdigit():
        return dict(zip(LETTERS, choices, strict=False)).get(mark.upper())
    if any(f" {mark} " in comparable(choice) for choice in choices) or all(
        comparable(choice)[1:2].isdigit() for choice in choices
    ):
        return None
    return dict(enumerate(choices, 1)).get(int(mark))


def _named_in(choices: tuple[str, ...], sentence: str) -> list[str]:
    """Those whose text the sentence asserts, and not merely as a part of a longer one."""
    named = {c: sought(c) for c in choices if sought(c) and sought(c) in asserted(sentence, c)}
    return [
        choice
        for choice, text in named.items()
        if not any(text in o and text != o for o in named.values())
    ]


def _token_choice(choices: tuple[str, ...], token: str) -> str | None:
    letter = re.sub(rf"[\s{MARKS},.:、。]", "", token.translate(PLAIN))
    return _marked(choices, letter) if re.fullmatch("[A-Z]", letter) else None


@lru_cache(maxsize=256)
def choice_among(choices: tuple[str, ...]) -> AnswerKind:
    read, of_token = partial(find_choice, choices), partial(_token_choice, choices)
    return AnswerKind("choice", choices, read, of_token, answer_tokens=64, gist_tokens=16)


CHOICE = choice_among(())
