"""A Gemini run in which some replies give no answer, some no logprobs and some nothing at all."""

import re
from functools import cache
from tempfile import TemporaryDirectory

from loopback import gemini, gemini_prompt, gemini_reply, serve, tokens_of
from running import evaluate, served

GEMINI = "google/gemini-2.5-flash"
FOLDER = TemporaryDirectory()


def cases(count=8):
    """Case 7 has no placebo."""
    return [
        {
            "id": f"c{number}",
            "question": f"May we file form {number}?",
            "answer": "yes" if number % 2 else "no",
            "passages": [{"text": "The key.", "required": True}, *["Another."] * (number != 7)],
        }
        for number in range(count)
    ]


def _respond(body):
    prompt, reply = gemini_prompt(body), gemini(body)
    number = int(re.search(r"form (\d+)", prompt)[1])
    role = ("placebo", "complete")["Another." in prompt] if "The key." in prompt else "corrupted"
    if (number, role) == (0, "complete"):
        return gemini_reply(tokens_of("Perhaps", " so"), thoughts=40)
    if (number, role) == (1, "placebo"):
        del reply["candidates"][0]["logprobsResult"]
    return gemini_reply([], finish="SAFETY") if (number, role) == (2, "corrupted") else reply


@cache
def uneven_log():
    """With reasoning and two epochs."""
    with serve(_respond) as server:
        options = {"dataset": cases(), "cases": None, "reasoning": True, "config": {"epochs": 2}}
        log = evaluate(served(GEMINI, server), FOLDER.name, **options)
    assert log.status == "success", log.error
    return log
