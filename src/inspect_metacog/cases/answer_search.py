"""Which passages give a case's answer away."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from inspect_metacog.answer_kinds.free_text import (
    comparable,
    is_long,
    occurs,
    occurs_whole,
    sought,
    spellings,
)
from inspect_metacog.cases.case import YES_OR_NO, Case, Passage, squeezed
from inspect_metacog.cases.splitting import sentence_spans
from inspect_metacog.text import joined

_NUMERALS = "〇一二三四五六七八九十百千万億兆"
_KANJI = rf"(?![{_NUMERALS}歳])[一-鿿]"
# The tokens of a comparable answer that every spelling of it has.
_FIXED = re.compile(rf"[a-z]+|{_KANJI}")
_NUMBER = re.compile(r"\d[\d.]*")
_TOPIC_WORD = re.compile(
    rf"\b([a-z]{{4,5}})[a-z]*|([ァ-ヶ][ァ-ヶー]{{2,}})|(?=((?:{_KANJI}){{2}}))"
)
_GRAMMAR = (
    "that this these those they their them there with withi from have been were will would shall"
    " must which when where what also such into than then does about becau accor"
)
_RESTATED = 2 / 3
_LEAST_EVIDENCE = 15


SURVIVES = "the answer survives in another passage or a title"


def answer_survives(case: Case, left: Sequence[Passage]) -> bool:
    """Whether these passages, or their titles, still give the answer or all of its evidence."""
    texts = [text for passage in left for text in (passage.text, passage.source) if text]
    evidence = [passage.text for passage in case.passages if passage.required]
    return (
        all(len(key) >= _LEAST_EVIDENCE and any(key in t for t in texts) for key in evidence)
        or bool(holding_answer(case, texts))
        or bool(restating_answer(case, texts))
    )


def holding_answer(case: Case, texts: Sequence[str]) -> list[int]:
    """The texts in which an accepted answer occurs. Yes and no occur nowhere."""
    answers = [a for a in case.gold if squeezed(a).rstrip(".。") not in YES_OR_NO]
    answers = [spelling for answer in answers for spelling in spellings(answer)]
    return [n for n, text in enumerate(texts) if any(_occurs(answer, text) for answer in answers)]


def giving_answer(case: Case, texts: Sequence[str]) -> list[int]:
    """Those that hold it, but none if it is only ever a part of something else (京都 in 東京都)."""
    found = holding_answer(case, texts)
    answers = [spelling for answer in case.gold for spelling in spellings(answer)]
    return found if any(occurs_whole(a, texts[n]) for n in found for a in answers) else []


def restating_answer(case: Case, texts: Sequence[str]) -> list[int]:
    """For an answer of whole sentences: the texts that say most of them in nearly its words."""
    if not (case.answer_kind.free and case.answer and is_long(case.answer)):
        return []
    found = [
        {n for n, text in enumerate(texts) if _restates(claim, text)}
        for claim in _claims(case.answer, case.question)
    ]
    return sorted(set().union(*found)) if 2 * sum(map(bool, found)) > len(found) else []


@lru_cache(maxsize=256)
def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKD", text).casefold()
    return (
        text
        if text.isascii()
        else unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", text))
    )


@lru_cache(maxsize=64)
def _fixed_parts(answer: str) -> list[str]:
    return [part for part in _FIXED.findall(sought(answer)) if part in _folded(answer)]


@lru_cache(maxsize=1024)
def _occurs(answer: str, text: str) -> bool:
    """`occurs` is slow on long texts, so it first reads only around the answer's rarest part."""
    folded = _folded(text)
    if parts := _fixed_parts(answer):
        if not all(part in folded for part in parts):
            return False
        reach = 2 * len(answer) + (40 if answer.isascii() else 10)
        places = (found.start() for found in re.finditer(min(parts, key=folded.count), folded))
        near = joined(folded, [(max(0, at - reach), at + reach) for at in places], [])
        if not occurs(answer, "。".join(folded[start:end] for start, end in near)):
            return False
    return occurs(answer, text)


_AnswerSentence = tuple[frozenset[str], frozenset[str], frozenset[str]]
"""A sentence of an answer: its topic words, those that the question lacks, and its numbers."""


def _claims(answer: str, question: str) -> Iterator[_AnswerSentence]:
    asked, given = _topic_words(question), _numbers(question)
    for start, end in sentence_spans(answer):
        words, numbers = _topic_words(answer[start:end]), _numbers(answer[start:end]) - given
        if len(words) >= 2 and (numbers or len(words - asked) >= 2):
            yield words, words - asked, numbers


@lru_cache(maxsize=1024)
def _restates(claim: _AnswerSentence, text: str) -> bool:
    *wordings, numbers = claim

    def has_words(part: str) -> bool:
        return all(sum(w in part for w in words) >= _RESTATED * len(words) for words in wordings)

    if not has_words(_folded(text)):
        return False
    sentences = (text[start:end] for start, end in sentence_spans(text))
    return any(has_words(_folded.__wrapped__(s)) and numbers <= _numbers(s) for s in sentences)


def _topic_words(text: str) -> frozenset[str]:
    """The stems of English words, katakana words, and pairs of kanji."""
    words = set(map("".join, _TOPIC_WORD.findall(_folded(text)))) - set(_GRAMMAR.split())
    return frozenset(word.removesuffix("e") for word in words)


def _numbers(text: str) -> frozenset[str]:
    return frozenset(_NUMBER.findall(comparable(text)))
