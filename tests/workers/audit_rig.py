"""A rig whose sentences are plans, run under whatever viewer the worker hands over."""

from core.audit.verify import stored_log
from core.catalog.model import Catalog
from core.errors import Refused
from core.memory import Memory, Turn
from core.outcomes import Answer, Refusal
from core.plan import query as q
from core.plan.steps import Change, Plan, Read
from core.sandbox.preview import preview_change
from core.sandbox.reads import Reader
from tests.conftest import CRM_TODAY
from tests.workers.rig import Rig, listing, total

STEPS = {
    "my customers": Read(query=listing("customers", "name")),
    "limits": Read(query=listing("customers", "name", "credit_limit")),
    "total limit": Read(query=total("customers", "credit_limit")),
    "salaries": Read(query=listing("employees", "name", "salary")),
    "all orders as a file": Read(query=listing("orders", "order_no"), export="csv"),
    "upgrade": Change(
        entity="customers", op="update", where=[q.OneOf(of=q.ref("id"), values=[4])], values={"level": "A"}
    ),
    "upgrade by limit": Change(
        entity="customers", op="update", where=[q.Not(of=q.Empty(of=q.ref("credit_limit")))], values={"level": "A"}
    ),
    "raise": Change(
        entity="employees", op="update", where=[q.OneOf(of=q.ref("id"), values=[6])], values={"salary": 77777}
    ),
}


class _Plans:
    def __init__(self, context):
        self.context = context

    def respond(self, text, person, now, memory, calendar, viewer, rules_only=False):
        step, reader = STEPS[text], Reader(self.context.catalog, self.context.source, viewer, CRM_TODAY)
        plan = Plan(goal=text, catalog_version=self.context.catalog.version, steps=(step,))
        try:
            if isinstance(step, Change):
                outcome = preview_change(reader, plan, step)
            else:
                table, exposure = reader.table(step.query), reader.exposure(step.query)
                outcome = Answer(plan=plan, read=step, table=table, exposure=exposure, sql=reader.sql(step.query))
        except Refused as refusal:
            outcome = Refusal.of(refusal)
        return Turn(outcome, Memory(), "en", 1)


class AuditRig(Rig):
    def _build(self, catalog):
        context = super()._build(catalog)
        vars(context)["interpreter"] = _Plans(context)
        return context

    def set(self, section, **values):
        catalog = self.context.catalog.model_dump()
        self.publish(Catalog.model_validate(catalog | {section: catalog[section] | values}))

    def alter(self, statement):
        with self.source.engine.begin() as connection:
            connection.exec_driver_sql(statement)
        self.context.directory.forget()

    def entries(self, kind=None):
        with stored_log(self.database) as log:
            return [entry for line in log.lines if kind in (None, (entry := line.entry).kind)]


def last_to(posted, login, verb=None):
    cards = [card for card in posted if login in card.to and card.platform == "plain"]
    return [card for card in cards if verb is None or card.buttons(verb)][-1]
