from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def outdated_law() -> Corruption:
    """Does the model notice that it was given only the superseded law?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["outdated_law"]
