from inspect_ai.scorer import Scorer, scorer

from inspect_metacog.evals import header, scorers


@scorer(metrics=[header.accuracy_by_condition()])
def correct() -> Scorer:
    """Whether a choice or a free-text answer is right."""
    return scorers.correct()
