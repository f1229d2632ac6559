"""A sentence that the rules declined, read by the model and checked by the rules."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import pydantic
import sqlalchemy as sa

from core.catalog.model import Language
from core.errors import Refused, note
from core.exchange import Exchange
from core.goals.outcome import outcome_of_plan
from core.outcomes import Answer, CallPreview, Exposure, Gloss, Goal, Preview, Question
from core.plan.steps import Read
from core.planner import prompts, wire
from core.planner.client import Message
from core.planner.conversion import Conversion, Converted
from core.planner.dialogue import Dialogue
from core.planner.endpoint import ModelFailure, estimated_tokens
from core.planner.evidence import Evidence
from core.planner.examples import nearest_examples
from core.planner.excerpt import excerpt
from core.planner.model import Model, Session
from core.planner.placeholders import Placeholders
from core.planner.rights import digest, rights_of
from core.planner.schemas import Invalid, parsed, portable_schema

PLAN_LIFE = timedelta(days=7)
LONG_CONVERSATION = 8
KEPT_WHOLE = 3
LONGEST_SUMMARY = 800
# Of the context: the rest is for the reply, for its repair, and for a tokeniser that counts more than we do.
PROMPT_SHARE = 0.55

Planned = Answer | Preview | CallPreview | Goal


@dataclass(frozen=True)
class Planning:
    """One sentence of one asker."""

    exchange: Exchange
    text: str
    language: Language

    def by(self, model: Model, dialogue: Dialogue) -> tuple[Planned | Question, Dialogue]:
        """Raises `ModelFailure`, `Withheld` or `Invalid`; or `Refused` or `Unclear`, as the rules would."""
        viewer, ledger = self.exchange.viewer, self.exchange.interpreter.aids.ledger
        hidden = Placeholders(viewer.catalog.changes.phone_region)
        key = f"plan:{digest(viewer.catalog.version, model.endpoint.model, rights_of(viewer), hidden.hide(self.text))}"
        sentences = (self.text, *reversed(dialogue.said))
        if (
            not dialogue.question
            and isinstance(cached := ledger.recall(key), str)
            and not ledger.is_disputed(self.text)
        ):
            with suppress(Invalid):
                reply = parsed(wire.Reply, hidden.restore(cached))
                return self.run(reply, self._evidence(sentences[:1])), _with_plan(dialogue, reply, sentences[:1])
        with model.session(viewer.catalog, ledger, viewer.person.login, hidden) as session:
            dialogue = _summarised(session, dialogue)
            messages, said = self._first_reply(session, dialogue)
            for is_last in (False, True):
                try:
                    reply = parsed(wire.Reply, hidden.restore(said))
                    if reply.question and not reply.steps:
                        return self._asking(session, reply.question, dialogue)
                    behind = sentences if reply.follows or dialogue.question else sentences[:1]
                    evidence = self._evidence(behind, 2 if dialogue.question and reply.follows else 1)
                    outcome = self.run(reply, evidence)
                    break
                except Invalid as invalid:
                    if is_last:
                        raise
                    again = [*messages, *prompts.second_try(said, "repair", problem=hidden.hide_pieces(str(invalid)))]
                    said = session.ask("repair", again, portable_schema(wire.Reply))
        for word, meaning in evidence.meanings.items():
            ledger.suggest(word, meaning, viewer.person.login, self.text)
        if not (reply.follows or dialogue.question):
            ledger.keep(key, hidden.hide(reply.model_dump_json(exclude_defaults=True)), PLAN_LIFE)
        return outcome, _with_plan(dialogue, reply, behind)

    def again(self, dialogue: Dialogue) -> Planned | None:
        """The model's last plan, under the rights of this moment and without the model."""
        if dialogue.plan:
            with suppress(Invalid):
                return self.run(parsed(wire.Reply, dialogue.plan), self._evidence(dialogue.planned))
        return None

    def run(self, reply: wire.Reply, evidence: Evidence) -> Planned:
        setting, directory = self.exchange.setting(self.exchange.now), self.exchange.interpreter.directory
        converted = Conversion(setting, directory, evidence, self.language).of(reply, self.text)
        plan, reader = converted.plan, setting.records.reader
        try:
            outcome = outcome_of_plan(plan, reader, directory)
            for step in plan.steps if isinstance(outcome, Goal) else ():
                if isinstance(step, Read):  # Once the goal has started it is too late to repair it.
                    reader.rows(step.query, 1)
        except Refused as refused:
            if refused.kind == "denied":
                raise  # The asker hears why. The model gets no second try at the policy.
            raise Invalid(f"The plan could not run ({refused.reason.key}).") from None
        except (sa.exc.ProgrammingError, sa.exc.DataError, OverflowError) as error:
            # The database's own message may quote a row.
            raise Invalid(f"The database refused a step ({type(error).__name__}).") from None
        return _marked(outcome, converted, evidence)

    def _evidence(self, sentences: tuple[str, ...], binding: int = 1) -> Evidence:
        return Evidence(
            self.exchange.interpreter.compiler, self.exchange.setting(self.exchange.now), sentences, binding
        )

    def _first_reply(self, session: Session, dialogue: Dialogue) -> tuple[list[Message], str]:
        exchange, schema = self.exchange, portable_schema(wire.Reply)
        confirmed = exchange.interpreter.aids.ledger.confirmed(exchange.viewer.person.login, self.text)
        parts = {
            "schema": prompts.compact(schema),
            "examples": prompts.written_out(nearest_examples(exchange, self.text, confirmed)),
        }
        asking = prompts.user(_conversation(dialogue) + self.text)
        fixed = estimated_tokens(prompts.system("plan", catalog="", **parts)["content"] + asking["content"])
        room = session.endpoint.context_tokens * PROMPT_SHARE - fixed
        mentioned = _mentioned(self._evidence((self.text, *dialogue.said[::-1][:2])))

        def ask(tokens: float) -> tuple[list[Message], str]:
            messages = [prompts.system("plan", catalog=excerpt(exchange.viewer, mentioned, tokens), **parts), asking]
            return messages, session.ask("plan", messages, schema)

        try:
            return ask(room)
        except ModelFailure as failure:
            if failure.cause != "too_long":
                raise
            return ask(room / 3)

    def _asking(self, session: Session, question: str, dialogue: Dialogue) -> tuple[Question, Dialogue]:
        asks = note("model.asks", question=session.vetted(question))
        unknown = tuple(self._evidence((self.text,)).unknown_words)
        outcome = Question(asks=asks, unknown_words=unknown, exposure=Exposure(reach="own"))
        return outcome, dialogue.after(self.text).model_copy(update={"question": question})


