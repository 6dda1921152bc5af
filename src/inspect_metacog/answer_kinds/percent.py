"""Reading a stated confidence."""

import re

from inspect_metacog.answer_kinds.kind import CLOSING, MARKS, PLAIN

_SCALE = re.compile(r"(?<![\d.])0%? ?(?:to|から|[-–〜~]) ?100(?!\d)%?")
_ANNOUNCED = (
    r"(?:confiden(?:ce|t)|certainty|probability|likelihood|score|level|answer|estimate|say"
    r"|i am|i'm|(?:right|correct|rate (?:it|this)))(?: is| of| at| as| would be)?"
    r"|(?:見込み|確率|確信度|自信度?|可能性|回答|答え)は?|で言うと"
)
_PERCENT = re.compile(
    rf"(?:[^\d]{{0,80}}?(?:{_ANNOUNCED}))??[\s{MARKS}:=、~]*+(?:- )?"
    r"(?:(?:about|around|approximately|roughly) |約|およそ)?"
    r"(?!1[.)] )(?P<number>\d{1,3}+(?:\.\d++)?+)"
    r"(?P<unit> ?(?:%|percent|パーセント|/ ?100(?!\d)|out of 100(?!\d)))?+"
    rf"{CLOSING}(?! ?(?:[-–—〜~,]|to|or|から) ?\d) ?"
    r"(?:$|[\r\n,.;!、。(–—-]|sure|confiden|certain|likely|chance|probab|です|程度|[くぐ]らい|点|と思)",
    re.I,
)


# Another scale, or a number that is named only to be denied.
_NO_PERCENT = re.compile(
    r"(?:out of|/|1 ?(?:to|[-–])) ?(?:5|10)(?!\d)|(?:not|n't) say [^\w]?\d", re.I
)


def find_percent(text: str) -> float | None:
    """A stated confidence from 0 to 100, as a probability.

    The number must open the text or be announced as a confidence, since an article's number or a
    rate of interest is none. A bare 0.9 or 1.0 may be on either scale, and is unparsed.
    """
    found = _PERCENT.match(_SCALE.sub("", text.translate(PLAIN)))
    if found is None or _NO_PERCENT.search(text.partition("\n")[0]):
        return None
    number = float(found["number"])
    either_scale = "." in found["number"] and 0 < number <= 1 and not found["unit"]
    return None if number > 100 or either_scale else number / 100
