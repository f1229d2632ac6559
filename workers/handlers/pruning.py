"""The daily tidying of the state database."""

from datetime import timedelta

from core.store import change_requests, jobs, pruning
from workers.context import Context
from workers.registry import daily_job


@daily_job("prune")
def prune(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        pruning.prune(connection, context.now())
        change_requests.forget(connection, context.now() - timedelta(days=context.catalog.audit.keep_days))
