import ssl
from types import SimpleNamespace
from urllib.parse import quote

import pytest
import trustme

from bots.channel import Addressee, Envelope, RetryLater, Undeliverable
from bots.mail import MailCarrier, mail_server
from cards.card import Card, Chart, File, Grid, Series
from core.errors import FenfuError
from tests.fakes.smtp import PASSWORD, USER, smtp_server

PLAIN = "smtp://127.0.0.1:{}?from=fenfu@example.com"
HELLO = Card(title="Hello")


async def send(url, card=HELLO, address="lina@example.com"):
    async def file(file_id):
        return file_id.encode()

    envelope = Envelope(id=7, card=card, person=Addressee(login="lina", email=address))
    await MailCarrier(mail_server(url), SimpleNamespace(file=file)).deliver(envelope)


@pytest.fixture
def smtp():
    with smtp_server() as fake:
        yield fake


@pytest.fixture
def tls(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return context


async def test_a_card_arrives_with_its_chart_and_file_and_its_text_stays_text(smtp):
    blocks = (
        Chart(chart="bar", title="金额", categories=("华东",), series=(Series(name="金额", values=(1,)),)),
        Grid(headings=("名称",), rows=(("<b>星辰</b>" * 200,),)),
        File(id="bytes", name="合同 金额.xlsx"),
    )
    await send(PLAIN.format(smtp.port), Card(title="合同\r\nBcc: other@example.com", blocks=blocks))
    [(recipients, message)] = smtp.received
    assert (recipients, message["Bcc"]) == (["lina@example.com"], None)
    assert message["Subject"] == "合同 Bcc: other@example.com"
    html = message.get_body(("html",)).get_content()
    assert ("&lt;b&gt;星辰" in html, "<b>" in html) == (True, False)
    assert "星辰" in message.get_body(("plain",)).get_content()
    [image] = [part for part in message.walk() if part.get_content_type() == "image/png"]
    assert f"cid:{image['Content-ID'].strip('<>')}" in html
    assert [(part.get_filename(), part.get_content()) for part in message.iter_attachments()] == [
        ("合同 金额.xlsx", b"bytes")
    ]


@pytest.mark.parametrize(("refusal", "error"), [("451 Try later", RetryLater), ("550 No such user", Undeliverable)])
async def test_a_refusal_is_final_or_not_as_its_code_says(smtp, refusal, error):
    smtp.refusals.append(refusal)
    with pytest.raises(error, match=refusal[4:]):
        await send(PLAIN.format(smtp.port))


@pytest.mark.parametrize("address", [None, "lina", "a@example.com, b@example.com", "a@example.com\nBcc: b@example.com"])
async def test_an_address_is_one_address(smtp, address):
    with pytest.raises(Undeliverable):
        await send(PLAIN.format(smtp.port), address=address)
    assert smtp.received == []


@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
async def test_it_signs_in_over_tls(tls, scheme):
    options = {"ssl_context": tls, "auth_require_tls": False} if scheme == "smtps" else {"tls_context": tls}
    with smtp_server(**options) as smtp:
        with pytest.raises(RetryLater, match="535"):
            await send(f"{scheme}://{quote(USER)}:wrong@127.0.0.1:{smtp.port}")
        await send(f"{scheme}://{quote(USER)}:{quote(PASSWORD, safe='')}@127.0.0.1:{smtp.port}")
    assert [message["From"] for _, message in smtp.received] == [f"Fenfu <{USER}>"]


async def test_a_certificate_that_nobody_vouches_for_is_not_trusted(tls, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with smtp_server(tls_context=tls) as smtp, pytest.raises(RetryLater, match="CERTIFICATE_VERIFY_FAILED"):
        await send(f"smtp+starttls://{quote(USER)}:secret@127.0.0.1:{smtp.port}")


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("mail.example.com", "not a mail server's URL"),
        ("smtps://mail.example.com:port", "not a mail server's URL"),
        ("smtps://user:secret@mail.example.com", "which address mail comes from"),
        ("smtp://a%40example.com:secret@mail.example.com", "unencrypted"),
        ("smtps://a%40example.com:secrét@mail.example.com", "outside ASCII"),
    ],
)
def test_a_bad_url_is_explained(url, message):
    with pytest.raises(FenfuError, match=message):
        mail_server(url)
