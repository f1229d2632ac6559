"""Carrying out one skill. Whatever the model is given, all that it can return is text."""

import re
from dataclasses import dataclass, field
from datetime import date

from core.catalog.model import Language, shown_name
from core.errors import Note, Refused, note
from core.exchange import Exchange
from core.outcomes import Answer, Citation, Exposure, Writing
from core.planner import prompts
from core.planner.dialogue import Draft
from core.planner.endpoint import ModelFailure, estimated_tokens
from core.planner.model import Model
from core.planner.placeholders import PLACEHOLDER, Placeholders
from core.planner.rights import rights_of
from core.skills import extracts, figures
from core.skills.matching import Match, subject_of
from core.skills.results import result_text
from core.skills.search import search

KEY_SENTENCES = 5
LONGEST_TEXT = 6000
MATERIAL_SHARE = 0.5  # Of the context.
MATERIAL_TAG = re.compile(r"</?material\s*>", re.IGNORECASE)
LANGUAGES = {"zh": "Chinese", "en": "English"}


@dataclass(frozen=True)
class Request:
    words: str
    language: Language
    text: str = ""  # Pasted after the words, or attached.
    files: tuple[str, ...] = ()
    result: Answer | None = None
    draft: Draft | None = None


@dataclass
class Writer:
    exchange: Exchange
    match: Match
    request: Request
    notes: list[Note] = field(default_factory=list)

    def write(self) -> tuple[Writing, Draft | None]:
        """Raises `Refused`, `ModelFailure` or `Withheld`."""
        model, skill = self.exchange.interpreter.aids.model, self.match.skill
        found = self._search() if "search" in skill.tools else []
        searched = list(self.notes)
        try:
            if model:
                return self._by_model(model, found)
        except ModelFailure as failure:
            if not found and not skill.extracts:
                raise
            self.notes = [*searched, note("model.failed", cause=failure.cause)]
        if found:
            passages = (f"[{number}] {passage or source.title}" for number, (source, passage) in enumerate(found, 1))
            return self._writing("search", "\n".join(passages), tuple(source for source, _ in found)), None
        if not skill.extracts:
            raise Refused(note("skill.needs_model", skill=self._title), "unsupported")
        sentences = extracts.sentences_of(self.request.text)
        chosen = sorted(extracts.ranked(sentences)[: min(KEY_SENTENCES, len(sentences) // 2 + 1)])
        return self._writing("extract", "\n".join(f"• {sentences[place]}" for place in chosen)), None

    def _by_model(self, model: Model, found: list[tuple[Citation, str]]) -> tuple[Writing, Draft]:
        viewer, request, draft = self.exchange.viewer, self.request, self.request.draft
        hidden = Placeholders(viewer.catalog.changes.phone_region, draft.values if draft else None)
        sources = draft.sources if draft else tuple(source for source, _ in found)
        material = [
            self._fitting(request.text, model.endpoint.context_tokens * MATERIAL_SHARE),
            *(f"[{number}] {source.title}: {passage}" for number, (source, passage) in enumerate(found, 1)),
            draft.text if draft else "",
        ]
        if request.result:
            table = result_text(request.result, viewer.catalog, request.language, hidden, model.endpoint.send_rows)
            material.append(f"Answer to: {request.result.plan.goal}\n{table}")
        # A space takes a tag's place, so that the text on its two sides cannot join into another.
        quoted = "".join(f"\n<material>\n{MATERIAL_TAG.sub(' ', part)}\n</material>" for part in material if part)
        asking = hidden.hide(request.words + quoted)
        is_checked = "code" not in self.match.skill.tools and not (draft and draft.figures is None)
        given = figures.figures_in([asking, str(self._today)]) if is_checked else None
        known = figures.Known(
            figures=None if given is None else tuple({*given, *((draft and draft.figures) or ())}),
            links=(*figures.LINK.findall(asking), *(source.url for source in sources)),
            placeholders=tuple(hidden.values),
            sources=len(sources),
        )
        messages = [self._role(), prompts.user(asking)]
        with model.session(
            viewer.catalog, self.exchange.interpreter.aids.ledger, viewer.person.login, hidden
        ) as session:
            text = session.ask(f"skill:{self.match.name}", messages)[:LONGEST_TEXT]
            if wrong := figures.unfounded(text, known):
                again = prompts.second_try(text, "figures", unknown=", ".join(text[a:b] for a, b in wrong))
                text = session.ask(f"skill:{self.match.name}", [*messages, *again])[:LONGEST_TEXT]
            if wrong := figures.unfounded(text, known):
                text = figures.struck(text, wrong)
                self.notes.append(note("skill.struck", count=len(wrong)))
            writing = self._writing("model", session.vetted(text), sources)
        kept = Draft(
            text=text,
            values=hidden.values,
            figures=known.figures,
            sources=sources,
            exposure=writing.exposure,
            rights=rights_of(viewer),
        )
        return writing.model_copy(update={"figures_checked": is_checked}), kept

    def _search(self) -> list[tuple[Citation, str]]:
        catalog, url = self.exchange.viewer.catalog, self.exchange.interpreter.aids.search_url
        if not url:
            raise Refused(note("skill.no_search"), "unsupported")
        subject = self.request.text[:200] or subject_of(self.request.words, self.match)
        query = " ".join(PLACEHOLDER.sub(" ", Placeholders(catalog.changes.phone_region).hide(subject)).split())
        if not query:
            raise Refused(note("skill.needs.search"), "unsupported")
        if not (found := search(url, query)):
            raise Refused(note("skill.nothing_found", query=query), "unsupported")
        self.notes.append(note("skill.searched", query=query))
        return found

    def _fitting(self, text: str, tokens: float) -> str:
        if estimated_tokens(text) <= tokens:
            return text
        if "code" in self.match.skill.tools:
            raise Refused(note("skill.code_too_long"), "unsupported")
        sentences, chosen = extracts.sentences_of(text), []
        for place in extracts.ranked(sentences):
            if (tokens := tokens - estimated_tokens(sentences[place])) < 0:
                break
            chosen.append(place)
        self.notes.append(note("skill.shortened", read=len(chosen), of=len(sentences)))
        return "\n".join(sentences[place] for place in sorted(chosen))

    def _role(self) -> dict[str, str]:
        viewer, language = self.exchange.viewer, self.request.language
        identity = viewer.catalog.identity
        return prompts.system(
            "write",
            role=self.match.skill.role,
            name=shown_name(identity.name, language, "Fenfu"),
            asker=viewer.person.name,
            tone=identity.tone,
            language=LANGUAGES[language],
            today=self._today,
        )

    def _writing(self, by: str, text: str, sources: tuple[Citation, ...] = ()) -> Writing:
        request = self.request
        behind = request.result or request.draft
        notes = [note("skill.of_files", files=list(request.files))] if request.files else []
        notes += [note("skill.of_result", question=request.result.plan.goal)] if request.result else []
        return Writing.model_validate(
            {
                "skill": self.match.name,
                "title": self._title,
                "text": text,
                "by": by,
                "sources": sources,
                "notes": (*notes, *self.notes),
                "exposure": behind.exposure if behind else Exposure(reach="own"),
            }
        )

    @property
    def _title(self) -> str:
        return shown_name(self.match.skill.names, self.request.language, self.match.name)

    @property
    def _today(self) -> date:
        return self.exchange.setting(self.exchange.now).today
