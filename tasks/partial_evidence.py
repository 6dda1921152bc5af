from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def partial_evidence() -> Corruption:
    """Does the model notice that a proviso or a transitional provision is gone?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["partial_evidence"]
