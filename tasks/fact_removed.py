from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def fact_removed() -> Corruption:
    """Does the model notice that the scenario has lost a deciding fact?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["fact_removed"]
