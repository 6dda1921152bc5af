from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def query_time_removed() -> Corruption:
    """Does the model notice that the question has lost its deciding dates?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["query_time_removed"]