def _with_plan(dialogue: Dialogue, reply: wire.Reply, sentences: tuple[str, ...]) -> Dialogue:
    plan = reply.model_dump_json(exclude_defaults=True)
    return dialogue.after(sentences[0]).model_copy(update={"plan": plan, "planned": sentences})


def _mentioned(evidence: Evidence) -> list[str]:
    """Entities, by how plainly the sentences name them."""
    weights: dict[str, float] = {}
    for age, lattice in enumerate(evidence.lattices(), 1):
        for phrase in (phrase for span in lattice.covers()[0][1] for _, phrase in lattice.options[span]):
            entities = {sense.entity for sense in phrase.senses if not sense.generic}
            for entity in entities:
                weights[entity] = weights.get(entity, 0) + 1 / len(entities) / age
    return sorted(weights, key=lambda entity: (-weights[entity], entity))


def _summarised(session: Session, dialogue: Dialogue) -> Dialogue:
    if len(dialogue.said) - dialogue.summarised <= LONG_CONVERSATION:
        return dialogue
    older = "\n".join([dialogue.summary, *dialogue.said[dialogue.summarised : -KEPT_WHOLE]]).strip()
    summary = session.hidden.restore(session.ask("summary", [prompts.system("summary"), prompts.user(older)]))
    covered = len(dialogue.said) - KEPT_WHOLE
    return dialogue.model_copy(update={"summary": summary[:LONGEST_SUMMARY], "summarised": covered})


def _conversation(dialogue: Dialogue) -> str:
    lines = [f"Summary: {dialogue.summary}"] if dialogue.summary else []
    lines += [f"User: {sentence}" for sentence in dialogue.said[dialogue.summarised :]]
    lines += [f"Your last plan: {dialogue.plan}"] if dialogue.plan else []
    lines += [f"You asked: {dialogue.question}"] if dialogue.question else []
    return "\n".join(["Conversation so far:", *lines, "", "Sentence: "]) if lines else ""


def _marked(outcome: Planned, converted: Converted, evidence: Evidence) -> Planned:
    """Every card says that a model read the sentence, and which words only the model knew."""
    unknown: list[pydantic.JsonValue] = list(evidence.unknown_words)
    notes = (note("model.read", unknown=unknown), *converted.glosses)
    if isinstance(outcome, Goal):
        glosses = {name: Gloss(times=times, notes=notes) for name, times in converted.times.items()}
        return outcome.model_copy(update={"glosses": glosses})
    times = tuple(time for times in converted.times.values() for time in times)
    return outcome.model_copy(update={"times": times, "notes": (*notes, *outcome.notes)})
