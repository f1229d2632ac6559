"""Block Kit's pieces of text."""

import html
from typing import Any

Json = dict[str, Any]


def escape(text: str) -> str:
    """For `mrkdwn` and a message's own `text`, where `<!channel>` would notify everyone."""
    return html.escape(text, quote=False)


def clip(text: str, most: int) -> str:
    """Never empty, which Slack refuses."""
    if not text.strip():
        return "-"
    return text if len(text) <= most else f"{text[: most - 1]}…"


def plain(text: str, most: int) -> Json:
    return {"type": "plain_text", "text": clip(text, most), "emoji": False}


def span(text: str, *, bold: bool = False) -> Json:
    return {"type": "text", "text": text} | ({"style": {"bold": True}} if bold else {})


def rich_text(spans: list[Json]) -> Json:
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": spans}]}


def preformatted(text: str) -> Json:
    return {"type": "rich_text", "elements": [{"type": "rich_text_preformatted", "elements": [span(text)]}]}
