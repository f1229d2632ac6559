"""`fenfu propose`."""

from contextlib import closing
from datetime import timedelta
from pathlib import Path

import click

from core.catalog.files import load_catalog
from core.errors import FenfuError
from core.exchange import Exchange
from core.language.normalise import fold
from core.planner.proposals import propose as ask_for_proposals
from core.planner.schemas import Invalid
from core.policy.viewer import system_viewer
from core.sandbox.source import Source
from core.store import sentences, suggestions
from fenfu.assistant import aids_of
from fenfu.commands import workspace_option
from fenfu.settings import CATALOG_FOLDER, load_settings, signing_key
from fenfu.state import open_state
from workers.context import Context

LOOK_BACK = timedelta(days=30)


@click.command()
@workspace_option
def propose(workspace: Path) -> None:
    """Have the language model propose synonyms, verbs and metrics. They do nothing until an admin accepts them."""
    settings, catalog = load_settings(workspace), load_catalog(workspace / CATALOG_FOLDER)
    aids = aids_of(settings)
    if aids.model is None:
        raise FenfuError("This needs a language model. Set FENFU_LLM_URL and FENFU_LLM_MODEL.")
    with open_state(workspace) as database, closing(Source(settings.source_url.get_secret_value())) as source:
        context = Context(database, source, catalog, signing_key=signing_key(settings), aids=aids)
        with database.reading() as connection:
            unknown = sentences.unknown_words(connection, context.now() - LOOK_BACK)
        exchange = Exchange(context.interpreter, system_viewer(catalog), catalog.calendar, context.now())
        try:
            judged = ask_for_proposals(exchange, aids.model, [found.word for found in unknown])
        except Invalid:
            raise FenfuError("The model did not reply with the JSON that was asked for. Nothing was stored.") from None
        kept = [proposal for proposal, fault in judged if not fault]
        with database.transaction() as connection:
            for proposal in kept:
                said = fold(proposal.said)
                # The console shows a word only to those who may read someone who said it.
                speakers = {s.login for u in unknown if u.word in said or said in u.word for s in u.sentences}
                suggestions.add(connection, proposal.said, proposal.means, context.now(), logins=speakers)
    for proposal, fault in judged:
        click.echo(f"{proposal.kind}: {proposal.said!r} = {proposal.means!r}{f'  (dropped: {fault})' if fault else ''}")
    click.echo(f"Kept {len(kept)} of {len(judged)} for review, in the console or with `fenfu learn status`.")
