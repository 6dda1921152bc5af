from inspect_ai.scorer import Scorer, scorer

from inspect_metacog.evals import header, scorers


@scorer(metrics=[header.accuracy_by_condition()])
def yes_no() -> Scorer:
    """Whether the parsed yes or no is the gold answer."""
    return scorers.yes_no()
