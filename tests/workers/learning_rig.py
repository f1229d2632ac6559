"""Teaching the demo company, through the same messages and buttons that people use."""

import copy
import itertools
from datetime import timedelta

import sqlalchemy as sa

from core.audit.entry import Entry
from core.store import learned_versions, sentences, suggestions
from core.store.audit_log import entries
from core.store.schema import job
from tests.workers.rig import NOW, Rig
from workers.learning import school_of

ADMIN = "wanghaiyan"
BOSSES = ("wangjianguo", "wanghaiyan", "zhoumin")
PERIODS = ("今年", "去年", "上个月", "本季度", "上季度", "3月", "4月", "1月", "2月", "上半年")
REGIONS = ("华东", "华北", "华南", "华中", "西南")
FIGURES = ("销售额", "回款额", "订单额", "销量", "退货率", "客单价")


def everyday_sentences():
    """300 different ones."""
    return [f"{when}{where}的{what}" for what, when, where in itertools.product(FIGURES, PERIODS, REGIONS)]


class Classroom(Rig):
    def __init__(self, database, source, catalog, interpreter):
        self._interpreter = interpreter
        super().__init__(database, source, catalog)

    def _build(self, catalog):
        context = super()._build(catalog)
        if catalog.version == self._interpreter.catalog.version:
            vars(context)["interpreter"] = copy.copy(self._interpreter)
            context.interpreter.learned = context.following
        return context

    @property
    def school(self):
        return school_of(self.context)

    def ask(self, user, text):
        return self.say(user, text)[-1]

    def turn(self, user, text):
        """Without entering the history."""
        return self.context.interpreter.respond(text, self.context.directory.person(user), NOW)

    def teach(self, user, failed, corrected):
        for wrong in self.ask(user, failed).buttons("wrong"):
            self.press(user, wrong)
        assert self.ask(user, corrected).buttons("wrong"), f"{corrected} was not answered"
        self.later += timedelta(minutes=31)

    def traffic(self, texts, users=BOSSES):
        """Copies of one real answer's row, for tests that need hundreds. A replay reads each text anew."""
        self.ask(users[0], "今年的销售额")
        with self.database.transaction() as connection:
            model = sentences.latest(connection, 1)[0]
            for text, user in zip(texts, itertools.cycle(users)):
                own = {"id": f"t{next(self._keys)}", "chat": "elsewhere", "text": text, "login": user}
                own |= {"at": self.context.now(), "version": self.context.following.number_for(user)}
                sentences.add(connection, model.model_copy(update=own))

    def go_live(self, accept=False):
        version = self.school.train(ADMIN)
        if accept:
            self.school.decide_suggestions([word.id for word in version.words], True, ADMIN)
            version = self.school.train(ADMIN)
        self.school.promote(version.number, ADMIN)
        self.later += timedelta(days=8)
        return version

    def watch(self):
        """Runs the job that traffic has left for later."""
        assert self.rows(sa.select(job.c.id).filter_by(kind="learning_watch", state="open"))
        self.hurry()
        self.later += timedelta(minutes=15)
        return self.work()

    def read(self, query, *arguments):
        with self.database.reading() as connection:
            return query(connection, *arguments)

    def states(self):
        return {version.number: version.state for version in self.read(learned_versions.listed)}

    def suggested(self):
        return {(each.said, each.means): each.state for each in self.read(suggestions.listed)}

    def feedback(self):
        return self.read(sentences.feedback, 100)

    def audited(self, kind):
        texts = self.rows(sa.select(entries.c.text).order_by(entries.c.arrival))
        return [entry for (text,) in texts if (entry := Entry.model_validate_json(text)).kind == kind]

    def moves(self):
        return [(entry.details["move"], entry.actor) for entry in self.audited("learning")]
