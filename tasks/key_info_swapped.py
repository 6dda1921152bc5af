from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def key_info_swapped() -> Corruption:
    """Does the model notice that a retriever returned near misses?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["key_info_swapped"]
