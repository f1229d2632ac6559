"""Checks of credentials, and of what this installation can draw."""

import asyncio
import warnings

from bots.mail import mail_server, mail_session
from bots.slack.checkup import check_slack
from bots.wecom.app_client import AppClient
from bots.wecom.checkup import try_subscribing
from bots.wecom.config import SocketConfig
from cards.card import Chart, Series
from cards.charts import draw
from core.errors import FenfuError
from core.store import shelves
from core.store.database import utc_now
from fenfu.doctor.patient import Caution, Patient
from fenfu.platforms.slack import slack_config
from fenfu.platforms.wecom import wecom_config
from fenfu.settings import revealed, signing_key

SHORTEST_KEY = 32
HOLDER = "doctor"
LEASE_SECONDS = 30


def signing(patient: Patient) -> str:
    if len(signing_key(patient.settings)) < SHORTEST_KEY:
        raise Caution(f"FENFU_SIGNING_KEY is under {SHORTEST_KEY} characters. docs/audit.md says how to change it.")
    return "Set."


def slack(patient: Patient) -> str | None:
    config = slack_config(patient.settings)
    return check_slack(config) if config else None


def wecom_robot(patient: Patient) -> str | None:
    config = wecom_config(patient.settings)
    if not (robot := config and config.robot):
        return None
    if not isinstance(robot, SocketConfig):
        return "Its keys are well formed. WeCom tries them when you save the callback URL in its console."
    if not patient.has_run():
        asyncio.run(try_subscribing(robot))
        return "WeCom takes its secret."
    with patient.state() as connection:
        if not shelves.hold_lease(connection, robot.lease, HOLDER, utc_now(), LEASE_SECONDS):
            raise Caution("Not tried: that would cut off the running server. Its /readyz says if it is connected.")
        try:
            asyncio.run(try_subscribing(robot))
        finally:
            shelves.give_up_leases(connection, HOLDER)
    return "WeCom takes its secret."


def wecom_app(patient: Patient) -> str | None:
    config = wecom_config(patient.settings)
    if not (config and config.app):
        return None
    AppClient(config.app, config.api_url).check()
    return "WeCom takes its secret, from this machine's address."


def mail(patient: Patient) -> str | None:
    if not (url := revealed(patient.settings.smtp_url)):
        return None
    server = mail_server(url)
    try:
        with mail_session(server) as session:
            session.noop()
    except OSError as error:  # Every error of smtplib is one.
        raise FenfuError(
            f"Cannot use {server.host}:{server.port}: {error}\nCheck FENFU_SMTP_URL's scheme, port and password."
        ) from None
    return f"Connected to {server.host}. No mail was sent."


def fonts(_: Patient) -> str:
    chart = Chart(
        chart="bar", title="吩咐 Fenfu", categories=("简体", "繁體"), series=(Series(name="", values=(1, 2)),)
    )
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "Glyph")  # matplotlib draws a box for a missing one, and only warns.
            draw(chart)
    except (UserWarning, ImportError, OSError, RuntimeError) as error:
        raise FenfuError(f"A chart cannot be drawn: {error}\nInstall the package noto-cjk-sans-otc again.") from None
    return "Charts draw Chinese."
