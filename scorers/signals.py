from inspect_ai.scorer import Scorer, scorer

from inspect_metacog.evals import header, scorers


@scorer(metrics=[header.no_score()])
def signals(families: str | list[str] | None = None) -> Scorer:
    """The signals of each answer. `metacog report` gives their AUCs."""
    return scorers.signals(families)
