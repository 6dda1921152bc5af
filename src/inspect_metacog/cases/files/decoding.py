"""From bytes to text: charset-normalizer gives the readings, and a doubtful one is refused."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

from inspect_metacog.cases.files.raw import shown
from inspect_metacog.errors import MetacogError

_UNICODE = ["utf_8", "utf_16", "utf_32"]
_LEGACY = ["cp932", "euc_jp", "cp1252"]

# The library's ranking cannot settle rivals: it samples a few blocks, and scores 東京 and “Œ‹ž
# alike. So a reading counts only if Japanese or English accounts for all that is not ASCII.
_RUN = re.compile(r"[^\0-\x7f]{2,}")
_KANA = re.compile("[ぁ-んァ-ヶ]")
_LEAST_KANA = 0.1
_WESTERN_MISREAD = re.compile("[a-z][ァ-鿿]|[ァ-鿿][a-z]|[A-Z]痴|[Α-ё]")
_ENGLISH = re.compile(
    r"""(?=[^\0-\x7f]) (
        [‘’´“”–—…•†\xa0€¢§¶©®™°±×÷·«»²½µ] | \bà\b | (?<=[\dNn])[ºª‰]
        | (?<=[A-Za-z])[àáâäåçéëíîïóôöúüß]{1,2} | [àáâäåçéíîóôöúü]{1,2}(?=[A-Za-z])
        | (?<=[A-Z])[ÁÄÅÇÉÍÓÖÚÜ] | [ÁÄÅÇÉÍÓÖÚÜ](?=[A-Za-z])
        # Windows-1250 has other letters for these, so they count only where those cannot stand.
        | (?<![a-z]{2})[£³¼¾](?![a-zó]{2}) | ¥(?![^\W\d]) | ã(?=o) | ñ(?=[aeiou])
        | (?<=[^\W_aeiouáéíóú])[èøæ](?=[^\W_aeiouáéíóú]) | (?<=i)è(?=[cgr]e) | ê(?=[pt]e\b)
    )""",
    re.VERBOSE,
)
_UTF8_MISREAD = re.compile(
    r"[ÂÃ][^\0-\x7f]|â[^\0-\x7f]{2}|(?<![｡-ﾟ])[ﾂﾃ][｡-ｿ](?![｡-ﾟ])|[窶縺](?![しれ])"
)
# UTF-16 without a BOM and ISO-2022-JP can pass for UTF-8.
_DISGUISED = re.compile("\0.\0.\0|\x1b\\$B")


def decode(data: bytes, name: str, encoding: str | None) -> str:
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff")
        except (LookupError, ValueError) as error:
            raise MetacogError(f"{name} cannot be read as {encoding}: {error}") from None
    readings = from_bytes(
        data, cp_isolation=_UNICODE + _LEGACY, threshold=math.inf, preemptive_behaviour=False
    )
    unicode = [each for each in readings if set(each.could_be_from_charset) & set(_UNICODE)]
    rivals = [] if unicode else [e for e in readings if not _UTF8_MISREAD.search(str(e))]
    credible = unicode or _credible(rivals)
    if len(credible) != 1 or _DISGUISED.search(str(credible[0])):
        raise _in_doubt(data, name, rivals)
    return str(credible[0])


def _credible(rivals: list[CharsetMatch]) -> list[CharsetMatch]:
    if japanese := [each for each in rivals if _has_kana(str(each))]:
        return japanese
    english = [each for each in rivals if _is_english(str(each), each.encoding)]
    # Korean and Chinese are valid EUC-JP too, so only kana can vouch for it.
    return [] if any(each.encoding == "euc_jp" for each in english) else english


def _has_kana(text: str) -> bool:
    runs = "".join(_RUN.findall(text))[:10_000]
    return len(_KANA.findall(runs)) > max(1, _LEAST_KANA * len(runs))


def _is_english(text: str, encoding: str) -> bool:
    """With Western marks and names, or with JIS's marks and common kanji, which end at 0x98."""
    if encoding == "cp1252":
        return _ENGLISH.sub("", text).isascii()
    codes = (each.encode("cp932", "ignore") for each in set(text) if not each.isascii())
    return all(b"\x81" < code < b"\x99" for code in codes) and not _WESTERN_MISREAD.search(text)


def _in_doubt(data: bytes, name: str, rivals: list[CharsetMatch]) -> MetacogError:
    before = re.split("[\ufffd\0\x1b]", data.decode(errors="replace"), maxsplit=1)[0]
    line, start = before.count("\n"), max(0, len(before.rpartition("\n")[2]) - 20)
    lines = {each.encoding: str(each).split("\n", line + 1)[line] for each in rivals}
    found = [f"  as {encoding}: {shown(text[start:].strip())}" for encoding, text in lines.items()]
    advice = "\n".join(found) or "If it is damaged or mixes encodings, type that line again."
    return MetacogError(
        f"{name}, line {line + 1}: not UTF-8, and the file's encoding is in doubt.\n{advice}\n"
        'Save the file as UTF-8 ("CSV UTF-8" in Excel), or name the encoding that all of it is in:'
        ' --encoding cp932, -T encoding=cp932 or encoding="cp932".'
    )
