"""The daily tidying of the state database."""

from core.store import jobs, pruning
from workers.context import Context
from workers.registry import daily_job


@daily_job("prune")
def prune(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        pruning.prune(connection, context.now())
