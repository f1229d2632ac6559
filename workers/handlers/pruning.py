"""The daily tidying of the state database."""

from datetime import timedelta

from core.store import audit_log, change_requests, jobs, pruning, trace_index
from workers.context import Context
from workers.registry import daily_job

LONGEST_WAIT = timedelta(days=90)  # The index stops timing an approval that has waited longer.


@daily_job("prune")
def prune(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        pruning.prune(connection, context.now())
        change_requests.forget(connection, context.now() - timedelta(days=context.catalog.audit.keep_days))


@daily_job("prune_trace_index")
def prune_trace_index(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        pruned = audit_log.pruned_to(connection)
        trace_index.prune(connection, pruned.mark.position if pruned else 0, context.now() - LONGEST_WAIT)
