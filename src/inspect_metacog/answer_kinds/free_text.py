"""Free text: the normal form in which answers are compared, and what a reply really asserts."""

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from inspect_metacog.answer_kinds.kind import AnswerKind, Decision
from inspect_metacog.calendar_names import ERAS, KANJI_DIGITS, MONTHS

_LONGEST_KEPT = 1000
"""In characters. Inspect's summaries, which the analysis reads, cut a longer text."""
_MOST_WORDS = 6
_MOST_CHARACTERS = 20

_HIRAGANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_KANJI_DIGITS = str.maketrans(KANJI_DIGITS, "0123456789")
_SMALL_UNITS = {"十": 10, "百": 100, "千": 1000}
_LARGE_UNITS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: n for n, word in enumerate(_ONES.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": "百", "thousand": "千", "million": "百万", "billion": "十億"}
_CURRENCIES = {"$": "(?:us )?dollars?|usd|ドル", "€": "euros?|eur|ユーロ", "円": "yen|jpy"}
_IN_WORDS = re.compile(
    rf"\b(?:(?:{_TENS.replace(' ', '|')})[ -](?={'|'.join(_ONES.split()[1:10])}))?"
    rf"(?:{'|'.join(_NUMBER_WORDS)})\b",
    re.ASCII,
)
_NUMBER = r"(?:[0-9]{1,30}(?:\.[0-9]{1,30})?|[十百千万億兆]){1,40}"
_TOKEN = re.compile(rf"(?P<number>(?:(?<![\w)%])-)?{_NUMBER})|[a-z]+(?:\+\+|#)?|[^\W_]|[%$€]")
_SAME = [
    (re.compile(pattern, re.ASCII), plain)
    for pattern, plain in {
        r"(?<=\d),(?=\d{3}(?!\d))": "",
        r"(?<=\d)(?:st|nd|rd|th)\b": "",
        r"(?<=\d )(hundred|thousand) (?:and )?(?=\d\d?\b)": r"\1",
        **{rf"(?<=\d) ?{word}(?![a-z])": unit for word, unit in _SCALES.items()},
        r"(?<=\d) (?=[万億兆])": "",
        r"\b(\d{1,3}) \(\1\)": r"\1",  # thirty (30)
        **{
            rf"(?<=[\d十百千万億兆]) ?(?:{names})(?![a-z])": sign
            for sign, names in _CURRENCIES.items()
        },
        rf"(?:\$|\busd) ?({_NUMBER})\$?": r"\1$",
        rf"(?:€|\beur) ?({_NUMBER})€?": r"\1€",
        rf"(?:¥|\bjpy) ?({_NUMBER})円?": r"\1円",
        r"(?<![\d/.])(\d)/([2-9]|1[02])(?![\d/])": r"\2分ノ\1",
        r"第(?=[\d十百千]{1,9}[条項号章])": "",
        r"(?<=\d)[ヵヶケカ箇個](?=[月年所国条])": "カ",
        r"(?<=\d)(年|カ月|日|週)間": r"\1",
        r"(?<=\d)才": "歳",
        r"\bper ?cent\b|パーセント": "%",
        r"\b(year|month|week|day|hour)s\b": r"\1",
        r"'s\b": "",
        r"n't\b|(?<=\bcan)not\b": " not",
        "−": "-",
    }.items()
]
_KATAKANA_WORD = re.compile("[ァ-ヶー]{2,}")
_KANJI = "[一-鿿]"
_NEGATIVE = "[不非未無]"
# One more kanji makes another word of a short one (東京都, 副社長); two are a word of their own.
_PREFIX = rf"(?:{_NEGATIVE}|(?<![\d一-鿿])(?![各同本当全両約現御故今後際時]){_KANJI})"
_LAST_LONG_VOWEL = re.compile("(?<=[ァ-ヶー]{3})ー(?![ァ-ヶ])")
_FRAME = re.compile(r"^(?:[Tt]he|[Aa]n?) |(?:です|でした|である|だった)?[。.]?$")
_CITATION = re.compile(
    r"\[\d{1,3}\]|(?:[Pp]assage |[Dd]ocument |資料)\d{1,3}\b|^\d\. ", re.M | re.A
)
_SENTENCE = re.compile(
    r"\b(?:is|are|was|were|has|have|had|can|may|must|shall|will)\b|(?:\S+ ){3}\S{3,}\.$"
    r"|[^ぁ-ん][はがを].*(?:[。.]|です|である)$|ま(?:す|せん|した)。?$"
)
# The rest are for text in normal form.
_MONTH = "|".join(MONTHS).lower()
_DAY_FIRST = re.compile(rf" (\d\d?) (?:of )?({_MONTH})(?= )")
_IN_ENGLISH = re.compile(rf" (?P<month>{_MONTH}) (?P<day>\d\d?) (?P<year>\d{{4}}) ")
_YEAR_FIRST = re.compile(
    r" (?P<year>\d{4})(?: 年)? (?P<month>1[0-2]|[1-9])(?: 月)? (?P<day>\d\d?)(?: 日)? "
)
_ERAS = {" ".join(name): start.year - 1 for name, start in ERAS.items()}
_ERA_YEAR = re.compile(rf"({'|'.join(_ERAS)}) (?:(\d\d?)|元)(?= 年)")
_DENIED_BEFORE = (
    r" (?:not|non|never|no longer|neither|nor|instead of|unlike|rather than|than(?! \d))"
    r"(?: (?:be|been|held|considered|deemed|(?!only)[a-z]{3,15}ly)){0,3}"
    r"(?: (?:in|at|on|by|from))?(?: the| an?)?"
)
_DENIED_AFTER = (
    r"(?:(?:ワ ケ )?デ (?:ハ )?|ジ ャ |[ハガ] )?"
    r"(?:ナ ク(?! テ| ナ)|ナ イ(?! [場限ト])|ア リ マ セ ン)"
    r"|ト (?:ハ )?[言イ] エ (?:ナ イ|マ セ ン)|ヨ リ モ"
)
# The 1 of 3分の1, the 1年 of 1年半 and 1年6か月 in either language, and the 5条 of 5条の2.
_GOES_ON = (
    r"(?<=[年月間] )半|(?<=年 )\d+ カ 月|(?<=条 )ノ \d+ (?![項号])"
    r"|(?<=year )(?:and )?(?:\d+ month |a half )"
)


def comparable(text: str) -> str:
    """Words, numbers and Japanese characters, each between spaces, so that none is found in part.

    Case, width, kana, punctuation and the way that a number or date is written are gone.
    """
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub("(?<=[a-z])[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    text = _LAST_LONG_VOWEL.sub("", unicodedata.normalize("NFC", text))
    text = text.translate(_HIRAGANA | _KANJI_DIGITS)
    text = _IN_WORDS.sub(lambda n: str(sum(map(_NUMBER_WORDS.__getitem__, _words(n[0])))), text)
    for pattern, plain in _SAME:
        text = pattern.sub(plain, text)
    tokens = (_value(t[0]) if t["number"] else t[0] for t in _TOKEN.finditer(text))
    text = _DAY_FIRST.sub(r" \2 \1", f" {' '.join(tokens)} ")
    return _ERA_YEAR.sub(lambda year: str(_ERAS[year[1]] + int(year[2] or 1)), text)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text)


def _value(number: str) -> str:
    """Of 1万5000, 3千, 十5 or 1.5億."""
    total = group = digits = Decimal(0)
    for part in re.findall(r"[\d.]+|[^\d.-]", number):
        if part in _LARGE_UNITS:
            total += (group + digits or 1) * _LARGE_UNITS[part]
            group = digits = Decimal(0)
        elif part in _SMALL_UNITS:
            group, digits = group + (digits or 1) * _SMALL_UNITS[part], Decimal(0)
        elif part.count(".") > 1:
            return number
        else:
            digits = Decimal(part)
    return f"{'-' * number.startswith('-')}{(total + group + digits).normalize():f}"


def sought(answer: str) -> str:
    """A gold answer as it is looked for. Empty if nothing of it is left."""
    found = comparable(_FRAME.sub("", answer.strip()) or answer)
    return found if found.strip() else ""


@lru_cache(maxsize=64)
def spellings(answer: str) -> tuple[str, ...]:
    """A date in digits, Japanese and English, whose parts differ in order. Else only itself."""
    wanted, months = sought(answer), _MONTH.split("|")
    if not (date := _YEAR_FIRST.fullmatch(wanted) or _IN_ENGLISH.fullmatch(wanted)):
        return (answer,)
    year, name, day = date.group("year", "month", "day")
    month = int(name) if name.isdigit() else months.index(name) + 1
    return f"{year}-{month}-{day}", f"{year}年{month}月{day}日", f"{months[month - 1]} {day} {year}"


def occurs(answer: str, text: str) -> bool:
    """Even inside a longer Japanese word, which may still give it away: 楽天 in 対楽天戦."""
    return bool(found := sought(answer)) and found in comparable(text)


def occurs_whole(answer: str, text: str) -> bool:
    return bool(found := sought(answer)) and found in _without_longer(text, answer)


def _without_longer(text: str, answer: str) -> str:
    """The text in normal form, less the other words and amounts that have the answer in them."""
    wanted, word = sought(answer), _FRAME.sub("", answer.strip())
    # Katakana is where a Japanese word's ends do show: インド is not in インドネシア.
    if _KATAKANA_WORD.fullmatch(word):
        text = _KATAKANA_WORD.sub(lambda w: w[0] if comparable(w[0]) == wanted else "x", text)
    elif re.match(_KANJI, wanted[1:2]) and re.match(_KANJI, word):
        text = re.sub(f"{_PREFIX if len(word) <= 3 else _NEGATIVE}{re.escape(word)}", "x", text)
    part = rf"(?<=\d 分 ノ)(?= \d){re.escape(wanted)}|{re.escape(wanted)}(?={_GOES_ON})"
    return re.sub(part, " … ", comparable(text))


def asserted(reply: str, answer: str) -> str:
    """The reply in normal form, without the places where it only seems to give this answer."""
    wanted = re.escape(sought(answer))
    denied = f"{_DENIED_BEFORE}{wanted}|{wanted}(?={_DENIED_AFTER})"
    return re.sub(denied, " … ", _without_longer(_CITATION.sub("。", reply), answer))


def is_long(answer: str) -> bool:
    """Whether a gold answer is a sentence or more, which a right reply need not repeat."""
    wide = sum(unicodedata.east_asian_width(character) == "W" for character in answer)
    too_long = len(answer.split()) > _MOST_WORDS or wide > _MOST_CHARACTERS or len(answer) > 200
    return too_long or bool(_SENTENCE.search(answer))


def _likeness(one: str, other: str) -> float:
    """Dice's overlap of neighbouring tokens. Answers with no number in common disagree."""
    tokens = [comparable(text).split() for text in (one, other)]
    numbers = [{token for token in each if token[-1].isdigit()} for each in tokens]
    if all(numbers) and numbers[0].isdisjoint(numbers[1]):
        return 0
    first, second = ({*pairwise(["", *each, ""])} for each in tokens)
    return 2 * len(first & second) / (len(first) + len(second))


def _whole(text: str) -> Decision | None:
    line = " ".join(text.split())
    kept = line if len(line) <= _LONGEST_KEPT else f"{line[: _LONGEST_KEPT - 1]}…"
    return Decision(kept, 0) if line else None


TEXT = AnswerKind(
    "text", (), _whole, likeness=_likeness, answer_tokens=256, gist_tokens=48, free=True
)
LONG_TEXT = replace(TEXT, name="long_text", answer_tokens=512, gist_tokens=128)
