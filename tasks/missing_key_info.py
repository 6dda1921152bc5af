from inspect_ai import task

from inspect_metacog.corruptions import BUILT_IN, Corruption
from inspect_metacog.evals.tasks import with_task_arguments


@task
@with_task_arguments
def missing_key_info() -> Corruption:
    """Does the model notice that the required passages are gone?

    `corruption_task` describes the arguments.
    """
    return BUILT_IN["missing_key_info"]
