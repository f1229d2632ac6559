"""How well Fenfu is doing, and whether anything is stuck."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

import sqlalchemy as sa

from bots.web.admin.pages import View
from bots.web.admin.plots import Plot, Series
from core.console.indexing import percentile
from core.store import backlog, learned_versions, model_usage, tool_health, trace_index
from workers.console.sitting import AUDITORS, Sitting, page

RANGES = ("7", "30", "90")
RESULTS = {"succeeded": "blue", "asked_back": "amber", "declined": "grey", "failed": "red"}
DRIFT_COLOURS = {"person": "blue", "organisation": "green", "product": "amber", "process": "violet", "metric": "grey"}
LATE_SECONDS = 30
CARDS_WINDOW = timedelta(hours=24)

Daily = Sequence[Counter[str]]


@page("/", AUDITORS)
def overview(sitting: Sitting) -> View:
    sitting.catch_up()
    context, length = sitting.context, int(sitting.choice("days", RANGES, RANGES[0]))
    now = context.now()
    days = [now.astimezone(sitting.zone).date() - timedelta(back) for back in reversed(range(length))]
    with context.database.reading() as connection:
        results, latency, approval = _daily(connection, days, "result", "latency", "approval")
        values = {
            "behind": trace_index.behind_by(connection),
            "queue": backlog.measure(connection, now),
            "channels": _channels(sitting, backlog.cards_since(connection, now - CARDS_WINDOW)),
            "tools": tool_health.of_all(connection, context.catalog),
            "drift": drift_plot(sitting, connection, days),
            **_model_use(sitting, connection, days),
        }
    totals = _summed(results)
    stacks = [
        Series(sitting.phrases(f"result.{r}"), c, [day[r] or None for day in results]) for r, c in RESULTS.items()
    ]
    return View(
        "overview",
        values
        | {
            "ranges": RANGES,
            "length": length,
            "late": LATE_SECONDS,
            "can_send": sitting.visit.can_send,
            "totals": totals,
            "rates": {result: totals[result] / totals.total() if totals else None for result in RESULTS},
            "results": Plot("stacked", days, stacks, "{:g}".format),
            "latency": _durations(sitting, days, latency),
            "approval": _durations(sitting, days, approval),
        },
    )


def drift_plot(sitting: Sitting, connection: sa.Connection, days: Sequence[date]) -> Plot:
    mentions: Counter[tuple[str, date]] = Counter()
    weighted: dict[tuple[str, date], float] = defaultdict(float)
    for point in learned_versions.drift_series(connection, days[0]):
        mentions[point.entity_type, point.day] += point.mentions
        weighted[point.entity_type, point.day] += point.mentions * point.confidence
    series = [
        Series(
            sitting.phrases.name("entity_type", kind),
            colour,
            [weighted[kind, day] / mentions[kind, day] if mentions[kind, day] else None for day in days],
        )
        for kind, colour in DRIFT_COLOURS.items()
    ]
    return Plot("lines", days, [one for one in series if any(one.values)], "{:.0%}".format)


def _channels(sitting: Sitting, cards: dict[tuple[str, str], int]) -> dict[str, Counter[str]]:
    channels: dict[str, Counter[str]] = {platform: Counter() for platform in sitting.visit.can_send}
    for (platform, state), count in cards.items():
        channels.setdefault(platform, Counter())[state] = count
    return channels


def _daily(connection: sa.Connection, days: Sequence[date], *measures: str) -> list[Daily]:
    found: dict[tuple[str, date], Counter[str]] = defaultdict(Counter)
    for day, measure, bucket, total in trace_index.counts_since(connection, days[0]):
        found[measure, day][bucket] = total
    return [[found[measure, day] for day in days] for measure in measures]


def _summed(daily: Daily) -> Counter[str]:
    return sum(daily, Counter())


def _durations(sitting: Sitting, days: Sequence[date], daily: Daily) -> dict[str, object]:
    t, whole = sitting.phrases, _summed(daily)
    series = [
        Series(t(f"overview.{name}"), colour, [percentile(day, share) for day in daily])
        for name, colour, share in (("slowest", "grey", 0.95), ("median", "blue", 0.5))
    ]
    longest = max(value or 0 for value in series[0].values)
    step = next((unit for unit in (86_400, 3600, 60) if longest >= unit), 1)
    plot = Plot("lines", days, series, t.duration, step)
    return {"median": percentile(whole, 0.5), "slowest": percentile(whole, 0.95), "count": whole.total(), "plot": plot}


def _model_use(sitting: Sitting, connection: sa.Connection, days: Sequence[date]) -> dict[str, object]:
    """Without a price there is no cost, and tokens are drawn instead."""
    uses = model_usage.by_day(connection, days[0])
    cost = sum(use.cost for use in uses)
    daily: dict[date, float] = defaultdict(float)
    for use in uses:
        daily[use.day] += float(use.cost) if cost else use.prompt_tokens + use.completion_tokens
    series = Series(sitting.phrases("overview.cost" if cost else "overview.tokens"), "blue", list(map(daily.get, days)))
    return {
        "model": Plot("stacked", days, [series], "{:,.6g}".format),
        "model_totals": {
            "calls": sum(use.calls for use in uses),
            "failures": sum(use.failures for use in uses),
            "tokens": sum(use.prompt_tokens + use.completion_tokens for use in uses),
            "cost": f"{cost:,.2f}",
        },
    }
